"""What the guide offers before its first question. The annotator confirms or changes all of it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mwe.guidelines.canonical import canonical_form, cited, cited_verb
from mwe.guidelines.structure import Candidate, Word
from mwe.problems import InputError
from mwe.sentence import UNTAGGED, Sentence

_NOMINAL_RELATIONS = ("obj", "dobj", "iobj", "obl", "nmod", "nsubj")


class Proposal(NamedTuple):
    canonical: str
    path: list[list[str]]  # Answers to the structural tests, as far as the syntax tree tells.
    adpositional: bool  # The span ends in a preposition without its noun: start at the IAV step.
    words: dict[str, str]  # For the placeholders in the questions.


def propose(sentence: Sentence, span: Iterable[int], language: str) -> Proposal:
    word_ids = tuple(sorted(set(span)))
    if not word_ids or word_ids[0] < 1 or word_ids[-1] > len(sentence):
        raise InputError(f"select one or more of the sentence's {len(sentence)} words")
    candidate = Candidate(sentence, word_ids, language)
    canonical = canonical_form(candidate)
    return Proposal(
        canonical,
        list(_structural_answers(candidate)),
        candidate.open_adposition is not None,
        {"candidate": canonical, **_named_words(candidate)},
    )


def _named_words(candidate: Candidate) -> dict[str, str]:
    if candidate.verb is None:
        return {}
    words = {"verb": cited_verb(candidate.verb, candidate.language)}
    if candidate.dependents:
        words["dependent"] = cited(candidate.dependents[0][0], candidate.language)
    if subject := candidate.subject:
        words["subject"] = subject.form
    return words


def _structural_answers(candidate: Candidate) -> Iterator[list[str]]:
    verb, dependents = candidate.verb, candidate.dependents
    if not (candidate.has_tree and verb and dependents) or candidate.open_adposition:
        return
    if any(top.upos == "VERB" and top.deprel in ("conj", "parataxis") for top, *_ in dependents):
        yield ["S.1", "no"]
        return
    yield ["S.1", "yes"]
    if len(dependents) > 1:
        yield ["S.2", "no"]
        return
    yield ["S.2", "yes"]
    if candidate.is_subject(dependents[0][0]):
        yield ["S.3", "yes"]
        return
    yield ["S.3", "no"]
    if category := _category(*dependents[0]):
        yield ["S.4", category]


def _category(top: Word, *below: Word) -> str | None:
    """The answer to S.4, or None for an unanalysed word whose relation does not tell either."""
    if not below and (top.feats.get("Reflex") == "Yes" or top.deprel == "expl:pv"):
        return "reflexive"
    if not below and top.is_particle:
        return "particle"
    if top.upos == "VERB":
        return "other" if below else "verb"
    if top.upos in UNTAGGED:
        return "noun" if top.deprel.startswith(_NOMINAL_RELATIONS) else None
    return "noun" if top.upos in ("NOUN", "PROPN") else "other"
