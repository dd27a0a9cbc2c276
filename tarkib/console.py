"""What the subcommands share: their common options, reading corpora, and printing for people."""

import argparse
import atexit
import gc
import math
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

from mwe.formats import read_corpus
from mwe.languages import CODE, SAMPLE_SENTENCES, guess_language
from mwe.problems import Adjustments, InputError
from mwe.sentence import Sentence


def add_files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="read as one corpus")


def add_language(parser: argparse.ArgumentParser) -> None:
    explanation = "a code such as ar; by default, from the script of the text"
    parser.add_argument("--language", type=_language, metavar="CODE", help=explanation)


def _language(text: str) -> str:
    if not re.fullmatch(CODE, text.lower()):
        raise argparse.ArgumentTypeError("expected a code of two or three letters, such as ar, fa or pt-br")
    return text.lower()


def whole_number(least: int = 0, most: float = math.inf) -> Callable[[str], int]:
    """The type of an option."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) <= 15 and least <= int(text) <= most):
            limits = f", {least} or more" if most == math.inf else f" from {least} to {most}"
            raise argparse.ArgumentTypeError(f"expected a whole number{limits}")
        return int(text)

    return parse


def check_outputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Refuse a mistaken --out before the work, and not after it."""
    read = {path.resolve() for path in inputs}
    for path in outputs:
        if path.resolve() in read:
            raise InputError("the result would overwrite this input; choose another --out", str(path))
        if path.is_dir():
            raise InputError("this is a folder, where a file would go; choose another --out", str(path))


def read_files(paths: Iterable[Path]) -> Iterator[Sentence]:
    """Stream a corpus, then say on standard error what had to be adjusted."""
    adjustments = Adjustments()
    yield from read_corpus(paths, adjustments)
    print_notes(adjustments.summary())


def read_with_language(paths: Iterable[Path], language: str | None) -> tuple[Iterator[Sentence], str]:
    """A corpus, and the language given or else guessed. It reads once, since a file may be a pipe."""
    sentences = read_files(paths)
    sample = list(islice(sentences, SAMPLE_SENTENCES))
    return chain(sample, sentences), language or guess_language(sample)


@contextmanager
def no_cycle_collection() -> Iterator[None]:
    """For work that keeps many objects and makes no cycles: looking for those takes a fifth of its time."""
    gc.disable()
    atexit.register(gc.freeze)  # Python looks for them again as it exits.
    try:
        yield
    finally:
        gc.enable()


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        print(f"note: {note}", file=sys.stderr)


def print_table(rows: Sequence[Sequence[object]]) -> None:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        print("  ".join(padded).rstrip())


def _width(text: str) -> int:
    """Vowel marks and joiners take no column of a terminal."""
    return len(text) if text.isascii() else sum(unicodedata.category(c) not in ("Mn", "Cf") for c in text)
