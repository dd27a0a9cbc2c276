"""What the endpoints of search, the lexicon and discovery share."""

from collections.abc import Callable, Sequence
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.response import Response

from api.base import ProjectView
from api.serializers import SentenceSerializer, SpanField
from mwe.problems import InputError, Refusal

PAGE_SIZE = 25


class ExploreView(ProjectView):
    pagination_class = None

    def handle_exception(self, error: Exception) -> Response:
        if isinstance(error, Refusal):
            cause = _(error.template) % error.values
            error = InputError(
                _("Line %(line)s: %(cause)s") % {"line": error.line, "cause": cause} if error.line else cause,
                error.file,
            )
        return super().handle_exception(error)


class PageQuerySerializer(serializers.Serializer):
    page = serializers.IntegerField(min_value=1, max_value=10**6, default=1)


class NumberedPageSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    previous = serializers.BooleanField()
    next = serializers.BooleanField()


def paged(
    items: Sequence[Any], page: int, describe: Callable[[Sequence[Any]], Any], size: int = PAGE_SIZE
) -> dict[str, Any]:
    return page_of(describe(items[(page - 1) * size : page * size]), len(items), page, size)


def page_of(results: Any, count: int, page: int, size: int = PAGE_SIZE) -> dict[str, Any]:
    return {"count": count, "previous": page > 1, "next": count > page * size, "results": results}


class LineMarkSerializer(serializers.Serializer):
    words = SpanField()
    category = serializers.CharField()


class LineSerializer(serializers.Serializer):
    """A line of a concordance."""

    sentence = SentenceSerializer()
    words = SpanField()
    annotations = LineMarkSerializer(many=True, help_text="Those that share a word with it.")
    state = serializers.CharField(required=False, help_text="Of the sentence in the layer, or `blind`.")


class LinesSerializer(NumberedPageSerializer):
    results = LineSerializer(many=True)


class IndexingSerializer(serializers.Serializer):
    progress = serializers.FloatField()
    stalled = serializers.BooleanField(help_text="No worker is alive.")
    error = serializers.CharField()
