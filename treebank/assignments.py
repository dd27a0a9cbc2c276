"""Open rounds follow their sentences. A closed round stays on the text that it was done on."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from annotator.editing import Waits
from annotator.models import Assignment, Layer, Round
from campaign import rounds
from treebank.models import Upgrade

Row = tuple[int, int, int]  # A round, a layer and a sentence.


def on(documents: Collection[int]) -> set[Row]:
    assigned = Assignment.objects.open().filter(sentence__document__in=documents)
    return set(assigned.values_list("round", "layer", "sentence"))


def followed(rows: Iterable[Row], links: Iterable[Iterable[int]]) -> set[Row]:
    heirs = defaultdict(list)
    for sentence, heir in links:
        heirs[sentence].append(heir)
    return {(round_, layer, heir) for round_, layer, sentence in rows for heir in heirs[sentence]}


def differing(some: set[Row], others: set[Row]) -> set[int]:
    """The sentences that the two assign differently."""
    return {sentence for _round, _layer, sentence in some ^ others}


def waits(rows: Iterable[Row]) -> Waits:
    layers = defaultdict(set)
    for _round, layer, sentence in rows:
        layers[sentence].add(layer)
    return layers


def before_upgrade(upgrade: Upgrade) -> set[Row]:
    """The old sentences' assignments as they were, but for what was handed over or closed since."""
    mapping, now = upgrade.mapping, on(upgrade.new_documents)
    still_open = set(upgrade.project.rounds.filter(closed=None).values_list("pk", flat=True))
    before = {
        (round_, layer, sentence) for round_, layer, sentence in mapping.assignments if round_ in still_open
    }
    carried, back = followed(before, mapping.links), [(new, old) for old, new in mapping.links]
    withdrawn = followed(carried - now, back) - followed(carried & now, back)
    return (before - withdrawn) | followed(now - carried, back)


def replace(documents: Collection[int], rows: Iterable[Row]) -> None:
    """Put these assignments in the place of the open ones on those documents."""
    Assignment.objects.open().filter(sentence__document__in=documents).delete()
    grouped = defaultdict(list)
    for round_, layer, sentence in rows:
        grouped[round_, layer].append(sentence)
    for (round_, layer), sentences in grouped.items():
        rounds.assign(Round(pk=round_), Layer(pk=layer), sentences)
