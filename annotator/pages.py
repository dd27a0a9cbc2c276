"""What the pages of every app share: the access check and the navigation bar."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING, Any, cast

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from annotator.access import Member, projects_of
from annotator.models import Role

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

View = Callable[..., HttpResponseBase]
MORE, MANAGE = _("More"), _("Manage")


@dataclass(frozen=True)
class Tab:
    route: str  # Takes the project's name.
    label: "StrOrPromise"
    role: Role
    order: int
    count: Callable[[Member], int] | None = None  # What is waiting there. It runs on every page.
    menu: "StrOrPromise" = ""  # MORE or MANAGE, if it is not in the bar itself.


TABS: list[Tab] = []  # Each app adds its own, in its `urls`.


def project_page(role: Role, template: str, tab: str = "") -> Callable[[Callable[..., Any]], View]:
    """Make a view from a function of the request and the member. It returns a context or a response."""

    def decorate(function: Callable[..., Any]) -> View:
        @wraps(function)
        def view(request: HttpRequest, project: str, **arguments: Any) -> HttpResponseBase:
            member = Member.of(cast(User, request.user), project, role)
            context = function(request, member, **arguments)
            if isinstance(context, HttpResponseBase):
                return context
            current = tab or (request.resolver_match.view_name if request.resolver_match else "")
            return render(request, template, _frame(member, current) | context)

        return view

    return decorate


def plain_page(role: Role, template: str, tab: str = "") -> View:
    """A page whose script fetches all that it shows."""
    return project_page(role, template, tab)(lambda request, member, **arguments: arguments)


def _frame(member: Member, current: str) -> dict[str, Any]:
    project = member.project
    return {
        "member": member,
        "project": project,
        "projects": projects_of(member.user),
        **_navigation(member, current),
        "script_context": {
            "name": project.name,
            "language": project.language,
            "direction": project.direction,
            "categories": project.categories,
            "user": member.user.username,
            "role": member.role,
        },
    }


def _navigation(member: Member, current: str) -> dict[str, Any]:
    groups: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for tab in sorted(TABS, key=lambda tab: tab.order):
        if member.has(tab.role):
            url, count = reverse(tab.route, args=[member.project.name]), tab.count(member) if tab.count else 0
            groups[str(tab.menu)].append(
                {"url": url, "label": tab.label, "count": count, "current": tab.route == current}
            )
    # One link needs no menu.
    in_bar = {label for label, links in groups.items() if not label or len(links) == 1}
    return {
        "tabs": [link for label, links in groups.items() if label in in_bar for link in links],
        "menus": [
            {"label": label, "links": links, "current": any(link["current"] for link in links)}
            for label, links in groups.items()
            if label not in in_bar
        ],
    }
