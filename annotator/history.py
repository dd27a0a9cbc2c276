"""Who changed what, and who may take it back."""

from collections.abc import Iterable
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Count, Min, QuerySet
from django.utils.translation import gettext as _

from annotator import editing
from annotator.access import Member
from annotator.models import Change, Document, Layer, Operation, Project, Sentence, Sheet


def operations(project: Project) -> QuerySet[Operation]:
    """Newest first."""
    return project.operations.exclude(revision=None).order_by("-revision")


def described(member: Member, ids: Iterable[UUID]) -> list[Operation]:
    """Each with its number of `sheets`, the `sentence` and `layer` of one, and `undoable`."""
    found = list(
        operations(member.project).filter(pk__in=ids).select_related("user", "reverts", "reverted_by")
    )
    edits = Change.objects.filter(operation__in=found, flowed=False).values_list("operation")
    counted = {pk: (count, first) for pk, count, first in edits.annotate(n=Count("*"), first=Min("sheet"))}
    firsts = Sheet.objects.filter(pk__in=[first for _count, first in counted.values()])
    places = {
        pk: {"layer": layer, "sentence": sentence if state == Document.State.READY else None}
        for pk, layer, sentence, state in firsts.values_list(
            "pk", "layer__name", "sentence", "sentence__document__state"
        )
    }
    allowed = _undoable(member, found)
    for operation in found:
        count, first = counted.get(operation.pk, (None, None))
        place = places.get(first, {"layer": None, "sentence": None})
        vars(operation).update(place, sheets=count, undoable=operation.pk in allowed)
    return found


def changes(layer: Layer, sentence: Sentence) -> QuerySet[Change]:
    """Newest first."""
    own = Change.objects.filter(
        sheet__layer=layer, sheet__sentence=sentence, operation__revision__isnull=False
    )
    return own.select_related("operation__user", "operation__reverted_by").order_by("-operation__revision")


def undo(member: Member, target: Operation, own_id: UUID) -> Operation:
    if not _undoable(member, [target]):
        raise PermissionDenied(_("You cannot undo this change."))
    return editing.undo(Operation(id=own_id, project=member.project, user=member.user, kind="undo"), target)


def _undoable(member: Member, candidates: Iterable[Operation]) -> set[UUID]:
    """One may undo what one could have done. An import can write to any layer, and an admin undoes it."""
    kinds = {operation.pk: _first_of_chain(operation).kind for operation in candidates}
    imports = {pk for pk, kind in kinds.items() if kind == "import" and member.manages}
    edits = [pk for pk, kind in kinds.items() if kind not in ("import", "upgrade")]
    written = Change.objects.filter(operation__in=edits, flowed=False)
    layers = list(written.values_list("operation", "sheet__layer").distinct())
    writable = {layer.pk for layer in member.project.layers.all() if member.may_write(layer)}
    return imports | {pk for pk, _layer in layers} - {pk for pk, layer in layers if layer not in writable}


def _first_of_chain(operation: Operation) -> Operation:
    while operation.reverts:
        operation = operation.reverts
    return operation
