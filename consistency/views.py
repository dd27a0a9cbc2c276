from typing import Any

from django.http import HttpRequest

from annotator.access import Member
from annotator.models import Document, Role
from annotator.pages import project_page
from consistency import queue


@project_page(Role.ADJUDICATOR, "consistency/review.html")
def review(request: HttpRequest, member: Member) -> dict[str, Any]:
    """The page starts from these, so that it can ask for the queue and its first cluster at once."""
    top = [] if request.GET else queue.ranked(member, {"state": queue.Section.OPEN})
    return {
        "start": {"status": queue.status(member), "expression": top[0][0] if top else None},
        "files": member.project.documents.filter(state=Document.State.READY),
    }
