"""Split a corpus into train.cupt, dev.cupt and test.cupt, with chosen numbers of unseen MWEs."""

import argparse
from pathlib import Path

from mwe.problems import Adjustments, InputError
from mwe.release.parts import write_split
from mwe.splitting import DEFAULT_SEED, OFFICIAL_TARGETS, Plan
from mwe.statistics import PARTS, summarise, tables
from tarkib.console import (
    add_files,
    check_outputs,
    no_cycle_collection,
    print_notes,
    print_table,
    read_files,
    whole_number,
)


def configure(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder to write to")
    add_plan(parser, "default: {}, unless --keep is given")
    parser.add_argument(
        "--keep",
        type=Path,
        metavar="EARLIER",
        help="the folder or zip of an earlier split, whose sentences stay put",
    )


def add_plan(parser: argparse.ArgumentParser, default: str) -> None:
    for part, target in OFFICIAL_TARGETS.items():
        explanation = f"unseen MWEs in {part}; {default.format(target)}"
        parser.add_argument(f"--unseen-{part}", type=whole_number(), metavar="N", help=explanation)
    parser.add_argument(
        "--seed", type=whole_number(), default=DEFAULT_SEED, metavar="N", help="default: %(default)s"
    )
    parser.add_argument("--whole-documents", action="store_true", help="keep each document in one part")


def plan_of(options: argparse.Namespace) -> Plan:
    return Plan(*(getattr(options, name) for name in Plan._fields))


@no_cycle_collection()
def run(options: argparse.Namespace) -> None:
    check_outputs(_files_in(options.out), options.files)
    adjustments = Adjustments()
    earlier = read_files(_earlier_files(options.keep)) if options.keep else None
    parts = write_split(read_files(options.files), earlier, plan_of(options), options.out, adjustments)
    print_notes(adjustments.summary())
    print_table(next(tables(summarise(parts))).rows)


def _files_in(folder: Path) -> list[Path]:
    return [folder / f"{part}.cupt" for part in PARTS]


def _earlier_files(earlier: Path) -> list[Path]:
    if not earlier.is_dir():
        return [earlier]
    files = [path for path in _files_in(earlier) if path.exists() and not _is_empty(path)]
    if not files:
        raise InputError("the folder has no train.cupt, dev.cupt or test.cupt", str(earlier))
    return files


def _is_empty(part: Path) -> bool:
    """A part with a target of 0 has a header alone."""
    with part.open("rb") as lines:
        return all(line.startswith(b"#") for line in lines)
