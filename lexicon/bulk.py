"""Giving many hits one category, as one operation."""

import uuid
from collections import defaultdict
from collections.abc import Sequence

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from annotator import annotating, editing
from annotator.access import Member
from annotator.batches import batches
from annotator.models import Layer, Operation, Sentence, Sheet
from mwe.formats.codes import MAX_MWES
from mwe.guidelines import load_guide
from mwe.layers.edits import Amend, Conflict
from mwe.layers.state import Annotation, Origin
from mwe.problems import InputError
from mwe.sentence import Span

KIND = "search"
MAX_HITS = 5000


def annotate(
    member: Member,
    layer: Layer,
    places: Sequence[tuple[int, Span]],
    category: str,
    *,
    operation: uuid.UUID,
    seen: int,
) -> Operation:
    """An annotation on exactly the same words changes category. `seen` is the search's revision."""
    project = member.project
    _check_allowed(member, layer, category)
    spans = defaultdict(list)
    for sentence, span in dict.fromkeys(places):
        spans[sentence].append(span)
    writes = []
    for batch in batches(spans, 500):
        sentences = Sentence.objects.live(project).in_bulk(batch)
        sheets = {sheet.sentence_id: sheet for sheet in Sheet.objects.filter(layer=layer, sentence__in=batch)}
        if layer.is_final and member.blind_assignments().filter(sentence__in=batch).exists():
            raise InputError(_("Some of these sentences are in a blind round of yours. Leave them out."))
        for pk in batch:
            sheet = sheets.get(pk) or Sheet()
            if pk not in sentences or sheet.revision > seen:
                raise Conflict
            put = [
                annotating.checked(project, sentences[pk], annotation, final=layer.is_final)
                for annotation in _annotations(sheet.state.annotations, spans[pk], category)
            ]
            if put:
                writes.append(editing.Write(layer.pk, pk, Amend(put), sheet.version))
    if not writes:
        raise InputError(_("There is nothing to change: no result lacks that category."))
    return editing.save_in_batches(
        Operation(id=operation, project=project, user=member.user, kind=KIND), writes
    )


def already_done(member: Member, operation: uuid.UUID) -> Operation | None:
    """A retry must be known as one first, since the hits have changed by then."""
    return (
        member.project.operations.exclude(revision=None)
        .filter(pk=operation, user=member.user, kind=KIND)
        .first()
    )


def _check_allowed(member: Member, layer: Layer, category: str) -> None:
    if not member.may_write(layer):
        raise PermissionDenied(_("Only its annotator changes a layer."))
    if annotating.requires_guide(member.project, layer) and category in load_guide().categories:
        raise InputError(_("This project requires the guide for %(category)s.") % {"category": category})


def _annotations(present: list[Annotation], spans: list[Span], category: str) -> list[Annotation]:
    by_span = {tuple(each["words"]): each for each in present}
    settled = {tuple(each["words"]) for each in present if each["category"] == category}
    if len(present) + len(set(spans) - by_span.keys()) > MAX_MWES:
        raise InputError(_("A sentence can hold up to %(limit)s annotations.") % {"limit": MAX_MWES})
    put = []
    for span in spans:
        if span not in settled:
            new = Annotation(id=uuid.uuid4().hex, words=list(span), category=category, origin=Origin.TYPED)
            annotation = by_span.get(span, new).copy()
            annotation["category"], annotation["origin"] = category, Origin.TYPED
            annotation.pop("path", None)  # The guide led to the other category.
            put.append(annotation)
    return put
