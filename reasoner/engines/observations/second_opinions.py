"""Second opinions on a small p from Fisher's z, where the sample is small or both columns have long tails.

On few rows, z has longer tails than a normal. So r = 0.9 on 10 rows has p = 0.0001 by z, but 0.0004 by
Student's t, which is exact for Gaussians and stands in.

With long tails, one row in which both happen to be extreme makes a correlation alone. So Holm's method, which
looks far into the tail, would reject 30 independent lognormal columns in most samples of 1,000.

There the second opinion is the correlation of the residuals' ranks, in which no row has much weight. It
stands in if its p is larger. If most values of both columns are tied, as at 0, the ranks are skewed too, and
the regression test gives the opinion.

Spearman (1904), The proof and measurement of association between two things.
"""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from scipy.special import stdtr

from reasoner.engines.observations.chi_square import TAIL
from reasoner.engines.observations.fisher_z import fisher_z
from reasoner.engines.observations.regression import regression
from reasoner.engines.observations.sample import Array, Column, Outcome, Pair, Sample, ranked, standardized
from reasoner.limits import checkpoint

NAME, T_NAME = "spearman", "student-t"
#: The correlation of independent columns has their skewnesses' product over sqrt(n), and their excess
#: kurtoses' product over n. The bounds are low, since residuals may have longer tails than their columns.
_MOST_SKEWNESS, _MOST_KURTOSIS = 0.05, 0.03
#: A sample is small if it has fewer rows than this, or fewer than half as many beyond the given columns.
_ENOUGH_ROWS = 100


def guarded_z(sample: Sample, pairs: Sequence[Pair]) -> Iterator[tuple[Pair, Outcome]]:
    shape = cache(lambda name: _shape(sample.columns[name].values, sample.counts))

    def has_long_tails(x: str, y: str) -> bool:
        skewness, kurtosis = shape(x) * shape(y)
        return bool(skewness > _MOST_SKEWNESS * sample.size**0.5 or kurtosis > _MOST_KURTOSIS * sample.size)

    for pair, outcome in fisher_z(sample, pairs):
        if outcome.p is not None and outcome.p < TAIL and not outcome.doubt:
            outcome = _by_t_if_small(outcome, len(pair[2]))
            if has_long_tails(*pair[:2]):
                outcome = outcome.checked_by(_second_opinion(sample, pair))
        yield pair, outcome


def _by_t_if_small(outcome: Outcome, given: int) -> Outcome:
    r, df = outcome.effect, outcome.rows - given - 2
    if r is None or outcome.doubt or min(outcome.rows, 2 * df) >= _ENOUGH_ROWS:
        return outcome
    t = r * (df / (1 - r * r)) ** 0.5
    return outcome.checked_by(Outcome(T_NAME, outcome.rows, r, t, df, float(2 * stdtr(df, -abs(t)))))


def _second_opinion(sample: Sample, pair: Pair) -> Outcome:
    checkpoint()
    x, y, given = pair
    if all(2 * ranked(sample.columns[name].values, sample.counts)[1].max() > sample.size for name in (x, y)):
        [(_, outcome)] = regression(sample, [pair])
        return outcome
    columns = {name: sample.columns[name] for name in given}
    terms = np.column_stack([np.ones(sample.length), *(standardized(its.values) for its in columns.values())])
    sides = np.column_stack([standardized(sample.columns[name].values) for name in (x, y)])
    roots = 1 if sample.counts is None else np.sqrt(sample.counts)[:, None]
    residuals = sides - terms @ np.linalg.lstsq(terms * roots, sides * roots)[0]
    columns |= {
        name: Column(ranked(its, sample.counts)[0]) for name, its in zip((x, y), residuals.T, strict=True)
    }
    [(_, outcome)] = fisher_z(Sample(columns, sample.counts), [pair])
    return _by_t_if_small(outcome, len(given))._replace(test=NAME)


def _shape(values: Array, counts: Array | None) -> Array:
    """The size of the skewness, and the excess kurtosis if it is positive."""
    centred = standardized(values)
    centred -= np.average(centred, weights=counts)
    squares = centred * centred
    second, third, fourth = (np.average(squares * by, weights=counts) for by in (1, centred, squares))
    return np.array([abs(third) / second**1.5, max(fourth / second**2 - 3, 0)])
