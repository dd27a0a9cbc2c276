"""List the annotations that look wrong or missing, the most suspect first."""

import argparse

from mwe.expressions.check import ranked, read_clusters
from mwe.expressions.findings import Finding
from mwe.output import delimited
from mwe.sentence import span_text
from tarkib.console import (
    add_files,
    add_language,
    no_cycle_collection,
    print_notes,
    print_table,
    read_with_language,
)

COLUMNS = ("sentence", "words", "kind", "expression", "category", "proposed", "score", "reason")


def configure(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    add_language(parser)
    parser.add_argument(
        "--format", choices=["tsv"], help="every finding; by default, a table of the likely ones"
    )


@no_cycle_collection()
def run(options: argparse.Namespace) -> None:
    clusters = read_clusters(*read_with_language(options.files, options.language))
    if not clusters:
        print_notes(["no MWE is annotated, so there is nothing to compare"])
    found = ranked(clusters)
    if options.format:
        print(delimited([COLUMNS, *(_row(*item) for item in found)], "\t"), end="")
        return
    likely = [_row(label, finding) for label, finding in found if not finding.is_chance]
    if likely:
        print_table([COLUMNS, *likely])
    else:
        print("No likely inconsistency was found.")
    if chance := len(found) - len(likely):
        print_notes([f"probable chance co-occurrences left out: {chance}; --format tsv lists them"])


def _row(expression: str, finding: Finding) -> tuple[object, ...]:
    occurrence, proposed = finding.occurrence, finding.category
    if finding.words != finding.place:
        proposed += " " + span_text(finding.words)
    category = (
        occurrence.variant.category if occurrence.variant and finding.kind == "span" else occurrence.category
    )
    place, score, reason = span_text(finding.place), f"{finding.score:.3f}", finding.reason.english()
    return occurrence.sentence, place, finding.kind, expression, category, proposed, score, reason
