"""The job that applies a preview. It fills the hidden sentences, then swaps the files in one step."""

from collections.abc import Iterable

from django.db import transaction
from django.utils.translation import gettext as _

from annotator import corpus, editing, jobs
from annotator.models import Document, Job, Operation, Project
from mwe.alignment.layers import Outcome, Overwrite, carry
from mwe.problems import InputError
from treebank import assignments, corrections, passages, queue, remarks, summaries, threads
from treebank.models import Upgrade

KIND = "upgrade-apply"


@jobs.handles(KIND, queue=jobs.LONG, lock="corpus")
def apply(job: Job) -> dict[str, int]:
    """Params: `upgrade`. People may go on working meanwhile."""
    upgrades = job.project.upgrades.filter(pk=job.params["upgrade"])
    if not upgrades.filter(state=Upgrade.State.APPLIED).exists():
        _Application(job, _current_preview(job)).run()
    upgrade = upgrades.get()
    queued = upgrade.leftovers.values_list("pieces", flat=True)
    upgrade.summary["layers"] = summaries.annotations_by_layer(upgrade, queued)
    upgrade.save(update_fields=["summary"])
    return {"upgrade": upgrade.pk}


def _current_preview(job: Job) -> Upgrade:
    revision = Project.objects.values_list("corpus_revision", flat=True).get(pk=job.project_id)
    previews = job.project.upgrades.filter(state=Upgrade.State.PREVIEW, corpus_revision=revision)
    if not (upgrade := previews.filter(pk=job.params["upgrade"]).first()):
        raise InputError(_("The project’s files have changed since this preview. Upload the treebank again."))
    queue.check_empty(job.project)
    return upgrade


class _Application:
    def __init__(self, job: Job, upgrade: Upgrade) -> None:
        self.job, self.project, self.upgrade, self.mapping = job, job.project, upgrade, upgrade.mapping
        editing.erase_hidden(passages.worked_on(upgrade.new_documents))  # What an earlier attempt left.
        self.saving = begin_saving(job)

    def run(self) -> None:
        assigned = assignments.on(self.upgrade.old_documents)
        self._carry(passages.worked_on(self.upgrade.old_documents), assigned)
        remarks.carry_imported(self.upgrade, self.saving.operation)
        self._swap(assigned)

    def _carry(self, sentences: set[int], assigned: set[assignments.Row]) -> None:
        """Write the sheets and leftovers for the passages of these old sentences, in place of any there."""
        stored, done = passages.having(self.mapping, passages.OLD, sentences), 0
        waits = assignments.waits(assignments.followed(assigned, self.mapping.links))
        for batch in passages.load(stored):
            states = passages.layers_on(batch.old)
            outcomes = [carry(passage, states, waits, self.project.final.pk) for passage in batch.passages]
            with transaction.atomic():
                jobs.report(self.job, 0.9 * (done := done + len(outcomes)) / len(stored))
                editing.erase_hidden(batch.new)
                self.upgrade.leftovers.filter(sentence__in=batch.old).delete()
                self.saving.stage(overwrites(outcomes), hidden=True, waits=waits)
                queue.add(self.upgrade, (item for outcome in outcomes for item in outcome.stranded))

    @transaction.atomic
    def _swap(self, assigned_at_start: set[assignments.Row]) -> None:
        upgrade, mapping = self.upgrade, self.mapping
        editing.lock(self.project)
        _current_preview(self.job)
        assigned = assignments.on(upgrade.old_documents)
        if overtaken := self.saving.overtaken() | assignments.differing(assigned, assigned_at_start):
            self._carry(overtaken, assigned)
        jobs.report(self.job, 1)
        assignments.replace(upgrade.old_documents, assignments.followed(assigned, mapping.links))
        mapping.assignments = list(assigned)
        threads.carry(mapping, upgrade.old_documents)
        corrections.carry(mapping, upgrade)
        mapping.save(update_fields=["assignments", "threads"])
        upgrade.state, upgrade.operation = Upgrade.State.APPLIED, self.saving.operation
        upgrade.save(update_fields=["state", "operation"])
        self.saving.publish()
        swap_documents(self.project, upgrade.old_documents, upgrade.new_documents)


def begin_saving(job: Job) -> editing.LargeSave:
    job.project.operations.filter(kind=queue.OPERATION_KIND, revision=None).delete()  # Earlier attempts.
    operation = Operation(id=job.pk, project=job.project, user=job.owner, kind=queue.OPERATION_KIND)
    return editing.LargeSave(operation)


def overwrites(outcomes: Iterable[Outcome]) -> list[editing.Write]:
    return [
        editing.Write(layer, pk, Overwrite(state))
        for outcome in outcomes
        for pk, layers in outcome.states.items()
        for layer, state in layers.items()
    ]


def swap_documents(project: Project, leaving: list[int], coming: list[int]) -> None:
    corpus.set_state(project, project.documents.filter(pk__in=leaving), Document.State.REPLACED)
    corpus.set_state(project, project.documents.filter(pk__in=coming), Document.State.READY)
