"""The shapes that several apps' endpoints share."""

import json
import uuid
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from annotator import jobs
from annotator.models import Job
from mwe.formats.metadata import parse_metadata
from mwe.layers.state import Origin
from mwe.sentence import MAX_WORDS


class IdField(serializers.IntegerField):
    """A row's id, within what both databases can look up."""

    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=1, max_value=2**63 - 1, **options)


class SpanField(serializers.ListField):
    """Word IDs, in any order."""

    def __init__(self, **options: Any) -> None:
        word = serializers.IntegerField(min_value=1, max_value=MAX_WORDS)
        super().__init__(child=word, allow_empty=False, max_length=MAX_WORDS, **options)

    def to_internal_value(self, data: Any) -> list[int]:
        return sorted(set(super().to_internal_value(data)))


class AnnotationSerializer(serializers.Serializer):
    id = serializers.CharField(default=lambda: uuid.uuid4().hex, help_text="Names it in later edits.")
    words = SpanField()
    category = serializers.CharField(max_length=40, help_text="One of the project's, `NotMWE` or `TODO`.")
    origin = serializers.ChoiceField([origin.value for origin in Origin], default=Origin.TYPED.value)
    confidence = serializers.FloatField(min_value=0, max_value=1, required=False)
    comment = serializers.CharField(max_length=2000, allow_blank=True, required=False)
    canonical = serializers.CharField(max_length=300, allow_blank=True, required=False)
    path = serializers.ListField(
        child=serializers.ListField(child=serializers.CharField(max_length=40), min_length=2, max_length=2),
        max_length=50,
        required=False,
        help_text="The guide's tests, each with its answer.",
    )
    details = serializers.DictField(required=False, help_text="What an imported file said about it.")

    def validate_details(self, details: dict[str, Any]) -> dict[str, Any]:
        # They are exported on a metadata line, so they must read back from one.
        if {"kind", "mweid"} & details.keys() or parse_metadata(
            f"# metadata = {json.dumps(details)}"
        ) != details:
            raise serializers.ValidationError(_("These details cannot be stored."))
        return details


class WordSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    piece = serializers.CharField(help_text="Its part of the written token.")
    form = serializers.CharField()
    lemma = serializers.CharField(required=False)
    upos = serializers.CharField(required=False)
    head = serializers.IntegerField(required=False)
    deprel = serializers.CharField(required=False)
    vocalised = serializers.CharField(required=False)
    gloss = serializers.CharField(required=False)
    translit = serializers.CharField(required=False)
    verbal = serializers.CharField(required=False)


class TokenSerializer(serializers.Serializer):
    words = WordSerializer(many=True)
    space = serializers.BooleanField()


class SentenceSerializer(serializers.Serializer):
    """Describes `annotator.reading.drawn` for the schema."""

    id = serializers.IntegerField()
    label = serializers.CharField()  # type: ignore[assignment]
    file = serializers.CharField()
    number = serializers.IntegerField()
    tokens = TokenSerializer(many=True)


class JobSerializer(serializers.ModelSerializer):
    stalled = serializers.SerializerMethodField(help_text="It is waiting, and no worker is alive.")

    class Meta:
        model = Job
        fields = ["id", "kind", "state", "progress", "result", "error", "created", "stalled"]

    def get_stalled(self, job: Job) -> bool:
        return job.state == Job.State.QUEUED and not jobs.workers_alive()


class OperationIdSerializer(serializers.Serializer):
    operation = serializers.UUIDField(
        default=uuid.uuid4, help_text="Choose one, and a retry applies only once."
    )
