from typing import Any

from django.http import HttpRequest

from annotator.access import Member
from releases.models import Release


def with_releases(request: HttpRequest, member: Member) -> dict[str, Any]:
    """For a page on which a release is chosen. Wrap it in `project_page`."""
    return {"releases": Release.objects.of(member.project).only("version")}
