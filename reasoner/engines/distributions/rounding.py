"""Whether a statement that fails on rounded numbers could have held before they were rounded."""

from collections.abc import Sequence
from fractions import Fraction

from reasoner.distributions.gaussian import Gaussian, inverse
from reasoner.distributions.table import Table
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
        """At each cell, the 2×2 table of a or not, by b or not, must be able to have equal cross products."""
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

    def may_hold(self, triple: Triple) -> bool:
        """To first order, a partial covariance moves by the errors, weighted by two regressions.

        Twice that is allowed, for the higher orders.
        """
        given, matrix = members(triple[2]), self._gaussian.matrix
        concentration = inverse([[matrix[u][v] for v in given] for u in given])

        def weights(i: int) -> list[tuple[int, Fraction]]:
            slopes = (
                sum((x * matrix[u][i] for x, u in zip(row, given, strict=True)), Fraction(0))
                for row in concentration
            )
            return [(i, Fraction(1)), *zip(given, map(abs, slopes), strict=True)]

        return all(
            abs(self._gaussian.partial(i, j, triple[2]))
            < 2 * sum(x * self._errors[u][v] * y for u, x in weights(i) for v, y in weights(j))
            for i in members(triple[0])
            for j in members(triple[1])
            if self._gaussian.partial(i, j, triple[2])
        )
