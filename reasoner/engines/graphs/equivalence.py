"""Whether two graphs have the same model on their observed nodes, and if not, a statement that differs.

Under a built-in criterion, a graph's separations obey S1–S6, and by those axioms they all follow from its
local or pairwise statements. So if a second graph separates those few statements, it has all the
separations of the first. The models are equal iff that holds both ways round. Two DAGs have a quicker test:
they must have the same adjacencies and the same unshielded colliders.

So have two MAGs (see mags.py), and the MAG takes the place of a graph with latent or selected nodes, or with
feedback. Models to which the argument does not apply, such as those with ribbons or
a user's own criterion, are compared in full, on decision diagrams (see separating_sets.py).

Example. The local statements of a -- b -- c and of a -> b -> c both come to `a _||_ c | b`, so these graphs
are equivalent. The graph a -> b <- c does not separate that statement, so it differs from both.

Source: the test for DAGs is from Verma and Pearl 1990, "Equivalence and synthesis of causal models". The
general one is an elementary consequence of the theorems cited in graphs/definitions.py.
"""

from collections.abc import Iterator
from itertools import combinations, islice

from reasoner.engines.graphs.mags import are_equivalent, has_mag, mag_of
from reasoner.engines.graphs.orders import sweep
from reasoner.engines.graphs.separation import separates_all
from reasoner.graphs.criterion import is_built_in
from reasoner.graphs.definitions import DEFINITIONS, NodeSets, PropertyName
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.markov import properties_of
from reasoner.graphs.structure import ribbon
from reasoner.limits import checkpoint
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, singletons


def difference(first: Graph, second: Graph) -> Statement | None:
    """A statement that just one of the graphs has, given its selected nodes."""
    if _outline(first) == _outline(second):
        return None
    one, other = _mag(first), _mag(second)
    if one and other and one.kind == other.kind == "dag":
        first, second = one, other
    elif one and other and are_equivalent(one, Graph(other.kind, one.nodes, other.edges)):
        return None
    else:
        first = first if one is None or _has_basis(first) else one
        second = second if other is None or _has_basis(second) else other
    if not (_has_basis(first) and _has_basis(second)):
        from reasoner.engines.graphs import separating_sets

        found = separating_sets.difference(first, second)
        return found and Statement(frozenset(found[:1]), frozenset(found[1:2]), frozenset(found[2]))
    second = Graph(second.kind, first.nodes, second.edges)
    lacking = _lacking_in_dag if first.kind == second.kind == "dag" else _lacking
    triple = lacking(first, second) or lacking(second, first)
    return triple and first.universe.decode(triple)


def _mag(graph: Graph) -> Graph | None:
    if graph.kind == "dag" and _has_basis(graph):  # It is its own.
        return graph
    return mag_of(graph) if has_mag(graph) else None


def _outline(graph: Graph) -> tuple[object, ...]:
    return graph.kind, graph.criterion, set(graph.edges), set(graph.latent), set(graph.selected)


def _has_basis(graph: Graph) -> bool:
    is_plain = is_built_in(graph) and not graph.latent and not graph.selected
    has_property = not {"local", "pairwise"}.isdisjoint(properties_of(graph.kind))
    return is_plain and has_property and not (KINDS[graph.kind].may_have_ribbons and ribbon(graph))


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


def _lacking_in_dag(graph: Graph, other: Graph) -> Triple | None:
    """In near-linear time: equal DAG models have the same adjacencies and unshielded colliders."""
    nodes = range(len(graph.nodes))
    adjacent = [graph.adjacent(node) for node in nodes]

    def suspects() -> Iterator[tuple[int, int]]:
        yield from ((u, v) for v in nodes for u in other.along["<-"][v])
        for node in nodes:
            checkpoint()
            kept = set(other.along["<-"][node])
            if not kept.issuperset(parents := graph.along["<-"][node]):
                skeleton = other.adjacent(node)
                pairs = combinations((parent for parent in parents if parent in skeleton), 2)
                yield from (pair for pair in pairs if not kept.issuperset(pair))

    for u, v in suspects():
        if u not in adjacent[v]:
            later = max(u, v, key=sweep(graph).index)
            return 1 << u, 1 << v, NodeSets(graph).pa(1 << later)
    return None
