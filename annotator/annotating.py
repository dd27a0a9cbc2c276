"""A person's edit of one sentence, checked against the sentence and the project's rules."""

from dataclasses import dataclass, replace
from threading import Lock
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from annotator import editing
from annotator.access import Member
from annotator.models import Layer, Operation, Project, Sentence, Sheet
from mwe.categories import WORKING_LABELS
from mwe.formats.codes import MAX_MWES
from mwe.guidelines import load_guide
from mwe.layers.edits import Amend
from mwe.layers.merging import Finished
from mwe.layers.state import Annotation, Origin, State
from mwe.problems import InputError

# By project. SQLite keeps no queue: a writer that finds it busy sleeps for longer and longer while later
# ones pass. Waiting here instead halves the time of the slowest saves in a busy project.
_turns: dict[int, Lock] = {}


def sheet_of(layer: Layer, sentence: Sentence) -> Sheet:
    return Sheet.objects.filter(layer=layer, sentence=sentence).first() or Sheet(
        layer=layer, sentence=sentence
    )


def annotate(
    member: Member, layer: Layer, sentence: Sentence, edit: Amend, *, operation: UUID, seen: UUID | None
) -> None:
    if not member.may_write(layer):
        raise PermissionDenied(_("Only its annotator changes a layer."))
    for flag in edit.flags or ():
        check_words(sentence, flag["words"])
    put = [checked(member.project, sentence, each, final=layer.is_final) for each in edit.put]
    ruled = _WithinRules(replace(edit, put=put), needs_guide=requires_guide(member.project, layer))
    with _turns.setdefault(member.project.pk, Lock()):
        editing.save(
            Operation(id=operation, project=member.project, user=member.user, kind="edit"),
            [editing.Write(layer.pk, sentence.pk, ruled, seen)],
        )


def requires_guide(project: Project, layer: Layer) -> bool:
    return project.require_guide and not layer.is_final


def check_words(sentence: Sentence, words: list[int]) -> None:
    if max(words) > sentence.size:
        raise InputError(_("The sentence has only %(size)s words.") % {"size": sentence.size})


def checked(project: Project, sentence: Sentence, annotation: Annotation, *, final: bool) -> Annotation:
    """The annotation as it is stored, once its words, category and path through the guide are sound."""
    check_words(sentence, annotation["words"])
    category, origin = annotation["category"], annotation["origin"]
    if category not in WORKING_LABELS and category not in project.categories:
        raise InputError(_("%(category)s is not one of this project's categories.") % {"category": category})
    if path := annotation.get("path"):
        outcome = load_guide().outcome(path, project.categories)
        if outcome != category:
            raise InputError(_("These answers lead to %(outcome)s.") % {"outcome": outcome})
        origin = origin if origin == Origin.SUGGESTED else Origin.GUIDE
    elif origin in (Origin.GUIDE, Origin.TYPED, Origin.REVIEW):
        origin = Origin.REVIEW if final else Origin.TYPED
    return {**annotation, "origin": origin}


@dataclass(frozen=True)
class _WithinRules:
    """An edit with the rules that depend on the sheet, which is certain only inside the transaction."""

    edit: Amend
    needs_guide: bool

    def applied(self, state: State, finished: Finished | None) -> State:
        if self.needs_guide:
            for annotation in self.edit.put:
                _check_guided(annotation, state)
        after = self.edit.applied(state, finished)
        if len(after.annotations) > MAX_MWES:
            raise InputError(_("A sentence can hold up to %(limit)s annotations.") % {"limit": MAX_MWES})
        return after


def _check_guided(annotation: Annotation, state: State) -> None:
    """What was there before the guide was required may stay, and be commented on."""
    category = annotation["category"]
    earlier = any(
        (each["id"], each["category"]) == (annotation["id"], category) for each in state.annotations
    )
    imported = state.imported and annotation["origin"] == Origin.IMPORTED
    if category in load_guide().categories and not (annotation.get("path") or earlier or imported):
        raise InputError(_("This project requires the guide for %(category)s.") % {"category": category})
