"""The official folder: the corpus files, their statistics, a README and checksums, in one zip."""

import hashlib
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from mwe.release.parts import SplitCorpus
from mwe.statistics import Statistics, combined, ratio, summarise, tables

CHECKSUMS = "SHA256SUMS"
_LEFT_OUT = {
    "pending": "Sentences not yet annotated, or not finished",
    "disputed": "Sentences that await adjudication",
    "undecided": "Sentences with an MWE whose category is undecided",
}
_COMPRESSION_LEVEL = 3  # Nearly as fast as 1; the default takes twice as long to save a fifth.


class About(NamedTuple):
    """What the README says besides the figures."""

    title: str
    version: str
    language: str
    edition: str
    made: datetime
    licence: str = ""
    credit: str = ""
    notes: str = ""
    agreement: Sequence[Sequence[object]] = ()  # A table, whose first row is its heading.
    left_out: Sequence[str] = ()
    method: str = ""  # How the split was made.


def folder_name(language: str) -> str:
    return re.sub("[^A-Z0-9]", "-", language.upper())


def left_out_lines(counts: Mapping[str, int]) -> list[str]:
    return [f"{reason}: {counts[key]}" for key, reason in _LEFT_OUT.items() if counts[key]]


def write_zip(path: Path, corpus: SplitCorpus, about: About) -> None:
    """Its bytes depend on the corpus and on `about` alone."""
    checksums: list[bytes] = []
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=_COMPRESSION_LEVEL) as archive:
        for name, pieces in (*_files(corpus, about), (CHECKSUMS, checksums)):
            member = f"{folder_name(about.language)}/{name}"
            digest = hashlib.sha256()
            with archive.open(member, "w") as stream:
                for data in pieces:
                    stream.write(data)
                    digest.update(data)
            archive.getinfo(member).external_attr = 0o644 << 16  # Readable by all, once unpacked.
            checksums.append(f"{digest.hexdigest()}  {name}\n".encode())


def _files(corpus: SplitCorpus, about: About) -> Iterator[tuple[str, Iterable[bytes]]]:
    """A part with no sentence has no files, since an empty CUPT file is invalid."""
    parts = {name: part for name, part in corpus.statistics().items() if part.sentences}
    yield "README.md", [readme(about, parts).encode()]
    for name in parts:
        yield f"{name}.cupt", corpus.cupt(name)
    if "test" in parts:
        yield "test.blind.cupt", corpus.cupt("test", blind=True)
    for name, part in parts.items():
        lines = [stats_file(about.language, f"{name}.cupt", part), *_unseen_lines(name, parts)]
        yield f"{name}-stats.md", map(str.encode, lines)
    yield "total-stats.md", [stats_file(about.language, "TOTAL", combined(parts.values())).encode()]


def stats_file(language: str, heading: str, statistics: Statistics) -> str:
    lines = [
        f"Statistics {folder_name(language)}",
        "=============",
        f"### {heading}",
        f"* Sentences: {statistics.sentences}",
        f"* Tokens: {statistics.tokens}",
        f"* Total VMWEs: {statistics.mwes}",
        *(f"  * `{category}`: {count}" for category, count in sorted(statistics.categories.items())),
    ]
    return "\n".join(lines) + "\n"


def _unseen_lines(name: str, parts: Mapping[str, Statistics]) -> Iterator[str]:
    for known in {"train": [], "dev": ["train"], "test": ["train", "train+dev"]}[name]:
        unseen = parts[name].unseen(*(parts[other] for other in known.split("+") if other in parts))
        yield f"* Unseen w.r.t. {known}: {unseen}\n"
        yield f"* Ratio of unseen w.r.t. {known}: {ratio(unseen, parts[name].mwes):.2f}\n"


def readme(about: About, parts: Mapping[str, Statistics]) -> str:
    summary = summarise({f"{name}.cupt": part for name, part in parts.items()})
    opening = (
        f"Multiword expressions annotated by the PARSEME guidelines, edition {about.edition}."
        f" Format: CUPT. Language: `{about.language}`. Released on {about.made:%Y-%m-%d}."
    )
    sections = {
        "Contents": "\n\n".join(f"{title}:\n\n{_markdown(rows)}" for title, rows in tables(summary)),
        "Split": f"{about.method} An MWE is unseen if no MWE in the files above its own has the same lemmas.",
        "Left out": "\n".join(f"* {line}" for line in about.left_out) or "No sentence was left out.",
        "Agreement": _markdown(about.agreement) or "No sentence was annotated twice, so none was measured.",
        "Licence": about.licence or "None is stated. Ask the authors before you reuse the corpus.",
        "Credit": about.credit or "None is stated.",
        "Checksums": f"Check the files with `sha256sum -c {CHECKSUMS}`.",
    }
    paragraphs = [f"# {about.title}, version {about.version}", opening, about.notes]
    paragraphs += [f"## {heading}\n\n{text.strip()}" for heading, text in sections.items()]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _markdown(rows: Sequence[Sequence[object]]) -> str:
    if not rows:
        return ""
    lines = [[str(cell).replace("|", "\\|") for cell in row] for row in rows]
    lines.insert(1, ["---", *["---:"] * (len(rows[0]) - 1)])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
