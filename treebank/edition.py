"""An uploaded edition of the treebank: matched to the project's sentences, then stored out of sight."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from django.utils.translation import gettext as _

from annotator import corpus, jobs
from annotator.batches import batches
from annotator.fingerprints import Fingerprints
from annotator.models import Document, Job, Project, Sentence
from mwe import sentence as parsed
from mwe.alignment import Outline, Passage, match_sentences
from mwe.formats import read_corpus
from mwe.formats.metadata import sentence_remarks
from mwe.formats.writer import with_mwes
from mwe.problems import Adjustments, InputError
from treebank import remarks

Numbered = tuple[int, parsed.Sentence]  # With its ordinal in the upload, which stands in until it has an id.


class Edition:
    """The files are read twice, since what is stored depends on the match."""

    def __init__(self, job: Job) -> None:
        self._job, self._project = job, job.project
        self.corpus_revision = Project.objects.values_list("corpus_revision", flat=True).get(
            pk=job.project_id
        )
        self.adjustments = Adjustments()
        self.replaced: list[Document] = []
        self.kept: list[Document] = []
        self.staged: list[Document] = []
        new = {number: Outline.of(each) for number, each in self._read(self.adjustments, 0, 0.2)}
        old, remarked = self._present_sentences()
        found = self._match(old, new)
        matched_old = {pk for passage in found for pk in passage.old.sentences}
        matched_new = {number for passage in found for number in passage.new.sentences}
        ids = self._stage(matched_new, remarks.inherited(remarked, found))
        self.skipped = len(new) - len(ids)
        self.passages = [
            *(passage.renumbered(ids) for passage in found),
            *(Passage({pk: outline}, {}) for pk, outline in old.items() if pk not in matched_old),
            *(Passage({}, {pk: new[number]}) for number, pk in ids.items() if number not in matched_new),
        ]

    def _read(self, adjustments: Adjustments, start: float, end: float) -> Iterator[Numbered]:
        def report(share: float) -> None:
            jobs.report(self._job, start + share * (end - start))

        root = self._job.folder if self._job.folder.exists() else None
        paths = [Path(root or "", name) for name in self._job.params["files"]]
        return enumerate(read_corpus(paths, adjustments, root=root, progress=report))

    def _present_sentences(self) -> tuple[dict[int, Outline], dict[int, list[str]]]:
        outlines, remarked = {}, {}
        for pk, sentence in Sentence.objects.live(self._project).stream():
            outlines[pk] = Outline.of(sentence)
            if found := sentence_remarks(sentence.comments):
                remarked[pk] = found
        if not outlines:
            raise InputError(_("The project has no sentences yet. Import a file first."))
        return outlines, remarked

    def _match(self, old: dict[int, Outline], new: dict[int, Outline]) -> list[Passage]:
        """A file is replaced if the new edition has at least half of it. The others leave `old`."""
        document_of = dict(Sentence.objects.live(self._project).values_list("pk", "document"))
        found = match_sentences(old, new)
        matched = Counter(document_of[pk] for passage in found for pk in passage.old.sentences)
        for document in self._project.documents.filter(state=Document.State.READY):
            (self.replaced if 2 * matched[document.pk] >= document.sentence_count else self.kept).append(
                document
            )
        if not self.replaced:
            cause = _(
                "These files hold %(found)s of the project’s %(total)s sentences, and less than half"
                " of each of its files. Upload all the files of the treebank together."
            )
            raise InputError(cause % {"found": matched.total(), "total": len(old)})
        kept = {document.pk for document in self.kept}
        for pk, document_id in document_of.items():
            if document_id in kept:
                del old[pk]
        return found if kept.isdisjoint(matched) else match_sentences(old, new)

    def _stage(self, matched: set[int], remarked: dict[int, list[str]]) -> dict[int, int]:
        """Returns the id of each ordinal that was stored."""
        known = set(Sentence.objects.filter(document__in=self.kept).values_list("fingerprint", flat=True))
        ids: dict[int, int] = {}
        for name, file in groupby(self._read(Adjustments(), 0.4, 0.9), lambda each: each[1].file):
            for count, batch in enumerate(batches(self._chosen(file, matched, known), 200)):
                if not count:
                    self.staged.append(corpus.stage_document(self._job, Path(name).name, batch[0][2].columns))
                rows = [(key, remarks.add(each, remarked.get(number, ()))) for number, key, each in batch]
                stored = corpus.append_sentences(self.staged[-1], rows)
                ids |= {each[0]: row.pk for each, row in zip(batch, stored, strict=True)}
        return ids

    def _chosen(
        self, file: Iterable[Numbered], matched: set[int], known: set[str]
    ) -> Iterator[tuple[int, str, parsed.Sentence]]:
        """The sentences to store, each with its ordinal and fingerprint."""
        fingerprints = Fingerprints()
        for number, sentence in file:
            key = fingerprints.next(sentence)
            if number in matched or (self._job.params["add_new"] and key not in known):
                known.add(key)
                if sentence.mwes:
                    cause = "the MWEs in this file are ignored: an upgrade carries the project's own"
                    self.adjustments.note(cause, sentence.file, sentence.line)
                yield number, key, with_mwes(sentence, (), annotated=False)
