"""Do the rows list each combination of values once, as those of a table of counts do?"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from pyarrow import compute

from reasoner.engines.observations.sample import Array, Sample, renumbered
from reasoner.formats.observations.cells import Cells
from reasoner.formats.observations.columns import MOST_CODES, plain_floats, undeclared

_MOST_OTHER_COLUMNS = 20
_FIRST_ROWS = 1000
#: Observations that should have this many pairs of equal rows have none in under 1 of 1,000 samples.
_EXPECTED_PAIRS = 7


def are_distinct(sample: Sample) -> bool:
    """Whether no two rows agree in all columns. The first rows mostly settle that."""
    for rows in _FIRST_ROWS, sample.length:
        table = np.column_stack([column.values[:rows] for column in sample.columns.values()])
        if len(np.unique(table, axis=0)) < len(table):
            return False
    return True


def is_grid(sample: Sample) -> bool:
    """Whether the rows are distinct, and are most of the combinations of their values."""
    sizes = (len(np.unique(column.values)) for column in sample.columns.values())
    return 2 * sample.length > math.prod(sizes) and are_distinct(sample)


def likely_counts(sample: Sample, cells: Cells, others: list[int]) -> int | None:
    """Of the columns that are no nodes, one of amounts without which the rows still form a table.

    The table may have factors that the graph omits, so the other columns are read too.
    """
    firsts = (column.values[:_FIRST_ROWS] for column in sample.columns.values())
    if not 0 < len(others) <= _MOST_OTHER_COLUMNS or any(2 * len(np.unique(x)) > len(x) for x in firsts):
        return None
    glimpsed = dict(zip(others, map(undeclared, cells.glimpse(others)), strict=True))
    if not (rows := min(len(glimpsed[others[0]]), sample.length)):
        return None
    nodes = [_codes(column.values[:rows]) for column in sample.columns.values()]
    codes = {i: _codes(column[:rows]) for i, column in glimpsed.items()}
    amounts = {i: found for i in reversed(others) if (found := _amounts(glimpsed[i])) is not None}
    for at in sorted(amounts, key=lambda i: bool((amounts[i] % 1).any())):
        if _form_a_table(nodes, [codes[i] for i in others if i != at]):
            return at
    return None


def _codes(cells: Any) -> Array:
    if isinstance(cells, np.ndarray):
        return np.unique(cells, return_inverse=True)[1]
    return np.asarray(compute.index_in(cells, compute.unique(cells)), np.intp)


def _amounts(cells: Any) -> Array | None:
    """The numbers, if they may be counts or weights. Row numbers are not, nor is a constant."""
    numbers = cells if isinstance(cells, np.ndarray) else plain_floats(cells)
    if numbers is None or not (np.isfinite(numbers) & (numbers >= 0)).all():
        return None
    return None if set(np.diff(numbers)) in ({0}, {1}) else numbers


def _form_a_table(nodes: Sequence[Array], others: Sequence[Array]) -> bool:
    """Whether the nodes, with the coarsest of the others, tell all rows apart where chance would not."""
    rows = len(nodes[0])
    cells, found, combinations, pairs = np.zeros(rows, np.intp), 1, 1, rows * (rows - 1) / 2
    for i, codes in enumerate([*nodes, *sorted(others, key=np.max)]):
        sizes, before = np.bincount(codes), found
        cells, found = renumbered(cells * len(sizes) + codes, found * len(sizes))
        if i < len(nodes) or found > before:
            combinations *= len(sizes)
            # An id tells rows apart by design.
            pairs *= np.sum((sizes / rows) ** 2) if i < len(nodes) or len(sizes) <= MOST_CODES else 0
    return found == rows and (2 * rows > combinations or pairs > _EXPECTED_PAIRS)
