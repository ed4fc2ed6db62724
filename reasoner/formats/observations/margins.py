"""Rows that are no observations: totals and other summaries below a table, and units above it."""

import math
from collections.abc import Sequence

import numpy as np

from reasoner.engines.observations.sample import Array, Column, Sample
from reasoner.errors import InputError
from reasoner.formats.headers import TOTAL
from reasoner.formats.observations.cells import Cells
from reasoner.formats.observations.columns import as_float, is_number
from reasoner.logic.names import spell

_FEWEST_TO_TELL = 12  # rows
_MOST_SUMMARIES = 10  # rows


def refuse_counted_totals(columns: dict[str, Column], counts: Array, cells: Cells) -> None:
    """A value such as All is a margin if it counts as many as the other rows together."""
    for values, levels, _ in columns.values():
        for code, level in enumerate(levels or ()):
            if TOTAL.fullmatch(level):
                rows = values == code
                if "total" in level.lower() or 2 * counts[rows].sum() == counts.sum():
                    cause = "this row seems to hold the total of others. Remove it"
                    raise InputError(f"{cells.place(int(np.argmax(rows)))}: {cause}.")


def refuse_margins(sample: Sample, cells: Cells) -> None:
    """A row of totals or of units would pass for an odd observation, and one such row can reject a graph."""
    if sample.length < _FEWEST_TO_TELL:
        return
    start = max(sample.length - _MOST_SUMMARIES, _FEWEST_TO_TELL - 1)
    numeric = [its.values for its in sample.columns.values() if its.levels is None]
    for name, column in sample.columns.items():
        if (row := _row_of_total(column, numeric, start)) is not None:
            cause = f"this row seems to hold the total of {spell(name)}, or its number of values"
            raise InputError(f"{cells.place(row)}: {cause}. Remove it, and any other summary.")
    if (row := _row_of_means(numeric, start)) is not None:
        cause = "this row seems to hold the means, with the standard deviations below"
        raise InputError(f"{cells.place(row)}: {cause}. Remove them, and any other summary.")
    coded = [its.values for its in sample.columns.values() if 0 < 4 * len(its.levels or ()) <= sample.length]
    for row in 0, sample.length - 1:
        is_alone = (np.sum(values == values[row]) == 1 for values in coded)
        has_words = all(
            its.present is None or its.present[row] for its in sample.columns.values() if its.levels
        )
        if len(coded) > 1 and has_words and all(is_alone):
            cause = "no other row has any of this row's categories. If it holds units or remarks, remove it"
            raise InputError(f"{cells.place(row)}: {cause}.")


def _as_numbers(codes: Array, levels: Sequence[str]) -> Array:
    numbers: Array = np.array([*(as_float(level) for level in levels), np.nan])[codes]
    return numbers


def _row_of_total(column: Column, numeric: Sequence[Array], start: int) -> int | None:
    """A row from `start` on that is called a total, or is far out and sums or counts the observations."""
    values, levels, _ = column
    if levels is not None and not all(map(is_number, levels)):
        totals = [code for code, level in enumerate(levels) if TOTAL.fullmatch(level)]
        rows = (np.flatnonzero(values == code) for code in totals)
        return next((int(found[0]) for found in rows if len(found) == 1 and found[0] >= start), None)
    numbers = values if levels is None else _as_numbers(values, levels)
    largest = max(np.fmax.reduce(numbers[:start]), -np.fmin.reduce(numbers[:start]))
    for row in map(int, start + np.flatnonzero(abs(numbers[start:]) / 3 > largest)):
        # Above the last row, one column may match by chance, so the others must too.
        others = [its for its in numeric if row < len(numbers) - 1 and not np.isnan(its[row])]
        for end in range(start, row + 1):
            is_far_out = abs(numbers[row]) / 3 > np.fmax.reduce(abs(numbers[:end]))
            if is_far_out and all(_is_total(its[row], its[:end]) for its in (numbers, *others)):
                return row
    return None


def _is_total(value: float, numbers: Array) -> bool:
    return math.isclose(value, np.nansum(numbers), rel_tol=0.001) or value == np.isfinite(numbers).sum()


def _row_of_means(columns: Sequence[Array], start: int) -> int | None:
    """One from `start` on, with the standard deviations in one of the next two. Means alone do no harm."""
    # One column may match by chance, unless it matches closely.
    tolerance = 0.01 if len(columns) > 1 else 0.001

    def is_summary(numbers: Array, row: int) -> bool:
        above = numbers[:row][np.isfinite(numbers[:row])]
        if len(above) < 2:
            return False
        with np.errstate(all="ignore"):
            spreads = above.std() * np.sqrt(np.array([[1], [len(above) / (len(above) - 1)]]))
            gaps = (
                abs(numbers[row] - above.mean()),
                np.fmin.reduce(abs(numbers[row + 1 : row + 3] - spreads), None),
            )
            return bool(np.max(gaps) < tolerance * spreads[0, 0])

    rows = range(start, len(columns[0]) - 1) if columns else ()
    return next((row for row in rows if all(is_summary(numbers, row) for numbers in columns)), None)
