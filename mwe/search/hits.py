"""Where a query's words stand close enough together. Arrays narrow the field; the matcher rules on trees."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from mwe.expressions.matcher import WINDOW, describe
from mwe.problems import Refusal
from mwe.problems import gettext_noop as _
from mwe.search.columns import Columns, Mask, Numbers, Place, ranges

# Work is counted in placements tried, some ten million a second.
BATCH_WORK = 50_000
COUNTING_WORK = 200_000  # After this, a search that has its page stops counting.
MAX_BATCH_WORK, MAX_WORK = 3_000_000, 30_000_000
MATCHER_WORK = 150


class Reach(NamedTuple):
    """Words are together if they meet either condition."""

    gap: int = WINDOW  # The most other words between the first and the last; -1 for the tree alone.
    linked: bool = True


class Hits(NamedTuple):
    places: list[Place]  # Those that were asked for.
    total: int
    complete: bool  # Otherwise there are more than `total`, or there may be.


class Search:
    """`slots` has the positions that fit each term, ascending. `keep` chooses among placements."""

    def __init__(
        self,
        columns: Columns,
        slots: Sequence[Numbers],
        reach: Reach,
        keep: Callable[[Numbers], Mask] | None = None,
    ) -> None:
        self.columns, self.slots, self.reach, self.keep = columns, sorted(slots, key=len), reach, keep
        self.bounds = [np.searchsorted(slot, columns.starts) for slot in self.slots]  # Of each sentence.
        self.work = 0

    def hits(self, start: int, stop: int) -> Hits:
        """In the order of the corpus."""
        places: list[Place] = []
        total = 0
        for first, last in self._batches():
            if total > stop and self.work > COUNTING_WORK:
                return Hits(places, total, False)
            rows = self._placements(first, last)
            places += self.columns.places(rows[max(start - total, 0) : max(stop - total, 0)])
            total += len(rows)
        return Hits(places, total, True)

    def _batches(self) -> Iterator[tuple[int, int]]:
        """Runs of sentences of about equal work. A distance prunes as it goes, and a tree cannot."""
        joined = self.bounds if self.reach.linked else self.bounds[:2]
        work = np.cumsum(
            np.prod([np.diff(bounds) for bounds in joined], axis=0, dtype=float).clip(0, BATCH_WORK)
        )
        return pairwise([0, *(np.flatnonzero(np.diff(work // BATCH_WORK)) + 1).tolist(), len(work)])

    def _placements(self, first: int, last: int) -> Numbers:
        rows = self.slots[0][self.bounds[0][first] : self.bounds[0][last], None]
        for slot, bounds in zip(self.slots[1:], self.bounds[1:], strict=True):
            sentences = self.columns.sentences[rows[:, 0]]
            starts, ends = bounds[sentences], bounds[sentences + 1]
            self._spend(int((ends - starts).sum()))
            owners, partners = ranges(starts, ends)
            rows = np.column_stack([rows[owners], slot[partners]])
            fits = (rows[:, :-1] != rows[:, -1:]).all(axis=1)
            rows = rows[fits if self.reach.linked else fits & self._near(rows)]
        if len(self.slots) > 1:
            if self.reach.linked:
                together = self._near(rows)
                together[~together] = self._linked(rows[~together])
                rows = rows[together]
            rows = _distinct(rows)
        return rows[self.keep(rows)] if self.keep else rows

    def _near(self, rows: Numbers) -> Mask:
        words = list(rows.T)
        return np.maximum.reduce(words) - np.minimum.reduce(words) < len(self.slots) + self.reach.gap

    def _linked(self, rows: Numbers) -> Mask:
        """Each word must be within two arcs of another. For a pair, that is all that the matcher asks."""
        words = rows.T
        heads = self.columns.heads[words]
        above, rooted = self.columns.heads[heads], self.columns.tokens[heads] == 0
        close = np.zeros(words.shape, dtype=bool)
        for a, b in combinations(range(len(words)), 2):
            over = (heads[a] == words[b]) | (above[a] == words[b])
            under = (heads[b] == words[a]) | (above[b] == words[a])
            close[[a, b]] |= over | under | (heads[a] == heads[b]) & ~rooted[a]
        linked = np.asarray(close.all(axis=0))
        if len(words) > 2:
            self.work += int(linked.sum()) * MATCHER_WORK
            places = self.columns.places(rows[linked])
            trees = {sentence: self.columns.tree(sentence) for sentence in dict(places)}
            linked[linked] = [describe(trees[sentence], span).is_linked for sentence, span in places]
        return linked

    def _spend(self, work: int) -> None:
        self.work += work
        if work > MAX_BATCH_WORK or self.work > MAX_WORK:
            raise Refusal(
                _("These words combine in too many ways. Add a distance such as within:2, or name one.")
            )


def _distinct(rows: Numbers) -> Numbers:
    """In order, and once each, although two terms may fit the same words either way round."""
    rows = np.sort(rows, axis=1)
    rows = rows[np.lexsort(rows.T[::-1])]
    return rows[np.diff(rows, axis=0, prepend=-1).any(axis=1)]
