"""Searching for strictly positive counterexamples, among binary tables that are tilted by a few parities.

A tilt picks a set of variables, and is +1 on the rows where their sum is even and -1 on the others, or the
reverse. A factor is a sum of up to three tilts, plus a constant that keeps it positive, and a table's
weights are a product of a few factors. Multiplying tilts gives log-linear models, including distributions
of DAGs. Adding them gives other patterns, since an added tilt leaves a margin uniform unless the margin has
all of the tilt's variables.

Many random tables are drawn at once, as one array, with a few variables varying and the rest constant.
Those that lack the goal and have every premise are kept as candidates, which the caller checks again.

Example. One tilt on a, b, c, added to the constant 2, gives the weight 3 to the even rows and 1 to the odd
ones. Every margin on two variables is uniform, so `a _||_ b` and `a _||_ c` hold. But `a _||_ b, c` fails,
so composition is false even for positive distributions.

Source: particular to this project.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

import numpy as np

from reasoner.distributions.table import Table
from reasoner.engines.distributions.functions import Array
from reasoner.engines.distributions.operations import placed_table
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, members

_MOST_VARYING = 8
_CELLS_A_ROUND = 100_000


def candidates(size: int, premises: Sequence[Triple], goal: Triple, rounds: int) -> Iterator[Table]:
    chance = np.random.default_rng(0)
    for number in range(rounds):
        checkpoint("searching for a positive counterexample")
        sides = [int(chance.choice(members(side))) for side in goal[:2]]
        others = [v for v in chance.permutation(size).tolist() if v not in sides]
        varying = sides + others[: 1 + number % (_MOST_VARYING - 2)]
        for weights in _sifted(varying, premises, goal, chance):
            table = Table(list(product((0, 1), repeat=len(varying))), weights.ravel().tolist())
            yield placed_table(table, (varying.index(v) if v in varying else None for v in range(size)))


def _sifted(
    varying: list[int], premises: Sequence[Triple], goal: Triple, chance: np.random.Generator
) -> Array:
    cells = 1 << len(varying)
    count = _CELLS_A_ROUND // cells

    def tilt() -> Array:
        sets = chance.integers(cells, size=count) & chance.integers(cells, size=(2, count)).max(axis=0)
        sets = np.where(chance.random(count) < 0.4, chance.integers(cells, size=count), sets)
        signs = 1 - 2 * (np.bitwise_count(sets[:, None] & np.arange(cells)) % 2).astype(np.int64)
        return np.asarray(signs * chance.choice([-1, 0, 1, 1], size=(count, 1)))

    weights = np.ones((count, cells), dtype=np.int64)
    for _ in range(chance.integers(1, 6)):
        tilts = int(chance.choice([1, 1, 1, 2, 3]))
        weights *= tilts + 1 + sum(tilt() for _ in range(tilts))
    weights = weights.reshape(count, *[2] * len(varying))
    for triple, wanted in [(goal, False), *((premise, True) for premise in premises)]:
        weights = weights[_holds(weights, varying, triple) == wanted]
    return weights[np.argsort(weights.max(axis=tuple(range(1, weights.ndim)), initial=0), kind="stable")[:3]]


def _holds(weights: Array, varying: list[int], triple: Triple) -> Array:
    @cache
    def margin(mask: int) -> Array:
        axes = tuple(place + 1 for place, v in enumerate(varying) if not mask >> v & 1)
        summed: Array = weights.sum(axis=axes, keepdims=True)
        return summed

    a, b, c = triple
    equal: Array = margin(a | b | c) * margin(c) == margin(a | c) * margin(b | c)
    return np.asarray(equal.all(axis=tuple(range(1, weights.ndim))))
