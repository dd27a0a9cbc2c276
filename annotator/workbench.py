"""All that the editor needs for one sentence."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from annotator import reading
from annotator.access import Member
from annotator.annotating import sheet_of
from annotator.models import Layer, Sentence, Sheet
from annotator.workload import Workload
from mwe.layers.state import Annotation, Status

# Apps above this one add theirs. Each returns {words, category, confidence, reason} for its suggestions.
SUGGESTERS: list[Callable[[Member, Layer, Sentence], list[dict[str, Any]]]] = []


def workbench(member: Member, layer: Layer, sentence: Sentence) -> dict[str, Any]:
    workload, sight = Workload(layer), member.sight_of(sentence.pk)
    previous = workload.sentences.with_text().filter(position__lt=sentence.position).last()
    following = workload.sentences.with_text().filter(position__gt=sentence.position).first()
    shown = [each for each in (previous, sentence, following) if each]
    sheets = defaultdict(Sheet, {each.sentence_id: each for each in layer.sheets.filter(sentence__in=shown)})
    sheet = sheets[sentence.pk]
    suggesters = SUGGESTERS if sight.aids and member.may_write(layer) else []
    return {
        "sentence": reading.drawn(sentence, detail=True),
        "sheet": described(sheet),
        "final": None if layer.is_final or sight.blind else _final(member, sentence, sheet),
        "previous": previous and _neighbour(previous, sheets[previous.pk]),
        "next": following and _neighbour(following, sheets[following.pk]),
        "next_unfinished": workload.next_unfinished(sentence),
        "in_workload": workload.includes(sentence),
        "aids": sight.aids,
        "suggestions": _one_for_each_span(
            each for suggest in suggesters for each in suggest(member, layer, sentence)
        ),
    }


def described(sheet: Sheet) -> dict[str, Any]:
    state = sheet.state
    shown = ("status", "done", "annotations", "flags")
    return {"version": sheet.version, **{name: getattr(state, name) for name in shown}}


def _one_for_each_span(suggestions: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    surest_last = sorted(suggestions, key=lambda each: each["confidence"] or 0)
    return list({tuple(each["words"]): each for each in surest_last}.values())


def _final(member: Member, sentence: Sentence, own: Sheet) -> list[Annotation] | None:
    """What merely flowed in from a colleague is shown only afterwards, so that it cannot sway the work."""
    final = sheet_of(member.project.final, sentence).state
    shown = final.status == Status.SETTLED and (final.done or own.state.done)
    return final.annotations if shown else None


def _neighbour(sentence: Sentence, sheet: Sheet) -> dict[str, Any]:
    return {"sentence": reading.drawn(sentence), "annotations": sheet.state.annotations}
