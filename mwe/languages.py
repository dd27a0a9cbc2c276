"""A corpus's language, as far as its script tells, and what follows from it."""

import re
from collections.abc import Iterable
from itertools import islice

from mwe.categories import ARABIC_CATEGORIES, EDITIONS
from mwe.sentence import Sentence

UNKNOWN = "und"
CODE = r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8})?$"
SAMPLE_SENTENCES = 50
_RIGHT_TO_LEFT = frozenset({"ar", "arz", "ckb", "fa", "he", "ps", "ur", "yi"})
_ARABIC_SCRIPT = re.compile("[\u0621-\u064a\u066e-\u06d3]")
_PERSIAN_LETTERS = re.compile("[پچژگکی]")
_ARABIC_LETTERS = re.compile("[ةكيى]")
_HEBREW_SCRIPT = re.compile("[\u05d0-\u05ea]")


def base_language(language: str) -> str:
    """`ar` for `ar-EG`: a region follows the rules of its language."""
    return language.partition("-")[0]


def direction(language: str) -> str:
    return "rtl" if base_language(language) in _RIGHT_TO_LEFT else "ltr"


def default_categories(language: str) -> tuple[str, ...]:
    return ARABIC_CATEGORIES if base_language(language) == "ar" else EDITIONS["1.3"]


def guess_language(sentences: Iterable[Sentence]) -> str:
    """`ar`, `fa` or `he` from the first few sentences; other scripts need no rules of their own."""
    forms = "".join(form for sentence in islice(sentences, SAMPLE_SENTENCES) for form in sentence.forms)
    letters = sum(map(str.isalpha, forms))
    if len(_ARABIC_SCRIPT.findall(forms)) * 2 > letters:
        persian = len(_PERSIAN_LETTERS.findall(forms)) > len(_ARABIC_LETTERS.findall(forms))
        return "fa" if persian else "ar"
    return "he" if len(_HEBREW_SCRIPT.findall(forms)) * 2 > letters else UNKNOWN
