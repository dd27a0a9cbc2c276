"""Reading parsemetsv, the format of edition 1.0, and joining it to the CoNLL-U that holds its syntax."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import PurePath
from typing import IO

from mwe.alignment import Doubt, Outline, match_sentences
from mwe.formats.cupt import bare_row, sentence_blocks, unannotated_cupt, with_parsed_mwes, with_text
from mwe.formats.rows import checked
from mwe.formats.writer import rewritten
from mwe.problems import Adjustments, InputError
from mwe.sentence import CONLLU_COLUMNS, Sentence


def read_parsemetsv(stream: IO[bytes], file: str, adjustments: Adjustments) -> Iterator[Sentence]:
    # Here `_` means "no MWE", so only its name tells that a file is not annotated.
    blank = "_" if ".blind." in PurePath(file).name else "*"
    for ordinal, block in enumerate(sentence_blocks(stream, file, adjustments), 1):
        rows, codes = [], []
        for line, text in enumerate(block.body.split("\n"), block.line):
            cells = [cell.strip(" ") for cell in text.split("\t")]
            if not 4 <= len(cells) <= 5 or cells[2].lower() not in ("nsp", "_", ""):
                cause = (
                    "a parsemetsv row has tabs between its rank, form, nsp or _, MWE codes or _, and any POS"
                )
                raise InputError(cause, file, line)
            token_id, form, space, code, pos = [*cells, ""][:5]
            rows.append("\t".join(bare_row(token_id, form or "_", pos, space.lower() != "nsp")))
            codes.append(blank if code in ("_", "") else code)
        plain = checked(replace(block, body="\n".join(rows), columns=CONLLU_COLUMNS), adjustments)
        sentence = unannotated_cupt(with_text(plain), ordinal)
        body = "\n".join(map("\t".join, zip(plain.body.split("\n"), codes, strict=True)))
        yield with_parsed_mwes(replace(sentence, body=body), adjustments)


def with_syntax(
    sentences: Iterable[Sentence], parsed: Iterable[Sentence], adjustments: Adjustments
) -> Iterator[Sentence]:
    """The parsed sentences with the MWEs of their twins. A sentence with no safe twin stays as it is."""
    annotated, annotated_outlines = _with_outlines(sentences)
    trees, tree_outlines = _with_outlines(parsed)
    passages = {
        passage.old.sentences[0]: passage
        for passage in match_sentences(annotated_outlines, tree_outlines)
        if len(passage.old.sentences) == 1 == len(passage.new.sentences)
    }
    adjustments.note(f"lemmas and syntax were taken from {trees[0].file}", annotated[0].file)
    for number, sentence in annotated.items():
        passage = passages.get(number)
        carried = [passage.carry(number, mwe.words) for mwe in sentence.mwes] if passage else []
        if not passage or any(each.doubt not in (None, Doubt.CLITIC_SPLIT) for each in carried):
            cause = "the CoNLL-U file lacks this sentence or the words of its MWEs, so it has no syntax"
            adjustments.note(cause, sentence.file, sentence.line)
            yield sentence
            continue
        if any(len(each.words) > len(mwe.words) for mwe, each in zip(sentence.mwes, carried, strict=True)):
            cause = "the CoNLL-U file splits a word of an MWE, which now takes in all of its parts"
            adjustments.note(cause, sentence.file, sentence.line)
        mwes = [mwe._replace(words=each.words) for mwe, each in zip(sentence.mwes, carried, strict=True)]
        yield rewritten(
            _joined(sentence, trees.pop(passage.new.sentences[0])), mwes, annotated=sentence.annotated
        )
    for tree in trees.values():
        adjustments.note(
            "this sentence has no twin in the parsemetsv file, and was left out", tree.file, tree.line
        )


def _with_outlines(sentences: Iterable[Sentence]) -> tuple[dict[int, Sentence], dict[int, Outline]]:
    kept, outlines = {}, {}
    for number, sentence in enumerate(sentences):
        kept[number] = replace(sentence)  # A copy has no cached table.
        outlines[number] = Outline.of(sentence)
    return kept, outlines


def _joined(sentence: Sentence, tree: Sentence) -> Sentence:
    """The tree's lines, with those comments of the annotated sentence that say something more."""
    given = ("# source_sent_id =", "# text =", *tree.comments)
    extra = [line for line in sentence.comments if not line.startswith(given[:2]) and line not in given]
    return with_text(replace(tree, comments=tree.comments + extra, file=sentence.file, line=sentence.line))
