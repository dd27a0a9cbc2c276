"""Writing files that are never half-written, and tables that are safe in other programs."""

import csv
import io
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

Rows = Iterable[Sequence[object]]

_FORMULA_START = re.compile(r"\s*[=+\-@]|[\t\r]")
_LATEX_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "\n": " "}
    # In the default font encoding, these come out as other signs, such as an upside-down question mark.
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
)


def write_text(path: Path, pieces: Iterable[str]) -> None:
    write_bytes(path, map(str.encode, pieces))


def write_bytes(path: Path, pieces: Iterable[bytes]) -> None:
    """Replace the file only once all of it is written, so `pieces` may fail, or read from `path`."""
    if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
        with path.open("wb") as device:
            device.writelines(pieces)
        return
    target = path.resolve()
    draft = target.with_name(f".{os.urandom(16).hex()}.part")
    try:
        if not target.parent.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
        file = draft.open("wb", buffering=2**18)
    except OSError as error:  # It names the draft, which means nothing to the user.
        raise OSError(error.errno, error.strerror, str(path)) from None
    try:
        with file:
            file.writelines(pieces)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def delimited(rows: Rows, delimiter: str) -> str:
    """Rows as CSV or TSV. Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(
        ["'" + cell if isinstance(cell, str) and _FORMULA_START.match(cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue()


def excel_csv(rows: Rows) -> str:
    """Excel takes a file for UTF-8 only if it starts with a byte order mark."""
    return "\ufeff" + delimited(rows, ",")


def latex_table(rows: Rows) -> str:
    """A `tabular` whose first row is its heading, and whose other columns hold figures."""
    cells = [[str(cell).translate(_LATEX_ESCAPES) for cell in row] for row in rows]
    heading, *body = [" & ".join(row) + r" \\" for row in cells]
    opening = rf"\begin{{tabular}}{{l{'r' * (len(cells[0]) - 1)}}}"
    return "\n".join([opening, r"\hline", heading, r"\hline", *body, r"\hline", r"\end{tabular}", ""])
