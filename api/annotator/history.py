"""Who changed what, and taking it back."""

from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotator import history
from annotator.models import Change, Operation, Role
from api.base import ProjectView
from api.serializers import OperationIdSerializer


class OperationSerializer(serializers.ModelSerializer):
    user = serializers.CharField(source="user.username", allow_null=True)
    undone = serializers.SerializerMethodField()

    class Meta:
        model = Operation
        fields = ["id", "kind", "subject", "user", "created", "undone"]

    def get_undone(self, operation: Operation) -> bool:
        return hasattr(operation, "reverted_by") and operation.reverted_by.revision is not None


class ListedOperationSerializer(OperationSerializer):
    sheets = serializers.IntegerField(help_text="How many it changed.")
    sentence = serializers.IntegerField(allow_null=True, help_text="The first, if it is in the project.")
    layer = serializers.CharField(allow_null=True)
    undoable = serializers.BooleanField(help_text="Whether you may undo it.")

    class Meta(OperationSerializer.Meta):
        fields = [*OperationSerializer.Meta.fields, "sheets", "sentence", "layer", "undoable"]


class ChangeSerializer(serializers.ModelSerializer):
    operation = OperationSerializer()
    after = serializers.JSONField(source="content")

    class Meta:
        model = Change
        fields = ["operation", "flowed", "before", "after"]


class Operations(ProjectView):
    role = Role.ADJUDICATOR

    @extend_schema(responses=ListedOperationSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The project's history, newest first."""
        page = self.paginate_queryset(history.operations(self.project).values_list("pk", flat=True)) or []
        listed = ListedOperationSerializer(history.described(self.member, page), many=True)
        return self.get_paginated_response(listed.data)


class SheetHistory(ProjectView):
    role = Role.ANNOTATOR

    @extend_schema(responses=ChangeSerializer(many=True))
    def get(self, request: Request, layer: str, sentence: int) -> Response:
        """The changes to one sentence in one layer, newest first."""
        changes = history.changes(self.member.readable_layer(layer), self.sentence(sentence, text=False))
        return self.get_paginated_response(ChangeSerializer(self.paginate_queryset(changes), many=True).data)


class Undo(ProjectView):
    role = Role.ANNOTATOR

    @extend_schema(request=OperationIdSerializer, responses=OperationSerializer)
    def post(self, request: Request, operation: UUID) -> Response:
        """Take back an operation, a bulk one as a whole. To redo it, undo the operation that this returns."""
        target = get_object_or_404(history.operations(self.project), pk=operation)
        undoing = history.undo(self.member, target, self.valid(OperationIdSerializer)["operation"])
        return Response(OperationSerializer(undoing).data)
