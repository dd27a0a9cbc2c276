"""Train a system on annotated files, and write another file with the MWEs that it finds."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mwe.formats.cupt import parse_sentence
from mwe.formats.writer import common_columns, rewritten, write_cupt
from mwe.identification import SYSTEMS, identify
from mwe.identification.task import MAX_EPOCHS, Settings
from mwe.output import write_text
from mwe.sentence import Mwe, Sentence
from tarkib.console import (
    add_language,
    check_outputs,
    print_notes,
    read_files,
    read_with_language,
    whole_number,
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--train",
        type=Path,
        required=True,
        action="extend",
        nargs="+",
        metavar="FILE",
        help="annotated files; repeatable",
    )
    parser.add_argument(
        "--input",
        type=Path,
        required=True,
        metavar="FILE",
        help="the file to label; its own MWEs are ignored",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="OUT.cupt", help="the file to write")
    parser.add_argument("--system", choices=SYSTEMS, default=SYSTEMS[0], help="by default, Tarkib's own")
    add_language(parser)
    neural = parser.add_argument_group("the neural system")
    neural.add_argument(
        "--model", default=Settings.encoder, help="a name on Hugging Face, or a folder; default: %(default)s"
    )
    neural.add_argument(
        "--epochs",
        type=whole_number(1, MAX_EPOCHS),
        default=Settings.epochs,
        metavar="N",
        help="default: %(default)s",
    )
    neural.add_argument(
        "--learning-rate",
        type=_rate,
        default=Settings.learning_rate,
        metavar="RATE",
        help="default: %(default)s",
    )
    neural.add_argument("--side-task", action="store_true", help="also learn each word's head in the tree")


def _rate(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < 1:
            return float(text)
    raise argparse.ArgumentTypeError("expected a number between 0 and 1")


def run(options: argparse.Namespace) -> None:
    check_outputs([options.out], [*options.train, options.input])
    training, language = read_with_language(options.train, options.language)
    settings = Settings(
        language,
        _show_progress,
        # Only the encoder's large matrices gain from more cores.
        threads=(os.cpu_count() or 1) if options.system == "neural" else 1,
        encoder=options.model,
        epochs=options.epochs,
        learning_rate=options.learning_rate,
        side_task=options.side_task,
    )
    # As bytes, the input takes a tenth of the memory that its sentences would.
    kept = [(sentence.source.encode(), sentence.columns) for sentence in read_files([options.input])]

    def sentences() -> Iterator[Sentence]:
        return (parse_sentence(source.decode(), columns) for source, columns in kept)

    found = list(identify(options.system, training, sentences(), settings))
    labelled = (
        rewritten(sentence, [Mwe(each.words, each.category) for each in own])
        for sentence, own in zip(sentences(), found, strict=True)
    )
    write_text(options.out, write_cupt(labelled, common_columns(columns for _, columns in kept)))
    print(f"{options.out}: {sum(map(len, found)):,} MWEs in {len(found):,} sentences")
    if not any(found):
        print_notes(["check that the input has the language, the lemmas and the tags of the training files"])


def _show_progress(share: float) -> None:
    if sys.stderr.isatty():
        print(f"{share:4.0%}", end="\r", file=sys.stderr)
