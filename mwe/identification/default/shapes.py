"""Groups of two or three words that are tied together as those of annotated MWEs are."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from mwe.expressions.corpus import Text
from mwe.expressions.words import Word
from mwe.sentence import UNTAGGED, Span

Tie = tuple[str, str, str]  # Two parts of speech, and between them a path in the tree or a distance.
Shape = tuple[Tie, ...]

REACH, REACH_WITHOUT_TREE = 2, 4
MAX_TIES = 12  # Of one word, for its groups of three.
RAREST = 1 / 400  # A shape must account for this share of the MWEs.


class Shapes:
    def __init__(self, examples: Sequence[tuple[Text, Span]]) -> None:
        keys = Counter(text.words[word].readings[0].key for text, span in examples for word in span)
        self.common_keys = {key for key, count in keys.items() if count >= max(3, len(examples) / 100)}
        counts = Counter(
            shape
            for text, span in examples
            for words, shape in _groups(tie for tie in self._ties(text, span) if tie[0] in span)
            if words == span
        )
        common = [shape for shape, count in counts.items() if count >= RAREST * len(examples)]
        self.numbers = {shape: number for number, shape in enumerate(common, 1)}
        self.ties = {tie for shape in common for tie in shape}

    def find(self, text: Text) -> dict[Span, int]:
        """Each group that has a known shape, with the shape's number."""
        ties = (tie for tie in self._ties(text, range(1, len(text.words))) if tie[2] in self.ties)
        return {words: self.numbers[shape] for words, shape in _groups(ties) if shape in self.numbers}

    def _ties(self, text: Text, among: Iterable[int]) -> Iterator[tuple[int, int, Tie]]:
        """To each word from its head, its head's head, and the words just before it."""
        words, heads, deprels = text
        has_tree = any(heads)
        tags = [word.upos if has_tree else self._tag(word) for word in words]
        for word in among:
            tag, head = tags[word], heads[word]
            above = heads[head]
            if head and head != word:
                yield head, word, (tags[head], deprels[word], tag)
            if above and above != word:
                yield above, word, (tags[above], f"{deprels[head].partition(':')[0]} {deprels[word]}", tag)
            for other in range(max(1, word - (REACH if has_tree else REACH_WITHOUT_TREE)), word):
                in_tree = other in (head, above) or word in (heads[other], heads[heads[other]])
                if not in_tree and (tag or tags[other]):
                    yield other, word, (tags[other], str(word - other), tag)

    def _tag(self, word: Word) -> str:
        """In bare text, the commonest components stand in for parts of speech."""
        if word.upos not in UNTAGGED:
            return word.upos
        return word.readings[0].key if word.readings[0].key in self.common_keys else ""


def _groups(ties: Iterable[tuple[int, int, Tie]]) -> Iterator[tuple[Span, Shape]]:
    partners: dict[int, list[tuple[Tie, int]]] = defaultdict(list)
    for first, second, tie in ties:
        yield (min(first, second), max(first, second)), (tie,)
        partners[first].append((tie, second))
        partners[second].append((tie, first))
    for word, own in partners.items():
        for (tie, one), (other_tie, other) in combinations(sorted(own[:MAX_TIES]), 2):
            if one != other:
                yield tuple(sorted((word, one, other))), (tie, other_tie)
