"""The variables of a table or a matrix, where no graph names them."""

import re
from itertools import pairwise
from typing import NamedTuple

from reasoner.errors import InputError
from reasoner.formats.distributions import TITLES_AT_MOST, aligned, refuse_stray_line
from reasoner.formats.numerals import is_number
from reasoner.formats.sheets import Row, Sheet, is_comment
from reasoner.formats.weights import (
    COUNT,
    LAST_RESORT,
    PLAINLY_COUNTS,
    PROBABILITY,
    are_proportional,
    names_weights,
    numbers_in,
    sums_to,
)

_ROW_NUMBER = re.compile(r"id|index|row|obs|#|no\.?|\.\.\.1|Unnamed: 0", re.IGNORECASE)
_REMARKS = re.compile(r"remarks?|notes?|comments?", re.IGNORECASE)
#: In so few rows, a variable may well differ in each.
_FEW_ROWS = 3
_WAY_OUT = "Name the variables with --variables."


class Layout(NamedTuple):
    """The headings of a table's variables, and that of its weights."""

    variables: list[str]
    weights: str


def _rows(sheet: Sheet) -> list[Row]:
    width = len(sheet.rows[-1].cells) if sheet.rows else 0
    rows = [row for row in sheet.rows if not is_comment(row, width)]
    if not rows:
        raise InputError("there is no table in this file.")
    return rows


def table_layout(sheet: Sheet) -> Layout:
    """Each column is a variable but the weights, copies of those, remarks and the rows' numbers."""
    rows = _rows(sheet)
    above_numbers = [
        i
        for i, (row, below) in enumerate(pairwise(rows[:TITLES_AT_MOST]))
        if row.filled > 1 and below.width >= len(row.cells) and any(map(is_number, below.cells))
    ]
    named = [
        i
        for i, row in enumerate(rows[:TITLES_AT_MOST])
        if row.filled > 1 and any(map(names_weights, row.cells))
    ]
    start = [*(i for i in named if i in above_numbers), *named, *above_numbers, 0][0]
    return _Columns(rows[start], aligned(rows[start], rows[start + 1 :])).layout()


class _Columns:
    def __init__(self, header: Row, body: list[Row]) -> None:
        self._names, self._line, self._length = header.cells, header.line, len(body)
        self._cells = {
            i: [row.cells[i] for row in body]
            for i, name in enumerate(header.cells)
            if name and not _REMARKS.fullmatch(name)
        }
        self._numbers = {i: numbers_in(cells) for i, cells in self._cells.items()}

    def layout(self) -> Layout:
        weights, *rivals = self._candidates()
        rest = [i for i in self._cells if i != weights]
        copies = [i for i in rest if self._is_copy(i, weights, is_rival=i in rivals)]
        rest = [i for i in rest if i not in copies]
        numberings = [i for i in rest if _ROW_NUMBER.fullmatch(self._names[i]) and self._tell_apart([i])]
        if len(rest) - len(numberings) > 1:
            rest = [i for i in rest if i not in numberings]
        # A column that tells two rows apart says more than the weights do.
        needed = [i for i in copies if self._distinct([*rest, i]) > self._distinct(rest)]
        if doubtful := [i for i in rivals if i not in copies] + needed:
            first, second = (self._names[i] for i in sorted([weights, doubtful[0]]))
            raise self._error(f"either {first} or {second} may hold the weights. {_WAY_OUT}")
        self._require_weights(weights, rest)
        self._require_variables(rest, are_counted=not sums_to(1, self._cells[weights]))
        return Layout([self._names[i] for i in rest], self._names[weights])

    def _error(self, cause: str) -> InputError:
        return InputError(f"line {self._line}: {cause}")

    def _distinct(self, columns: list[int]) -> int:
        return len(set(zip(*(self._cells[i] for i in columns), strict=True)))

    def _tell_apart(self, columns: list[int]) -> bool:
        return self._distinct(columns) == self._length

    def _candidates(self) -> list[int]:
        """The columns that may hold the weights. Counts come first, since they are exact."""
        names, numbers = self._names, self._numbers
        broken = [i for i in numbers if any(value.denominator > 1 for value in numbers[i])]
        plain = [i for i in numbers if PLAINLY_COUNTS.fullmatch(names[i])]
        counts = [i for i in numbers if numbers[i] and COUNT.fullmatch(names[i]) and i not in plain]
        shares = [i for i in numbers if PROBABILITY.fullmatch(names[i]) and (i in broken or names[i][1:])]
        if not plain and not shares:
            unnamed = [i for i in numbers if numbers[i] and i not in counts and not is_number(names[i])]
            shares = [i for i in unnamed if i in broken and sums_to(1, self._cells[i])]
            # Only beside other numbers is the heading 0 the name of a variable.
            last = [] if any(map(is_number, names[:-1])) else list(numbers)[-1:]
            counts += [i for i in dict.fromkeys(unnamed + last) if LAST_RESORT.fullmatch(names[i])]
        named = [i for i in numbers if names_weights(names[i])]
        if not (found := list(dict.fromkeys(plain + counts + shares)) or named[-1:]):
            raise self._error("the table needs a header, with a column named probability or count.")
        return found

    def _is_copy(self, column: int, weights: int, *, is_rival: bool) -> bool:
        """A variable with one or two values may be proportional to the weights by chance."""
        cells = self._cells[column]
        is_likely = is_rival or sums_to(1, cells) or sums_to(100, cells) or len(set(cells)) > _FEW_ROWS
        has_shares = any(value > 1 or value.denominator > 1 for value in self._numbers[column])
        return is_likely and has_shares and are_proportional(cells, self._cells[weights])

    def _require_weights(self, column: int, variables: list[int]) -> None:
        """A column called n, weight or size may be a variable, and the rows then single observations."""
        name = self._names[column]
        if PLAINLY_COUNTS.fullmatch(name) or PROBABILITY.fullmatch(name) or not variables:
            return
        is_binary = set(self._numbers[column]) == {0, 1}
        if (is_binary or not self._tell_apart(variables)) and not sums_to(1, self._cells[column]):
            sign = "it has only 0 and 1" if is_binary else "rows repeat without it"
            raise self._error(
                f"{name} may be a variable, since {sign}. If it holds the weights, name it count. "
                "For a row for each observation, use fit --data."
            )

    def _require_variables(self, columns: list[int], *, are_counted: bool) -> None:
        """Row numbers or further amounts would give statements that say nothing of the true variables."""
        for column in columns if len(columns) > 1 else ():
            name, others = self._names[column], [i for i in columns if i != column]
            if self._length > _FEW_ROWS and self._tell_apart([column]):
                raise self._error(f"{name} differs in every row, so it may be no variable. {_WAY_OUT}")
            is_large = max(self._numbers[column], default=0) > self._length
            if are_counted and is_large and self._tell_apart(others):
                raise self._error(f"{name} may hold amounts, since the rows differ without it. {_WAY_OUT}")


def matrix_variables(sheet: Sheet) -> list[str]:
    """The header has a name for each row below it, perhaps after a corner above the rows' labels."""
    rows = _rows(sheet)
    refuse_stray_line(rows)
    for start, (header, below) in enumerate(pairwise(rows[:TITLES_AT_MOST])):
        size = len(rows) - start - 1
        corner, names = header.cells[:-size], header.cells[-size:]
        is_square = len(names) == size and len(corner) <= 1 and all(names)
        are_names = not any(map(is_number, corner)) and all(n.isdigit() or not is_number(n) for n in names)
        if is_square and are_names and any(map(is_number, below.cells)):
            return names
    raise InputError(f"line {rows[0].line}: the matrix needs a header of names, and a row below it for each.")
