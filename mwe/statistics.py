"""Corpus statistics: tables 2 to 4 of the PARSEME-AR paper, for any corpus."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any, NamedTuple

from mwe.output import latex_table
from mwe.sentence import LemmaKey, Sentence, Span, lemma_key

PARTS = ("train", "dev", "test")
_LAST_BUCKET = 3  # Longer lengths and gaps are counted together.


class Occurrence(NamedTuple):
    words: Span
    category: str
    key: LemmaKey


class Tally(NamedTuple):
    """All that statistics and splitting need of a sentence, which is little enough to keep."""

    tokens: int
    words: int
    occurrences: tuple[Occurrence, ...]


def tally(sentence: Sentence) -> Tally:
    occurrences = tuple(
        Occurrence(mwe.words, mwe.category, lemma_key(sentence, mwe.words))
        for mwe in sentence.mwes
        if mwe.is_positive
    )
    return Tally(sentence.token_count, len(sentence), occurrences)


@dataclass
class Statistics:
    sentences: int = 0
    tokens: int = 0
    words: int = 0
    categories: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    gaps: Counter[int] = field(default_factory=Counter)
    keys: Counter[LemmaKey] = field(default_factory=Counter)

    def add(self, sentence: Tally) -> None:
        self.sentences += 1
        self.tokens += sentence.tokens
        self.words += sentence.words
        for words, category, key in sentence.occurrences:
            self.categories[category] += 1
            self.lengths[len(words)] += 1
            self.gaps[words[-1] - words[0] + 1 - len(words)] += 1
            self.keys[key] += 1

    @property
    def mwes(self) -> int:
        return self.categories.total()

    def unseen(self, *known: "Statistics") -> int:
        """How many of these MWEs have lemmas that no MWE of the known corpora has."""
        return sum(count for key, count in self.keys.items() if not any(key in other.keys for other in known))

    def as_json(self) -> dict[str, Any]:
        return {
            "sentences": self.sentences,
            "tokens": self.tokens,
            "words": self.words,
            "mwes": self.mwes,
            "expressions": len(self.keys),
            "density": ratio(self.mwes, self.sentences),
            "categories": dict(sorted(self.categories.items())),
            "lengths": {str(size): count for size, count in sorted(self.lengths.items())},
            "gaps": {str(size): count for size, count in sorted(self.gaps.items())},
            "mean_length": ratio(sum(self.lengths.elements()), self.mwes),
            "mean_gap": ratio(sum(self.gaps.elements()), self.mwes),
        }


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0  # As the official tools have it.


def combined(parts: Iterable[Statistics]) -> Statistics:
    total = Statistics()
    for part in parts:
        for name, value in vars(part).items():
            vars(total)[name] += value
    return total


def by_file(sentences: Iterable[Sentence]) -> dict[str, Statistics]:
    """In the order given, except that train, dev and test take that order."""
    files: dict[str, Statistics] = defaultdict(Statistics)
    for sentence in sentences:
        files[sentence.file].add(tally(sentence))
    if all(part_of(file) for file in files):
        return {file: files[file] for file in sorted(files, key=lambda file: PARTS.index(part_of(file)))}
    return dict(files)


def part_of(file: str) -> str:
    """The part that a name such as `train.cupt` or `ar_padt-ud-dev.conllu` stands for, or else ""."""
    last_word = re.split("[^a-z]", PurePath(file).stem.lower())[-1]
    return last_word if last_word in PARTS else ""


def summarise(parts: Mapping[str, Statistics]) -> dict[str, Any]:
    """The figures of the whole corpus, and of each part, whose `unseen` is against the parts before it."""
    rows: list[dict[str, Any]] = []
    known: set[LemmaKey] = set()
    for name, part in parts.items():
        unseen = sum(part.keys[key] for key in part.keys.keys() - known) if rows else None
        rows.append({"name": name, **part.as_json(), "unseen": unseen})
        known.update(part.keys)
    return {**combined(parts.values()).as_json(), "parts": rows}


class Table(NamedTuple):
    title: str
    rows: list[list[object]]  # The first is the heading.


def buckets(histogram: Mapping[str, int], first: int) -> dict[str, int]:
    counts = {str(size): histogram.get(str(size), 0) for size in range(first, _LAST_BUCKET + 1)}
    return {**counts, f">{_LAST_BUCKET}": sum(histogram.values()) - sum(counts.values())}


def tables(summary: Mapping[str, Any]) -> Iterator[Table]:
    """The paper's tables, from what `summarise` gives."""
    parts = summary["parts"] if len(summary["parts"]) > 1 else []
    whole: dict[str, Any] = {**summary, "name": "All", "unseen": None}
    categories = sorted(summary["categories"], key=lambda label: (-summary["categories"][label], label))

    def table(title: str, rows: list[dict[str, object]]) -> Table:
        return Table(title, [list(rows[0]), *(list(row.values()) for row in rows)])

    def sizes(part: Mapping[str, Any]) -> dict[str, object]:
        return {
            "Corpus": part["name"],
            "Sentences": part["sentences"],
            "Tokens": part["tokens"],
            "MWEs": part["mwes"],
            "Distinct": part["expressions"],
            "Per sentence": f"{part['density']:.2f}",
            **({"Unseen": "–" if part["unseen"] is None else part["unseen"]} if parts else {}),
        }

    def spread(part: Mapping[str, Any], name: str, first: int) -> dict[str, object]:
        shares = {
            f"%{size}": _percent(count, part["mwes"])
            for size, count in buckets(part[f"{name}s"], first).items()
        }
        return {"Corpus": part["name"], "Mean": f"{part[f'mean_{name}']:.2f}", **shares}

    yield table("Size", [sizes(part) for part in (*parts, whole)])
    counts = [
        [part["name"], *(part["categories"].get(label, 0) for label in categories), part["mwes"]]
        for part in (*parts, whole)
    ]
    shares = [_percent(count, summary["mwes"]) for count in counts[-1][1:]]
    yield Table("Categories", [["Corpus", *categories, "Total"], *counts, ["%", *shares]])
    yield table("Length in words", [spread(part, "length", 1) for part in (*parts, whole)])
    yield table("Words in gaps", [spread(part, "gap", 0) for part in (*parts, whole)])


def _percent(part: int, whole: int) -> str:
    return f"{100 * ratio(part, whole):.2f}"


def table_rows(summary: Mapping[str, Any]) -> list[list[object]]:
    """All the tables for one spreadsheet: each under its title, with an empty row between."""
    sheet: list[list[object]] = []
    for title, rows in tables(summary):
        sheet += [[title], *rows, []]
    return sheet[:-1]


def as_latex(summary: Mapping[str, Any]) -> str:
    return "\n".join(
        f"\\begin{{table}}\n\\centering\n{latex_table(rows)}\\caption{{{title}}}\n\\end{{table}}\n"
        for title, rows in tables(summary)
    )
