"""The shapes of review's requests and answers."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from api.serializers import (
    AnnotationSerializer,
    IdField,
    OperationIdSerializer,
    SentenceSerializer,
    SpanField,
)
from consistency import queue
from consistency.models import Occurrence
from mwe.expressions.decisions import Verdict
from mwe.expressions.findings import KINDS
from mwe.sentence import MAX_WORDS

MAX_AT_ONCE = 2000
VERDICTS = [verdict.value for verdict in Verdict]
UPOS_TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"


class ReviewFiltersSerializer(serializers.Serializer):
    kind = serializers.ChoiceField(KINDS, required=False)
    category = serializers.CharField(max_length=40, required=False)
    annotator = serializers.CharField(max_length=150, required=False, help_text="Who finished the sentence.")
    file = IdField(required=False)


class ReviewQueueQuerySerializer(ReviewFiltersSerializer):
    state = serializers.ChoiceField([str(state) for state in queue.STATES], default="open")
    text = serializers.CharField(max_length=100, required=False, help_text="Part of the wording.")


class OccurrenceQuerySerializer(ReviewFiltersSerializer):
    section = serializers.ChoiceField(Occurrence.Section.values, default="open")


class QueuedExpressionSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    wording = serializers.CharField()
    category = serializers.CharField()
    kinds = serializers.ListField(child=serializers.CharField())
    count = serializers.IntegerField(help_text="Its occurrences that pass the filters.")


class ReviewStatusSerializer(serializers.Serializer):
    behind = serializers.BooleanField(help_text="Some edit is not reflected yet.")
    stalled = serializers.BooleanField(help_text="It is behind, and no worker is alive.")
    progress = serializers.FloatField(allow_null=True, help_text="Of a full rebuild.")
    error = serializers.CharField()
    version = serializers.IntegerField(help_text="Changes whenever the clusters may have.")
    total = serializers.IntegerField(help_text="Expressions.")
    settled = serializers.IntegerField(help_text="Those with no open finding.")


class CategoryTallySerializer(serializers.Serializer):
    category = serializers.CharField()
    count = serializers.IntegerField()


class NamedExpressionSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    wording = serializers.CharField()
    annotated = serializers.IntegerField()


class ClusterSerializer(serializers.Serializer):
    id = serializers.IntegerField(help_text="Another than the one asked for, if that was merged.")
    wording = serializers.CharField()
    gloss = serializers.CharField()
    note = serializers.CharField()
    categories = CategoryTallySerializer(many=True)
    sections = serializers.DictField(child=serializers.IntegerField())
    related = NamedExpressionSerializer(many=True, help_text="With the same root: perhaps the same.")
    merged = NamedExpressionSerializer(many=True)


class ReviewFindingSerializer(serializers.Serializer):
    kind = serializers.CharField()
    score = serializers.FloatField()
    category = serializers.CharField(help_text="Proposed.")
    words = SpanField(help_text="Proposed.")
    reason = serializers.CharField(help_text="A code, which `values` fill in.")
    values = serializers.DictField()


class OccurrenceInContextSerializer(serializers.Serializer):
    sentence = SentenceSerializer()
    match = SpanField(help_text="The expression's words.")
    words = SpanField(help_text="As annotated, which can be one more or one fewer.")
    category = serializers.CharField(help_text="Empty if it is not annotated.")
    section = serializers.CharField()
    variety = serializers.CharField()
    verdict = serializers.CharField()
    note = serializers.CharField()
    finding = ReviewFindingSerializer(allow_null=True)


class OccurrencePlaceSerializer(serializers.Serializer):
    sentence = IdField()
    words = SpanField()


class ReviewDecisionSerializer(OccurrencePlaceSerializer):
    seen_category = serializers.CharField(max_length=40, allow_blank=True, default="")
    seen_verdict = serializers.CharField(max_length=20, allow_blank=True, default="")
    verdict = serializers.ChoiceField(VERDICTS, allow_blank=True, help_text="Empty to withdraw a decision.")
    note = serializers.CharField(max_length=2000, allow_blank=True, default="")
    correction = AnnotationSerializer(required=False)

    def validate(self, decision: dict[str, Any]) -> dict[str, Any]:
        if ("correction" in decision) != (decision["verdict"] == Verdict.CORRECTED):
            raise serializers.ValidationError(
                _("A correction goes with the verdict “corrected”, and no other.")
            )
        return decision


class ReviewDecisionsSerializer(OperationIdSerializer):
    decisions = serializers.ListField(child=ReviewDecisionSerializer(), min_length=1, max_length=MAX_AT_ONCE)


class ReviewReceiptSerializer(serializers.Serializer):
    operation = serializers.UUIDField()
    revision = serializers.IntegerField(
        help_text="The clusters reflect it once the status has this `version`."
    )


class MergeSerializer(serializers.Serializer):
    into = IdField()


class SplitOffSerializer(serializers.Serializer):
    occurrences = serializers.ListField(
        child=OccurrencePlaceSerializer(), min_length=1, max_length=MAX_AT_ONCE
    )


class LemmaOverrideSerializer(serializers.Serializer):
    word = serializers.IntegerField(min_value=1, max_value=MAX_WORDS)
    lemma = serializers.RegexField(
        r"^[^\t\n\r]*$", max_length=100, allow_blank=True, help_text="Empty to restore the treebank's."
    )
    upos = serializers.ChoiceField(UPOS_TAGS.split(), allow_blank=True, default="")


class WordLemmaSerializer(serializers.Serializer):
    word = serializers.IntegerField()
    form = serializers.CharField()
    lemma = serializers.CharField()
    upos = serializers.CharField()
    overridden = serializers.BooleanField()


class PrecedentQuerySerializer(serializers.Serializer):
    words = SpanField()


class PrecedentSerializer(serializers.Serializer):
    sentence = SentenceSerializer()
    words = SpanField()
    category = serializers.CharField()


class PrecedentsSerializer(serializers.Serializer):
    ready = serializers.BooleanField(help_text="False while the corpus is being indexed.")
    expression = serializers.DictField(allow_null=True, help_text="Its `id`, `wording` and `note`.")
    categories = CategoryTallySerializer(many=True)
    masdars = serializers.IntegerField()
    examples = PrecedentSerializer(many=True)
