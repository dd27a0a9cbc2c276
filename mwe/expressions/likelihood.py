"""How likely an unannotated match is to be an MWE, going by the other occurrences of its expression.

Nothing outside the cluster counts, so an edit never changes the scores of other expressions.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import exp, log
from operator import mul

from mwe.expressions.matcher import Link
from mwe.expressions.occurrences import Occurrence

REJECTION_WEIGHT = 3  # Someone who wrote NotMWE looked; someone who wrote nothing may not have.

# A logistic regression over `features`, the same for all languages. benchmarks/ranking.py prints it.
WEIGHTS = {
    "constant": 1.03,
    "annotated": -0.03,
    "link": 0.83,
    "shape": 0.02,
    "layout": 0.52,
    "tags": -0.2,
    "forms": 0.31,
    "new_shape": -0.71,
    "new_tags": -0.23,
    "indirect": -0.37,
    "siblings": 0.36,
    "unlinked": 0.17,
    "gap": -1.18,
    "linked_gap": 0.71,
}

Views = tuple[Hashable, ...]


def views(occurrence: Occurrence) -> Views:
    """Ways in which occurrences can be alike: linked or not, tree shape, layout, tags, spelling."""
    match = occurrence.match
    layout = match.order, min(match.gap.bit_length(), 3)
    linked = match.is_linked
    return (
        (0, linked),
        (1, match.shape, match.link),
        (2, layout),
        (3, occurrence.tags, linked),
        (4, occurrence.forms, linked),
    )


class Evidence:
    """How often the occurrences that are alike in each view are annotated, and how often they are not."""

    def __init__(self, occurrences: Sequence[Occurrence]) -> None:
        positive: list[Hashable] = []
        negative: list[Hashable] = []
        self.annotated = 0
        for occurrence in occurrences:
            if occurrence.is_positive:
                self.annotated += 1
                positive += views(occurrence)
            elif weight := _weight_against(occurrence):
                negative += views(occurrence) * weight
        self.positive, self.negative = Counter(positive), Counter(negative)

    def counts(self, occurrence: Occurrence) -> list[tuple[int, int]]:
        """For and against, in each view, leaving out the occurrence itself."""
        own_for, own_against = occurrence.is_positive, _weight_against(occurrence)
        positive, negative = self.positive.get, self.negative.get
        return [(positive(view, 0) - own_for, negative(view, 0) - own_against) for view in views(occurrence)]

    def features(self, occurrence: Occurrence) -> dict[str, float]:
        match, counts = occurrence.match, self.counts(occurrence)
        features = {"constant": 1.0, "annotated": log(self.annotated - occurrence.is_positive + 0.5)}
        for name, (positive, negative) in zip(
            ("link", "shape", "layout", "tags", "forms"), counts, strict=True
        ):
            features[name] = log((positive + 0.5) / (negative + 0.5))
        return features | {
            "new_shape": counts[1][0] == 0,
            "new_tags": counts[3][0] == 0,
            "indirect": match.link == Link.INDIRECT,
            "siblings": match.link == Link.SIBLINGS,
            "unlinked": match.link >= Link.NEAR and match.pieces > 0,
            "gap": log(match.gap + 1),
            "linked_gap": log(match.gap + 1) * (match.link <= Link.INDIRECT),
        }

    def probability(self, occurrence: Occurrence) -> float:
        features = self.features(occurrence)
        odds = exp(min(30, sum(map(mul, features.values(), map(WEIGHTS.__getitem__, features)))))
        # The fit cannot learn these: no annotated match is outdone or taken.
        if occurrence.outdone:
            odds *= 0.1
        if occurrence.taken:
            odds *= 0.02 if occurrence.variant or occurrence.taken == len(occurrence.match.words) else 0.1
        # With few annotations to count, words that are apart in the tree would get too much credit.
        if features["unlinked"] and features["new_shape"]:
            odds *= 0.25
        return odds / (1 + odds)


def _weight_against(occurrence: Occurrence) -> int:
    if not occurrence.is_negative or occurrence.outdone:
        return 0
    return REJECTION_WEIGHT if occurrence.annotation else 1
