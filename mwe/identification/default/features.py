"""What the model knows about a candidate."""

from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np
from scipy.special import logit

from mwe.identification.default.candidates import Candidates
from mwe.identification.default.evidence import Evidence, Values

WHOLE = "verb.lemma rest.key"
OF_EXPRESSION = ("", "link", "arcs", "order between", "rest.form")
# These also give their plain rates and counts.
MAIN_VIEWS = (
    *(WHOLE, "verb.lemma tags arcs", "verb.lemma tags", "verb.root tags"),
    *("rest.key", "rest.key arcs", "noun.root"),
)
VIEWS = (
    *MAIN_VIEWS,
    *(f"{WHOLE} arcs", "verb.root rest.root", "verb.root rest.key", "verb.form rest.form"),
    *("verb.root tags arcs", "verb.lemma", "verb.prefix tags", "verb.lemma noun.ending"),
    *("rest.key arcs verb.upos", "rest.form", "rest.prefix", "noun.key", "noun.prefix", "noun.lemma arcs"),
    *("noun.suffix tags", "noun.ending tags arcs"),
    *("tags arcs", "verb.upos tags arcs order", "tags order between"),
    *("tags arcs noun.inflection", "tags noun.dependents", "tags noun.head_upos noun.deprel"),
    *("tags arcs verb.inflection", "tags arcs verb.dependents", "tags arcs verb.deprel"),
    *("tags arcs noun.next_upos", "tags noun.next_key", "tags verb.next_key"),
    *("tags arcs noun.previous_upos", "tags noun.previous_key", "tags verb.previous_key"),
)
SMOOTHING = 0.3
MAX_RIVALS = 20  # On one word.


def features(evidence: Evidence, rows: Values, progress: Callable[[float], None]) -> Values:
    """A row of standardised figures for each of these candidates. Half precision is plenty."""
    columns = []
    for column in _columns(evidence, progress):
        labelled = column[rows[evidence.candidates.is_labelled[rows]]]
        columns.append(((column[rows] - labelled.mean()) / (labelled.std() + 0.01)).astype(np.float16))
    return np.column_stack(columns)


def _columns(evidence: Evidence, progress: Callable[[float], None]) -> Iterator[Values]:
    candidates, counted = evidence.candidates, evidence.counted
    positive, every = candidates.positive, np.ones(len(candidates))
    yield from (candidates[field] for field in ("size", "link", "pieces"))
    yield from (np.log1p(candidates["gap"]), candidates["verb"] < candidates["noun"])
    yield from (evidence.seen, np.log1p(evidence.precedents))
    for view in OF_EXPRESSION:
        groups = evidence.groups(f"expression {view}")
        yield evidence.seen * _log_ratio(groups.elsewhere(positive), groups.elsewhere(~positive))
    groups = evidence.groups("shape")
    yield _log_odds(
        (groups.elsewhere(positive) * (candidates["shape"] > 0) + 0.1) / (groups.elsewhere(every) + 5)
    )
    groups = evidence.groups("verb.upos tags arcs")
    usual = positive.sum() / (counted & candidates.is_labelled).sum()
    prior = (groups.elsewhere(positive) + SMOOTHING) / (groups.elsewhere(counted) + SMOOTHING / usual / 2)
    yield _log_odds(prior)
    for done, view in enumerate(VIEWS):
        progress(done / len(VIEWS))
        groups = evidence.groups(view)
        annotated = groups.elsewhere(positive)
        yield _log_ratio(annotated, groups.elsewhere(counted * prior))  # Against what the shapes would give.
        if view in MAIN_VIEWS:
            yield _log_odds((annotated + prior) / (groups.elsewhere(counted) + 1))
            yield np.log1p(annotated)
    # How much the words keep each other's company, in all the text.
    whole, verb, rest = (
        np.log(evidence.groups(view).total(candidates["shape"] > 0).clip(1))
        for view in (WHOLE, "verb.lemma tags", "rest.key")
    )
    yield from (whole, verb, rest, whole - verb, whole - rest)


def rivalry(candidates: Candidates, rows: Values, chances: Values) -> Values:
    """Each candidate's first score, beside the best of those that contain it, lie inside it, share its verb,
    or share another word."""
    spans = [frozenset(candidates.span(row)) for row in rows]
    sentences, verbs, scores = (
        candidates["sentence"][rows].tolist(),
        candidates["verb"][rows].tolist(),
        chances.tolist(),
    )
    on_word = defaultdict(list)
    for index in np.argsort(-chances).tolist():
        for word in spans[index]:
            on_word[sentences[index], word].append(index)
    best = np.zeros((len(rows), 4))
    for index, span in enumerate(spans):
        own = [0.0] * 4
        sharing = {rival for word in span for rival in on_word[sentences[index], word][:MAX_RIVALS]}
        for rival in sharing - {index}:
            kind = [span < spans[rival], spans[rival] < span, verbs[index] == verbs[rival], True].index(True)
            own[kind] = max(own[kind], scores[rival])
        best[index] = own
    return np.column_stack([_log_odds(chances), best, chances - best.max(axis=1)])


def _log_ratio(part: Values, other: Values) -> Values:
    return np.log((part + SMOOTHING) / (other + SMOOTHING))


def _log_odds(rate: Values) -> Values:
    return logit(rate.clip(1e-4, 0.999))
