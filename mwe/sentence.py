"""A sentence and its MWEs. The source lines stay verbatim; columns are views of them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from types import MappingProxyType
from typing import Any, NamedTuple

from conllu.parser import parse_dict_value

from mwe.categories import WORKING_LABELS

CONLLU_COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
MWE_COLUMN = "PARSEME:MWE"
CUPT_COLUMNS = (*CONLLU_COLUMNS, MWE_COLUMN)
MAX_WORDS = 5000
NO_SPACE_AFTER = "SpaceAfter=No"
UPOS_TAGS = frozenset(
    "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split()  # noqa: SIM905
)
UNTAGGED = frozenset({"X", "_"})

Span = tuple[int, ...]  # Word IDs, ascending. Word n is item n - 1 of a column.
LemmaKey = tuple[str, ...]

WORD_IDS = [str(number) for number in range(1, MAX_WORDS + 1)]
_WORD_NUMBERS = {text: number for number, text in enumerate(WORD_IDS, 1)}
# UD v1 files write `# sent_id s-p1`, with no equals sign.
SENT_ID = re.compile(r"#\s*sent_id(?:\s*=\s*|\s+)(.*)")


class Mwe(NamedTuple):
    words: Span
    category: str
    confidence: float | None = None
    # The rest of a `# metadata` line: annotator, annotatortype, datetime, nested (its comments).
    details: Mapping[str, Any] = MappingProxyType({})

    @property
    def is_positive(self) -> bool:
        return self.category not in WORKING_LABELS


class Table(NamedTuple):
    """The cells of a sentence's token lines. One flat list is what makes reading fast."""

    word_cells: list[str]  # Row after row.
    other_rows: list[tuple[int, list[str]]]  # Ranges and empty nodes, with their index among token lines.


class WrittenToken(NamedTuple):
    """A word, or a multiword token, which stands for its words from `first` to `last`."""

    first: int
    last: int
    form: str
    space: bool  # Whether one follows it.


@dataclass
class Sentence:
    comments: list[str]
    body: str  # The token lines, with no final newline.
    columns: tuple[str, ...] = CUPT_COLUMNS
    mwes: tuple[Mwe, ...] = ()
    annotated: bool = False  # False where the MWE column is `_`.
    file: str = ""
    line: int = 0  # Of the first token line.

    @property
    def source(self) -> str:
        return "\n".join([*self.comments, self.body])

    @cached_property
    def table(self) -> Table:
        """About five times the size of the source: code that keeps many sentences should not keep this."""
        marked = self.body.replace("\n", "\t\n\t")  # Each newline becomes a cell, between two rows.
        cells, width = marked.split("\t"), len(self.columns)
        newlines = (len(marked) - len(self.body)) // 2
        if len(cells) != (newlines + 1) * width + newlines or cells[width :: width + 1] != ["\n"] * newlines:
            raise ValueError(f"not every row has {width} cells")
        del cells[width :: width + 1]
        ids = cells[self.columns.index("ID") :: width]
        if ids[-1] == str(len(ids)) and ids == WORD_IDS[: len(ids)]:
            return Table(cells, [])
        others = [row for row, token_id in enumerate(ids) if token_id not in _WORD_NUMBERS]
        other_rows = [(row, cells[row * width : (row + 1) * width]) for row in others]
        for row in reversed(others):
            del cells[row * width : (row + 1) * width]
        return Table(cells, other_rows)

    def __len__(self) -> int:
        return len(self.table.word_cells) // len(self.columns)

    def column(self, name: str) -> list[str]:
        """One cell for each word; `_` throughout if the file lacks the column."""
        if name not in self.columns:
            return ["_"] * len(self)
        return self.table.word_cells[self.columns.index(name) :: len(self.columns)]

    def rows(self) -> list[dict[str, str]]:
        """Every token line, ranges and empty nodes included, by column name."""
        return [dict(zip(self.columns, line.split("\t"), strict=True)) for line in self.body.split("\n")]

    @cached_property
    def forms(self) -> list[str]:
        return self.column("FORM")

    @cached_property
    def lemmas(self) -> list[str]:
        return self.column("LEMMA")

    @cached_property
    def upos(self) -> list[str]:
        return self.column("UPOS")

    @cached_property
    def deprels(self) -> list[str]:
        return self.column("DEPREL")

    @cached_property
    def heads(self) -> list[int]:
        """0 for the root, and for a word whose head is missing or out of range. Cycles are possible."""
        heads = list(map(_WORD_NUMBERS.get, self.column("HEAD"), repeat(0)))
        size = len(heads)
        return heads if max(heads) <= size else [head if head <= size else 0 for head in heads]

    @property
    def token_count(self) -> int:
        """Token lines, ranges and empty nodes included, as the official statistics count them."""
        return len(self) + len(self.table.other_rows)

    def written_tokens(self) -> Iterator[WrittenToken]:
        """The tokens that spell the text."""
        ranges = {}
        for _, cells in self.table.other_rows:
            row = dict(zip(self.columns, cells, strict=True))
            start, dash, end = row["ID"].partition("-")
            if dash:
                ranges[int(start)] = (int(end), row.get("FORM", "_"), row.get("MISC", "_"))
        first, forms, miscs = 1, self.forms, self.column("MISC")
        while first <= len(forms):
            last, form, misc = ranges.get(first) or (first, forms[first - 1], miscs[first - 1])
            yield WrittenToken(first, last, form, has_space_after(misc))
            first = last + 1

    def comment(self, key: str) -> str | None:
        """The value of the first `# key = value` line."""
        for line in self.comments:
            name, equals, value = line[1:].partition("=")
            if equals and name.strip() == key:
                return value.strip()
        return None

    @property
    def id(self) -> str:
        """The treebank's own id, or "" if it has none. Real files repeat ids."""
        if source := self.comment("source_sent_id"):
            return source.split()[-1]
        return next((found[1].strip() for line in self.comments if (found := SENT_ID.match(line))), "")

    @property
    def starts_document(self) -> bool:
        return any(line[1:].lstrip().startswith("newdoc") for line in self.comments)


def attributes(cell: str) -> dict[str, str]:
    """The pairs in a FEATS or MISC cell."""
    return {name: value or "" for name, value in (parse_dict_value(cell) or {}).items()}


def has_space_after(misc: str) -> bool:
    return NO_SPACE_AFTER not in misc or NO_SPACE_AFTER not in misc.split("|")


def lemma_key(sentence: Sentence, span: Span) -> LemmaKey:
    """The official identity of an MWE: its lemmas as written, in any order; the form where one is missing."""
    lemmas = sentence.lemmas
    return tuple(sorted([sentence.forms[w - 1] if lemmas[w - 1] == "_" else lemmas[w - 1] for w in span]))


def span_text(span: Span) -> str:
    return ",".join(map(str, span))


def parse_span(text: str) -> Span:
    return tuple(map(int, text.split(",")))
