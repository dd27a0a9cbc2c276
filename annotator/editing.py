"""The one way to write to a layer.

An operation is first staged as `Change` rows, which nobody reads, and then published by copying them onto
the sheets in one statement. A save does both in one transaction. A large operation stages in short
transactions of their own, so that saves do not wait for it, and is still all or nothing.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from django.db import connection, transaction
from django.utils.translation import gettext as _

from annotator import signals
from annotator.batches import batches
from annotator.models import Assignment, Change, Document, Operation, Project, Sentence, Sheet
from mwe.layers.edits import Conflict, Edit, Revert
from mwe.layers.merging import merged
from mwe.layers.state import State, Status
from mwe.problems import InputError

# Every save runs these two while the other writers wait. The ORM needs twice the statements for them, and
# takes ten times as long to compose those as either database takes to run them.
_NEXT_REVISION = "UPDATE annotator_project SET revision = revision + 1 WHERE id = %s RETURNING revision"
_COPY_CHANGES = f"""
    UPDATE annotator_sheet SET version = operation_id, revision = %s,
        {", ".join(f"{field} = staged.{field}" for field in Sheet.fields_for(State()))}
    FROM annotator_change AS staged
    WHERE operation_id = %s AND sheet_id = annotator_sheet.id AND (version IS NULL OR version <> operation_id)
    RETURNING layer_id"""

Waits = Mapping[int, set[int]]  # For each sentence, the layers that the final one waits for.


class Write(NamedTuple):
    layer_id: int
    sentence_id: int
    edit: Edit | None  # None only brings the final layer up to date, as after a change of assignments.
    # The sheet's version as its author saw it (None: untouched). If it has moved on, `Conflict` is raised.
    seen: UUID | str | None = "any"


def lock(project: Project) -> int:
    """Start the next revision. The project's other writers wait until this transaction ends."""
    return _returned(_NEXT_REVISION, project.pk).pop()


@transaction.atomic
def save(operation: Operation, writes: Sequence[Write]) -> Operation:
    """Apply a few writes as one operation. A repeat of the operation gives back the first one."""
    revision = lock(operation.project)
    if earlier := _earlier_attempt(operation):
        return earlier
    _check_live(writes)
    operation.revision = revision
    operation.save(force_insert=True)
    for batch in _by_sentence(writes):
        _stage(operation, batch)
    _publish(operation)
    return operation


class LargeSave:
    """An operation too large for one short transaction: `stage` any number of times, then `publish`."""

    def __init__(self, operation: Operation) -> None:
        self.operation = operation
        self._start = Project.objects.values_list("revision", flat=True).get(pk=operation.project_id)
        self._writes: list[Write] = []
        operation.save(force_insert=True)

    def stage(self, writes: Sequence[Write], *, hidden: bool = False, waits: Waits | None = None) -> None:
        """Give all the writes to a sentence in one call. `hidden` says that nobody sees the sentences yet.

        `waits` stands in for their assignments, where those are stored only together with publishing.
        """
        if not hidden:
            self._writes += writes
        for batch in _by_sentence(writes):
            with transaction.atomic():
                _stage(self.operation, batch, hidden=hidden, waits=waits)

    def withdraw(self, sentences: Collection[int]) -> None:
        """Drop what was staged for these sentences, so that they can be staged again."""
        self._writes = [write for write in self._writes if write.sentence_id not in sentences]
        self.operation.changes.filter(sheet__in=Sheet.objects.filter(sentence__in=sentences)).delete()

    def overtaken(self) -> set[int]:
        """The project's sentences that others have written to since this began."""
        edited = Sheet.objects.filter(layer__project=self.operation.project, revision__gt=self._start)
        return set(edited.values_list("sentence_id", flat=True))

    @transaction.atomic
    def publish(self) -> None:
        operation = self.operation
        operation.revision = lock(operation.project)
        _check_live(self._writes)
        overtaken = self.overtaken()
        for batch in _by_sentence(write for write in self._writes if write.sentence_id in overtaken):
            self.withdraw(batch)
            _stage(operation, batch)
        operation.save(update_fields=["revision"])
        _publish(operation)


def erase_hidden(sentences: Iterable[int]) -> None:
    """Take back all that was staged as hidden on these sentences, which nobody may have seen."""
    for batch in batches(sentences, 100):
        Sheet.objects.filter(sentence__in=batch).delete()


def save_in_batches(operation: Operation, writes: Sequence[Write]) -> Operation:
    """Like `save`, for any number of writes."""
    if len(writes) <= 200:
        return save(operation, writes)
    if earlier := _earlier_attempt(operation):
        return earlier
    large = LargeSave(operation)
    try:
        large.stage(writes)
        large.publish()
    except Exception:
        Operation.objects.filter(pk=operation.pk, revision=None).delete()
        raise
    return operation


def undo(undoing: Operation, target: Operation) -> Operation:
    """Take back an operation as a new one. Undoing that one redoes the first."""
    if Operation.objects.filter(reverts=target).exclude(revision=None).exclude(pk=undoing.pk).exists():
        raise InputError(_("This change has already been undone."))
    Operation.objects.filter(reverts=target, revision=None).delete()  # An attempt that a crash cut short.
    changes = target.changes.filter(flowed=False).values_list(
        "sheet__layer", "sheet__sentence", "before", "content"
    )
    undoing.reverts = target
    return save_in_batches(
        undoing,
        [
            Write(layer, sentence, Revert(State(**before), State(**after)))
            for layer, sentence, before, after in changes
        ],
    )


def _earlier_attempt(operation: Operation) -> Operation | None:
    earlier = Operation.objects.filter(pk=operation.pk).first()
    if earlier and (earlier.project_id, earlier.user_id) != (operation.project_id, operation.user_id):
        raise InputError(_("This operation id is already in use."))
    if earlier and earlier.revision is None:
        earlier.delete()
        return None
    return earlier


def _check_live(writes: Sequence[Write]) -> None:
    """A file may be removed or upgraded while a write waits for the lock. Saved there, it would be lost."""
    gone = [Document.State.REMOVED, Document.State.REPLACED]
    for batch in batches((write.sentence_id for write in writes if write.edit), 5000):
        if Sentence.objects.filter(pk__in=batch, document__state__in=gone).exists():
            raise Conflict


def _by_sentence(writes: Iterable[Write]) -> Iterable[dict[int, list[Write]]]:
    grouped = defaultdict(list)
    for write in writes:
        grouped[write.sentence_id].append(write)
    return map(dict, batches(grouped.items(), 200))


def _stage(
    operation: Operation, writes: dict[int, list[Write]], *, hidden: bool = False, waits: Waits | None = None
) -> None:
    final_id = operation.project.final.pk
    sheets: dict[int, dict[int, Sheet]] = defaultdict(dict)
    for sheet in Sheet.objects.filter(sentence__in=writes):
        sheets[sheet.sentence_id][sheet.layer_id] = sheet
    waits = _assigned(writes) if waits is None else waits

    changes = []
    for sentence, its_writes in writes.items():
        edited = {write.layer_id for write in its_writes if write.edit}
        # A client's next edit follows this operation, so a write that checks its version is always recorded.
        checked = {write.layer_id for write in its_writes if write.seen != "any"}
        states = _new_states(its_writes, sheets[sentence], waits.get(sentence, set()), final_id)
        for layer, state in states.items():
            sheet = sheets[sentence].get(layer) or Sheet(layer_id=layer, sentence_id=sentence)
            fields = Sheet.fields_for(state)
            if fields["content"] != sheet.content or layer in checked:
                changes.append(
                    Change(
                        operation=operation,
                        sheet=sheet,
                        before=sheet.content,
                        flowed=layer not in edited,
                        **fields,
                    )
                )
                if hidden:  # No need to wait, which keeps publishing an import short.
                    vars(sheet).update(fields, version=operation.pk)
    _store_new_sheets(changes)
    Change.objects.bulk_create(changes)


def _assigned(sentences: Collection[int]) -> Waits:
    waits = defaultdict(set)
    assignments = Assignment.objects.open().filter(sentence__in=sentences)
    for sentence, layer in assignments.values_list("sentence", "layer"):
        waits[sentence].add(layer)
    return waits


def _store_new_sheets(changes: Sequence[Change]) -> None:
    # On PostgreSQL a save may create the same empty sheet while a large operation stages; either row will do.
    Sheet.objects.bulk_create(
        [change.sheet for change in changes if change.sheet.pk is None],
        update_conflicts=True,
        unique_fields=["layer", "sentence"],
        update_fields=["layer"],
    )


def _new_states(
    writes: list[Write], sheets: dict[int, Sheet], assigned: set[int], final_id: int
) -> dict[int, State]:
    """The states of one sentence's layers after the writes, the final one included."""
    states = {layer: sheet.state for layer, sheet in sheets.items()}

    def finished() -> dict[int, State]:
        return {layer: state for layer, state in states.items() if state.done and layer != final_id}

    for layer, _sentence, edit, seen in writes:
        if seen not in ("any", sheets[layer].version if layer in sheets else None):
            raise Conflict
        if edit and layer == final_id:
            states[layer] = edit.applied(states.get(layer, State()), finished())
        elif edit:
            state = edit.applied(states.get(layer, State()), None)
            states[layer] = replace(state, status=Status.DONE if state.done else Status.PENDING)
    heard = finished()
    return states | {
        final_id: merged(states.get(final_id, State()), heard if assigned <= heard.keys() else {})
    }


def _publish(operation: Operation) -> None:
    """Sheets that were staged as hidden have their state already, and appear with `corpus_changed`."""
    if layers := _returned(_COPY_CHANGES, operation.revision, operation.pk.hex):
        signals.sheets_changed.send(Operation, project=operation.project, layers=layers)


def _returned(statement: str, *params: int | str | None) -> set[int]:
    with connection.cursor() as cursor:
        cursor.execute(statement, params)
        return {value for (value,) in cursor.fetchall()}
