"""Whether two graphs have the same model on their observed nodes, and if not, a statement that differs.

Chain graphs, and all graphs that have a MAG (see mags.py), are compared by their edges (see patterns.py).
That names the pairs of nodes at which they may differ, and a search confirms each with a separator.

No such test is known for a chain graph beside a MAG that is no chain graph. But the separations of each obey
S1–S6, and by those axioms they all follow from its local or pairwise statements. So the models are equal iff
each graph separates those of the other. All other models, such as those with ribbons or a user's own
criterion, are compared in full, on decision diagrams (see separating_sets.py).

Example. The graphs a -- b -- c and a -> b -> c have the same adjacencies and no collider, so they are
equivalent. In a -> b <- c, the collider names the pair a, c, which only that graph separates given nothing.

Source: the test by local statements is an elementary consequence of the theorems in graphs/definitions.py.
"""

from collections.abc import Iterator
from itertools import islice

from msgspec import structs

from reasoner.engines.graphs.mags import has_mag, mag_marks, mag_of
from reasoner.engines.graphs.patterns import Pattern, of_chain_graph, suspects
from reasoner.engines.graphs.separation import search, separates_all
from reasoner.graphs.criterion import is_built_in
from reasoner.graphs.definitions import DEFINITIONS, NodeSets, PropertyName
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import properties_of
from reasoner.graphs.structure import anteriors, cycle
from reasoner.limits import checkpoint
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, singletons


def difference(first: Graph, second: Graph) -> Statement | None:
    """A statement that just one of the graphs has, given its selected nodes."""
    if _outline(first) == _outline(second):
        return None
    if not (_has_pattern(first) and _has_pattern(second)):
        from reasoner.engines.graphs import separating_sets

        found = separating_sets.difference(_without_hidden(first), _without_hidden(second))
        return found and Statement(frozenset(found[:1]), frozenset(found[1:2]), frozenset(found[2]))
    graphs = [_observed_first(graph, first.observed) for graph in (first, second)]
    for number, u, v in suspects(*map(_pattern, graphs)):
        checkpoint()
        given = _separator(graphs[number], u, v)
        if search(graphs[1 - number], ([u], [v], given + _selected(graphs[1 - number])))[0]:
            a, b, c = (
                frozenset(first.observed[node] for node in nodes) for nodes in (*sorted([[u], [v]]), given)
            )
            return Statement(a, b, c)
    if has_mag(first) == has_mag(second):
        return None
    mag = mag_of(graphs[has_mag(second)])
    if not ("<->" in mag.edge_types and cycle(mag, "<->")):
        return None
    chain_graph = graphs[has_mag(first)]
    triple = _lacking(mag, chain_graph) or _lacking(chain_graph, mag)
    return triple and mag.universe.decode(triple)


def _outline(graph: Graph) -> tuple[object, ...]:
    return graph.kind, graph.criterion, set(graph.edges), set(graph.latent), set(graph.selected)


def _has_pattern(graph: Graph) -> bool:
    is_plain = is_built_in(graph) and not graph.latent and not graph.selected
    return has_mag(graph) or (is_plain and graph.kind in ("lwf", "amp"))


def _pattern(graph: Graph) -> Pattern:
    return Pattern(mag_marks(graph)) if has_mag(graph) else of_chain_graph(graph)


def _without_hidden(graph: Graph) -> Graph:
    return mag_of(graph) if (graph.latent or graph.selected or graph.original) and has_mag(graph) else graph


def _observed_first(graph: Graph, observed: tuple[str, ...]) -> Graph:
    """So that an observed node has the same number in both graphs."""
    nodes = (*observed, *dict.fromkeys([*graph.latent, *graph.selected]))
    return graph if nodes == graph.nodes else structs.replace(graph, nodes=nodes, positions=())


def _selected(graph: Graph) -> list[int]:
    return graph.universe.numbers(graph.selected)


def _separator(graph: Graph, u: int, v: int) -> list[int]:
    """Observed nodes that separate two which some set does: the parents of one, or else their anteriors."""
    parents, selected = graph.along["<-"], _selected(graph)
    for source, target, nodes in (v, u, parents[v]), (u, v, parents[u]), (u, v, None):
        among = anteriors(graph, [u, v, *selected]) if nodes is None else nodes
        given = {node for node in among if node < len(graph.observed)} - {u, v}
        is_connected, positions = search(graph, ([source], [target], [*given, *selected]))
        if not is_connected:
            # A node that no walk reaches need not be given.
            return sorted(given.intersection(position[0] for position in positions))
    raise AssertionError("two nodes that are not adjacent have no separator")


def _basis(graph: Graph) -> Iterator[Triple]:
    """The local or pairwise statements. Those that the graph separates give all the rest under S1–S6."""
    name: PropertyName = "local" if "local" in properties_of(graph.kind) else "pairwise"
    of_node = DEFINITIONS[name, graph.kind].of_node
    sets = NodeSets(graph)
    triples = (triple for node in range(len(graph.nodes)) for triple in of_node(sets, node, None))
    return (t for t in triples if t[1] and (name == "local" or t[0] < t[1]))


def _lacking(graph: Graph, other: Graph) -> Triple | None:
    basis = _basis(graph)
    while batch := list(islice(basis, 4096)):
        checkpoint()
        failing = [t for t, holds in zip(batch, separates_all(other, batch), strict=True) if not holds]
        for (a, b, given), holds in zip(failing, separates_all(graph, failing), strict=True):
            if holds:
                parts = [(a, one, given) for one in singletons(b)]
                return parts[separates_all(other, parts).index(False)]
    return None
