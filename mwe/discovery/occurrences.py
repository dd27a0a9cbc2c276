"""Where a pattern fits. Each occurrence is a row of positions, in the order of the pattern."""

from functools import cache, cached_property

import numpy as np

from mwe.discovery.patterns import Pattern
from mwe.problems import Refusal
from mwe.problems import gettext_noop as _
from mwe.search.columns import Columns, Mask, Numbers

MAX_OCCURRENCES_PER_WORD = 8  # The defaults find fewer than one.
_INTRODUCING = frozenset({"case", "mark"})


class Finder:
    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self.tagged = cache(self._tagged)
        self._room = MAX_OCCURRENCES_PER_WORD * len(columns.tokens)

    def _tagged(self, tags: frozenset[str]) -> Mask:
        return self.columns.where(lambda word: word.upos in tags)

    def occurrences(self, pattern: Pattern) -> Numbers:
        found = self._in_tree(pattern) if pattern.in_tree else self._adjacent(pattern)
        self._room -= len(found)
        if self._room < 0:
            raise Refusal(_("These patterns fit almost everywhere. Use fewer, or narrower ones."))
        return found

    def _adjacent(self, pattern: Pattern) -> Numbers:
        starts = np.flatnonzero(self.tagged(pattern.slots[0])[: 1 - len(pattern.slots)])
        for offset, tags in enumerate(pattern.slots[1:], 1):
            starts = starts[self.tagged(tags)[starts + offset]]
        return starts[:, None] + np.arange(len(pattern.slots))

    def _in_tree(self, pattern: Pattern) -> Numbers:
        heads, fits = self.columns.heads, self.tagged(pattern.slots[-1])
        governed = self.tagged(pattern.slots[0])[heads] & (heads != np.arange(len(heads)))
        if pattern.relations:
            governed &= self._related(pattern.relations)
        prepositions, nouns = self.prepositions.T
        if len(pattern.slots) == 3:
            return np.column_stack([heads[nouns], prepositions, nouns])[governed[nouns] & fits[nouns]]
        bare = governed & fits
        bare[prepositions] = bare[nouns] = False
        # A preposition hangs from its noun, although it is the verb that selects it.
        selected = np.column_stack([heads[nouns], prepositions])[governed[nouns] & fits[prepositions]]
        return np.concatenate([np.column_stack([heads[bare], np.flatnonzero(bare)]), selected])

    @cached_property
    def prepositions(self) -> Numbers:
        """Rows of a preposition and the word that it introduces."""
        found = np.flatnonzero(self.tagged(frozenset({"ADP"})) & self._related(_INTRODUCING))
        return np.column_stack([found, self.columns.heads[found]])

    def _related(self, relations: frozenset[str]) -> Mask:
        """`obl` stands for `obl:arg` too."""
        corpus = self.columns.corpus
        fits = [not relations.isdisjoint({name, name.partition(":")[0]}) for name in corpus.deprel_names]
        return np.array([*fits, False])[np.asarray(corpus.deprels)]
