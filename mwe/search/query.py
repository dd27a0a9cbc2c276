"""The query language: words, each with one or more conditions, and options such as `within:3`."""

import re
from typing import NamedTuple

from mwe.arabic import folded, root_of
from mwe.problems import Refusal
from mwe.problems import gettext_noop as _
from mwe.sentence import UPOS_TAGS

MAX_TERMS = 7
TAGS = UPOS_TAGS | {"CONJ"}  # The tag of UD v1.
FIELDS = ("form", "lemma", "verb", "root", "pos")
OPTIONS = ("within", "category", "annotator", "confidence", "state", "file")
WORD, EXACT = "word", "exact"  # The fields of a word with no prefix, and of one in quotes.

# So that nobody has to change keyboards in the middle of a query.
_ALIASES = {
    "صيغه": "form",
    "مدخل": "lemma",
    "فعل": "verb",
    "جذر": "root",
    "قسم": "pos",
    "ضمن": "within",
    "upos": "pos",
}
_TIDY = str.maketrans("“”«»", '""""', "\u061c\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069\ufeff")
_PREFIX = re.compile(r"([^\W\d]+)[:=](.*)")


class Condition(NamedTuple):
    field: str
    text: str


Term = list[list[Condition]]  # One word, which meets a condition from each list.


class Query(NamedTuple):
    terms: list[Term]
    options: dict[str, str]
    words: list[str]  # The terms as they were typed.


def spelling(text: str) -> str:
    """What is left of a word once vowels, hamza seats and letter case are ignored."""
    return folded(text).casefold()


def parse_query(text: str) -> Query:
    text = text.translate(_TIDY)
    if text.count('"') % 2:
        raise Refusal(_("A quotation mark is not closed."))
    query = Query([], {}, [])
    for written in filter(None, _split(text, r"\s")):
        name, value = _prefixed(written)
        if name in OPTIONS:
            query.options[name] = value.strip('"')
        else:
            query.words.append(written)
            query.terms.append([_alternatives(part) for part in _split(written, r"\+")])
    if len(query.terms) > MAX_TERMS:
        raise Refusal(_("A query can have up to %(limit)s words."), limit=MAX_TERMS)
    return query


def _split(text: str, separator: str) -> list[str]:
    """At each separator outside quotes."""
    return re.split(f'{separator}(?=(?:[^"]*"[^"]*")*[^"]*$)', text)


def _prefixed(written: str) -> tuple[str, str]:
    if not (found := _PREFIX.fullmatch(written)):
        return "", written
    name = _ALIASES.get(spelling(found[1]), found[1].lower())
    if name not in FIELDS + OPTIONS:
        known = ", ".join(FIELDS + OPTIONS)
        raise Refusal(_("“%(name)s” is not a prefix. These are: %(known)s."), name=found[1], known=known)
    if not found[2]:
        raise Refusal(_("“%(name)s:” needs a value after it, with no space."), name=found[1])
    return name, found[2]


def _alternatives(written: str) -> list[Condition]:
    """A prefix holds until the next one, as in `pos:NOUN|ADJ`."""
    conditions, field = [], WORD
    for alternative in _split(written, r"\|"):
        name, value = _prefixed(alternative)
        if name in OPTIONS:
            raise Refusal(_("“%(name)s:” is about the whole query, so put a space before it."), name=name)
        conditions.append(_condition(field := name or field, value))
    return conditions


def _condition(field: str, written: str) -> Condition:
    value = written.strip('"')
    if not spelling(value).strip():
        raise Refusal(_("A word is missing. To find + or | itself, put it in quotes."))
    if value != written and field in (WORD, "form"):
        if len(value.split()) > 1:
            raise Refusal(_("Quotes take one word. For words side by side, leave them out and add within:0."))
        return Condition(EXACT, spelling(value))
    if "*" in value or (len(value) > 1 and "?" in value):
        raise Refusal(_("There are no wildcards. A lemma finds all its forms, and root: finds a family."))
    if field == "pos" or (field == WORD and value in TAGS):
        return Condition("pos", tag(value))
    if field == "root":
        if len(root := root_of("Root=" + folded(value))) < 2:
            raise Refusal(_("“%(value)s” is not a root. Write its Arabic letters together."), value=value)
        return Condition(field, root)
    return Condition(field, spelling(value))


def tag(written: str) -> str:
    if written.upper() not in TAGS:
        known = ", ".join(sorted(TAGS))
        raise Refusal(
            _("“%(value)s” is not a part of speech. These are: %(known)s."), value=written, known=known
        )
    return written.upper()
