"""The figures of a run, against their targets."""

import json
import statistics
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from benchmarks.harness import SIZES, floor

MILLISECONDS = {"editor": 250, "save": 60, "page": 150, "request": 150}  # At every size.
KINDS = [*MILLISECONDS, "command", "job", "download"]  # The last three are batch work.
AT_PADT_SIZE = {  # Floors and megabytes.
    "tarkib consistency": (6, 250),
    "tarkib validate": (12, None),
    "tarkib evaluate --train": (7, 250),
    "tarkib agree": (5, 250),
    "tarkib stats": (3, 100),
    "tarkib split": (6, None),
    "tarkib import": (25, 400),
}
MOST_GROWTH = 12  # Of batch work, from PADT size to ten times that.
PLACES = ["files", "sqlite", "postgres"]
_SHORT_WORK = 5  # In floors. The summary leaves out the site's batch work that never takes longer.


class Figure(NamedTuple):
    size: str
    place: str
    kind: str
    name: str
    seconds: float
    floors: float
    megabytes: float


class Report:
    """Figures are printed and stored as they come. A later one replaces an earlier one of the same name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        stored = path.read_text().splitlines() if path.exists() else []
        figures = (Figure(**json.loads(line)) for line in stored)
        self.figures = {(each.size, each.place, each.name): each for each in figures}
        self._samples: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)

    def begin(self, size: str, place: str) -> None:
        self.size, self.place = size, place
        print(f"\n{size}, {place}: the floor is {floor(size):.2f} s", flush=True)

    def add(self, kind: str, name: str, seconds: float, megabytes: float = 0) -> None:
        self._samples[kind, name].append((seconds, megabytes))

    @contextmanager
    def timing(self, kind: str, name: str) -> Iterator[None]:
        start = perf_counter()
        yield
        self.add(kind, name, perf_counter() - start)

    def flush(self) -> None:
        """Make a figure of each name's samples so far: their median time and highest memory."""
        for (kind, name), samples in self._samples.items():
            times, peaks = zip(*samples, strict=True)
            seconds = statistics.median(times)
            figure = Figure(
                self.size, self.place, kind, name, seconds, seconds / floor(self.size), max(peaks)
            )
            self.figures[self.size, self.place, name] = figure
            with self.path.open("a") as file:
                print(json.dumps(figure._asdict()), file=file)
            print(f"  {name:76} {self._cell(figure)}", flush=True)
        self._samples.clear()

    def misses(self, figure: Figure) -> list[str]:
        """The targets that it misses."""
        if limit := MILLISECONDS.get(figure.kind):
            return [f"{limit} ms"] if figure.seconds * 1000 > limit else []
        if figure.size == "padt":
            floors, megabytes = AT_PADT_SIZE.get(figure.name, (None, None))
            limits = [(figure.floors, floors, "floors"), (figure.megabytes, megabytes, "MB")]
            return [f"{limit} {unit}" for value, limit, unit in limits if limit and value > limit]
        smaller = self.figures.get(("padt", figure.place, figure.name))
        if figure.size == "padt10" and smaller and figure.seconds > MOST_GROWTH * smaller.seconds:
            return [f"{MOST_GROWTH}×, at {figure.seconds / smaller.seconds:.1f}×"]
        return []

    def _cell(self, figure: Figure) -> str:
        if figure.kind in MILLISECONDS:
            parts = [f"{figure.seconds * 1000:.0f} ms"]
        else:
            parts = [f"{figure.seconds:.1f} s"]
            parts += [f"{figure.floors:.1f} floors"] * (figure.size != "demo")  # There, start-up is all.
            parts += [f"{figure.megabytes:.0f} MB"] * bool(figure.megabytes)
        misses = self.misses(figure)
        return ", ".join(parts) + (f" **misses {' and '.join(misses)}**" if misses else "")

    def _spread(self, figures: list[Figure]) -> str:
        times = sorted(figure.seconds * 1000 for figure in figures)
        over = sum(bool(self.misses(figure)) for figure in figures)
        return f"{statistics.median(times):.0f}; {times[-1]:.0f} ms" + f" **{over} miss**" * bool(over)

    def tables(self, *, summary: bool) -> Iterator[str]:
        """Lines of Markdown: a table for the commands on files, and one for the site."""
        for on_files in (True, False):
            figures = [each for each in self.figures.values() if (each.place == "files") == on_files]
            rows: dict[str, dict[tuple[str, str], list[Figure]]] = defaultdict(lambda: defaultdict(list))
            for figure in sorted(figures, key=lambda each: KINDS.index(each.kind)):
                rows[_group(figure) if summary else figure.name][figure.size, figure.place].append(figure)
            present = {(each.size, each.place) for each in figures}
            columns = [(size, place) for size in SIZES for place in PLACES if (size, place) in present]
            if columns:
                yield (
                    "\n| | "
                    + " | ".join(map(", ".join, columns))
                    + " |\n"
                    + "|---" * (len(columns) + 1)
                    + "|"
                )
            for name, row in rows.items():
                if not summary or any(self._notable(each) for cell in row.values() for each in cell):
                    cells = (
                        self._spread(row[at]) if len(row[at]) > 1 else "".join(map(self._cell, row[at]))
                        for at in columns
                    )
                    yield f"| {name.replace(' api/', ' ')} | {' | '.join(cells)} |"

    def _notable(self, figure: Figure) -> bool:
        is_long = figure.size != "demo" and figure.floors > _SHORT_WORK
        return figure.kind in MILLISECONDS or figure.place == "files" or is_long or bool(self.misses(figure))


def _group(figure: Figure) -> str:
    if figure.kind == "page" and "/api/docs/" not in figure.name:  # Swagger UI would hide our slowest.
        return "Other pages (median; slowest)"
    if figure.kind == "request":
        return f"Requests that {'read' if figure.name.startswith('GET') else 'write'} (median; slowest)"
    return figure.name
