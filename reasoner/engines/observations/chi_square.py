"""The stratified chi-square test.

Each combination of the given values is a stratum, with its own table of x against y. The tables' statistics
add up, and so do their degrees of freedom, (rows - 1)(columns - 1), where only the values that occur in the
stratum count. So the tables [[20, 10], [10, 20]] and [[7, 9], [0, 0]] give 6.67, on one degree.

Pearson's statistic fails where a cell expects few rows. One row in a cell that expects 0.01 adds 98 to it,
though that happens once in a hundred times. There the likelihood ratio G² takes its place, whose tail stays
near the truth. But G² is too large on average in small tables, which adds up over many strata. So it is
scaled down until its exact mean, over all tables with these margins, is at most the degrees of freedom.

Holm's method looks far into the tail, where even a cell that expects 7 rows is too skewed: 30 independent
coins that show 1 in 20 times would be rejected in 13% of samples of 3,000. So a small p from a skewed table
gives way to that of G², if this is larger. Likewise a small p from G² gives way to Pearson's, since G²
overrates a cell that is empty by chance.

Agresti (2013), Categorical Data Analysis, 3.2; the scaling is Bartlett's (1937).
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np
from scipy.special import chdtrc, gammaln

from reasoner.engines.observations.sample import Array, Outcome, Pair, Sample
from reasoner.limits import checkpoint

NAME, G_NAME = "chi-square", "g-square"
#: Pearson's statistic needs each cell to expect this many rows.
LEAST_EXPECTED = 5
#: Below this p, it also needs each cell's count to be close to symmetric.
TAIL, _MOST_SKEWNESS = 0.01, 0.1
#: With fewer rows outside the commonest values, a test is thin.
LEAST_ROWS, _FEWEST_RARE_ROWS = 5, 3
#: And with fewer rows for each degree of freedom. It still holds its level there, but has little power.
_ROWS_FOR_A_DEGREE = 3
THIN = "the strata are too thin"

MAX_CELLS = 10_000_000
_CELLS_AT_ONCE = 500_000
#: Several tables are the margins of one, and share a pass over the rows, if that has this many rows a cell.
_ROWS_FOR_A_CELL = 50


def chi_square(sample: Sample, pairs: Sequence[Pair]) -> Iterator[tuple[Pair, Outcome]]:
    """Tables of one shape are scored together, since scoring one alone takes longer than counting it."""
    waiting: dict[tuple[int, ...], dict[Pair, Array]] = defaultdict(dict)
    cells = 0
    for number, (pair, table) in enumerate(_tables(sample, pairs), start=1):
        if table is None:
            doubt = f"its table passes the limit of {MAX_CELLS:,} cells"
            yield pair, Outcome(NAME, sample.size, doubt=doubt)
        else:
            waiting[table.shape[1:]][pair] = table
            cells += table.size
        if cells > _CELLS_AT_ONCE or number == len(pairs):
            for tables in waiting.values():
                yield from zip(tables, _scored(list(tables.values()), sample.size), strict=True)
            waiting, cells = defaultdict(dict), 0


def _tables(sample: Sample, pairs: Sequence[Pair]) -> Iterator[tuple[Pair, Array | None]]:
    """The counts of each pair, by stratum, x and y."""
    sizes = {name: len(column.levels or ()) for name, column in sample.columns.items()}
    groups: dict[tuple[str, ...], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for x, y, given in pairs:
        groups[given][x].append(y)
    for given, group in groups.items():
        strata, count = sample.strata(given)
        strata = strata.astype(np.min_scalar_type(count))
        for x, ys in group.items():
            height = count * sizes[x]
            room = min(sample.length // _ROWS_FOR_A_CELL, MAX_CELLS) // height
            for run in _runs(ys, sizes, room):
                checkpoint()
                if (cells := height * math.prod(sizes[y] for y in run)) > MAX_CELLS:
                    yield from (((x, y, given), None) for y in run)
                    continue
                # Narrow integers are several times quicker.
                codes = strata.astype(np.min_scalar_type(cells))
                for name in x, *run:
                    codes *= sizes[name]
                    np.add(codes, sample.columns[name].values, out=codes, casting="unsafe")
                joint = np.bincount(codes, sample.counts, cells)
                for y in run:
                    joint = joint.reshape(height, sizes[y], -1)
                    yield (x, y, given), joint.sum(axis=2).reshape(count, sizes[x], sizes[y])
                    joint = joint.sum(axis=1)


def _runs(names: Sequence[str], sizes: Mapping[str, int], room: int) -> Iterator[list[str]]:
    """Columns to count together: each run has one, or at most `room` combinations of values."""
    run: list[str] = []
    combinations = 1
    for name in names:
        if run and combinations * sizes[name] > room:
            yield run
            run, combinations = [], 1
        run.append(name)
        combinations *= sizes[name]
    yield run


def _scored(tables: Sequence[Array], size: int) -> Iterator[Outcome]:
    owners = np.repeat(np.arange(len(tables)), [len(table) for table in tables])
    counts = np.ascontiguousarray(np.concatenate(tables).transpose(1, 2, 0), dtype=float)
    rows, columns = counts.sum(axis=1), counts.sum(axis=0)
    height, width = (rows > 0).sum(axis=0), (columns > 0).sum(axis=0)
    # A stratum in which x or y is constant says nothing.
    is_telling = (height > 1) & (width > 1)
    lost = np.bincount(owners, lost_rows(rows.sum(axis=0), is_telling), len(tables))
    telling = np.flatnonzero(is_telling)
    counts, rows, columns, height, width, owners = (
        each.take(telling, axis=-1) for each in (counts, rows, columns, height, width, owners)
    )
    totals = rows.sum(axis=0)

    def added(by_stratum: Array) -> Array:
        return np.bincount(owners, by_stratum, len(tables))

    expected = rows[:, None] * (columns / totals)
    divisors = np.where(expected > 0, expected, np.inf)
    pearson = added(((counts - expected) ** 2 / divisors).sum(axis=(0, 1)))
    df = added((height - 1) * (width - 1))
    statistic, uses_g = pearson, added(divisors.min(axis=(0, 1)) < LEAST_EXPECTED) > 0
    is_in_tail = chdtrc(np.maximum(df, 1), pearson) < TAIL
    if (uses_g | is_in_tail).any():
        g = added(2 * (counts * np.log(np.where(counts > 0, counts / divisors, 1))).sum(axis=(0, 1)))
        g = np.maximum(g, 0) / np.maximum(added(mean_g(rows, columns)) / np.maximum(df, 1), 1)
        is_skewed = added(_skewness(rows) * _skewness(columns) > _MOST_SKEWNESS * np.sqrt(totals)) > 0
        uses_g |= is_in_tail & is_skewed & (g < pearson)
        uses_g &= (g <= pearson) | (chdtrc(np.maximum(df, 1), g) >= TAIL)
        statistic = np.where(uses_g, g, pearson)
    cramers_v = np.sqrt(pearson / np.maximum(added(totals * (np.minimum(height, width) - 1)), 1))
    is_scarce = _is_scarce(totals - rows.max(axis=0), totals - columns.max(axis=0), totals, added)
    is_thin = (added(totals) < _ROWS_FOR_A_DEGREE * df) | is_scarce | (2 * lost > size)
    found = uses_g, is_thin, cramers_v, statistic, df.astype(int), chdtrc(np.maximum(df, 1), statistic)
    for is_g, thin, effect, value, degrees, p in zip(*(each.tolist() for each in found), strict=True):
        if degrees:
            yield Outcome(G_NAME if is_g else NAME, size, effect, value, degrees, p, THIN if thin else None)
        else:
            yield Outcome(NAME, size, doubt="in no stratum do both sides vary")


def _is_scarce(x: Array, y: Array, totals: Array, added: Callable[[Array], Array]) -> Array:
    """Whether too few rows lie outside the commonest values, which `x` and `y` count in each stratum.

    Fewer than usual will do if both sides are so rare that it would be striking if they always met.
    """
    fewer = np.minimum(x, y)
    is_scarce: Array = (uncommon := added(fewer)) < LEAST_ROWS
    if is_scarce.any():
        log_chance = added(_log_choose(np.maximum(x, y), fewer) - _log_choose(totals, fewer))
        is_scarce &= (uncommon < _FEWEST_RARE_ROWS) | (log_chance > np.log(TAIL))
    return is_scarce


def lost_rows(sizes: Array, is_telling: Array) -> Array:
    """For each stratum, the rows that are wasted: all of them if it is small and a side is constant there.

    In a large stratum, a constant side is itself evidence, so nothing is wasted.
    """
    return np.where(is_telling | (sizes >= LEAST_ROWS), 0, sizes)


def _skewness(margins: Array) -> Array:
    """The skewness of the rarest value's indicator. A cell's is its row's × its column's / sqrt(n)."""
    share = np.where(margins > 0, margins, np.inf).min(axis=0) / margins.sum(axis=0)
    result: Array = (1 - 2 * share) / np.sqrt(share * (1 - share))
    return result


def mean_g(rows: Array, columns: Array) -> Array:
    """For each stratum, the mean of G² over the tables with its margins. Each cell is hypergeometric."""
    totals = rows.sum(axis=0)
    i, j, stratum = np.nonzero((rows > 0)[:, None] & (columns > 0))
    r, c, n = rows[i, stratum], columns[j, stratum], totals[stratum]
    # The Taylor series of k log(k / e) around e = E k, in the moments of k. It serves from e = 5 on.
    e = r * c / n
    spread = (n - r) * (n - c) / (n * (n - 1))
    skew = (n - 2 * r) * (n - 2 * c) / (n * np.maximum(n - 2, 1))
    means = spread / 2 + spread * (spread / 4 - skew / 6) / e
    small = np.flatnonzero(e < 5)
    means[small] = _summed(r[small], c[small], n[small])
    return 2 * np.bincount(stratum, means, len(totals))


def _summed(r: Array, c: Array, n: Array) -> Array:
    """The mean of k log(k / E k), term by term, where k counts a cell with the margins r and c of n rows."""
    log_e, rest = np.log(r * c / n), n - r - c
    k = np.maximum(-rest, 1)
    chance = np.exp(_log_choose(r, k) + _log_choose(n - r, c - k) - _log_choose(n, c))
    means, live = np.zeros(len(r)), np.arange(len(r))
    while len(live):
        for _ in range(4):
            means[live] += chance * k * (np.log(k) - log_e)
            chance *= (r - k) * (c - k) / ((k + 1) * (rest + k + 1))
            k += 1
        left = np.flatnonzero(chance > 1e-6)
        live, chance, k, r, c, rest, log_e = (each[left] for each in (live, chance, k, r, c, rest, log_e))
    return means


def _log_choose(n: Array, k: Array) -> Array:
    result: Array = gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1)
    return result
