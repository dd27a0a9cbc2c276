"""Score a system's MWEs against gold ones, as the official PARSEME scorer does."""

import argparse
from pathlib import Path

from mwe.problems import Adjustments
from mwe.scoring import evaluate_files
from tarkib.console import no_cycle_collection, print_notes


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--gold", type=Path, required=True, metavar="FILE", help="the right answers")
    parser.add_argument("--pred", type=Path, required=True, metavar="FILE", help="the system's answers")
    parser.add_argument(
        "--train",
        type=Path,
        action="extend",
        nargs="+",
        default=[],
        metavar="FILE",
        help="adds scores for seen and unseen MWEs; repeatable",
    )


@no_cycle_collection()
def run(options: argparse.Namespace) -> None:
    adjustments = Adjustments()
    evaluation = evaluate_files(options.gold, options.pred, options.train, adjustments)
    print_notes(adjustments.summary())
    print(evaluation.text(), end="")
