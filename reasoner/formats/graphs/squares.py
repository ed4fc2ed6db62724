"""Finding the square of numbers in a table, with names above it, beside it, both or neither."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from reasoner.formats.numerals import is_number, number
from reasoner.formats.sheets import MISSING, Row, Sheet
from reasoner.formats.titles import is_sentence, is_title

Number: TypeAlias = Fraction | int

_ZEROS_AND_ONES = {"true": 1, "false": 0, "": 0, ".": 0}


class Square(NamedTuple):
    """The part of a sheet that is a matrix. The rows are in the order of the names."""

    names: list[str] | None
    rows: list[Row]
    titles: list[Row]
    has_labels: bool

    @property
    def has_loops(self) -> bool:
        return any(entry(row.cells[i]) for i, row in enumerate(self.rows))


@lru_cache(maxsize=4096)
def is_entry(cell: str) -> bool:
    return cell.lower() in _ZEROS_AND_ONES or is_number(cell)


@lru_cache(maxsize=4096)
def entry(cell: str) -> Number:
    value = _ZEROS_AND_ONES[cell.lower()] if cell.lower() in _ZEROS_AND_ONES else number(cell, 0)
    return int(value) if value.denominator == 1 else value


def find_square(sheet: Sheet) -> Square | None:
    """The way to see the sheet as a matrix. Of several, one with no loop comes first."""
    found = list(_squares(sheet))
    return next((square for square in found if not square.has_loops), found[0] if found else None)


def _squares(sheet: Sheet) -> Iterator[Square]:
    rows = sheet.rows
    widest = max((len(row.cells) for row in rows[-len(rows) // 2 :]), default=0)
    widths = dict.fromkeys([widest, *(len(row.cells) for row in rows[:10]), rows[-1].width] if rows else [])
    for width, has_labels in ((width, has_labels) for has_labels in (True, False) for width in widths):
        size = width - has_labels
        body, above = rows[-size:], rows[:-size]
        if not 2 <= size <= len(rows) or any(not len(row.cells) <= width <= row.width for row in body):
            continue
        entries = [Row(row.line, row.padded(width)[has_labels:], size) for row in body]
        for i, row in enumerate(entries):  # No node is joined to itself, so its own entry is often left out.
            row.cells[i] = "0" if row.cells[i] and row.cells[i] in MISSING else row.cells[i]
        if not all(map(is_entry, {cell for row in entries for cell in row.cells})):
            continue
        labels = [row.cells[0] for row in body] if has_labels else None
        if square := _named(sheet, entries, labels, above):
            yield square


def _named(sheet: Sheet, entries: list[Row], labels: list[str] | None, above: list[Row]) -> Square | None:
    """The matrix with these entries, if its labels and the rows above it are names and titles."""
    size = len(entries)
    header = above[-1].cells if above and sheet.has_header is not False else []
    names = header[-size:] if size <= len(header) <= size + bool(labels) else []
    names[:1] = [name.removeprefix("# ") for name in names[:1]]
    if len(set(filter(None, names))) < size:
        names = []
    titles = above[:-1] if names else above
    if (sheet.has_header and not names) or not all(_is_title(row, names, sheet.separator) for row in titles):
        return None
    # A number in the corner shows that the first row and column are entries, however they match. So does
    # an empty corner, where the whole diagonal is left empty.
    corner = header[0] if labels and len(header) > size else None
    if corner is not None and (is_number(corner) or (set(names) <= {"0", "1"} and not entries[0].cells[0])):
        return None
    for spelt in str, str.casefold:
        by_name = {spelt(label): (label, row) for label, row in zip(labels or (), entries, strict=False)}
        if len(by_name) == size and by_name.keys() == set(map(spelt, names)):
            ordered = [by_name[spelt(name)] for name in names]
            return Square([label for label, _ in ordered], [row for _, row in ordered], titles, True)
    is_numbered = any(labels == [str(i + start) for i in range(size)] for start in (0, 1))
    are_names = not names and len(set(labels or ())) == size and not any(map(is_entry, labels or ()))
    if labels and not (is_numbered if names else are_names):
        return None
    return Square(names or labels, entries, titles, bool(labels))


def _is_title(row: Row, names: list[str], separator: str) -> bool:
    """A row of several cells might be a header that has too few names, unless the real one follows."""
    if row.cells[0].startswith("#"):
        return True
    if names:
        return not all(map(is_entry, row.cells[1:] or row.cells))
    return is_title(row.text, ()) and (row.filled == 1 or (separator == " " and is_sentence(row.text)))
