"""Discussion. During a blind round these endpoints leave out what others wrote on its sentences."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from annotator import reading
from annotator.models import Role
from api.base import ProjectView
from api.serializers import IdField, SentenceSerializer, SpanField
from campaign import discussion
from campaign.models import Thread
from campaign.reading import Reader
from consistency.models import Expression


class CommentTextSerializer(serializers.Serializer):
    text = serializers.CharField(max_length=4000, help_text="Plain text. `@name` mentions a member.")


class NewThreadSerializer(CommentTextSerializer):
    sentence = IdField(required=False)
    words = SpanField(required=False, help_text="With `sentence`: the words of an annotation.")
    expression = IdField(required=False)

    def validate(self, data: dict[str, Any]) -> dict[str, Any]:
        if data.keys() - {"text"} not in ({"sentence"}, {"sentence", "words"}, {"expression"}):
            raise serializers.ValidationError(_("Give a sentence, a sentence and words, or an expression."))
        return data


class CommentSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    author = serializers.CharField(source="author.username")
    text = serializers.CharField()
    created = serializers.DateTimeField()
    edited = serializers.DateTimeField(allow_null=True)
    unread = serializers.BooleanField()
    mentions_me = serializers.BooleanField()


class DiscussedExpressionSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    text = serializers.CharField(source="__str__")


class ThreadSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    sentence = SentenceSerializer(allow_null=True)
    words = serializers.ListField(child=serializers.IntegerField())
    expression = DiscussedExpressionSerializer(allow_null=True)
    resolved = serializers.BooleanField()
    may_resolve = serializers.BooleanField()
    comments = CommentSerializer(many=True)


class ThreadQuerySerializer(serializers.Serializer):
    show = serializers.ChoiceField(
        ["all", "inbox", "open", "resolved"],
        default="all",
        help_text="The inbox has what was addressed to you.",
    )
    sentence = IdField(required=False)
    expression = IdField(required=False)


class ThreadChangeSerializer(serializers.Serializer):
    resolved = serializers.BooleanField(required=False)
    read_through = IdField(required=False, help_text="Marks the comments up to this one as read.")


def _expression(expression: Expression | None) -> dict[str, Any] | None:
    return DiscussedExpressionSerializer(expression.merged_into or expression).data if expression else None


class ThreadsView(ProjectView):
    role = Role.ANNOTATOR

    @cached_property
    def reader(self) -> Reader:
        return Reader(self.member)

    def thread(self, pk: int) -> Thread:
        return get_object_or_404(self.reader.threads, pk=pk)

    def described(self, threads: Sequence[Thread]) -> list[dict[str, Any]]:
        comments = defaultdict(list)
        for comment in self.reader.comments_in(threads).select_related("author"):
            comments[comment.thread_id].append(comment)
        sentences = reading.drawn_by_id(thread.sentence_id for thread in threads if thread.sentence_id)
        return [
            {
                "id": thread.pk,
                "sentence": sentences.get(thread.sentence_id or 0),
                "words": thread.words,
                "expression": _expression(thread.expression),
                "resolved": thread.resolved,
                "may_resolve": discussion.may_resolve(self.member, thread),
                "comments": CommentSerializer(comments[thread.pk], many=True).data,
            }
            for thread in threads
        ]

    def answer(self, thread: Thread, code: int = status.HTTP_200_OK) -> Response:
        return Response(self.described([thread])[0], code)


class Threads(ThreadsView):
    @extend_schema(parameters=[ThreadQuerySerializer], responses=ThreadSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Threads, the unread first. `blind` says that others' are hidden, and `unread` counts your inbox."""
        query = self.valid(ThreadQuerySerializer, request.query_params)
        found = self.reader.find(**query)
        response = self.get_paginated_response(self.described(self.paginate_queryset(found) or []))
        response.data["blind"] = self.reader.is_blind_on(query.get("sentence"))
        response.data["unread"] = self.reader.unread_count()
        return response

    @extend_schema(request=NewThreadSerializer, responses={201: ThreadSerializer})
    def post(self, request: Request) -> Response:
        """Start a thread on a sentence, an annotation or an expression."""
        wanted = self.valid(NewThreadSerializer)
        if "expression" in wanted:
            thread = discussion.on_expression(self.member, **wanted)
        else:
            thread = discussion.on_sentence(self.member, self.sentence(wanted.pop("sentence")), **wanted)
        return self.answer(thread, status.HTTP_201_CREATED)


class ThreadDetail(ThreadsView):
    @extend_schema(responses=ThreadSerializer)
    def get(self, request: Request, thread: int) -> Response:
        return self.answer(self.thread(thread))

    @extend_schema(request=ThreadChangeSerializer, responses=ThreadSerializer)
    def patch(self, request: Request, thread: int) -> Response:
        """Resolve or reopen it, or mark it as read."""
        row, change = self.thread(thread), self.valid(ThreadChangeSerializer)
        if "resolved" in change:
            discussion.set_resolved(self.member, row, resolved=change["resolved"])
        if "read_through" in change:
            self.reader.mark_read(row, change["read_through"])
        return self.answer(row)


class Comments(ThreadsView):
    @extend_schema(request=CommentTextSerializer, responses={201: ThreadSerializer})
    def post(self, request: Request, thread: int) -> Response:
        """Reply."""
        row = self.thread(thread)
        discussion.reply(self.member, row, **self.valid(CommentTextSerializer))
        return self.answer(row, status.HTTP_201_CREATED)


class CommentDetail(ThreadsView):
    @extend_schema(request=CommentTextSerializer, responses=ThreadSerializer)
    def patch(self, request: Request, comment: int) -> Response:
        """Correct a comment of your own."""
        row = get_object_or_404(self.reader.comments_in(self.reader.threads), pk=comment)
        discussion.reword(self.member, row, **self.valid(CommentTextSerializer))
        return self.answer(row.thread)
