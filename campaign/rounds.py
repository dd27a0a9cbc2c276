"""Starting a round, moving its work about, and closing it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import connection, transaction
from django.db.models import Exists, JSONField, OuterRef, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from annotator import editing, planning, projects
from annotator.batches import batches
from annotator.models import Assignment, Document, Layer, Project, Round, Sentence, Sheet
from campaign import flow
from campaign.progress import FINISHED, ITS_SHEET
from mwe import allocation
from mwe.allocation import Item, Passage
from mwe.problems import InputError

IDS_PER_QUERY = 10_000  # Within SQLite's limit on parameters.


@dataclass(frozen=True)
class Design:
    """What a round covers, and how that is shared out."""

    annotators: Sequence[str]
    files: Sequence[int] = ()  # None chosen means all.
    sample: int | None = None  # In sentences.
    seed: int = 1
    overlap: float = 0  # The share of the sentences that go to `copies` annotators.
    copies: int = 2
    only_new: bool = True  # Leaves out what an annotator has finished, or the final layer has settled.


def plan(project: Project, design: Design) -> dict[Layer, list[Item]]:
    """The batches that a round of this design would have. The same design gives the same batches."""
    layers = [_layer_of_member(project, name) for name in sorted(set(design.annotators))]
    if design.overlap and design.copies > len(layers):
        raise InputError(
            _("To annotate a sentence %(copies)s times, choose at least as many annotators.")
            % {"copies": design.copies}
        )
    passages = _free_passages(project, design)
    if design.sample:
        passages = allocation.sample(passages, design.sample, design.seed)
    dealt = allocation.allocate(
        passages, len(layers), share=design.overlap, copies=design.copies, seed=design.seed
    )
    return dict(zip(layers, dealt, strict=True))


def start(project: Project, name: str, design: Design, *, blind: bool = True, aids: bool = False) -> Round:
    # Planning takes too long to do under the lock, so what it assumed is checked there.
    assumed = _ground(project)
    planned = plan(project, design)
    with transaction.atomic():
        editing.lock(project)
        _check_ground(project, assumed)
        _check_name(project.rounds.all(), name)
        round_ = project.rounds.create(name=name, blind=blind, aids=aids)
        for layer, batch in planned.items():
            assign(round_, layer, (item.id for item in batch))
        flow.follow(project, _waited_for(round_))
        planning.after_large_change(project)
    return round_


@transaction.atomic
def adjust(round_: Round, **settings: Any) -> None:
    """Set `name`, `aids` or both."""
    editing.lock(round_.project)
    _check_name(round_.project.rounds.exclude(pk=round_.pk), settings.get("name", ""))
    Round.objects.filter(pk=round_.pk).update(**settings)


def reassign(round_: Round, giver: str, taker: str | None, count: int | None = None) -> int:
    """Move unfinished sentences, from the end of a batch and by whole documents, and return how many.

    With no taker they are withdrawn, and the final layer stops waiting for them.
    """
    project, given = round_.project, round_.assignments.filter(layer__name=giver)
    receiving = None if taker is None else _layer_of_member(project, taker)
    # As in `start`, the slow part comes before the lock.
    assumed = _ground(project)
    movable = _ids(given.exclude(FINISHED)) - _ids(round_.assignments.filter(layer=receiving))
    passages = _passages(Sentence.objects.live(project), movable.__contains__)
    chosen = [item.id for item in allocation.tail(passages, count or len(movable))]
    with transaction.atomic():
        _lock_open(round_)
        _check_ground(project, assumed)
        moved: set[int] = set()
        for batch in batches(chosen, IDS_PER_QUERY):  # Less what was finished or moved meanwhile.
            taken = round_.assignments.filter(layer=receiving, sentence=OuterRef("sentence"))
            still_movable = given.filter(~FINISHED, ~Exists(taken), sentence__in=batch)
            moved |= _ids(still_movable)
            still_movable.delete()
        if not moved:
            raise InputError(_("%(name)s has no unfinished sentence that can go there.") % {"name": giver})
        if receiving:
            assign(round_, receiving, moved)
        flow.follow(project, moved)
    return len(moved)


@transaction.atomic
def close(round_: Round) -> None:
    """Freeze each annotator's work as it stands, and lift the blindness."""
    _lock_open(round_)
    content = Subquery(ITS_SHEET.values("content"))
    round_.assignments.update(frozen=Coalesce(content, Value({}, JSONField())))
    round_.closed = timezone.now()
    round_.save(update_fields=["closed"])
    flow.follow(round_.project, _waited_for(round_))


@transaction.atomic
def cancel(round_: Round) -> None:
    """Take back a round that was started by mistake. What was annotated in it stays."""
    _lock_open(round_)
    project, waited_for = round_.project, _waited_for(round_)
    round_.delete()
    flow.follow(project, waited_for)


def _waited_for(round_: Round) -> set[int]:
    """The sentences on which somebody's finished work waits for one of this round's annotators."""
    heard = flow.finished_sheets(round_.project).values("sentence")
    return _ids(round_.assignments.filter(sentence__in=heard).exclude(FINISHED))


def _ids(assignments: QuerySet[Assignment]) -> set[int]:
    return set(assignments.values_list("sentence", flat=True))


def _lock_open(round_: Round) -> None:
    editing.lock(round_.project)
    if not Round.objects.filter(pk=round_.pk, closed=None).exists():
        raise InputError(_("This round is closed."))


def _check_name(others: QuerySet[Round], name: str) -> None:
    if others.filter(name=name).exists():
        raise InputError(_("Another round has this name."))


def _ground(project: Project) -> tuple[int, set[int]]:
    corpus = Project.objects.values_list("corpus_revision", flat=True).get(pk=project.pk)
    return corpus, set(project.rounds.filter(closed=None).values_list("pk", flat=True))


def _check_ground(project: Project, assumed: tuple[int, set[int]]) -> None:
    if _ground(project) != assumed:
        raise InputError(_("The corpus or its rounds have just changed. Try again."))


def _layer_of_member(project: Project, name: str) -> Layer:
    if not project.memberships.filter(user__username=name, active=True).exists():
        raise InputError(_("%(name)s is not an active member of this project.") % {"name": name})
    return projects.layer_named(project, name)


def _free_passages(project: Project, design: Design) -> list[Passage]:
    """A sentence is in one open round at a time."""
    files = project.documents.filter(state=Document.State.READY)
    if design.files:
        files = files.filter(pk__in=design.files)
        if files.count() < len(set(design.files)):
            raise InputError(_("One of these files is not in the project."))
    taken = _ids(Assignment.objects.open().filter(round__project=project))
    if design.only_new:
        finished = Sheet.objects.filter(layer__in=project.layers.all()).finished()
        taken |= set(finished.values_list("sentence", flat=True))
    sentences = Sentence.objects.filter(project=project, document__in=files)
    if passages := _passages(sentences, lambda pk: pk not in taken):
        return passages
    if sentences.exists():
        raise InputError(_("Each of these sentences is in an open round, or is already annotated."))
    raise InputError(_("The project has no sentences yet. Import a file first."))


def _passages(sentences: QuerySet[Sentence], wanted: Callable[[int], bool]) -> list[Passage]:
    """Documents are found first, since a sentence that is left out may be one that starts a document."""
    rows = sentences.values_list("pk", "document", "size", "starts_document")
    documents = allocation.documents(map(Item._make, rows))
    return [kept for document in documents if (kept := [item for item in document if wanted(item.id)])]


def assign(round_: Round, layer: Layer, sentences: Iterable[int]) -> None:
    # Several times faster than `bulk_create`, which matters as every save waits for this transaction.
    with connection.cursor() as cursor:
        for batch in batches(sentences, IDS_PER_QUERY):
            ids = ",".join(["%s"] * len(batch))
            cursor.execute(
                f"INSERT INTO {Assignment._meta.db_table} (round_id, layer_id, sentence_id) "
                f"SELECT %s, %s, id FROM {Sentence._meta.db_table} WHERE id IN ({ids})",
                [round_.pk, layer.pk, *batch],
            )
