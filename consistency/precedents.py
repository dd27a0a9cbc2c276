"""How the expression on some words was decided elsewhere."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.utils.translation import gettext as _

from annotator.access import Member
from annotator.annotating import check_words
from annotator.models import Sentence
from consistency.corpora import corpus_of
from consistency.models import Expression, ExpressionKey, Occurrence, digest
from consistency.reading import in_context, visible
from mwe.expressions.keys import keys_of
from mwe.sentence import Span, span_text

EXAMPLES = 4


def precedents(member: Member, sentence: Sentence, words: Span) -> dict[str, Any]:
    """Nothing in the answer depends on this sentence's own annotations, or on a blind one's."""
    sight = member.sight_of(sentence.pk)
    if not sight.aids:
        raise PermissionDenied(_("This round shows no precedents."))
    check_words(sentence, list(words))
    corpus = corpus_of(member.project)
    ready = corpus is not None and sentence.pk in corpus
    keys = keys_of(corpus.text(sentence.pk), words) if corpus and ready else ()
    stored = ExpressionKey.objects.filter(project=member.project, digest__in=[digest(*key) for key in keys])
    candidates = {home or own for own, home in stored.values_list("expression", "expression__merged_into")}
    if not sight.blind:  # A reviewer may have split this very occurrence off.
        here = Occurrence.objects.filter(sentence=sentence, words=span_text(words)).exclude(expression=None)
        candidates = set(here.values_list("expression", flat=True)) or candidates
    elsewhere = visible(member).exclude(sentence=sentence)
    decided = elsewhere.filter(expression__in=candidates).exclude(category="")
    best = (
        decided.values_list("expression").annotate(count=Count("*")).order_by("-count", "expression").first()
    )
    if not best:
        return {"ready": ready, "expression": None, "categories": [], "masdars": 0, "examples": []}
    expression, decided = Expression.objects.get(pk=best[0]), decided.filter(expression=best[0])
    categories = list(decided.values("category").annotate(count=Count("*")).order_by("-count", "category"))
    # Each category gets an example before any gets a second.
    samples = [
        decided.filter(category=each["category"]).order_by("sentence")[:EXAMPLES]
        for each in categories[:EXAMPLES]
    ]
    turns = sorted(
        ((turn, row) for sample in samples for turn, row in enumerate(sample)), key=lambda item: item[0]
    )
    examples = in_context([row for _turn, row in turns[:EXAMPLES]])
    return {
        "ready": True,
        "expression": {"id": expression.pk, "wording": str(expression), "note": expression.note},
        "categories": categories,
        "masdars": decided.filter(variety="masdar").count(),
        "examples": [{name: each[name] for name in ("sentence", "words", "category")} for each in examples],
    }
