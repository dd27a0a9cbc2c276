"""Benchmark runs, and the mistakes behind their figures."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from annotator import reading
from annotator.models import Sentence
from api.base import store_uploads
from api.releases.releases import ReleaseView, whole_number
from api.serializers import JobSerializer, SentenceSerializer, SpanField
from mwe.identification import SYSTEMS, neural
from mwe.identification.task import MAX_EPOCHS, Settings
from suggestions import runs
from suggestions.models import Run

MISTAKES = ["missed", "spurious"]
HUB_NAME = r"\A[A-Za-z0-9][\w.-]*(/[A-Za-z0-9][\w.-]*)?\Z"  # Not a path on the server.


class BenchmarkReleaseSerializer(serializers.Serializer):
    release = whole_number()


class NewRunsSerializer(BenchmarkReleaseSerializer):
    systems = serializers.MultipleChoiceField(choices=SYSTEMS, allow_empty=False)
    moment = serializers.DateTimeField(
        default=None, allow_null=True, help_text="Use the final layer as it stood just before then."
    )
    released_answers = serializers.BooleanField(
        default=False, help_text="Even so, score against the release."
    )
    encoder = serializers.RegexField(HUB_NAME, max_length=200, default=Settings.encoder)
    epochs = serializers.IntegerField(min_value=1, max_value=MAX_EPOCHS, default=Settings.epochs)
    side_task = serializers.BooleanField(default=False)


class PredictionUploadSerializer(BenchmarkReleaseSerializer):
    file = serializers.FileField(allow_empty_file=True, help_text="The release's test.blind.cupt, filled in.")


class RunSerializer(serializers.ModelSerializer):
    job = JobSerializer(allow_null=True)
    author = serializers.CharField(allow_null=True)

    class Meta:
        model = Run
        exclude = ["mistakes"]


class StartedRunsSerializer(serializers.Serializer):
    runs = RunSerializer(many=True)


class BenchmarkSetupSerializer(serializers.Serializer):
    systems = serializers.ListField(
        child=serializers.CharField(), help_text="Those that this server can run."
    )
    encoder = serializers.CharField()
    epochs = serializers.IntegerField()
    first_review = serializers.DateTimeField(allow_null=True)


class BenchmarkView(ReleaseView):
    def runs(self) -> QuerySet[Run]:
        return Run.objects.filter(release__project=self.project).defer("mistakes")


class Setup(BenchmarkView):
    serializer_class = BenchmarkSetupSerializer

    def get(self, request: Request) -> Response:
        """What a run can be made of."""
        setup = {
            "systems": [name for name in SYSTEMS if name != "neural" or neural.is_installed()],
            "encoder": Settings.encoder,
            "epochs": Settings.epochs,
            "first_review": runs.first_review(self.project),
        }
        return Response(BenchmarkSetupSerializer(setup).data)


class Runs(BenchmarkView):
    @extend_schema(parameters=[BenchmarkReleaseSerializer], responses=RunSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The runs on a release's split, oldest first."""
        release = self.release(self.valid(BenchmarkReleaseSerializer, request.query_params)["release"])
        page = self.paginate_queryset(self.runs().filter(release=release).select_related("job", "author"))
        return self.get_paginated_response(RunSerializer(page, many=True).data)

    @extend_schema(request=NewRunsSerializer, responses={202: StartedRunsSerializer})
    def post(self, request: Request) -> Response:
        """Train each system on train and dev, and score it on test."""
        wish = dict(self.valid(NewRunsSerializer))
        release, systems = self.release(wish.pop("release")), sorted(wish.pop("systems"), key=SYSTEMS.index)
        options = {name: wish.pop(name) for name in ("epochs", "side_task")}
        started = runs.start(self.member, release, systems, options=options, **wish)
        return Response(StartedRunsSerializer({"runs": started}).data, status.HTTP_202_ACCEPTED)


class Uploads(BenchmarkView):
    parser_classes = [MultiPartParser]

    @extend_schema(request=PredictionUploadSerializer, responses={202: RunSerializer})
    def post(self, request: Request) -> Response:
        """Score another system's answers to the release's test file."""
        upload = self.valid(PredictionUploadSerializer)
        release, job = self.release(upload["release"]), runs.draft(self.member)
        [name] = store_uploads([upload["file"]], job.folder)
        return Response(
            RunSerializer(runs.submit(Run(release=release, name=name), job)).data, status.HTTP_202_ACCEPTED
        )


class RunDetail(BenchmarkView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, run: int) -> Response:
        """Remove a run, and stop it if it is under way."""
        runs.remove(get_object_or_404(self.runs(), pk=run))
        return Response(status=status.HTTP_204_NO_CONTENT)


class MistakeQuerySerializer(serializers.Serializer):
    subset = serializers.CharField(
        default="global", help_text="A key of the run's `scores`, other than `token`."
    )
    mistake = serializers.ChoiceField(MISTAKES, default="")


class MistakenMarkSerializer(serializers.Serializer):
    words = SpanField()
    category = serializers.CharField()


class MistakeSerializer(MistakenMarkSerializer):
    sentence = SentenceSerializer()
    live = serializers.BooleanField(help_text="The sentence is still in the project.")
    kind = serializers.CharField(help_text="missed or spurious.")
    instead = MistakenMarkSerializer(many=True, help_text="What the other side has on any of these words.")


class Mistakes(BenchmarkView):
    @extend_schema(parameters=[MistakeQuerySerializer], responses=MistakeSerializer(many=True))
    def get(self, request: Request, run: int) -> Response:
        """The MWEs that a run missed, which lower recall, and its spurious ones, which lower precision."""
        query = self.valid(MistakeQuerySerializer, request.query_params)
        chosen: Any = runs.mistakes(self.member, get_object_or_404(self.runs(), pk=run), **query)
        page = self.paginate_queryset(chosen) or []
        drawn = reading.drawn_by_id(each["sentence"] for each in page)
        live = set(Sentence.objects.live(self.project).filter(pk__in=drawn).values_list("pk", flat=True))
        return self.get_paginated_response(
            [{**each, "sentence": drawn[each["sentence"]], "live": each["sentence"] in live} for each in page]
        )
