"""Times every page, endpoint and command. It fails if one of them has no timing."""

import argparse
import pkgutil
import sys
import time
import traceback
from pathlib import Path

from benchmarks.commands import Commands
from benchmarks.harness import SCRATCH, SIZES, corpus, load_routes
from benchmarks.inputs import Inputs
from benchmarks.report import PLACES, Report
from benchmarks.runs import PARTS, time_site
from tarkib import commands as command_modules
from tests.routes import all_routes, methods_of

RUNS = [f"{size}:{place}" for size in SIZES for place in PLACES]


def runs_named(word: str) -> list[str]:
    if named := [run for run in RUNS if word in (run, *run.split(":"))]:
        return named
    raise ValueError(word)


def untimed_routes(reached: set[tuple[str, str]]) -> set[str]:
    names = {name for _, name in reached}
    # A plain Django view does not tell which methods it takes, so any one will do.
    return {
        f"{method} {name}"
        for name, _, view in all_routes()
        for method in methods_of(view)
        if not ((method, name) in reached if hasattr(view, "cls") else name in names)
    }


def run_all(runs: list[str], parts: list[str], report: Report) -> set[str]:
    """Returns what has no timing, as far as these runs and parts can tell."""
    commands, untimed, broken = Commands(report), set(), set()
    for size, place in (run.split(":") for run in runs):
        start = time.monotonic()
        report.begin(size, place)
        inputs = Inputs(corpus(size), max(SIZES[size] // 10, 60), SCRATCH / size)
        try:
            if place == "files":
                commands.on_files(inputs)
            else:
                untimed |= untimed_routes(time_site(place, inputs, parts, commands))
        except Exception:  # The other runs are still worth their time.
            traceback.print_exc()
            broken.add(f"the rest of {size}:{place}")
        finally:
            report.flush()
        print(f"{size}, {place} took {time.monotonic() - start:.0f} s")
    if {run.endswith(":files") for run in runs} == {True, False}:
        modules = pkgutil.iter_modules(command_modules.__path__)
        untimed |= {module.name.rstrip("_") for module in modules} - commands.reached
    return broken | untimed if set(parts) == set(PARTS) else broken


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    what = f"a size ({', '.join(SIZES)}), a place ({', '.join(PLACES)}) or SIZE:PLACE; in the order given"
    parser.add_argument("runs", nargs="*", type=runs_named, default=[RUNS], metavar="RUN", help=what)
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=PARTS, help="of the runs on a database")
    parser.add_argument("--results", type=Path, metavar="FILE", help="add to the figures in this file")
    parser.add_argument("--print", action="store_true", help="time nothing; print the tables of --results")
    options = parser.parse_args()
    load_routes()
    SCRATCH.mkdir(exist_ok=True)
    report = Report(options.results or SCRATCH / time.strftime("%Y%m%d-%H%M%S.jsonl"))
    runs = [] if options.print else list(dict.fromkeys(run for named in options.runs for run in named))
    try:
        untimed = run_all(runs, options.parts, report)
    finally:  # Also after Ctrl-C or a failure.
        print("\n## Every figure", *report.tables(summary=False), sep="\n")
        print("\n## Summary", *report.tables(summary=True), f"\nThe figures are in {report.path}", sep="\n")
    if untimed:
        sys.exit(f"No timing for: {', '.join(sorted(untimed))}")


main()
