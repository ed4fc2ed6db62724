"""Summing up a closure: by its strongest statements, or by a graph that has exactly its statements.

A statement is among the strongest if no other one in the closure gives it by decomposition and weak union.
Under S1–S4 they are found by climbing from the elementary statements: move one more variable into a side,
for as long as the result still holds. That visits every statement on sets, so a model with many members is
left to diagrams/strongest.py.

There is only one undirected graph to try. It joins two variables unless they are independent given all the
rest. For a DAG, each order of the variables gives a candidate, with an arrow from u to a later v unless
they are independent given v's other predecessors. On a few variables all orders are tried, and the
candidate with fewest arrows is kept. Either graph is then compared with the closure in full.

Example. The closure of `a _||_ b` and `a _||_ c | b` has four elementary statements, and each climbs to the
one strongest, `a _||_ b, c`. Only b and c are not independent given the rest, so the graph is b -- c, with
a on its own. Its separations are exactly those four statements.

Source: the climb is elementary. The two graphs are the minimal I-maps of Pearl 1988, and taking the order
with fewest arrows is the sparsest permutation of Raskutti and Uhler 2018.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations

from reasoner.engines.closure import EVERYTHING, Members, Selection
from reasoner.engines.diagrams.ordering import MAX_VARIABLES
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
#: On this many members, or about one for each pair, climbing is as quick as building a diagram.
_FEW_MEMBERS = 100


def strongest(closure: Members) -> list[Triple]:
    """The members that no other one gives by decomposition and weak union."""
    return list(strongest_among(closure, EVERYTHING))


def strongest_among(closure: Members, selection: Selection) -> Iterator[Triple]:
    """Those that are selected, the smallest first. They may be too many to list to the end."""
    if not closure.elementary:
        about = defaultdict(list)
        for triple in closure.statements():
            about[triple[0]].append(triple)
        found = [t for same in about.values() for t in same if not any(s != t and covers(s, t) for s in same)]
    elif closure.count() <= max(_FEW_MEMBERS, closure.size**2 // 2) or closure.size > MAX_VARIABLES:
        found = _climbed(closure)
    else:
        from reasoner.engines.diagrams.pairs import PairDiagrams
        from reasoner.engines.diagrams.strongest import Strongest

        return Strongest(closure.diagrams() or PairDiagrams.of(closure)).statements(selection)
    return filter(selection.admits, sorted(found, key=by_size))


def _climbed(closure: Members) -> list[Triple]:
    holds, everything = cache(closure.holds), (1 << closure.size) - 1
    found = []
    # Each strongest statement is reached from one of its elementary parts, by enlarging a side step by step.
    stack = list(closure.statements())
    seen = set(stack)
    while stack:
        checkpoint("looking for the strongest statements")
        a, b, given = triple = stack.pop()
        others = singletons(everything & ~(a | b))
        larger = [unordered(t) for v in others for t in [(a | v, b, given & ~v), (a, b | v, given & ~v)]]
        # Most fail at once on a part that is known. Only within a tolerance may the others fail too.
        likely = (t for t in larger if t in seen or all(holds(unordered(part)) for part in chain(t)))
        stronger = [t for t in likely if t in seen or closure.holds(t)]
        if not stronger:
            found.append(triple)
        stack += (t for t in stronger if t not in seen)
        seen.update(stronger)
    return found


def graph_of(closure: Members, universe: Universe) -> Graph | None:
    """An undirected graph or, on a few variables, a DAG, whose separations are exactly the closure."""
    return next(filter(closure.is_model_of, _candidates(closure, universe) if len(universe) else ()), None)


def _candidates(closure: Members, universe: Universe) -> Iterator[Graph]:
    names, holds = universe.names, cache(closure.holds)

    def joined(u: int, v: int, among: int) -> bool:
        checkpoint()
        return not holds(unordered((1 << u, 1 << v, among & ~(1 << u | 1 << v))))

    pairs = combinations(range(len(names)), 2)
    yield Graph(
        "ug", names, tuple((names[u], "--", names[v]) for u, v in pairs if joined(u, v, universe.everything))
    )
    if len(names) <= DAG_UP_TO:
        # If the closure is a DAG's model, a topological order gives that DAG, and none has fewer arrows.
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
