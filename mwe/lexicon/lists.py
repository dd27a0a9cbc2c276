"""A team's list of expressions, as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from mwe.categories import standard_spelling
from mwe.problems import Refusal
from mwe.problems import gettext_noop as _
from mwe.search.query import spelling

MAX_BYTES, MAX_ROWS, MAX_WORDS = 10 * 2**20, 20_000, 12
MAX_LENGTHS = {"expression": 300, "category": 40, "gloss": 300, "note": 4000}
# Excel's "CSV UTF-8", its plain "CSV" on an Arabic or a Western Windows, and its "Unicode Text".
ENCODINGS = ("utf-8-sig", "cp1256", "cp1252", "utf-16")

_HEADINGS = {
    spelling(heading): column
    for column, headings in {
        "expression": ("expression", "expressions", "mwe", "vmwe", "canonicalform", "تعبير", "التعبير"),
        "category": ("category", "صنف", "الصنف"),
        "gloss": ("gloss", "meaning", "translation", "معنى", "المعنى"),
        "note": ("note", "notes", "comment", "ملاحظة", "ملاحظات"),
    }.items()
    for heading in headings
}
_ROWS_ABOVE_HEADING = 20
_FORMULA_GUARD = re.compile(r"^'(?=\s*[=+\-@])")


class Listed(NamedTuple):
    expression: str
    category: str = ""
    gloss: str = ""
    note: str = ""


def read_list(data: bytes, encoding: str, file: str, categories: Collection[str]) -> list[Listed]:
    if len(data) > MAX_BYTES:
        raise Refusal(_("A list can be up to 10 MB."), file=file)
    if data.startswith(b"PK\x03\x04"):
        raise Refusal(_("This is a workbook. Save its sheet as “CSV UTF-8”."), file=file)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise Refusal(
            _("The file is not in that encoding. Choose another, or save it as “CSV UTF-8”."), file=file
        ) from None
    entries: dict[str, Listed] = {}
    for line, cells in _records(text, file):
        try:
            entry = _entry(cells, categories)
            if entries.setdefault(entry.expression, entry) != entry:
                raise Refusal(_("“%(value)s” is listed twice, in different ways."), value=entry.expression)
            if len(entries) > MAX_ROWS:
                raise Refusal(_("A list can have up to %(limit)s expressions."), limit=MAX_ROWS)
        except Refusal as refusal:
            raise refusal.at(file, line) from None
    if not entries:
        raise Refusal(_("The list has no expressions under its heading."), file=file)
    return list(entries.values())


def _records(text: str, file: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Excel's separator depends on the region, so it is the one under which a heading shows most columns."""
    layouts = [
        (columns, delimiter, line)
        for delimiter in ",;\t|"
        for line, written in enumerate(islice(io.StringIO(text, None), _ROWS_ABOVE_HEADING), 1)
        if "expression" in (columns := [_column(cell) for cell in written.split(delimiter)])
    ]
    if not layouts:
        raise Refusal(
            _("No column is headed “expression”. Add that heading, or check the encoding."), file=file
        )
    columns, delimiter, heading = max(layouts, key=lambda layout: len(set(layout[0])))
    reader = csv.reader(io.StringIO(text, None), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            if reader.line_num == heading:
                columns = list(map(_column, cells))
            if reader.line_num <= heading or not "".join(cells).strip():
                continue
            if "".join(cells[len(columns) :]).strip():
                raise Refusal(_("This row has more cells than the heading."), file=file, line=reader.line_num)
            if list(map(_column, cells)) != columns:  # Two lists pasted together repeat the heading.
                yield reader.line_num, dict(reversed(list(zip(columns, cells, strict=False))))
    except csv.Error:
        raise Refusal(
            _("A cell's quotation marks do not pair up."), file=file, line=reader.line_num
        ) from None


def _column(heading: str) -> str:
    return _HEADINGS.get(re.sub(r"[\W_]", "", spelling(heading)), "")


def _entry(cells: dict[str, str], categories: Collection[str]) -> Listed:
    texts = {name: _FORMULA_GUARD.sub("", cells.get(name, "").strip()) for name in Listed._fields}
    for name, text in texts.items():
        if len(text) > MAX_LENGTHS[name] or "\0" in text:
            raise Refusal(
                _("A cell under “%(name)s” must be text of up to %(limit)s characters."),
                name=name,
                limit=MAX_LENGTHS[name],
            )
    words, category = texts["expression"].split(), standard_spelling(texts["category"])
    if "??" in texts["expression"]:
        raise Refusal(
            _("Saving has turned letters into question marks. Save the sheet again as “CSV UTF-8”.")
        )
    if not any(map(str.isalpha, spelling(texts["expression"]))) or len(words) > MAX_WORDS:
        raise Refusal(_("An expression has 1 to %(limit)s words."), limit=MAX_WORDS)
    known = {label.casefold(): label for label in ("", *categories)}
    if category.casefold() not in known:
        raise Refusal(
            _("“%(value)s” is not a category here. These are: %(known)s."),
            value=texts["category"],
            known=", ".join(categories),
        )
    return Listed(" ".join(words), known[category.casefold()], texts["gloss"], texts["note"])
