"""Joint tables and covariance matrices, from rows and columns."""

import re
import unicodedata
from collections import Counter, defaultdict
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.errors import InputError
from reasoner.formats.headers import TOTAL, header_and_body, node_columns, refuse_selected
from reasoner.formats.numerals import is_number, number, refuse_thousands, rounding_errors
from reasoner.formats.sheets import MISSING, Row, Sheet
from reasoner.graphs.graph import Graph
from reasoner.logic.names import spell

PROBABILITY = re.compile(r"p|pr|prob|probs|probability|probabilities|p\(.*\)", re.IGNORECASE)
COUNT = re.compile(r"n|counts?|cases|freq|frequency|weights?", re.IGNORECASE)


class Data(NamedTuple):
    distribution: Distribution | Covariance
    #: For each weight or entry, how far rounding may have moved it.
    rounding: tuple[Fraction, ...]
    notes: list[str]
    #: Whether the weights were whole numbers, as observations give.
    has_counts: bool = False


def _refuse_totals(body: list[Row], columns: list[int], weights: list[Fraction]) -> None:
    """A value such as Total or All is a margin if it has as much weight as some other rows together."""
    for column in columns:
        margins = [i for i, row in enumerate(body) if TOTAL.fullmatch(row.cells[column])]
        is_half = 2 * sum(weights[i] for i in margins) == sum(weights)
        if margins and (is_half or "total" in body[margins[0]].cells[column].lower()):
            raise InputError(
                f"line {body[margins[0]].line}: this row seems to hold the total of others. Remove it."
            )


def aligned(header: Row, body: list[Row]) -> list[Row]:
    has_labels = len({row.cells[0] for row in body}) == len(body) and header.cells[0]
    if body and has_labels and all(len(row.cells) == len(header.cells) + 1 for row in body):
        # R writes no heading above its row names.
        body = [Row(line, cells[1:], width - 1) for line, cells, width in body]
    for line, cells, _ in body:
        if len(cells) != len(header.cells):
            raise InputError(
                f"line {line}: this row has {len(cells)} cells, and the header has {len(header.cells)}."
            )
    return body


def parse_table(sheet: Sheet, graph: Graph, tolerance: float | None) -> Data:
    """A column for each variable, and one of probabilities or counts. Other columns are summed out."""
    variables = graph.observed
    header, body, notes = header_and_body(sheet, variables)
    columns, body = node_columns(header.cells, variables, f"line {header.line}"), aligned(header, body)
    others = [i for i, cell in enumerate(header.cells) if i not in columns and cell]
    named = [i for i in others if PROBABILITY.fullmatch(header.cells[i]) or COUNT.fullmatch(header.cells[i])]
    if len(named) > 1:  # Counts are exact, and the probabilities beside them only rounded.
        named = [i for i in named if COUNT.fullmatch(header.cells[i])]
        others = [i for i in others if i in named or not PROBABILITY.fullmatch(header.cells[i])]
    if len(named or others) != 1 or not body:
        raise InputError(
            f"line {header.line}: the table needs rows, and one column named probability or count."
            + " For a row for each observation, give --data." * bool(body and not named)
        )
    (column,) = named or others
    weights = [number(cells[column], line) for line, cells, _ in body]
    errors, total = rounding_errors([row.cells[column] for row in body]), sum(weights, Fraction(0))
    for (line, cells, _), weight in zip(body, weights, strict=True):
        if weight < 0:
            raise InputError(f"line {line}: the weight {cells[column]} is negative.")
        if blank := [name for name, i in zip(variables, columns, strict=True) if not cells[i]]:
            raise InputError(f"line {line}: there is no value of {spell(blank[0])}.")
    _refuse_totals(body, columns, weights)
    varying = [header.cells[i] for i in others if len({row.cells[i] for row in body}) > 1]
    refuse_selected(header.cells, f"line {header.line}", [name for name in graph.selected if name in varying])
    if summed := [header.cells[i] for i in others if i != column]:
        notes.append(f"The columns that are no observed node are summed out: {', '.join(summed)}.")
    is_counted = bool(COUNT.fullmatch(header.cells[column]))
    if is_counted:
        refuse_thousands([(row.line, row.cells[column]) for row in body], ",.")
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
    distribution = Distribution(tuple(variables), tuple(merged), shares)
    has_counts = all(weight.denominator == 1 for weight in weights)
    return Data(distribution, slips if any(slips) else (), notes, has_counts)


def _refuse_missing(body: list[Row], column: int) -> None:
    """Among numbers, NA or a spreadsheet's error is a value that is missing, and no further value."""
    values = {row.cells[column]: row.line for row in reversed(body)}
    words = [value for value in values if not is_number(value)]
    if len(words) < len(values) and words and all(word in MISSING or word[0] == "#" for word in words):
        raise InputError(f"line {values[words[0]]}: {words[0]} marks a missing value. Remove such rows.")


@lru_cache(maxsize=4096)
def _folded(value: str) -> str:
    """What the spellings share that may be one value: Aa and AA; 0.5 and .50; or 1, 01 and 1,000."""
    plain = unicodedata.normalize("NFKC", value).casefold()
    return str(number(plain, 0)) if is_number(plain) else plain


def _values(body: list[Row], column: int, weights: int) -> list[str]:
    """A column's values, with one spelling for yes and Yes, and for 1 and 1.0."""
    first: dict[str, str] = {}
    spellings: dict[str, dict[str, Row]] = defaultdict(dict)
    values = []
    for row in body:
        cell = row.cells[column]
        is_word = cell.lower() in ("yes", "no", "true", "false")
        values.append(
            first.setdefault(cell.lower() if is_word else re.sub(r"^(\d+)[.,](?!000$)0*$", r"\1", cell), cell)
        )
        spellings[_folded(cell)].setdefault(values[-1], row)
    _refuse_missing(body, column)
    # Values such as Aa and AA are surely distinct if two rows differ in nothing else.
    rests = [[_folded(cell) for i, cell in enumerate(row.cells) if i != weights] for row in body]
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


def parse_covariance(sheet: Sheet, graph: Graph, tolerance: float | None) -> Data:
    """A header of names, and a row for each, which may start with its name. One triangle is enough."""
    variables = graph.observed
    header, body, notes = header_and_body(sheet, variables)
    refuse_selected(header.cells, f"line {header.line}", graph.selected)
    names = header.cells[len(header.cells) > len(body) or not header.cells[0] :]
    columns = node_columns(names, variables, f"line {header.line}")
    if len(body) != len(names):
        raise InputError(
            f"line {header.line}: there are {len(names)} names, but {len(body)} rows below them."
        )
    rows = _in_order(body, names, header.line)
    cells = [_entry(rows, i, j, names) for i in columns for j in columns]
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
    if unused := [name for i, name in enumerate(names) if i not in columns]:
        notes.append(f"The variables that are no observed node are left out: {', '.join(unused)}.")
    matrix = tuple(tuple(entries[i * size : (i + 1) * size]) for i in range(size))
    return Data(Covariance(tuple(variables), matrix), tuple(errors) if any(errors) else (), notes)


def _in_order(body: list[Row], names: list[str], line: int) -> list[Row]:
    """The rows without their labels, in the order of the names, and each with a cell for each name."""
    has_labels = max(len(row.cells) for row in body) > len(names)
    rows = [Row(row.line, row.padded(len(names) + has_labels)[has_labels:], row.width) for row in body]
    for row in rows:
        if len(row.cells) != len(names):
            raise InputError(f"line {row.line}: this row has too many cells for {len(names)} names.")
    labels = [row.cells[0] for row in body] if has_labels else []
    if {label.casefold() for label in labels} == {name.casefold() for name in names}:
        return [rows[i] for i in node_columns(labels, names, f"line {line}")]
    if not all(map(str.isdigit, labels)):
        raise InputError(f"line {body[0].line}: the rows and the columns have different names.")
    return rows


def _entry(rows: list[Row], i: int, j: int, names: list[str]) -> tuple[int, str]:
    """The line and the text of an entry, or of its mirror image where it is left empty."""
    for row, column in (rows[i], j), (rows[j], i):
        if row.cells[column] not in MISSING:
            return row.line, row.cells[column]
    raise InputError(f"line {rows[i].line}: there is no entry for {spell(names[i])} and {spell(names[j])}.")
