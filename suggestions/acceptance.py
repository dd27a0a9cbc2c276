"""What people did with suggestions, so that a leader can see who leans on them, and for which categories."""

from collections import Counter, defaultdict
from typing import Any

from annotator.models import Project, Sheet
from mwe.categories import NOT_MWE
from mwe.layers.state import Origin


def acceptance(project: Project) -> dict[str, list[dict[str, Any]]]:
    """Imported annotations were made elsewhere, and count for nothing. The final layer repeats the
    annotators' work, so it is left out of the counts by category."""
    layers = {layer.pk: layer for layer in project.layers.all()}
    by_layer: dict[str, Counter[str]] = {layer.name: Counter() for layer in layers.values()}
    by_category: dict[str, Counter[str]] = defaultdict(Counter)
    marked = Sheet.objects.filter(layer__in=layers, content__has_key="annotations")
    # Those that came in with their file and were never touched need not be read.
    edited = marked.exclude(revision=0, version__in=project.operations.filter(kind="import").values("pk"))
    for pk, content in edited.shown(project).values_list("layer", "content"):
        for annotation in content["annotations"]:
            if outcome := _outcome(annotation["origin"], annotation["category"]):
                by_layer[layers[pk].name][outcome] += 1
                if not layers[pk].is_final and outcome != "rejected":
                    by_category[annotation["category"]][outcome] += 1
    return {"layers": _rows(by_layer), "categories": _rows(dict(sorted(by_category.items())))}


def _outcome(origin: str, category: str) -> str:
    if origin == Origin.SUGGESTED:
        return "rejected" if category == NOT_MWE else "accepted"
    return "" if origin == Origin.IMPORTED or category == NOT_MWE else "unaided"


def _rows(counts: dict[str, Counter[str]]) -> list[dict[str, Any]]:
    outcomes = ("accepted", "rejected", "unaided")
    return [{"name": name, **{each: own[each] for each in outcomes}} for name, own in counts.items() if own]
