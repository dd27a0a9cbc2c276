"""The index of open disputes. It catches up when it is read, so that saves never pay for it."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, F, Max, QuerySet
from django.utils.translation import gettext as _

from agreement.models import Dispute, Queue
from annotator import jobs
from annotator.access import Member
from annotator.batches import batches
from annotator.models import Job, Project, Sentence, Sheet
from mwe.adjudication import Case, open_cases
from mwe.arabic import root_of
from mwe.comparison import Kind
from mwe.expressions.corpus import Text
from mwe.expressions.keys import keys_of, wording
from mwe.expressions.words import Entry, Word, analyse
from mwe.layers.state import State, Status
from mwe.problems import InputError
from mwe.sentence import Sentence as Parsed

KIND = "disputes"
BATCH = 50  # Sentences in one transaction.
MOST_IN_A_REQUEST = 200  # Any more changed sentences are left to a job.


class Disputed(NamedTuple):
    final: Sheet
    finished: dict[int, State]  # By layer.

    @property
    def cases(self) -> list[Case]:
        return open_cases(self.final.state, self.finished)


def disputed_sheets(project: Project) -> QuerySet[Sheet]:
    return Sheet.objects.live(project.final).filter(status=Status.DISPUTED)


def waiting_sentences(member: Member) -> int:
    blind = member.blind_assignments().values("sentence")
    return disputed_sheets(member.project).exclude(sentence__in=blind).count()


def open_to(member: Member) -> QuerySet[Dispute]:
    blind = member.blind_assignments().values("sentence")
    return Dispute.objects.filter(project=member.project).exclude(sentence__in=blind)


def questions(disputes: QuerySet[Dispute]) -> QuerySet[Dispute, Any]:
    return disputes.values("question").annotate(cases=Count("*")).order_by("-cases", "question")


def groups(disputes: QuerySet[Dispute]) -> QuerySet[Dispute, Any]:
    """Of like cases, the largest first."""
    counted = disputes.values("question", "likeness").annotate(cases=Count("*"), wording=Max("wording"))
    return counted.order_by("-cases", "likeness")


def disputed_among(project: Project, sentences: Collection[int]) -> dict[int, Disputed]:
    """From the sheets themselves, and so never out of date."""
    finals = {sheet.sentence_id: sheet for sheet in disputed_sheets(project).filter(sentence__in=sentences)}
    finished: dict[int, dict[int, State]] = defaultdict(dict)
    done = Sheet.objects.filter(sentence__in=finals, status=Status.DONE)
    for sentence, layer, content in done.values_list("sentence", "layer", "content"):
        finished[sentence][layer] = State(**content)
    return {sentence: Disputed(sheet, finished[sentence]) for sentence, sheet in finals.items()}


def catch_up(member: Member) -> Job | None:
    """Bring the index up to date, or return the job that will."""
    behind = _behind(member.project)
    if len(behind) > MOST_IN_A_REQUEST:
        return jobs.request_for(member.user, member.project, KIND)
    _index(member.project, behind)
    return None


def up_to_date(member: Member) -> QuerySet[Dispute]:
    if catch_up(member):
        raise InputError(_("The queue is being brought up to date. Try again in a moment."))
    return open_to(member)


@jobs.handles(KIND, queue=jobs.LONG)
def catch_up_here(job: Job) -> None:
    _index(job.project, _behind(job.project), lambda share: jobs.report(job, share))


def _behind(project: Project) -> list[int]:
    """The sentences whose rows may be wrong at `project.revision`."""
    indexed = Queue.objects.get_or_create(project=project)[0].revision
    if indexed >= project.revision:
        return []
    sets = [disputed_sheets(project), Dispute.objects.filter(project=project)]
    if project.corpus_revision <= indexed:
        changed = Sheet.objects.filter(layer__in=project.layers.all(), revision__gt=indexed)
        sets = [rows.filter(sentence__in=changed.values("sentence")) for rows in sets]
    return sorted({sentence for rows in sets for sentence in rows.values_list("sentence", flat=True)})


def _index(project: Project, sentences: list[int], report: Callable[[float], None] | None = None) -> None:
    queue = Queue.objects.filter(project=project)
    for number, batch in enumerate(batches(sentences, BATCH)):
        rows = _rows(project, batch)  # Before the transaction, so that saves do not wait for it.
        with transaction.atomic():
            queue.update(revision=F("revision"))  # Whoever indexes a sentence last has also read it last.
            if _have_changed(project, batch):
                rows = _rows(project, batch)
            Dispute.objects.filter(sentence__in=batch).delete()
            Dispute.objects.bulk_create(rows)
            if report:
                report(number * BATCH / len(sentences))
    if queue.filter(revision__lt=project.revision).exists():  # An update alone would take the write lock.
        queue.filter(revision__lt=project.revision).update(revision=project.revision)


def _have_changed(project: Project, sentences: list[int]) -> bool:
    """Since `project` was read."""
    return (
        Sheet.objects.filter(sentence__in=sentences, revision__gt=project.revision).exists()
        or Project.objects.filter(pk=project.pk, corpus_revision__gt=project.revision).exists()
    )


def _rows(project: Project, sentences: list[int]) -> list[Dispute]:
    disputed = disputed_among(project, sentences)
    return [
        _row(sentence, case, project.language)
        for sentence in Sentence.objects.filter(pk__in=disputed).with_text()
        for case in disputed[sentence.pk].cases
    ]


def _row(sentence: Sentence, case: Case, language: str) -> Dispute:
    text = _text(sentence.parsed, sorted({word for span in case.spans for word in span}), language)
    keys = {span: keys_of(text, span)[0] for span in case.spans}
    options = [(keys[option.words], option.category) for option in case.options]
    # Overlapping options are numbered by word order, and an earlier ruling was about this very sentence.
    alone = case.kind == Kind.OVERLAP or case.reopened
    likeness = json.dumps([sentence.pk, case.key] if alone else [case.kind, options])
    return Dispute(
        project_id=sentence.project_id,
        sentence=sentence,
        position=sentence.position,
        key=case.key,
        question=case.question,
        likeness=hashlib.blake2b(likeness.encode(), digest_size=8).hexdigest(),
        wording=wording(text, case.spans[0], keys[case.spans[0]]),
    )


def _text(sentence: Parsed, wanted: list[int], language: str) -> Text:
    """Only the wanted words are analysed, so that their keys do not depend on the company they keep."""
    forms, lemmas, tags, misc = (["", *sentence.column(name)] for name in ("FORM", "LEMMA", "UPOS", "MISC"))
    entries = [Entry(forms[at], lemmas[at], tags[at], root_of(misc[at])) for at in wanted]
    analysed = dict(zip(wanted, analyse(entries, language), strict=True))
    words = [analysed.get(at) or Word(form, tags[at], (), frozenset()) for at, form in enumerate(forms)]
    return Text(words, [0, *sentence.heads], ["", *sentence.deprels])
