"""Check CUPT files against the PARSEME and UD rules."""

import argparse
import json

from mwe.categories import EDITIONS
from mwe.problems import Adjustments
from mwe.validation import BLIND_SUFFIX, Validator
from mwe.validation.report import Report
from tarkib.console import add_files, add_language, print_notes, print_table, whole_number


def configure(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument(
        "--level",
        type=int,
        choices=(1, 2, 3),
        default=3,
        help="1: the format; 2: also the contents; 3 (default): also fit for release",
    )
    parser.add_argument("--edition", choices=EDITIONS, help="by default, from the categories in the files")
    add_language(parser)
    parser.add_argument(
        "--category", action="append", default=[], metavar="LABEL", help="also allow this label; repeatable"
    )
    parser.add_argument(
        "--blind", action="store_true", help=f"expect _ in the MWE column, as in a file named *{BLIND_SUFFIX}"
    )
    parser.add_argument(
        "--max-err", type=whole_number(), default=0, metavar="N", help="show only N faults of each kind"
    )
    parser.add_argument("--format", choices=("json",), help="by default, text for people")


def run(options: argparse.Namespace) -> int:
    validator = Validator(
        options.level, edition=options.edition, language=options.language, extra_categories=options.category
    )
    report = Report(options.max_err)
    adjustments = Adjustments()
    shown = filter(report.count, validator.corpus_faults(options.files, adjustments, blind=options.blind))
    if options.format == "json":
        print(json.dumps(report.as_json(list(shown)), ensure_ascii=False, indent=2))
    else:
        for fault in shown:
            print(fault)
        _print_summary(report, validator)
    print_notes(adjustments.summary())
    return 1 if report.errors else 0


def _print_summary(report: Report, validator: Validator) -> None:
    if report.counts:
        print()
        print_table([("Fault", "Count"), *report.counts.most_common()])
        print()
    counts = {"sentence": validator.sentences, "error": report.errors, "warning": report.warnings}
    figures = ", ".join(f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
    print(f"{'Invalid' if report.errors else 'Valid'} at level {validator.level}: {figures}.")
