"""Which verb a vocalised lemma belongs to: حصل, حصول and حاصل are one verb; أخذ and اتخذ are two."""

import re
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from mwe.arabic.patterns import PATTERNS
from mwe.arabic.spelling import DAMMA, FATHA, KASRA, SHADDA, character_table, composed


class Kind(StrEnum):
    VERB = "verb"
    MASDAR = "masdar"
    ACTIVE_PARTICIPLE = "active participle"
    PASSIVE_PARTICIPLE = "passive participle"


class Derivation(NamedTuple):
    form: str  # I to X.
    kind: Kind
    radicals: str  # As the lemma shows them, with و for any weak one: the same with or without a root.

    @property
    def certain(self) -> bool:
        """Form I masdars share their patterns with plain nouns: وضع is one, and شهر is not."""
        return (self.form, self.kind) != ("I", Kind.MASDAR)


class _Pattern(NamedTuple):
    root_class: str
    form: str
    kind: Kind
    sounds: str


_CONSONANTS = "ءبتثجحخدذرزسشصضطظعغفقكلمنهوي"
_AFFIX_LETTERS = str.maketrans("'mtsnwyT", "ءمتسنوية")
_SOUNDS = character_table(
    str.maketrans(FATHA + DAMMA + KASRA + "أؤئاى", "auiءءءAA") | {ord("آ"): "ءA", ord("إ"): "ءi"}
)
_WRITING = str.maketrans("auiA", FATHA + DAMMA + KASRA + "ا")
_SHAPE = character_table(str.maketrans(dict.fromkeys(_CONSONANTS + "1234", "C")))
_DOUBLED = re.compile(f"(.)([aiu]?){SHADDA}")
_FORM_VIII_INFIX = dict.fromkeys("صضطظ", "ط") | dict.fromkeys("دذز", "د")
# The first two radicals of the verbs that end as لقي does, not as رمى.
_ENDING_IN_IYA = ("بق", "حظ", "خش", "خف", "رض", "رق", "شق", "غن", "فن", "قو", "لق", "نس", "ول")


@lru_cache(maxsize=2**16)
def derivation(lemma: str, root: str = "", upos: str = "NOUN") -> Derivation | None:
    """How a vocalised lemma derives from a verb, or None. The root, if known, rules out look-alikes."""
    if upos not in ("VERB", "NOUN", "ADJ"):
        return None
    sounds = _sounds(lemma)
    for pattern in _patterns_by_shape().get(sounds.translate(_SHAPE), ()):
        if (pattern.kind == Kind.VERB) != (upos == "VERB") or (pattern.kind, upos) == (Kind.MASDAR, "ADJ"):
            continue
        radicals = _radicals(pattern, sounds)
        if radicals and (not root or _has_root(radicals, pattern.form, root)):
            return Derivation(pattern.form, pattern.kind, radicals.replace("ي", "و"))
    return None


@lru_cache(maxsize=2**12)
def citation_verb(root: str, form: str) -> str:
    """The vocalised verb of this root and form, or "" if there is none.

    A root does not tell the second vowel of form I, so that is left unwritten: حَصل.
    """
    classes = _root_classes(root)
    verbs = [p for p in _patterns() if p.kind == Kind.VERB and p.form == form and p.root_class in classes]
    if not verbs:
        return ""
    pattern = min(verbs, key=lambda verb: classes.index(verb.root_class))
    sounds = pattern.sounds
    if form == "I" and pattern.root_class == "defective" and root[:2] in _ENDING_IN_IYA:
        return _written(f"{root[0]}a{root[1]}iي")
    if form == "VIII":
        first = "ت" if root[0] in "وي" or root == "ءخذ" else root[0]
        sounds = sounds.replace("1ت", first + _FORM_VIII_INFIX.get(first, "ت"))
    if sounds == "1a2a3" and "ء" not in root[1:]:
        sounds = "1a23"
    written = _written(re.sub(r"\d", lambda digit: root[int(digit[0]) - 1], sounds))
    if pattern.root_class == "defective" and (form != "I" or root[2] == "ي") and root[1] != "ي":
        return written[:-1] + "ى"
    return written


def _root_classes(root: str) -> list[str]:
    """Where to look for a root's patterns. Forms that its own class lacks are built as sound ones."""
    if len(root) != 3:
        return ["quadriliteral"] if len(root) == 4 else []
    if root[2] in "وي":
        return ["defective"]
    return ["doubled" if root[1] == root[2] else "hollow" if root[1] in "وي" else "sound", "sound"]


def _sounds(lemma: str) -> str:
    """Consonants and Latin vowels, with shadda as a doubled consonant and no case ending."""
    sounds = composed(lemma).translate(_SOUNDS).rstrip("aiu")
    if SHADDA in sounds:
        sounds = _DOUBLED.sub(lambda found: found[1] * 2 + found[2], sounds).rstrip("aiu")
    if sounds.startswith("A"):  # Only a seat for the kasra, which may be unwritten.
        sounds = "i" + sounds[1:].removeprefix("i")
    return sounds.replace("ii", "i").replace("aA", "A").replace("aة", "ة")


def _written(sounds: str) -> str:
    sounds = re.sub("^ءaء(?=[^aA])|ءA(?=.)", "آ", sounds)
    sounds = re.sub("^ء|(?<=a)ء|(?<=[^A])ء(?=[aA])", "أ", sounds).replace("iء", "iئ")
    sounds = re.sub(r"(?<=[aA])([^aA])\1(a?)|(?<=^i)(.)\3(a?)", rf"\1\2\3\4{SHADDA}", sounds)
    sounds = re.sub("(?<!آ)A", "aA", re.sub("^i", "اi", sounds))
    return composed(sounds.translate(_WRITING))


def _radicals(pattern: _Pattern, sounds: str) -> str:
    """The radicals under which the pattern gives these sounds, or ""."""
    found: dict[str, str] = {}
    previous = ""
    for slot, sound in zip(pattern.sounds, sounds, strict=True):
        if slot.isdigit():
            expected = found.setdefault(slot, sound)
        elif previous == "1" and slot == "ت":
            expected = _FORM_VIII_INFIX.get(found["1"], slot)
        else:
            expected = slot
        if sound != expected:
            return ""
        previous = slot
    second = found.get("2", "و")
    third = found.get("3", second if pattern.root_class == "doubled" else "و")
    return found["1"] + second + third + found.get("4", "")


def _has_root(radicals: str, form: str, root: str) -> bool:
    radicals, root = radicals.replace("ي", "و"), root.replace("ي", "و")
    assimilated = form == "VIII" and radicals[0] == "ت" and root[0] in "وء"
    return radicals[1:] == root[1:] and (assimilated or radicals[0] == root[0])


@cache
def _patterns() -> list[_Pattern]:
    patterns = []
    for root_class, table in PATTERNS.items():
        for row in table.strip().splitlines():
            form, cells = row.split(maxsplit=1)
            for kind, cell in zip(Kind, cells.split("|"), strict=True):
                patterns += [
                    _Pattern(root_class, form, kind, s) for s in cell.translate(_AFFIX_LETTERS).split()
                ]
    return patterns


@cache
def _patterns_by_shape() -> dict[str, list[_Pattern]]:
    by_shape: dict[str, list[_Pattern]] = {}
    for pattern in _patterns():
        by_shape.setdefault(pattern.sounds.translate(_SHAPE), []).append(pattern)
    return by_shape
