"""How other apps put into the queue an expression that nobody has annotated yet."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.db import transaction

from annotator import editing
from annotator.batches import batches
from annotator.models import Project
from consistency.catalogue import key_rows
from consistency.corpora import corpus_of
from consistency.models import Expression, ExpressionKey
from consistency.regrouping import touch
from mwe.expressions.keys import Key, keys_of, wording


def seed(project: Project, entries: Sequence[tuple[Key, str, str]], source: str) -> list[Expression]:
    """Look for each key, given with its wording and its category or "". Returns an expression for each."""
    rows = key_rows(project, {key: Expression(project=project, wording=text) for key, text, _ in entries})
    categories = {rows[key].expression_id: category for key, _, category in entries}
    stored: dict[int, Expression] = {}
    for batch in batches(categories, 300):
        with transaction.atomic():
            revision = editing.lock(project)
            stored |= Expression.objects.in_bulk(batch)
            listings = {pk: (source, categories[pk]) for pk in batch}
            news = [
                stored[pk] for pk in batch if (stored[pk].listed, stored[pk].listed_category) != listings[pk]
            ]
            for expression in news:
                expression.listed, expression.listed_category = listings[expression.pk]
            Expression.objects.bulk_update(news, ["listed", "listed_category"])
            touch(project, revision, [expression.pk for expression in news])
    return [stored[rows[key].expression_id] for key, _, _ in entries]


@transaction.atomic
def unseed(expression: Expression) -> None:
    revision = editing.lock(expression.project)
    Expression.objects.filter(pk=expression.pk).update(listed="", listed_category="")
    touch(expression.project, revision, [expression.pk])


def predict(project: Project, predictions: Iterable[tuple[int, Sequence[int], str, float]]) -> None:
    """Replace the project's predictions, each a sentence id, words, a category and a confidence."""
    corpus = corpus_of(project)
    if corpus is None:  # They are of an earlier corpus, then.
        return
    wanted: dict[Key, list[Any]] = defaultdict(list)
    drafts = {}
    for sentence, words, category, confidence in sorted(p for p in predictions if p[0] in corpus):
        text, span = corpus.text(sentence), tuple(words)
        key = keys_of(text, span)[0]
        wanted[key].append([sentence, list(span), category, round(float(confidence), 2)])
        drafts[key] = Expression(project=project, wording=wording(text, span, key))
    earlier = ExpressionKey.objects.filter(project=project, predictions__isnull=False)
    rows = {row.key: row for row in earlier} | key_rows(project, drafts)
    for batch in batches((key for key, row in rows.items() if row.predictions != wanted.get(key)), 100):
        with transaction.atomic():
            revision = editing.lock(project)
            for key in batch:
                rows[key].predictions = wanted.get(key)
                rows[key].save(update_fields=["predictions"])
            touch(project, revision, [rows[key].expression_id for key in batch])
