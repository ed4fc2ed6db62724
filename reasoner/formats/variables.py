"""The variables of a table or a matrix, where no graph names them."""

import re
from fractions import Fraction
from itertools import pairwise

from reasoner.errors import InputError
from reasoner.formats.distributions import COUNT, PROBABILITY, aligned
from reasoner.formats.numerals import exact, is_number
from reasoner.formats.sheets import Row, Sheet, is_comment

_ROW_NUMBER = re.compile(r"id|index|row|#|no\.?|\.\.\.1", re.IGNORECASE)
_REMARKS = re.compile(r"remarks?|notes|comments?", re.IGNORECASE)
#: How far rounded probabilities may be from summing to one, or from the counts beside them.
_SLACK = Fraction(1, 20)
_TITLES_AT_MOST = 50


def _rows(sheet: Sheet) -> list[Row]:
    width = len(sheet.rows[-1].cells) if sheet.rows else 0
    rows = [row for row in sheet.rows if not is_comment(row, width)]
    if not rows:
        raise InputError("there is no table in this file.")
    return rows


def _names_weights(cell: str) -> bool:
    return bool(PROBABILITY.fullmatch(cell) or COUNT.fullmatch(cell))


def table_variables(sheet: Sheet) -> list[str]:
    """The headings of all columns but those of the weights, of remarks and of the rows' numbers."""
    rows = _rows(sheet)
    above_numbers = [
        i
        for i, (row, below) in enumerate(pairwise(rows[:_TITLES_AT_MOST]))
        if row.filled > 1 and len(below.cells) >= len(row.cells) and any(map(is_number, below.cells))
    ]
    named = [
        i
        for i, row in enumerate(rows[:_TITLES_AT_MOST])
        if row.filled > 1 and any(map(_names_weights, row.cells))
    ]
    start = [*(i for i in named if i in above_numbers), *named, *above_numbers, 0][0]
    header, body = rows[start], aligned(rows[start], rows[start + 1 :])
    columns = {i: [row.cells[i] for row in body] for i, cell in enumerate(header.cells) if cell}
    weights = _weight_columns(header, columns)
    if _ROW_NUMBER.fullmatch(header.cells[0]) and len(columns) > len(weights) + 2:
        numberings = ([str(n) for n in range(first, first + len(body))] for first in (0, 1))
        if columns[0] in numberings:
            del columns[0]
    return [header.cells[i] for i in columns if i not in weights and not _REMARKS.fullmatch(header.cells[i])]


def _weight_columns(header: Row, columns: dict[int, list[str]]) -> list[int]:
    """A variable may be called p, n or weight too, so the numbers in such a column decide."""
    names = header.cells
    numbers = {i: list(map(exact, cells)) for i, cells in columns.items() if all(map(is_number, cells))}
    named = [i for i in columns if _names_weights(names[i])]
    shares = [
        i
        for i, values in numbers.items()
        if 1 - _SLACK < sum(values) < 1 + _SLACK and any(value.denominator > 1 for value in values)
        if i in named or not (named or is_number(names[i]))
    ]
    counts = [i for i in named if i in numbers and COUNT.fullmatch(names[i]) and i not in shares]
    if len(shares) == 1:
        return [*shares, *(i for i in counts if _are_proportional(numbers[i], numbers[shares[0]]))]
    found = shares or [i for i in counts if len(names[i]) > 1] or counts or named[-1:]
    if not found:
        raise InputError(
            f"line {header.line}: the table needs a header, with a column named probability or count."
        )
    if len(found) > 1:
        raise InputError(
            f"line {header.line}: either {names[found[0]]} or {names[found[1]]} may hold the weights. "
            "Name the variables with --variables."
        )
    return found


def _are_proportional(counts: list[Fraction], shares: list[Fraction]) -> bool:
    total = sum(counts)
    gaps = (abs(count - share * total) for count, share in zip(counts, shares, strict=True))
    return total > 0 and sum(gaps) <= 2 * _SLACK * total


def matrix_variables(sheet: Sheet) -> list[str]:
    """The header has a name for each row below it, perhaps after a corner above the rows' labels."""
    rows = _rows(sheet)
    for start, (header, below) in enumerate(pairwise(rows[:_TITLES_AT_MOST])):
        size = len(rows) - start - 1
        corner, names = header.cells[:-size], header.cells[-size:]
        is_square = len(names) == size and len(corner) <= 1 and all(names)
        are_names = not any(map(is_number, corner)) and all(n.isdigit() or not is_number(n) for n in names)
        if is_square and are_names and any(map(is_number, below.cells)):
            return names
    raise InputError(f"line {rows[0].line}: the matrix needs a header of names, and a row below it for each.")
