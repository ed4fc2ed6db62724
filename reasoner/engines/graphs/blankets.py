"""The Markov blanket of a set A: the least set of observed nodes that separates it from all the others.

Call a node *needed* if A is connected to it even when all other observed nodes are given. By weak union,
each set that separates has every needed node. By intersection, the needed nodes are enough. Under a built-in
criterion one search finds them all: give every observed node, and see where active walks from A can end.

Example. In p -> a -> c <- s with c -> d, give p, c, s and d. A walk from a ends at p, or at c, or it turns at
that collider and ends at s. It cannot pass c to reach d. So the blanket is {p, c, s}.

Source: Pearl and Paz 1987, "Graphoids: a graph-based logic for reasoning about relevance relations".
"""

from reasoner.engines.graphs.model import separated_many
from reasoner.engines.graphs.separation import search
from reasoner.errors import Undecided
from reasoner.graphs.criterion import criterion_of, has_ribbon, is_built_in, is_semigraphoid
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint


def blanket(graph: Graph, a: frozenset[int]) -> frozenset[int]:
    """With the selected nodes, which are always given."""
    selected = frozenset(graph.universe.numbers(graph.selected))
    others = frozenset(graph.universe.numbers(graph.observed)) - a
    given = others | selected

    def needed(candidates: frozenset[int]) -> frozenset[int]:
        found = set()
        for node in candidates:
            checkpoint()
            if not separated_many(graph, [(a, [node], given - {node})])[0]:
                found.add(node)
        return frozenset(found)

    if is_built_in(graph):
        criterion = criterion_of(graph)
        _, positions = search(graph, (a, (), given))
        ends = others & {node for node, state, _, _ in positions if criterion.states[state] in criterion.ends}
        # A walk connects what no path does only by turning back below a collider that is not given.
        return selected | (needed(ends) if graph.latent and has_ribbon(graph) else ends)
    if not is_semigraphoid(graph):
        raise Undecided("this table is not known to obey S1–S6, so there need not be a least blanket")
    least = selected | needed(others)
    if others - least and not separated_many(graph, [(a, others - least, least)])[0]:
        raise Undecided("intersection fails in this graph, so there are several minimal blankets")
    return least
