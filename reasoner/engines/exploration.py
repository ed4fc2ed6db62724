"""Looking at a closure: its strongest statements, and the graph that it is the model of, if any."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations

from reasoner.engines.closure import Closure
from reasoner.engines.graphs.model import Property
from reasoner.engines.graphs.separation import separates_all
from reasoner.graphs.edges import Edge
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint
from reasoner.logic.triples import (
    Triple,
    Universe,
    by_size,
    chain,
    covers,
    mask_of,
    members,
    singletons,
    unordered,
)

DAG_UP_TO = 6


def strongest(closure: Closure) -> list[Triple]:
    """The members that no other one gives by decomposition and weak union."""
    if not closure.problem.axioms.is_semigraphoid:
        about = defaultdict(list)
        for triple in closure.statements():
            about[triple[0]].append(triple)
        found = [t for same in about.values() for t in same if not any(s != t and covers(s, t) for s in same)]
        return sorted(found, key=by_size)
    holds, everything = cache(closure.holds), (1 << closure.problem.size) - 1
    found = []
    # Each holds a chain of ever stronger statements, from one of its parts that has the most given.
    stack = list(closure.statements())
    seen = set(stack)
    while stack:
        checkpoint("looking for the strongest statements")
        a, b, given = triple = stack.pop()
        others = singletons(everything & ~(a | b))
        larger = [unordered(t) for v in others for t in [(a | v, b, given & ~v), (a, b | v, given & ~v)]]
        stronger = [t for t in larger if t in seen or all(holds(unordered(part)) for part in chain(t))]
        if not stronger:
            found.append(triple)
        stack += (t for t in stronger if t not in seen)
        seen.update(stronger)
    return sorted(found, key=by_size)


def graph_of(closure: Closure, universe: Universe) -> Graph | None:
    """An undirected graph or, on a few variables, a DAG, whose separations are exactly the closure."""
    problem = closure.problem
    for graph in _candidates(closure, universe) if len(universe) else ():
        if all(separates_all(graph, problem.premises)):
            derived, required, _ = closure.tally(Property(graph, "global"))
            if derived == required == closure.count():
                return graph
    return None


def _candidates(closure: Closure, universe: Universe) -> Iterator[Graph]:
    names, holds = universe.names, cache(closure.holds)

    def joined(u: int, v: int, among: int) -> bool:
        checkpoint()
        return not holds(unordered((1 << u, 1 << v, among & ~(1 << u | 1 << v))))

    pairs = combinations(range(len(names)), 2)
    yield Graph(
        "ug", names, tuple((names[u], "--", names[v]) for u, v in pairs if joined(u, v, universe.everything))
    )
    if len(names) <= DAG_UP_TO:
        # In an order that suits a DAG, this finds that DAG. In any other, it finds one with more arrows.
        def arrows(order: tuple[int, ...]) -> list[Edge]:
            steps = ((v, mask_of(order[:place])) for place, v in enumerate(order))
            return [
                (names[u], "->", names[v])
                for v, before in steps
                for u in members(before)
                if joined(u, v, before)
            ]

        fewest = min(map(arrows, permutations(range(len(names)))), key=len)
        yield Graph("dag", names, tuple(fewest))
