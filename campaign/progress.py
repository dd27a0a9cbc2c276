"""How far the work has come: in each round, for each person, and over time."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery

from annotator import jobs
from annotator.access import Member
from annotator.models import Assignment, Change, Job, Project, Round, Sentence, Sheet
from campaign.models import Snapshot
from mwe.categories import WORKING_LABELS
from mwe.layers.state import Status

KIND = "overview"
AT_ONCE = 1000  # With more sentences than this, the overview is counted by a job.

Tallies = dict[int, Counter[str]]  # By layer.

ITS_SHEET = Sheet.objects.filter(layer=OuterRef("layer"), sentence=OuterRef("sentence"))
FINISHED = Q(Exists(ITS_SHEET.filter(status=Status.DONE)))  # Of an assignment.


def of_rounds(project: Project, rounds: Sequence[Round]) -> list[dict[str, Any]]:
    """Each one's size, and each annotator's batch. A closed round is counted as it was frozen."""
    is_open = Q(round__in=[each for each in rounds if not each.closed])
    assignments = Assignment.objects.filter(round__in=rounds).exclude(
        is_open, sentence__in=Sentence.objects.hidden(project)
    )
    # Apart, each is a join. Under one "or", the database would look up every assignment's sheet.
    done = _by_batch(assignments.filter(is_open, FINISHED))
    done |= _by_batch(assignments.filter(~is_open, frozen__has_key="done"))
    names, batches = dict(project.layers.values_list("pk", "name")), defaultdict(list)
    for (round_, layer), total in _by_batch(assignments).items():
        batches[round_].append(
            {"annotator": names[layer], "total": total, "done": done.get((round_, layer), 0)}
        )
    sizes = dict(assignments.values_list("round").annotate(size=Count("sentence", distinct=True)))
    return [
        {"sentences": sizes.get(each.pk, 0), "batches": sorted(batches[each.pk], key=itemgetter("annotator"))}
        for each in rounds
    ]


def _by_batch(assignments: QuerySet[Assignment]) -> dict[tuple[int, int], int]:
    counted = assignments.values_list("round", "layer").annotate(count=Count("*"))
    return {(round_, layer): count for round_, layer, count in counted}


def overview(member: Member) -> tuple[dict[str, Any] | None, Job | None]:
    """The latest figures if there are any, and the job that will bring them up to date if they are behind."""
    figures, job = _latest(member.project)
    if figures and member.blind_assignments().exists():  # What the others find could sway their own work.
        for layer in (figures["final"], *figures["annotators"]):
            if layer["name"] != member.user.username:
                layer["categories"] = {}
    return figures, job


def _latest(project: Project) -> tuple[dict[str, Any] | None, Job | None]:
    snapshot = Snapshot.objects.filter(project=project).first()
    if snapshot and snapshot.revision == project.revision:
        return snapshot.figures, None
    if Sentence.objects.live(project).order_by()[AT_ONCE:].exists():
        return snapshot.figures if snapshot else None, jobs.request(project, KIND)
    return _figures(project), None


@jobs.handles(KIND, queue=jobs.SHORT)
def take_snapshot(job: Job) -> None:
    # The revision was read before the figures, so they are never older than it says.
    fields = {"revision": job.project.revision, "figures": _figures(job.project)}
    Snapshot.objects.update_or_create(project=job.project, defaults=fields)


def _figures(project: Project) -> dict[str, Any]:
    layers = list(project.layers.all())
    finished = Sheet.objects.filter(layer__in=layers).shown(project).finished()
    days, categories = _by_day(finished), _by_category(finished)
    final, *annotators = (
        {
            "name": layer.name,
            "finished": days[layer.pk].total(),
            "days": dict(sorted(days[layer.pk].items())),
            "categories": dict(categories[layer.pk].most_common()),
        }
        for layer in layers
    )
    return {
        "sentences": Sentence.objects.live(project).count(),
        "disputed": Sheet.objects.live(project.final).filter(status=Status.DISPUTED).count(),
        "final": final,
        "annotators": annotators,
    }


def _by_category(finished: QuerySet[Sheet]) -> Tallies:
    found: Tallies = defaultdict(Counter)
    for layer, content in finished.filter(content__has_key="annotations").values_list("layer", "content"):
        labels = (each["category"] for each in content["annotations"])
        found[layer].update(label for label in labels if label not in WORKING_LABELS)
    return found


def _by_day(finished: QuerySet[Sheet]) -> Tallies:
    """A sentence counts on the day when it was first finished, however often it was corrected later."""
    finishing = Change.objects.filter(
        sheet=OuterRef("pk"), status=OuterRef("status"), operation__revision__isnull=False
    )
    first = Subquery(finishing.order_by("pk").values("operation__created")[:1])
    days: Tallies = defaultdict(Counter)
    for layer, time in finished.values_list("layer", first):
        days[layer][time.date().isoformat()] += 1
    return days
