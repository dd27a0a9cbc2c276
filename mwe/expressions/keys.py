"""What counts as the same expression: the multiset of its components' keys."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from mwe.arabic import Kind, bare, folded
from mwe.expressions.corpus import Text
from mwe.expressions.words import Reading, verb_of
from mwe.sentence import Span

Key = tuple[str, ...]  # Sorted.

MAX_READINGS = 16
_MODIFIERS = ("amod", "acl", "acl:relcl")


def keys_of(text: Text, span: Span) -> tuple[Key, ...]:
    """The keys that a span could have, the default first. There are several where a bare spelling fits
    several lemmas, or where either of two masdars could be the head."""
    keys: dict[Key, None] = {}
    for readings in islice(product(*[text.words[word].readings for word in span]), MAX_READINGS):
        for head in _heads(text, span, readings) or [-1]:
            keys[tuple(sorted([r.verb_key if at == head else r.key for at, r in enumerate(readings)]))] = None
    return tuple(keys)


def _heads(text: Text, span: Span, readings: Sequence[Reading]) -> list[int]:
    """Which components could be the Arabic verb, masdar or participle at the head, the likeliest first."""
    kinds = [reading.kind for reading in readings]
    if Kind.VERB in kinds:
        return [kinds.index(Kind.VERB)]
    verbal = [at for at, kind in enumerate(kinds) if kind]
    if not verbal:
        return []
    first = text.words[span[0]]
    if (first.guessed and verbal[0]) or any(text.words[word].upos == "VERB" for word in span):
        return []  # The head is a word that could not be analysed.
    if readings[0].kind == Kind.MASDAR and _governs(text, span):
        return [0]

    def likelihood(at: int) -> tuple[bool, bool, bool]:
        word, is_masdar = span[at], readings[at].kind == Kind.MASDAR
        # الحظر المفروض: a participle after its noun. التعديل الذي تم إدخاله: a masdar that points back to it.
        describes = at == 1 and text.words[word].upos == "ADJ" and len(span) == 2
        resumed = word + 1 < len(text.words) and text.words[word + 1].upos == "PRON"
        points_back = at > 0 and resumed and text.heads[word] not in span and word - span[at - 1] > 1
        return describes, is_masdar and points_back, is_masdar or text.words[word].upos == "ADJ"

    return sorted(verbal, key=likelihood, reverse=True)


def _governs(text: Text, span: Span) -> bool:
    """Whether the first word has the others as its complements, as in إجراء الانتخابات."""
    return all(text.heads[word] in span and text.deprels[word] not in _MODIFIERS for word in span[1:])


class Names(NamedTuple):
    wording: str  # How to cite the expression: ألقى كلمة for الكلمة التي تم إلقاؤها.
    # What it shares with those that may be the same, and that only a reviewer may join to it: the head's root
    # and the others' letters, as in وصل إلى and توصّل إلى.
    family: str


def names(text: Text, span: Span, key: Key) -> Names:
    """Going by this occurrence."""
    return _names(tuple([text.words[word].readings for word in span]), key)


def wording(text: Text, span: Span, key: Key) -> str:
    return names(text, span, key).wording


@lru_cache(maxsize=2**14)
def _names(choices: tuple[tuple[Reading, ...], ...], key: Key) -> Names:
    readings = [_cited(its, key) for its in choices]
    at = next((at for at, reading in enumerate(readings) if reading.verb_key in key), 0)
    head, *others = readings[at:] + readings[:at]
    first = verb_of(head) if head.verb_key in key else head.lemma
    root = head.root.replace("ي", "و") or head.key
    letters = [folded(reading.lemma).casefold() for reading in others]
    cited = " ".join([first, *(reading.lemma for reading in others)])
    return Names(cited, " ".join(sorted([root, *letters])))


def _cited(readings: tuple[Reading, ...], key: Key) -> Reading:
    """The reading that the key has. A spelling whose lemmas differ only in their vowels loses its clitics."""
    spelling, *fitting = readings
    if not fitting:
        return spelling
    chosen = next((r for r in readings if r.key in key or r.verb_key in key), spelling)
    letters = {bare(reading.lemma) for reading in fitting}
    return chosen._replace(lemma=letters.pop()) if chosen is spelling and len(letters) == 1 else chosen
