"""A regular Gaussian, by its rational covariance matrix, and the statements that it has."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Self

from reasoner.distributions.evidence import Covariance
from reasoner.errors import InputError
from reasoner.limits import checkpoint
from reasoner.logic.names import spell
from reasoner.logic.triples import Triple, Universe, members

_KEPT_ENTRIES = 3_000_000


class Gaussian:
    """`i _||_ j | K` holds iff the minor with the rows i, K and the columns j, K vanishes."""

    def __init__(self, matrix: Sequence[Sequence[Fraction | int]]) -> None:
        self.matrix = [[Fraction(entry) for entry in row] for row in matrix]
        self.scale = math.lcm(*(entry.denominator for row in self.matrix for entry in row))
        self._start = 1, [[int(entry * self.scale) for entry in row] for row in self.matrix]
        self._minors = {0: self._start}

    @classmethod
    def of(cls, evidence: Covariance, universe: Universe) -> Self:
        """Raises InputError unless the evidence is a regular Gaussian of exactly these variables."""
        variables, matrix = evidence.variables, evidence.matrix
        if sorted(variables) != sorted(universe.names):
            raise InputError("The matrix's variables are not those of the question.")
        if len(matrix) != len(variables) or any(len(row) != len(matrix) for row in matrix):
            raise InputError("The matrix needs a row and a column for each variable.")
        order = sorted(range(len(variables)), key=lambda i: universe.index[variables[i]])
        gaussian = cls([[matrix[i][j] for j in order] for i in order])
        if matrix != tuple(zip(*matrix, strict=True)):
            raise InputError("The matrix is not symmetric.")
        if (last := gaussian.first_singular()) is not None:
            cause = f"its minor on the variables up to {spell(universe.names[last])} is not positive"
            raise InputError(f"The matrix is not positive definite: {cause}.")
        return gaussian

    def first_singular(self) -> int | None:
        """The variable at which a leading minor is first not positive. None if the matrix is definite."""
        return next(
            (v for v in range(len(self.matrix)) if self.minors_given((1 << v) - 1)[1][v][v] <= 0), None
        )

    def minors_given(self, given: int) -> tuple[int, list[list[int]]]:
        """The minor of `given`, and each minor with one more row and column, by Bareiss's exact steps."""
        if len(self._minors) * len(self.matrix) ** 2 > _KEPT_ENTRIES and given not in self._minors:
            self._minors = dict([(0, self._start), self._minors.popitem()])
        done = given
        while done not in self._minors:
            done ^= 1 << done.bit_length() - 1
        last, minors = self._minors[done]
        for k in members(given ^ done):
            checkpoint()
            pivot, row_k = minors[k][k], minors[k]
            minors = [
                [(x * pivot - row[k] * y) // last for x, y in zip(row, row_k, strict=True)] for row in minors
            ]
            last = pivot
        self._minors[given] = last, minors
        return last, minors

    def holds(self, triple: Triple) -> bool:
        _, minors = self.minors_given(triple[2])
        return not any(minors[i][j] for i in members(triple[0]) for j in members(triple[1]))

    def is_within(self, triple: Triple, tolerance: Fraction) -> bool:
        """Whether each partial correlation between the sides is at most the tolerance, with no rounding."""
        _, m = self.minors_given(triple[2])
        most, scale = tolerance.numerator**2, tolerance.denominator**2
        pairs = ((i, j) for i in members(triple[0]) for j in members(triple[1]))
        return all(m[i][j] ** 2 * scale <= most * m[i][i] * m[j][j] for i, j in pairs)
