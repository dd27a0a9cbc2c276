"""Grouping the patterns' occurrences into candidates, and counting what the measures need."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mwe.discovery import measures
from mwe.discovery.occurrences import Finder
from mwe.discovery.patterns import Pattern
from mwe.expressions.corpus import Corpus
from mwe.expressions.keys import Key
from mwe.search.columns import Columns, Numbers

CONTEXT_TAGS = frozenset({"NOUN", "PROPN", "ADJ", "VERB"})
CONTEXT_TERMS = 200  # A context word weighs the share of this many best candidates that it borders.


@dataclass(slots=True)
class Candidate:
    parts: tuple[str, ...]  # The words' keys, in the order of the pattern.
    expression: str  # Their lemmas.
    example: str  # Their forms in one occurrence.
    pattern: str  # The one that finds most of the occurrences.
    verbal: bool
    frequency: int
    llr: float
    pmi: float
    placements: Numbers
    c_value: float = 0
    nc_value: float = 0

    @property
    def length(self) -> int:
        return len(self.parts)

    @property
    def key(self) -> Key:
        """The expression that it would be in review."""
        return tuple(sorted(self.parts))


def discover(corpus: Corpus, patterns: Sequence[Pattern], min_frequency: int) -> list[Candidate]:
    lengths = sorted({len(pattern.slots) for pattern in patterns})
    counts = _Counts(Columns(corpus), lengths[-1])
    candidates: list[Candidate] = []
    for length in lengths:
        candidates += counts.candidates(
            [each for each in patterns if len(each.slots) == length], min_frequency
        )
    if candidates:
        _add_c_values(candidates)
        _add_nc_values(candidates, np.where(counts.finder.tagged(CONTEXT_TAGS), counts.keys, 0))
    return candidates


class _Groups(NamedTuple):
    """The occurrences of patterns of one length, by their words. Each field has an item for each group."""

    placements: list[Numbers]
    sizes: Numbers
    patterns: Numbers  # The index of the one that finds most.
    samples: Numbers  # The first occurrence that it finds.


def _grouped(found: Sequence[Numbers], keys: Numbers, min_size: int) -> _Groups:
    rows, sources = np.concatenate(found), np.repeat(np.arange(len(found)), [len(each) for each in found])
    groups = _numbered(*keys[rows].T)
    by_votes = np.lexsort((-_frequencies(_numbered(groups, sources)), groups))
    winners = by_votes[_firsts(groups[by_votes])]
    distinct = _firsts(_numbered(groups, *rows.T))  # What several patterns find counts once.
    sizes, ordered = np.bincount(groups[distinct]), rows[distinct]
    kept, ends = sizes >= min_size, np.cumsum(sizes)
    bounds = zip((ends - sizes)[kept].tolist(), ends[kept].tolist(), strict=True)
    placements = [ordered[start:end] for start, end in bounds]
    return _Groups(placements, sizes[kept], sources[winners[kept]], rows[winners[kept]])


class _Counts:
    def __init__(self, columns: Columns, longest: int) -> None:
        self.columns, self.finder, words = columns, Finder(columns), columns.corpus.words
        numbers: dict[str, int] = {}
        by_word = [numbers.setdefault(word.readings[0].key, len(numbers) + 1) for word in words[1:]]
        self.keys = np.array([0, *by_word])[columns.tokens]
        self.total = len(self.keys) - len(columns.ids)
        # By length: for each position, how often the corpus has the run of words that starts there.
        self.runs = {1: _frequencies(run := self.keys)}
        for length in range(2, longest):
            self.runs[length] = _frequencies(run := _numbered(run, np.roll(self.keys, 1 - length)))
        # At a preposition, how often it introduces that word.
        prepositions, self.phrases = self.finder.prepositions, np.zeros_like(self.runs[1])
        self.phrases[prepositions[:, 0]] = _frequencies(_numbered(*self.keys[prepositions].T))

    def candidates(self, patterns: Sequence[Pattern], min_frequency: int) -> Iterator[Candidate]:
        groups = _grouped([self.finder.occurrences(each) for each in patterns], self.keys, min_frequency)
        in_tree = np.array([pattern.in_tree for pattern in patterns])[groups.patterns]
        llr = measures.llr(groups.sizes, self._cuts(groups.samples.T, in_tree), self.total)
        pmi = measures.pmi(groups.sizes, list(self.runs[1][groups.samples.T]), self.total)
        vocabulary = self.columns.corpus.words
        cells = self.columns.tokens[groups.samples], groups.samples, groups.patterns, groups.sizes, llr, pmi
        for placements, numbers, positions, pattern, size, its_llr, its_pmi in zip(
            groups.placements, *(column.tolist() for column in cells), strict=True
        ):
            words = [vocabulary[number] for number in numbers]
            forms = [word.form for word in words]
            yield Candidate(
                parts=tuple([word.readings[0].key for word in words]),
                expression=" ".join([word.readings[0].lemma for word in words]),
                example=_with_gaps(forms, positions) if patterns[pattern].in_tree else " ".join(forms),
                pattern=patterns[pattern].text,
                verbal="VERB" in [word.upos for word in words],
                frequency=size,
                llr=its_llr,
                pmi=its_pmi,
                placements=placements,
            )

    def _cuts(self, words: Numbers, in_tree: Numbers) -> Iterator[tuple[Numbers, Numbers]]:
        """How often the corpus has each side of each cut. In the tree, the only cut is after the head."""
        length = len(words)
        dependent = (self.runs[1] if length == 2 else self.phrases)[words[1]]
        for cut in range(1, length):
            yield (
                np.where(in_tree, self.runs[1][words[0]], self.runs[cut][words[0]]),
                np.where(in_tree, dependent, self.runs[length - cut][words[cut]]),
            )


def _with_gaps(forms: Sequence[str], positions: list[int]) -> str:
    placed = sorted(zip(positions, forms, strict=True))
    return " ".join([form if at - 1 in positions else f"… {form}" for at, form in placed]).removeprefix("… ")


def _numbered(first: Numbers, *others: Numbers) -> Numbers:
    """A number for each distinct row of these columns, counting from 0 in their sorted order."""
    for column in others:
        first = np.unique(first.astype(np.int64) << 32 | column, return_inverse=True)[1]
    return first


def _frequencies(numbers: Numbers) -> Numbers:
    return np.bincount(numbers).astype(np.int32)[numbers]


def _firsts(numbers: Numbers) -> Numbers:
    return np.unique(numbers, return_index=True)[1]


def _add_c_values(candidates: Sequence[Candidate]) -> None:
    longer = defaultdict(list)
    for each in candidates:
        parts, length = each.parts, each.length
        if length > 2:
            for nested in {
                parts[at : at + size] for size in range(2, length) for at in range(length - size + 1)
            }:
                longer[nested].append(each.frequency)
    for each in candidates:
        each.c_value = measures.c_value(each.length, each.frequency, longer.get(each.parts, ()))


def _add_nc_values(candidates: Sequence[Candidate], context: Numbers) -> None:
    """`context` has the key at each position whose word can be a context word, and 0 elsewhere."""
    best = heapq.nlargest(CONTEXT_TERMS, candidates, key=lambda each: (each.c_value, each.parts))
    weights = np.zeros(context.max() + 1)
    for each in best:
        weights[np.unique(_bordering([each], context))] += 1 / len(best)
    weights[0] = 0
    owners = np.repeat(np.arange(len(candidates)), [each.frequency for each in candidates])
    sums = np.bincount(owners, weights[_bordering(candidates, context)].sum(axis=0))
    for each, its_sum in zip(candidates, sums.tolist(), strict=True):
        each.nc_value = measures.nc_value(each.c_value, its_sum)


def _bordering(candidates: Sequence[Candidate], context: Numbers) -> Numbers:
    """Two rows: the context word before each occurrence, and the one after it."""
    positions = np.concatenate([each.placements for each in candidates], axis=None)
    lengths = np.repeat([each.length for each in candidates], [each.frequency for each in candidates])
    starts = np.cumsum(lengths) - lengths
    edges = [np.minimum.reduceat(positions, starts) - 1, np.maximum.reduceat(positions, starts) + 1]
    return context.take(edges, mode="wrap")  # Past the last word comes the first placeholder.
