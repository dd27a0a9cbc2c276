"""The review queue, its clusters and the decisions on them."""

from django.db import transaction
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from annotator import editing
from annotator.models import Role
from api.base import ProjectView
from api.consistency import serializers as shapes
from api.serializers import JobSerializer
from consistency import deciding, queue, reading, refreshing
from consistency.models import Expression
from mwe.expressions.decisions import Decide


class ReviewView(ProjectView):
    role = Role.ADJUDICATOR

    def expression(self, pk: int) -> Expression:
        return get_object_or_404(self.project.expressions, pk=pk)

    def followed(self, pk: int) -> Expression:
        expression = self.expression(pk)
        return expression.merged_into or expression


class Queue(ReviewView):
    @extend_schema(
        parameters=[shapes.ReviewQueueQuerySerializer], responses=shapes.QueuedExpressionSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        """The expressions with findings, the most suspect first."""
        filters = self.valid(shapes.ReviewQueueQuerySerializer, request.query_params)
        page = self.paginate_queryset(queue.ranked(self.member, filters)) or []
        return self.get_paginated_response(queue.described(self.member, filters, page))


class Status(ReviewView):
    @extend_schema(responses=shapes.ReviewStatusSerializer)
    def get(self, request: Request) -> Response:
        """How much is settled, and whether the clusters have caught up with the edits."""
        return Response(queue.status(self.member))


class Rebuild(ReviewView):
    @extend_schema(request=None, responses={202: JobSerializer})
    def post(self, request: Request) -> Response:
        """Compute every cluster afresh. Decisions, merges and notes stay."""
        with transaction.atomic():
            job = refreshing.request_rebuild(self.project, editing.lock(self.project))
        return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED)


class Cluster(ReviewView):
    @extend_schema(responses=shapes.ClusterSerializer)
    def get(self, request: Request, expression: int) -> Response:
        """An expression, with how many occurrences it has in each section."""
        return Response(reading.overview(self.member, self.followed(expression)))


class Occurrences(ReviewView):
    @extend_schema(
        parameters=[shapes.OccurrenceQuerySerializer],
        responses=shapes.OccurrenceInContextSerializer(many=True),
    )
    def get(self, request: Request, expression: int) -> Response:
        """One section of an expression's occurrences, the most suspect first."""
        filters = self.valid(shapes.OccurrenceQuerySerializer, request.query_params)
        rows = reading.visible(self.member).filter(
            expression=self.followed(expression), section=filters["section"]
        )
        page = self.paginate_queryset(reading.in_order(queue.filtered(rows, self.project, filters))) or []
        return self.get_paginated_response(reading.in_context(page))


class Decisions(ReviewView):
    @extend_schema(request=shapes.ReviewDecisionsSerializer, responses=shapes.ReviewReceiptSerializer)
    def post(self, request: Request) -> Response:
        """Correct, keep or park occurrences, as one operation that can be undone.

        If the category or verdict of any is no longer the one seen, the answer is 409 and nothing is saved.
        """
        body = self.valid(shapes.ReviewDecisionsSerializer)
        decisions = [
            (each.pop("sentence"), Decide(words=tuple(each.pop("words")), **each))
            for each in body["decisions"]
        ]
        operation = deciding.decide(self.member, decisions, body["operation"])
        return Response({"operation": operation.pk, "revision": operation.revision})
