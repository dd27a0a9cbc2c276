"""The queue of disagreements, and rulings on them."""

from typing import get_args

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from agreement import adjudicating, queue
from annotator.models import Role
from api.agreement.reports import SentencePages
from api.base import ProjectView
from api.serializers import (
    AnnotationSerializer,
    IdField,
    JobSerializer,
    OperationIdSerializer,
    SentenceSerializer,
    SpanField,
)
from mwe.comparison import Kind


class QuestionFilterSerializer(serializers.Serializer):
    question = serializers.CharField(
        required=False, max_length=2000, help_text="One of those in `questions`."
    )


class QuestionSerializer(serializers.Serializer):
    question = serializers.CharField(help_text="A kind, then any categories: `one-sided IAV`.")
    cases = serializers.IntegerField()


class LikeCasesSerializer(QuestionSerializer):
    likeness = serializers.CharField()
    wording = serializers.CharField()


class DisputeQueueSerializer(serializers.Serializer):
    job = JobSerializer(allow_null=True, help_text="The queue is out of date: ask again once this ends.")
    sentences = serializers.IntegerField(help_text="How many are disputed.")
    questions = QuestionSerializer(many=True)
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = LikeCasesSerializer(many=True)


class CaseFilterSerializer(serializers.Serializer):
    likeness = serializers.CharField(required=False, max_length=16)
    sentence = IdField(required=False)


class CaseOptionSerializer(serializers.Serializer):
    words = SpanField()
    category = serializers.CharField()


class CaseSideSerializer(serializers.Serializer):
    layer = serializers.CharField()
    option = serializers.IntegerField(allow_null=True, help_text="An index into `options`; null for no MWE.")
    annotations = AnnotationSerializer(many=True)


class CaseSerializer(serializers.Serializer):
    key = serializers.CharField()
    sentence = SentenceSerializer()
    kind = serializers.ChoiceField([kind.value for kind in Kind])
    question = serializers.CharField()
    likeness = serializers.CharField()
    wording = serializers.CharField()
    options = CaseOptionSerializer(many=True)
    sides = CaseSideSerializer(many=True)
    final = AnnotationSerializer(many=True, help_text="What the final layer already has on other words.")
    version = serializers.UUIDField(help_text="Of the final layer's sheet.")


class RulingSerializer(OperationIdSerializer):
    case = serializers.CharField(max_length=16, help_text="Its `key`. If the case has changed, you get 409.")
    keep = serializers.ListField(
        child=serializers.IntegerField(min_value=0),
        max_length=100,
        help_text="Indexes into its `options`. An empty list rules that there is no MWE.",
    )
    instead = AnnotationSerializer(required=False, help_text="Takes the place of all the options.")
    reach = serializers.ChoiceField(
        get_args(adjudicating.Reach),
        default="case",
        help_text="Also rule on all cases of the same `likeness` (expression), or the same `question`.",
    )


class RuledSerializer(serializers.Serializer):
    operation = serializers.UUIDField(help_text="Undo this to take all of it back.")
    sentences = serializers.IntegerField()


class DisputeQueue(ProjectView):
    role = Role.ADJUDICATOR

    @extend_schema(parameters=[QuestionFilterSerializer], responses=DisputeQueueSerializer)
    def get(self, request: Request) -> Response:
        """The open disagreements in groups of like cases, the largest first."""
        job = queue.catch_up(self.member)
        disputes = queue.open_to(self.member).none() if job else queue.open_to(self.member)
        groups = queue.groups(disputes.filter(**self.valid(QuestionFilterSerializer, request.query_params)))
        answer = self.get_paginated_response(self.paginate_queryset(groups)).data
        answer |= {
            "job": job,
            "sentences": queue.waiting_sentences(self.member),
            "questions": queue.questions(disputes),
        }
        return Response(DisputeQueueSerializer(answer).data)


class Cases(ProjectView):
    role = Role.ADJUDICATOR
    pagination_class = SentencePages

    @extend_schema(parameters=[CaseFilterSerializer], responses=CaseSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Open cases in the order of the corpus, with each side's annotations, paths and comments."""
        disputes = queue.up_to_date(self.member).filter(
            **self.valid(CaseFilterSerializer, request.query_params)
        )
        page = self.paginate_queryset(disputes.order_by("position", "pk"))
        return self.get_paginated_response(adjudicating.described(self.project, page or []))


class Rulings(ProjectView):
    role = Role.ADJUDICATOR

    @extend_schema(request=RulingSerializer, responses=RuledSerializer)
    def post(self, request: Request, sentence: int) -> Response:
        """Rule on a case. A sentence is settled once none of its cases is open."""
        operation = adjudicating.rule(self.member, self.sentence(sentence), **self.valid(RulingSerializer))
        return Response({"operation": operation.pk, "sentences": operation.changes.count()})
