"""A second opinion on a small p from Fisher's z, where both columns have long tails.

There one row in which both happen to be extreme makes a correlation alone. So Holm's method, which looks far
into the tail, would reject 30 independent lognormal columns in most samples of 1,000.

The second opinion is the correlation of the residuals' ranks, in which no row has much weight. It stands in
if its p is larger. If most values of both columns are tied, as at 0, the ranks are skewed too, and the
regression test gives the opinion.

Spearman (1904), The proof and measurement of association between two things.
"""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from reasoner.engines.observations.chi_square import TAIL
from reasoner.engines.observations.fisher_z import fisher_z
from reasoner.engines.observations.regression import regression
from reasoner.engines.observations.sample import Array, Column, Outcome, Pair, Sample, standardized
from reasoner.limits import checkpoint

NAME = "spearman"
#: The correlation of independent columns has their skewnesses' product over sqrt(n), and their excess
#: kurtoses' product over n. The bounds are low, since residuals may have longer tails than their columns.
_MOST_SKEWNESS, _MOST_KURTOSIS = 0.05, 0.03
#: A second opinion below this p confirms the first, which then stands.
_CONFIRMED = 1e-9


def guarded_z(sample: Sample, pairs: Sequence[Pair]) -> Iterator[tuple[Pair, Outcome]]:
    shape = cache(lambda name: _shape(sample.columns[name].values, sample.counts))

    def has_long_tails(x: str, y: str) -> bool:
        skewness, kurtosis = shape(x) * shape(y)
        return bool(skewness > _MOST_SKEWNESS * sample.size**0.5 or kurtosis > _MOST_KURTOSIS * sample.size)

    for pair, outcome in fisher_z(sample, pairs):
        if outcome.p is not None and outcome.p < TAIL and not outcome.doubt and has_long_tails(*pair[:2]):
            other = _second_opinion(sample, pair)
            outcome = other if other.p is None or other.p > max(outcome.p, _CONFIRMED) else outcome
        yield pair, outcome


def _second_opinion(sample: Sample, pair: Pair) -> Outcome:
    checkpoint()
    x, y, given = pair
    if all(_is_mostly_tied(sample.columns[name].values, sample.counts) for name in (x, y)):
        [(_, outcome)] = regression(sample, [pair])
        return outcome
    columns = {name: sample.columns[name] for name in given}
    terms = np.column_stack([np.ones(sample.length), *(standardized(its.values) for its in columns.values())])
    sides = np.column_stack([standardized(sample.columns[name].values) for name in (x, y)])
    roots = 1 if sample.counts is None else np.sqrt(sample.counts)[:, None]
    residuals = sides - terms @ np.linalg.lstsq(terms * roots, sides * roots)[0]
    columns |= {
        name: Column(_ranks(its, sample.counts)) for name, its in zip((x, y), residuals.T, strict=True)
    }
    [(_, outcome)] = fisher_z(Sample(columns, sample.counts), [pair])
    return outcome._replace(test=NAME)


def _shape(values: Array, counts: Array | None) -> Array:
    """The size of the skewness, and the excess kurtosis if it is positive."""
    centred = standardized(values)
    centred -= np.average(centred, weights=counts)
    squares = centred * centred
    second, third, fourth = (np.average(squares * by, weights=counts) for by in (1, centred, squares))
    return np.array([abs(third) / second**1.5, max(fourth / second**2 - 3, 0)])


def _is_mostly_tied(values: Array, counts: Array | None) -> bool:
    totals = np.bincount(np.unique(values, return_inverse=True)[1], counts)
    return bool(2 * totals.max() > totals.sum())


def _ranks(values: Array, counts: Array | None) -> Array:
    """Tied values share the middle one of their ranks."""
    places = np.unique(values, return_inverse=True)[1]
    totals = np.bincount(places, counts)
    ranks: Array = (np.cumsum(totals) - totals / 2)[places]
    return ranks
