"""Counterexamples in which each variable is a linear map of a uniform point over a small finite field.

The entropy of a set of such variables is the rank of their maps. So first a linear program finds the ranks:
a vertex of Shannon's cone at which the premises hold and the goal fails, in whole numbers. If the premises
are a matroid's statements, that is the matroid's rank function, or that of one of its components.

Then vectors with those ranks are sought by backtracking, in each field from the smallest on. The next vector
must lie in the span of some sets of earlier variables, and outside that of others, which leaves few choices.
Choices that differ only by a change of coordinates are tried once. The table has a row for each point, and
is only a candidate, which the caller checks.

Example. For the statements of U(2,4), the program gives each variable the rank 1 and each pair the rank 2.
No vector is left for the fourth variable over GF(2). Over GF(3), x, y, x + y and x + 2y have those ranks.

Source: Matúš 1994, "Probabilistic conditional independence structures and matroid theory: background".
"""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

import numpy as np

from reasoner.distributions.table import Table
from reasoner.engines.distributions.fields import Field, field_of, orders
from reasoner.engines.distributions.functions import Array
from reasoner.engines.distributions.shannon import least_entropies
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, mask_of, members, singletons, subsets

MAX_VARIABLES = 9
MAX_ORDER, MAX_POINTS = 16, 70_000
#: The vectors that are tried in each field.
_BRIEF_TRIES, _TRIES = 60, 3_000
_LARGEST_DENOMINATOR = 12


def candidates(size: int, premises: Sequence[Triple], goal: Triple, *, briefly: bool) -> Iterator[Table]:
    """`briefly` keeps to matroids, in which each variable is at most one vector."""
    if size > MAX_VARIABLES or (ranks := _ranks(size, tuple(premises), goal)) is None:
        return
    if briefly and any(ranks[variable] > 1 for variable in singletons((1 << size) - 1)):
        return
    for order in orders(MAX_ORDER):
        if not 0 < ranks[-1] <= math.log(MAX_POINTS, order):
            return
        space = _Space(field_of(order), ranks, _BRIEF_TRIES if briefly else _TRIES)
        if (table := space.represent(size)) is not None:
            yield table


@lru_cache(maxsize=1)  # The brief search and the full one ask the same.
def _ranks(size: int, premises: tuple[Triple, ...], goal: Triple) -> list[int] | None:
    if (entropies := least_entropies(size, premises, goal)) is None:
        return None
    exact = [Fraction(h).limit_denominator(_LARGEST_DENOMINATOR) for h in entropies]
    scale = math.lcm(*(h.denominator for h in exact))
    return [int(h * scale) for h in exact]


def _in_order(ranks: Sequence[int], size: int) -> list[int]:
    """The variables, each next one being in the most spans of those before it, so that few choices fail."""
    order: list[int] = []

    def ties(variable: int) -> int:
        placed = sum(order)
        gains = ((s, ranks[s] + ranks[variable] - ranks[s | variable]) for s in subsets(placed))
        return sum(gain for s, gain in gains if ranks[s] < ranks[-1])

    while rest := singletons((1 << size) - 1 - sum(order)):
        order.append(max(rest, key=ties))
    return order


class _Space:
    """The vectors over a field, each known by its number. A span is an array that marks its vectors."""

    def __init__(self, field: Field, ranks: Sequence[int], tries: int) -> None:
        self._field, self._ranks, self._tries = field, ranks, tries
        self._order = len(field.sums)
        self._places = self._order ** np.arange(ranks[-1])
        self._vectors = np.arange(self._order ** ranks[-1])[:, None] // self._places % self._order
        self._everything = np.ones(len(self._vectors), dtype=bool)

    def represent(self, size: int) -> Table | None:
        order = _in_order(self._ranks, size)
        slots = [(v, left) for v in order for left in reversed(range(self._ranks[v]))]
        chosen = self._extended(slots, {0: (0, np.arange(len(self._vectors)) == 0)}, [])
        if chosen is None:
            return None
        columns = {v: np.zeros(len(self._vectors), dtype=np.int64) for v in sorted(order)}
        for (variable, _), vector in zip(slots, chosen, strict=True):
            columns[variable] = columns[variable] * self._order + self._field.dot(self._vectors, vector)
        return Table(np.column_stack(list(columns.values())).tolist(), [1] * len(self._vectors))

    def _extended(
        self, slots: Sequence[tuple[int, int]], spans: dict[int, tuple[int, Array]], chosen: list[Array]
    ) -> list[Array] | None:
        """A slot is a variable, and how many more vectors it gets later. Each set has its rank and span."""
        if len(chosen) == len(slots):
            return chosen
        variable, left = slots[len(chosen)]
        around = {s | variable: spans.get(s | variable, spans[s]) for s in spans if not s & variable}
        allowed = self._everything.copy()
        for variables, (rank, span) in around.items():
            if rank == self._ranks[variables]:
                allowed &= span
            elif rank + left < self._ranks[variables]:
                allowed &= ~span
        for vector in self._distinct(self._vectors[allowed], chosen):
            if len(chosen) + 1 == len(slots):
                return [*chosen, vector]
            self._tries -= 1
            if self._tries < 0:
                break
            checkpoint("searching for a linear counterexample")
            grown = {variables: self._grown(*each, vector) for variables, each in around.items()}
            if (found := self._extended(slots, spans | grown, [*chosen, vector])) is not None:
                return found
        return None

    def _grown(self, rank: int, span: Array, vector: Array) -> tuple[int, Array]:
        if span[vector @ self._places]:
            return rank, span
        if rank + 1 == len(self._places):
            return rank + 1, self._everything
        grown = np.zeros_like(span)
        line = self._field.products[:, vector]
        grown[self._field.sums[self._vectors[span][:, None], line] @ self._places] = True
        return rank + 1, grown

    def _distinct(self, vectors: Array, chosen: Sequence[Array]) -> Array:
        """One of each kind, up to the changes of coordinates that keep the lines of the chosen vectors."""
        groups: list[int] = []
        for used in (mask_of(np.flatnonzero(vector).tolist()) for vector in chosen):
            groups = [g for g in groups if not g & used] + [used | sum(g for g in groups if g & used)]
        # The chosen vectors span the first coordinates, and all vectors outside that span are alike.
        spanned = sum(groups).bit_length()
        numbers = vectors @ self._places
        vectors = np.asarray(vectors[numbers <= self._order**spanned])
        # Coordinates that no chosen vector links can be scaled apart, so each group may start with a one.
        for group in groups:
            part = vectors[:, members(group)]
            vectors = vectors[part[np.arange(len(part)), (part != 0).argmax(axis=1)] <= 1]
        return vectors
