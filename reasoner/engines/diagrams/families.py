"""Families of conditioning sets, stored as binary decision diagrams.

A diagram is a flow chart that decides whether a set is in the family. Each of its nodes asks whether one
variable is in the set, and the variables are always asked about in the same order. Questions that make no
difference are left out, and identical parts of the chart are stored once. So a regular family takes little
room, however many sets it has. Unions, intersections and counts work on the diagrams directly, and never
list the sets. The library oxidd does those operations.

Example, on a, b, c. The sets that contain a and lie within {a, b} are {a} and {a, b}. Their diagram, which
`between` makes, asks two questions: is a in the set, and is c out of it? It never asks about b. Applying
`given` for a drops the first question, and leaves {}, {a}, {b} and {a, b}: the sets that are in the family
once a is put in.

Source: Bryant 1986, "Graph-based algorithms for Boolean function manipulation".
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

# oxidd's default stack of 1 GiB for its thread aborts the process under a cap on address space.
# Each manager has such a thread, and a proof by cases may keep a hundred managers.
os.environ.setdefault("OXIDD_STACK_SIZE", str(1 << 22))

from oxidd.bdd import BDDFunction as Family
from oxidd.bdd import BDDManager
from oxidd.util import BooleanOperator, DDMemoryError

from reasoner.errors import Undecided
from reasoner.limits import checkpoint, memory_cap

__all__ = ["Families", "Family", "only_if_cheap", "within_room"]

MAX_NODES = 1 << 25
_CAPPED_BYTES_A_NODE = 200
_SLACK = 300_000
#: The work that counts as cheap, in nodes made: about half a second. A step between two pauses counts too.
_CHEAP_WORK, _WORK_A_STEP = 2_000_000, 15

_is_frugal = ContextVar("is_frugal", default=False)


def _most_nodes() -> int:
    """oxidd ends the process if it is refused memory, so under a cap this limit must be reached first."""
    cap = memory_cap()
    return MAX_NODES if cap is None else min(cap // _CAPPED_BYTES_A_NODE, MAX_NODES)


@contextmanager
def within_room() -> Iterator[None]:
    try:
        yield
    except DDMemoryError:
        raise Undecided(f"the decision diagrams pass their limit of {_most_nodes():,} nodes") from None


@contextmanager
def only_if_cheap() -> Iterator[None]:
    """Give up on diagrams that take much work. Unlike a time limit, this ends alike on every machine."""
    token = _is_frugal.set(True)
    try:
        yield
    finally:
        _is_frugal.reset(token)


class Families:
    """One manager of diagrams. Mixing the diagrams of two managers would abort the process."""

    def __init__(self, order: Sequence[int]) -> None:
        """`order` lists the variables from the top of each diagram to the bottom."""
        self.order = order
        size = len(order)
        # A large table of nodes is slow to allocate, and diagrams on a few variables do not need one.
        self._manager = manager = BDDManager(min(1 << (size + 10), _most_nodes()), 1 << min(size + 4, 18), 1)
        self._tidy_at, self._work = _SLACK, 0
        manager.add_vars(size)
        levels = {variable: level for level, variable in enumerate(order)}
        self.none, self.all = manager.false(), manager.true()
        self.having = [manager.var(levels[variable]) for variable in range(size)]
        self.lacking = [~family for family in self.having]
        self._by_size: list[list[Family]] = []

    def pause(self) -> None:
        """Call between operations, as none can be interrupted: checks the clock, and frees dead nodes."""
        checkpoint()
        nodes = self._manager.approx_num_inner_nodes()
        self._work += _WORK_A_STEP
        if self._work + nodes > _CHEAP_WORK and _is_frugal.get():
            raise Undecided("the decision diagrams are costly")
        if nodes > self._tidy_at:
            self._work += self._manager.gc()
            self._tidy_at = 2 * self._manager.num_inner_nodes() + _SLACK

    def between(self, lower: int, upper: int) -> Family:
        """The sets that contain `lower` and lie within `upper`."""
        family = self.all
        for variable in reversed(self.order):
            if lower >> variable & 1:
                family = self.having[variable] & family
            elif not upper >> variable & 1:
                family = self.lacking[variable] & family
        return family

    def given(self, family: Family, variable: int) -> Family:
        """The sets that are in the family once `variable` is put in."""
        return family.apply_exists(BooleanOperator.AND, self.having[variable], self.having[variable])

    def not_given(self, family: Family, variable: int) -> Family:
        """The sets that are in the family once `variable` is taken out."""
        return family.apply_exists(BooleanOperator.AND, self.lacking[variable], self.having[variable])

    def translated(self, family: Family, into: "Families", cases: Sequence[Family]) -> Family:
        """The family in another manager, in which `cases` says when each variable is in the set."""
        return self.copier(into, lambda variable, high, low: cases[variable].ite(high, low))(family)

    def copier(
        self, into: "Families", join: Callable[[int, Family, Family], Family]
    ) -> Callable[[Family], Family]:
        """A function that rebuilds diagrams in another manager, and each node that they share only once.

        `join` makes a node's copy from its variable, and the copies of its branches with and without that.
        """
        done = {self.none: into.none, self.all: into.all}

        def copy(node: Family) -> Family:
            if node not in done and (branches := node.cofactors()) is not None:
                done[node] = join(self.order[node.node_var() or 0], copy(branches[0]), copy(branches[1]))
                if len(done) % 1024 == 0:
                    into.pause()
            return done[node]

        return copy

    def contains(self, family: Family, mask: int) -> bool:
        return family.eval([(level, bool(mask >> variable & 1)) for level, variable in enumerate(self.order)])

    def count(self, family: Family) -> int:
        return family.sat_count(len(self.order))

    def of_size(self, family: Family, size: int, within: Family) -> Iterator[int]:
        """The sets with `size` members that are in both families."""
        return self.sets(family & self._exactly(size) & within)

    def sets(self, family: Family) -> Iterator[int]:
        stack = [(family, 0, 0)]
        while stack:
            node, level, mask = stack.pop()
            if node.satisfiable() and level == len(self.order):
                yield mask
            elif node.satisfiable():
                high, low = (node.cofactors() if node.node_var() == level else None) or (node, node)
                stack += [(low, level + 1, mask), (high, level + 1, mask | 1 << self.order[level])]

    def smallest(self, family: Family) -> int:
        """A set with fewest members, of a family that has one."""
        best, stack = {self.all: 0}, [family]
        while stack:
            node = stack[-1]
            branches = [] if node in best else list(node.cofactors() or ())
            if waiting := [branch for branch in branches if branch.satisfiable() and branch not in best]:
                stack += waiting
                continue
            if branches:
                extras = 1 << self.order[node.node_var() or 0], 0
                options = (best[b] | extra for b, extra in zip(branches, extras, strict=True) if b in best)
                best[node] = min(options, key=int.bit_count)
            stack.pop()
        return best[family]

    def _exactly(self, size: int) -> Family:
        """All sets of this size. `_by_size[s][k]` has those with s members among the last k variables."""
        while len(self._by_size) <= size:
            fewer = self._by_size[-1] if self._by_size else [self.none] * len(self.order)
            row = [self.none if self._by_size else self.all]
            for k, variable in enumerate(reversed(self.order)):
                row.append(self.having[variable].ite(fewer[k], row[k]))
            self._by_size.append(row)
        return self._by_size[size][-1]
