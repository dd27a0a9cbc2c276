"""Searching the corpus, downloading the hits, and annotating them in bulk."""

from typing import Any

from django.http import StreamingHttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotator.models import Role
from api.annotator.history import OperationSerializer
from api.base import download
from api.lexicon.base import (
    PAGE_SIZE,
    ExploreView,
    IndexingSerializer,
    LinesSerializer,
    PageQuerySerializer,
    page_of,
)
from api.serializers import IdField, OperationIdSerializer, SpanField
from lexicon import bulk, concordance
from lexicon.index import index_of, waiting
from lexicon.searching import Searcher
from mwe.layers.edits import Conflict


def _option(help_text: str, max_length: int = 300) -> serializers.CharField:
    return serializers.CharField(default="", allow_blank=True, max_length=max_length, help_text=help_text)


class SearchSerializer(serializers.Serializer):
    q = _option("Words such as `lemma:take root:قرر+pos:NOUN`. The options below can be typed here too.", 500)
    within = _option("The most words in between, `tree` or `sentence`. By default, 5 or the tree.")
    category = _option("A category; `any` MWE; `none`; or `all`, which is no filter.")
    annotator = _option("A layer: `final`, one's own or, for reviewers, anyone's.")
    confidence = _option("`sure` or `unsure`.")
    state = _option("`pending`, `disputed`, or `settled` (also `done`).")
    file = _option("A file's name.", 1000)


class SearchPageSerializer(SearchSerializer, PageQuerySerializer):
    pass


class HitsSerializer(LinesSerializer):
    complete = serializers.BooleanField(help_text="If not, counting stopped at `count`.")
    search = SearchSerializer(help_text="As it was understood.")
    asked = serializers.BooleanField(help_text="It has a word, or a filter that names annotations.")
    writable = serializers.BooleanField(help_text="You may annotate in this layer.")
    revision = serializers.IntegerField()
    indexing = IndexingSerializer(allow_null=True, help_text="Given while there is no index, and so no hit.")


class SearchView(ExploreView):
    role = Role.ANNOTATOR

    def searcher(self, search: dict[str, Any]) -> Searcher:
        return Searcher(self.member, search["q"], search)


class Hits(SearchView):
    @extend_schema(parameters=[SearchPageSerializer], responses=HitsSerializer)
    def get(self, request: Request) -> Response:
        """A page of the concordance, in the order of the corpus."""
        query = self.valid(SearchPageSerializer, request.query_params)
        searcher, page, index = self.searcher(query), query["page"], index_of(self.project)
        places, total, complete = (
            searcher.hits(index, (page - 1) * PAGE_SIZE, page * PAGE_SIZE) if index else ([], 0, False)
        )
        return Response(
            page_of(concordance.lines(searcher, places), total, page)
            | {
                "complete": complete,
                "search": {"q": " ".join(searcher.query.words), **searcher.filters._asdict()},
                "asked": searcher.asks_something,
                "writable": self.member.may_write(searcher.layer),
                "revision": self.project.revision,
                "indexing": None if index else waiting(self.project),
            }
        )


class HitsAsCsv(SearchView):
    @extend_schema(parameters=[SearchSerializer], responses={(200, "text/csv"): str})
    def get(self, request: Request) -> StreamingHttpResponse:
        """A row for each hit."""
        searcher = self.searcher(self.valid(SearchSerializer, request.query_params))
        rows = concordance.as_csv(searcher, concordance.every_hit(searcher))
        return download(rows, f"{self.project.name}-search.csv", "text/csv")


class HitsAsCupt(SearchView):
    @extend_schema(parameters=[SearchSerializer], responses={(200, "text/plain"): str})
    def get(self, request: Request) -> StreamingHttpResponse:
        """Each sentence that has a hit, with the layer's MWEs."""
        searcher = self.searcher(self.valid(SearchSerializer, request.query_params))
        text = concordance.as_cupt(searcher, concordance.every_hit(searcher))
        return download(text, f"{self.project.name}-search.cupt")


class HitSerializer(serializers.Serializer):
    sentence = IdField()
    words = SpanField()


class BulkAnnotationSerializer(OperationIdSerializer):
    search = SearchSerializer(help_text="Its annotator is the layer to write in.")
    revision = serializers.IntegerField(min_value=0, help_text="As the search gave it.")
    category = serializers.CharField(max_length=40)
    hits = serializers.ListField(child=HitSerializer(), max_length=bulk.MAX_HITS, required=False)
    count = serializers.IntegerField(
        required=False, help_text="With no `hits`: all of them, if they are this many."
    )


class BulkAnnotation(SearchView):
    @extend_schema(request=BulkAnnotationSerializer, responses=OperationSerializer)
    def post(self, request: Request) -> Response:
        """Annotate hits as one operation, which can be undone. A change since the search gives 409."""
        body = self.valid(BulkAnnotationSerializer)
        operation = bulk.already_done(self.member, body["operation"])
        if not operation:
            searcher = self.searcher(body["search"])
            if "hits" in body:
                places = [(hit["sentence"], tuple(hit["words"])) for hit in body["hits"]]
            elif len(places := concordance.every_hit(searcher, bulk.MAX_HITS)) != body.get("count"):
                raise Conflict
            operation = bulk.annotate(
                self.member,
                searcher.layer,
                places,
                body["category"],
                operation=body["operation"],
                seen=body["revision"],
            )
        return Response(OperationSerializer(operation).data)
