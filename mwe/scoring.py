"""Scoring predictions against gold MWEs, with the figures and the text of the official PARSEME scorer."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from mwe.categories import WORKING_LABELS
from mwe.comparison import shared_words
from mwe.parallel import Copy, copies, read_copies, side_by_side, word_difference
from mwe.problems import Adjustments, InputError
from mwe.sentence import LemmaKey, Sentence, Span, lemma_key
from mwe.statistics import ratio

Subset = tuple[str, str]  # A section of the report, and a label in it.
Observer = Callable[[int, dict[Subset, set[Span]], dict[Subset, set[Span]]], None]

GLOBAL: Subset = ("global", "")
_SEEN: Subset = ("seen", "Seen-in-train")
_TOKEN_SECTIONS = ("global", "category")


@dataclass
class Score:
    correct: int = 0
    predicted: int = 0
    gold: int = 0

    def add(self, correct: int, predicted: int, gold: int) -> None:
        self.correct += correct
        self.predicted += predicted
        self.gold += gold

    @property
    def precision(self) -> float:
        return ratio(self.correct, self.predicted)

    @property
    def recall(self) -> float:
        return ratio(self.correct, self.gold)

    @property
    def f(self) -> float:
        return ratio(2 * self.precision * self.recall, self.precision + self.recall)

    def __str__(self) -> str:
        return (
            f"P={self.correct}/{self.predicted}={self.precision:.4f}"
            f" R={self.correct}/{self.gold}={self.recall:.4f} F={self.f:.4f}"
        )


@dataclass
class Evaluation:
    training_sets: int = 0
    mwes: dict[Subset, Score] = field(default_factory=lambda: defaultdict(Score))
    tokens: dict[Subset, Score] = field(default_factory=lambda: defaultdict(Score))

    def text(self) -> str:
        # The published results say "traindev" where training was train and dev together.
        train = "traindev" if self.training_sets > 1 else "train"
        lines = []
        for title, section, labels, whole in self._sections():
            lines.append("## " + title.replace("-train", f"-{train}"))
            for label in labels:
                name = label if section == "category" else label.replace("-train", f"-{train}")
                prefix = f"* {name}: " if name else "* "
                lines += [prefix + figure for figure in self._figures((section, label), whole)]
            lines.append("")
        return "\n".join(lines) + "\n"

    def _sections(self) -> Iterator[tuple[str, str, Sequence[str], Subset]]:
        categories = sorted(label for section, label in self.mwes if section == "category")
        part = "(partition of Global)"
        yield "Global evaluation", "global", [""], GLOBAL
        yield f"Per-category evaluation {part}", "category", categories, GLOBAL
        yield f"MWE continuity {part}", "continuity", ["Continuous", "Discontinuous"], GLOBAL
        yield f"Number of tokens {part}", "size", ["Multi-token", "Single-token"], GLOBAL
        if self.training_sets:
            yield f"Whether seen in train {part}", "seen", ["Seen-in-train", "Unseen-in-train"], GLOBAL
            title = "Whether identical to train (partition of Seen-in-train)"
            yield title, "variant", ["Variant-of-train", "Identical-to-train"], _SEEN

    def _figures(self, subset: Subset, whole: Subset) -> Iterator[str]:
        score, total = self.mwes[subset], self.mwes[whole]
        if subset != GLOBAL:
            gold, predicted = _share(score.gold, total.gold), _share(score.predicted, total.predicted)
            yield f"MWE-proportion: gold={gold} pred={predicted}"
        yield f"MWE-based: {score}"
        if subset[0] in _TOKEN_SECTIONS:
            yield f"Tok-based: {self.tokens[subset]}"


@dataclass
class _Training:
    lemmas: set[LemmaKey] = field(default_factory=set)
    stretches: set[tuple[str, ...]] = field(default_factory=set)


class _Occurrence(NamedTuple):
    words: Span
    category: str
    stretch: tuple[str, ...]
    key: LemmaKey
    lemmas: LemmaKey  # Outside training, the official scorer does not fall back on forms.


_Corpus = Iterable[Copy[list[_Occurrence]]]


def evaluate(
    gold: Iterable[Sentence],
    predicted: Iterable[Sentence],
    training: Sequence[Iterable[Sentence]] = (),
    adjustments: Adjustments | None = None,
    *,
    observe: Observer | None = None,
) -> Evaluation:
    """Score streams of sentences, one sentence in memory at a time. `training` has a stream for each file.

    `observe` gets a sentence's index among the scored ones, and its gold and predicted spans, if it has any.
    """
    corpora = [copies(corpus, _occurrences) for corpus in (gold, predicted, *training)]
    return _score(corpora, adjustments or Adjustments(), observe)


def evaluate_files(
    gold: Path, predicted: Path, training: Sequence[Path], adjustments: Adjustments
) -> Evaluation:
    return _score(read_copies([gold, predicted, *training], _occurrences, adjustments), adjustments, None)


def _score(corpora: Sequence[_Corpus], adjustments: Adjustments, observe: Observer | None) -> Evaluation:
    gold, predicted, *training = corpora
    evaluation = Evaluation(len(training))
    known = _learn(training, adjustments) if training else None
    for index, pair in enumerate(_scorable(gold, predicted, adjustments)):
        if not any(pair):
            continue
        gold_spans, predicted_spans = (_spans_by_subset(mwes, known) for mwes in pair)
        if observe:
            observe(index, gold_spans, predicted_spans)
        for subset in gold_spans.keys() | predicted_spans.keys():
            wanted, found = gold_spans[subset], predicted_spans[subset]
            evaluation.mwes[subset].add(len(wanted & found), len(found), len(wanted))
            if subset[0] in _TOKEN_SECTIONS:
                sizes = sum(map(len, found)), sum(map(len, wanted))
                evaluation.tokens[subset].add(shared_words(wanted, found), *sizes)
    return evaluation


def _scorable(
    gold: _Corpus, predicted: _Corpus, adjustments: Adjustments
) -> Iterator[tuple[list[_Occurrence], ...]]:
    files = {}
    annotated = set()
    for ordinal, (wanted, found) in enumerate(side_by_side([gold, predicted]), 1):
        if difference := word_difference(ordinal, wanted, found):
            if wanted.text.count("\t") != found.text.count("\t"):  # Word IDs would name other words.
                raise difference
            adjustments.note("a sentence's words differ from the gold's", found.file, found.line)
        files = {"gold": wanted.file, "prediction": found.file}
        if found.annotated:
            annotated.add("prediction")
        if not wanted.annotated:
            adjustments.note("a sentence that is not annotated (`_`) was left out", wanted.file, wanted.line)
            continue
        annotated.add("gold")
        if not found.annotated:
            adjustments.note("a sentence that is not annotated (`_`) predicts no MWE", found.file, found.line)
        for copy in (wanted, found):
            if any(mwe.category in WORKING_LABELS for mwe in copy.facts):
                cause = "a NotMWE or TODO counts as an MWE in these scores"
                adjustments.note(cause, copy.file, copy.line)
        yield wanted.facts, found.facts
    for role, file in files.items():
        if role not in annotated:
            raise InputError(f"no sentence of the {role} is annotated; is this the blind file?", file)


def _learn(training: Sequence[_Corpus], adjustments: Adjustments) -> _Training:
    known = _Training()
    for copy in chain(*training):
        if not copy.annotated:
            adjustments.note("a sentence that is not annotated (`_`) makes no MWE seen", copy.file, copy.line)
        for mwe in copy.facts:
            known.lemmas.add(mwe.key)
            known.stretches.add(mwe.stretch)
    return known


def _occurrences(sentence: Sentence) -> list[_Occurrence]:
    return [
        _Occurrence(
            mwe.words,
            mwe.category,
            _stretch(sentence, mwe.words),
            lemma_key(sentence, mwe.words),
            tuple(sorted(sentence.lemmas[word - 1] for word in mwe.words)),
        )
        for mwe in sentence.mwes
    ]


def _spans_by_subset(mwes: list[_Occurrence], known: _Training | None) -> dict[Subset, set[Span]]:
    spans: dict[Subset, set[Span]] = defaultdict(set)
    for mwe in mwes:
        subsets = [
            GLOBAL,
            ("category", mwe.category),
            ("continuity", "Continuous" if len(mwe.stretch) == len(mwe.words) else "Discontinuous"),
            ("size", "Multi-token" if len(mwe.words) > 1 else "Single-token"),
        ]
        if known and mwe.lemmas in known.lemmas:
            identical = mwe.stretch in known.stretches
            subsets += [_SEEN, ("variant", "Identical-to-train" if identical else "Variant-of-train")]
        elif known:
            subsets.append(("seen", "Unseen-in-train"))
        for subset in subsets:
            spans[subset].add(mwe.words)
    return spans


def _stretch(sentence: Sentence, span: Span) -> tuple[str, ...]:
    """The forms from the first word to the last. The official scorer counts empty nodes among them."""
    id_at = sentence.columns.index("ID")
    if not any("." in cells[id_at] for _, cells in sentence.table.other_rows):
        return tuple(sentence.forms[span[0] - 1 : span[-1]])
    rows = [row for row in sentence.rows() if "-" not in row["ID"]]
    ids = [row["ID"] for row in rows]
    return tuple(row.get("FORM", "_") for row in rows[ids.index(str(span[0])) : ids.index(str(span[-1])) + 1])


def _share(part: int, whole: int) -> str:
    return f"{part}/{whole}={ratio(part, whole):.0%}"
