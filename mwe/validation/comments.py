"""Levels 2 and 3 for the comments above a sentence: its id, its text, and working metadata."""

import re
from collections.abc import Iterator

from mwe.formats.metadata import BAD_CONFIDENCE, METADATA, is_confidence, parse_metadata
from mwe.sentence import NO_SPACE_AFTER, has_space_after
from mwe.validation.faults import Found, quoted
from mwe.validation.layout import Block
from mwe.validation.tokens import Parts, Tokens, bounds

SOURCE_SENT_ID = re.compile(r"# source_sent_id\s*=\s*(\S+)\s+(\S+)\s+(\S+)")
TEXT = re.compile(r"#\s*text\s*=\s*(.+)")
NEW_SECTION = re.compile(r"#\s*(newdoc|newpar)(?:\s.*)?")
_SENT_ID = re.compile(r"# sent_id\s*=\s*\S+")

Surface = list[tuple[int, str, bool]]  # Each token as written: its line, its form, and if a space follows.


def unique_id(source_sent_id: re.Match[str]) -> str:
    """What the official validator compares: the three fields run together, without slashes."""
    return "".join(source_sent_id.groups()).replace("/", "")


def matching(block: Block, pattern: re.Pattern[str]) -> list[tuple[int, re.Match[str]]]:
    return [(line, found) for line, comment in block.comments if (found := pattern.fullmatch(comment))]


def id_comment_faults(block: Block, file: str, seen: dict[str, tuple[str, int]]) -> Iterator[Found]:
    """`seen` holds where each id of the corpus first stood, and gains this sentence's."""
    malformed = False
    for line, comment in block.comments:
        if comment.startswith(("# source_sent_id", "#source_sent_id")):
            if not SOURCE_SENT_ID.fullmatch(comment):
                malformed = True
                cause = "write `# source_sent_id = URI PATH ID`, with . for a field that does not apply"
                yield line, "invalid-source-sent-id", cause
        elif comment.startswith(("# sent_id", "#sent_id")):
            fault_id = "multiple-sent-id" if _SENT_ID.fullmatch(comment) else "invalid-sent-id"
            yield line, fault_id, "CUPT has source_sent_id in place of sent_id; remove this line"
    ids = matching(block, SOURCE_SENT_ID)
    if len(ids) > 1:
        yield ids[1][0], "multiple-source-sent-id", "the sentence has more than one source_sent_id"
    elif ids:
        line, found = ids[0]
        if (key := unique_id(found)) in seen:
            first_file, first_line = seen[key]
            cause = f"the id {quoted(found[3])} is also on line {first_line} of {first_file}"
            yield line, "non-unique-sent-id", cause
        else:
            seen[key] = file, line
    elif not malformed:
        yield block.lines[0], "missing-source-sent-id", "the sentence has no `# source_sent_id = URI PATH ID`"


def metadata_faults(block: Block) -> Iterator[Found]:
    for line, found in matching(block, METADATA):
        yield line, "forbidden-metadata", "`# metadata` lines are for working files, not for a release"
        metadata = parse_metadata(found[0])
        if metadata.get("kind") not in ("mweinfo", "comment"):
            yield line, "invalid-metadata", "metadata must be a JSON object whose kind is mweinfo or comment"
        elif not is_confidence(metadata.get("confidence")):
            yield line, "invalid-metadata", BAD_CONFIDENCE


def section_faults(block: Block, space_before: bool) -> Iterator[Found]:
    seen: set[str] = set()
    for line, found in matching(block, NEW_SECTION):
        if found[1] in seen:
            yield line, f"multiple-{found[1]}", f"the sentence has more than one {found[1]}"
        elif not space_before and not seen:
            cause = f"a {found[1]} cannot follow a sentence that ends with {NO_SPACE_AFTER}"
            yield line, "spaceafter-newdocpar", cause
        seen.add(found[1])


def _as_written(tokens: Tokens) -> Surface:
    spaces = map(has_space_after, tokens.column("MISC"))
    return list(zip(tokens.lines, tokens.column("FORM"), spaces, strict=True))


def read_surface(parts: Parts) -> tuple[Surface, list[Found]]:
    """The tokens that spell the text, where a multiword token stands for its words. IDs must be sound."""
    words, ranges = _as_written(parts.words), _as_written(parts.ranges)
    faults = []
    for range_id, token in zip(parts.ranges.column("ID")[::-1], ranges[::-1], strict=True):
        first, last = bounds(range_id)
        cause = f"{NO_SPACE_AFTER} belongs on the multiword token, not on one of its words"
        faults += [
            (line, "spaceafter-mwt-node", cause) for line, _, space in words[first - 1 : last] if not space
        ]
        words[first - 1 : last] = [token]
    return words, faults


def text_faults(block: Block, surface: Surface) -> Iterator[Found]:
    texts = matching(block, TEXT)
    if not texts:
        yield block.lines[0], "missing-text", "the sentence has no `# text = ...`"
        return
    if len(texts) > 1:
        yield texts[1][0], "multiple-text", "the sentence has more than one `# text`"
        return
    text_line, text = texts[0][0], texts[0][1][1]
    if text[-1].isspace():
        yield text_line, "text-trailing-whitespace", "the text ends with a space"
    if not surface:
        return
    position, end = 0, len(text)
    for line, form, space in surface:
        if not text.startswith(form, position):
            hint = (
                f"; is {NO_SPACE_AFTER} wrong on the token before?" if text[position:][:1].isspace() else ""
            )
            cause = f"FORM is {quoted(form)}, but the text goes on {quoted(text[position:])}{hint}"
            yield line, "text-form-mismatch", cause
            return
        position += len(form)
        if space and position < end:
            if not text[position].isspace():
                cause = f"no space follows {quoted(form)}; add {NO_SPACE_AFTER} to MISC"
                yield line, "missing-spaceafter", cause
            while position < end and text[position].isspace():
                position += 1
    if text[position:].strip():
        cause = f"the text goes on after the last token: {quoted(text[position:])}"
        yield text_line, "text-extra-chars", cause
