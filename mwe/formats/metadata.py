"""The `# metadata = {...}` lines in which working files describe an MWE."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from mwe.problems import Adjustments, InputError
from mwe.sentence import Mwe, Sentence

METADATA = re.compile(r"#\s*metadata\s*=(.*)")
MAX_METADATA_BRACKETS = 200  # Bounds the nesting, which JSON parsers follow by recursion.
BAD_CONFIDENCE = "a confidence must be a number from 0 to 1"
_OFFICIAL_KEY_ORDER = ("annotator", "annotatortype", "datetime", "confidence", "nested")


def parse_metadata(comment: str) -> dict[str, Any]:
    """The object on a metadata line; empty for any other comment, which stays free text."""
    found = METADATA.match(comment)
    if not found or comment.count("{") + comment.count("[") > MAX_METADATA_BRACKETS:
        return {}
    try:
        parsed = json.loads(found[1])
        # What no database stores: NaN, half a surrogate pair, NUL.
        storable = b"\\u0000" not in json.dumps(parsed, ensure_ascii=False, allow_nan=False).encode()
    except ValueError:
        return {}
    return parsed if storable and isinstance(parsed, dict) else {}


def describes_mwe(comment: str) -> bool:
    return parse_metadata(comment).get("kind") == "mweinfo"


def attach_metadata(sentence: Sentence, mwes: dict[int, Mwe], adjustments: Adjustments) -> None:
    """Give each MWE the confidence and details of the line that names its number."""
    if not any(map(METADATA.match, sentence.comments)):
        return
    numbers = {str(number): number for number in mwes}
    described = set()
    for line, comment in enumerate(sentence.comments, sentence.line - len(sentence.comments)):
        if not METADATA.match(comment):
            continue
        if not (details := parse_metadata(comment)):
            adjustments.note(
                "a metadata line that is not a JSON object stays as plain text", sentence.file, line
            )
        if details.pop("kind", None) != "mweinfo":
            continue
        number = numbers.get(str(details.pop("mweid", "")))
        confidence = checked_confidence(details.pop("confidence", None), sentence.file, line)
        if number is None:
            adjustments.note(
                "a metadata line names no MWE of its sentence, and is ignored", sentence.file, line
            )
            continue
        if number in described:
            adjustments.note("of two metadata lines for one MWE, the last counts", sentence.file, line)
        described.add(number)
        mwes[number] = mwes[number]._replace(confidence=confidence, details=details)


def is_confidence(value: Any) -> bool:
    return value is None or (type(value) in (int, float) and 0 <= value <= 1)


def checked_confidence(value: Any, file: str, line: int) -> float | None:
    if not is_confidence(value):
        raise InputError(BAD_CONFIDENCE, file, line)
    return value


def metadata_line(facts: Mapping[str, Any]) -> str:
    return "# metadata = " + json.dumps(facts)


def metadata_lines(mwes: Sequence[Mwe]) -> list[str]:
    """One line for each MWE that has something to say. The MWEs are numbered in the order given."""
    lines = []
    for number, mwe in enumerate(mwes, 1):
        facts = {**dict.fromkeys(_OFFICIAL_KEY_ORDER), **mwe.details, "confidence": mwe.confidence}
        if known := {key: value for key, value in facts.items() if value is not None}:
            lines.append(metadata_line({"kind": "mweinfo", "mweid": str(number), **known}))
    return lines


def sentence_remarks(comments: Sequence[str]) -> list[str]:
    """The lines that hold what annotators said about the whole sentence."""
    return [line for line in comments if parse_metadata(line).get("kind") == "comment"]
