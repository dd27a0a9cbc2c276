"""What people did with suggestions, so that a leader can see who leans on them, and for which categories."""

from collections import Counter, defaultdict
from threading import Lock
from typing import Any

from annotator.models import Project, Sheet
from consistency.corpora import stamp_of
from consistency.memory import Memory
from mwe.categories import NOT_MWE
from mwe.layers.state import Annotation, Origin

Answer = tuple[int, str, str]  # A layer, an outcome and a category.


class _Tally:
    """For one corpus. After the first count, only the sheets that changed are read."""

    def __init__(self) -> None:
        self._lock, self._revision = Lock(), -1
        self._by_sheet: dict[int, list[Answer]] = {}
        self._totals: Counter[Answer] = Counter()

    def of(self, project: Project) -> Counter[Answer]:
        sheets = Sheet.objects.filter(layer__in=project.layers.all()).shown(project)
        with self._lock:
            if self._revision < 0:  # Sheets that are as their file brought them need not be read.
                imports = project.operations.filter(kind="import").values("pk")
                sheets = sheets.filter(content__has_key="annotations").exclude(
                    revision=0, version__in=imports
                )
            changed = sheets.filter(revision__gt=self._revision)
            for pk, layer, content in changed.values_list("pk", "layer", "content"):
                answers = [
                    (layer, _outcome(each), each["category"]) for each in content.get("annotations", ())
                ]
                self._totals.subtract(self._by_sheet.get(pk, ()))
                self._totals.update(answers)
                self._by_sheet[pk] = answers
            self._revision = max(self._revision, project.revision)
            return +self._totals


_memory: Memory[_Tally] = Memory()


def acceptance(project: Project) -> dict[str, list[dict[str, Any]]]:
    """Imported annotations were made elsewhere, and count for nothing. The final layer repeats the
    annotators' work, so it is left out of the counts by category."""
    stamp = stamp_of(project)
    answers = (_memory.get(project.pk, stamp, _Tally) if stamp else _Tally()).of(project)
    layers = {layer.pk: layer for layer in project.layers.all()}
    by_layer: dict[str, Counter[str]] = {layer.name: Counter() for layer in layers.values()}
    by_category: dict[str, Counter[str]] = defaultdict(Counter)
    for (pk, outcome, category), count in answers.items():
        if outcome:
            by_layer[layers[pk].name][outcome] += count
            if not layers[pk].is_final and outcome != "rejected":
                by_category[category][outcome] += count
    return {"layers": _rows(by_layer), "categories": _rows(dict(sorted(by_category.items())))}


def _outcome(annotation: Annotation) -> str:
    origin, category = annotation["origin"], annotation["category"]
    if origin == Origin.SUGGESTED:
        return "rejected" if category == NOT_MWE else "accepted"
    return "" if origin == Origin.IMPORTED or category == NOT_MWE else "unaided"


def _rows(counts: dict[str, Counter[str]]) -> list[dict[str, Any]]:
    outcomes = ("accepted", "rejected", "unaided")
    return [{"name": name, **{each: own[each] for each in outcomes}} for name, own in counts.items() if own]
