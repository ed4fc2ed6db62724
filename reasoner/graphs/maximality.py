"""Inducing paths: what keeps two nodes of a ribbonless graph together though no edge joins them.

Each inner node of one is a collider, and an ancestor of an end (Sadeghi and Lauritzen 2012).
"""

from collections.abc import Iterator

from reasoner.graphs.edges import EdgeType
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.structure import cycle, descendant_masks, route
from reasoner.limits import checkpoint


def inducing_paths(graph: Graph) -> Iterator[Walk]:
    """One for each non-adjacent pair that has one. The graph is maximal iff there are none."""
    if "->" in graph.edge_types and ("<->" in graph.edge_types or cycle(graph)):
        for i, j, through in _inseparable_pairs(graph):
            inner = {node for node, ends in through.items() if ends >> j & 1 and node != j}
            yield from _through(graph, i, j, inner)


def _inseparable_pairs(graph: Graph) -> Iterator[tuple[int, int, dict[int, int]]]:
    """The non-adjacent i < j that an inducing path joins.

    With each pair comes, for each node, the mask of the far ends for which a path from i may go through it.
    """
    parents, children, spouses = graph.along["<-"], graph.along["->"], graph.along["<->"]
    descendants = descendant_masks(graph)
    for i in range(len(graph.nodes)):
        checkpoint(f"looking for inducing paths from node {i + 1} of {len(graph.nodes)}")
        through: dict[int, int] = {}
        queue = [(node, -1) for node in children[i] + spouses[i]]  # The mask -1 has all ends.
        for node, ends in queue:
            ends &= -1 if descendants[node] >> i & 1 else descendants[node]
            if node != i and ends & ~through.get(node, 0):
                through[node] = through.get(node, 0) | ends
                queue += [(other, through[node]) for other in spouses[node]]
        far = {
            j
            for node, ends in through.items()
            for j in parents[node] + spouses[node]
            if j > i and ends >> j & 1
        }
        yield from ((i, j, through) for j in sorted(far - graph.adjacent(i)))


def _through(graph: Graph, i: int, j: int, inner: set[int]) -> Iterator[Walk]:
    def heads_from(end: int) -> dict[int, EdgeType]:
        edge_types: list[EdgeType] = ["<->", "->"]
        return {
            node: edge_type
            for edge_type in edge_types
            for node in graph.along[edge_type][end]
            if node in inner
        }

    first, last = heads_from(i), heads_from(j)
    if middle := route(graph, first, last, ["<->"], inner):
        index = graph.universe.index
        arrival: EdgeType = "<-" if last[index[middle.nodes[-1]]] == "->" else "<->"
        edges = first[index[middle.nodes[0]]], *middle.edges, arrival
        yield Walk((graph.nodes[i], *middle.nodes, graph.nodes[j]), edges)
