"""Agreement between annotators, and each annotator against the final layer."""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from agreement import evidence, reports, scopes
from agreement.models import Report
from annotator.models import Role
from api.base import ProjectView, download
from api.pagination import Pages
from api.serializers import AnnotationSerializer, IdField, JobSerializer, SentenceSerializer
from mwe.agreement.tables import as_csv, as_latex


class SentencePages(Pages):
    page_size = 10


class ScopeSerializer(serializers.Serializer):
    round = IdField(required=False, help_text="By default, all finished work.")


class AgreementDownloadSerializer(ScopeSerializer):
    format = serializers.ChoiceField(["csv", "latex"], default="csv")


class CountSerializer(serializers.Serializer):
    count = serializers.CharField(
        max_length=100,
        help_text="A name under `counts`, or one such as `strict:MIS`, `confusion:VID:*` or `split:LVC.1`.",
    )


class PairCountSerializer(ScopeSerializer, CountSerializer):
    first = serializers.CharField(max_length=150)
    second = serializers.CharField(max_length=150)


class AgreementReportSerializer(serializers.ModelSerializer):
    pairs = serializers.ListField(child=serializers.DictField(), help_text="As `tarkib agree` prints them.")

    class Meta:
        model = Report
        fields = ["pairs", "team", "created"]


class ResultsSerializer(serializers.Serializer):
    report = AgreementReportSerializer(allow_null=True)
    job = JobSerializer(allow_null=True, help_text="The report is out of date: ask again once this ends.")


class AgreementSerializer(ResultsSerializer):
    hidden = serializers.BooleanField(help_text="You annotate some of these sentences in a blind round.")
    rounds = serializers.ListField(child=serializers.DictField())


class ComparedSentenceSerializer(serializers.Serializer):
    sentence = SentenceSerializer()
    replaced = serializers.BooleanField(help_text="By a treebank upgrade, after its round closed.")
    pairs = serializers.ListField(child=serializers.ListField(child=AnnotationSerializer(allow_null=True)))


class ReportView(ProjectView):
    role = Role.ADJUDICATOR
    pagination_class = SentencePages

    def team_scope(self, query: dict[str, Any]) -> scopes.Scope:
        if "round" not in query:
            return scopes.Scope(self.project)
        return scopes.RoundScope(self.project, get_object_or_404(self.project.rounds, pk=query["round"]))

    def visible_scope(self, query: dict[str, Any]) -> scopes.Scope:
        scope = self.team_scope(query)
        if reports.is_hidden(scope, self.member):
            raise PermissionDenied(_("You annotate some of these sentences in a blind round."))
        return scope

    def layer_scope(self, name: str) -> scopes.AgainstFinal:
        layer = self.member.readable_layer(name)
        if layer.is_final:
            raise Http404
        return scopes.AgainstFinal(self.project, layer)

    def examples(self, scope: scopes.Scope, pair: Sequence[str], count: str) -> Response:
        page = self.paginate_queryset(evidence.sentences_behind(scope, pair, count))
        return self.get_paginated_response(evidence.examples(scope, self.member, pair, count, page or []))


class Agreement(ReportView):
    @extend_schema(parameters=[ScopeSerializer], responses=AgreementSerializer)
    def get(self, request: Request) -> Response:
        """The agreement of every pair, on the sentences that both finished."""
        scope = self.team_scope(self.valid(ScopeSerializer, request.query_params))
        hidden = reports.is_hidden(scope, self.member)
        answer = {
            "job": reports.request_refresh(self.member, scopes.team_scopes(self.project)),
            "report": None if hidden else reports.stored(scope).first(),
            "hidden": hidden,
            "rounds": reports.rounds(self.member),
        }
        return Response(AgreementSerializer(answer).data)


class AgreementSentences(ReportView):
    @extend_schema(parameters=[PairCountSerializer], responses=ComparedSentenceSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The sentences behind one count of one pair."""
        query = self.valid(PairCountSerializer, request.query_params)
        return self.examples(self.visible_scope(query), [query["first"], query["second"]], query["count"])


class AgreementDownload(ReportView):
    @extend_schema(parameters=[AgreementDownloadSerializer], responses={(200, "text/plain"): str})
    def get(self, request: Request) -> HttpResponseBase:
        """The figures as they are now: all of them as CSV, or a row for each pair as a LaTeX table."""
        query = self.valid(AgreementDownloadSerializer, request.query_params)
        report = reports.current(self.visible_scope(query))
        team = report.team if len(report.team["annotators"]) > 2 else None
        if query["format"] == "csv":
            return download([as_csv(report.pairs, team)], f"{self.project.name}-agreement.csv", "text/csv")
        return download([as_latex(report.pairs, team)], f"{self.project.name}-agreement.tex")


class Results(ReportView):
    role = Role.ANNOTATOR

    @extend_schema(responses=ResultsSerializer)
    def get(self, request: Request, layer: str) -> Response:
        """An annotator's work against the final layer, on settled sentences outside open blind rounds."""
        scope = self.layer_scope(layer)
        answer = {
            "job": reports.request_refresh(self.member, [scope]),
            "report": reports.stored(scope).first(),
        }
        return Response(ResultsSerializer(answer).data)


class ResultSentences(ReportView):
    role = Role.ANNOTATOR

    @extend_schema(parameters=[CountSerializer], responses=ComparedSentenceSerializer(many=True))
    def get(self, request: Request, layer: str) -> Response:
        """The sentences behind one count. In each pair, the final layer comes first."""
        scope, query = self.layer_scope(layer), self.valid(CountSerializer, request.query_params)
        return self.examples(scope, [each.name for each in scope.layers()], query["count"])
