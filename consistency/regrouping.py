"""Where the treebank misleads: merging and splitting expressions, and overriding a lemma."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from annotator import editing, jobs
from annotator.access import Member
from annotator.annotating import check_words
from annotator.batches import batches
from annotator.models import Project, Sentence
from consistency import refreshing
from consistency.models import Expression, LemmaOverride, Occurrence, Placement
from consistency.storing import parsed
from mwe.expressions.check import usual_wording
from mwe.layers.edits import Conflict
from mwe.problems import InputError
from mwe.sentence import Span, span_text


def touch(project: Project, revision: int, expressions: Iterable[int]) -> None:
    """Have these expressions gathered and judged again. Call it in the transaction that took the revision."""
    for batch in batches(expressions, 500):
        Expression.objects.filter(pk__in=batch).update(revision=revision)
    jobs.request(project, refreshing.REFRESH)


@transaction.atomic
def merge(member: Member, source: Expression, target: Expression) -> None:
    revision = editing.lock(member.project)
    source.refresh_from_db()
    target.refresh_from_db()
    home = target.merged_into or target
    if home == source:
        raise InputError(_("An expression cannot be merged into itself."))
    if source.merged_into == home:
        return
    if source.merged_into:
        raise Conflict
    Expression.objects.filter(Q(pk=source.pk) | Q(merged_into=source)).update(merged_into=home)
    touch(member.project, revision, [source.pk, home.pk])
    _record(member, revision, "merge", f"{source} + {home}")


@transaction.atomic
def unmerge(member: Member, expression: Expression) -> None:
    revision = editing.lock(member.project)
    expression.refresh_from_db()
    if home := expression.merged_into:
        Expression.objects.filter(pk=expression.pk).update(merged_into=None)
        touch(member.project, revision, [expression.pk, home.pk])
        _record(member, revision, "unmerge", f"{home} − {expression}")


@transaction.atomic
def split(member: Member, expression: Expression, places: Sequence[tuple[int, Span]]) -> Expression:
    """Give these occurrences an expression of their own. Merging it back undoes that."""
    project = member.project
    revision = editing.lock(project)
    wanted = {(sentence, span_text(words)) for sentence, words in places}
    candidates = expression.occurrences.filter(sentence__in={sentence for sentence, _words in wanted})
    rows = [row for row in candidates if (row.sentence_id, row.words) in wanted]
    if len(rows) < len(wanted):
        raise Conflict
    if len(rows) == expression.occurrences.count():
        raise InputError(_("Leave at least one occurrence with this expression."))
    wording = usual_wording([parsed(row.data) for row in rows]) or expression.wording
    new = project.expressions.create(wording=wording, family=expression.family)
    _move(rows, expression, new)
    touch(project, revision, [expression.pk, new.pk])
    _record(member, revision, "split", f"{expression} − {new} ({len(rows)})")
    return new


def _move(rows: Sequence[Occurrence], home: Expression, expression: Expression) -> None:
    places = {(row.key_id, row.sentence_id, row.words) for row in rows}
    nearby = Placement.objects.filter(sentence__in={row.sentence_id for row in rows}).select_related(
        "expression"
    )
    earlier = [each for each in nearby if (each.key_id, each.sentence_id, each.words) in places]
    if any(home.pk not in (each.expression_id, each.expression.merged_into_id) for each in earlier):
        raise Conflict  # They were split off a moment ago, and the rows have not followed yet.
    Placement.objects.filter(pk__in=[each.pk for each in earlier]).delete()
    Placement.objects.bulk_create(
        Placement(key_id=key, sentence_id=sentence, words=words, expression=expression)
        for key, sentence, words in places
    )


@transaction.atomic
def override_lemma(member: Member, sentence: Sentence, word: int, lemma: str, upos: str) -> None:
    """An empty lemma restores the treebank's. A word can explain others, so all is read afresh."""
    check_words(sentence, [word])
    revision = editing.lock(member.project)
    text, overrides = sentence.parsed, LemmaOverride.objects.filter(sentence=sentence, word=word)
    before = overrides.values_list("lemma", "upos").first()
    after = (lemma, upos or text.upos[word - 1][:10]) if lemma else None
    if before == after:
        return
    overrides.delete()
    if after:
        LemmaOverride.objects.create(
            sentence=sentence, word=word, lemma=lemma, upos=after[1], user=member.user
        )
    refreshing.request_rebuild(member.project, revision)
    reading = " ".join(after or (text.lemmas[word - 1], text.upos[word - 1]))
    _record(
        member, revision, "lemma", f"{text.forms[word - 1]}: {reading} ({sentence.label or sentence.number})"
    )


def _record(member: Member, revision: int, kind: str, subject: str) -> None:
    """In the project's history. It changed no sheet, so it is taken back on the review page, not there."""
    member.project.operations.create(user=member.user, kind=kind, subject=subject, revision=revision)
