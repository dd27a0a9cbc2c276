"""Making, listing and downloading releases."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from annotator import jobs
from annotator.models import Role
from api.base import ProjectView
from api.serializers import JobSerializer
from mwe.splitting import DEFAULT_SEED, Plan
from releases import kinds, publishing
from releases.checklist import checklist
from releases.models import Release

MAX_INTEGER = 2**31 - 1


def whole_number(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=MAX_INTEGER, **options)


class SplitPlanSerializer(serializers.Serializer):
    unseen_test = whole_number(default=None, allow_null=True, help_text="The target of unseen MWEs in test.")
    unseen_dev = whole_number(default=None, allow_null=True, help_text="The same for dev.")
    seed = whole_number(default=DEFAULT_SEED)
    whole_documents = serializers.BooleanField(default=False)


class NewReleaseSerializer(SplitPlanSerializer):
    version = serializers.CharField(max_length=40)
    fresh_split = serializers.BooleanField(default=False, help_text="Do not keep the last release's split.")
    licence = serializers.CharField(
        max_length=10_000, required=False, allow_blank=True, help_text="By default, the last release's."
    )
    credit = serializers.CharField(
        max_length=10_000, required=False, allow_blank=True, help_text="By default, the last release's."
    )
    notes = serializers.CharField(max_length=10_000, required=False, allow_blank=True)


class ReleaseSerializer(serializers.ModelSerializer):
    author = serializers.CharField(allow_null=True)
    keeps = serializers.CharField(source="keeps.version", allow_null=True, help_text="Whose split it kept.")

    class Meta:
        model = Release
        exclude = ["project", "published", "job", "sentences"]


class ReleaseView(ProjectView):
    def release(self, pk: int) -> Release:
        return get_object_or_404(Release.objects.of(self.project), pk=pk)


class Releases(ProjectView):
    role = {"GET": Role.ADJUDICATOR, "POST": Role.ADMIN}
    serializer_class = ReleaseSerializer

    @extend_schema(responses=ReleaseSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Newest first."""
        releases = (
            Release.objects.of(self.project).select_related("author", "keeps").defer("keeps__sentences")
        )
        return self.get_paginated_response(
            ReleaseSerializer(self.paginate_queryset(releases), many=True).data
        )

    @extend_schema(request=NewReleaseSerializer, responses={202: JobSerializer})
    def post(self, request: Request) -> Response:
        """Freeze the settled sentences as a release. With no targets, a small corpus gets smaller ones."""
        options = dict(self.valid(NewReleaseSerializer))
        plan = Plan(*map(options.pop, Plan._fields))
        job = publishing.draft(self.project, plan=plan, owner=self.member.user, **options)
        return Response(JobSerializer(jobs.submit(job)).data, status.HTTP_202_ACCEPTED)


class ReleaseDownload(ReleaseView):
    role = Role.ADJUDICATOR

    @extend_schema(responses={(200, "application/zip"): bytes})
    def get(self, request: Request, release: int) -> StreamingHttpResponse:
        """The official folder, zipped."""
        found = self.release(release)
        if not self.member.manages and self.member.blind_assignments().exists():
            raise PermissionDenied(_("You annotate in a blind round, and a release may hold its sentences."))
        headers = {
            "Content-Disposition": content_disposition_header(True, found.file_name),
            "Content-Length": found.size,
        }
        return StreamingHttpResponse(found.archive(), content_type="application/zip", headers=headers)


class ChecklistSerializer(serializers.Serializer):
    ready = serializers.IntegerField(help_text="Sentences that a release would hold.")
    pending = serializers.IntegerField(help_text="Left out: not annotated, or not finished.")
    disputed = serializers.IntegerField(help_text="Left out: awaiting adjudication.")
    undecided = serializers.IntegerField(help_text="Left out: an MWE has no category yet.")
    unreviewed = serializers.IntegerField(
        allow_null=True, help_text="Open consistency findings; null while they are being looked for."
    )
    unsure = serializers.IntegerField(help_text="Ready sentences with an MWE of less than full confidence.")
    flagged = serializers.IntegerField(help_text="Sentences with a treebank flag.")
    unofficial_categories = serializers.ListField(child=serializers.CharField())
    first_undecided = serializers.IntegerField(allow_null=True, help_text="The id of such a sentence.")
    first_unsure = serializers.IntegerField(allow_null=True)
    job = JobSerializer(allow_null=True, help_text="The release that is being made.")


class Checklist(ProjectView):
    role = Role.ADJUDICATOR
    serializer_class = ChecklistSerializer

    def get(self, request: Request) -> Response:
        """What is unfinished, unadjudicated or unreviewed."""
        active = self.project.jobs.under_way().filter(kind=kinds.RELEASE)
        return Response(ChecklistSerializer({**checklist(self.project), "job": active.first()}).data)
