"""A user's function, as a test."""

import math
from collections.abc import Callable, Iterator, Sequence
from numbers import Real

import numpy as np

from reasoner.engines.observations.sample import Array, Outcome, Pair, Sample
from reasoner.errors import InputError
from reasoner.limits import checkpoint

#: A function gets a row for each observation, so counts are written out.
MAX_ROWS = 10_000_000


def name_of(function: object) -> str:
    return str(getattr(function, "__name__", type(function).__name__))


def own_test(
    function: Callable[..., object], sample: Sample, pairs: Sequence[Pair]
) -> Iterator[tuple[Pair, Outcome]]:
    name = name_of(function)
    if sample.counts is not None and sample.size > MAX_ROWS:
        raise InputError(f"For a test of your own, the counts may add up to at most {MAX_ROWS:,}.")

    def values(column: str) -> Array:
        """A copy, which the function may change."""
        return np.repeat(
            sample.columns[column].values, 1 if sample.counts is None else sample.counts.astype(int)
        )

    for pair in pairs:
        checkpoint()
        x, y = (values(side).astype(int if sample.columns[side].levels else float) for side in pair[:2])
        given = np.array([values(column) for column in pair[2]], float).reshape(-1, sample.size).T
        result = function(x, y, given)
        statistic, p = result if isinstance(result, tuple) and len(result) == 2 else (None, result)
        if p is None or (isinstance(p, Real) and math.isnan(p)):
            yield pair, Outcome(name, sample.size, doubt="the function gave no p-value")
        elif isinstance(p, Real) and not isinstance(p, bool) and 0 <= float(p) <= 1:
            shown = float(statistic) if isinstance(statistic, Real) and math.isfinite(statistic) else None
            yield pair, Outcome(name, sample.size, statistic=shown, p=float(p))
        else:
            raise InputError(f"The test {name} must return p or (statistic, p), but gave {str(result)[:60]}.")
