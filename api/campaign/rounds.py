"""Rounds: who annotates what."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.db.models import F
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from annotator.models import Role, Round
from api.base import ProjectView
from api.serializers import IdField
from campaign import progress, rounds
from mwe import allocation

MAX_ANNOTATORS = 100
LARGEST = 2**31 - 1


class RoundDesignSerializer(serializers.Serializer):
    annotators = serializers.ListField(
        child=serializers.CharField(max_length=150), allow_empty=False, max_length=MAX_ANNOTATORS
    )
    files = serializers.ListField(
        child=IdField(),
        max_length=10_000,
        required=False,
        help_text="By default, all.",
    )
    sample = serializers.IntegerField(
        min_value=1, max_value=LARGEST, allow_null=True, required=False, help_text="Only so many sentences."
    )
    seed = serializers.IntegerField(min_value=0, max_value=LARGEST, required=False)
    overlap = serializers.FloatField(
        min_value=0, max_value=1, required=False, help_text="The share that `copies` people annotate."
    )
    copies = serializers.IntegerField(min_value=2, max_value=MAX_ANNOTATORS, required=False)
    only_new = serializers.BooleanField(default=True, help_text="Leave out what is finished or settled.")


class NewRoundSerializer(RoundDesignSerializer):
    name = serializers.CharField(max_length=100)
    blind = serializers.BooleanField(default=True)
    aids = serializers.BooleanField(
        default=False, help_text="Offer precedents and suggestions, though blind."
    )


class PlannedBatchSerializer(serializers.Serializer):
    annotator = serializers.CharField()
    sentences = serializers.IntegerField()
    words = serializers.IntegerField()


class RoundPlanSerializer(serializers.Serializer):
    sentences = serializers.IntegerField()
    repeated = serializers.IntegerField(help_text="How many of them go to several annotators.")
    batches = PlannedBatchSerializer(many=True)


class BatchSerializer(serializers.Serializer):
    annotator = serializers.CharField()
    total = serializers.IntegerField()
    done = serializers.IntegerField()


class CampaignRoundSerializer(serializers.Serializer):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField(max_length=100, required=False)
    blind = serializers.BooleanField(read_only=True)
    aids = serializers.BooleanField(required=False)
    created = serializers.DateTimeField(read_only=True)
    closed = serializers.DateTimeField(read_only=True, allow_null=True)
    sentences = serializers.IntegerField(read_only=True)
    batches = BatchSerializer(many=True, read_only=True)


class RoundQuerySerializer(serializers.Serializer):
    open = serializers.BooleanField(default=False, help_text="Leave out the closed ones.")


class ReassignmentSerializer(serializers.Serializer):
    giver = serializers.CharField(max_length=150, write_only=True)
    taker = serializers.CharField(
        max_length=150, write_only=True, allow_null=True, help_text="Null withdraws."
    )
    count = serializers.IntegerField(
        min_value=1,
        max_value=LARGEST,
        allow_null=True,
        required=False,
        help_text="Sentences to move, rounded up to whole documents; by default, all that are unfinished.",
    )


class RoundsView(ProjectView):
    def round(self, pk: int) -> Round:
        return get_object_or_404(self.project.rounds, pk=pk)

    def described(self, listed: Sequence[Round]) -> list[dict[str, Any]]:
        counted = zip(listed, progress.of_rounds(self.project, listed), strict=True)
        return [CampaignRoundSerializer(vars(each) | figures).data for each, figures in counted]

    def answer(self, pk: int, code: int = status.HTTP_200_OK) -> Response:
        return Response(self.described([self.round(pk)])[0], code)


class Rounds(RoundsView):
    role = {"GET": Role.ADJUDICATOR, "POST": Role.ADMIN}

    @extend_schema(parameters=[RoundQuerySerializer], responses=CampaignRoundSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The rounds with their progress: the open ones first, then the newest."""
        listed = self.project.rounds.order_by(F("closed").desc(nulls_first=True), "-pk")
        if self.valid(RoundQuerySerializer, request.query_params)["open"]:
            listed = listed.filter(closed=None)
        return self.get_paginated_response(self.described(self.paginate_queryset(listed) or []))

    @extend_schema(request=NewRoundSerializer, responses={201: CampaignRoundSerializer})
    def post(self, request: Request) -> Response:
        """Start a round."""
        wanted = self.valid(NewRoundSerializer)
        settings = {key: wanted.pop(key) for key in ("name", "blind", "aids")}
        started = rounds.start(self.project, design=rounds.Design(**wanted), **settings)
        return self.answer(started.pk, status.HTTP_201_CREATED)


class RoundPlan(RoundsView):
    @extend_schema(request=RoundDesignSerializer, responses=RoundPlanSerializer)
    def post(self, request: Request) -> Response:
        """The batches that such a round would have. Nothing is stored."""
        planned = rounds.plan(self.project, rounds.Design(**self.valid(RoundDesignSerializer)))
        copies = Counter(item.id for batch in planned.values() for item in batch)
        batches = [
            {"annotator": layer.name, "sentences": len(batch), "words": allocation.words(batch)}
            for layer, batch in planned.items()
        ]
        repeated = sum(count > 1 for count in copies.values())
        return Response({"sentences": len(copies), "repeated": repeated, "batches": batches})


class RoundDetail(RoundsView):
    @extend_schema(request=CampaignRoundSerializer, responses=CampaignRoundSerializer)
    def patch(self, request: Request, round: int) -> Response:
        """Rename a round, or turn its precedents and suggestions on or off."""
        rounds.adjust(self.round(round), **self.valid(CampaignRoundSerializer))
        return self.answer(round)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, round: int) -> Response:
        """Cancel an open round. What was annotated in it stays."""
        rounds.cancel(self.round(round))
        return Response(status=status.HTTP_204_NO_CONTENT)


class RoundReassignment(RoundsView):
    @extend_schema(request=ReassignmentSerializer, responses=ReassignmentSerializer)
    def post(self, request: Request, round: int) -> Response:
        """Move one annotator's unfinished sentences to another. The answer says how many moved."""
        return Response({"count": rounds.reassign(self.round(round), **self.valid(ReassignmentSerializer))})


class RoundClosing(RoundsView):
    @extend_schema(request=None, responses=CampaignRoundSerializer)
    def post(self, request: Request, round: int) -> Response:
        """Freeze the round's work for its agreement, and lift its blindness."""
        rounds.close(self.round(round))
        return self.answer(round)
