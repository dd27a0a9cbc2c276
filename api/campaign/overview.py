"""A project's progress."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotator.models import Role
from api.base import ProjectView
from api.serializers import JobSerializer
from campaign import progress


class LayerProgressSerializer(serializers.Serializer):
    name = serializers.CharField()
    finished = serializers.IntegerField(help_text="Sentences done; in the final layer, settled.")
    days = serializers.DictField(child=serializers.IntegerField(), help_text="The same, by date (UTC).")
    categories = serializers.DictField(child=serializers.IntegerField(), help_text="The MWEs in them.")


class ProgressSerializer(serializers.Serializer):
    sentences = serializers.IntegerField()
    disputed = serializers.IntegerField()
    final = LayerProgressSerializer()
    annotators = LayerProgressSerializer(many=True)


class OverviewSerializer(serializers.Serializer):
    progress = ProgressSerializer(allow_null=True)
    job = JobSerializer(allow_null=True, help_text="The figures are behind until this has run.")


class Overview(ProjectView):
    role = Role.ADJUDICATOR

    @extend_schema(responses=OverviewSerializer)
    def get(self, request: Request) -> Response:
        """Progress for each person and over time, and the categories found."""
        figures, job = progress.overview(self.member)
        return Response(OverviewSerializer({"progress": figures, "job": job}).data)
