"""The final layer waits for everyone assigned to a sentence, so it must follow a change of assignments."""

from collections.abc import Iterable

from django.db.models import QuerySet

from annotator import editing, jobs
from annotator.batches import batches
from annotator.models import Job, Operation, Project, Sheet
from mwe.layers.state import Status

KIND = "round"
AT_ONCE = 200  # More sentences than this are left to a job.


def finished_sheets(project: Project) -> QuerySet[Sheet]:
    return Sheet.objects.filter(layer__in=project.layers.all(), status=Status.DONE)


def follow(project: Project, sentences: Iterable[int]) -> None:
    """Call it in the transaction that changes who these sentences wait for."""
    done = Sheet.objects.filter(status=Status.DONE).values_list("sentence", flat=True)
    affected = sorted({pk for batch in batches(sentences, 10_000) for pk in done.filter(sentence__in=batch)})
    if len(affected) > AT_ONCE:
        jobs.request(project, KIND, sentences=affected)
    elif affected:
        _merge(Operation(project=project, kind=KIND), affected)


@jobs.handles(KIND, queue=jobs.LONG)
def follow_later(job: Job) -> None:
    _merge(Operation(id=job.pk, project=job.project, kind=KIND), job.params["sentences"])


def _merge(operation: Operation, sentences: Iterable[int]) -> None:
    final = operation.project.final.pk
    editing.save_in_batches(operation, [editing.Write(final, sentence, None) for sentence in sentences])
