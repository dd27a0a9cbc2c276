"""Splitting a file into its blocks of lines, in constant memory."""

import re
from collections.abc import Iterator
from typing import IO

from mwe.problems import InputError

MAX_BLOCK_BYTES = 8 * 2**20
_CHUNK_BYTES = 2**16  # For larger ones, the allocator keeps asking the system for fresh pages.
_BLANK_LINES = re.compile(rb"\n((?:[ \t]*+\n)++)")


def read_blocks(stream: IO[bytes], file: str) -> Iterator[tuple[int, str]]:
    """Each run of non-blank lines, with the number of its first line and no final newline."""
    line, pending = 0, b"\n"  # A line 0 lets blank lines at the start look like any others.
    while True:
        chunk = stream.read(_CHUNK_BYTES) + stream.readline(MAX_BLOCK_BYTES)
        if b"\r" in chunk:
            chunk = chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        *parts, pending = _BLANK_LINES.split(pending + (chunk or b"\n\n"))
        for block, blank_lines in zip(parts[::2], parts[1::2], strict=True):
            if text := _decode(block, file, line).lstrip():
                newlines = block.count(b"\n")
                skipped = 0 if block[0] == ord("#") else newlines - text.count("\n")
                yield line + skipped, text
                line += newlines
            else:
                line += block.count(b"\n")
            line += 1 + blank_lines.count(b"\n")
        if not chunk:
            return
        if len(pending) > MAX_BLOCK_BYTES:
            _decode(pending[: pending.rfind(b"\n") + 1], file, line)  # The likelier cause comes first.
            cause = "no blank line within 8 MiB; write one word a line, and a blank line after each sentence"
            raise InputError(cause, file, max(line, 1))


def _decode(block: bytes, file: str, line: int) -> str:
    try:
        text = block.decode("utf-8")
    except UnicodeDecodeError as error:
        line += block.count(b"\n", 0, error.start)
        raise InputError("the text is not UTF-8; save the file as UTF-8", file, line) from None
    if b"\0" in block:
        line += block.count(b"\n", 0, block.index(b"\0"))
        raise InputError("a NUL character; save the file as UTF-8 text, not UTF-16", file, line)
    # Joining files leaves their byte order marks at the start of a sentence.
    return text.replace("\n\ufeff", "\n", 1) if text.startswith("\n") else text.removeprefix("\ufeff")
