"""Rows that are no observations: totals below a table, and units above it."""

import math
from collections.abc import Sequence

import numpy as np

from reasoner.engines.observations.sample import Array, Column, Sample
from reasoner.errors import InputError
from reasoner.formats.headers import TOTAL
from reasoner.formats.numerals import is_number
from reasoner.formats.observations.cells import Cells
from reasoner.formats.observations.columns import as_float
from reasoner.logic.names import spell

_FEWEST_TO_TELL = 12  # rows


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
    for name, (values, levels, present) in sample.columns.items():
        if present is not None and not present[-1]:
            continue
        if levels is not None and not all(map(is_number, levels)):
            is_total = TOTAL.fullmatch(levels[values[-1]]) is not None and np.sum(values == values[-1]) == 1
        else:
            is_total = _ends_with_its_sum(values if levels is None else _as_numbers(values, levels))
        if is_total:
            cause = f"this row seems to hold the total of {spell(name)}. Remove it"
            raise InputError(f"{cells.place(sample.length - 1)}: {cause}.")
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


def _ends_with_its_sum(numbers: Array) -> bool:
    last, rest = float(numbers[-1]), numbers[:-1]
    is_far_out = abs(last) / 3 > max(np.fmax.reduce(rest), -np.fmin.reduce(rest))
    return is_far_out and math.isclose(last, np.nansum(rest), rel_tol=0.001)
