"""Level 1, line by line: the encoding, the header, blank lines, and where comments stand.

The corpus reader forgives exactly these faults, so validation has to see the lines for itself.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import IO

from mwe.formats.blocks import MAX_BLOCK_BYTES
from mwe.formats.writer import header, is_header
from mwe.sentence import CONLLU_COLUMNS, CUPT_COLUMNS, MAX_WORDS, MWE_COLUMN
from mwe.validation.faults import Found, quoted

_CHUNK_BYTES = 2**18
_MAX_LINES = 3 * MAX_WORDS
_HEADER_OR_TOKEN_LINE = re.compile(
    r"global\.columns\s*=|^[0-9](?:[^\t\n]*+\t){9}", re.IGNORECASE | re.MULTILINE
)


class UnreadableError(Exception):
    """A fault after which the rest of the file cannot be checked. Its arguments are a `Found`."""


@dataclass
class Block:
    """The lines of one sentence."""

    columns: tuple[str, ...] = ()
    comments: list[tuple[int, str]] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # Of each row.
    faults: list[Found] = field(default_factory=list)
    whole: bool = True  # False if a token line could not be made into a row.


def read_layout(stream: IO[bytes]) -> Iterator[Block]:
    """Each sentence. A block with no rows carries only faults."""
    columns: tuple[str, ...] = ()
    faults: list[Found] = []
    sentences = 0
    try:
        for first, lines in _paragraphs(stream, faults):
            columns = columns or _read_header(lines, faults)
            block = _read_block(first, lines, columns)
            block.faults += faults
            faults.clear()
            sentences += bool(block.rows or not block.whole)
            yield block
        if not sentences:
            faults.append((1, "no-sentences", "the file has no sentences"))
    except UnreadableError as error:
        faults.append(error.args)
    yield Block(faults=faults)


def _chunks(stream: IO[bytes], faults: list[Found]) -> Iterator[list[str]]:
    """The lines of the file, many at a time."""
    done, unix = 0, True
    while chunk := stream.read(_CHUNK_BYTES) + stream.readline(MAX_BLOCK_BYTES):
        if len(chunk) >= _CHUNK_BYTES + MAX_BLOCK_BYTES:
            raise UnreadableError(done + chunk.count(b"\n") + 1, "sentence-too-long", "no line end in 8 MiB")
        try:
            text = chunk.decode("utf-8")
        except UnicodeDecodeError as error:
            line = done + chunk.count(b"\n", 0, error.start) + 1
            raise UnreadableError(
                line, "invalid-encoding", "the text is not UTF-8; save it as UTF-8"
            ) from None
        if b"\0" in chunk:
            line = done + chunk.count(b"\n", 0, chunk.index(b"\0")) + 1
            raise UnreadableError(line, "invalid-encoding", "a NUL character; save as UTF-8 text, not UTF-16")
        if not done and text.strip() and not _HEADER_OR_TOKEN_LINE.search(text):
            cause = "this is not CUPT; `tarkib convert` makes CUPT from FoLiA, parsemetsv and CoNLL-U"
            raise UnreadableError(1, "invalid-first-line", cause)
        if b"\r" in chunk:
            if unix:
                line = done + chunk.count(b"\n", 0, chunk.index(b"\r")) + 1
                faults.append((line, "non-unix-newline", "lines end in CRLF or CR; save with LF line ends"))
            text, unix = text.replace("\r\n", "\n").replace("\r", "\n"), False
        lines = text.removesuffix("\n").split("\n")
        done += len(lines)
        yield lines


def _paragraphs(stream: IO[bytes], faults: list[Found]) -> Iterator[tuple[int, list[str]]]:
    """The lines of each sentence, with the number of the first. Stray blank lines are kept as ""."""
    first = 1
    pending: list[str] = []
    for lines in _chunks(stream, faults):
        start = 0
        for end in [index for index, line in enumerate(lines) if not line or line.isspace()]:
            pending += lines[start:end]
            start = end + 1
            number = first + len(pending)
            if lines[end]:
                faults.append((number, "pseudo-empty-line", "a blank line must hold no spaces or tabs"))
            if not all(line.startswith("#") for line in takewhile(bool, reversed(pending))):
                yield first, pending
                first, pending = number + 1, []
                continue
            if not lines[end]:
                faults.append(
                    (number, "extra-empty-line", "a blank line belongs only after a sentence, once")
                )
            pending.append("")
        pending += lines[start:]
        if len(pending) > _MAX_LINES:
            cause = f"no sentence ends within {_MAX_LINES:,} lines; put a blank line after each"
            raise UnreadableError(first, "sentence-too-long", cause)
    if any(pending):
        cause = "the file must end with a sentence and one blank line"
        faults.append((first + len(pending) - 1, "missing-empty-line", cause))
        yield first, pending


def _read_header(lines: list[str], faults: list[Found]) -> tuple[str, ...]:
    """The columns that the file declares, or failing that, those it seems to have."""
    lines = [line.removeprefix("\ufeff") for line in lines]
    declared = next((line for line in lines if line.startswith("#") and is_header(line)), None)
    if declared is None:
        width = max(line.count("\t") for line in lines) + 1
        columns: tuple[str, ...] = CONLLU_COLUMNS if width == len(CONLLU_COLUMNS) else CUPT_COLUMNS
    else:
        columns = tuple(declared.partition("=")[2].upper().split())
    name, _, names = lines[0].partition("=")
    if not name.endswith("global.columns ") or tuple(names.split()) != columns:
        faults.append((1, "invalid-first-line", f"line 1 must name the columns, as in `{header()}`"))
    if "ID" not in columns:
        raise UnreadableError(1, "missing-id-column", "the header must name the ID column")
    if len(set(columns)) < len(columns):
        raise UnreadableError(1, "repeated-column", "the header must name each column only once")
    if MWE_COLUMN not in columns:
        cause = f"the file has no {MWE_COLUMN} column; `tarkib convert` makes CUPT from CoNLL-U"
        faults.append((1, "missing-mwe-column", cause))
    return columns


def _read_block(first: int, lines: list[str], columns: tuple[str, ...]) -> Block:
    block = Block(columns)
    width = len(columns)
    for number, line in enumerate(lines, first):
        start = line[:1]
        if start == "\ufeff":
            cause = "the line starts with a byte order mark; save as UTF-8 without BOM"
            block.faults.append((number, "invalid-line", cause))
            line = line[1:]
            start = line[:1]
        if start == "#":
            _read_comment(number, line, block)
        elif len(row := line.split("\t")) == width:
            block.rows.append(row)
            block.lines.append(number)
        elif start:
            block.whole = False
            if start.isdigit() or len(row) > 1:
                cause = f"expected {width} tab-separated columns, found {len(row)}"
                block.faults.append((number, "number-columns", cause))
            else:
                block.faults.append((number, "invalid-line", f"{quoted(line)} is no token line or comment"))
    return block


def _read_comment(number: int, line: str, block: Block) -> None:
    if block.rows:
        cause = "a comment inside a sentence; is the blank line before it missing?"
        block.faults.append((number, "misplaced-comment", cause))
    elif number == 1 or not is_header(line):
        block.comments.append((number, line))
    elif tuple(line.partition("=")[2].upper().split()) == block.columns:
        block.faults.append((number, "repeated-header", "the header belongs on line 1 only"))
    else:
        block.faults.append(
            (number, "changed-header", "the columns change here; make this a file of its own")
        )
