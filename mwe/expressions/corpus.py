"""A corpus's words and trees in a few bytes a word, with an index from keys to sentences."""

import json
from array import array
from collections import defaultdict
from collections.abc import Iterable, Set
from functools import cached_property
from itertools import count, pairwise
from operator import itemgetter
from typing import NamedTuple, Self

from mwe.arabic import root_of
from mwe.expressions.words import Entry, Word, analyse
from mwe.sentence import Sentence


class Text(NamedTuple):
    """One sentence. Item 0 of each list is a placeholder, so a word's ID is its index."""

    words: list[Word]
    heads: list[int]
    deprels: list[str]


class Corpus:
    """Add every sentence first: what an unanalysed word may be depends on all the others.

    `tokens` (numbers in `entries` and `words`), `heads` and `deprels` (numbers in `deprel_names`) hold the
    sentences of `ids` end to end. Each begins at its item of `starts`, with a placeholder for word 0.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self.entries = [Entry("", "", "")]
        self._entry_numbers: dict[str, int] = defaultdict(count(1).__next__)
        self._deprel_numbers: dict[str, int] = defaultdict(count().__next__)
        self.ids, self.starts = array("q"), array("I", [0])
        self.tokens, self.heads, self.deprels = array("I"), array("I"), array("I")
        self._sentences_by_key: dict[str, Set[int]] = {}

    def add(
        self, sentence_id: int, sentence: Sentence, overrides: Iterable[tuple[int, str, str]] = ()
    ) -> None:
        """An override is a word's ID, with the lemma and tag to read in place of the treebank's."""
        cells = (sentence.column("FORM"), sentence.column("LEMMA"), sentence.column("UPOS"))
        roots_lost = set()
        for word, lemma, upos in overrides:
            cells[1][word - 1], cells[2][word - 1] = lemma, upos
            roots_lost.add(word - 1)
        tokens = list(map(self._entry_numbers.__getitem__, map("\t".join, zip(*cells, strict=True))))
        if len(self._entry_numbers) >= len(self.entries):
            miscs, at = sentence.column("MISC"), 0
            for number in range(len(self.entries), len(self._entry_numbers) + 1):
                at = tokens.index(number, at)  # New words are numbered from left to right.
                root = "" if at in roots_lost else root_of(miscs[at])
                self.entries.append(Entry(cells[0][at], cells[1][at], cells[2][at], root))
        self.ids.append(sentence_id)
        self.tokens.fromlist([0, *tokens])
        self.heads.fromlist([0, *sentence.heads])
        self.deprels.fromlist([0, *map(self._deprel_numbers.__getitem__, sentence.column("DEPREL"))])
        self.starts.append(len(self.tokens))

    def prepare(self) -> None:
        """Do now the work that the first search would otherwise wait for."""
        self._postings  # noqa: B018

    def __contains__(self, sentence_id: int) -> bool:
        return sentence_id in self._places

    def text(self, sentence_id: int) -> Text:
        place = self._places[sentence_id]
        return Text(
            list(itemgetter(*self.tokens[place])(self.words)),
            self.heads[place].tolist(),
            list(itemgetter(*self.deprels[place])(self.deprel_names)),
        )

    def sentences_with(self, keys: Iterable[str]) -> Set[int]:
        """The sentences that have a word for each of these keys."""
        rarest, *others = sorted(map(self._sentences_with, keys), key=len)
        for sentences in others:
            rarest = rarest & sentences
        return rarest

    def _sentences_with(self, key: str) -> Set[int]:
        if key not in self._sentences_by_key:
            self._sentences_by_key[key] = set().union(*self._postings.get(key, ()))
        return self._sentences_by_key[key]

    @cached_property
    def words(self) -> list[Word]:
        """Each distinct word."""
        return analyse(self.entries, self.language)

    @cached_property
    def _places(self) -> dict[int, slice]:
        return dict(zip(self.ids, (slice(*ends) for ends in pairwise(self.starts)), strict=True))

    @cached_property
    def deprel_names(self) -> list[str]:
        return list(self._deprel_numbers)

    @cached_property
    def _postings(self) -> dict[str, list[list[int]]]:
        """For each key, the sentences of each word that has it."""
        by_word: list[list[int]] = [[] for _ in self.entries]
        for sentence_id, place in self._places.items():
            for number in self.tokens[place]:
                by_word[number].append(sentence_id)
        by_key: dict[str, list[list[int]]] = {}
        for word, sentences in zip(self.words, by_word, strict=True):
            for key in word.keys:
                by_key.setdefault(key, []).append(sentences)
        return by_key

    def to_bytes(self) -> bytes:
        arrays = self._arrays()
        header = [self.language, self.entries, self.deprel_names, [len(numbers) for numbers in arrays]]
        return b"".join([json.dumps(header, ensure_ascii=False).encode(), b"\n", *arrays])

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        header, _, data = stored.partition(b"\n")
        language, entries, deprels, sizes = json.loads(header)
        corpus, start = cls(language), 0
        corpus.entries, corpus.deprel_names = list(map(Entry._make, entries)), deprels
        for numbers, size in zip(corpus._arrays(), sizes, strict=True):
            end = start + size * numbers.itemsize
            numbers[:], start = array(numbers.typecode, data[start:end]), end
        return corpus

    def _arrays(self) -> "list[array[int]]":
        return [self.ids, self.starts, self.tokens, self.heads, self.deprels]
