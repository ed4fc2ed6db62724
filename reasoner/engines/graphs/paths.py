"""m-separation by paths, as the lecture defines it, for graphs with ribbons.

A search for walks is simpler, but in a graph with a ribbon a walk can connect nodes that no path does. A
path may not repeat a node, and that turns the question into one of matching.

Each inner node gets two ports, one for each of the path's edges there. Edges are attached to the ports so
that only a pair that leaves the node open can take both. At a given node, only arrowheads are attached. At
a node that is neither given nor an ancestor of a given one, arrowheads share a single port, so it cannot be
a collider. Now match each port with its twin. The active paths are then the augmenting paths from A to B:
those that take an edge of the graph and a matched pair in turn.

Example. Take a -> c <- b with c -- d, and nothing given. The walk a, c, d, c, b has no collider, so it is
active. But the only path is a -> c <- b, and both its arrowheads need the same port of c. So `a _||_ b`
holds. Given c, each can take a port of its own, and the path is active.

Source: the reduction to matching is from Szeider 2003, "Finding paths in graphs avoiding forbidden
transitions", and the search for an augmenting path from Edmonds 1965, "Paths, trees, and flowers".
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise
from typing import Protocol, Self, TypeAlias, TypeVar

from reasoner.graphs.edges import EdgeType
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint

#: The nodes of A, B and C.
Query: TypeAlias = tuple[Collection[int], Collection[int], Collection[int]]

# Node v has the ports 2v and 2v + 1. All of A is one port, and so is all of B.
_A, _B = -1, -2


class Boolean(Protocol):
    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...


B = TypeVar("B", bound=Boolean)


def active_path(graph: Graph, query: Query) -> Walk | None:
    """An m-connecting path, in polynomial time."""
    a, b, given = map(set, query)
    opened = graph.reach(given, ["<-"])

    def ports(node: int, by_head: bool) -> list[int]:
        if node in a or node in b:
            return [_A if node in a else _B]
        if node in given:
            return [2 * node, 2 * node + 1] if by_head else []
        return [2 * node] if by_head and node not in opened else [2 * node, 2 * node + 1]

    def edges(port: int) -> Iterator[tuple[int, int, EdgeType, int]]:
        for node in sorted(a) if port == _A else [port // 2]:
            for edge_type, neighbours in graph.along.items():
                if port in ports(node, edge_type[0] == "<"):
                    for other in neighbours[node]:
                        yield from (
                            (far, node, edge_type, other) for far in ports(other, edge_type[-1] == ">")
                        )

    pairs = _Augmenter(lambda port: (far for far, *_ in edges(port))).path()
    if not pairs:
        return None
    steps = [next(found[1:] for found in edges(near) if found[0] == far) for near, far in pairs]
    nodes = [steps[0][0], *(other for _, _, other in steps)]
    return Walk(tuple(graph.nodes[node] for node in nodes), tuple(edge_type for _, edge_type, _ in steps))


class _Augmenter:
    """The search for one augmenting path, by Edmonds' algorithm.

    A library would build its matching from nothing, which takes one such search for each node.
    """

    def __init__(self, neighbours: Callable[[int], Iterator[int]]) -> None:
        self._neighbours = neighbours
        self._link: dict[int, int] = {}
        self._merged: dict[int, int] = {}
        self._queue, self._outer = [_A], {_A}

    def path(self) -> list[tuple[int, int]]:
        """The unmatched edges of an augmenting path from _A to _B, if there is one."""
        for u in self._queue:
            checkpoint()
            for v in self._neighbours(u):
                if v in self._outer:
                    if self._base(u) != self._base(v):
                        top = self._common_base(u, v)
                        self._shrink(u, v, top)
                        self._shrink(v, u, top)
                elif v not in self._link:
                    self._link[v] = u
                    if v == _B:
                        pairs = [(u, v)]
                        while (u := pairs[-1][0]) != _A:
                            pairs.append((self._link[u ^ 1], u ^ 1))
                        return pairs[::-1]
                    self._make_outer(v ^ 1)
        return []

    def _make_outer(self, port: int) -> None:
        if port not in self._outer:
            self._outer.add(port)
            self._queue.append(port)

    def _base(self, port: int) -> int:
        trail = [port]
        while trail[-1] in self._merged:
            trail.append(self._merged[trail[-1]])
        self._merged.update((port, trail[-1]) for port, _ in pairwise(trail))
        return trail[-1]

    def _common_base(self, u: int, v: int) -> int:
        seen = set()
        climbers = [self._base(u), self._base(v)]
        while (port := climbers.pop(0)) not in seen:
            seen.add(port)
            if port != _A:
                climbers.append(self._base(self._link[port ^ 1]))
        return port

    def _shrink(self, u: int, v: int, top: int) -> None:
        while self._base(u) != top:
            self._link[u], v = v, u ^ 1
            self._make_outer(v)
            for port in u, v:
                self._merged.setdefault(port, top)
            u = self._link[v]


def connected_by_paths(
    graph: Graph, sources: dict[int, B], given: Sequence[B], free: Sequence[B], never: B
) -> list[B]:
    """For each node, the cases in which an active path gets there. It tries each path, for all cases."""
    opened = list(given)
    for node in range(len(graph.nodes)):
        for below in graph.reach([node], ["->"]):
            opened[node] |= given[below]
    result = [never] * len(graph.nodes)
    stack = [(node, False, 1 << node, cases) for node, cases in sources.items()]
    while stack:
        checkpoint()
        node, by_head, visited, cases = stack.pop()
        result[node] |= cases
        for edge_type, neighbours in graph.along.items():
            guard = opened if by_head and edge_type[0] == "<" else free
            if neighbours[node] and (passing := cases & guard[node]) != never:
                onward = (other for other in neighbours[node] if not visited >> other & 1)
                stack += [(other, edge_type[-1] == ">", visited | 1 << other, passing) for other in onward]
    return result
