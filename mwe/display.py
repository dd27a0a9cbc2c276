"""A sentence as it is drawn: tokens as written, each cut into the pieces that stand for its words."""

import re
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NotRequired, TypedDict

from mwe.arabic import Kind, derivation, root_of
from mwe.sentence import Sentence, attributes

# A letter with its Arabic or Hebrew marks, which must never be drawn apart from it.
_LETTER = re.compile(r".[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0670]*", re.DOTALL)
_ARABIC_LETTER = re.compile("[\u0621-\u064a]")
_SAME_LETTER = str.maketrans("أإآٱةى", "ااااتي")
_MAX_ALIGNED_LETTERS = 60  # Alignment is quadratic, and no real token is longer.


class Word(TypedDict):
    id: int
    piece: str  # Its part of the written token, which can be empty (French `au` is `à` + `le`).
    form: str
    lemma: NotRequired[str]
    upos: NotRequired[str]
    head: NotRequired[int]
    deprel: NotRequired[str]
    vocalised: NotRequired[str]  # The piece with its vowels.
    gloss: NotRequired[str]
    translit: NotRequired[str]
    # "verb", "masdar" or "participle"; "possible masdar" where plain nouns share the pattern.
    verbal: NotRequired[str]


class Token(TypedDict):
    words: list[Word]
    space: bool


def tokens(sentence: Sentence, *, detail: bool = False) -> list[Token]:
    """The written tokens in order. `detail` adds what the editor shows about each word."""
    drawn: list[Token] = []
    forms, misc = sentence.forms, sentence.column("MISC")
    for first, last, surface, space in sentence.written_tokens():
        pieces = cut(surface, tuple(forms[first - 1 : last])) if last > first else [surface]
        words = [Word(id=id_, piece=piece, form=forms[id_ - 1]) for id_, piece in enumerate(pieces, first)]
        # Some treebanks write a clitic as a token of its own with no space after it.
        if drawn and not drawn[-1]["space"] and surface[:1].isalpha() and _ends_in_letter(drawn[-1]):
            words = drawn.pop()["words"] + words
        drawn.append(Token(words=words, space=space))
    if detail:
        for token in drawn:
            for word in token["words"]:
                _describe(word, sentence, misc[word["id"] - 1])
    return drawn


def _ends_in_letter(token: Token) -> bool:
    letters = _LETTER.findall(token["words"][-1]["piece"])
    return bool(letters) and letters[-1][0].isalpha()


def _describe(word: Word, sentence: Sentence, cell: str) -> None:
    index, misc = word["id"] - 1, attributes(cell)
    word["lemma"], word["upos"] = sentence.lemmas[index], sentence.upos[index]
    word["head"], word["deprel"] = sentence.heads[index], sentence.deprels[index]
    word["verbal"] = _verbal_kind(sentence, word["id"], cell)
    word["gloss"] = misc.get("Gloss", "").partition(",")[0].replace("_", " ")
    word["translit"] = misc.get("Translit", "")
    word["vocalised"] = vocalised(word["piece"], word["form"], misc.get("Vform", ""))


def _verbal_kind(sentence: Sentence, word: int, misc: str) -> str:
    lemma, upos = sentence.lemmas[word - 1], sentence.upos[word - 1]
    if upos == "VERB":
        return "verb"
    derived = derivation(lemma, root_of(misc), upos)
    if derived is None or derived.kind == Kind.VERB:
        return ""
    if derived.kind != Kind.MASDAR:
        return "participle"
    if derived.certain:
        return "masdar"
    # Plain nouns share these patterns, so hint only at one that is singular and has a complement.
    relations = (
        deprel for head, deprel in zip(sentence.heads, sentence.deprels, strict=True) if head == word
    )
    has_complement = any(deprel.startswith(("nmod", "obj", "obl")) for deprel in relations)
    return "possible masdar" if has_complement and "Number=Sing" in sentence.column("FEATS")[word - 1] else ""


@lru_cache(maxsize=2**14)
def cut(surface: str, forms: tuple[str, ...]) -> list[str]:
    """The token in one piece for each word, although they may not spell it (للحظر is ل + الحظر)."""
    letters = _LETTER.findall(surface)
    parts = [_skeleton(form) for form in forms]
    places = _places("".join(parts), _skeleton(surface))
    cuts = [0]
    for index, boundary in enumerate(accumulate(map(len, parts[:-1])), 1):
        following = (place for source, place in places.items() if source >= boundary)
        latest = len(letters) - (len(parts) - index)  # Leaves a letter for each later word.
        cuts.append(max(min(next(following, latest), latest), min(cuts[-1] + 1, len(letters))))
    return ["".join(letters[start:end]) for start, end in pairwise([*cuts, len(letters)])]


def vocalised(piece: str, form: str, vform: str) -> str:
    """The piece with the vowels of its word. Digits and Latin letters stay as they are written."""
    if not vform or not _ARABIC_LETTER.search(piece):
        return piece
    if piece == form and _skeleton(piece) == _skeleton(vform):
        return vform
    letters, marked = _LETTER.findall(piece), _LETTER.findall(vform)
    for source, place in _places(_skeleton(vform), _skeleton(piece)).items():
        letters[place] = letters[place][0] + marked[source][1:]
    return "".join(letters)


def _skeleton(text: str) -> str:
    return "".join(letter[0].lower()[0] for letter in _LETTER.findall(text)).translate(_SAME_LETTER)


def _places(source: str, target: str) -> dict[int, int]:
    """Where each letter of the source stands in the target, if it is there."""
    matcher = SequenceMatcher(
        None, source[:_MAX_ALIGNED_LETTERS], target[:_MAX_ALIGNED_LETTERS], autojunk=False
    )
    return {a + step: b + step for a, b, size in matcher.get_matching_blocks() for step in range(size)}
