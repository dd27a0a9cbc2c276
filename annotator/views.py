import shutil
from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from annotator import accounts, jobs, projects
from annotator.access import Member, projects_of
from annotator.annotating import requires_guide
from annotator.models import Job, Role, Sentence, Worker
from annotator.pages import project_page
from annotator.workbench import workbench
from annotator.workload import Workload
from mwe.categories import EDITIONS
from mwe.guidelines import load_guide


@login_not_required
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok\n", content_type="text/plain")


@login_not_required
@require_http_methods(["GET", "POST"])
@never_cache
def sign_in_by_link(request: HttpRequest, secret: str) -> HttpResponse:
    if request.method == "GET" and "sent" in request.GET:
        return render(request, "accounts/welcome.html")
    user = accounts.redeem_link(secret)
    if user is None:
        return render(request, "accounts/link_expired.html", status=410)
    login(request, user, "django.contrib.auth.backends.ModelBackend")
    request.session["came_by_link"] = True
    return redirect("account" if request.method == "POST" else "home")


def account(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    # A link is how a forgotten password is reset, so it does not ask for the old one.
    knows_password = user.has_usable_password() and not request.session.get("came_by_link")
    form = (PasswordChangeForm if knows_password else SetPasswordForm)(user, request.POST or None)
    if form.is_valid():
        form.save()
        update_session_auth_hash(request, user)
        request.session["came_by_link"] = False
        messages.success(request, _("Your password is set."))
        return redirect("home")
    return render(request, "accounts/account.html", {"form": form})


def home(request: HttpRequest) -> HttpResponseBase:
    user = cast(User, request.user)
    own = list(projects_of(user))
    deleted = projects_of(user, deleted=True)
    if len(own) == 1 and "all" not in request.GET and not user.is_superuser:
        return redirect("project", own[0].name)
    return render(request, "annotator/home.html", {"projects": own, "deleted": deleted})


@never_cache
@project_page(Role.ANNOTATOR, "annotator/editor.html", tab="annotate")
def editor(request: HttpRequest, member: Member, sentence: int | None = None) -> dict[str, Any]:
    """The first sentence comes with the page, which saves two round trips."""
    layer = member.readable_layer(request.GET.get("layer", member.user.username))
    workload = Workload(layer)
    shown = sentence or workload.next_unfinished(None)
    row = shown and get_object_or_404(Sentence.objects.live(member.project).with_text(), pk=shown)
    start = {
        "layer": layer.name,
        "writable": member.may_write(layer),
        "guided": sorted(load_guide().categories) if requires_guide(member.project, layer) else [],
        "progress": workload.progress(),
        "bench": workbench(member, layer, row) if row else None,
    }
    return {"start": start, "layer": layer, "layers": member.project.layers.all() if member.reviews else []}


@project_page(Role.ADMIN, "annotator/settings.html")
def project_settings(request: HttpRequest, member: Member) -> dict[str, Any]:
    return {"editions": EDITIONS, "contents": projects.contents(member.project)}


def status(request: HttpRequest) -> HttpResponse:
    if not cast(User, request.user).is_superuser:
        raise PermissionDenied(_("Only a site admin sees this page."))
    listed = Job.objects.select_related("project").defer("params", "result").order_by("-created")
    finished = [Job.State.DONE, Job.State.FAILED]
    context = {
        "workers": Worker.objects.order_by("queue"),
        "alive": jobs.workers_alive(),
        "jobs": [*listed.exclude(state__in=finished)[:50], *listed.filter(state__in=finished)[:30]],
        "database": connection.display_name,
        "free_bytes": shutil.disk_usage(settings.TARKIB_HOME).free,
    }
    return render(request, "annotator/status.html", context)
