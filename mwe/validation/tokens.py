"""The token lines of a sentence by kind and by column, and the level 1 rules on their IDs."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from mwe.sentence import MAX_WORDS, WORD_IDS
from mwe.validation.faults import Found, quoted
from mwe.validation.layout import Block

_NUMBER = "[1-9][0-9]{0,8}"
_ID = re.compile(rf"(?P<word>{_NUMBER})|(?P<range>{_NUMBER}-{_NUMBER})|(?P<empty>(?:0|{_NUMBER})\.{_NUMBER})")


class Tokens(NamedTuple):
    """Token lines of one kind. A column that the file lacks is absent from `cells`."""

    lines: Sequence[int]
    cells: dict[str, tuple[str, ...]]

    def column(self, name: str) -> tuple[str, ...]:
        return self.cells.get(name) or ("_",) * len(self.lines)

    def numbered(self, name: str) -> Iterator[tuple[int, str]]:
        return zip(self.lines, self.cells.get(name, ()), strict=False)


class Parts(NamedTuple):
    words: Tokens
    ranges: Tokens
    empty_nodes: Tokens


@lru_cache(maxsize=4 * MAX_WORDS)
def kind_of(token_id: str) -> str | None:
    return found.lastgroup if (found := _ID.fullmatch(token_id)) else None


def bounds(range_id: str) -> tuple[int, int]:
    first, _, last = range_id.partition("-")
    return int(first), int(last)


def split_by_kind(block: Block, ids: list[str]) -> Parts:
    """A line whose ID is malformed is left out: nothing says which rules it should follow."""

    def tokens(lines: Sequence[int], rows: Sequence[list[str]]) -> Tokens:
        return Tokens(lines, dict(zip(block.columns, zip(*rows, strict=True), strict=False)))

    if ids == WORD_IDS[: len(ids)]:
        return Parts(tokens(block.lines, block.rows), Tokens((), {}), Tokens((), {}))
    groups: dict[str | None, list[int]] = {"word": [], "range": [], "empty": [], None: []}
    for index, kind in enumerate(map(kind_of, ids)):
        groups[kind].append(index)
    del groups[None]
    return Parts(
        *(
            tokens([block.lines[index] for index in group], [block.rows[index] for index in group])
            for group in groups.values()
        )
    )


def id_faults(ids: list[str], lines: list[int]) -> Iterator[Found]:
    if ids == WORD_IDS[: len(ids)]:
        return
    word = covered = empty_nodes = 0  # The last word, the end of the last range, empty nodes since the word.
    range_ahead = False
    ranges = []
    for line, token_id in zip(lines, ids, strict=True):
        kind = kind_of(token_id)
        if kind == "word":
            if int(token_id) != word + 1:
                yield line, "word-id-sequence", f"expected word ID {word + 1}, found {token_id}"
            word, empty_nodes, range_ahead = int(token_id), 0, False
        elif kind == "range":
            first, last = bounds(token_id)
            if first != word + 1:
                yield line, "misplaced-word-interval", f"{token_id} must stand just before its first word"
            if last <= first:
                yield line, "reversed-word-interval", f"{token_id} must run forward over two words or more"
            elif first <= covered:
                yield line, "overlapping-word-intervals", f"{token_id} overlaps an earlier multiword token"
            ranges.append((line, token_id, last))
            covered, range_ahead = max(covered, last), True
        elif kind == "empty":
            empty_nodes += 1
            if token_id != f"{word}.{empty_nodes}":
                cause = f"an empty node here is {word}.{empty_nodes}, not {token_id}"
                yield line, "misplaced-empty-node", cause
            elif range_ahead:
                cause = f"{token_id} must come before the multiword token above it"
                yield line, "misplaced-empty-node", cause
        else:
            fault_id = "invalid-word-id" if token_id[:1].isdigit() else "invalid-line"
            yield line, fault_id, f"{quoted(token_id)} is not an ID such as 3, 3-4 or 3.1"
            word += 1  # Most likely a word, and the IDs after it are right.
    for line, token_id, last in ranges:
        if last > word:
            yield line, "word-interval-out", f"{token_id} runs past the last word, {word}"
    if word == 0:
        yield lines[0], "word-id-sequence", "the sentence has no word"
    elif min(word, len(ids)) > MAX_WORDS or len(ids) > 2 * MAX_WORDS:
        yield lines[0], "sentence-too-long", f"the sentence has more than {MAX_WORDS:,} words; split it"
