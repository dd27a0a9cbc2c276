from operator import attrgetter
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect

from annotator.access import Member
from annotator.models import Document, Role
from annotator.pages import project_page
from campaign import next_steps
from campaign.reading import Reader


@project_page(Role.ANNOTATOR, "campaign/overview.html")
def overview(request: HttpRequest, member: Member) -> dict[str, Any] | HttpResponseBase:
    """An annotator lands on their own queue instead."""
    if not member.reviews:
        return redirect("annotate", member.project.name)
    has_corpus = member.project.documents.filter(state=Document.State.READY).exists()
    steps = next_steps.of(member, has_corpus=has_corpus)
    return {
        "has_corpus": has_corpus,
        "steps": steps,
        "next_step": next(filter(attrgetter("due"), steps), None),
    }


@project_page(Role.ADMIN, "campaign/people.html")
def people(request: HttpRequest, member: Member) -> dict[str, Any]:
    members = member.project.memberships.values("user__username")
    unclaimed = member.project.layers.filter(is_final=False).exclude(name__in=members)
    return {"roles": Role.choices, "unclaimed": unclaimed.exclude(name=member.user.username)}


@project_page(Role.ADMIN, "campaign/rounds.html")
def rounds(request: HttpRequest, member: Member) -> dict[str, Any]:
    project = member.project
    annotators = project.memberships.filter(active=True).select_related("user").order_by("user__username")
    return {
        "files": project.documents.filter(state=Document.State.READY),
        "annotators": annotators,
        "names": [each.user.username for each in annotators],
        "number": project.rounds.count() + 1,
    }


@project_page(Role.ANNOTATOR, "campaign/discussion.html", tab="discussion")
def threads(request: HttpRequest, member: Member, thread: int | None = None) -> dict[str, Any]:
    return {"show": "inbox" if Reader(member).find("inbox").exists() else "open"}
