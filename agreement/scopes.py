"""Whose work is compared, and on which sentences."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, Max, OuterRef, Q, QuerySet, Subquery

from annotator.models import Assignment, Document, Layer, Project, Round, Sentence, Sheet
from annotator.models.corpus import SentenceQuerySet
from mwe.layers.state import State

Contents = Iterable[tuple[int, int, Any]]  # Each a sentence, a layer and a state as JSON.


@dataclass
class Scope:
    """All the annotators, on all that they have finished."""

    project: Project

    @property
    def name(self) -> str:
        return "all"

    def layers(self) -> QuerySet[Layer]:
        return self.project.layers.filter(is_final=False)

    def sentences(self) -> SentenceQuerySet:
        return Sentence.objects.live(self.project)

    def stamp(self) -> str:
        """Changes whenever the figures may. Take it before reading the sheets."""
        newest = Sheet.objects.filter(layer=OuterRef("pk")).order_by("-revision").values("revision")[:1]
        latest = self.layers().aggregate(latest=Max(Subquery(newest)))["latest"]
        return str(max(self.project.corpus_revision, latest or 0))

    def tells_of(self, rounds: Collection[int]) -> bool:
        """Whether the figures include the work of any of these rounds."""
        return bool(rounds)

    def finished(
        self, layers: Iterable[Layer], among: Collection[int] | None = None
    ) -> dict[int, dict[str, State]]:
        """By sentence and then by layer name, the states of those who finished it."""
        states: dict[int, dict[str, State]] = defaultdict(dict)
        names = {layer.pk: layer.name for layer in layers}
        where = Q(layer__in=names) if among is None else Q(layer__in=names, sentence__in=among)
        for sentence, layer, content in self._contents(where):
            states[sentence][names[layer]] = State(**content)
        return states

    def _contents(self, where: Q) -> Contents:
        finished = Sheet.objects.filter(where).shown(self.project).finished()
        return finished.values_list("sentence", "layer", "content")


@dataclass
class RoundScope(Scope):
    """What a round assigned. Once it is closed, as it stood then."""

    round: Round

    @property
    def name(self) -> str:
        return f"round:{self.round.pk}"

    def layers(self) -> QuerySet[Layer]:
        return super().layers().filter(Exists(self.round.assignments.filter(layer=OuterRef("pk"))))

    def sentences(self) -> SentenceQuerySet:
        if not self.round.closed:
            return super().sentences()
        # A treebank upgrade leaves a closed round on the sentences that were annotated.
        kept = [Document.State.READY, Document.State.REPLACED]
        return Sentence.objects.filter(project=self.project, document__state__in=kept)

    def stamp(self) -> str:
        if self.round.closed:
            return f"{self.project.corpus_revision} {self.round.closed.isoformat()}"
        return str(self.project.revision)  # A change of assignments touches no annotator's sheet.

    def tells_of(self, rounds: Collection[int]) -> bool:
        return self.round.pk in rounds

    def _contents(self, where: Q) -> Contents:
        assigned = self.round.assignments
        if self.round.closed:
            return assigned.filter(where, frozen__done=True).values_list("sentence", "layer", "frozen")
        its_own = assigned.filter(layer=OuterRef("layer"), sentence=OuterRef("sentence"))
        return super()._contents(where & Q(Exists(its_own)))


@dataclass
class AgainstFinal(Scope):
    """The final layer as gold against one annotator, on settled sentences that no open round keeps blind."""

    layer: Layer

    @property
    def name(self) -> str:
        return f"layer:{self.layer.pk}"

    def layers(self) -> QuerySet[Layer]:
        return self.project.layers.filter(Q(is_final=True) | Q(pk=self.layer.pk))  # The final one is first.

    def stamp(self) -> str:
        blind_rounds = self.project.rounds.filter(blind=True, closed=None).values_list("pk", flat=True)
        return f"{super().stamp()} {list(blind_rounds)}"

    def _contents(self, where: Q) -> Contents:
        blind = Assignment.objects.blind(self.project)
        return super()._contents(where & ~Q(sentence__in=blind.values("sentence")))


def team_scopes(project: Project) -> list[Scope]:
    return [Scope(project), *(RoundScope(project, each) for each in project.rounds.all())]


def named(project: Project, names: Collection[str]) -> list[Scope]:
    against_final = [AgainstFinal(project, layer) for layer in project.layers.filter(is_final=False)]
    return [scope for scope in (*team_scopes(project), *against_final) if scope.name in names]
