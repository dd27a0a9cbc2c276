"""A query's options, whether typed after a prefix or chosen from a list."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mwe.categories import WORKING_LABELS, standard_spelling
from mwe.expressions.matcher import WINDOW
from mwe.layers.state import Status
from mwe.problems import Refusal
from mwe.problems import gettext_noop as _
from mwe.sentence import MAX_WORDS

ALL, ANY, NONE = "all", "any", "none"  # Annotated or not; in an MWE; in no annotation.
# The most words in between, and whether a link in the tree does as well.
_REACHES = {"": (WINDOW, True), "tree": (-1, True), "sentence": (MAX_WORDS, False)}


class Filters(NamedTuple):
    within: str
    category: str
    annotator: str
    confidence: str
    state: str
    file: str

    @property
    def reach(self) -> tuple[int, bool]:
        return _REACHES.get(self.within) or (int(self.within), False)


def read_filters(options: Mapping[str, str], categories: Iterable[str]) -> Filters:
    given = Filters(*(options.get(name, "") for name in Filters._fields))
    if given.within.isdecimal() and len(given.within) <= 4:
        within = str(int(given.within))
    elif (within := given.within.lower()) not in _REACHES:
        raise Refusal(_("“within:” takes a number of words, tree or sentence."))
    # To name an annotator is to ask for what they annotated.
    category = standard_spelling(given.category) or (ANY if given.annotator and not given.confidence else ALL)
    filters = given._replace(
        within=within,
        category=_one_of("category", category, [*categories, *sorted(WORKING_LABELS), ALL, ANY, NONE]),
        confidence=_one_of("confidence", given.confidence, ["sure", "unsure"]),
        state=_one_of("state", given.state, [status.value for status in Status]),
    )
    if filters.category == NONE and filters.confidence:
        raise Refusal(_("Words with no annotation have no confidence. Drop one of the two filters."))
    return filters


def _one_of(name: str, written: str, known: list[str]) -> str:
    for value in ("", *known):
        if value.casefold() == written.casefold():
            return value
    raise Refusal(_("“%(name)s:” takes one of these: %(known)s."), name=name, known=", ".join(known))
