"""The lexicon: its expressions, each one's page, and lists in and out."""

import json
from collections.abc import Iterator
from typing import Any

from django.http import StreamingHttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from annotator.models import Role
from api.base import download
from api.lexicon.base import ExploreView, LinesSerializer, NumberedPageSerializer, PageQuerySerializer, paged
from api.serializers import JobSerializer
from consistency import refreshing
from lexicon import articles, entries, listings
from mwe.lexicon.lists import ENCODINGS, MAX_BYTES, MAX_LENGTHS, read_list
from mwe.output import excel_csv


def _text(max_length: int = 300, **options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=max_length, allow_blank=True, required=False, **options)


class LexiconFilterSerializer(serializers.Serializer):
    q = _text(help_text="Letters of the expression or its gloss.")
    category = _text()
    verb = _text()
    noun = _text()
    sort = serializers.ChoiceField(["frequency", "spelling"], required=False)


class LexiconQuerySerializer(LexiconFilterSerializer, PageQuerySerializer):
    by = serializers.ChoiceField(["verb", "noun"], required=False, help_text="Gives `groups` for `results`.")


class LexiconEntrySerializer(serializers.Serializer):
    id = serializers.IntegerField()
    expression = serializers.CharField()
    category = serializers.CharField()
    frequency = serializers.IntegerField(
        help_text="Annotations in the final layer, outside your blind rounds."
    )
    categories = serializers.DictField(child=serializers.IntegerField())
    verb = serializers.CharField()
    noun = serializers.CharField()
    gloss = serializers.CharField()
    note = serializers.CharField()
    listed = serializers.CharField(
        help_text="`list` or `discovery`, if it is looked for although unannotated."
    )


class LexiconGroupSerializer(serializers.Serializer):
    word = serializers.CharField()
    size = serializers.IntegerField()
    frequency = serializers.IntegerField()
    entries = LexiconEntrySerializer(many=True, help_text=f"The {entries.PARTNERS_SHOWN} most frequent.")


class LexiconPageSerializer(NumberedPageSerializer):
    results = LexiconEntrySerializer(many=True, required=False)
    groups = LexiconGroupSerializer(many=True, required=False)
    behind = serializers.BooleanField(help_text="The latest changes are not counted yet.")
    blind = serializers.BooleanField(help_text="Some sentences are left out for you.")


class Entries(ExploreView):
    role = Role.ANNOTATOR

    @extend_schema(
        parameters=[LexiconQuerySerializer], responses=LexiconPageSerializer, operation_id="lexicon_list"
    )
    def get(self, request: Request) -> Response:
        query = self.valid(LexiconQuerySerializer, request.query_params)
        page, by, behind = query.pop("page"), query.pop("by", None), refreshing.status(self.project)["behind"]
        lexicon = entries.Lexicon(self.member)
        found = lexicon.chosen(**query)
        if by:
            answer = paged(lexicon.grouped(found, by, query.get("sort", "")), page, lexicon.described_groups)
            answer["groups"] = answer.pop("results")
        else:
            answer = paged(found, page, lexicon.described, size=50)
        return Response(answer | {"behind": behind, "blind": lexicon.is_blind})


class EntriesAsCsv(ExploreView):
    role = Role.ANNOTATOR

    def chosen(self) -> Iterator[entries.Entry]:
        filters = self.valid(LexiconFilterSerializer, self.request.query_params)
        lexicon = entries.Lexicon(self.member)
        return lexicon.entries(lexicon.chosen(**filters))

    @extend_schema(parameters=[LexiconFilterSerializer], responses={(200, "text/csv"): str})
    def get(self, request: Request) -> StreamingHttpResponse:
        return download(
            [excel_csv(entries.table(self.chosen()))], f"{self.project.name}-lexicon.csv", "text/csv"
        )


class EntriesAsJson(EntriesAsCsv):
    @extend_schema(parameters=[LexiconFilterSerializer], responses=LexiconEntrySerializer(many=True))
    def get(self, request: Request) -> StreamingHttpResponse:
        text = json.dumps([entry._asdict() for entry in self.chosen()], ensure_ascii=False, indent=1)
        return download([text], f"{self.project.name}-lexicon.json", "application/json")


class LexiconVariantSerializer(serializers.Serializer):
    facet = serializers.CharField(help_text="`order`, `gap`, `shape` or `inflection`.")
    value = serializers.CharField()
    example = serializers.CharField()
    count = serializers.IntegerField()


class ArticleSerializer(LexiconEntrySerializer):
    canonical = serializers.CharField(help_text="As someone wrote it; if blank, `expression` is the lemmas.")
    uses = serializers.DictField(child=serializers.IntegerField())
    variants = LexiconVariantSerializer(many=True)
    editable = serializers.BooleanField()


class ArticleTextsSerializer(serializers.Serializer):
    canonical = _text(MAX_LENGTHS["expression"])
    gloss = _text(MAX_LENGTHS["gloss"])
    note = _text(MAX_LENGTHS["note"])


class ArticleEditSerializer(ArticleTextsSerializer):
    seen = ArticleTextsSerializer(
        required=False, help_text="If a field no longer says this, the edit gets 409."
    )


class Article(ExploreView):
    role = {"GET": Role.ANNOTATOR, "PATCH": Role.ADJUDICATOR}

    @extend_schema(responses=ArticleSerializer)
    def get(self, request: Request, expression: int) -> Response:
        """An expression that was merged gives the one that it joined."""
        return Response(articles.article(self.member, articles.entry_of(self.member, expression)))

    @extend_schema(request=ArticleEditSerializer, responses=ArticleSerializer)
    def patch(self, request: Request, expression: int) -> Response:
        texts = self.valid(ArticleEditSerializer)
        seen = texts.pop("seen", {})
        articles.edit(self.member, articles.entry_of(self.member, expression), texts, seen)
        return self.get(request, expression)


class UsesQuerySerializer(PageQuerySerializer):
    use = serializers.ChoiceField(list(articles.USES), default="annotated")
    facet = _text(help_text="With `value`, only the annotated uses of that variant.")
    value = _text(5000)


class Uses(ExploreView):
    role = Role.ANNOTATOR

    @extend_schema(parameters=[UsesQuerySerializer], responses=LinesSerializer)
    def get(self, request: Request, expression: int) -> Response:
        query = self.valid(UsesQuerySerializer, request.query_params)
        page, entry = query.pop("page"), articles.entry_of(self.member, expression)
        return Response(paged(articles.use_ids(self.member, entry, **query), page, articles.lines))


class ListUploadSerializer(serializers.Serializer):
    file = serializers.FileField(allow_empty_file=True)
    encoding = serializers.ChoiceField(ENCODINGS, default=ENCODINGS[0])
    overwrite = serializers.BooleanField(
        default=False, help_text="Replace the glosses and notes that differ."
    )


class Lists(ExploreView):
    role = Role.ADJUDICATOR
    parser_classes = [MultiPartParser]

    @extend_schema(request=ListUploadSerializer, responses={202: JobSerializer})
    def post(self, request: Request) -> Response:
        """Import a CSV with the columns `expression` and, if wanted, `category`, `gloss` and `note`."""
        upload = self.valid(ListUploadSerializer)
        file = upload["file"]
        listed = read_list(file.read(MAX_BYTES + 1), upload["encoding"], file.name, self.project.categories)
        job = listings.submit(self.member, listed, overwrite=upload["overwrite"])
        return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED)


class Listing(ExploreView):
    role = Role.ADJUDICATOR

    @extend_schema(responses={204: None})
    def delete(self, request: Request, expression: int) -> Response:
        """Take an expression off the list. Its annotations stay."""
        listings.unlist(self.project, articles.entry_of(self.member, expression).id)
        return Response(status=status.HTTP_204_NO_CONTENT)
