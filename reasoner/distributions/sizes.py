"""How far a distribution is from having a statement, and where. The kernel needs none of this."""

import math
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.table import Table
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, members, support


class Gap(Struct, frozen=True):
    """A statement that a distribution lacks, by how much, and whether that is more than rounding explains."""

    statement: Statement
    size: float
    sure: bool


class Cell(NamedTuple):
    """At these values of A, B and C, independence would make p(a, b, c) equal p(a, c) p(b, c) / p(c)."""

    values: dict[int, int]
    joint: Fraction
    product: Fraction


def worst_cell(table: Table, triple: Triple) -> Cell:
    key, abc, ac, bc, c = max(
        table.cells(triple), key=lambda x: Fraction(abs(x[1] * x[4] - x[2] * x[3]), x[4])
    )
    return Cell(
        table.values(key, support(triple)), Fraction(abc, table.total), Fraction(ac * bc, c * table.total)
    )


def partial_covariance(gaussian: Gaussian, i: int, j: int, given: int) -> Fraction:
    principal, minors = gaussian.minors_given(given)
    return Fraction(minors[i][j], principal * gaussian.scale)


def worst_pair(gaussian: Gaussian, triple: Triple) -> tuple[float, int, int]:
    """The largest partial correlation between the sides, without its sign, and its two variables."""
    _, m = gaussian.minors_given(triple[2])
    pairs = product(members(triple[0]), members(triple[1]))
    square, i, j = max((Fraction(m[i][j] ** 2, m[i][i] * m[j][j]), i, j) for i, j in pairs)
    return math.sqrt(square), i, j


def size_of_violation(model: Table | Gaussian, triple: Triple) -> float:
    """A partial correlation, or the largest gap between a probability and what independence would make it."""
    if isinstance(model, Gaussian):
        return worst_pair(model, triple)[0]
    return max(abs(abc * c - ac * bc) / (c * model.total) for _, abc, ac, bc, c in model.cells(triple))
