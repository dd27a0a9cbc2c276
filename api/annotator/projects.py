"""Projects, and the jobs that run in them."""

from typing import Any, cast
from uuid import UUID

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.validators import UniqueValidator

from annotator import projects
from annotator.access import projects_of
from annotator.models import Project, Role
from api.base import ProjectView
from api.serializers import JobSerializer
from mwe.categories import EDITIONS, LABEL, WORKING_LABELS, standard_spelling
from mwe.languages import CODE


class ProjectSerializer(serializers.ModelSerializer):
    name = serializers.RegexField(
        r"^[-\w]+\Z",
        max_length=50,
        error_messages={"invalid": _("Use only letters, digits, hyphens and underscores, with no spaces.")},
        validators=[
            UniqueValidator(
                Project.objects.all(), _("A project, perhaps a deleted one, has this name already.")
            )
        ],
    )
    language = serializers.RegexField(
        CODE, default="ar", error_messages={"invalid": _("Give a short code, such as ar, fa or pt-BR.")}
    )
    edition = serializers.ChoiceField(list(EDITIONS), required=False)
    categories = serializers.ListField(
        child=serializers.RegexField(
            rf"^{LABEL.pattern}\Z",
            error_messages={"invalid": _("A category is a label with no spaces, such as LVC.full.")},
        ),
        allow_empty=False,
        max_length=200,
        required=False,
    )

    class Meta:
        model = Project
        fields = ["name", "title", "language", "direction", "edition", "categories", "require_guide"]
        extra_kwargs = {"direction": {"required": False}}

    def validate_categories(self, labels: list[str]) -> list[str]:
        standard = list(dict.fromkeys(map(standard_spelling, labels)))
        if WORKING_LABELS.intersection(standard):
            raise serializers.ValidationError(
                _("NotMWE and TODO are always available, and are no categories.")
            )
        return standard


class ProjectSettingsSerializer(ProjectSerializer):
    """The name is in every link, and all that is derived from the corpus depends on the language."""

    name = serializers.CharField(read_only=True)  # type: ignore[assignment]
    language = serializers.CharField(read_only=True)  # type: ignore[assignment]


class Projects(generics.ListCreateAPIView):
    """The projects that you belong to. Only a site admin creates one."""

    serializer_class = ProjectSerializer
    queryset = Project.objects.none()

    def get_queryset(self) -> QuerySet[Project]:
        return projects_of(cast(User, self.request.user))

    def create(self, request: Request, *arguments: Any, **keywords: Any) -> Response:
        if not cast(User, request.user).is_superuser:
            raise PermissionDenied(_("Only a site admin creates projects."))
        return super().create(request)

    def perform_create(self, serializer: serializers.BaseSerializer) -> None:
        serializer.instance = projects.create_project(**serializer.validated_data)


class ProjectSettings(ProjectView):
    role = {"GET": Role.ANNOTATOR, "PATCH": Role.ADMIN, "DELETE": Role.ADMIN}
    serializer_class = ProjectSettingsSerializer

    def get(self, request: Request) -> Response:
        return Response(self.get_serializer(self.project).data)

    def patch(self, request: Request) -> Response:
        serializer = self.get_serializer(self.project, data=request.data, partial=True)
        serializer.is_valid(raise_exception=True)
        projects.change_settings(self.project, **serializer.validated_data)
        return Response(serializer.data)

    def delete(self, request: Request) -> Response:
        """Hide the project from everyone. Nothing is erased, and an admin can restore it."""
        projects.change_settings(self.project, deleted=True)
        return Response(status=status.HTTP_204_NO_CONTENT)


class ProjectRestore(generics.GenericAPIView):
    @extend_schema(request=None, responses=ProjectSerializer)
    def post(self, request: Request, name: str) -> Response:
        project = get_object_or_404(projects_of(cast(User, request.user), deleted=True), name=name)
        projects.change_settings(project, deleted=False)
        return Response(ProjectSerializer(project).data)


class JobDetail(ProjectView):
    """A job's progress, and in the end its result or error. You see your own jobs; an admin sees all."""

    role = Role.ANNOTATOR
    serializer_class = JobSerializer

    def get(self, request: Request, job: UUID) -> Response:
        jobs = (
            self.project.jobs.all()
            if self.member.manages
            else self.project.jobs.filter(owner=self.member.user)
        )
        return Response(self.get_serializer(get_object_or_404(jobs, pk=job)).data)
