"""The part-of-speech patterns that candidates must fit."""

import re
from typing import NamedTuple

from mwe.problems import Refusal
from mwe.problems import gettext_noop as _
from mwe.search.query import tag

MIN_LENGTH, MAX_LENGTH = 2, 7
MAX_PATTERNS = 200

# The first four groups are tables 2 to 5 of Al-Mashhadani and Al-Sagban.
DEFAULT_PATTERNS = """\
# Collocations
VERB NOUN
VERB ADJ
VERB NOUN ADJ

# Noun compounds
NOUN NOUN
NOUN ADJ
NOUN ADJ NOUN
NOUN NOUN ADJ

# Nested compounds
NOUN NOUN NOUN NOUN
NOUN ADJ NOUN NOUN
NOUN NOUN ADJ NOUN
NOUN NOUN ADJ NOUN NOUN
NOUN ADJ ADJ NOUN NOUN

# Nested collocations
VERB NOUN NOUN ADJ NOUN NOUN
VERB NOUN ADJ NOUN NOUN NOUN
VERB NOUN ADJ ADJ NOUN NOUN
VERB NOUN ADJ NOUN ADJ NOUN NOUN
VERB NOUN NOUN NOUN NOUN ADJ NOUN

# Nested, and ending in a foreign name, which PADT tags X
NOUN ADJ X X
NOUN NOUN ADJ X X
VERB NOUN NOUN ADJ X X
VERB NOUN NOUN NOUN ADJ X X

# A verb and its dependent in the tree, at any distance
VERB > NOUN
VERB > ADP
VERB > ADP NOUN
"""

_ARC = re.compile(r"\s*>([a-z][a-z:|]*(?=\s))?\s*")


class Pattern(NamedTuple):
    text: str
    slots: tuple[frozenset[str], ...]  # The tags that each word may have.
    in_tree: bool = False  # The first word is the head of the last. Otherwise the words are adjacent.
    relations: frozenset[str] = frozenset()  # Any, if empty.


def parse_patterns(text: str, file: str = "") -> list[Pattern]:
    patterns = {}
    for number, line in enumerate(text.splitlines(), 1):
        if written := line.partition("#")[0].strip():
            try:
                pattern = _parse(" ".join(written.split()))
            except Refusal as refusal:
                raise refusal.at(file, number) from None
            patterns[pattern.text] = pattern
            if len(patterns) > MAX_PATTERNS:
                raise Refusal(_("There can be up to %(limit)s patterns."), file=file, limit=MAX_PATTERNS)
    if not patterns:
        raise Refusal(_("There is no pattern. Write one a line, such as VERB NOUN."), file=file)
    return list(patterns.values())


def _parse(written: str) -> Pattern:
    head, *arc = _ARC.split(written)
    if not arc:
        words = _words(head)
        slots = tuple(map(_tags, words))
        if not MIN_LENGTH <= len(slots) <= MAX_LENGTH:
            raise Refusal(_("A pattern has %(least)s to %(most)s words."), least=MIN_LENGTH, most=MAX_LENGTH)
        return Pattern(" ".join(words), slots)
    relations, heads, dependents = arc[0] or "", _words(head), _words(arc[1])
    if len(arc) > 2 or len(heads) != 1 or not dependents or dependents[:-1] not in ([], ["ADP"]):
        raise Refusal(_("A tree pattern is like VERB > NOUN, VERB >obj NOUN or VERB > ADP NOUN."))
    text = " ".join([*heads, f">{relations}", *dependents])
    return Pattern(text, tuple(map(_tags, heads + dependents)), True, frozenset(relations.split("|")) - {""})


def _words(text: str) -> list[str]:
    return "|".join(map(str.strip, text.upper().split("|"))).replace("+", " ").split()


def _tags(word: str) -> frozenset[str]:
    tags = frozenset(map(tag, word.split("|")))
    return tags | {"PROPN"} if "NOUN" in tags else tags  # The paper's nouns include names.
