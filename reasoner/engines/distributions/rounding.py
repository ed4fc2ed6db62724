"""Whether a statement that fails on rounded numbers could have held before they were rounded.

Rounding almost always spoils an exact independence, so a small failure is no evidence against it. Each
number comes with a bound on its error, and a failure counts as sure only if it is too large for those
errors to explain.

In a table, independence makes certain cross products of probabilities equal. Each product has a least and a
greatest possible value, and the failure is sure if two such ranges do not overlap. In a Gaussian,
independence makes a partial covariance zero. The errors' effect on it is estimated to first order, and
doubled to allow for the higher orders, so this is an estimate and not a strict bound.

Example. Let b have the correlation 0.33 with both a and c, and let a and c have 0.11, each to within 0.005.
The partial covariance of a and c given b is 0.11 - 0.33 * 0.33 = 0.0011. The allowance is
2 * 0.005 * (1 + 0.33 + 0.33) = 0.0166, so `a _||_ c | b` may have held. With 0.15 in place of 0.11, the
partial covariance is 0.0411, and the failure is sure.

Source: elementary interval arithmetic and propagation of errors.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product

from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.sizes import partial_covariance
from reasoner.distributions.table import Table
from reasoner.engines.distributions.operations import inverse
from reasoner.logic.triples import Triple, members


class RoundedTable:
    def __init__(
        self, rows: Sequence[Sequence[int | str]], weights: Sequence[Fraction], errors: Sequence[Fraction]
    ) -> None:
        low = [max(weight - error, Fraction(0)) for weight, error in zip(weights, errors, strict=True)]
        high = [weight + error for weight, error in zip(weights, errors, strict=True)]
        self._low, self._high = Table.of_fractions(rows, low), Table.of_fractions(rows, high)
        self._ratio = sum(low) / max(self._low.total, 1) / (sum(high) / self._high.total)

    def may_hold(self, triple: Triple) -> bool:
        """Whether the errors can explain the failure at every cell.

        Given the cell's value of C, collapse the table to 2×2: A has the cell's value or not, and so does
        B. Independence makes the two cross products equal, so their ranges must overlap.
        """
        a, b, c = triple
        ratio, margins = (
            self._ratio**2,
            [(self._low.marginal(m), self._low.fields(m)) for m in (a | b | c, a | c, b | c, c)],
        )
        for key, *high in self._high.cells(triple):
            low = [margin.get(key & fields, 0) for margin, fields in margins]
            (x, y), (most_x, most_y) = (
                (abc * (c - ac - bc + abc), (ac - abc) * (bc - abc)) for abc, ac, bc, c in (low, high)
            )
            if (x and ratio * x >= most_y) or (y and ratio * y >= most_x):
                return False
        return True


class RoundedGaussian:
    def __init__(self, gaussian: Gaussian, errors: Sequence[Sequence[Fraction]]) -> None:
        self._gaussian, self._errors = gaussian, errors
        # Statements come in runs that have the same set given.
        self._concentration = lru_cache(maxsize=1)(self._invert)
        self._weights = lru_cache(maxsize=len(errors))(self._regress)

    def _invert(self, given: int) -> list[list[Fraction]]:
        return inverse([[self._gaussian.matrix[u][v] for v in members(given)] for u in members(given)])

    def _regress(self, i: int, given: int) -> list[tuple[int, Fraction]]:
        """The absolute coefficients in i's residual: 1 for i itself, and a slope for each given variable."""
        others, row_i = members(given), self._gaussian.matrix[i]
        slopes = (
            sum((x * row_i[u] for x, u in zip(row, others, strict=True)), Fraction(0))
            for row in self._concentration(given)
        )
        return [(i, Fraction(1)), *zip(others, map(abs, slopes), strict=True)]

    def may_hold(self, triple: Triple) -> bool:
        """To first order, a partial covariance moves by the errors, weighted by two regressions.

        Twice that is allowed, for the higher orders.
        """
        a, b, given = triple
        for i, j in product(members(a), members(b)):
            if partial := abs(partial_covariance(self._gaussian, i, j, given)):
                left, right = self._weights(i, given), self._weights(j, given)
                moves = (2 * x * self._errors[u][v] * y for u, x in left for v, y in right)
                if not any(partial < total for total in accumulate(moves)):
                    return False
        return True
