"""Measuring a scope, and keeping its report until the work changes."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from agreement import scopes
from agreement.models import Evidence, Report
from agreement.scopes import Scope
from annotator import jobs
from annotator.access import Member
from annotator.models import Job, Project
from mwe.agreement import Tally
from mwe.agreement.counts import Mark
from mwe.agreement.report import Figures, mean_figures
from mwe.agreement.tables import Table, summary
from mwe.layers.state import State

KIND = "agreement"


class Measured(NamedTuple):
    report: Report
    evidence: list[Evidence]


def measure(scope: Scope) -> Measured:
    """The rows that would hold the scope's figures as they are now. Nothing is stored."""
    stamp, layers = scope.stamp(), list(scope.layers())
    numbers = {layer.name: number for number, layer in enumerate(layers)}
    finished, tally = scope.finished(layers), Tally()
    for sentence, verbs in scope.sentences().values_list("pk", "verbs"):
        states = finished.pop(sentence, {})
        tally.add(sentence, verbs, {numbers[name]: marks_of(state) for name, state in states.items()})
    report = Report(project=scope.project, scope=scope.name, stamp=stamp, pairs=[])
    evidence = []
    for pair, figures in tally.pairs().items():
        first, second = (layers[number].name for number in pair)
        report.pairs.append({"annotators": [first, second], **figures})
        evidence += [
            Evidence(report=report, first=first, second=second, count=count, sentences=sentences)
            for count, sentences in tally.evidence(pair).items()
        ]
    names = [name for name in numbers if any(name in pair["annotators"] for pair in report.pairs)]
    report.team = {"annotators": names, **tally.team(), "means": mean_figures(report.pairs)}
    return Measured(report, evidence)


def marks_of(state: State) -> list[Mark]:
    return [Mark(tuple(each["words"]), each["category"], each.get("path", ())) for each in state.annotations]


@jobs.handles(KIND, queue=jobs.LONG)
def refresh(job: Job) -> None:
    """Params: `scopes`, their names."""
    wanted = stale(job.project, scopes.named(job.project, job.params["scopes"]))
    for done, scope in enumerate(wanted, 1):
        report, evidence = measure(scope)
        with transaction.atomic():
            jobs.report(job, done / len(wanted))
            stored(scope).delete()
            report.save()
            Evidence.objects.bulk_create(evidence, batch_size=200)


def stored(scope: Scope) -> QuerySet[Report]:
    return Report.objects.filter(project=scope.project, scope=scope.name)


def stale(project: Project, wanted: Iterable[Scope]) -> list[Scope]:
    stamps = dict(Report.objects.filter(project=project).values_list("scope", "stamp"))
    return [scope for scope in wanted if stamps.get(scope.name) != scope.stamp()]


def request_refresh(member: Member, wanted: Iterable[Scope]) -> Job | None:
    """The job that brings these reports up to date, unless they are."""
    names = [scope.name for scope in stale(member.project, wanted)]
    return jobs.request_for(member.user, member.project, KIND, scopes=names) if names else None


def current(scope: Scope) -> Report:
    """For what must not be out of date, such as a download. It measures here if the job has not."""
    return stored(scope).filter(stamp=scope.stamp()).first() or measure(scope).report


def is_hidden(scope: Scope, member: Member) -> bool:
    """Even totals would tell a reviewer who annotates in a blind round what the others did."""
    return scope.tells_of(_blind_rounds(member))


def _blind_rounds(member: Member) -> set[int]:
    return set(member.blind_assignments().values_list("round", flat=True).distinct())


def rounds(member: Member) -> list[Figures]:
    """Each round with its team figures, where it has any that the member may see."""
    project, blind = member.project, _blind_rounds(member)
    teams = dict(Report.objects.filter(project=project).values_list("scope", "team"))
    return [
        {
            "id": each.pk,
            "name": each.name,
            "closed": each.closed is not None,
            "team": None if each.pk in blind else teams.get(scopes.RoundScope(project, each).name),
        }
        for each in project.rounds.all()
    ]


def summary_table(project: Project) -> Table:
    """A heading, and a row for each pair on all their finished work; nothing if there is no pair."""
    pairs = current(Scope(project)).pairs
    return summary(pairs) if pairs else []
