"""What opens the colliders of an active path. The kernel needs none of this."""

from collections.abc import Collection, Iterator
from itertools import compress

from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.structure import route


def descents(graph: Graph, path: Walk, given: Collection[int]) -> Iterator[Walk]:
    """For each collider that is open, in order, a shortest directed path from it to a given node.

    >>> graph = Graph("dag", tuple("abcd"), (("a", "->", "c"), ("b", "->", "c"), ("c", "->", "d")))
    >>> print(*descents(graph, Walk(("a", "c", "b"), ("->", "<-")), given=[3]))
    c -> d
    """
    for name in compress(path.nodes[1:], path.colliders()):
        if down := route(graph, [graph.universe.index[name]], given, ["->"]):
            yield down
