"""Joint tables and covariance matrices, from rows and columns."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.errors import InputError
from reasoner.formats.headers import TOTAL, header_and_body, node_columns, refuse_selected
from reasoner.formats.numerals import is_number, number, refuse_thousands, rounding_errors
from reasoner.formats.sheets import MISSING, Row, Sheet
from reasoner.formats.titles import skipped
from reasoner.formats.weights import (
    COUNT,
    LAST_RESORT,
    PLAINLY_COUNTS,
    SLACK,
    are_proportional,
    names_weights,
    sums_to,
)
from reasoner.graphs.graph import Graph
from reasoner.logic.names import spell

#: What arithmetic in floats may leave where a zero belongs: in a correlation, and in a probability.
_NOISE_IN_A_MATRIX, _NOISE_IN_A_TABLE = Fraction(1, 10**12), Fraction(1, 10**15)
_FOOTER = re.compile(r"(?:sources?|notes?) ?:", re.IGNORECASE)
#: How many rows may stand above a header.
TITLES_AT_MOST = 50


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


def tidied(sheet: Sheet) -> tuple[Sheet, list[str]]:
    """The sheet without its footers, and with a heading such as P(A,B) in one piece. The note names those."""
    rows, end = sheet.rows, len(sheet.rows)
    while end > 1 and _FOOTER.match(rows[end - 1].text):
        end -= 1
    top = [_rejoined(row, sheet.separator) for row in rows[: min(end, TITLES_AT_MOST)]]
    notes = skipped([(row.line, row.text) for row in rows[end:]], "as a footer")
    return sheet._replace(rows=[*top, *rows[len(top) : end]]), notes


def _rejoined(row: Row, separator: str) -> Row:
    cells = row.cells
    for start in (i for i, cell in enumerate(cells) if re.fullmatch(r"[pP]\([^)]*", cell)):
        for end in (i + 1 for i in range(start, len(cells)) if cells[i].endswith(")")):
            joined = [*cells[:start], separator.join(cells[start:end]), *cells[end:]]
            return Row(row.line, joined, row.width - len(cells) + len(joined))
    return row


def aligned(header: Row, body: list[Row]) -> list[Row]:
    """The rows, each with a cell for each heading."""
    size = len(header.cells)
    has_labels = len({row.cells[0] for row in body}) == len(body) and header.cells[0]
    longest = max((len(row.cells) for row in body), default=0)
    if has_labels and longest == size + 1 and all(row.width > size for row in body):
        # R writes no heading above its row names.
        body = [Row(line, cells[1:], width - 1) for line, cells, width in body]
    for line, cells, width in body:
        if not len(cells) <= size <= width:
            found = len(cells) if len(cells) > size else width
            raise InputError(f"line {line}: this row has {found} cells, and the header has {size}.")
    return [Row(row.line, row.padded(size), row.width) for row in body]


def _weight_column(header: Row, body: list[Row], others: list[int]) -> int:
    """Among the columns that are no variable."""
    names = header.cells
    named = [i for i in others if names_weights(names[i])]
    counts = [i for i in named if COUNT.fullmatch(names[i])]
    if len(counts) == 1:  # Counts are exact, and the probabilities beside them only rounded.
        cells = {i: [row.cells[i] for row in body] for i in named}
        rivals = [] if PLAINLY_COUNTS.fullmatch(names[counts[0]]) else named
        shares = [i for i in rivals if i not in counts and sums_to(1, cells[i])]
        named = [*counts, *(i for i in shares if not are_proportional(cells[i], cells[counts[0]]))]
    if len(named) > 1:
        raise InputError(
            f"line {header.line}: either {names[named[0]]} or {names[named[1]]} may hold the weights. "
            "The table needs just one column named probability or count, so rename the other."
        )
    found = named or [i for i in others if LAST_RESORT.fullmatch(names[i])] or others
    if len(found) != 1 or not body:
        raise InputError(
            f"line {header.line}: the table needs rows, and one column named probability or count."
            + " For a row for each observation, give --data." * bool(body and not named)
        )
    is_last_resort = not named and LAST_RESORT.fullmatch(names[found[0]])
    rests = {(*row.cells[: found[0]], *row.cells[found[0] + 1 :]) for row in body}
    if is_last_resort and len(rests) < len(body) and not sums_to(1, [row.cells[found[0]] for row in body]):
        raise InputError(
            f"line {header.line}: rows repeat, so {names[found[0]]} may be a variable. If it has counts, "
            "name it count. For a row for each observation, give --data."
        )
    return found[0]


def parse_table(
    sheet: Sheet, graph: Graph, tolerance: float | None, heading: str | None = None, *, is_alone: bool = False
) -> Data:
    """A column for each variable, and one of probabilities or counts. Other columns are summed out.

    `heading` is that of the weights, if it is known. A table `is_alone` if the user gave no graph with it.
    """
    variables = graph.observed
    header, body, notes = header_and_body(sheet, variables)
    columns, body = node_columns(header.cells, variables, f"line {header.line}"), aligned(header, body)
    others = [i for i, cell in enumerate(header.cells) if i not in columns and cell]
    column = _weight_column(header, body, [i for i in others if heading in (None, header.cells[i])])
    heading = header.cells[column]
    weights = [number(cells[column], line) for line, cells, _ in body]
    total = sum(weights, Fraction(0))
    errors = [
        error and max(error, total * _NOISE_IN_A_TABLE)
        for error in rounding_errors([row.cells[column] for row in body])
    ]
    for (line, cells, _), weight in zip(body, weights, strict=True):
        if weight < 0:
            raise InputError(f"line {line}: the weight {cells[column]} is negative.")
        if blank := [name for name, i in zip(variables, columns, strict=True) if not cells[i]]:
            raise InputError(f"line {line}: there is no value of {spell(blank[0])}.")
    _refuse_totals(body, columns, weights)
    varying = [header.cells[i] for i in others if len({row.cells[i] for row in body}) > 1]
    refuse_selected(header.cells, f"line {header.line}", [name for name in graph.selected if name in varying])
    if summed := ", ".join(header.cells[i] for i in others if i != column):
        fate = "variable are left out" if is_alone else "observed node are summed out"
        notes.append(f"The columns that are no {fate}: {summed}.")
    if summed or is_alone:
        notes.append(f"The weights are in the column {heading}.")
    has_counts = all(weight.denominator == 1 for weight in weights)
    is_counted = bool(COUNT.fullmatch(heading) or (has_counts and LAST_RESORT.fullmatch(heading)))
    if is_counted:
        refuse_thousands([(row.line, row.cells[column]) for row in body], ",.")
    slack = 0 if tolerance == 0 else max(sum(errors), Fraction(tolerance or 0) * len(body))
    if not total or (not is_counted and total != 1 and abs(total - 1) >= min(slack, SLACK)):
        shown = f"{Decimal(total.numerator) / total.denominator:.12g}"
        raise InputError(
            f"the column {heading} sums to {shown}, not to one. If it has counts, name it count."
        )
    merged: dict[tuple[str, ...], list[Fraction]] = defaultdict(lambda: [Fraction(0), Fraction(0)])
    for row, weight, error in zip(
        zip(*(_values(body, i, column) for i in columns), strict=True), weights, errors, strict=True
    ):
        merged[row] = [merged[row][0] + weight / total, merged[row][1] + error / total]
    shares, slips = zip(*merged.values(), strict=True)
    combinations_of_values = math.prod(len(set(values)) for values in zip(*merged, strict=True))
    if any(slips) and tolerance is None and len(merged) < combinations_of_values:
        notes.append(
            "A combination of values that has no row counts as exactly 0. "
            "If its weight was only rounded to 0, give it a row."
        )
    distribution = Distribution(tuple(variables), tuple(merged), shares)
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
        refuse_stray_line(body)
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
    noise = [
        _noise(*variances) if error and tolerance != 0 else Fraction(0)
        for variances, error in zip(product(entries[:: size + 1], repeat=2), errors, strict=True)
    ]
    errors = list(map(max, errors, noise))
    for j, i in combinations(range(size), 2):
        upper, lower = j * size + i, i * size + j
        allowed = max(abs(entries[upper]) * _NOISE_IN_A_MATRIX, noise[upper], tolerance or 0)
        if abs(entries[upper] - entries[lower]) > allowed:
            pair = f"{spell(variables[i])} and {spell(variables[j])}"
            raise InputError(f"line {cells[lower][0]}: the matrix is not symmetric at {pair}.")
        entries[lower] = entries[upper]
    if unused := [name for i, name in enumerate(names) if i not in columns]:
        notes.append(f"The variables that are no observed node are left out: {', '.join(unused)}.")
    matrix = tuple(tuple(entries[i * size : (i + 1) * size]) for i in range(size))
    return Data(Covariance(tuple(variables), matrix), tuple(errors) if any(errors) else (), notes)


def _noise(variance: Fraction, other: Fraction) -> Fraction:
    """A computed covariance errs in proportion to the two standard deviations, however small it is itself."""
    square, roughly = abs(variance * other), Context(prec=2)
    return Fraction(roughly.sqrt(roughly.divide(square.numerator, square.denominator))) * _NOISE_IN_A_MATRIX


def refuse_stray_line(rows: list[Row]) -> None:
    """A last line of words would shift the header, and so draw the blame to another line."""
    if len(rows) > 1 and not is_number(rows[-1].cells[-1]) and any(map(is_number, rows[-2].cells)):
        raise InputError(
            f"line {rows[-1].line}: this is no row of the matrix. Remove it, or start it with #."
        )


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
