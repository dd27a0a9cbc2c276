"""Three degrees of ignoring how a word is written, and PADT's notation for roots."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

FATHA, DAMMA, KASRA, SHADDA = "\u064e", "\u064f", "\u0650", "\u0651"
_SHORT_VOWELS = FATHA + DAMMA + KASRA


def character_table(changes: Mapping[int, int | str | None]) -> list[int | str | None]:
    """For `str.translate`, which is three times slower on characters that its table lacks."""
    return [changes.get(code, code) for code in range(max(0x6FF, *changes) + 1)]


# Tanwin, sukun, dagger alif, tatweel and direction marks never tell two lemmas apart.
_ornaments = str.maketrans("ٱ", "ا", "\u064b\u064c\u064d\u0652\u0670\u0640\u200c\u200d\u200e\u200f")
_marks = _ornaments | str.maketrans("", "", _SHORT_VOWELS + SHADDA)
_ORNAMENTS, _MARKS = character_table(_ornaments), character_table(_marks)
_VARIANT_LETTERS = character_table(_marks | str.maketrans("أإآؤئىةیک", "اااءءيهيك"))
_VOWEL = re.compile(f"[{_SHORT_VOWELS}]")
_PREDICTABLE_VOWEL = re.compile(
    f"{FATHA}(?={SHADDA}?[اىة])|{KASRA}(?=ي(?![{_SHORT_VOWELS}]))|{DAMMA}(?=و(?![{_SHORT_VOWELS}]))"
    f"|(?<=^[اإ]){KASRA}|(?<=..)[{_SHORT_VOWELS}](?={SHADDA}?$)"
)

_ROOT = re.compile(r"Root=(?<![^|]Root=)([^|]*)")
_RADICAL = re.compile(r"([_.^]?[a-z`'])(?:_|$)")
_ARABTEX = "' b t _t ^g .h _h d _d r z s ^s .s .d .t .z ` .g f q k l m n h w y"
_RADICALS = dict(zip(_ARABTEX.split(), "ءبتثجحخدذرزسشصضطظعغفقكلمنهوي", strict=True))


def normalised(text: str) -> str:
    """Without the marks that the letters imply. Other vowels, shadda and hamza stay: وقَع is not وقّع."""
    return _PREDICTABLE_VOWEL.sub("", composed(text)) or text


def composed(text: str) -> str:
    """Letters, short vowels and shadda, in Unicode's order."""
    return unicodedata.normalize("NFC", text).translate(_ORNAMENTS)


def bare(text: str) -> str:
    """The letters alone, as a newspaper prints them."""
    return unicodedata.normalize("NFC", text).translate(_MARKS)


def folded(text: str) -> str:
    """The letters alone, with those that writers confuse made one: hamza seats, ى and ي, ة and ه."""
    return unicodedata.normalize("NFC", text).translate(_VARIANT_LETTERS)


def is_vocalised(text: str) -> bool:
    return _VOWEL.search(text) is not None


def root_of(misc: str) -> str:
    """The radicals in a MISC cell, such as ءخذ for `Root='__h__d`; "" for OOV, names and particles."""
    return _radicals(found[1]) if (found := _ROOT.search(misc)) else ""


@lru_cache(maxsize=2**13)
def _radicals(written: str) -> str:
    written = written.replace("BACKQUOTE", "`")
    if not written.isascii():  # Other treebanks write the radicals themselves.
        return re.sub("[^ء-ي]", "", re.sub("[أإآاؤئ]", "ء", written))
    radicals = _RADICAL.findall(written)
    if len(radicals) < 3 or "_".join(radicals) != written:
        return ""
    return "".join(_RADICALS.get(radical, "") for radical in radicals)
