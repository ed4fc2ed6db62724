"""Searching for counterexamples in which each variable is a function of one small random source.

Each source comes with a stock of functions. The source may be a few uniform digits, with their linear maps;
a fair die, with all functions of its face; or one of the stored four-variable tables of witnesses.py, with
the tuples of its variables. The search gives each variable a function from the stock, so that every premise
holds and the goal fails. If there are few ways to do so, it tries them all. Otherwise it starts from many
random ones, and changes one variable at a time, favouring fewer failed premises.

A stock has the joint of any two of its functions, and their entropies are computed once. So testing a
statement takes only a few look-ups. The entropies are floats, so a table that is found is only a candidate,
which the caller checks exactly.

Example. Does `a _||_ b, c` follow from `a _||_ b` and `a _||_ c`? The first source is two fair bits x and
y. Its functions include x, y and x + y modulo 2, and giving one each to a, b and c is a counterexample.

Source: particular to this project, though linear maps of uniform digits are the usual way to make a
distribution from a matroid.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, partial, reduce
from itertools import combinations, product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from reasoner.distributions.table import Table
from reasoner.engines.distributions import witnesses
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, mask_of, members

Array: TypeAlias = NDArray[Any]

_ALL_AT_ONCE = 70_000
_CELLS_A_STEP = 6_000


class Stock:
    """Some functions of a random point, and all tuples of them.

    Two functions count as the same if they tell the same pairs of points apart.
    """

    def __init__(self, weights: Sequence[int], functions: Sequence[Sequence[Hashable]]) -> None:
        self._weights, pairs = weights, list(combinations(range(len(weights)), 2))
        basic = {mask_of(k for k, (p, q) in enumerate(pairs) if f[p] != f[q]): f for f in functions}
        masks, self._values = [0], [[0] * len(weights)]
        number = {0: 0}
        for mask, values in zip(masks, self._values, strict=False):
            for other, function in basic.items():
                if mask | other not in number:
                    number[mask | other] = len(masks)
                    masks.append(mask | other)
                    joint = list(zip(values, function, strict=True))
                    self._values.append([joint.index(value) for value in joint])
        self._join = np.array([[number[x | y] for y in masks] for x in masks], dtype=np.int16)
        shares = (np.bincount(values, weights) / sum(weights) for values in self._values)
        self._entropy = np.array([-(p[p > 0] * np.log(p[p > 0])).sum() for p in shares])

    def _faults(
        self, premises: Sequence[Triple], goal: Triple, columns: Sequence[Array], last: int = 0
    ) -> Array:
        """The number of premises that fail, and a little more than one if the goal holds."""
        join, h = self._join, self._entropy

        @cache
        def joint(mask: int) -> Array:
            # The one column with many values comes last, which keeps the other arrays small.
            order = sorted(members(mask), key=lambda v: v == last)
            return reduce(lambda so_far, v: join[so_far, columns[v]], order, np.zeros(1, dtype=np.int16))

        def fails(a: int, b: int, c: int) -> Array:
            result: Array = h[joint(a | c)] + h[joint(b | c)] - h[joint(a | b | c)] - h[joint(c)] > 1e-9
            return result

        return sum((fails(*premise) for premise in premises), 1.5 * ~fails(*goal))

    def search(self, size: int, premises: Sequence[Triple], goal: Triple, steps: int) -> Table | None:
        count = len(self._values)
        if count**size <= _ALL_AT_ONCE:
            faults = self._faults(premises, goal, np.indices([count] * size, sparse=True))
            found = np.argwhere(faults == 0)
        else:
            found = self._wander(size, premises, goal, steps)
        if not len(found):
            return None
        chosen = found[self._entropy[found].sum(axis=1).argmin()]
        return Table(list(zip(*(self._values[i] for i in chosen), strict=True)), self._weights)

    def _wander(self, size: int, premises: Sequence[Triple], goal: Triple, steps: int) -> Array:
        """Many random searches at once. Each step redraws one variable's function, favouring fewer faults."""
        chance, count = np.random.default_rng(steps), len(self._values)
        walkers = chance.integers(count, size=(_CELLS_A_STEP // count + 1, size))
        for step in range(steps * size):
            checkpoint("searching for a counterexample")
            columns: list[Array] = [walkers[:, [v]] for v in range(size)]
            columns[v := step % size] = np.arange(count)[None, :]
            faults = np.broadcast_to(self._faults(premises, goal, columns, v), (len(walkers), count))
            walkers[:, v] = (faults - 0.35 * chance.gumbel(size=faults.shape)).argmin(axis=1)
            if (done := faults[np.arange(len(walkers)), walkers[:, v]] == 0).any():
                return np.asarray(walkers[done])
        return walkers[:0]


@cache
def _linear(base: int, digits: int) -> Stock:
    points = np.array(list(product(range(base), repeat=digits)))
    return Stock([1] * len(points), (points @ points.T % base).tolist())


@cache
def _die(faces: int) -> Stock:
    return Stock([1] * faces, list(product((0, 1), repeat=faces)))


@cache
def _witness(number: int) -> Stock:
    rows, weights = zip(*witnesses.tables()[number].rows(), strict=True)
    return Stock(weights, list(zip(*rows, strict=True)))


def candidates(size: int, premises: Sequence[Triple], goal: Triple, *, briefly: bool) -> Iterator[Table]:
    """On four variables, the witnesses' stocks are searched in full, so no counterexample is missed."""
    stocks: list[Callable[[], Stock]] = [partial(_linear, 2, 2), partial(_die, 3), partial(_linear, 2, 3)]
    if size <= 5 or not briefly:
        stocks += [
            partial(_die, 4),
            *(partial(_witness, number) for number in range(len(witnesses.tables()))),
        ]
    if size > 4 and not briefly:
        stocks += [
            partial(_linear, 3, 3),
            partial(_linear, 5, 2),
            partial(_die, 5),
            partial(_linear, 2, 4),
            partial(_die, 6),
        ]
    for steps, stock in product([3] if briefly else [4, 15, 80], stocks):
        if (table := stock().search(size, premises, goal, steps)) is not None:
            yield table
