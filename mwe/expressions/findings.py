"""What looks wrong in one expression's occurrences, how sure that is, and what would mend it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from types import MappingProxyType
from typing import NamedTuple

from mwe.categories import NOT_MWE, UNDECIDED
from mwe.expressions.likelihood import Evidence
from mwe.expressions.matcher import Link
from mwe.expressions.occurrences import Annotation, Occurrence, Variant
from mwe.expressions.reasons import Reason, because
from mwe.sentence import Span

KINDS = ("missed", "category", "span", "doubtful", "malformed", "predicted")
CHANCE = 0.1  # A missed occurrence that scores less is probably a coincidence.


class Finding(NamedTuple):
    occurrence: Occurrence
    kind: str
    score: float  # From 0 to 1.
    category: str  # Proposed, and so are the words.
    words: Span
    reason: Reason

    @property
    def place(self) -> Span:
        """The words that it is about: an annotation's, unless it proposes a new one."""
        variant = self.occurrence.variant
        return variant.words if variant and self.kind == "span" else self.occurrence.match.words

    @property
    def is_chance(self) -> bool:
        return self.kind == "missed" and self.score < CHANCE


class Leads(NamedTuple):
    """Reasons from outside the corpus to take an expression for an MWE. They count until it is annotated."""

    listed: bool = False
    category: str = ""  # That the list gives it.
    # By sentence and words, a category and a confidence.
    predictions: Mapping[tuple[int, Span], tuple[str, float]] = MappingProxyType({})


NO_LEADS = Leads()


def findings(occurrences: Sequence[Occurrence], leads: Leads = NO_LEADS) -> list[Finding]:
    """At most one for each occurrence. Those in sentences that are not settled are included."""
    judge = _Judge(occurrences, leads)
    return [max(found, key=attrgetter("score")) for each in occurrences if (found := [*judge.findings(each)])]


class _Judge:
    def __init__(self, occurrences: Sequence[Occurrence], leads: Leads) -> None:
        self.leads = leads
        self.evidence = Evidence(occurrences)
        positive = [occurrence for occurrence in occurrences if occurrence.is_positive]
        self.categories = Counter(sorted(occurrence.category for occurrence in positive))
        self.usual, self.usual_count = self.categories.most_common(1)[0] if positive else ("", 0)
        self.most_pieces = max((occurrence.match.pieces for occurrence in positive), default=0)
        self.rejected = sum(occurrence.category == NOT_MWE for occurrence in occurrences)
        self.variants = Counter(o.variant.lemma for o in occurrences if o.variant and not self._nests(o))
        # Mostly annotated with another span: what there is to decide is then in that span's cluster.
        self.outnumbered = max(self.variants.values(), default=0) > len(positive)
        self.faults = Counter(o.annotation.fault for o in positive if o.annotation)

    def findings(self, occurrence: Occurrence) -> Iterator[Finding]:
        if occurrence.annotation:
            yield from self._malformed(occurrence, occurrence.annotation)
            yield from self._category(occurrence)
            yield from self._doubtful(occurrence)
        elif self._nests(occurrence):
            alone = occurrence._replace(variant=None, taken=0)
            yield from (finding._replace(occurrence=occurrence) for finding in self._missed(alone))
        elif occurrence.variant and self.variants[occurrence.variant.lemma] <= self.evidence.annotated:
            yield from self._span(occurrence, occurrence.variant)
        elif self.usual:
            yield from self._missed(occurrence)
        else:
            yield from self._led_to(occurrence)

    def _nests(self, occurrence: Occurrence) -> bool:
        """An IAV can be another MWE and a preposition, as `look forward to`. Then both are annotated."""
        variant = occurrence.variant
        if not variant or self.usual in ("", variant.category):
            return False
        return (variant.category if len(variant.words) > len(occurrence.match.words) else self.usual) == "IAV"

    def _led_to(self, occurrence: Occurrence) -> Iterator[Finding]:
        match = occurrence.match
        if prediction := self.leads.predictions.get((occurrence.sentence, match.words)):
            yield Finding(
                occurrence, "predicted", prediction[1], prediction[0], match.words, because("predicted")
            )
        elif self.leads.listed and match.link < Link.FAR:
            likely = occurrence.match.is_linked and not (occurrence.outdone or occurrence.taken)
            score = (0.4 if likely else 0.05) / (1 + self.rejected)
            reason = because("listed", gap=match.gap)
            yield Finding(occurrence, "missed", score, self.leads.category, match.words, reason)

    def _missed(self, occurrence: Occurrence) -> Iterator[Finding]:
        match = occurrence.match
        # With few annotations to go by, it may be they that are wrong.
        trust = CHANCE if self.outnumbered else self.evidence.annotated / (self.evidence.annotated + 0.5)
        score = self.evidence.probability(occurrence) * trust
        (_, left_alone), (same_shape, _), *_ = self.evidence.counts(occurrence)
        if occurrence.outdone:
            code = "outdone"
        elif occurrence.taken:
            code = "taken"
        elif not match.pieces:
            code = "no_tree"
        elif match.link > Link.INDIRECT and not same_shape:
            code = "unlinked"
        elif score < CHANCE and left_alone:
            code = "usually_left"
        elif occurrence.kind:
            code = occurrence.kind.rpartition(" ")[2]
        else:
            code = "same_shape" if same_shape else "linked"
        count = same_shape if code == "same_shape" else self.evidence.annotated
        reason = because(code, count=count, gap=match.gap, others=left_alone)
        yield Finding(occurrence, "missed", score, self.usual, match.words, reason)

    def _span(self, occurrence: Occurrence, variant: Variant) -> Iterator[Finding]:
        usual, alike = self.evidence.annotated, self.variants[variant.lemma]
        lacks = len(variant.words) < len(occurrence.match.words)
        # Leaving a word out is the commoner slip: a longer span is often an expression in its own right.
        score = usual / (usual + alike**2 * (0.5 if lacks else 0.75))
        if occurrence.match.link > Link.SIBLINGS and occurrence.match.pieces > self.most_pieces:
            score *= 0.3
        reason = because("lacks_word" if lacks else "extra_word", count=usual, word=variant.lemma)
        yield Finding(occurrence, "span", score, self.usual, occurrence.match.words, reason)

    def _category(self, occurrence: Occurrence) -> Iterator[Finding]:
        category, words = occurrence.category, occurrence.match.words
        if category == UNDECIDED:
            reason = because("undecided", count=self.usual_count, usual=self.usual or NOT_MWE)
            yield Finding(occurrence, "category", 0.5, self.usual or NOT_MWE, words, reason)
        elif category == NOT_MWE:
            # A literal use is rightly rejected, so only one that looks like the annotated ones is suspect.
            if self.usual_count > self.rejected and (score := self.evidence.probability(occurrence)) > 0.5:
                reason = because("rejected", count=self.usual_count, usual=self.usual)
                yield Finding(occurrence, "category", score / 2, self.usual, words, reason)
        elif len(self.categories) > 1:
            own = self.categories[category]
            rival, count = next(item for item in self.categories.most_common(2) if item[0] != category)
            if count >= own:
                reason = because("category", count=count, here=category, usual=rival)
                yield Finding(occurrence, "category", count / (count + own**1.5 * 0.5), rival, words, reason)

    def _doubtful(self, occurrence: Occurrence) -> Iterator[Finding]:
        if not occurrence.is_positive or self.outnumbered or not self.evidence.negative:
            return
        (others, against), (same_shape, same_shape_against), *_ = self.evidence.counts(occurrence)
        if against >= 4 * (others + 1) and same_shape_against >= 2 * same_shape:
            reason = because(
                "doubtful", count=self.evidence.annotated, others=against, rejected=self.rejected
            )
            score = 0.7 * against / (against + 4 * (others + 1))
            yield Finding(occurrence, "doubtful", score, NOT_MWE, occurrence.match.words, reason)

    def _malformed(self, occurrence: Occurrence, annotation: Annotation) -> Iterator[Finding]:
        fault, category, words = annotation.fault, annotation.category, occurrence.match.words
        if fault == "duplicate":
            yield Finding(occurrence, "malformed", 1.0, self.usual or category, words, because(fault))
        elif fault:
            if fault == "punctuation" and annotation.sound_words:
                score, words = 0.9, annotation.sound_words
            else:
                score, category = 0.4, self.usual if self.usual != category else NOT_MWE
            # What a team does every time is its convention, or its treebank's.
            reason = because(fault, here=annotation.category)
            yield Finding(occurrence, "malformed", score / self.faults[fault], category, words, reason)
