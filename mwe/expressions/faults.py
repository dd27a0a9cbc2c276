"""Annotations that are wrong on their face, whatever the rest of the corpus does."""

from mwe.expressions.corpus import Text
from mwe.expressions.words import Word
from mwe.sentence import UNTAGGED, Mwe

# What a category needs besides its verb, with room for how treebanks really tag such words.
_NEEDS = {
    "LVC": ("no_noun", {"NOUN", "PROPN", "ADJ", "PRON", "NUM"}),
    "IAV": ("no_preposition", {"ADP", "SCONJ", "PART", "ADV"}),
    "IRV": ("no_pronoun", {"PRON"}),
}
_NEED_TWO_WORDS = ("LVC", "IAV", "MVC")


def is_punctuation(word: Word) -> bool:
    return word.upos == "PUNCT" or (word.upos in UNTAGGED and not any(map(str.isalnum, word.form)))


def fault_of(text: Text, mwe: Mwe) -> str:
    """The code of the reason, or "". A span with no VERB is none: its head may be a masdar or participle."""
    if not mwe.is_positive:
        return ""
    words = [text.words[word] for word in mwe.words]
    tags = {word.upos for word in words}
    if any(map(is_punctuation, words)):
        return "punctuation"
    if not tags.isdisjoint(UNTAGGED):  # An unanalysed word may hide a clitic, or be anything at all.
        return ""
    family = mwe.category.partition(".")[0]
    if len(words) == 1:
        return "one_word" if family in _NEED_TWO_WORDS else ""
    code, needed = _NEEDS.get(family, ("", tags))
    return code if tags.isdisjoint(needed) else ""
