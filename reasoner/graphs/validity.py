"""Whether a graph is of a kind."""

from reasoner.errors import InputError
from reasoner.graphs.edges import EdgeType, spell_edge
from reasoner.graphs.graph import Graph, per_graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.structure import cycle


def misfit(graph: Graph, kind: Kind) -> str | None:
    """What keeps the graph from being of this kind, if anything does."""
    row = KINDS[kind]
    if not graph.edge_types - {"<-"} <= set(row.edge_types):
        return f"it has the edge {spell_edge(next(e for e in graph.edges if e[1] not in row.edge_types))}"
    return cycle_in(graph, row.component_edge) if row.is_acyclic else None


def cycle_in(graph: Graph, component_edge: EdgeType | None) -> str | None:
    found = cycle(graph, component_edge)
    if found is None:
        return None
    return f"it has the {'' if set(found.edges) == {'->'} else 'semi-directed '}cycle {found}"


@per_graph
def require_fit(graph: Graph) -> None:
    if reason := misfit(graph, graph.kind):
        raise InputError(f"The graph is no {KINDS[graph.kind].title} ({graph.kind}): {reason}.")
