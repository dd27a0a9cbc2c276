"""Suggestions as the editor shows them."""

from typing import Any

from django.utils.translation import gettext as _

from annotator.access import Member
from annotator.models import Layer, Project, Sentence
from mwe.identification.task import Basis
from suggestions.models import Offer


def suggest(member: Member, layer: Layer, sentence: Sentence) -> list[dict[str, Any]]:
    project = member.project
    offer = Offer.objects.filter(sentence=sentence).first()
    if offer is None or _could_give_away(project, offer):
        return []
    return [
        {"words": words, "category": category, "confidence": round(confidence, 2), "reason": _worded(*reason)}
        for words, category, confidence, reason in offer.suggestions
        if category in project.categories
    ]


def _could_give_away(project: Project, offer: Offer) -> bool:
    """Training leaves out the sentences of open blind rounds, but it may have seen those of a newer one."""
    newer = list(project.rounds.filter(blind=True, closed=None, created__gt=offer.learnt))
    return (
        bool(newer)
        and project.final.sheets.finished().filter(sentence__assignments__round__in=newer).exists()
    )


def _worded(basis: Basis, annotated: int, matches: int) -> str:
    wordings = {
        Basis.EXPRESSION: _("Annotated elsewhere: %(annotated)s of %(matches)s"),
        Basis.VERB: _("New. Its verb is annotated with such words elsewhere: %(annotated)s of %(matches)s"),
        Basis.NOUN: _("New. Its other words are annotated with other verbs: %(annotated)s of %(matches)s"),
        Basis.SHAPE: _(
            "New. Words that are built this way are annotated elsewhere: %(annotated)s of %(matches)s"
        ),
    }
    return wordings[basis] % {"annotated": annotated, "matches": matches}
