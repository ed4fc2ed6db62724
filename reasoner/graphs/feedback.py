"""σ-separation, for graphs with feedback (Forré and Mooij 2017).

It is m-separation with one change: a given node that is no collider blocks a path only if the path has an
arrow from it that lies on no cycle.

So it is m-separation in the graph that has an arc beside each arrow on a cycle. A path that σ-separation
lets pass a given node can take those arcs out of it, which makes the node an open collider. And putting the
arrow back for each such arc turns any active path into one that σ-separation lets pass.
"""

from collections.abc import Iterable, Sequence

from reasoner.graphs.edges import Edge, MarkedEdge, without_circles
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph, per_graph
from reasoner.graphs.structure import strong_components


@per_graph
def loop_numbers(graph: Graph) -> dict[str, int]:
    """Two nodes have the same number iff each is an ancestor of the other."""
    blocks = strong_components(graph.along["->"])
    return {graph.nodes[node]: number for number, block in enumerate(blocks) for node in block}


def with_arcs_on_cycles(nodes: Sequence[str], edges: Iterable[MarkedEdge]) -> tuple[Edge, ...]:
    graph = Graph("mixed", tuple(nodes), without_circles(edges))
    loop = loop_numbers(graph)
    arcs: list[Edge] = [(u, "<->", v) for u, own, v in graph.edges if own == "->" and loop[u] == loop[v]]
    return *graph.edges, *arcs


@per_graph
def graph_of_paths(graph: Graph) -> Graph:
    """The graph in which its paths lie: the original if it has feedback, and otherwise the graph itself."""
    if graph.shown_kind != "sigma":
        return graph
    return Graph("mixed", graph.nodes, without_circles(graph.shown_edges))


def may_block(graph: Graph, path: Walk, place: int) -> bool:
    """Whether the inner node at this place, which is no collider, blocks the path if it is given."""
    if graph.shown_kind != "sigma":
        return True
    before, own, after = map(loop_numbers(graph).__getitem__, path.nodes[place - 1 : place + 2])
    return (path.edges[place - 1] == "<-" and before != own) or (path.edges[place] == "->" and after != own)
