"""The lexicon as one member may see it: its expressions, and the verbs and nouns that they are made of."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet

from annotator.access import Member
from annotator.batches import batches
from consistency.models import Expression
from consistency.reading import visible
from lexicon.index import index_or_empty
from mwe.categories import WORKING_LABELS
from mwe.search.query import spelling

ANNOTATED = Q(category__gt="") & ~Q(category__in=WORKING_LABELS)  # Of an occurrence.
PARTNERS_SHOWN = 40
COLUMNS = ("id", "expression", "category", "frequency", "verb", "noun", "gloss", "note", "listed")

Group = tuple[str, list[int]]  # A verb or noun, and its expressions.
_letters = lru_cache(maxsize=2**16)(spelling)  # A filter or an order asks for those of every expression.


class Entry(NamedTuple):
    id: int
    expression: str
    category: str  # The commonest, or else the one that a list gives.
    frequency: int
    categories: dict[str, int]
    verb: str
    noun: str
    gloss: str
    note: str
    listed: str  # "list", "discovery" or "".


class Lexicon:
    """What is annotated outside this member's blind rounds, or listed.

    It chooses among ids, reading only what the filters need, and makes entries of the few on a page.
    """

    def __init__(self, member: Member) -> None:
        self._expressions = member.project.expressions
        self._annotated = visible(member).filter(ANNOTATED)
        self._dictionary = index_or_empty(member.project).dictionary
        self.is_blind = is_blind(member)

    def chosen(
        self, *, q: str = "", category: str = "", verb: str = "", noun: str = "", sort: str = ""
    ) -> list[int]:
        """The most frequent first, unless sorted by spelling."""
        found = sorted(sorted(self._frequencies), key=self._frequencies.__getitem__, reverse=True)
        if category:
            having = set(self._annotated.filter(category=category).values_list("expression", flat=True))
            listed = {pk for pk, listing in self._listed.items() if listing[1] == category}
            found = [pk for pk in found if pk in (having if self._frequencies[pk] else listed)]
        for at, word in enumerate((verb, noun)):
            if word:
                found = [pk for pk in found if self._parts(pk)[at] == word]
        for letters in spelling(q).split():
            found = [pk for pk in found if letters in self._searched(pk)]
        return sorted(found, key=self._spelling) if sort == "spelling" else found

    def grouped(self, ids: Iterable[int], by: str, sort: str = "") -> list[Group]:
        """By "verb" or "noun". The word with the most expressions comes first."""
        groups, at = defaultdict(list), ("verb", "noun").index(by)
        for pk in ids:
            groups[self._parts(pk)[at]].append(pk)
        groups.pop("", None)
        return sorted(
            groups.items(), key=lambda group: _letters(group[0]) if sort == "spelling" else -len(group[1])
        )

    def described(self, ids: Iterable[int]) -> list[dict[str, Any]]:
        return [entry._asdict() for entry in self.entries(ids)]

    def described_groups(self, groups: Sequence[Group]) -> list[dict[str, Any]]:
        shown = self.described(pk for _word, ids in groups for pk in ids[:PARTNERS_SHOWN])
        by_id = {entry["id"]: entry for entry in shown}
        return [
            {
                "word": word,
                "size": len(ids),
                "frequency": sum(self._frequencies[pk] for pk in ids),
                "entries": [by_id[pk] for pk in ids[:PARTNERS_SHOWN]],
            }
            for word, ids in groups
        ]

    def entries(self, ids: Iterable[int]) -> Iterator[Entry]:
        for batch in batches(ids, 10_000):
            counts: dict[int, dict[str, int]] = defaultdict(dict)
            rows = self._annotated.filter(expression__in=batch).values_list("expression", "category")
            for pk, category, count in rows.annotate(size=Count("*")):
                counts[pk][category] = count
            stored = Expression.objects.filter(pk__in=batch)
            listings = _listings(stored | Expression.objects.filter(merged_into__in=batch))
            texts = {row[0]: row for row in stored.values_list("pk", "wording", "canonical", "gloss", "note")}
            for pk, wording, canonical, gloss, note in map(texts.__getitem__, batch):
                (source, category), its = listings.get(pk, ("", "")), counts[pk]
                category = max(sorted(its), key=its.__getitem__, default=category)
                verb, noun = self._dictionary.verb_and_noun(wording)
                name, note = canonical or wording, "" if self.is_blind else note
                yield Entry(pk, name, category, sum(its.values()), its, verb, noun, gloss, note, source)

    @cached_property
    def _listed(self) -> dict[int, tuple[str, str]]:
        return _listings(self._expressions.all())

    @cached_property
    def _frequencies(self) -> dict[int, int]:
        found = dict.fromkeys(self._listed, 0)
        if self.is_blind:
            found.update(self._annotated.values_list("expression").annotate(size=Count("*")))
        else:  # The same, as the last refresh counted it.
            found.update(self._expressions.filter(annotated__gt=0).values_list("pk", "annotated"))
        # The occurrences of an expression follow its merge a moment later.
        for pk in self._expressions.exclude(merged_into=None).values_list("pk", flat=True):
            found.pop(pk, None)
        return found

    @cached_property
    def _texts(self) -> dict[int, tuple[int, str, str, str]]:
        """Expressions are never deleted, so this has all of `_frequencies`, which is read before it."""
        return {row[0]: row for row in self._expressions.values_list("pk", "wording", "canonical", "gloss")}

    def _parts(self, pk: int) -> tuple[str, str]:
        return self._dictionary.verb_and_noun(self._texts[pk][1])

    def _spelling(self, pk: int) -> str:
        _pk, wording, canonical, _gloss = self._texts[pk]
        return _letters(canonical or wording)

    def _searched(self, pk: int) -> str:
        _pk, wording, canonical, gloss = self._texts[pk]
        return _letters(" ".join([canonical or wording, *self._dictionary.verb_and_noun(wording), gloss]))


def _listings(expressions: QuerySet[Expression]) -> dict[int, tuple[str, str]]:
    """The source and category of the listed ones, each under the expression that it was merged into."""
    rows = expressions.exclude(listed="").values_list("pk", "merged_into", "listed", "listed_category")
    return {home or pk: (source, category) for pk, home, source, category in rows}


def is_blind(member: Member) -> bool:
    """Then they read no notes: a note, like a discussion, may speak of sentences in any blind round."""
    return member.blind_assignments().exists()


def table(found: Iterable[Entry]) -> Iterator[Sequence[object]]:
    yield COLUMNS
    for entry in found:
        yield [getattr(entry, column) for column in COLUMNS]
