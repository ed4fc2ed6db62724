"""All graphs of a kind on a few nodes, one of each isomorphism class, by McKay's canonical augmentation.

A graph grows by one node. It is kept only if deleting its canonical last node gives its parent back,
so each class has one parent, and parents can be worked on apart. BLISS, in igraph, labels canonically.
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
    """For BLISS, a line is two opposite links, and an arc has a vertex of its own."""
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
    """Elementary statements, renamed in a way that depends only on their type; and their symmetries."""
    links = []
    for vertex, (a, b, given) in enumerate(model, start=size):
        links += [(vertex, v) for v in members(a | b)] + [(v, vertex) for v in members(given)]
    rank, symmetries = _canonical(size, links, len(model))
    renamed = [0]
    for variable in range(size):
        renamed += [mask | 1 << rank[variable] for mask in renamed]
    return frozenset((renamed[a | b], 0, renamed[given]) for a, b, given in model), symmetries


def ways_to_join(kind: Kind, old: int, new: int) -> list[Edges]:
    """An acyclic graph has a node without children, so there the new node needs none.

    Where cycles are allowed, the census keeps to simple graphs.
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
    may_cycle = KINDS[kind].component_edge is not None and "->" in KINDS[kind].edge_types
    for joins in product(*(ways_to_join(kind, old, new) for old in range(new))):
        shape = sum(joins, parent)
        # The last node is one with the highest score, which no renaming changes. Children count most.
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
