"""The queue of what an upgrade could not carry."""

from collections.abc import Sequence
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotator import reading
from annotator.models import Role
from api.base import ProjectView
from api.serializers import IdField, SentenceSerializer, SpanField
from mwe.alignment import Doubt
from treebank import queue
from treebank.models import Leftover


class LeftoverQuerySerializer(serializers.Serializer):
    settled = serializers.BooleanField(default=False, help_text="Those dealt with, latest first.")


class LeftoverPieceSerializer(serializers.Serializer):
    layer = serializers.CharField()
    is_final = serializers.BooleanField()
    state = serializers.JSONField(help_text="Its annotations, flags, ruling and review on the span.")


class LeftoverSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    doubt = serializers.ChoiceField([doubt.value for doubt in Doubt])
    sentence = SentenceSerializer(help_text="In the edition that the project has left.")
    words = serializers.ListField(child=serializers.IntegerField())
    pieces = LeftoverPieceSerializer(many=True)
    candidates = SentenceSerializer(many=True, help_text="Where it may go; the first is proposed or chosen.")
    proposal = serializers.ListField(
        child=serializers.IntegerField(), help_text="Words of the first candidate."
    )
    outcome = serializers.CharField(help_text="`open`, `placed` or `dismissed`.")


class LeftoverOutcomeSerializer(serializers.Serializer):
    outcome = serializers.ChoiceField(
        Leftover.Outcome.values, help_text="`open` takes back either of the others."
    )
    sentence = IdField(required=False)
    words = SpanField(required=False)

    def validate(self, data: dict[str, Any]) -> dict[str, Any]:
        if data["outcome"] == Leftover.Outcome.PLACED and not {"sentence", "words"} <= data.keys():
            raise serializers.ValidationError(_("Choose a sentence and its words."))
        return data


class LeftoverView(ProjectView):
    role = Role.ADJUDICATOR

    def described(self, leftovers: Sequence[Leftover]) -> list[dict[str, Any]]:
        layers = {layer.pk: layer for layer in self.project.layers.all()}
        candidates = {
            each: list(dict.fromkeys(filter(None, [each.placed_in_id, each.target_id, *each.candidates])))
            for each in leftovers
        }
        drawn = reading.drawn_by_id(pk for each, ids in candidates.items() for pk in (each.sentence_id, *ids))
        return [
            {
                "id": each.pk,
                "doubt": each.doubt,
                "sentence": drawn[each.sentence_id],
                "words": each.words,
                "pieces": [
                    {"layer": layers[pk].name, "is_final": layers[pk].is_final, "state": state}
                    for pk, state in each.pieces
                ],
                "candidates": [drawn[pk] for pk in ids],
                "proposal": each.placed_on or each.proposal,
                "outcome": each.outcome,
            }
            for each, ids in candidates.items()
        ]


class Leftovers(LeftoverView):
    @extend_schema(parameters=[LeftoverQuerySerializer], responses=LeftoverSerializer(many=True))
    def get(self, request: Request, upgrade: int) -> Response:
        """What waits for a person, in the order of the text. For a preview, what would."""
        leftovers = queue.visible_to(self.member).filter(
            upgrade=get_object_or_404(self.project.upgrades, pk=upgrade)
        )
        if self.valid(LeftoverQuerySerializer, request.query_params)["settled"]:
            leftovers = leftovers.exclude(outcome=Leftover.Outcome.OPEN).order_by("-operation__revision")
        else:
            leftovers = leftovers.filter(outcome=Leftover.Outcome.OPEN).order_by("sentence__position", "pk")
        return self.get_paginated_response(self.described(self.paginate_queryset(leftovers) or []))


class LeftoverDetail(LeftoverView):
    @extend_schema(request=LeftoverOutcomeSerializer, responses=LeftoverSerializer)
    def patch(self, request: Request, leftover: int) -> Response:
        """Place a span in every layer that had it, dismiss it, or reopen it."""
        found = get_object_or_404(queue.visible_to(self.member), pk=leftover)
        choice = self.valid(LeftoverOutcomeSerializer)
        if choice["outcome"] == Leftover.Outcome.PLACED:
            queue.settle(found, self.member.user, self.sentence(choice["sentence"]), choice["words"])
        elif choice["outcome"] == Leftover.Outcome.DISMISSED:
            queue.settle(found, self.member.user, None)
        else:
            queue.reopen(found, self.member.user)
        return Response(self.described([found])[0])
