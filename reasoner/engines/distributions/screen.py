"""Floats settle the statements that a covariance matrix plainly lacks, and exact arithmetic the rest.

One linear solve for each given set has every partial covariance, and the allowance for rounding that
`rounding.py` defines. The solve is backward stable: its result is exact for correlations that are off by
some 1e-15. So the same regressions that weigh the rounding errors also bound the error of the floats, and
a statement is ruled out only if it fails by a million times that.

Example. With the correlations 0.33, 0.33 and 0.15 of a chain a, b, c, the partial covariance of a and c
given b is 0.0411. Rounding explains 0.0166, and floats under 1e-8, so `a _||_ c | b` plainly fails.

Source: the backward error of Gaussian elimination (Wilkinson 1961).
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from reasoner.distributions.gaussian import Gaussian
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, members

#: Bounds on the error in a correlation: a generous one for ruling out, and a close one for leaving open.
_GENEROUS, _CLOSE = 1e-9, 1e-13
#: Nearer to a singular matrix, the regressions themselves are in doubt.
_LEAST_EIGENVALUE = 1e-8


class Sighting(NamedTuple):
    """What floats show of one statement. Where they show nothing, all three are false."""

    is_nonzero: bool
    #: Whether it fails by more than rounding or the tolerance allows.
    fails: bool
    is_within_rounding: bool
    #: The partial correlation is at most this.
    size: float


class Screen:
    def __init__(self, gaussian: Gaussian, errors: Sequence[Fraction], tolerance: float | None) -> None:
        """`errors` has one for each entry, row by row, or is empty."""
        matrix, size = gaussian.matrix, len(gaussian.matrix)
        self._correlations, self._errors = np.zeros((size, size)), np.zeros((size, size))
        for i, j in product(range(size), repeat=2):
            variances = matrix[i][i] * matrix[j][j]
            self._correlations[i, j] = math.sqrt(matrix[i][j] ** 2 / variances) * (-1) ** (matrix[i][j] < 0)
            if errors and tolerance is None:
                self._errors[i, j] = math.sqrt(min(errors[i * size + j] ** 2 / variances, Fraction(10**100)))
        self._tolerance = tolerance or 0
        self._is_usable = np.linalg.eigvalsh(self._correlations)[0] > _LEAST_EIGENVALUE
        # Statements come in runs that have the same set given.
        self._given = lru_cache(maxsize=1)(self._solve)

    def sight(self, triple: Triple) -> Sighting:
        """For an elementary statement."""
        if not self._is_usable:
            return Sighting(False, False, False, 1)
        i, j, given = triple
        return Sighting(*self._given(given)[i.bit_length() - 1][j.bit_length() - 1])

    def _solve(self, given: int) -> list[list[tuple[bool, bool, bool, float]]]:
        checkpoint("trying each statement")
        kept, matrix = list(members(given)), self._correlations
        residuals = np.eye(len(matrix))
        residuals[:, kept] -= np.linalg.solve(matrix[np.ix_(kept, kept)], matrix[kept]).T
        partial, weights = np.abs(residuals @ matrix @ residuals.T), np.abs(residuals)
        allowance = 2 * weights @ self._errors @ weights.T
        reach = np.outer(weights.sum(axis=1), weights.sum(axis=1))
        # The given variables have no variance left, and are never asked about.
        spread = np.sqrt(np.outer(partial.diagonal(), partial.diagonal())) + 1e-300
        least, most = partial - _GENEROUS * reach, partial + _CLOSE * reach
        found = (
            least > 0,
            least > 1.01 * (allowance + self._tolerance * spread),
            most < 0.99 * allowance,
            most / spread,
        )
        rows = zip(*(each.tolist() for each in found), strict=True)
        return [list(zip(*row, strict=True)) for row in rows]
