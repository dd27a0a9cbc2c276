"""A match together with what its sentence's annotations say about it. It depends on no other sentence."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from types import MappingProxyType
from typing import Any, NamedTuple

from mwe.categories import NOT_MWE, WORKING_LABELS
from mwe.expressions.corpus import Text
from mwe.expressions.faults import fault_of, is_punctuation
from mwe.expressions.keys import Key, keys_of, names
from mwe.expressions.matcher import Link, Match, find
from mwe.formats.writer import official_order
from mwe.sentence import Mwe, Span

SPELLING = "spelling"  # The kind of a match that rests on how a word is written.


class Decision(NamedTuple):
    verdict: str
    note: str = ""


class Marks(NamedTuple):
    """A sentence's annotations. Until it is settled, a match that lacks one proves nothing."""

    mwes: Sequence[Mwe] = ()
    settled: bool = False
    decisions: Mapping[Span, Decision] = MappingProxyType({})


class Variant(NamedTuple):
    """An annotation on a match's words, but for one more or one fewer."""

    words: Span
    category: str
    lemma: str  # Of that word.


class Annotation(NamedTuple):
    category: str
    keys: tuple[Key, ...]
    wording: str
    family: str
    fault: str  # See `faults`; "" if it is well formed.
    sound_words: Span  # Of one with a fault: those that are no punctuation.


class Occurrence(NamedTuple):
    sentence: int
    match: Match
    settled: bool
    tags: str  # The parts of speech, left to right.
    forms: str
    kind: str  # "masdar", a participle or SPELLING, where the match rests on more than the lemmas.
    annotation: Annotation | None = None
    variant: Variant | None = None
    taken: int = 0  # How many of its words are in other MWEs.
    outdone: bool = False  # It shares a word with an annotated or better linked match of the same key.
    decision: Decision | None = None  # A reviewer's, on its words or its variant's.

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Occurrence":
        """The reverse of `json.dumps`, which makes lists of all these tuples."""
        sentence, match, settled, tags, forms, kind, annotation, variant, taken, outdone, decision = fields
        if annotation:
            category, keys, *texts, sound_words = annotation
            annotation = Annotation._make((category, tuple(map(tuple, keys)), *texts, tuple(sound_words)))
        variant = variant and Variant(tuple(variant[0]), *variant[1:])
        match, decision = Match(tuple(match[0]), *match[1:]), decision and Decision(*decision)
        return cls(sentence, match, settled, tags, forms, kind, annotation, variant, taken, outdone, decision)

    @property
    def category(self) -> str:
        return self.annotation.category if self.annotation else ""

    @property
    def is_positive(self) -> bool:
        return self.annotation is not None and self.annotation.category not in WORKING_LABELS

    @property
    def is_negative(self) -> bool:
        return self.annotation.category == NOT_MWE if self.annotation else self.settled


place_of = attrgetter("sentence", "match.words")


def occurrences_in(sentence: int, text: Text, marks: Marks, key: Key) -> list[Occurrence]:
    spans = [mwe.words for mwe in marks.mwes]
    matches = find(text, key, spans)
    positive = [mwe for mwe in marks.mwes if mwe.is_positive]
    in_mwes = {word for mwe in positive for word in mwe.words}
    claimed = {word for match in matches if match.words in spans for word in match.words}
    occurrences = []
    for match in matches:
        annotation, variant, taken, outdone = None, None, 0, False
        if match.words in spans:
            annotation = _annotation(text, marks.mwes, match.words, key)
        else:
            outdone = not claimed.isdisjoint(match.words)
            claimed.update(match.words)
            taken = len(in_mwes.intersection(match.words))
            if taken and not outdone and match.link < Link.FAR:
                variant = _variant(text, match.words, positive)
        decision = marks.decisions.get(match.words) or (
            marks.decisions.get(variant.words) if variant else None
        )
        looks = _looks(text, match.words, key)
        occurrences.append(
            Occurrence(sentence, match, marks.settled, *looks, annotation, variant, taken, outdone, decision)
        )
    return occurrences


def annotations_on(mwes: Sequence[Mwe], span: Span) -> list[Mwe]:
    """Should there be several, the first speaks for the span."""
    same_span = [mwe for mwe in mwes if mwe.words == span]
    return sorted(same_span, key=lambda mwe: (not mwe.is_positive, mwe.category))


def _looks(text: Text, span: Span, key: Key) -> tuple[str, str, str]:
    words, kind = [text.words[word] for word in span], ""
    for word in words:
        reading = word.readings[0]
        if word.guessed or not (reading.key in key or reading.verb_key in key):
            kind = SPELLING
        elif reading.key not in key:
            kind = kind or reading.kind
    return " ".join([word.upos for word in words]), " ".join([word.form for word in words]).casefold(), kind


def _annotation(text: Text, mwes: Sequence[Mwe], span: Span, key: Key) -> Annotation:
    mwe, *duplicates = annotations_on(mwes, span)
    fault = "duplicate" if duplicates else fault_of(text, mwe)
    sound = tuple([word for word in span if not is_punctuation(text.words[word])]) if fault else ()
    return Annotation(mwe.category, keys_of(text, span), *names(text, span, key), fault, sound)


def _variant(text: Text, span: Span, mwes: Sequence[Mwe]) -> Variant | None:
    for mwe in official_order(mwes):
        differing = set(span).symmetric_difference(mwe.words)
        # A stray comma is reported as malformed, and once is enough.
        if len(differing) == 1 and not is_punctuation(word := text.words[differing.pop()]):
            return Variant(mwe.words, mwe.category, word.readings[0].lemma)
    return None
