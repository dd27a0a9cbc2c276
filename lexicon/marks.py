"""Each layer's annotations and statuses in memory, since a filter reads them all."""

from threading import Lock
from typing import NamedTuple

import numpy as np

from annotator.models import Layer, Sheet
from mwe.categories import UNDECIDED
from mwe.layers.state import Annotation, Status
from mwe.search.columns import Columns, Mask, Numbers, Place

_STATUSES: list[str] = list(Status)


class Mark(NamedTuple):
    place: Place
    category: str
    sure: bool


class LayerMarks(NamedTuple):
    revision: int
    by_sentence: dict[int, list[Mark]]
    statuses: Numbers  # For each sentence of the corpus, an index into `_STATUSES`.

    def having(self, *statuses: Status) -> Mask:
        return np.isin(self.statuses, [_STATUSES.index(each) for each in statuses])


class MarksCache:
    """For one corpus. After the first reading of a layer, only the sheets that changed are read."""

    def __init__(self, columns: Columns) -> None:
        self._columns, self._lock = columns, Lock()
        self._layers: dict[int, LayerMarks] = {}
        self._unread = LayerMarks(-1, {}, np.full(len(columns.ids), _STATUSES.index(Status.PENDING), np.int8))

    def of(self, layer: Layer, revision: int) -> LayerMarks:
        """As of the project's `revision` at least."""
        with self._lock:
            known = self._layers.get(layer.pk, self._unread)
            if known.revision < revision:
                known = self._layers[layer.pk] = self._updated(known, layer, revision)
            return known

    def _updated(self, known: LayerMarks, layer: Layer, revision: int) -> LayerMarks:
        """A copy, since other threads may be reading the old one."""
        sheets, corpus = Sheet.objects.filter(layer=layer, revision__gt=known.revision), self._columns.corpus
        changed = {pk: status for pk, status in sheets.values_list("sentence", "status") if pk in corpus}
        if not changed:
            return known._replace(revision=revision)
        statuses = known.statuses.copy()
        statuses[self._columns.ordinals(list(changed))] = list(map(_STATUSES.index, changed.values()))
        marks = known.by_sentence.copy()
        for pk in changed:
            marks.pop(pk, None)
        for pk, content in sheets.filter(content__has_key="annotations").values_list("sentence", "content"):
            if pk in corpus:
                marks[pk] = sorted(_mark(pk, each) for each in content["annotations"])
        return LayerMarks(revision, marks, statuses)


def _mark(sentence: int, annotation: Annotation) -> Mark:
    sure = annotation.get("confidence", 1) >= 1 and annotation["category"] != UNDECIDED
    return Mark((sentence, tuple(annotation["words"])), annotation["category"], sure)
