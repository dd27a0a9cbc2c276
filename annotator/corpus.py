"""Storing a project's files, and showing or hiding them."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from annotator import editing, planning, signals
from annotator.batches import batches
from annotator.models import Document, Job, Project, Sentence, SentenceText
from annotator.models.corpus import SENTENCES_PER_DOCUMENT
from mwe import sentence as parsed
from mwe.problems import InputError


def stage_document(job: Job, name: str, columns: Sequence[str]) -> Document:
    last = job.project.documents.aggregate(last=Max("rank"))["last"] or 0
    return job.project.documents.create(name=name, columns=list(columns), rank=last + 1, job=job)


@transaction.atomic
def append_sentences(document: Document, sentences: Sequence[tuple[str, parsed.Sentence]]) -> list[Sentence]:
    """Store sentences, each given with its fingerprint, at the end of a staged document."""
    first = document.rank * SENTENCES_PER_DOCUMENT + document.sentence_count + 1
    rows = Sentence.objects.bulk_create(
        Sentence(
            project_id=document.project_id,
            document_id=document.pk,
            position=position,
            label=sentence.id[:200],
            fingerprint=fingerprint,
            size=len(sentence),
            verbs=sentence.upos.count("VERB"),
            starts_document=sentence.starts_document,
        )
        for position, (fingerprint, sentence) in enumerate(sentences, first)
    )
    SentenceText.objects.bulk_create(
        SentenceText(sentence_id=row.pk, source=sentence.source)
        for row, (_, sentence) in zip(rows, sentences, strict=True)
    )
    document.sentence_count += len(rows)
    document.save(update_fields=["sentence_count"])
    return rows


def discard(staged: QuerySet[Document]) -> None:
    """Delete documents that nobody has seen, in short transactions."""
    for batch in batches(
        list(Sentence.objects.filter(document__in=staged).values_list("pk", flat=True)), 200
    ):
        Sentence.objects.filter(pk__in=batch).delete()
    staged.delete()


@transaction.atomic
def set_state(project: Project, documents: QuerySet[Document], state: Document.State) -> None:
    """Show or hide documents, with all that is on their sentences."""
    revision = editing.lock(project)
    if documents.update(state=state):
        Project.objects.filter(pk=project.pk).update(corpus_revision=revision)
        signals.corpus_changed.send(Document, project=project)
        planning.after_large_change(project)


@transaction.atomic
def set_removed(document: Document, *, removed: bool) -> None:
    """Remove a file from its project, or bring it back. Nothing is erased."""
    project, states = document.project, Document.State
    editing.lock(project)
    if project.jobs.filter(lock="corpus", state=Job.State.RUNNING).exists():
        raise InputError(_("The corpus is being changed. Try again when that has finished."))
    others = Sentence.objects.live(project).exclude(document=document)
    if not removed and others.filter(fingerprint__in=document.sentences.values("fingerprint")).exists():
        raise InputError(_("Another file now holds some of these sentences. Remove that one first."))
    itself = project.documents.filter(pk=document.pk, state=states.READY if removed else states.REMOVED)
    set_state(project, itself, states.REMOVED if removed else states.READY)
