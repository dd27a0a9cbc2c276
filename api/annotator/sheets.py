"""Reading and editing what a layer says about a sentence."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotator import annotating
from annotator.models import Role
from annotator.workbench import described, workbench
from annotator.workload import Workload
from api.base import ProjectView
from api.serializers import (
    AnnotationSerializer,
    IdField,
    OperationIdSerializer,
    SentenceSerializer,
    SpanField,
)
from mwe.formats.codes import MAX_MWES
from mwe.layers.edits import Amend
from mwe.layers.state import Status

FLAG_KINDS = ["tokenisation", "lemma", "other"]


class FlagSerializer(serializers.Serializer):
    words = SpanField()
    kind = serializers.ChoiceField(FLAG_KINDS)
    note = serializers.CharField(max_length=2000, allow_blank=True, default="")


class EditSerializer(OperationIdSerializer):
    version = serializers.UUIDField(
        allow_null=True, help_text="The sheet's version as you last saw it. If it has moved on, you get 409."
    )
    put = serializers.ListField(child=AnnotationSerializer(), max_length=MAX_MWES, default=list)
    remove = serializers.ListField(child=serializers.CharField(), max_length=MAX_MWES, default=list)
    done = serializers.BooleanField(required=False)
    flags = serializers.ListField(
        child=FlagSerializer(), max_length=100, required=False, help_text="Replaces all."
    )


class SheetSerializer(serializers.Serializer):
    version = serializers.UUIDField(allow_null=True)
    status = serializers.ChoiceField([status.value for status in Status])
    done = serializers.BooleanField()
    annotations = AnnotationSerializer(many=True)
    flags = FlagSerializer(many=True)


class NeighbourSerializer(serializers.Serializer):
    sentence = SentenceSerializer()
    annotations = AnnotationSerializer(many=True)


class OfferSerializer(serializers.Serializer):
    words = SpanField()
    category = serializers.CharField()
    confidence = serializers.FloatField(allow_null=True)
    reason = serializers.CharField()


class WorkbenchSerializer(serializers.Serializer):
    sentence = SentenceSerializer()
    sheet = SheetSerializer()
    final = AnnotationSerializer(
        many=True, allow_null=True, help_text="The final layer's, where you may see them."
    )
    previous = NeighbourSerializer(allow_null=True)
    next = NeighbourSerializer(allow_null=True)
    next_unfinished = serializers.IntegerField(allow_null=True)
    in_workload = serializers.BooleanField()
    aids = serializers.BooleanField(help_text="Whether precedents and suggestions are offered.")
    suggestions = OfferSerializer(many=True)


class SheetDetail(ProjectView):
    role = Role.ANNOTATOR

    @extend_schema(responses=WorkbenchSerializer)
    def get(self, request: Request, layer: str, sentence: int) -> Response:
        """A sentence with its neighbours, and what this layer says about them."""
        return Response(workbench(self.member, self.member.readable_layer(layer), self.sentence(sentence)))

    @extend_schema(request=EditSerializer, responses=SheetSerializer)
    def patch(self, request: Request, layer: str, sentence: int) -> Response:
        """Change annotations or flags, or mark the sentence done. The answer comes after the commit."""
        its_layer, row = self.member.readable_layer(layer), self.sentence(sentence, text=False)
        edit = self.valid(EditSerializer)
        operation, seen = edit.pop("operation"), edit.pop("version")
        annotating.annotate(self.member, its_layer, row, Amend(**edit), operation=operation, seen=seen)
        return Response(described(annotating.sheet_of(its_layer, row)))


class WorkloadQuerySerializer(serializers.Serializer):
    after = IdField(required=False, help_text="A sentence to look on from.")


class WorkloadSerializer(serializers.Serializer):
    rounds = serializers.ListField(child=serializers.CharField())
    done = serializers.IntegerField()
    total = serializers.IntegerField()
    first = serializers.IntegerField(allow_null=True)
    next_unfinished = serializers.IntegerField(allow_null=True)
    next_unsure = serializers.IntegerField(allow_null=True)


class LayerWorkload(ProjectView):
    role = Role.ANNOTATOR

    @extend_schema(parameters=[WorkloadQuerySerializer], responses=WorkloadSerializer)
    def get(self, request: Request, layer: str) -> Response:
        """Progress in a layer, and the sentences to go to next."""
        query = self.valid(WorkloadQuerySerializer, request.query_params)
        after = self.sentence(query["after"]) if "after" in query else None
        return Response(Workload(self.member.readable_layer(layer)).summary(after))
