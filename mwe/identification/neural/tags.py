"""MWEs as tags on words, with nothing lost.

A row of tags has `B-` on the first word of an MWE, `I-` on its other words and `o-` in its gaps. An MWE
that shares a word with another, or interleaves with one of its category, goes in a further row.
"""

from collections.abc import Iterable, Iterator, Sequence

from mwe.formats.writer import official_order
from mwe.sentence import Mwe, Span

OUTSIDE = "O"


def encode(mwes: Iterable[Mwe], length: int) -> list[list[str]]:
    groups: list[list[Mwe]] = []
    for mwe in official_order(mwes):
        free = next((group for group in groups if not any(_clash(other, mwe) for other in group)), None)
        if free is None:
            groups.append([mwe])
        else:
            free.append(mwe)
    return [_row(group, length) for group in groups]


def _clash(earlier: Mwe, later: Mwe) -> bool:
    interleaved = earlier.category == later.category and later.words[0] < earlier.words[-1]
    return interleaved or not set(earlier.words).isdisjoint(later.words)


def _row(mwes: list[Mwe], length: int) -> list[str]:
    row = [OUTSIDE] * length
    for words, category, *_ in mwes:
        row[words[0] : words[-1]] = [f"o-{category}"] * (words[-1] - words[0])
    for words, category, *_ in mwes:
        for word in words:
            row[word - 1] = f"{'B' if word == words[0] else 'I'}-{category}"
    return row


def decode(row: Sequence[str]) -> Iterator[tuple[Span, str]]:
    """An `I-` joins the latest MWE of its category, and is dropped if there is none."""
    found: list[tuple[list[int], str]] = []
    latest: dict[str, list[int]] = {}
    for word, tag in enumerate(row, 1):
        place, _, category = tag.partition("-")
        if place == "B":
            latest[category] = [word]
            found.append((latest[category], category))
        elif place == "I" and category in latest:
            latest[category].append(word)
    return ((tuple(words), category) for words, category in found)
