"""An expression and its occurrences, in the form that the pages show."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.db.models import Count, Exists, OuterRef, QuerySet

from annotator.access import Member
from annotator.models import Sentence
from annotator.reading import drawn_by_id
from consistency.models import Expression, LemmaOverride, Occurrence
from consistency.storing import parsed
from mwe.sentence import attributes, parse_span

MAX_RELATED = 8


def visible(member: Member) -> QuerySet[Occurrence]:
    """The project's occurrences, but for those in sentences that this person must judge blind."""
    # Negated, since SQLite takes IS NOT NULL for a range, and prefers that to looking up a few expressions.
    rows = Occurrence.objects.filter(project=member.project).exclude(expression=None)
    blind = member.blind_assignments()
    return rows.exclude(Exists(blind.filter(sentence=OuterRef("sentence")))) if blind.exists() else rows


def overview(member: Member, expression: Expression) -> dict[str, Any]:
    rows = visible(member).filter(expression=expression)
    sections: Counter[str] = Counter()
    categories: Counter[str] = Counter()
    for section, category, count in rows.values_list("section", "category").annotate(Count("pk")):
        sections[section] += count
        categories[category] += count
    kin = member.project.expressions.filter(family=expression.family, size__gt=0).exclude(family="")
    return {
        "id": expression.pk,
        "wording": str(expression),
        "gloss": expression.gloss or _treebank_gloss(rows),
        "note": expression.note,
        "categories": [
            {"category": name, "count": count} for name, count in categories.most_common() if name
        ],
        "sections": sections,
        "related": _named(kin.exclude(pk=expression.pk).order_by("-annotated", "pk")[:MAX_RELATED]),
        "merged": _named(expression.merged.order_by("pk")),
    }


def _named(expressions: QuerySet[Expression]) -> list[dict[str, Any]]:
    return [{"id": each.pk, "wording": str(each), "annotated": each.annotated} for each in expressions]


def _treebank_gloss(rows: QuerySet[Occurrence]) -> str:
    example = rows.exclude(category="").order_by("variety", "sentence").first()
    if not example:
        return ""
    cells = Sentence.objects.with_text().get(pk=example.sentence_id).parsed.column("MISC")
    glosses = [attributes(cells[word - 1]).get("Gloss", "") for word in parse_span(example.words)]
    return " + ".join(gloss.partition(",")[0].replace("_", " ") for gloss in glosses) if all(glosses) else ""


def in_order(rows: QuerySet[Occurrence]) -> QuerySet[Occurrence]:
    return rows.order_by("-rank", "sentence", "words")


def in_context(rows: Sequence[Occurrence]) -> list[dict[str, Any]]:
    sentences = drawn_by_id(row.sentence_id for row in rows)
    return [_described(row) | {"sentence": sentences[row.sentence_id]} for row in rows]


def _described(row: Occurrence) -> dict[str, Any]:
    occurrence = parsed(row.data)
    words, category, decision = occurrence.match.words, occurrence.category, occurrence.decision
    # Unless the match itself is proposed as a new MWE, it is the annotation beside it that is in question.
    if occurrence.variant and row.kind != "missed":
        words, category, _ = occurrence.variant
    finding = None
    if row.finding:
        score, code, values, other_words = json.loads(row.finding)
        finding = {
            "kind": row.kind,
            "score": score,
            "category": row.proposed,
            "words": other_words or occurrence.match.words,
            "reason": code,
            "values": values | {"gap": occurrence.match.gap},
        }
    return {
        "match": occurrence.match.words,
        "words": words,
        "category": category,
        "section": row.section,
        "variety": row.variety,
        "verdict": decision.verdict if decision else "",
        "note": decision.note if decision else "",
        "finding": finding,
    }


def lemmas(sentence: Sentence) -> list[dict[str, Any]]:
    text = sentence.parsed
    overrides = {
        each.word: (each.lemma, each.upos) for each in LemmaOverride.objects.filter(sentence=sentence)
    }
    described = []
    for word, (form, *tags) in enumerate(zip(text.forms, text.lemmas, text.upos, strict=True), 1):
        lemma, upos = overrides.get(word, tags)
        described.append(
            {"word": word, "form": form, "lemma": lemma, "upos": upos, "overridden": word in overrides}
        )
    return described
