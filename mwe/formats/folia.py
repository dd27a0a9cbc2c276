"""Reading the FoLiA that FLAT saves, versions 1 and 2."""

from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any
from xml.etree.ElementTree import Element

from mwe.categories import LABEL, UNDECIDED
from mwe.formats.codes import MAX_CODES, MAX_MWES, NO_CATEGORY, TOO_MANY_CODES, covered_words, read_category
from mwe.formats.cupt import bare_row, parse_columns, unannotated_cupt, with_text
from mwe.formats.metadata import checked_confidence, metadata_line
from mwe.formats.rows import checked
from mwe.formats.writer import rewritten
from mwe.formats.xml_stream import line_of, read_elements
from mwe.problems import Adjustments, InputError
from mwe.sentence import CONLLU_COLUMNS, CUPT_COLUMNS, MWE_COLUMN, Mwe, Sentence

# What a correction replaced or only proposes, and annotations that are marked as alternatives.
_NOT_CURRENT = frozenset({"original", "suggestion", "alt", "altlayers"})
_PROVENANCE = ("annotator", "annotatortype", "datetime")


def read_folia(stream: IO[bytes], file: str, adjustments: Adjustments) -> Iterator[Sentence]:
    reader, ordinal = _Reader(file, adjustments), 0
    for element in read_elements(stream, file, {"metadata", "s", "entity", "w"}, _NOT_CURRENT):
        if element.tag == "metadata":
            reader.read_metadata(element)
        elif element.tag == "entity":
            reader.note("an MWE that is not inside one sentence was left out", line_of(element))
        elif element.tag == "w":
            reader.note("a word outside any sentence was left out", line_of(element))
        elif words := list(element.iter("w")):
            ordinal += 1
            yield reader.sentence(element, words, ordinal)
        else:
            reader.note("a sentence with no words was left out", line_of(element))
    if not ordinal:
        raise InputError("the XML has no tokenised FoLiA sentences; download the file from FLAT", file)


class _Reader:
    def __init__(self, file: str, adjustments: Adjustments) -> None:
        self.file, self.adjustments = file, adjustments
        self.stored_columns: tuple[str, ...] = CUPT_COLUMNS  # Of the lines that FLAT keeps with each word.
        self.columns: tuple[str, ...] = CONLLU_COLUMNS  # The same, but for the MWE column, which is stale.
        self.processors: dict[str, dict[str, str]] = {}
        self.defaults: dict[str, dict[str, str]] = {}  # By tag.

    def note(self, cause: str, line: int) -> None:
        self.adjustments.note(cause, self.file, line)

    def read_metadata(self, metadata: Element) -> None:
        for meta in metadata.iterfind("meta[@id='conllup-colnames']"):
            names = (meta.text or "").replace("`", " ").split()
            self.stored_columns = parse_columns(names, self.file, line_of(meta))
            self.columns = tuple(name for name in self.stored_columns if name != MWE_COLUMN)
        self.processors = {
            each.get("xml:id", ""): {
                "annotator": each.get("name", ""),
                "annotatortype": each.get("type", "auto"),
            }
            for each in metadata.iter("processor")
        }
        # An annotation leaves out what its declaration says, and its processor if only one is declared.
        for declaration in metadata.iterfind("annotations/*"):
            annotators = declaration.findall("annotator")
            tag = declaration.tag.removesuffix("-annotation").replace("description", "desc")
            self.defaults[tag] = self._provenance(annotators[0] if len(annotators) == 1 else declaration)

    def sentence(self, element: Element, words: list[Element], ordinal: int) -> Sentence:
        rows = [self._row(word, number) for number, word in enumerate(words, 1)]
        body = "\n".join("\t".join([row.get(name) or "_" for name in self.columns]) for row in rows)
        try:
            plain = checked(Sentence(_comments(element), body, self.columns), self.adjustments)
        except InputError as error:  # Its line is the index of the word.
            raise InputError(error.cause, self.file, line_of(words[error.line])) from None
        plain.file, plain.line = self.file, line_of(element)
        sentence = unannotated_cupt(with_text(plain), ordinal)
        for holder in (element, *words):
            sentence.comments += map(metadata_line, self._remarks(holder))
        token_ids = {word.get("xml:id"): row["ID"] for word, row in zip(words, rows, strict=True)}
        return rewritten(sentence, self._mwes(element, token_ids))

    def _row(self, word: Element, number: int) -> dict[str, str]:
        stored = next(word.iter("conllup-columns"), None)
        if stored is None:
            text, pos = word.find(".//t"), word.find(".//pos")
            form = "" if text is None else "".join(text.itertext())
            cells = bare_row(
                str(number), form, "" if pos is None else pos.get("class", ""), word.get("space") != "no"
            )
            return dict(zip(CONLLU_COLUMNS, map(_one_line, cells), strict=True))
        # Backticks part the cells, so a tab stands for a backtick inside one.
        line = stored.get("columns", "").replace("\r", " ").replace("\n", " ")
        cells = [cell.replace("\t", "`").strip(" ") for cell in line.split("`")]
        names = self.columns if len(cells) == len(self.columns) else self.stored_columns
        if len(cells) != len(names):
            cause = f"expected {len(names)} cells in conllup-columns, found {len(cells)}"
            raise InputError(cause, self.file, line_of(stored))
        return dict(zip(names, cells, strict=True))

    def _mwes(self, sentence: Element, token_ids: dict[str | None, str]) -> Iterator[Mwe]:
        marks = 0
        for count, entity in enumerate(sentence.iter("entity"), 1):
            line = line_of(entity)
            references = {wref.get("id") for wref in entity.iter("wref")}
            if not references <= token_ids.keys():
                self.note("an MWE that is not inside one sentence was left out", line)
                continue
            covered = [covered_words(token_ids[reference], line, self.note) for reference in references]
            if (marks := marks + sum(map(len, covered))) > MAX_CODES or count > MAX_MWES:
                raise InputError(TOO_MANY_CODES, self.file, line)
            if span := tuple(sorted({word for words in covered for word in words})):
                remarks = self._remarks(entity)
                details = self._provenance(entity) | ({"nested": remarks} if remarks else {})
                yield Mwe(span, self._category(entity), self._confidence(entity), details)
            else:
                self.note("an MWE with no words was left out", line)

    def _category(self, entity: Element) -> str:
        written = entity.get("class", "").strip()
        if not written:
            self.note(NO_CATEGORY, line_of(entity))
            return UNDECIDED
        if not LABEL.fullmatch(written):
            cause = f"{written[:50]!r} cannot be a category; use letters, digits and dots, as in LVC.full"
            raise InputError(cause, self.file, line_of(entity))
        return read_category(written, line_of(entity), self.note)

    def _confidence(self, element: Element) -> float | None:
        value: Any = element.get("confidence")
        with suppress(TypeError, ValueError):
            value = float(value)
        return checked_confidence(value, self.file, line_of(element))

    def _provenance(self, element: Element) -> dict[str, Any]:
        facts = self.defaults.get(element.tag, {}) | self.processors.get(element.get("processor", ""), {})
        facts |= element.attrib
        return {key: facts[key] for key in _PROVENANCE if facts.get(key)}

    def _remarks(self, element: Element) -> list[dict[str, Any]]:
        return [
            {"kind": "comment", "text": text, **self._provenance(child)}
            for child in element
            if child.tag in ("comment", "desc") and (text := "".join(child.itertext()).strip())
        ]


def _comments(sentence: Element) -> list[str]:
    pairs = [
        (pair.get("key", ""), pair.get("value", "")) for pair in sentence.iterfind("foreign-data/kv-pair")
    ]
    return [_one_line(f"# {value}" if key == "RAWLINE" else f"# {key} = {value}") for key, value in pairs]


def _one_line(text: str) -> str:
    return text.strip(" \t\r\n").replace("\t", " ").replace("\r", " ").replace("\n", " ")
