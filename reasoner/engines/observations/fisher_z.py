"""Fisher's z test of a partial correlation.

For Gaussians, x and y are independent given Z iff their partial correlation r is 0. On n rows,
sqrt(n - |Z| - 3) atanh(r) is then close to a standard normal. So r = 0.2 on 104 rows, with one variable
given, has z = 2.03 and p = 0.043.

The rows are read once, for the correlation matrix. Each test takes its part of that and eliminates the
given variables one by one, and all tests with equally many do so together.

Fisher (1924), The distribution of the partial correlation coefficient.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import ndtr

from reasoner.engines.observations.sample import Array, Outcome, Pair, Sample, standardized
from reasoner.limits import checkpoint
from reasoner.logic.names import spell

NAME = "fisher-z"
#: A column is a linear function of others if they leave less than this share of its variance.
COLLINEAR = 1e-10
_ENTRIES_AT_ONCE = 2_000_000
_LEAST_SPARE_ROWS = 5


def fisher_z(sample: Sample, pairs: Sequence[Pair]) -> Iterator[tuple[Pair, Outcome]]:
    correlations, index = _correlations(sample), {name: i for i, name in enumerate(sample.columns)}
    by_size = defaultdict(list)
    for pair in pairs:
        by_size[len(pair[2])].append(pair)
    for size, group in by_size.items():
        step = _ENTRIES_AT_ONCE // (size + 2) ** 2 + 1
        for start in range(0, len(group), step):
            batch = group[start : start + step]
            places = np.array([index[name] for x, y, given in batch for name in (*given, x, y)])
            places = places.reshape(len(batch), -1).T
            yield from _tested(correlations[places[:, None], places], batch, sample.size)


def _correlations(sample: Sample) -> Array:
    table = np.empty((len(sample.columns), sample.length))
    for row, column in zip(table, sample.columns.values(), strict=True):
        row[:] = standardized(column.values)
    if sample.counts is not None:
        table -= (table @ sample.counts / sample.size)[:, None]
        table *= np.sqrt(sample.counts)
    products = table @ table.T
    lengths = np.sqrt(products.diagonal())
    lengths[lengths == 0] = 1
    result: Array = products / np.outer(lengths, lengths)
    return result


def _tested(matrices: Array, pairs: Sequence[Pair], rows: int) -> Iterator[tuple[Pair, Outcome]]:
    """The last axis of `matrices` runs over the pairs, and each matrix ends with x and y."""
    given = len(matrices) - 2
    rank = np.zeros(len(pairs))
    for _ in range(given):
        checkpoint()
        is_new = matrices[0, 0] > COLLINEAR
        slopes = matrices[0, 1:] / np.where(is_new, matrices[0, 0], np.inf)
        matrices = matrices[1:, 1:] - matrices[1:, :1] * slopes
        rank += is_new
    left = np.maximum([matrices[0, 0], matrices[1, 1]], COLLINEAR)
    r = np.clip(matrices[0, 1] / np.sqrt(left[0] * left[1]), -1, 1)
    spare = rows - rank - 3
    z = np.sqrt(np.maximum(spare, 0)) * np.arctanh(r * (1 - 1e-16))  # finite, even where r is 1
    is_plain = (
        (spare >= _LEAST_SPARE_ROWS)
        & (rank == given)
        & (left > COLLINEAR).all(axis=0)
        & (1 - r**2 > COLLINEAR)
    )
    found = zip(pairs, r.tolist(), z.tolist(), (2 * ndtr(-abs(z))).tolist(), is_plain.tolist(), strict=True)
    for i, (pair, effect, statistic, p, has_no_doubt) in enumerate(found):
        if has_no_doubt:
            yield pair, Outcome(NAME, rows, effect, statistic, None, p)
        elif spare[i] < _LEAST_SPARE_ROWS:
            yield pair, Outcome(NAME, rows, doubt="there are too few rows")
        elif left[:, i].min() <= COLLINEAR:
            name = pair[0] if left[0, i] <= COLLINEAR else pair[1]
            yield pair, Outcome(NAME, rows, doubt=f"{spell(name)} is collinear with the given columns")
        else:
            which = "given columns" if rank[i] < given else "two sides"
            yield pair, Outcome(NAME, rows, effect, statistic, None, p, f"the {which} are collinear")
