"""Convert CUPT, CoNLL-U, FoLiA, parsemetsv, or a zip of them, to one CUPT file."""

import argparse
from pathlib import Path

from mwe.formats.writer import as_one_file
from mwe.output import write_text
from tarkib.console import add_files, read_files


def configure(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="OUT.cupt", help="the file to write")


def run(options: argparse.Namespace) -> None:
    write_text(options.out, as_one_file(read_files(options.files)))
