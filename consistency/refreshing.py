"""The jobs that keep the occurrences up with the final layer, and how far behind they are."""

from collections.abc import Collection, Mapping
from typing import Any, TypedDict

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver

from annotator import jobs, signals
from annotator.batches import batches
from annotator.models import Job, Project, Sheet
from consistency import corpora
from consistency.catalogue import Catalogue
from consistency.models import Expression, Progress
from consistency.signals import corpus_indexed, edits_followed
from consistency.storing import StoredClusters, changes
from mwe.expressions import clusters
from mwe.expressions.decisions import marks_of
from mwe.expressions.keys import Key
from mwe.expressions.occurrences import Marks, Occurrence

REFRESH, REBUILD = "consistency-refresh", "consistency-rebuild"
# A refresh writes in one transaction. Past this many sentences or expressions, saves would feel it.
MAX_REFRESHED = 1000


class Status(TypedDict):
    behind: bool
    stalled: bool  # No worker is alive.
    progress: float | None  # Of a rebuild.
    error: str
    version: int  # The last revision that the clusters reflect.


@receiver(signals.sheets_changed)
def _follow_edits(project: Project, layers: set[int], **_: Any) -> None:
    if project.final.pk in layers:
        jobs.request(project, REFRESH)


@receiver(signals.corpus_changed)
def _follow_files(project: Project, **_: Any) -> None:
    jobs.request(project, REBUILD)


def status(project: Project) -> Status:
    """It also asks for the job that is due, should none be on its way."""
    progress = _progress(project)
    due = REBUILD if _needs_rebuild(project, progress) else REFRESH
    if due == REFRESH and not (_edited(project, progress).exists() or _regrouped(project, progress).exists()):
        return Status(behind=False, stalled=False, progress=None, error="", version=progress.refreshed)
    own = project.jobs.filter(kind__in=[REFRESH, REBUILD])
    active = own.under_way().order_by("-progress").first()
    last = None if active else own.order_by("heartbeat").last()
    error = last.error if last and last.state == Job.State.FAILED else ""
    if not active and not error:
        jobs.request(project, due)
    share = (active.progress if active else 0.0) if due == REBUILD else None
    return Status(
        behind=True, stalled=not jobs.workers_alive(), progress=share, error=error, version=progress.refreshed
    )


def request_rebuild(project: Project, revision: int) -> Job:
    """Everything up to this revision is to be read afresh."""
    Progress.objects.get_or_create(project=project)
    Progress.objects.filter(project=project, rebuild_after__lt=revision).update(rebuild_after=revision)
    return jobs.request(project, REBUILD)


@jobs.handles(REBUILD, queue=jobs.LONG, lock="consistency")
def rebuild(job: Job) -> dict[str, int]:
    project = job.project  # As of the claim. Later edits are refreshed again, whatever is read of them here.
    # Rows are written in many short transactions, so no refresh may build on them unless all are.
    Progress.objects.update_or_create(project=project, defaults={"rebuilt": -1})
    corpus = corpora.read_corpus(project, lambda share: jobs.report(job, share / 2))
    corpora.store_corpus(project, corpus)
    states = Sheet.objects.live(project.final).states()
    marks = {sentence: marks_of(state) for sentence, state in states.items() if sentence in corpus}
    catalogue = Catalogue(project)
    fresh: dict[Key, list[Occurrence]] = {key: [] for key in catalogue.live}
    fresh |= clusters.build(corpus, marks, catalogue.listed)
    jobs.report(job, 0.75)
    regrouped = list(project.expressions.filter(size__gt=0).values_list("pk", flat=True))
    todo = changes(StoredClusters(catalogue), fresh, regrouped)
    jobs.report(job, 0.85)
    todo.write()
    with transaction.atomic():
        jobs.report(job, 1)
        done = {"rebuilt": project.revision, "refreshed": project.revision, "language": project.language}
        Progress.objects.filter(project=project).update(**done)
        jobs.request(project, REFRESH)  # Which also has its worker load the corpus before the first edit.
    corpus_indexed.send(Project, project=project)
    return {"keys": sum(map(bool, fresh.values()))}


@jobs.handles(REFRESH, queue=jobs.SHORT, lock="consistency")
def refresh(job: Job) -> dict[str, int]:
    project, progress = job.project, _progress(job.project)
    changed = set(_edited(project, progress).values_list("sentence", flat=True))
    regrouped = list(_regrouped(project, progress).values_list("pk", flat=True))
    corpus = None if _needs_rebuild(project, progress) else corpora.corpus_of(project)
    if corpus is None or max(len(changed), len(regrouped)) > MAX_REFRESHED:
        request_rebuild(project, project.revision)
        return {"keys": 0}
    corpus.prepare()
    catalogue = Catalogue(project)
    marks: dict[int, Marks] = {}

    def load_marks(sentences: Collection[int]) -> Mapping[int, Marks]:
        for batch in batches({*sentences} - marks.keys(), 2000):
            states = Sheet.objects.filter(layer=project.final, sentence__in=batch).states()
            marks.update({sentence: marks_of(state) for sentence, state in states.items()})
        return marks

    stored, changed = StoredClusters(catalogue), {sentence for sentence in changed if sentence in corpus}
    fresh = clusters.refresh(
        corpus, stored, changed, load_marks, catalogue.listed, catalogue.keys_of(regrouped)
    )
    fresh = {key: found for key, found in fresh.items() if found != stored.get(key, [])}
    todo = changes(stored, fresh, regrouped)
    with transaction.atomic():
        jobs.report(job, 1)
        todo.write()
        Progress.objects.filter(project=project).update(refreshed=project.revision)
    if changed:
        edits_followed.send(Project, project=project)
    return {"keys": len(fresh)}


def _progress(project: Project) -> Progress:
    return Progress.objects.filter(project=project).first() or Progress(project=project)


def _needs_rebuild(project: Project, progress: Progress) -> bool:
    wanted = max(project.corpus_revision, progress.rebuild_after)
    return progress.rebuilt < wanted or progress.language != project.language


def _edited(project: Project, progress: Progress) -> QuerySet[Sheet]:
    return Sheet.objects.filter(layer=project.final, revision__gt=progress.refreshed)


def _regrouped(project: Project, progress: Progress) -> QuerySet[Expression]:
    return project.expressions.filter(revision__gt=progress.refreshed)
