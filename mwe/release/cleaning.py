"""Making sentences fit to publish: working notes go, and what the official validator demands is added."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from mwe.formats.codes import write_codes
from mwe.formats.cupt import source_sent_id_line, text_line
from mwe.formats.metadata import METADATA
from mwe.formats.writer import is_header, official_order, rewritten
from mwe.problems import Adjustments
from mwe.sentence import MWE_COLUMN, NO_SPACE_AFTER, SENT_ID, Mwe, Sentence, has_space_after
from mwe.validation.comments import SOURCE_SENT_ID, TEXT, unique_id


def without_working_notes(sentences: Iterable[Sentence], adjustments: Adjustments) -> Iterator[Sentence]:
    """The annotated sentences, with no NotMWE, TODO or metadata, and their MWEs in the official order."""
    for sentence in sentences:
        where = sentence.file, sentence.line
        if not sentence.annotated:
            adjustments.note("a sentence that is not annotated was left out", *where)
            continue
        kept = {(mwe.words, mwe.category) for mwe in sentence.mwes if mwe.is_positive}
        mwes = [Mwe(words, category) for words, category in kept]
        if len(mwes) < len(sentence.mwes):
            adjustments.note("a NotMWE, a TODO or a repeated MWE was removed", *where)
        if dropped := {line for line in sentence.comments if METADATA.match(line) or is_header(line)}:
            sentence.comments = [line for line in sentence.comments if line not in dropped]
            if any(map(METADATA.match, dropped)):
                adjustments.note("`# metadata` was removed", *where)
        yield rewritten(sentence, mwes) if sentence.mwes and not _is_coded_as(sentence, mwes) else sentence


def _is_coded_as(sentence: Sentence, mwes: list[Mwe]) -> bool:
    """Most sentences are in the official order already, and this test costs far less than rewriting them."""
    cells = {str(word): cell for word, cell in enumerate(sentence.column(MWE_COLUMN), 1) if cell != "*"}
    return cells == write_codes(official_order(mwes))


def with_required_comments(sentences: Iterable[Sentence], adjustments: Adjustments) -> Iterator[Sentence]:
    """Each sentence with one unique `source_sent_id`, no `sent_id`, and a `text`."""
    seen: set[str] = set()
    repeats: dict[str, int] = {}
    for ordinal, sentence in enumerate(sentences, 1):
        where = sentence.file, sentence.line
        line = wanted = source_sent_id_line(sentence, ordinal)
        while (found := SOURCE_SENT_ID.fullmatch(line)) and unique_id(found) in seen:
            repeats[wanted] = repeats.get(wanted, 1) + 1
            line = f"{wanted}-{repeats[wanted]}"
        seen.add(unique_id(found) if found else line)
        if line != wanted:
            adjustments.note("a repeated source_sent_id was given a suffix", *where)
        comments = [c.rstrip() if TEXT.match(c) else c for c in sentence.comments if not _is_id(c)]
        at = next(
            (index for index, comment in enumerate(sentence.comments) if _is_id(comment)), len(comments)
        )
        comments.insert(at, line)
        if not any(map(TEXT.match, comments)):
            adjustments.note("a missing `# text` was made from the words", *where)
            comments.insert(at + 1, text_line(sentence))
        sentence.comments = comments
        yield sentence


def _is_id(comment: str) -> bool:
    return comment[1:].lstrip().startswith("source_sent_id") or SENT_ID.match(comment) is not None


def _last_token(sentence: Sentence) -> tuple[int, str]:
    """The index among token lines, and the MISC, of the last word or of the multiword token over it."""
    id_at, misc_at = sentence.columns.index("ID"), sentence.columns.index("MISC")
    word_cells, other_rows = sentence.table
    width, word_row = len(sentence.columns), sentence.token_count - 1
    for row, cells in reversed(other_rows):
        if row == word_row:  # An empty node after the last word.
            word_row -= 1
        elif "-" in cells[id_at]:
            if cells[id_at].endswith(f"-{len(sentence)}"):
                return row, cells[misc_at]
            break
    return word_row, word_cells[misc_at - width]


def ends_without_space(sentence: Sentence) -> bool:
    return "MISC" in sentence.columns and not has_space_after(_last_token(sentence)[1])


def with_final_space(sentence: Sentence) -> Sentence:
    """For a sentence that once ran on into the next, and now stands before a new paragraph."""
    row, misc = _last_token(sentence)
    lines = sentence.body.split("\n")
    cells = lines[row].split("\t")
    cells[sentence.columns.index("MISC")] = (
        "|".join(item for item in misc.split("|") if item != NO_SPACE_AFTER) or "_"
    )
    lines[row] = "\t".join(cells)
    return replace(sentence, body="\n".join(lines))
