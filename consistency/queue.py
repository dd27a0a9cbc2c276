"""The expressions that wait for a reviewer, the most suspect first."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from django.db.models import Count, Max, Q, QuerySet

from annotator.access import Member
from annotator.models import Project, Sheet
from consistency import refreshing
from consistency.models import Expression, Occurrence
from consistency.reading import visible
from mwe.arabic import folded
from mwe.expressions.findings import KINDS

Section = Occurrence.Section
ALL = "all"
STATES = (Section.OPEN, Section.PARKED, Section.DECIDED, Section.CHANCE, ALL)


def open_count(member: Member) -> int:
    return visible(member).filter(section=Section.OPEN).values("expression").distinct().count()


def open_findings(project: Project) -> int:
    """Predictions are no inconsistency, so they hold nothing up."""
    return Occurrence.objects.filter(project=project, section=Section.OPEN, rank__gte=0).count()


def status(member: Member) -> dict[str, Any]:
    """How much is settled, and whether the clusters have caught up with the edits."""
    total = member.project.expressions.filter(size__gt=0).count()
    return {
        **refreshing.status(member.project),
        "total": total,
        "settled": max(0, total - open_count(member)),
    }


def filtered(
    rows: QuerySet[Occurrence], project: Project, filters: Mapping[str, Any]
) -> QuerySet[Occurrence]:
    if kind := filters.get("kind"):
        rows = rows.filter(kind=kind)
    if category := filters.get("category"):
        rows = rows.filter(Q(category=category) | Q(proposed=category) | Q(expression__category=category))
    if file := filters.get("file"):
        rows = rows.filter(sentence__document=file)
    if annotator := filters.get("annotator"):
        finished = Sheet.objects.filter(layer__project=project, layer__name=annotator).finished()
        rows = rows.filter(sentence__in=finished.values("sentence"))
    return rows


def matching(member: Member, filters: Mapping[str, Any]) -> QuerySet[Occurrence]:
    rows = filtered(visible(member), member.project, filters)
    return rows if filters["state"] == ALL else rows.filter(section=filters["state"])


def ranked(member: Member, filters: Mapping[str, Any]) -> list[tuple[int, int]]:
    """The id of each expression in the queue, with how many of its occurrences pass the filters."""
    groups = matching(member, filters).values("expression").annotate(count=Count("*"), top=Max("rank"))
    order = ("-count", "expression") if filters["state"] == ALL else ("-top", "-count", "expression")
    found = list(groups.order_by(*order).values_list("expression", "count"))
    if words := folded(filters.get("text", "")).casefold().split():
        queued = Expression.objects.filter(pk__in=matching(member, filters).values("expression"))
        names = queued.values_list("pk", "wording", "canonical")
        texts = [(pk, folded(f"{wording} {canonical}").casefold()) for pk, wording, canonical in names]
        for word in words:
            texts = [item for item in texts if word in item[1]]
        named = {pk for pk, _ in texts}
        found = [item for item in found if item[0] in named]
    return found


def described(
    member: Member, filters: Mapping[str, Any], page: Sequence[tuple[int, int]]
) -> list[dict[str, Any]]:
    ids = [pk for pk, _ in page]
    expressions, kinds = Expression.objects.in_bulk(ids), defaultdict(set)
    findings = matching(member, filters).filter(expression__in=ids)
    if filters["state"] == ALL:
        findings = findings.filter(section=Section.OPEN)
    for expression, kind in findings.values_list("expression", "kind").distinct():
        kinds[expression].add(kind)
    return [
        {
            "id": pk,
            "wording": str(expressions[pk]),
            "category": expressions[pk].category,
            "kinds": [kind for kind in KINDS if kind in kinds[pk]],
            "count": count,
        }
        for pk, count in page
    ]
