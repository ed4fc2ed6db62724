"""Delimited text as people save it: with any common separator, empty rows, and empty columns around it."""

import csv
import io
import re
import unicodedata
from collections import Counter
from itertools import islice
from typing import NamedTuple

from reasoner.errors import InputError

#: How many lines decide what the separator is.
SAMPLE = 300
#: A comma may be a decimal one, so it comes late.
SEPARATORS = "\t;|, "

#: Excel's hint at the separator, Markdown's fence, and the lines that rule a table.
DECORATION = re.compile(
    r"^(?:sep=.|```\w*|[ |+:]*+(?:[-=]{2}|[-=][-=:]*+ *+[|+])[-=|+: \t]*+)[ \t]*$", re.MULTILINE
)
#: What programs write where a value is missing.
MISSING = frozenset(
    ["", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "None", "-", "?", "."]
)


class Row(NamedTuple):
    line: int
    #: Stripped, and without the empty ones at the end.
    cells: list[str]
    #: The number of cells with those empty ones. A row that was cut short has too few.
    width: int

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def padded(self, width: int) -> list[str]:
        return self.cells + [""] * (width - len(self.cells))


class Sheet(NamedTuple):
    rows: list[Row]
    #: Whether the first row is a header, where the source says so, as a data frame does.
    has_header: bool | None = None
    #: Empty if the rows did not come from text.
    separator: str = ""


def make_row(line: int, cells: list[str]) -> Row:
    width = len(cells)
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells, width)


def first_lines(text: str) -> str:
    """Enough of a table to see its shape, without its comments."""
    lines = (line[0] for line in re.finditer(r"(?m)^(?!\#\s|\#$).+$", text))
    return "\n".join(islice(lines, SAMPLE))


def is_comment(row: Row, width: int) -> bool:
    """A row that fits the table is data, though its first value starts with #."""
    return row.cells[0].startswith("#") and (len(row.cells) != width or row.cells[0][1:2] == " ")


def read_sheet(text: str, separator: str = "") -> Sheet:
    """All rows that are not empty, titles and comments included."""
    text = DECORATION.sub("", unicodedata.normalize("NFC", text))
    if not separator:  # It is the one that splits most lines alike.
        sample = first_lines(text)
        separator = max(SEPARATORS, key=lambda separator: _regularity(sample, separator))
    rows = split_rows(text, separator)
    margins = (next(i for i, cell in enumerate(row.cells) if cell) for row in rows)
    if rows and not rows[-1].cells[0] and (margin := min(margins)):
        rows = [Row(line, cells[margin:], width - margin) for line, cells, width in rows]
    return Sheet(rows, separator=separator)


def split_rows(text: str, separator: str, lines_above: int = 0) -> list[Row]:
    lines = io.StringIO(re.sub(r"(?m) $", "", text) if separator == " " else text)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        rows = [make_row(lines_above + reader.line_num, [cell.strip() for cell in raw]) for raw in reader]
    except csv.Error:
        raise InputError(
            f"line {lines_above + reader.line_num}: a cell is too long. A quote above this line may never be "
            f"closed, or else the cell passes the limit of {csv.field_size_limit():,} characters."
        ) from None
    return [row for row in rows if row.cells]


def _regularity(text: str, separator: str) -> int:
    """How many rows have the most usual number of cells, if that is more than one."""
    try:
        widths = Counter(row.width for row in split_rows(text, separator) if row.width > 1)
    except InputError:
        return -1
    return max(widths.values(), default=0)
