"""A cheapest set of claims that has one from each conflict.

A claim is never needed if another, that costs no more, is in all of its conflicts. And a conflict with one
claim left forces that claim. On test results, these two steps settle nearly everything, since one wrong
result causes many conflicts. What is left falls into separate groups, and Z3's optimizer solves each.

Example. Of the conflicts {1, 2, 3} and {1, 4, 5} with equal costs, claim 1 is in all that any other is in.
So the others go, both conflicts become {1}, and claim 1 is the answer.

Source: the two steps are from Weihe 1998, "Covering trains by stations or the power of data reduction".
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from reasoner.engines.chaining.supports import Support
from reasoner.limits import checkpoint

#: The cost of dropping each claim. Whole numbers keep sums exact.
Costs: TypeAlias = Mapping[int, int]


def hitting_set(conflicts: Iterable[Support], costs: Costs, effort: int | None) -> tuple[set[int], bool]:
    """The claims, and whether none are cheaper. `effort` bounds Z3's steps for a group; 0 leaves Z3 out."""
    chosen, left = _reduced(set(conflicts), costs)
    is_least = True
    for group in _groups(left):
        found = None if effort == 0 else _optimized(group, costs, effort)
        chosen |= _greedy(group, costs) if found is None else found
        is_least &= found is not None
    return chosen, is_least


def _places(conflicts: Iterable[Support]) -> dict[int, set[Support]]:
    places = defaultdict(set)
    for conflict in conflicts:
        for claim in conflict:
            places[claim].add(conflict)
    return places


def _reduced(conflicts: set[Support], costs: Costs) -> tuple[set[int], set[Support]]:
    chosen: set[int] = set()
    while True:
        checkpoint("choosing the results to drop")
        chosen.update(*(conflict for conflict in conflicts if len(conflict) == 1))
        conflicts = set(filter(chosen.isdisjoint, conflicts))
        places, needless = _places(conflicts), set[int]()
        # Of two claims that serve alike, the later one is dropped.
        for claim in sorted(places):
            rivals = frozenset.intersection(*places[claim]) - needless - {claim}
            if any(costs[rival] <= costs[claim] for rival in rivals):
                needless.add(claim)
        if not needless:
            return chosen, conflicts
        conflicts = {conflict - needless for conflict in conflicts}


def _groups(conflicts: set[Support]) -> Iterator[list[Support]]:
    places = _places(conflicts)
    for start in sorted(places):
        group, queue = set[Support](), [start]
        for claim in queue:
            for conflict in places.pop(claim, set()) - group:
                group.add(conflict)
                queue += conflict
        if group:
            yield sorted(group, key=sorted)


def _greedy(conflicts: Sequence[Support], costs: Costs) -> set[int]:
    """Repeatedly the claim that costs least for each conflict that it ends."""
    chosen: set[int] = set()
    left = set(conflicts)
    while left:
        places = _places(left)
        # Costs may be too large for floats.
        best = min(places, key=lambda claim: ((costs[claim] << 32) // len(places[claim]), -claim))
        chosen.add(best)
        forced, left = _reduced(left - places[best], costs)
        chosen |= forced
    return chosen


def _optimized(conflicts: Sequence[Support], costs: Costs, effort: int | None) -> set[int] | None:
    from reasoner.engines.sat.optimizer import cheapest_model

    claims = sorted(set[int]().union(*conflicts))
    number = {claim: place for place, claim in enumerate(claims, start=1)}
    clauses = [sorted(map(number.__getitem__, conflict)) for conflict in conflicts]
    found = cheapest_model(clauses, {number[claim]: costs[claim] for claim in claims}, effort)
    return None if found is None else {claims[place - 1] for place in found}
