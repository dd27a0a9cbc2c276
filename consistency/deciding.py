"""Reviewers' decisions go into the final layer, any number of them as one operation."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from annotator import annotating, editing
from annotator.access import Member
from annotator.models import Operation, Sentence
from mwe.expressions.decisions import Decide
from mwe.problems import InputError


def decide(member: Member, decisions: Sequence[tuple[int, Decide]], operation: UUID) -> Operation:
    """Each comes with its sentence's id. If any occurrence has changed meanwhile, none is saved."""
    project, writes = member.project, []
    sentences = Sentence.objects.live(project).in_bulk({sentence for sentence, _decision in decisions})
    if member.blind_assignments().filter(sentence__in=sentences).exists():
        raise PermissionDenied(_("You annotate some of these sentences in a blind round."))
    for sentence, decision in decisions:
        if sentence not in sentences:
            raise InputError(_("This sentence is no longer in the project."))
        annotating.check_words(sentences[sentence], list(decision.words))
        if decision.correction:
            checked = annotating.checked(project, sentences[sentence], decision.correction, final=True)
            decision = replace(decision, correction=checked)
        writes.append(editing.Write(project.final.pk, sentence, decision))
    return editing.save_in_batches(
        Operation(id=operation, project=project, user=member.user, kind="review"), writes
    )
