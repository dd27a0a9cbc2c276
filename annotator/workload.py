"""What there is to do in a layer: its assignments if it has any, and otherwise the whole corpus."""

from typing import Any

from django.db.models import Exists, OuterRef, QuerySet, Sum

from annotator.models import Assignment, Document, Layer, Sentence, Sheet


class Workload:
    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.sentences = Sentence.objects.live(layer.project)
        own = Assignment.objects.filter(layer=layer).exclude(
            sentence__in=Sentence.objects.hidden(layer.project)
        )
        rounds = layer.project.rounds.filter(Exists(own.filter(round=OuterRef("pk"))), closed=None)
        self.rounds = dict(rounds.values_list("pk", "name"))
        self.assignments = own.filter(round__in=self.rounds)

    def summary(self, after: Sentence | None) -> dict[str, Any]:
        return {
            **self.progress(),
            "first": _next(self.sentences, None),
            "next_unfinished": self.next_unfinished(after),
            "next_unsure": self.next_unsure(after),
        }

    def progress(self) -> dict[str, Any]:
        finished = Sheet.objects.live(self.layer).finished()
        if not self.rounds:
            documents = self.layer.project.documents.filter(state=Document.State.READY)
            total = documents.aggregate(total=Sum("sentence_count"))["total"] or 0
            return {"rounds": [], "done": finished.count(), "total": total}
        return {
            "rounds": list(self.rounds.values()),
            "done": finished.filter(Exists(self._assigned("sentence"))).count(),
            "total": self.assignments.values("sentence").distinct().count(),
        }

    def includes(self, sentence: Sentence) -> bool:
        return not self.rounds or self.assignments.filter(sentence=sentence).exists()

    def next_unfinished(self, after: Sentence | None) -> int | None:
        # Look-ups, not `Exists`: PostgreSQL would bet on an early hit, and compare every pair until it came.
        finished = Sheet.objects.filter(layer=self.layer, sentence=OuterRef("pk")).finished()
        unfinished = self.sentences.alias(sheet=finished.values("pk")[:1]).filter(sheet__isnull=True)
        if self.rounds:
            assignment = self._assigned("pk").values("pk")[:1]
            unfinished = unfinished.alias(assignment=assignment).filter(assignment__isnull=False)
        return _next(unfinished, after)

    def next_unsure(self, after: Sentence | None) -> int | None:
        unsure = Sheet.objects.filter(layer=self.layer, unsure=True)
        return _next(self.sentences.filter(pk__in=unsure.values("sentence")), after)

    def _assigned(self, field: str) -> QuerySet[Assignment]:
        return self.assignments.filter(sentence=OuterRef(field))


def _next(sentences: QuerySet[Sentence], after: Sentence | None) -> int | None:
    """The first one after this sentence, going round to the start."""
    ids = sentences.values_list("pk", flat=True)
    if after is None:
        return ids.first()
    return ids.filter(position__gt=after.position).first() or ids.filter(position__lt=after.position).first()
