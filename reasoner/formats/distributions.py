"""Joint tables and covariance matrices, from delimited text."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.errors import InputError, suggestion
from reasoner.formats.sheets import Row, number, read_rows, refuse_thousands, rounding_errors
from reasoner.logic.names import spell

_PROBABILITY = re.compile(r"p|pr|prob|probs|probability|probabilities|p\(.*\)", re.IGNORECASE)
_COUNT = re.compile(r"n|counts?|cases|freq|frequency|weights?", re.IGNORECASE)


class Data(NamedTuple):
    distribution: Distribution | Covariance
    #: For each weight or entry, how far rounding may have moved it.
    rounding: tuple[Fraction, ...]


def _columns(header: Row, variables: Sequence[str]) -> list[int]:
    """The column of each variable. Letter case counts only where two names differ in nothing else."""
    found = []
    for name in variables:
        exact = [i for i, cell in enumerate(header.cells) if cell == name]
        alike = [
            i
            for i, cell in enumerate(header.cells)
            if cell.casefold() == name.casefold() and cell not in variables
        ]
        if len(exact or alike) != 1:
            hint = "" if exact or alike else suggestion(name, header.cells)
            cause = "more than one column" if exact or alike else "no column"
            raise InputError(f"line {header.line}: there is {cause} for the node {spell(name)}.{hint}")
        found += exact or alike
    return found


def _header_and_body(text: str, variables: Sequence[str]) -> tuple[Row, list[Row]]:
    rows, names = read_rows(text), {name.casefold() for name in variables}
    start = max(range(min(len(rows), 20)), key=lambda i: len(names & {c.casefold() for c in rows[i].cells}))
    return rows[start], rows[start + 1 :]


def _aligned(header: Row, body: list[Row]) -> list[Row]:
    if body and all(len(row.cells) == len(header.cells) + 1 for row in body) and header.cells[0]:
        body = [Row(line, cells[1:]) for line, cells in body]  # R writes no heading above its row names.
    for line, cells in body:
        if len(cells) != len(header.cells):
            raise InputError(
                f"line {line}: this row has {len(cells)} cells, and the header has {len(header.cells)}."
            )
    return body


def parse_table(text: str, variables: Sequence[str], tolerance: float | None) -> Data:
    """A column for each variable, and one of probabilities or counts. Other columns are summed out."""
    header, body = _header_and_body(text, variables)
    columns, body = _columns(header, variables), _aligned(header, body)
    others = [i for i, cell in enumerate(header.cells) if i not in columns and cell]
    named = [
        i for i in others if _PROBABILITY.fullmatch(header.cells[i]) or _COUNT.fullmatch(header.cells[i])
    ]
    if len(named or others) != 1 or not body:
        raise InputError(
            f"line {header.line}: the table needs rows, and one column named probability or count."
        )
    (column,) = named or others
    weights = [number(cells[column], line) for line, cells in body]
    errors, total = rounding_errors([cells[column] for _, cells in body]), sum(weights, Fraction(0))
    for (line, cells), weight in zip(body, weights, strict=True):
        if weight < 0:
            raise InputError(f"line {line}: the weight {cells[column]} is negative.")
        if blank := [name for name, i in zip(variables, columns, strict=True) if not cells[i]]:
            raise InputError(f"line {line}: there is no value of {spell(blank[0])}.")
    is_counted = bool(_COUNT.fullmatch(header.cells[column]))
    if is_counted:
        refuse_thousands([(line, cells[column]) for line, cells in body], ",.")
    slack = sum(errors, Fraction(0)) if tolerance is None else Fraction(tolerance) * len(body)
    if not total or (not is_counted and total != 1 and abs(total - 1) >= min(slack, Fraction(1, 20))):
        shown = f"{Decimal(total.numerator) / total.denominator:.12g}"
        raise InputError(
            f"the column {header.cells[column]} sums to {shown}, not to one. If it has counts, name it count."
        )
    merged: dict[tuple[str, ...], list[Fraction]] = defaultdict(lambda: [Fraction(0), Fraction(0)])
    for row, weight, error in zip(
        zip(*(_values(body, i, column) for i in columns), strict=True), weights, errors, strict=True
    ):
        merged[row] = [merged[row][0] + weight / total, merged[row][1] + error / total]
    shares, slips = zip(*merged.values(), strict=True)
    return Data(Distribution(tuple(variables), tuple(merged), shares), slips if any(slips) else ())


def _values(body: list[Row], column: int, weights: int) -> list[str]:
    """A column's values, with one spelling for yes and Yes, and for 1 and 1.0."""
    first: dict[str, str] = {}
    spellings: dict[str, dict[str, Row]] = defaultdict(dict)
    values = []
    for row in body:
        cell = row.cells[column]
        is_word = cell.lower() in ("yes", "no", "true", "false")
        values.append(
            first.setdefault(cell.lower() if is_word else re.sub(r"^(\d+)[.,]0*$", r"\1", cell), cell)
        )
        spellings[cell.casefold()].setdefault(values[-1], row)
    # Values such as Aa and AA are surely distinct if two rows differ in nothing else.
    rests = [[cell.casefold() for i, cell in enumerate(cells) if i != weights] for _, cells in body]
    repeated = {
        rest[column - (column > weights)] for rest, count in Counter(map(tuple, rests)).items() if count > 1
    }
    for folded, rows in spellings.items():
        if len(rows) > 1 and folded not in repeated:
            one, other, *_ = rows
            raise InputError(
                f"line {rows[other].line}: {one} and {other} may be one value or two. Respell one."
            )
    return values


def parse_covariance(text: str, variables: Sequence[str], tolerance: float | None) -> Data:
    """A header of names, and a row for each, which may start with its name. Other variables are dropped."""
    header, body = _header_and_body(text, variables)
    names = header.cells[len(header.cells) > len(body) :]
    columns = _columns(Row(header.line, names), variables)
    if len(body) != len(names):
        raise InputError(
            f"line {header.line}: there are {len(names)} names, but {len(body)} rows below them."
        )
    for line, its in body:
        if len(its) - len(names) not in (0, 1):
            raise InputError(f"line {line}: this row has {len(its)} cells, and there are {len(names)} names.")
    labels = [cells[0] for _, cells in body if len(cells) > len(names)]
    is_named = len(labels) == len(names) and {c.casefold() for c in labels} == {c.casefold() for c in names}
    if labels and not is_named and not all(map(str.isdigit, labels)):
        raise InputError(f"line {body[0].line}: the rows and the columns have different names.")
    rows = [body[i] for i in (_columns(Row(header.line, labels), variables) if is_named else columns)]
    cells = [(line, its[len(its) - len(names) + i]) for line, its in rows for i in columns]
    entries, errors = (
        [number(cell, line) for line, cell in cells],
        rounding_errors([cell for _, cell in cells]),
    )
    refuse_thousands(cells, ",")
    size = len(variables)
    for j, i in combinations(range(size), 2):
        upper, lower = j * size + i, i * size + j
        if abs(entries[upper] - entries[lower]) > max(abs(entries[upper]) / 10**12, tolerance or 0):
            pair = f"{spell(variables[i])} and {spell(variables[j])}"
            raise InputError(f"line {cells[lower][0]}: the matrix is not symmetric at {pair}.")
        entries[lower] = entries[upper]
    matrix = tuple(tuple(entries[i * size : (i + 1) * size]) for i in range(size))
    return Data(Covariance(tuple(variables), matrix), tuple(errors) if any(errors) else ())
