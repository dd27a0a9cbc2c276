"""Starting and stopping benchmark runs."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from annotator import jobs
from annotator.access import Member
from annotator.models import Job, Project
from mwe.identification import neural
from mwe.problems import InputError
from releases.models import Release
from suggestions.kinds import BENCHMARK
from suggestions.models import Run

MAX_WAITING = 12


@transaction.atomic
def start(
    member: Member,
    release: Release,
    systems: Sequence[str],
    encoder: str,
    options: dict[str, Any],
    **version: Any,
) -> list[Run]:
    """`encoder` and `options` are for the neural system. `version` is `moment` and `released_answers`."""
    if "neural" in systems and not neural.is_installed():
        raise InputError(_("The neural system needs Tarkib’s “neural” extra, which this server lacks."))
    runs = [Run(release=release, system=system, **version) for system in systems]
    for run in runs:
        if run.system == "neural":
            run.name, run.options = encoder, options
        submit(run, draft(member))
    return runs


def draft(member: Member) -> Job:
    if member.project.jobs.under_way().filter(kind=BENCHMARK).count() >= MAX_WAITING:
        raise InputError(_("Too many runs are waiting. Cancel some, or let them finish."))
    return jobs.draft(member.project, BENCHMARK, member.user)


@transaction.atomic
def submit(run: Run, job: Job) -> Run:
    run.job, run.author = jobs.submit(job), job.owner
    run.save()
    return run


@transaction.atomic
def remove(run: Run) -> None:
    """A running job finds out when it next reports its progress, and stops."""
    if run.job_id:
        active = Job.objects.under_way().filter(pk=run.job_id)
        active.update(state=Job.State.FAILED, error="Cancelled.")
    run.delete()


def mistakes(member: Member, run: Run, subset: str, mistake: str = "") -> list[dict[str, Any]]:
    """Those behind one of its figures that this person may see: of one kind, or of both."""
    blind = set(member.blind_assignments().values_list("sentence", flat=True))
    return [
        each
        for each in run.mistakes
        if subset in each["subsets"] and mistake in ("", each["kind"]) and each["sentence"] not in blind
    ]


def first_review(project: Project) -> datetime | None:
    """When consistency review made its first decision."""
    reviews = project.operations.filter(kind="review").exclude(revision=None)
    return reviews.order_by("revision").values_list("created", flat=True).first()
