"""Statistics, and the differences between releases."""

from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from annotator import reading
from annotator.models import FINAL, Job, Role
from api.releases.releases import ReleaseView, whole_number
from api.serializers import JobSerializer, SentenceSerializer
from mwe.release.differences import Change, Side
from releases import figures, kinds

CHANGES = [change.value for change in Change]


class FiguresView(ReleaseView):
    role = Role.ADJUDICATOR

    def source(self, release: int | None, layer: str = FINAL) -> figures.Source:
        return self.member.readable_layer(layer) if release is None else self.release(release)


class StatisticsQuerySerializer(serializers.Serializer):
    layer = serializers.CharField(default=FINAL)
    release = whole_number(default=None, help_text="Count this release, not a layer.")


class StatisticsSerializer(serializers.Serializer):
    latest = JobSerializer(
        allow_null=True, help_text="Its result has `statistics`, `left_out` and `outputs`."
    )
    refresh = JobSerializer(allow_null=True, help_text="Present while `latest` is missing or out of date.")


class Statistics(FiguresView):
    @extend_schema(parameters=[StatisticsQuerySerializer], responses=StatisticsSerializer)
    def get(self, request: Request) -> Response:
        """The figures of `tarkib stats`, for a layer or a release."""
        source = self.source(**self.valid(StatisticsQuerySerializer, request.query_params))
        latest, refresh = figures.statistics(self.member, source)
        return Response(StatisticsSerializer({"latest": latest, "refresh": refresh}).data)


class ComparisonSerializer(serializers.Serializer):
    old = whole_number(help_text="A release.")
    new = whole_number(
        default=None, allow_null=True, help_text="Another; by default, what one would hold now."
    )


class Comparisons(FiguresView):
    @extend_schema(request=ComparisonSerializer, responses={202: JobSerializer})
    def post(self, request: Request) -> Response:
        """Compare a release with another, or with now. The job's result counts each kind of change."""
        sides = self.valid(ComparisonSerializer)
        job = figures.difference(self.member, self.release(sides["old"]), self.source(sides["new"]))
        return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED)


class DifferenceQuerySerializer(serializers.Serializer):
    change = serializers.ChoiceField(CHANGES, default="")


class DifferenceSideSerializer(serializers.Serializer):
    sentence = SentenceSerializer()
    part = serializers.CharField(help_text="train, dev or test; empty for now.")
    words = serializers.ListField(child=serializers.IntegerField(), help_text="Empty for a whole sentence.")
    category = serializers.CharField()


class DifferenceSerializer(serializers.Serializer):
    change = serializers.ChoiceField(CHANGES)
    before = DifferenceSideSerializer(allow_null=True)
    after = DifferenceSideSerializer(allow_null=True)


class Differences(FiguresView):
    @extend_schema(parameters=[DifferenceQuerySerializer], responses=DifferenceSerializer(many=True))
    def get(self, request: Request, job: UUID) -> Response:
        """The changes that a finished comparison found."""
        done = get_object_or_404(self.project.jobs, pk=job, kind=kinds.DIFFERENCE, state=Job.State.DONE)
        change = self.valid(DifferenceQuerySerializer, request.query_params)["change"]
        rows: Any = figures.difference_rows(self.member, done, change)
        page = self.paginate_queryset(rows) or []
        drawn = reading.drawn_by_id(side[0] for _, *sides in page for side in sides if side)

        def shown(side: list[Any] | None) -> dict[str, Any] | None:
            return {**Side(*side)._asdict(), "sentence": drawn[side[0]]} if side else None

        return self.get_paginated_response(
            [
                {"change": change, "before": shown(before), "after": shown(after)}
                for change, before, after in page
            ]
        )
