"""The rules that one cell must follow, whatever its neighbours hold."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from mwe.sentence import MWE_COLUMN, NO_SPACE_AFTER, UPOS_TAGS
from mwe.validation.faults import Flaw, Found, quoted
from mwe.validation.tokens import Parts

RELATIONS = frozenset(
    """
    acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated
    expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum root
    vocative xcomp
    """.split()  # noqa: SIM905
)

_WITHOUT_SPACES = frozenset({"UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", MWE_COLUMN})
_BLANK_IN_RANGES = frozenset({"LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS"})
_CHECKED = _WITHOUT_SPACES | {"FORM", "LEMMA", "MISC"}
_STANDARD_MISC = {
    name.lower(): name for name in ("SpaceAfter", "Lang", "Translit", "LTranslit", "Gloss", "LId", "LDeriv")
}
_DEPREL = re.compile("[a-z]+(?::[a-z]+)?")
_FEATURE = re.compile(r"[A-Z][A-Za-z0-9]*(?:\[[a-z0-9]+\])?=[A-Z0-9][A-Za-z0-9]*(?:,[A-Z0-9][A-Za-z0-9]*)*")
_TWO_SPACES = re.compile(r"\s\s")
_MAX_REMEMBERED = 100_000


class CellChecker:
    """Cells repeat, so each column remembers the values that it has found sound."""

    def __init__(self) -> None:
        self._sound: dict[tuple[str, str], set[str]] = defaultdict(set)

    def faults(self, parts: Parts) -> Iterator[Found]:
        for kind, tokens in zip(("word", "range", "empty"), parts, strict=True):
            for column, cells in tokens.cells.items():
                sound = self._sound[kind, column]
                if column not in _CHECKED or sound.issuperset(cells):
                    continue
                if len(sound) > _MAX_REMEMBERED:
                    sound.clear()
                for line, cell in tokens.numbered(column):
                    if cell in sound:
                        continue
                    if flaws := [*_form_flaws(kind, column, cell)] or [*_value_flaws(kind, column, cell)]:
                        yield from ((line, *flaw) for flaw in flaws)
                    else:
                        sound.add(cell)


def _form_flaws(kind: str, column: str, cell: str) -> Iterator[Flaw]:
    if not cell:
        yield "empty-column", f"{column} is empty; write {'*' if column == MWE_COLUMN else '_'} for no value"
        return
    if not unicodedata.is_normalized("NFC", cell):
        yield "unicode-normalization", f"{column} {quoted(cell)} is not in Unicode normal form NFC"
    if cell.split() == [cell]:
        return
    if cell[0].isspace():
        yield "leading-whitespace", f"{column} {quoted(cell)} starts with a space"
    if cell[-1].isspace():
        yield "trailing-whitespace", f"{column} {quoted(cell)} ends with a space"
    if _TWO_SPACES.search(cell):
        yield "repeated-whitespace", f"{column} {quoted(cell)} has two spaces in a row"
    if column in _WITHOUT_SPACES:
        yield "invalid-whitespace", f"{column} {quoted(cell)} must hold no space"
    elif kind == "range" and column != "MISC":
        yield "invalid-whitespace-mwt", f"{column} {quoted(cell)} of a multiword token must hold no space"


def _value_flaws(kind: str, column: str, cell: str) -> Iterable[Flaw]:
    if cell == "_" and kind != "word":
        return ()
    if kind == "range" and column in _BLANK_IN_RANGES and (column, cell) != ("FEATS", "Typo=Yes"):
        return [("mwt-nonempty-field", f"{column} of a multiword token must be _, not {quoted(cell)}")]
    if kind == "empty" and column in ("HEAD", "DEPREL"):
        return [("mwt-nonempty-field", f"{column} of an empty node must be _, not {quoted(cell)}")]
    if kind == "empty" and column == "MISC" and NO_SPACE_AFTER in cell:
        return [("spaceafter-empty-node", f"an empty node cannot have {NO_SPACE_AFTER}")]
    if kind == "range" and column == "MISC":
        return _spacing_flaws(cell)
    return _VALUE_RULES[column](cell) if column in _VALUE_RULES else ()


def _upos_flaws(cell: str) -> Iterator[Flaw]:
    if not re.fullmatch("[A-Z]+", cell):
        yield "invalid-upos", f"UPOS {quoted(cell)} must be a tag in capitals, such as NOUN"
    elif cell not in UPOS_TAGS:
        yield "unknown-upos", f"{quoted(cell)} is not a UD v2 part of speech"


def _deprel_flaws(cell: str) -> Iterator[Flaw]:
    if not _DEPREL.fullmatch(cell):
        yield "invalid-deprel", f"DEPREL {quoted(cell)} must look like obj or obl:arg"
    elif cell.partition(":")[0] not in RELATIONS:
        yield "unknown-deprel", f"{quoted(cell)} is not a UD v2 relation"


def _feature_flaws(cell: str) -> Iterator[Flaw]:
    features = cell.split("|") if cell != "_" else []
    if features != sorted(features, key=str.lower):
        yield "unsorted-features", f"the features in {quoted(cell)} must be in alphabetical order"
    if len({feature.partition("=")[0] for feature in features}) < len(features):
        yield "repeated-feature", f"a feature is given twice in {quoted(cell)}"
    for feature in features:
        values = feature.partition("=")[2].split(",")
        if not _FEATURE.fullmatch(feature):
            yield "invalid-feature", f"{quoted(feature)} must look like Case=Nom"
        elif len(set(values)) < len(values):
            yield "repeated-feature-value", f"a value is given twice in {quoted(feature)}"
        elif values != sorted(values, key=str.lower):
            yield "unsorted-feature-values", f"the values in {quoted(feature)} must be in alphabetical order"


def _spacing_flaws(cell: str) -> Iterator[Flaw]:
    if "SpaceAfter=" not in cell:
        return
    if "NoSpaceAfter=Yes" in cell:
        yield "nospaceafter-yes", f"write {NO_SPACE_AFTER}, not NoSpaceAfter=Yes"
    if any(item.startswith("SpaceAfter=") and item != NO_SPACE_AFTER for item in cell.split("|")):
        yield "spaceafter-value", "the only value of SpaceAfter is No"


def _misc_flaws(cell: str) -> Iterator[Flaw]:
    yield from _spacing_flaws(cell)
    seen = set()
    for item in cell.split("|"):
        name, equals, value = item.partition("=")
        bare = name.strip()
        if not name:
            yield "empty-misc-key" if equals else "empty-misc", "MISC has an attribute with no name"
        if name != bare or value != value.strip():
            yield "misc-extra-space", f"{quoted(item)} in MISC has a space around its name or value"
        if (standard := _STANDARD_MISC.get(bare.lower())) is None:
            continue
        if name != standard:
            yield "misc-attr-typo", f"{quoted(name)} in MISC may be a misspelling of {standard}"
        elif name in seen:
            yield "repeated-misc", f"{name} is given twice in MISC"
        seen.add(name)


_VALUE_RULES: dict[str, Callable[[str], Iterator[Flaw]]] = {
    "UPOS": _upos_flaws,
    "FEATS": _feature_flaws,
    "DEPREL": _deprel_flaws,
    "MISC": _misc_flaws,
}
