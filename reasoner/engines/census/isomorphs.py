"""Listing all graphs of a kind on a few nodes, with one from each isomorphism class.

Graphs are grown a node at a time, by joining a new node to a smaller graph, the parent, in every way. The
same class would then come from several parents. To prevent that, each graph has a "last" node, chosen in a
way that does not depend on the names. A graph is kept only if deleting its last node gives the parent back,
up to isomorphism. So each class has just one parent, and parents can be worked on independently, with no
shared list of the graphs found. BLISS, in igraph, gives the canonical order of the nodes, which breaks ties
for the last node and shows which graphs are isomorphic.

Example. In an undirected graph, the last node is one with the most neighbours. The path on three nodes
arises from the parent a -- b, as a -- b -- c, and from the parent with no edge, as a -- c -- b. Deleting
its middle node leaves no edge, so only the second is kept.

Source: canonical augmentation, from McKay 1998, "Isomorph-free exhaustive generation".
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import TypeAlias

import igraph

from reasoner.graphs.edges import Edge, EdgeType, edge
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.validity import misfit
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, members

#: Each edge is u, v, and a code from `_EDGE_TYPES`. Only an arrow has an order.
Edges: TypeAlias = tuple[tuple[int, int, int], ...]

_ARROW, _LINE, _ARC = range(3)
_EDGE_TYPES: tuple[EdgeType, ...] = "->", "--", "<->"
NAMES = "abcdefghij"


def as_graph(kind: Kind, size: int, shape: Edges) -> Graph:
    edges: list[Edge] = [edge(NAMES[u], _EDGE_TYPES[code], NAMES[v]) for u, v, code in shape]
    return Graph(kind, tuple(NAMES[:size]), tuple(edges))


def _canonical(size: int, links: list[tuple[int, int]], extra: int) -> tuple[list[int], int]:
    """Each of the first `size` vertices' rank in a canonical order, and the number of automorphisms."""
    network, colours = igraph.Graph(size + extra, links, directed=True), [0] * size + [1] * extra
    # The permutation lists the old vertices in their new order.
    order = [vertex for vertex in network.canonical_permutation(color=colours) if vertex < size]
    return sorted(range(size), key=order.__getitem__), int(network.count_automorphisms(color=colours))


def _labelled(size: int, shape: Edges) -> tuple[list[int], Edges, int]:
    """The nodes' canonical ranks, the edges renamed by them, and the number of automorphisms.

    BLISS takes directed graphs, so a line becomes two opposite links, and an arc gets a vertex of its own.
    """
    links, extra = [], 0
    for u, v, code in shape:
        if code == _ARC:
            links += [(u, size + extra), (v, size + extra)]
            extra += 1
        else:
            links += [(u, v), (v, u)] if code == _LINE else [(u, v)]
    rank, symmetries = _canonical(size, links, extra)
    moved = ((rank[u], rank[v], code) for u, v, code in shape)
    return (
        rank,
        tuple(sorted((v, u, code) if code and u > v else (u, v, code) for u, v, code in moved)),
        symmetries,
    )


def canonical_model(size: int, model: Sequence[Triple]) -> tuple[frozenset[Triple], int]:
    """A form of a model that all its renamings share, and the number of renamings that leave it unchanged."""
    links = []
    for vertex, (a, b, given) in enumerate(model, start=size):
        links += [(vertex, v) for v in members(a | b)] + [(v, vertex) for v in members(given)]
    rank, symmetries = _canonical(size, links, len(model))
    renamed = [0]
    for variable in range(size):
        renamed += [mask | 1 << rank[variable] for mask in renamed]
    return frozenset((renamed[a | b], 0, renamed[given]) for a, b, given in model), symmetries


def ways_to_join(kind: Kind, old: int, new: int) -> list[Edges]:
    """The choices of edges between an old node and the new one.

    An acyclic graph always has a node without children, which can be added last, so no arrow need leave
    the new node. Where cycles are allowed, the census keeps to simple graphs.
    """
    row = KINDS[kind]
    single = [(old, new, _EDGE_TYPES.index(edge_type)) for edge_type in row.edge_types]
    ways: list[Edges] = [(), *((each,) for each in single)]
    if not row.is_acyclic:
        return [*ways, ((new, old, _ARROW),)]
    # In a chain graph, two edges between the same nodes would be a semi-directed cycle.
    return ways if row.component_edge else [*ways, *combinations(single, 2)]


def children(kind: Kind, size: int, parent: Edges) -> Iterator[tuple[Edges, int]]:
    """The classes on `size` nodes that belong to this parent, each with its number of automorphisms."""
    new, seen, own = size - 1, set(), _labelled(size - 1, parent)[1]
    may_cycle = KINDS[kind].is_chain_graph
    for joins in product(*(ways_to_join(kind, old, new) for old in range(new))):
        shape = sum(joins, parent)
        # The last node has the highest score. Scores ignore names, and favour nodes with few children.
        scores = [0] * size
        for u, v, code in shape:
            scores[u] += (-10_000, 10, 100)[code]
            scores[v] += (1, 10, 100)[code]
        if scores[new] < max(scores) or (may_cycle and misfit(as_graph(kind, size, shape), kind)):
            continue
        checkpoint()
        rank, form, symmetries = _labelled(size, shape)
        if form not in seen:
            seen.add(form)
            last = min((node for node in range(size) if scores[node] == scores[new]), key=rank.__getitem__)
            rest = tuple((u - (u > last), v - (v > last), code) for u, v, code in shape if last not in (u, v))
            if last == new or _labelled(new, rest)[1] == own:
                yield shape, symmetries


def classes(kind: Kind, size: int) -> list[Edges]:
    level: list[Edges] = [()]
    for count in range(1, size + 1):
        checkpoint(f"listing the graphs on {count} nodes")
        level = [shape for parent in level for shape, _ in children(kind, count, parent)]
    return level
