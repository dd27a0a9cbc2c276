"""What the endpoints share."""

from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Any, cast

from django.contrib.auth.models import User
from django.core.files.uploadedfile import UploadedFile
from django.http import StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.serializers import BaseSerializer

from annotator.access import Member
from annotator.models import Project, Role, Sentence
from mwe.problems import InputError


class ProjectView(GenericAPIView):
    """An endpoint under /api/projects/<project>/. Its handlers are not passed the project's name."""

    role: Role | dict[str, Role] = Role.ADMIN  # The least role, for all methods or for each ("GET").
    member: Member
    project: Project

    def dispatch(self, request: Any, *arguments: Any, **keywords: Any) -> Any:
        self._project_name = keywords.pop("project")
        return super().dispatch(request, *arguments, **keywords)

    def initial(self, request: Request, *arguments: Any, **keywords: Any) -> None:
        super().initial(request, *arguments, **keywords)
        role = self.role.get(request.method or "", Role.ADMIN) if isinstance(self.role, dict) else self.role
        self.member = Member.of(cast(User, request.user), self._project_name, role)
        self.project = self.member.project

    def valid(self, serializer: type[BaseSerializer], data: Any = None) -> dict[str, Any]:
        """The request's body, or other data such as its query, once the serializer accepts it."""
        checked = serializer(
            data=self.request.data if data is None else data, context={"member": self.member}
        )
        checked.is_valid(raise_exception=True)
        return checked.validated_data

    def sentence(self, pk: int, *, text: bool = True) -> Sentence:
        live = Sentence.objects.live(self.project)
        return get_object_or_404(live.with_text() if text else live, pk=pk)


def download(pieces: Iterable[str], name: str, content_type: str = "text/plain") -> StreamingHttpResponse:
    response = StreamingHttpResponse(pieces, content_type=f"{content_type}; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


def store_uploads(uploads: Iterable[UploadedFile], folder: Path) -> list[str]:
    """Save uploads under their own names, which readers rely on, and return the names."""
    named = [(PurePosixPath(upload.name or "upload").name, upload) for upload in uploads]
    names = [name for name, _upload in named]
    if len(set(names)) < len(names):
        raise InputError(_("Two of the files have the same name."))
    if any(len(name.encode()) > 255 for name in names):
        raise InputError(_("A file's name is too long."))
    folder.mkdir(parents=True, exist_ok=True)
    for name, upload in named:
        with (folder / name).open("wb") as file:
            file.writelines(upload.chunks())
    return names
