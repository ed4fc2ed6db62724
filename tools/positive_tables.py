"""Strictly positive tables on four variables with given statements, for tools/find_witnesses.py.

Each search yields candidates without end, and the caller keeps those whose model it wants.
"""

import math
import random
from collections.abc import Iterator, Sequence

import numpy as np
from sympy import ZZ
from sympy.polys.matrices import DomainMatrix

from reasoner.distributions.table import Table
from reasoner.logic.triples import Triple, members, mirror, support


def _table(weights: np.ndarray) -> Table:
    cells = weights.ravel().tolist()
    common = math.gcd(*cells)
    return Table(list(np.ndindex(weights.shape)), [cell // common for cell in cells])


def _margin(weights: np.ndarray, variables: int) -> np.ndarray:
    """Of the last four axes."""
    return weights.sum(axis=tuple(v - 4 for v in members(15 ^ variables)), keepdims=True)


def _with_variable(
    weights: np.ndarray, v: int, statements: Sequence[Triple], values: int, chance: random.Random
) -> np.ndarray:
    """Add v, with a random law given the others, among those under which it is on a side of these."""
    size = weights.size
    units = np.eye(size, dtype=object).reshape(size, *weights.shape) * weights
    equations = [np.zeros((1, size), dtype=object)]
    for _, other, given in statements:
        more, less = other | given, given
        gap = _margin(units, more) * _margin(weights, less) - _margin(units, less) * _margin(weights, more)
        equations.append(gap.reshape(size, -1).T)
    basis = DomainMatrix.from_list(np.vstack(equations).tolist(), ZZ).nullspace().to_list()
    basis = np.array([[int(x) // math.gcd(*row) for x in row] for row in basis], dtype=object)
    tilts = [np.array(chance.choices([-1, 0, 0, 1, 2], k=len(basis))) @ basis for _ in range(values - 1)]
    law = np.array([*tilts, -sum(tilts)])
    law += 1 - law.min(axis=1, keepdims=True)
    return np.concatenate([weights * each.reshape(weights.shape) for each in law], axis=v)


def one_by_one(statements: Sequence[Triple], chance: random.Random) -> Iterator[Table]:
    """A statement with the newest variable on a side is linear in that variable's law given the others."""
    while True:
        weights, placed = np.ones((1, 1, 1, 1), dtype=object), 0
        for v in chance.sample(range(4), 4):
            placed |= 1 << v
            inside = [t for s in statements for t in (s, mirror(s)) if not support(t) & ~placed]
            values = 2 if placed == 15 else chance.choice([2, 2, 2, 3, 3, 4, 5])
            weights = _with_variable(weights, v, [t for t in inside if t[0] == 1 << v], values, chance)
        yield _table(weights)


def tilted(statements: Sequence[Triple]) -> Iterator[tuple[int, Table]]:
    """Products of sums of parities, where a variable is one or two bits. One table of each model a round."""
    chance = np.random.default_rng(0)
    while True:
        shape = chance.choice([2, 2, 2, 4], size=4)
        cells = int(shape.prod())
        number = 400_000 // cells
        parities = 1 - 2 * (np.bitwise_count(np.arange(cells)[:, None] & np.arange(cells)) % 2).astype(int)
        weights = np.ones((number, cells), dtype=np.int64)
        for _ in range(chance.integers(1, 5)):
            terms = int(chance.choice([1, 1, 2, 3]))
            sets = chance.integers(cells, size=(terms, number))
            sets &= chance.integers(cells, size=(2, terms, number)).max(axis=0)
            factor = (parities[sets] * chance.choice([-1, 1, 1, 2], size=(terms, number, 1))).sum(axis=0)
            weights *= factor - factor.min(axis=1, keepdims=True) + chance.integers(1, 4, size=(number, 1))
        weights = weights.reshape(number, *shape)
        sums = [_margin(weights, variables) for variables in range(16)]
        models = sum(
            (sums[a | b | c] * sums[c] == sums[a | c] * sums[b | c]).all(axis=(1, 2, 3, 4)) << bit
            for bit, (a, b, c) in enumerate(statements)
        )
        for model, first in zip(*np.unique(models, return_index=True), strict=True):
            yield int(model), _table(weights[first])
