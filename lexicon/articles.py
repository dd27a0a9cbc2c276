"""One expression of the lexicon: its variants, its uses, and what people write about it."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from annotator.access import Member
from annotator.reading import drawn_by_id
from consistency.models import Expression, Occurrence
from consistency.reading import visible
from consistency.storing import parsed
from lexicon import entries
from lexicon.index import index_or_empty
from mwe.categories import NOT_MWE, UNDECIDED
from mwe.layers.edits import Conflict
from mwe.lexicon.variants import Variant, variants
from mwe.problems import InputError
from mwe.sentence import parse_span

_WAITING = Q(section__in=[Occurrence.Section.OPEN, Occurrence.Section.PARKED, Occurrence.Section.UNSETTLED])
USES = {
    "annotated": entries.ANNOTATED,
    "rejected": Q(category=NOT_MWE),
    "literal": Q(category="") & ~_WAITING,
    "undecided": Q(category=UNDECIDED) | Q(_WAITING, category=""),
}


def entry_of(member: Member, pk: int) -> entries.Entry:
    """It follows a merge. A blind member gets 404 for one that only blind sentences attest."""
    expression = get_object_or_404(member.project.expressions, pk=pk)
    lexicon = entries.Lexicon(member)
    [entry] = lexicon.entries([expression.merged_into_id or pk])
    if lexicon.is_blind and not (entry.frequency or entry.listed):
        raise Http404
    return entry


def article(member: Member, entry: entries.Entry) -> dict[str, Any]:
    _ids, found = _variants(member, entry)
    counts = {use: Count("pk", filter=where) for use, where in USES.items()}
    return entry._asdict() | {
        "uses": visible(member).filter(expression=entry.id).aggregate(**counts),
        "variants": [
            {"facet": facet, "value": value, "example": example, "count": len(members)}
            for facet, value, example, members in found
        ],
        "editable": member.reviews and not entries.is_blind(member),
        "canonical": Expression.objects.values_list("canonical", flat=True).get(pk=entry.id),
    }


def uses(member: Member, entry: entries.Entry, use: str) -> QuerySet[Occurrence]:
    return visible(member).filter(USES[use], expression=entry.id)


def use_ids(member: Member, entry: entries.Entry, use: str, facet: str = "", value: str = "") -> list[int]:
    """With a facet, the annotated uses of one variant."""
    if not facet:
        likeliest_first = ["-rank"] if use == "literal" else []  # To be no mere chance.
        rows = uses(member, entry, use).order_by(*likeliest_first, "sentence", "pk")
        return list(rows.values_list("pk", flat=True))
    ids, found = _variants(member, entry)
    return [ids[at] for variant in found if variant[:2] == (facet, value) for at in variant.members]


def _variants(member: Member, entry: entries.Entry) -> tuple[list[int], list[Variant]]:
    rows = dict(uses(member, entry, "annotated").order_by("sentence", "pk").values_list("pk", "data"))
    return list(rows), variants(list(map(parsed, rows.values())), index_or_empty(member.project).passives)


def lines(ids: Sequence[int]) -> list[dict[str, Any]]:
    """In the form of a search's."""
    stored = Occurrence.objects.in_bulk(ids)
    rows = [stored[pk] for pk in ids if pk in stored]
    sentences = drawn_by_id(row.sentence_id for row in rows)
    return [
        {
            "sentence": sentences[row.sentence_id],
            "words": (words := parse_span(row.words)),
            "annotations": [{"words": words, "category": row.category}] if row.category else [],
        }
        for row in rows
    ]


@transaction.atomic
def edit(member: Member, entry: entries.Entry, texts: Mapping[str, str], seen: Mapping[str, str]) -> None:
    """`seen` has what the editor saw in any of these fields, so that a colleague's edit is not lost."""
    if entries.is_blind(member):
        raise InputError(_("The lexicon can be edited again when your blind round closes."))
    expression = Expression.objects.select_for_update().get(pk=entry.id)
    for name, text in texts.items():
        now = getattr(expression, name)
        if now not in (seen.get(name, now), text):
            raise Conflict
        setattr(expression, name, text)
    expression.save(update_fields=list(texts))
