"""Which of a corpus's distinct words answer to a spelling, a lemma, a verb, a root or a part of speech."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Self

from mwe.arabic.affixes import stems
from mwe.expressions.corpus import Corpus
from mwe.expressions.words import verb_of
from mwe.languages import base_language
from mwe.search.query import EXACT, FIELDS, WORD, Condition, Term, spelling

_ARTICLE = "ال"
# Shorter than `stems` dares to leave: the في of فيه, the ب of وبها.
_PARTICLE = re.compile("[وف]?(في|من|عن|مع|ان|ما|لا|لم|لن|قد|[بل])(?:ه|ها|هم|هما|هن|ك|كم|نا|ي)?")


class Vocabulary:
    def __init__(self, tables: dict[str, dict[str, list[int]]], plain: set[str], is_arabic: bool) -> None:
        self.tables = tables  # For each field and text, the numbers of the words.
        self.plain = plain  # The Arabic spellings that the treebank shows to have no clitic.
        self.is_arabic = is_arabic

    @classmethod
    def of(cls, corpus: Corpus) -> Self:
        tables: dict[str, dict[str, list[int]]] = {field: defaultdict(list) for field in (EXACT, *FIELDS)}
        is_arabic, plain, unanalysed = base_language(corpus.language) == "ar", set(), []
        for number, (entry, word) in enumerate(zip(corpus.entries[1:], corpus.words[1:], strict=True), 1):
            form, lemma = spelling(entry.form), spelling(entry.form if entry.lemma == "_" else entry.lemma)
            host = form.removeprefix(_ARTICLE) if is_arabic and not lemma.startswith(_ARTICLE) else form
            texts = {
                EXACT: {form},
                "form": {form, host},
                "lemma": {lemma, *(spelling(reading.lemma) for reading in word.readings)},
                "verb": {
                    spelling(verb_of(each)) for each in word.readings if each.kind or word.upos == "VERB"
                },
                "root": {entry.root, *(reading.root for reading in word.readings)} - {""},
                "pos": {entry.upos},
            }
            for field, found in texts.items():
                for text in found:
                    tables[field][text].append(number)
            if word.guessed:
                unanalysed.append((number, form))
            elif is_arabic:
                plain |= {host, lemma}
        vocabulary = cls(tables, plain, is_arabic)
        for number, form in unanalysed:
            for host in vocabulary.hosts(form) - {form}:
                tables["form"][host].append(number)
        return vocabulary

    def words_for(self, term: Term) -> set[int]:
        return set.intersection(
            *({n for each in conditions for n in self._meeting(each)} for conditions in term)
        )

    def _meeting(self, condition: Condition) -> Iterator[int]:
        field, text = condition
        for table in ("form", "lemma") if field == WORD else (field,):
            for host in self.hosts(text) if field in (WORD, "form") else (text,):
                yield from self.tables[table].get(host, ())

    def hosts(self, word: str) -> set[str]:
        """The word, and what it is without its clitics. So وقال gives قال, but وزير does not give زير."""
        if not self.is_arabic:
            return {word}
        particle = _PARTICLE.fullmatch(word)
        guesses = [word, word.removeprefix(_ARTICLE), *(particle.groups() if particle else ()), *stems(word)]
        if host := next((guess for guess in guesses if guess in self.plain), None):
            return {word, host}
        # With no dictionary to go by, as for a foreign name, only what comes before it is taken off.
        return {guess for guess in guesses if guess and word.endswith(guess)}

    def as_json(self) -> list[Any]:
        return [self.tables, list(self.plain), self.is_arabic]

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        tables, plain, is_arabic = fields
        return cls(tables, set(plain), is_arabic)
