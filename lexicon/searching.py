"""A member's search: its words, in the sentences and annotations that its filters leave and they may see."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import groupby

import numpy as np
from django.db.models import QuerySet

from annotator.access import Member
from annotator.models import Assignment, Document, Layer, Role, Sentence
from lexicon.index import Index
from lexicon.marks import LayerMarks
from mwe.categories import WORKING_LABELS
from mwe.layers.state import Status
from mwe.problems import Refusal
from mwe.problems import gettext_noop as _
from mwe.search.columns import Mask, Numbers, Place
from mwe.search.filters import ALL, ANY, NONE, read_filters
from mwe.search.hits import Hits, Reach, Search
from mwe.search.marked import Marked
from mwe.search.query import parse_query


class Searcher:
    def __init__(self, member: Member, text: str, options: Mapping[str, str]) -> None:
        """An option that is typed in the text goes before the same one given apart."""
        self.member, self.project, self.query = member, member.project, parse_query(text)
        self.filters = read_filters({**options, **self.query.options}, self.project.categories)
        self.layer = self._layer(self.filters.annotator)
        self.filters = self.filters._replace(annotator=self.layer.name)

    def _layer(self, name: str) -> Layer:
        member, final = self.member, self.project.final
        if name == final.name or (not name and member.reviews):
            return final
        if name in ("", member.user.username):
            return member.layer
        member.require(Role.ADJUDICATOR)
        if layer := self.project.layers.filter(name=name).first():
            return layer
        raise Refusal(_("No annotator is called “%(name)s”."), name=name)

    @property
    def asks_something(self) -> bool:
        return bool(self.query.terms) or self._wants_marked

    @property
    def _wants_marked(self) -> bool:
        return self.filters.category not in (ALL, NONE) or bool(self.filters.confidence)

    @cached_property
    def blind(self) -> QuerySet[Assignment, int]:
        """The sentences on which the layer must not show, nor decide what is found."""
        assignments = self.member.blind_assignments()
        own = self.layer.name == self.member.user.username
        return (assignments.none() if own else assignments).values_list("sentence", flat=True)

    def hits(self, index: Index, start: int, stop: int) -> Hits:
        columns, allowed = index.columns, self._sentences(index)
        if not self.query.terms:
            places = self._annotations(index) if self._wants_marked else []
            ordinals = columns.ordinals([sentence for sentence, _span in places])
            order = np.argsort(ordinals, kind="stable")
            order = order[allowed[ordinals[order]]]
            return Hits([places[at] for at in order[start:stop]], len(order), True)
        slots = [columns.positions(index.vocabulary.words_for(term)) for term in self.query.terms]
        if not allowed.all():
            slots = [slot[allowed[columns.sentences[slot]]] for slot in slots]
        reach = Reach(*self.filters.reach)
        if not self._wants_marked and self.filters.category != NONE:
            return Search(columns, slots, reach).hits(start, stop)
        marked = Marked(columns, self._annotations(index))
        if self.filters.category == NONE:

            def unmarked(rows: Numbers) -> Mask:
                return ~marked.holds(rows)

            return Search(columns, slots, reach, unmarked).hits(start, stop)
        return Search(columns, [slot[marked.mask[slot]] for slot in slots], reach, marked.holds).hits(
            start, stop
        )

    def _annotations(self, index: Index) -> list[Place]:
        """Those that the filters name, each span once."""
        category, confidence = self.filters.category, self.filters.confidence
        marks = self._marks(index).by_sentence.values()
        wanted = [mark for its_marks in marks for mark in its_marks]
        if category == ANY:
            wanted = [mark for mark in wanted if mark.category not in WORKING_LABELS]
        elif category not in (ALL, NONE):
            wanted = [mark for mark in wanted if mark.category == category]
        if confidence:
            wanted = [mark for mark in wanted if mark.sure == (confidence == "sure")]
        return [place for place, _same in groupby([mark.place for mark in wanted])]

    def _marks(self, index: Index) -> LayerMarks:
        return index.marks.of(self.layer, self.project.revision)

    def _sentences(self, index: Index) -> Mask:
        """For each sentence of the corpus, whether it can have hits."""

        def among(ids: Iterable[int]) -> Mask:
            return np.isin(index.columns.ids, np.fromiter(ids, int))

        allowed, (_within, category, _annotator, confidence, state, file) = ~among(()), self.filters
        if file:
            documents = self.project.documents.filter(name=file, state=Document.State.READY)
            if not documents:
                raise Refusal(_("No file is called “%(name)s”."), name=file)
            allowed &= among(
                Sentence.objects.filter(document__in=documents).order_by().values_list("pk", flat=True)
            )
        if state:
            # What an annotator has finished is done, and in the final layer it is settled.
            finished = (Status.DONE, Status.SETTLED)
            allowed &= self._marks(index).having(*(finished if state in finished else [Status(state)]))
        if state or confidence or category != ALL:
            allowed &= ~among(self.blind)
        return allowed
