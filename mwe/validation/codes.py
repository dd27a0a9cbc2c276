"""Levels 2 and 3 for the MWE column."""

import re
from collections.abc import Iterable, Iterator

from mwe.categories import EDITIONS, NOT_MWE, WORKING_LABELS, standard_spelling
from mwe.languages import UNKNOWN, base_language, guess_language
from mwe.sentence import MWE_COLUMN, Sentence
from mwe.validation.faults import Found, quoted
from mwe.validation.layout import Block
from mwe.validation.tokens import Parts

_CODE = re.compile("([1-9][0-9]{0,5})(?::([^:]*))?")
_LANGUAGE_OF = {"LS.ICV": "it"}


class Categories:
    """The labels that a corpus may use. With no edition given, its first labels decide which."""

    def __init__(self, edition: str | None, language: str | None, extra: Iterable[str]) -> None:
        self._editions = [edition] if edition else list(EDITIONS)
        self._language = language and base_language(language)
        self._extra = set(extra) - WORKING_LABELS

    def objection(self, label: str, block: Block) -> str:
        """Why the label cannot stand here, or "" if it can."""
        if label in self._extra:
            return ""
        if editions := [edition for edition in self._editions if label in EDITIONS[edition]]:
            self._editions = editions
            return ""
        if label in _LANGUAGE_OF:
            sentence = Sentence([], "\n".join(map("\t".join, block.rows)), block.columns)
            fits = (self._language or guess_language([sentence])) in (_LANGUAGE_OF[label], UNKNOWN)
            return "" if fits else f"{label} is only for the language {_LANGUAGE_OF[label]}"
        if label in WORKING_LABELS:
            return f"{label} is a working label; give the MWE a category or remove it"
        hint = f"; write {spelling}" if (spelling := standard_spelling(label)) != label else ""
        return f"{quoted(label)} is not a category of edition {' or '.join(self._editions)}{hint}"


def blind_faults(parts: Parts) -> Iterator[Found]:
    for fault_id, tokens in zip(("unknown-mwe-content", "invalid-mwe", "invalid-mwe"), parts, strict=True):
        for line, cell in tokens.numbered(MWE_COLUMN):
            if cell != "_":
                yield line, fault_id, f"a blind file has only _ in {MWE_COLUMN}, not {quoted(cell)}"


def code_faults(block: Block, parts: Parts, categories: Categories) -> Iterator[Found]:
    cells = parts.words.cells.get(MWE_COLUMN, ())
    if cells and cells.count("_") == len(cells):
        yield block.lines[0], "invalid-mwe-code", "the sentence is not annotated: _ is for blind files only"
        return
    for tokens in (parts.ranges, parts.empty_nodes):
        for line, cell in tokens.numbered(MWE_COLUMN):
            if cell != "*":
                yield line, "invalid-mwe", f"only words carry MWE codes; write * here, not {quoted(cell)}"
    if cells.count("*") < len(cells):
        yield from _word_code_faults(block, parts, categories)


def _word_code_faults(block: Block, parts: Parts, categories: Categories) -> Iterator[Found]:
    labels: dict[int, str] = {}
    spans: dict[int, list[int]] = {}  # The lines of each MWE's words.
    for line, cell in parts.words.numbered(MWE_COLUMN):
        # An empty cell, and spaces, are faults of level 1.
        for code in map(str.strip, cell.split(";")) if cell.strip() not in ("*", "") else ():
            if not (found := _CODE.fullmatch(code)):
                cause = f"{quoted(code)} is not *, a number from 1, or a code like 1:VID"
                yield line, "invalid-mwe-code", cause
                continue
            number, label = int(found[1]), found[2]
            span = spans.setdefault(number, [])
            if label is None:
                if not span:
                    cause = f"the first word of MWE {number} needs its category"
                    yield line, "mwe-code-without-category", cause
            else:
                if number in labels:
                    cause = f"MWE {number} already has its category, {quoted(labels[number])}"
                    yield line, "redefined-mwe-code", cause
                if objection := categories.objection(label, block):
                    yield line, "rejected-mwe" if label == NOT_MWE else "unknown-mwe-category", objection
                labels[number] = label
            if span[-1:] == [line]:
                yield line, "repeated-mwe-code", f"MWE {number} is on this word twice"
            else:
                span.append(line)
    if block.whole:
        yield from _numbering_faults(spans, len(block.rows))


def _numbering_faults(spans: dict[int, list[int]], token_lines: int) -> Iterator[Found]:
    highest = max(spans, default=0)
    if highest > token_lines:
        yield spans[highest][0], "mwe-interval-out", f"MWE number {highest} exceeds the number of tokens"
    if highest != len(spans):
        yield spans[highest][0], "mwe-sequence", f"the MWEs should be numbered from 1 to {len(spans)}"
    numbers: dict[tuple[int, ...], int] = {}
    for number, span in spans.items():
        if (first := numbers.setdefault(tuple(span), number)) != number:
            yield span[0], "duplicate-mwe-span", f"MWEs {first} and {number} have the same words"
