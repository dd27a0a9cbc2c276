"""The faults that annotators found in the treebank."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotator import reading
from annotator.models import Role, Sheet
from api.annotator.sheets import FlagSerializer
from api.base import ProjectView, download
from api.serializers import SentenceSerializer
from mwe.output import excel_csv
from mwe.sentence import span_text


class FlaggedSerializer(serializers.Serializer):
    sentence = SentenceSerializer()
    layer = serializers.CharField()
    flags = FlagSerializer(many=True)


class FlagsView(ProjectView):
    role = Role.ADJUDICATOR

    def sheets(self) -> QuerySet[Sheet]:
        flagged = Sheet.objects.filter(flagged=True, sentence__project=self.project).shown(self.project)
        return flagged.select_related("layer", "sentence__text", "sentence__document").order_by(
            "sentence", "layer"
        )


class Flags(FlagsView):
    @extend_schema(responses=FlaggedSerializer(many=True))
    def get(self, request: Request) -> Response:
        page = self.paginate_queryset(self.sheets()) or []
        return self.get_paginated_response(
            [
                {
                    "sentence": reading.drawn(sheet.sentence),
                    "layer": sheet.layer.name,
                    "flags": sheet.state.flags,
                }
                for sheet in page
            ]
        )


class FlagsCsv(FlagsView):
    @extend_schema(responses={(200, "text/csv"): str})
    def get(self, request: Request) -> StreamingHttpResponse:
        return download([excel_csv(self._rows())], f"{self.project.name}-flags.csv", "text/csv")

    def _rows(self) -> Iterable[list[Any]]:
        yield ["file", "sentence", "words", "forms", "lemmas", "kind", "note", "annotator"]
        for sheet in self.sheets():
            sentence = sheet.sentence
            for flag in sheet.state.flags:
                forms, lemmas = (
                    " ".join(column[word - 1] for word in flag["words"])
                    for column in (sentence.parsed.forms, sentence.parsed.lemmas)
                )
                where = [sentence.document.name, sentence.label, span_text(tuple(flag["words"]))]
                yield [*where, forms, lemmas, flag["kind"], flag["note"], sheet.layer.name]
