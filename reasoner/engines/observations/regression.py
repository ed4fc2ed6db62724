"""A test for mixtures of numeric and categorical columns: do the residuals of x and y vary together?

A categorical side is its indicators. Both sides are regressed on the given numeric columns, in each stratum
of the given categorical ones apart. If x and y are independent given those, the products of their residuals
have mean 0, as long as either regression is right. For example, if dose and recovery both rise with age
and have no other link, then those who got more than is usual at their age recover no more often than is
usual at it. Where a stratum has rows to spare, its regressions also get splines, and the chances that a
logistic regression gives to a categorical side.

The sum of the products is compared with its variance, which has two estimates. The one from the products
themselves fails for rare values, and the one from each side's variance fails where that changes with the
given columns. So the statistic is the smaller of the two, and is referred to the chi-square distribution.

No spline fits a jump, such as one at the age of 65, and the misfits of two sides vary together. So a small p
is checked within narrow bands of each given number, of 8 rows or more, and gives way if that p is larger. The
bands are also cut where each side jumps most.

The variance from the products caps the statistic near the number of rows that carry the dependence: 8 rows
that lie far from all others give only 8. If no number is given, the ranks within each stratum then decide,
since the other variance is exact for them. In any case such a test cannot pass.

Shah and Peters (2020), The hardness of conditional independence testing and the generalised covariance
measure; Ankan and Textor (2023), A simple unified approach to testing high-dimensional conditional
independences for categorical and ordinal data.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import chdtrc, softmax

from reasoner.engines.observations.chi_square import LEAST_ROWS, THIN, lost_rows
from reasoner.engines.observations.fisher_z import COLLINEAR
from reasoner.engines.observations.sample import (
    CONFIRMED,
    Array,
    Outcome,
    Pair,
    Sample,
    ranked,
    renumbered,
    standardized,
)
from reasoner.limits import checkpoint
from reasoner.logic.names import spell

NAME, RANK_NAME = "regression", "rank-sum"
#: The most products of residuals in one test, and the most numbers in the indicators of one side.
MAX_PRODUCTS, MAX_ENTRIES = 400, 50_000_000
_ROWS_FOR_A_TERM = 10
_ROWS_AT_ONCE = 20_000
_SHARE_OF_MISSES = 0.02
_ENTRIES_KEPT = 30_000_000
_MOST_LOGISTIC_PARAMETERS = 300
#: A p below this is checked within bands, which have at least this many rows for each given number.
_SMALL_P, _ROWS_IN_A_BAND = 0.1, 8
#: These are for the p that the sides' variance gives. Below the first, the ranks get a say. Below the
#: second, the dependence counts as strong, so the test cannot pass.
_SUSPECT_P, _STRONG_P = 1e-3, 1e-6
#: Fewer rows that carry a dependence are outliers.
_FEWEST_CARRIERS = 3.5
_FEW_ROWS = "a strong dependence rests on a few rows"


def regression(sample: Sample, pairs: Sequence[Pair]) -> Iterator[tuple[Pair, Outcome]]:
    by_given = defaultdict(list)
    for pair in pairs:
        by_given[pair[2]].append(pair)
    for given, group in by_given.items():
        design = _Design(sample, given)
        for pair in group:
            yield pair, design.test(pair[0], pair[1])


class _Fitted(NamedTuple):
    """What is left of one side, and of its logistic chances, by the terms that all sides share."""

    residuals: Array
    chances: Array
    #: In each stratum, the rows that lack its commonest value.
    uncommon: Array
    #: Whether the given numbers all but fix its value, as age fixes an age group. No spline fits such a step.
    is_determined: bool


class _Design:
    """The regressions on one given set. Rows are sorted by stratum, and are the last axis of each array."""

    def __init__(self, sample: Sample, given: Sequence[str]) -> None:
        self._sample = sample
        self._factors = [name for name in given if sample.columns[name].levels]
        strata, _ = sample.strata(self._factors)
        self._order, self._lengths = np.argsort(strata, kind="stable"), np.bincount(strata)
        self._starts = np.cumsum(self._lengths) - self._lengths
        self._weights = np.ones(sample.length) if sample.counts is None else sample.counts[self._order]
        self._sizes = np.add.reduceat(self._weights, self._starts)
        self._numbers = [self._side(name)[0] for name in given if name not in self._factors]
        self._fitted: dict[str, _Fitted] = {}
        #: Orthonormal in each stratum, or else zero there.
        self._basis: list[Array] = []
        self._rank = np.zeros(len(self._sizes))
        for term in np.ones(sample.length), *self._numbers:
            self._rank = self._extend(self._basis, self._rank, term, is_optional=False)
        self._is_collinear = self._rank.max() <= len(self._numbers)
        for term in self._splines():
            self._rank = self._extend(self._basis, self._rank, term)

    def _sums(self, values: Array) -> Array:
        weighted = values if self._sample.counts is None else values * self._weights
        return np.add.reduceat(weighted, self._starts, axis=-1)

    def _by_row(self, by_stratum: Array) -> Array:
        return by_stratum if len(self._lengths) == 1 else np.repeat(by_stratum, self._lengths, axis=-1)

    def _side(self, name: str) -> Array:
        """A numeric column; or the indicators of a categorical one's values, all but the first."""
        values, levels, _ = self._sample.columns[name]
        if levels is None:
            scaled = standardized(values[self._order])
            return np.array([scaled / (scaled.std() or 1)])
        codes, count = renumbered(values[self._order], len(levels))
        return np.equal.outer(np.arange(1, count), codes).astype(float)

    def _residuals(self, basis: Sequence[Array], values: Array) -> Array:
        """They are exactly zero in a stratum where nothing but rounding is left."""
        floor = self._sums(values**2) * COLLINEAR
        for term in basis:
            checkpoint()
            values = values - self._by_row(self._sums(values * term)) * term
        result: Array = values * self._by_row(self._sums(values**2) > floor)
        return result

    def _extend(self, basis: list[Array], rank: Array, term: Array, *, is_optional: bool = True) -> Array:
        """Add what is new in the term to the basis, and return the new rank in each stratum."""
        rest = self._residuals(basis, term)
        length = np.sqrt(self._sums(rest**2))
        is_used = (length > 0) & ((self._sizes >= _ROWS_FOR_A_TERM * rank) | (not is_optional))
        if is_used.any():
            basis.append(rest / self._by_row(np.where(is_used, length, np.inf)))
        result: Array = rank + is_used
        return result

    def _splines(self) -> Iterator[Array]:
        """Terms that let each column's effect bend, at more places where there are more rows."""
        pieces = min(round(self._sample.size**0.2), 8)
        shares = sorted(np.arange(1, pieces) / pieces, key=lambda share: abs(share - 0.5))
        knots = [np.quantile(x, shares, method="inverted_cdf", weights=self._weights) for x in self._numbers]
        yield from (x**2 for x in self._numbers)
        for places in zip(*knots, strict=True):
            yield from (np.maximum(x - knot, 0) ** 2 for x, knot in zip(self._numbers, places, strict=True))

    def _fit(self, name: str) -> _Fitted:
        if name not in self._fitted:
            while sum(2 * each.residuals.size for each in self._fitted.values()) > _ENTRIES_KEPT:
                self._fitted.popitem()
            side = self._side(name)
            chances, uncommon, is_determined = side[:0], self._sizes, False
            if self._sample.columns[name].levels:
                counts = self._sums(side)
                uncommon = np.minimum(self._sizes - counts.max(axis=0), counts.sum(axis=0))
                if len(chances := self._logistic(side)):
                    misses = self._sums((abs(side - chances) > 0.5).any(axis=0).astype(float)).sum()
                    is_determined = misses <= _SHARE_OF_MISSES * uncommon.sum()
            side, chances = (self._residuals(self._basis, each) for each in (side, chances))
            self._fitted[name] = _Fitted(side, chances, uncommon, is_determined)
        return self._fitted[name]

    def _logistic(self, indicators: Array) -> Array:
        """The fitted chances of a regression on the main effects; or none, if it is needless or too large."""
        width = 1 + len(self._numbers) + sum(map(self._width, self._factors))
        is_large = (
            width * len(indicators) > _MOST_LOGISTIC_PARAMETERS or width * self._sample.length > MAX_ENTRIES
        )
        if is_large or not self._numbers:
            return indicators[:0]
        terms = np.vstack([np.ones(self._sample.length), *self._numbers, *map(self._side, self._factors)])
        step = self._sample.length // _ROWS_AT_ONCE + 1  # The chances need only be roughly right.
        return _chances(
            _logistic_slopes(terms[:, ::step], indicators[:, ::step], self._weights[::step]), terms
        )

    def _width(self, name: str) -> int:
        levels = self._sample.columns[name].levels
        return 1 if levels is None else len(levels) - 1

    def test(self, x: str, y: str) -> Outcome:
        sample, widths = self._sample, (self._width(x), self._width(y))
        if widths[0] * widths[1] > MAX_PRODUCTS or max(widths) * sample.length > MAX_ENTRIES:
            return Outcome(
                NAME, sample.size, doubt=f"{spell(max(x, y, key=self._width))} has too many values"
            )
        sides, rank = (self._fit(x), self._fit(y)), self._rank
        if fixed := [name for name, side in zip((x, y), sides, strict=True) if side.is_determined]:
            return Outcome(NAME, sample.size, doubt=f"the given columns all but determine {spell(fixed[0])}")
        further: list[Array] = []
        for term in *sides[0].chances, *sides[1].chances:
            rank = self._extend(further, rank, term)
        left, right = (self._residuals(further, side.residuals) for side in sides)
        outcome = self._scored((x, y), left, right, rank)
        if self._numbers and outcome.p is not None and outcome.p < _SMALL_P:
            return outcome.checked_by(self._scored((x, y), *self._within_bands(left, right, rank)))
        return outcome

    def _scored(self, names: tuple[str, str], left: Array, right: Array, rank: Array) -> Outcome:
        sample, spare = self._sample, np.maximum(self._sizes - rank, 1)
        total, from_sides, from_products = self._moments(left, right, spare)
        plain, df = _distance(total, from_sides)
        if not df:
            return Outcome(NAME, sample.size, doubt="the given columns leave nothing of one side to explain")
        statistic = min(plain, _distance(total, from_products)[0])
        is_telling = (self._sums(abs(left).sum(axis=0)) > 0) & (self._sums(abs(right).sum(axis=0)) > 0)
        rows = spare[is_telling].sum()
        effect = min(np.sqrt(plain / rows / min(len(left), len(right))), 1)
        is_numeric = not any(sample.columns[name].levels for name in names)
        is_thin = (
            rows < LEAST_ROWS * (df + 1)
            or min(self._fit(name).uncommon[is_telling].sum() for name in names) < LEAST_ROWS
            or 2 * lost_rows(self._sizes, is_telling).sum() > sample.size
        )
        doubt = THIN if is_thin else "the given columns are collinear" if self._is_collinear else None
        test = NAME
        if 2 * statistic < plain and chdtrc(df, plain) < _SUSPECT_P and chdtrc(df, statistic) > CONFIRMED:
            # In the direction of the dependence, the statistic is about the number of rows that carry it.
            direction = np.linalg.pinv(from_sides, COLLINEAR, hermitian=True) @ total
            carriers = plain**2 / (direction @ from_products @ direction)
            if carriers >= _FEWEST_CARRIERS and chdtrc(df, plain) < _STRONG_P:
                doubt = doubt or _FEW_ROWS
            if not self._numbers and (by_ranks := self._by_ranks(names, spare)) > statistic:
                test, statistic = RANK_NAME, by_ranks
        signed = float(np.copysign(effect, total[0]) if is_numeric else effect)
        return Outcome(test, sample.size, signed, statistic, df, float(chdtrc(df, statistic)), doubt)

    def _shares(self, values: Array) -> tuple[Array, Array]:
        """For each row, its middle rank and the number tied with it, as shares of its stratum."""
        strata = np.repeat(np.arange(len(self._lengths)), self._lengths)
        places = np.unique(values, return_inverse=True)[1]
        ranks, ties = ranked(strata * len(values) + places, self._weights)
        before, sizes = self._by_row(np.cumsum(self._sizes) - self._sizes), self._by_row(self._sizes)
        return (ranks - before) / sizes, ties / sizes

    def _by_ranks(self, names: tuple[str, str], spare: Array) -> float:
        """The statistic on ranks; or 0 if each side is categorical or mostly tied, and so may be skewed."""
        sides, is_even = [], False
        for name in names:
            side = self._side(name)
            if not self._sample.columns[name].levels:
                shares, ties = self._shares(side[0])
                side, is_even = shares[None], is_even or not ((ties > 0.5) & (ties < 1)).any()
            sides.append(self._residuals(self._basis, side))
        return _distance(*self._moments(sides[0], sides[1], spare)[:2])[0] if is_even else 0

    def _bands(self, number: Array, sides: tuple[Array, Array]) -> Array:
        """Each row's band of the given number, within its stratum. Equal values share a band."""
        width = max(_ROWS_IN_A_BAND, self._sample.size ** (1 / 3)) * len(self._numbers)
        counts = np.maximum(self._sizes // width, 1).astype(int)
        firsts, many = self._by_row(np.cumsum(counts) - counts), self._by_row(counts)
        bands = firsts + (self._shares(number)[0] * many).astype(int)
        places, cuts = np.unique(number, return_inverse=True)[1], []
        for side in sides:
            # The running sum of the residuals peaks at a jump.
            running = np.cumsum([np.bincount(places, row * self._weights) for row in side], axis=1)
            cuts.append(abs(running).max(axis=0).argmax())
        parts = np.searchsorted(sorted(cuts), places) * (many > 1)
        return renumbered(3 * bands + parts, 3 * counts.sum())[0]

    def _within_bands(self, left: Array, right: Array, rank: Array) -> tuple[Array, Array, Array]:
        """Both sides less the means of their bands, and the rank with those means."""
        sides = np.vstack([left, right])
        for number in self._numbers:
            checkpoint()
            bands = self._bands(number, (left, right))
            sizes = np.bincount(bands, self._weights)
            for side in sides:
                side -= (np.bincount(bands, side * self._weights) / sizes)[bands]
            rank = rank + np.maximum.reduceat(bands, self._starts) - np.minimum.reduceat(bands, self._starts)
        return sides[: len(left)], sides[len(left) :], rank

    def _moments(self, left: Array, right: Array, spare: Array) -> tuple[Array, Array, Array]:
        """The sum of the products of residuals, and the two estimates of its variance."""
        size = len(left) * len(right)
        own = [np.array([self._sums(side * row) for row in side]) for side in (left, right)]
        from_sides = np.einsum("abs,cds->acbd", own[0], own[1] / spare).reshape(size, size)
        total, from_products = np.zeros(size), np.zeros((size, size))
        inflated = self._weights * self._by_row(self._sizes / spare)  # since fitting shrinks the residuals
        for start in range(0, self._sample.length, _ROWS_AT_ONCE):
            checkpoint()
            rows = slice(start, start + _ROWS_AT_ONCE)
            products = (left[:, None, rows] * right[:, rows]).reshape(size, -1)
            total += products @ self._weights[rows]
            from_products += (products * inflated[rows]) @ products.T
        return total, from_sides, from_products


def _distance(total: Array, variance: Array) -> tuple[float, int]:
    """The squared Mahalanobis distance from zero, and the rank of the variance."""
    sizes, axes = np.linalg.eigh(variance)
    kept = sizes > sizes[-1] * COLLINEAR
    return float(((total @ axes[:, kept]) ** 2 / sizes[kept]).sum()), int(kept.sum())


def _chances(slopes: Array, terms: Array) -> Array:
    result: Array = softmax(np.vstack([np.zeros(terms.shape[1]), slopes @ terms]), axis=0)[1:]
    return result


def _logistic_slopes(terms: Array, indicators: Array, weights: Array) -> Array:
    """Newton's method, with a slight ridge that keeps the slopes finite where the values do not overlap."""
    slopes, ridge = np.zeros((len(indicators), len(terms))), 0.001
    for _ in range(25):
        checkpoint()
        chances = _chances(slopes, terms)
        gradient = ((indicators - chances) * weights) @ terms.T - ridge * slopes
        scaled = (chances[:, None] * terms).reshape(slopes.size, -1)
        curvature = ridge * np.eye(slopes.size) - (scaled * weights) @ scaled.T
        for i, block in enumerate(np.split(scaled, len(slopes))):
            span = slice(i * len(terms), (i + 1) * len(terms))
            curvature[span, span] += (block * weights) @ terms.T
        step = np.linalg.solve(curvature, gradient.ravel()).reshape(slopes.shape)
        slopes += step / max(abs(step).max() / (2 + abs(slopes).max() / 2), 1)  # A long step may overshoot.
        if abs(step).max() < 1e-3:
            break
    return slopes
