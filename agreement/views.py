from typing import Any

from django.http import HttpRequest

from agreement import queue
from annotator.access import Member
from annotator.models import Role
from annotator.pages import project_page


@project_page(Role.ADJUDICATOR, "agreement/adjudicate.html")
def adjudicate(request: HttpRequest, member: Member) -> dict[str, Any]:
    """With a guess at the first group, the page can ask for the queue and that group's cases at once."""
    first = None if request.GET else queue.groups(queue.open_to(member)).first()
    return {"first": first["likeness"] if first else ""}
