"""Delimited text as people save it: with any common separator, a title above, and empty rows."""

import csv
import io
import re
import unicodedata
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from reasoner.errors import InputError

_NUMBER = re.compile(
    r"[+-]?(?:\d{1,400}/0*[1-9]\d{0,400}|(?:\d{1,400}(?:\.\d{0,400})?|\.\d{1,400})(?:[eE][+-]?\d{1,3})?)"
)


_SAMPLE = 300  # lines


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_rows(text: str) -> list[Row]:
    """The rows of the table, with their cells stripped, and no titles, comments or empty rows."""
    text = unicodedata.normalize("NFC", text)
    # The separator is the one that splits most lines alike. A comma may be a decimal one, so it comes late.
    sample = "\n".join(text.split("\n", _SAMPLE)[:_SAMPLE])
    rows = _split(text, max("\t;|, ", key=lambda separator: _regularity(_split(sample, separator))))
    if not rows:
        raise InputError("there is no table in this file.")
    width = _width(rows)
    # A row that fits the table is data, though its first value starts with #.
    rows = [row for row in rows if len(row.cells) == width > 1 or not row.cells[0].startswith("#")]
    while len(rows) > 1 and (
        len(rows[0].cells) < width - 1 or (width > 1 and _filled(rows[0]) < 2 <= _filled(rows[1]))
    ):
        rows = rows[1:]
    margin = min(next(i for i, cell in enumerate(row.cells) if cell) for row in rows)
    return [Row(line, cells[margin:]) for line, cells in rows]


def _split(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    try:
        for raw in reader:
            cells = [cell.strip() for cell in raw]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not cells[0].startswith(("sep=", "```")) and (rows or not cells[0].startswith("#")):
                rows.append(Row(reader.line_num, cells))
    except csv.Error:
        return []
    return rows


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _width(rows: list[Row]) -> int:
    counts = Counter(len(row.cells) for row in rows)
    return max(counts, key=lambda width: (counts[width], width))


def _regularity(rows: list[Row]) -> int:
    width = _width(rows) if rows else 0
    return sum(len(row.cells) == width for row in rows) if width > 1 else -(not rows)


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(_plain(cell).removesuffix("%").strip()) is not None


def _plain(cell: str) -> str:
    return cell.replace(",", ".").replace("−", "-")


def number(cell: str, line: int) -> Fraction:
    """A whole number, a fraction, a decimal with a point or a comma, or a percentage, read exactly."""
    if not is_number(cell):
        raise InputError(f"line {line}: expected a number, but found {cell[:40]!r}.")
    return Fraction(_plain(cell).removesuffix("%").strip()) / (100 if cell.endswith("%") else 1)


def refuse_thousands(cells: list[tuple[int, str]], marks: str) -> None:
    """1,200 is a thousand and more, or a little over one, unless another number shows which."""
    for mark in marks:
        marked = [(line, cell) for line, cell in cells if mark in cell]
        if marked and all(re.fullmatch(rf"-?[1-9]\d{{0,2}}[{mark}]\d{{3}}", cell) for _, cell in marked):
            line, cell = marked[0]
            large, small = cell.replace(mark, ""), cell.replace(mark, ".") + "0"
            raise InputError(f"line {line}: {cell} can be read in two ways. Write it as {large} or {small}.")


def rounding_errors(cells: list[str]) -> list[Fraction]:
    """How far each number may be from what it was before rounding, to decimals or to significant digits.

    Trailing zeros get lost, so the longest number shows the precision. Fractions are exact, and so
    are whole numbers where all are whole.
    """
    places, leading = {}, {}
    for i, cell in enumerate(cells):
        mantissa, _, exponent = _plain(cell).lower().removesuffix("%").strip().lstrip("+-").partition("e")
        whole, _, decimals = mantissa.partition(".")
        if "/" not in cell:
            places[i] = len(decimals) - int(exponent or 0) + 2 * cell.endswith("%")
            leading[i] = len((whole + decimals).lstrip("0")) - places[i]
    if max(places.values(), default=0) <= 0:
        return [Fraction(0)] * len(cells)
    # Arithmetic in floats spoils the digits after the fourteenth.
    most, significant = max(places.values()), min(max(places[i] + leading[i] for i in places), 14)
    powers = {i: max(-most, leading[i] - significant if leading[i] + places[i] else -most) for i in places}
    return [Fraction(10) ** powers[i] / 2 if i in powers else Fraction(0) for i in range(len(cells))]
