"""Merging and splitting expressions, and overriding lemmas."""

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from api.consistency import serializers as shapes
from api.consistency.review import ReviewView
from consistency import reading, regrouping


class Merge(ReviewView):
    @extend_schema(request=shapes.MergeSerializer, responses={204: None})
    def put(self, request: Request, expression: int) -> Response:
        """Show this expression's occurrences with another's."""
        target = self.expression(self.valid(shapes.MergeSerializer)["into"])
        regrouping.merge(self.member, self.expression(expression), target)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, expression: int) -> Response:
        """Separate it again from the expression that it was merged into."""
        regrouping.unmerge(self.member, self.expression(expression))
        return Response(status=status.HTTP_204_NO_CONTENT)


class Split(ReviewView):
    @extend_schema(request=shapes.SplitOffSerializer, responses={201: shapes.ClusterSerializer})
    def post(self, request: Request, expression: int) -> Response:
        """Move occurrences, each given by the words of its `match`, to a new expression."""
        places = [
            (each["sentence"], tuple(each["words"]))
            for each in self.valid(shapes.SplitOffSerializer)["occurrences"]
        ]
        new = regrouping.split(self.member, self.followed(expression), places)
        return Response(reading.overview(self.member, new), status.HTTP_201_CREATED)


class Lemmas(ReviewView):
    pagination_class = None

    @extend_schema(responses=shapes.WordLemmaSerializer(many=True))
    def get(self, request: Request, sentence: int) -> Response:
        """The lemmas that matching reads in a sentence."""
        return Response(reading.lemmas(self.sentence(sentence)))

    @extend_schema(request=shapes.LemmaOverrideSerializer, responses={204: None})
    def patch(self, request: Request, sentence: int) -> Response:
        """Override a word's lemma for matching. Exports keep the treebank's."""
        regrouping.override_lemma(
            self.member, self.sentence(sentence), **self.valid(shapes.LemmaOverrideSerializer)
        )
        return Response(status=status.HTTP_204_NO_CONTENT)
