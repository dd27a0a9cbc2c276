"""The preview job. It stages a new edition, and tells what applying it would do."""

import shutil
from collections import Counter

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from annotator import corpus, editing, jobs
from annotator.batches import batches
from annotator.models import Document, Job
from mwe.alignment.layers import carry
from mwe.problems import InputError
from treebank import corrections, passages, queue, summaries
from treebank.edition import Edition
from treebank.models import Mapping, Upgrade

KIND, CLEAN_UP = "upgrade-preview", "upgrade-clean-up"


@jobs.handles(KIND, queue=jobs.LONG, lock="corpus")
def preview(job: Job) -> dict[str, int]:
    """Params: `files` (paths, or names in the job's folder), and `add_new`: take unmatched sentences too."""
    previews = job.project.upgrades.filter(state=Upgrade.State.PREVIEW)
    upgrade = previews.first()
    # It is this job's own if a crash came between storing it and finishing. The uploads may be gone by then.
    if not (upgrade and job.project.documents.filter(pk__in=upgrade.new_documents, job=job).exists()):
        queue.check_empty(job.project)
        previews.delete()
        clean_up(job)
        upgrade = _rehearsed(job, Edition(job))
    shutil.rmtree(job.folder, ignore_errors=True)
    return {"upgrade": upgrade.pk}


@transaction.atomic
def discard(upgrade: Upgrade) -> None:
    editing.lock(upgrade.project)
    if not Upgrade.objects.filter(pk=upgrade.pk, state=Upgrade.State.PREVIEW).delete()[0]:
        raise InputError(_("Only a preview can be discarded."))
    jobs.request(upgrade.project, CLEAN_UP)


@jobs.handles(CLEAN_UP, queue=jobs.LONG, lock="corpus")
def clean_up(job: Job) -> None:
    """Delete what was staged for a preview that is no more."""
    wanted = [pk for ids in job.project.upgrades.values_list("new_documents", flat=True) for pk in ids]
    staged = job.project.documents.filter(Q(job__kind=KIND) | Q(job=None), state=Document.State.STAGED)
    corpus.discard(staged.exclude(pk__in=wanted))


def _rehearsed(job: Job, edition: Edition) -> Upgrade:
    """Carry the layers without keeping the result, and store the preview with what would be queued."""
    found = edition.passages
    upgrade = Upgrade(
        project=job.project,
        user=job.owner,
        corpus_revision=edition.corpus_revision,
        old_documents=[document.pk for document in edition.replaced],
        new_documents=[document.pk for document in edition.staged],
    )
    links = [[pk, heir] for passage in found for pk in passage.old.sentences for heir in passage.heirs(pk)]
    mapping = Mapping(passages=list(map(passages.stored, found)), links=links)
    final, stranded = job.project.final.pk, []
    lemmas: Counter[tuple[str, str]] = Counter()
    for batch in map(passages.Batch, batches(found, 200)):
        states = passages.layers_on(batch.old)
        for passage in batch.passages:
            stranded += carry(passage, states, {}, final).stranded
            lemmas.update(summaries.changed_lemmas(passage, states, final))
    gone = [outline.id for each in found if not each.new.sentences for outline in each.old.outlines.values()]
    upgrade.summary = {
        "files": [document.name for document in edition.staged],
        "replaced": [document.name for document in edition.replaced],
        "kept": [document.name for document in edition.kept],
        "sentences": summaries.sentence_counts(found) | {"skipped": edition.skipped},
        "gone": gone[: summaries.EXAMPLES],
        "layers": summaries.annotations_by_layer(upgrade, map(queue.stored_pieces, stranded)),
        "corrections_left": corrections.left_behind(mapping, upgrade),
        "relemmatised": lemmas.total(),
        "lemmas": [[*pair, count] for pair, count in lemmas.most_common(summaries.EXAMPLES)],
        "notes": edition.adjustments.summary(),
    }
    with transaction.atomic():
        jobs.report(job, 1)
        upgrade.save()
        mapping.upgrade = upgrade
        mapping.save(force_insert=True)
        queue.add(upgrade, stranded)
    return upgrade
