"""The import job. It stages sentences and annotations out of sight, then shows all of them at once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any

from django.db import transaction

from annotator import corpus, editing, jobs, projects
from annotator.batches import batches
from annotator.fingerprints import Fingerprints, KnownSentences
from annotator.models import Document, ImportedLines, Job, Operation, Sentence, Sheet
from mwe import sentence as parsed
from mwe.categories import WORKING_LABELS
from mwe.formats import read_corpus
from mwe.formats.cupt import stored_with_mwes
from mwe.formats.writer import in_columns, official_order, with_mwes
from mwe.layers.edits import Import
from mwe.problems import Adjustments

KIND = "import"


@dataclass
class FileReport:
    name: str
    sentences: int = 0
    new: int = 0  # The others were in the project already, and only their annotations are taken.
    annotated: int = 0
    categories: Counter[str] = field(default_factory=Counter)


@jobs.handles(KIND, queue=jobs.LONG, lock="corpus")
def import_files(job: Job) -> dict[str, Any] | None:
    """Params: `files` (paths, or names in the job's folder), `layer` (a name), and `preview`."""
    if Operation.objects.filter(pk=job.pk).exclude(revision=None).exists():
        return job.result  # A crash came between publishing and finishing.
    _discard_staged(job)
    # Nothing records that a preview is done, so it keeps its uploads in case it is repeated.
    with nullcontext() if job.params.get("preview") else jobs.using_up(job, job.folder):
        try:
            return _Importer(job).run()
        finally:
            jobs.report(job, 1)  # Stops a superseded run from discarding its successor's work.
            _discard_staged(job)


def _discard_staged(job: Job) -> None:
    """Whatever this import, or an earlier one that crashed, did not publish."""
    corpus.discard(job.project.documents.filter(state=Document.State.STAGED, job__kind=KIND))
    job.project.operations.filter(kind=KIND, revision=None).delete()
    projects.drop_unused_layers(job.project)


class _Importer:
    def __init__(self, job: Job) -> None:
        self.job, self.project = job, job.project
        self.preview = job.params.get("preview", False)
        self.adjustments = Adjustments()
        self.known = KnownSentences(self.project)
        self.written: set[int] = set()
        self.layer = projects.layer_named(self.project, job.params["layer"])
        self.save = editing.LargeSave(Operation(id=job.pk, project=self.project, user=job.owner, kind=KIND))

    def run(self) -> dict[str, Any]:
        root = self.job.folder if self.job.folder.exists() else None
        paths = [root / name if root else Path(name) for name in self.job.params["files"]]
        sentences = read_corpus(paths, self.adjustments, root=root, progress=self._report_progress)
        reports = [
            self._stage_file(name, group) for name, group in groupby(sentences, lambda each: each.file)
        ]
        result = {
            "files": [vars(report) for report in reports],
            "notes": self.adjustments.summary(),
            "preview": self.preview,
        }
        if not self.preview:
            self._publish(reports, result)
        return result

    def _report_progress(self, share: float) -> None:
        jobs.report(self.job, share * 0.95)

    def _stage_file(self, name: str, sentences: Iterable[parsed.Sentence]) -> FileReport:
        report, fingerprints, document = FileReport(name), Fingerprints(), None
        for batch in batches(sentences, 200):
            known, new = {}, []
            for ordinal, sentence in enumerate(batch, report.sentences + 1):
                fingerprint = fingerprints.next(sentence)
                if pk := self.known.find(fingerprint, sentence, ordinal):
                    known[pk] = sentence
                else:
                    new.append((fingerprint, sentence))
            self._stage_known(known)
            if new:
                document = document or corpus.stage_document(self.job, Path(name).name, new[0][1].columns)
                self._stage_new(document, new)
            self._count(report, batch, len(new))
        return report

    def _stage_new(self, document: Document, new: Sequence[tuple[str, parsed.Sentence]]) -> None:
        rows = corpus.append_sentences(document, new)
        self.known.add(rows)
        sentences = {row.pk: sentence for row, (_, sentence) in zip(rows, new, strict=True)}
        self.save.stage(self._writes(sentences), hidden=True)

    def _stage_known(self, sentences: dict[int, parsed.Sentence]) -> None:
        for pk in self.written & sentences.keys():
            self._note(
                "a sentence that an earlier file of this import annotates was skipped", sentences.pop(pk)
            )
        states = Sheet.objects.filter(layer=self.layer, sentence__in=sentences).states()
        own_lines = []
        for pk, stored in Sentence.objects.filter(pk__in=sentences).stream():
            sentence, state = in_columns(sentences[pk], stored.columns), states.get(pk)
            if any(sentence.column(name) != stored.column(name) for name in parsed.CONLLU_COLUMNS):
                cause = "a known sentence keeps its stored analysis; upgrade the treebank to change that"
                self._note(cause, sentence)
            if not sentence.annotated or (state and Import(sentence.mwes).applied(state, None) is state):
                continue
            if state and state.annotations and official_order(state.mwes) != official_order(sentence.mwes):
                self._note(
                    "the layer's annotations of a sentence were replaced; History can undo that", sentence
                )
            if with_mwes(stored_with_mwes(stored), sentence.mwes).source != sentence.source:
                own_lines.append(
                    ImportedLines(
                        operation=self.save.operation,
                        layer=self.layer,
                        sentence_id=pk,
                        source=sentence.source,
                    )
                )
        ImportedLines.objects.bulk_create(own_lines)
        self.save.stage(self._writes(sentences))

    def _writes(self, sentences: dict[int, parsed.Sentence]) -> list[editing.Write]:
        annotated = {pk: sentence.mwes for pk, sentence in sentences.items() if sentence.annotated}
        self.written |= annotated.keys()
        return [editing.Write(self.layer.pk, pk, Import(mwes)) for pk, mwes in annotated.items()]

    def _count(self, report: FileReport, sentences: Sequence[parsed.Sentence], new: int) -> None:
        report.sentences += len(sentences)
        report.new += new
        for sentence in sentences:
            report.annotated += sentence.annotated
            report.categories.update(mwe.category for mwe in sentence.mwes)
            for mwe in sentence.mwes:
                if mwe.category not in WORKING_LABELS and mwe.category not in self.project.categories:
                    self._note(f"the category {mwe.category} was added to the project", sentence)

    def _note(self, cause: str, sentence: parsed.Sentence) -> None:
        self.adjustments.note(cause, sentence.file, sentence.line)

    @transaction.atomic
    def _publish(self, reports: Sequence[FileReport], result: dict[str, Any]) -> None:
        self.save.publish()
        jobs.report(self.job, 1)
        Job.objects.filter(pk=self.job.pk).update(result=result)
        projects.enable_categories(self.project, (label for report in reports for label in report.categories))
        staged = self.project.documents.filter(state=Document.State.STAGED, job=self.job)
        corpus.set_state(self.project, staged, Document.State.READY)
