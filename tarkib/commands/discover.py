"""Rank the word combinations that may be expressions: collocations, compounds, and verbs with dependents."""

import argparse
from pathlib import Path

from mwe.discovery.patterns import DEFAULT_PATTERNS, Pattern, parse_patterns
from mwe.discovery.ranking import DEFAULT_MEASURE, MEASURES, ranked, table
from mwe.expressions.corpus import Corpus
from mwe.output import delimited, excel_csv
from mwe.problems import InputError
from tarkib.console import add_files, add_language, print_notes, print_table, read_with_language, whole_number

SHOWN = 50


def configure(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    add_language(parser)
    parser.add_argument("--format", choices=("tsv", "csv"), help=f"by default, a table of the best {SHOWN}")
    parser.add_argument(
        "--patterns",
        type=Path,
        metavar="FILE",
        help="one a line, such as VERB NOUN, in place of the defaults",
    )
    parser.add_argument("--rank", choices=MEASURES, default=DEFAULT_MEASURE, help="by default, %(default)s")
    parser.add_argument(
        "--min-frequency", type=whole_number(1), default=1, metavar="N", help="leave out rarer candidates"
    )
    parser.add_argument("--top", type=whole_number(1), metavar="N", help="only the best N")
    parser.add_argument("--verbal", action="store_true", help="only the candidates that have a verb")


def run(options: argparse.Namespace) -> None:
    from mwe.discovery.candidates import discover  # It loads numpy, which `tarkib --help` does not need.

    patterns = read_patterns(options.patterns) if options.patterns else parse_patterns(DEFAULT_PATTERNS)
    sentences, language = read_with_language(options.files, options.language)
    corpus = Corpus(language)
    for ordinal, sentence in enumerate(sentences, 1):
        corpus.add(ordinal, sentence)
    found = [
        each
        for each in discover(corpus, patterns, options.min_frequency)
        if each.verbal or not options.verbal
    ]
    best = ranked(found, options.rank)[: options.top or (None if options.format else SHOWN)]
    if options.format:
        print(excel_csv(table(best)) if options.format == "csv" else delimited(table(best), "\t"), end="")
    elif best:
        print_table(
            [[f"{cell:.2f}" if isinstance(cell, float) else cell for cell in row] for row in table(best)]
        )
    if not found and (options.verbal or options.min_frequency > 1):
        print_notes(["no candidate is left; try without --min-frequency and --verbal"])
    elif not found:
        print_notes(["no words fit the patterns, which need the parts of speech in the UPOS column"])
    elif len(best) < len(found) and not options.top:
        print_notes([f"these are {len(best)} of {len(found):,} candidates; --format tsv lists them all"])


def read_patterns(path: Path) -> list[Pattern]:
    try:
        return parse_patterns(path.read_text(encoding="utf-8-sig"), str(path))
    except UnicodeDecodeError:
        raise InputError("the file is not UTF-8; save it as UTF-8", str(path)) from None
