"""Reading CUPT and CoNLL-U. It insists on what annotation needs, and leaves the UD rules to validation."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath
from typing import IO

from mwe.formats.blocks import MAX_BLOCK_BYTES, read_blocks
from mwe.formats.codes import read_codes
from mwe.formats.metadata import attach_metadata
from mwe.formats.rows import checked
from mwe.formats.writer import in_columns, is_header, rewritten
from mwe.problems import Adjustments, InputError
from mwe.sentence import CONLLU_COLUMNS, CUPT_COLUMNS, MWE_COLUMN, NO_SPACE_AFTER, SENT_ID, Sentence

_COMMENTS = re.compile(r"(?:#.*+(?:\n|\Z))*+")


def read_cupt(stream: IO[bytes], file: str, adjustments: Adjustments) -> Iterator[Sentence]:
    first_columns: tuple[str, ...] = ()
    columns = first_columns
    for ordinal, sentence in enumerate(sentence_blocks(stream, file, adjustments), 1):
        for index, comment in enumerate(sentence.comments):
            if is_header(comment):
                line = sentence.line - len(sentence.comments) + index
                columns = parse_columns(comment.partition("=")[2].split(), file, line)
                if first_columns and set(columns) != set(first_columns):
                    raise InputError(
                        "the columns change here; save this part as a file of its own", file, line
                    )
                # The official splitter repeats the header. That stays, so valid files come back as they were.
                if not first_columns:
                    del sentence.comments[index]
                break
        columns = columns or _columns_without_header(sentence, adjustments)
        first_columns = first_columns or columns
        sentence.columns = columns
        sentence = in_columns(checked(sentence, adjustments), first_columns)
        if MWE_COLUMN in columns:
            yield with_parsed_mwes(sentence, adjustments)
        else:
            yield unannotated_cupt(sentence, ordinal)


def parse_sentence(source: str, columns: tuple[str, ...] = CUPT_COLUMNS) -> Sentence:
    """The sentence whose `source` this is. It is trusted, and its MWEs are left unread."""
    return Sentence(*_split_comments(source), columns)


def _split_comments(block: str) -> tuple[list[str], str]:
    end = found.end() if (found := _COMMENTS.match(block)) else 0
    return (block[:end].removesuffix("\n").split("\n") if end else []), block[end:]


def sentence_blocks(stream: IO[bytes], file: str, adjustments: Adjustments) -> Iterator[Sentence]:
    """The sentences as comments and token lines, which are not checked yet."""
    waiting: list[str] = []  # Comments that a stray blank line cut off from their sentence.
    line = waiting_size = 0
    is_empty = True
    for line, block in read_blocks(stream, file):
        comments, body = _split_comments(block)
        waiting += comments
        if body:
            yield Sentence(waiting, body, file=file, line=line + len(comments))
            waiting, waiting_size, is_empty = [], 0, False
        elif (waiting_size := waiting_size + len(block) + 100) > MAX_BLOCK_BYTES:
            raise InputError("comments go on for too long with no sentence; remove them", file, line)
    if is_empty:
        raise InputError("the file has no sentences", file)
    if waiting:
        adjustments.note("comments after the last sentence were left out", file, line)


def parse_columns(names: list[str], file: str, line: int) -> tuple[str, ...]:
    columns = tuple(name.upper() for name in names)
    if "ID" not in columns or len(set(columns)) < len(columns):
        raise InputError("the header must name the ID column, and each column only once", file, line)
    return columns


def _columns_without_header(sentence: Sentence, adjustments: Adjustments) -> tuple[str, ...]:
    # Going by the usual row puts the blame for a damaged first row on that row.
    widths = [line.strip().count("\t") + 1 for line in sentence.body.split("\n", 20)[:20]]
    width = max(widths, key=widths.count)
    if width == 1:
        cause = (
            "this looks like plain text, not one word a line in tab-separated columns;"
            " parse it into CoNLL-U first, with a tool such as UDPipe"
        )
        raise InputError(cause, sentence.file, sentence.line)
    if width < len(CUPT_COLUMNS):
        return CONLLU_COLUMNS
    cause = "there is no `# global.columns` header, so the standard CUPT columns were assumed"
    adjustments.note(cause, sentence.file)
    return CUPT_COLUMNS


def with_parsed_mwes(sentence: Sentence, adjustments: Adjustments) -> Sentence:
    """The sentence with its MWEs read from its lines. Lines that needed an adjustment are rewritten."""
    adjusted = False

    def note(cause: str, row: int) -> None:
        nonlocal adjusted
        adjusted = True
        adjustments.note(cause, sentence.file, sentence.line + row)

    word_values = set(sentence.column(MWE_COLUMN))
    codes_at = sentence.columns.index(MWE_COLUMN)
    values = word_values.union([row[codes_at] for _, row in sentence.table.other_rows])
    mwes = {} if values <= {"*", "_"} else read_codes(sentence, note)
    sentence.annotated = bool(mwes) or "*" in word_values
    if "_" in values and sentence.annotated:
        note("`_` in a sentence that is annotated was read as `*`", 0)
    attach_metadata(sentence, mwes, adjustments)
    sentence.mwes = tuple(mwes.values())
    return rewritten(sentence, sentence.mwes) if adjusted else sentence


def stored_with_mwes(stored: Sentence) -> Sentence:
    """A sentence from `parse_sentence`, with the MWEs that its file had."""
    return with_parsed_mwes(stored, Adjustments())


def unannotated_cupt(sentence: Sentence, ordinal: int) -> Sentence:
    """A CoNLL-U sentence with what CUPT demands: the MWE column, and `source_sent_id` for `sent_id`."""
    comments = [line for line in sentence.comments if not is_header(line)]
    if sentence.comment("source_sent_id") is None:
        at = next((index for index, line in enumerate(comments) if SENT_ID.match(line)), None)
        where = slice(0, 0) if at is None else slice(at, at + 1)
        comments[where] = [source_sent_id_line(sentence, ordinal)]
    body = sentence.body.replace("\n", "\t_\n") + "\t_"
    return Sentence(comments, body, (*sentence.columns, MWE_COLUMN), file=sentence.file, line=sentence.line)


def source_sent_id_line(sentence: Sentence, ordinal: int) -> str:
    """The sentence's own line if that has its three fields, and otherwise one made from its file and id."""
    fields = (sentence.comment("source_sent_id") or "").split()
    if len(fields) != 3:
        file = PurePath(sentence.file).name or "."
        fields = [".", file, "_".join(fields) or sentence.id or f"autogen--{ordinal}"]
    return "# source_sent_id = " + " ".join("_".join(field.split()) for field in fields)


def bare_row(token_id: str, form: str, pos: str, space_after: bool) -> list[str]:
    """The CoNLL-U cells of a token from a format that has no syntax. Those mark verbs with `V`."""
    upos, misc = "VERB" if pos == "V" else "_", "_" if space_after else NO_SPACE_AFTER
    return [token_id, form, "_", upos, pos or "_", "_", "_", "_", "_", misc]


def with_text(sentence: Sentence) -> Sentence:
    """The sentence with the `# text` line that CUPT demands."""
    if sentence.comment("text") is not None:
        return sentence
    return replace(sentence, comments=[*sentence.comments, text_line(sentence)])


def text_line(sentence: Sentence) -> str:
    text = "".join(token.form + " " * token.space for token in sentence.written_tokens())
    return f"# text = {text.strip()}"
