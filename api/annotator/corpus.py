"""A project's files and sentences: in, listed, and out."""

from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from annotator import corpus, importing, jobs, projects, reading
from annotator.exporting import Export
from annotator.models import FINAL, Document, Role, Sentence, Sheet
from annotator.models.corpus import SENTENCES_PER_DOCUMENT
from api.base import ProjectView, download, store_uploads
from api.serializers import IdField, JobSerializer, SentenceSerializer


class UploadSerializer(serializers.Serializer):
    files = serializers.ListField(child=serializers.FileField(allow_empty_file=True), allow_empty=False)
    annotator = serializers.CharField(
        default="", allow_blank=True, help_text="A layer; by default the final one."
    )
    preview = serializers.BooleanField(
        default=False, help_text="Say what would be stored, and store nothing."
    )

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        # A misspelt `annotator` or `preview` would write to the final layer.
        if unknown := self.initial_data.keys() - self.fields.keys():
            raise serializers.ValidationError({name: _("There is no such field.") for name in unknown})
        return fields


class Imports(ProjectView):
    parser_classes = [MultiPartParser]
    serializer_class = JobSerializer
    pagination_class = None

    @extend_schema(responses=JobSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The imports that are still under way."""
        active = self.project.jobs.under_way().filter(kind=importing.KIND)
        return Response(JobSerializer(active, many=True).data)

    @extend_schema(request=UploadSerializer, responses={202: JobSerializer})
    def post(self, request: Request) -> Response:
        """Start an import, which stores all of the files or nothing."""
        upload = self.valid(UploadSerializer)
        layer = projects.check_name(upload["annotator"]) if upload["annotator"] else FINAL
        job = jobs.draft(
            self.project, importing.KIND, self.member.user, layer=layer, preview=upload["preview"]
        )
        job.params["files"] = store_uploads(upload["files"], job.folder)
        return Response(JobSerializer(jobs.submit(job)).data, status.HTTP_202_ACCEPTED)


class FileSerializer(serializers.ModelSerializer):
    state = serializers.ChoiceField([Document.State.READY, Document.State.REMOVED])

    class Meta:
        model = Document
        fields = ["id", "name", "sentence_count", "state", "created"]
        read_only_fields = ["name", "sentence_count"]


class FilesView(ProjectView):
    serializer_class = FileSerializer
    pagination_class = None

    def files(self) -> QuerySet[Document]:
        return self.project.documents.filter(state__in=[Document.State.READY, Document.State.REMOVED])


class Files(FilesView):
    role = Role.ANNOTATOR

    @extend_schema(responses=FileSerializer(many=True))
    def get(self, request: Request) -> Response:
        return Response(FileSerializer(self.files(), many=True).data)


class FileDetail(FilesView):
    def patch(self, request: Request, file: int) -> Response:
        """Remove a file with all the work on it, or bring it back."""
        document = get_object_or_404(self.files(), pk=file)
        corpus.set_removed(document, removed=self.valid(FileSerializer)["state"] == Document.State.REMOVED)
        document.refresh_from_db()
        return Response(FileSerializer(document).data)


class SentenceQuerySerializer(serializers.Serializer):
    label = serializers.CharField(required=False, help_text="The treebank's sentence id.")  # type: ignore[assignment]
    file = IdField(required=False)
    number = serializers.IntegerField(required=False, min_value=1, max_value=SENTENCES_PER_DOCUMENT - 1)


class Sentences(ProjectView):
    role = Role.ANNOTATOR

    @extend_schema(parameters=[SentenceQuerySerializer], responses=SentenceSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The sentences in order; or those with a label, in a file, or at an ordinal in their file."""
        query = self.valid(SentenceQuerySerializer, request.query_params)
        documents = self.project.documents.filter(**{"pk": query["file"]} if "file" in query else {})
        sentences = Sentence.objects.live(self.project).filter(document__in=documents)
        if "label" in query:
            sentences = sentences.filter(label=query["label"])
        if "number" in query:
            ranks = documents.values_list("rank", flat=True)
            sentences = sentences.filter(
                position__in=[rank * SENTENCES_PER_DOCUMENT + query["number"] for rank in ranks]
            )
        ids = self.paginate_queryset(sentences.values_list("pk", flat=True)) or []
        drawn = reading.drawn_by_id(ids)
        return self.get_paginated_response([drawn[pk] for pk in ids])


class LayerSerializer(serializers.Serializer):
    name = serializers.CharField()
    is_final = serializers.BooleanField()
    finished = serializers.IntegerField(help_text="Sentences done; in the final layer, settled.")


class Layers(ProjectView):
    role = Role.ADJUDICATOR
    pagination_class = None

    @extend_schema(responses=LayerSerializer(many=True))
    def get(self, request: Request) -> Response:
        finished = Sheet.objects.filter(layer=OuterRef("pk")).finished().shown(self.project)
        count = Subquery(finished.values("layer").annotate(count=Count("*")).values("count"))
        return Response(self.project.layers.values("name", "is_final", finished=Coalesce(count, 0)))


class LayerExport(ProjectView):
    @extend_schema(responses={(200, "text/plain"): str})
    def get(self, request: Request, layer: str) -> StreamingHttpResponse:
        """A layer as CUPT. `Tarkib-Blank-Sentences` counts those written as `_`."""
        export = Export(self.member.readable_layer(layer))
        response = download(export.text(), f"{self.project.name}-{layer}.cupt")
        response["Tarkib-Blank-Sentences"] = export.blank
        return response
