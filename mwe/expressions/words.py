"""The keys under which a word can be a component of an expression."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from mwe.arabic import Kind, citation_verb, derivation, folded, is_vocalised, normalised
from mwe.arabic.affixes import any_person, light_stem, stems
from mwe.languages import base_language
from mwe.sentence import UNTAGGED

MAX_FITTING = 8  # A spelling that fits more lemmas than this says nothing about which it is.

_ARABIC_LETTER = re.compile("[ء-ي]")
_FIRST_HAMZA = re.compile("^[أإآ]")
_PERSIAN_SPELLING = str.maketrans("يكى", "یکی", "\u200c\u0640\u064b\u064e\u064f\u0650\u0651\u0652")
_ENGLISH_REFLEXIVE = re.compile("(?:my|your|him|her|it|our|them|one)sel(?:f|ves)")
_REFLEXIVES = {
    "es": ("se", "me", "te", "nos", "os"),
    "fr": ("se", "me", "te", "nous", "vous"),
    "it": ("si", "mi", "ti", "ci", "vi"),
    "pt": ("se", "me", "te", "nos", "vos"),
}


class Entry(NamedTuple):
    """A word as the treebank gives it."""

    form: str
    lemma: str
    upos: str
    root: str = ""


class Reading(NamedTuple):
    lemma: str  # To show.
    key: str
    root: str = ""
    verb_key: str = ""  # Radicals and verb form, such as حصل:I.
    kind: str = ""  # An Arabic `Kind`.


@dataclass(slots=True)  # Matching reads these fields a million times, and slots are the quickest.
class Word:
    form: str
    upos: str
    # Several if the spelling fits several lemmas. The first is then the spelling itself.
    readings: tuple[Reading, ...]
    keys: frozenset[str]
    guessed: bool = False  # Read from its spelling, since the treebank gives no lemma.


def analyse(entries: Sequence[Entry], language: str) -> list[Word]:
    """A corpus's distinct words, all at once: in Arabic, the analysed ones explain the others."""
    language = base_language(language)
    if language == "ar":
        return _ArabicDictionary(entries).words()
    return [_plain_word(entry, language) for entry in entries]


def _plain_word(entry: Entry, language: str) -> Word:
    lemma = entry.form if entry.lemma == "_" else entry.lemma
    key, form = (unicodedata.normalize("NFC", text).casefold() for text in (lemma, entry.form))
    if language == "fa":
        key, form = key.translate(_PERSIAN_SPELLING), form.translate(_PERSIAN_SPELLING)
    elif entry.upos == "PRON" and _ENGLISH_REFLEXIVE.fullmatch(form):
        lemma = key = "oneself"
    elif entry.upos == "PRON" and form in _REFLEXIVES.get(language, ()):
        lemma = key = _REFLEXIVES[language][0]
    # A lemmatiser's slip often leaves the form right, so that matches too.
    return Word(entry.form, entry.upos, (Reading(lemma, key),), frozenset((key, form)))


class _ArabicDictionary:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        # All the forms as one text, which takes half as long as one by one.
        forms = folded("\n".join([entry.form for entry in entries]))
        self.spellings, self.stems = forms.split("\n"), light_stem(forms).split("\n")
        # By folded spelling, the readings that the treebank gives it, each with its part of speech.
        self.by_lemma: dict[str, list[tuple[Reading, str]]] = defaultdict(list)
        self.by_form: dict[str, list[tuple[Reading, str]]] = defaultdict(list)
        # By lemma: a noun that is spelled like a verb may be a mistagged one.
        self.verb_keys: dict[str, str] = {}
        read = cache(self._read)
        self.analysed = [read(lemma, upos, root) for _, lemma, upos, root in entries]
        for entry, spelling, stem, reading in zip(
            entries, self.spellings, self.stems, self.analysed, strict=True
        ):
            if reading:
                self.by_form[spelling].append(tagged := (reading, entry.upos))
                self.by_form[any_person(spelling) if entry.upos == "VERB" else stem].append(tagged)

    def _read(self, lemma: str, upos: str, root: str) -> Reading | None:
        if not is_vocalised(lemma):
            return None
        if derived := derivation(lemma, root, upos):
            verb_key = f"{derived.radicals}:{derived.form}"
            key = verb_key if upos == "VERB" else normalised(lemma)
            reading = Reading(lemma, key, root or derived.radicals, verb_key, derived.kind)
        else:
            reading = Reading(lemma, normalised(lemma), root)
        if upos == "VERB":
            self.verb_keys[lemma] = reading.key
        self.by_lemma[folded(lemma)].append((reading, upos))
        return reading

    def words(self) -> list[Word]:
        return list(map(self._word, self.entries, self.spellings, self.stems, self.analysed))

    def _word(self, entry: Entry, spelling: str, stem: str, analysed: Reading | None) -> Word:
        surface = "~" + stem
        if analysed:
            keys = (analysed.key, analysed.verb_key or self.verb_keys.get(entry.lemma, surface), surface)
            return Word(entry.form, entry.upos, (analysed,), frozenset(keys))
        if not _ARABIC_LETTER.search(spelling):
            return _plain_word(entry, "ar")
        guessed = entry.lemma == "_" or (entry.upos in UNTAGGED and entry.lemma == entry.form)
        if guessed:
            own, found = Reading(entry.form, surface), self._by_spelling(spelling)
        else:
            own = Reading(entry.lemma, _FIRST_HAMZA.sub("ا", normalised(entry.lemma)))
            found = self.by_lemma.get(folded(entry.lemma), [])
        fitting = {reading.key: reading for reading, upos in found if entry.upos in (upos, *UNTAGGED)}
        if len(fitting) > MAX_FITTING:
            fitting = {}
        readings = (*fitting.values(),) if len(fitting) == 1 else (own, *fitting.values())
        every_key = {key for reading in readings for key in (reading.key, reading.verb_key) if key}
        return Word(entry.form, entry.upos, readings, frozenset({own.key, surface, *every_key}), guessed)

    def _by_spelling(self, spelling: str) -> list[tuple[Reading, str]]:
        for stem in stems(spelling):
            if stem in self.by_lemma or stem in self.by_form:
                return self.by_lemma.get(stem, []) + self.by_form.get(stem, [])
        return []


def verb_of(reading: Reading) -> str:
    """The verb under which to cite an expression that this word heads."""
    if reading.kind in ("", Kind.VERB):
        return reading.lemma
    return citation_verb(reading.root, reading.verb_key.partition(":")[2]) or reading.lemma
