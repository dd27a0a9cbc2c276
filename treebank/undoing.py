"""The job that undoes an upgrade. The old files come back, with the work done on the new ones since."""

from itertools import chain

from django.db import transaction
from django.utils.translation import gettext as _

from annotator import editing, jobs
from annotator.models import Change, Document, Job, Sheet
from mwe.alignment.layers import Stranded, carry_back
from mwe.problems import InputError
from treebank import assignments, corrections, passages, queue, threads
from treebank.applying import begin_saving, overwrites, swap_documents
from treebank.models import Leftover, Upgrade
from treebank.passages import NEW, OLD

KIND = "upgrade-undo"


def is_undoable(upgrade: Upgrade) -> bool:
    """Whether all the files that it brought are still the project's."""
    live = upgrade.project.documents.filter(pk__in=upgrade.new_documents, state=Document.State.READY)
    return upgrade.state == Upgrade.State.APPLIED and live.count() == len(upgrade.new_documents)


@jobs.handles(KIND, queue=jobs.LONG, lock="corpus")
def undo(job: Job) -> dict[str, int]:
    """Params: `upgrade`. People may go on working meanwhile."""
    upgrade = job.project.upgrades.get(pk=job.params["upgrade"])
    if upgrade.state != Upgrade.State.UNDONE:
        _check(upgrade)
        _Undoing(job, upgrade).run()
    return {"upgrade": upgrade.pk}


def _check(upgrade: Upgrade) -> None:
    if not is_undoable(upgrade):
        raise InputError(_("The files of this upgrade were removed or upgraded again. Undo that first."))
    queue.check_empty(upgrade.project, but=upgrade)


class _Undoing:
    def __init__(self, job: Job, upgrade: Upgrade) -> None:
        self.job, self.project, self.upgrade, self.mapping = job, job.project, upgrade, upgrade.mapping
        self.saving = begin_saving(job)
        self.stranded: dict[tuple[int, ...], list[Stranded]] = {}  # By the new sentences of a passage.

    def run(self) -> None:
        upgrade, assigned = self.upgrade, assignments.before_upgrade(self.upgrade)
        sheets = Sheet.objects.filter(sentence__document__in=upgrade.new_documents)
        edited = set(sheets.exclude(version=upgrade.operation_id).values_list("sentence", flat=True))
        # The final layer must follow wherever it now waits for other people than it did.
        reassigned = assignments.differing(assigned, set(map(tuple, self.mapping.assignments)))
        self._carry_back(edited, reassigned, assigned)
        self._swap(assigned)

    def _carry_back(self, new: set[int], old: set[int], assigned: set[assignments.Row]) -> None:
        """Stage what was done in the passages of these sentences, in place of what was staged for them."""
        stored = [each for each in self.mapping.passages if old & {*each[OLD]} or new & {*each[NEW]}]
        placed = {
            (each.placed_in_id or 0, tuple(each.placed_on)): (each.sentence_id, tuple(each.words))
            for each in self.upgrade.leftovers.filter(outcome=Leftover.Outcome.PLACED)
        }
        final, waits = self.project.final.pk, assignments.waits(assigned)
        for number, batch in enumerate(passages.load(stored)):
            sheets = Sheet.objects.filter(sentence__in=batch.new)
            changes = Change.objects.filter(operation=self.upgrade.operation_id, sheet__in=sheets)
            carried = passages.by_sentence(changes.values_list("sheet__sentence", "sheet__layer", "content"))
            before, now = passages.layers_on(batch.old), passages.layers_on(batch.new)
            outcomes = [carry_back(each, before, carried, now, placed, final) for each in batch.passages]
            for passage, outcome in zip(batch.passages, outcomes, strict=True):
                self.stranded[tuple(passage.new.sentences)] = outcome.stranded
            with transaction.atomic():
                jobs.report(self.job, 0.9 * number * passages.BATCH / len(stored))
                self.saving.withdraw(set(batch.old))
                self.saving.stage(overwrites(outcomes), waits=waits)

    @transaction.atomic
    def _swap(self, assigned_at_start: set[assignments.Row]) -> None:
        upgrade, mapping = self.upgrade, self.mapping
        editing.lock(self.project)
        _check(upgrade)
        assigned = assignments.before_upgrade(upgrade)
        edited, reassigned = self.saving.overtaken(), assignments.differing(assigned, assigned_at_start)
        if edited or reassigned:
            self._carry_back(edited, reassigned, assigned)
        jobs.report(self.job, 1)
        assignments.replace(upgrade.new_documents, assigned)
        threads.carry_back(mapping, upgrade.new_documents)
        corrections.carry_back(mapping, upgrade)
        upgrade.leftovers.all().delete()
        queue.add(upgrade, chain.from_iterable(self.stranded.values()))
        upgrade.state = Upgrade.State.UNDONE
        upgrade.save(update_fields=["state"])
        swap_documents(self.project, upgrade.new_documents, upgrade.old_documents)
        self.saving.publish()
