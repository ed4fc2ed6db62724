"""Conflicts with none to spare, and the cheapest claims to drop, whatever says which claims can hold.

To drop enough is to drop one claim from each conflict. The conflicts are too many to list, so take the
cheapest set that meets those found so far, and examine the rest. That either succeeds, and then nothing
cheaper can, or it shows more conflicts. On the way, dropping greedily until the rest holds gives a good
answer early.

Example. The conflicts are {1, 2} and {2, 3}, and only the first is known. Dropping 1 shows the second. The
cheapest set that meets both is {2}, the rest holds, and so {2} is optimal.

Source: the implicit hitting sets of Davies and Bacchus 2011, "Solving MAXSAT by solving a sequence of
simpler SAT instances".
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.engines.chaining.supports import Support
from reasoner.engines.consistency.hitting import Costs, hitting_set
from reasoner.errors import Undecided
from reasoner.graphs.evidence import Separations
from reasoner.logic.evidence import Computation, Listing

#: What shows that claims can hold together.
Witness: TypeAlias = Listing | Separations | Distribution | Covariance | Computation


class Finding(NamedTuple):
    """A witness that some claims can all hold, or else at least one conflict among them."""

    witness: Witness | None
    conflicts: Sequence[Support] = ()


Examine: TypeAlias = Callable[[Collection[int]], Finding]


class Repair(NamedTuple):
    """Claims to drop, and a witness for the rest."""

    drop: Support
    witness: Witness
    is_optimal: bool = False


def shrunk(conflict: Support, conflicts_in: Callable[[Support], Sequence[Support]]) -> tuple[Support, bool]:
    """A conflict inside this one, and whether each of its claims was shown to be needed."""
    run, is_minimal = len(conflict), True
    while run > 1:
        run = 1 if run < 8 else run // 2
        ordered, is_minimal = sorted(conflict, reverse=True), True
        for start in range(0, len(ordered), run):
            if conflict.isdisjoint(spared := ordered[start : start + run]):
                continue
            try:
                conflict = min(conflicts_in(conflict.difference(spared)), key=len, default=conflict)
            except Undecided:
                is_minimal = False
    return conflict, is_minimal


def repairs(
    examine: Examine, conflicts: list[Support], costs: Costs, best: Repair | None, effort: int | None
) -> Iterator[Repair]:
    """The best so far after each round, until it is optimal. New conflicts are added to the list."""

    def cost(drop: Iterable[int]) -> int:
        return sum(map(costs.__getitem__, drop))

    while True:
        known = len(conflicts)
        drop, is_least = hitting_set(conflicts, costs, effort)
        floor = cost(drop) if is_least else -1
        while best is None or cost(drop) < cost(best.drop):
            witness, more = examine(costs.keys() - drop)
            if witness is not None:
                best = Repair(frozenset(drop), witness)
            conflicts += more
            drop |= hitting_set(more, costs, 0)[0]
        yield best._replace(is_optimal=cost(best.drop) <= floor)
        if cost(best.drop) <= floor or len(conflicts) == known:
            return
