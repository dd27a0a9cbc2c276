"""An upgrade's passages, read back with their sentences and with what the layers say about them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from django.db.models import QuerySet

from annotator.batches import batches
from annotator.models import Sentence, Sheet
from mwe.alignment import Outline, Passage
from mwe.alignment.layers import Layers
from mwe.layers.state import State
from treebank.models import Mapping

OLD, NEW = 0, 1  # The sides of a passage.
BATCH = 40  # What they hold is written in one transaction, which saves wait for.
Stored = list[Any]  # An item of `Mapping.passages`.


class Batch(NamedTuple):
    passages: list[Passage]

    @property
    def old(self) -> list[int]:
        return [pk for passage in self.passages for pk in passage.old.sentences]

    @property
    def new(self) -> list[int]:
        return [pk for passage in self.passages for pk in passage.new.sentences]


def stored(passage: Passage) -> Stored:
    return [passage.old.sentences, passage.new.sentences, passage.same_words]


def having(mapping: Mapping, side: int, ids: Collection[int]) -> list[Stored]:
    """The stored passages with any of these sentences on that side."""
    return [passage for passage in mapping.passages if any(pk in ids for pk in passage[side])]


def load(wanted: Sequence[Stored]) -> Iterator[Batch]:
    """Where the words are the same, as they nearly always are, the text need not be read."""
    for batch in batches(wanted, BATCH):
        outlines: dict[int, Outline] = defaultdict(lambda: Outline("", (), ()))
        for ids in batches((pk for old, new, same in batch if not same for pk in (*old, *new)), 500):
            outlines |= {pk: Outline.of(each) for pk, each in Sentence.objects.filter(pk__in=ids).stream()}
        yield Batch([Passage(*({pk: outlines[pk] for pk in side} for side in each[:2])) for each in batch])


def leading_from(mapping: Mapping, side: int, ids: Collection[int]) -> dict[int, Passage]:
    """For each of these sentences, the passage that leads from its side to the other."""
    loaded = (each for batch in load(having(mapping, side, ids)) for each in batch.passages)
    directed = loaded if side == OLD else map(Passage.turned, loaded)
    return {pk: passage for passage in directed for pk in passage.old.sentences}


def layers_on(ids: Iterable[int]) -> dict[int, Layers]:
    return by_sentence(Sheet.objects.filter(sentence__in=ids).values_list("sentence", "layer", "content"))


def by_sentence(rows: QuerySet[Any, tuple[int, int, dict[str, Any]]]) -> dict[int, Layers]:
    found: dict[int, Layers] = defaultdict(dict)
    for sentence, layer, content in rows:
        found[sentence][layer] = State(**content)
    return found


def worked_on(documents: Collection[int]) -> set[int]:
    """The sentences of these documents that any layer has a sheet for."""
    return set(Sheet.objects.filter(sentence__document__in=documents).values_list("sentence", flat=True))


def main_heir(passage: Passage, sentence: int) -> int | None:
    heirs = passage.heirs(sentence)
    return max(heirs, key=heirs.__getitem__, default=None)
