"""The decision tree as one project sees it, and the check of a path through it."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from mwe.categories import NOT_MWE
from mwe.guidelines.edition import LANGUAGES, Edition, Subtree, read_edition
from mwe.languages import base_language
from mwe.problems import InputError

Edges = dict[str, dict[str, str]]  # Test id -> answer value -> a test id or an outcome.


class Guide:
    def __init__(self, edition: Edition) -> None:
        self.edition, self.start, self.after, self.tests = edition
        self._awards = {test_id: self._awarded_from(test_id) for test_id in self.tests}
        self.categories: frozenset[str] = frozenset().union(*self._awards.values())

    def graph(self, categories: Iterable[str], language: str) -> dict[str, Any]:
        """All that a client needs to walk the tree by following edges, ready for JSON."""
        base = base_language(language)
        language = base if base in LANGUAGES else LANGUAGES[0]
        edges = self._edges(frozenset(categories))
        return {
            "edition": self.edition,
            "start": self.start,
            "after": self.after if self.after in edges else None,
            "tests": {test_id: self._shown(test_id, targets, language) for test_id, targets in edges.items()},
        }

    def outcome(self, path: Sequence[Sequence[str]], categories: Iterable[str]) -> str:
        """The category or NotMWE at the end of a path of (test id, answer value) pairs."""
        if not isinstance(path, list | tuple) or not all(map(_is_step, path)):
            raise InputError("a path through the guide is a list of [test, answer] pairs")
        edges = self._edges(frozenset(categories))
        at = self.after if path and path[0][0] == self.after and self.after in edges else self.start
        for number, (test_id, value) in enumerate(path, 1):
            if at not in edges:
                raise InputError(f"the path goes on after it has reached {at}")
            if test_id != at:
                raise InputError(f"step {number} of the path must answer {at}")
            if value not in edges[at]:
                raise InputError(f"the answer to {at} must be one of: {', '.join(edges[at])}")
            at = edges[at][value]
        if at in edges:
            raise InputError(f"the path is unfinished: {at} has no answer")
        return at

    def _awarded_from(self, target: str) -> frozenset[str]:
        """The categories that a test leads to within its own subtree; for an outcome, itself."""
        if target not in self.tests:
            return frozenset({target} - {NOT_MWE})
        test = self.tests[target]
        onward = [answer.target for answer in test.answers.values()]
        return frozenset().union(*(self._awarded_from(to) for to in onward if self._stays(to, test.subtree)))

    def _stays(self, target: str, subtree: Subtree) -> bool:
        return target not in self.tests or self.tests[target].subtree == subtree

    def _edges(self, enabled: frozenset[str]) -> Edges:
        """The tests that can be reached with these categories, in the order of the guidelines."""
        edges: Edges = {}
        waiting = [self.start, self.after] if self._awards[self.after] & enabled else [self.start]
        while waiting:
            test_id = waiting.pop()
            if test_id in self.tests and test_id not in edges:
                test = self.tests[test_id]
                edges[test_id] = {
                    value: self._redirected(answer.target, test.subtree, enabled)
                    for value, answer in test.answers.items()
                }
                waiting += edges[test_id].values()
        return {test_id: edges[test_id] for test_id in self.tests if test_id in edges}

    def _redirected(self, target: str, origin: Subtree, enabled: frozenset[str]) -> str:
        """Skip what could only end in a disabled category, so that no question is asked in vain."""
        awards = self._awards.get(target, {target} - {NOT_MWE})
        if not awards or awards & enabled:
            return target
        instead = (
            origin.on_failure if self._stays(target, origin) else self.tests[target].subtree.when_disabled
        )
        return self._redirected(instead, origin, enabled)

    def _shown(self, test_id: str, targets: dict[str, str], language: str) -> dict[str, Any]:
        test = self.tests[test_id]
        return {
            "name": test.name,
            "question": test.question[language],
            "help": test.help[language],
            "verified": test.verified,
            "url": test.subtree.url,
            "examples": [
                {**example._asdict(), "gloss": example.gloss[language]} for example in test.examples
            ],
            "answers": [
                {
                    "value": value,
                    "label": test.answers[value].label[language],
                    "summary": test.answers[value].summary[language],
                    "next": target if target in self.tests else None,
                    "outcome": None if target in self.tests else target,
                }
                for value, target in targets.items()
            ],
        }


def _is_step(step: object) -> bool:
    return isinstance(step, list | tuple) and len(step) == 2 and all(isinstance(part, str) for part in step)


@cache
def load_guide(edition: str = "1.3") -> Guide:
    return Guide(read_edition(edition))
