"""Measure the agreement between annotators, each of whom has a file of the same sentences."""

import argparse
import json
from pathlib import Path

from mwe.agreement.files import tally_files
from mwe.agreement.tables import all_tables, as_csv, as_latex
from mwe.problems import Adjustments, InputError
from tarkib.console import no_cycle_collection, print_notes, print_table, whole_number


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", type=Path, metavar="A", help="the first annotator's file")
    parser.add_argument("others", type=Path, nargs="+", metavar="B", help="a file for each other annotator")
    parser.add_argument("--format", choices=["json", "csv", "latex"], help="by default, tables for people")
    parser.add_argument("--seed", type=whole_number(), default=0, metavar="N", help="for the intervals")


@no_cycle_collection()
def run(options: argparse.Namespace) -> None:
    paths = [options.first, *options.others]
    distinct_names = len({path.name for path in paths}) == len(paths)
    names = [path.name if distinct_names else str(path) for path in paths]
    adjustments = Adjustments()
    tally = tally_files(paths, adjustments)
    print_notes(adjustments.summary())
    pairs = [
        {"annotators": [names[first], names[second]], **figures}
        for (first, second), figures in tally.pairs(options.seed).items()
    ]
    if not pairs:
        raise InputError(
            "no sentence is annotated in two of the files; `_` means not annotated", str(paths[0])
        )
    team = tally.team() if len(paths) > 2 else None
    if options.format == "json":
        report = {"annotators": names, **team, "pairs": pairs} if team else pairs[0]
        print(json.dumps(report, ensure_ascii=False, indent=2))
    elif options.format:
        print((as_csv if options.format == "csv" else as_latex)(pairs, team), end="")
    else:
        for table in all_tables(pairs, team):
            print_table(table)
            print()
