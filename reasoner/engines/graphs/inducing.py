"""The edges that inducing paths add to an acyclic graph, found for many pairs at once.

An inducing path has only colliders inside, and each is an ancestor of an end or of a selected node. Call the
nodes that arcs join to v, among its ancestors and those of the selected nodes, the *district above* v. Each
of them, and each of their parents, has an inducing path into v. One flood along the arcs finds all these
districts, with a bit for each v. That leaves the pairs of which neither is an ancestor of the other. Their
paths are all arcs, and a flood from one end has a bit for each other end that is still in doubt.

Example. In a -> b <-> c with b -> c, the district above c is {b, c}. Its parent a has a path into c.

Source: Hu and Evans 2020, "Faster algorithms for Markov equivalence", who take one node or pair at a time.
"""

from collections import deque
from collections.abc import Callable, Iterator
from functools import reduce
from operator import or_

from reasoner.engines.graphs.orders import sweep
from reasoner.graphs.graph import Adjacency, Graph
from reasoner.graphs.structure import strong_components
from reasoner.limits import checkpoint
from reasoner.logic.triples import members


def induced_heads(graph: Graph, opened: set[int]) -> Iterator[tuple[int, list[int]]]:
    """Nodes u, each with nodes v at which the MAG has an arrowhead from u. Each arc of the MAG is among them.

    Arrows of the graph itself may be left out. `opened` has the selected nodes and their ancestors.
    """
    children, spouses = graph.along["->"], graph.along["<->"]
    place = {node: rank for rank, node in enumerate(sweep(graph))}
    # A district's nodes are ancestors of each other only within one of these, which keeps the masks short.
    for block in strong_components([down + across for down, across in zip(children, spouses, strict=True)]):
        inner = set(block)
        if len(block) == 1:
            continue
        if any(node in opened or not inner.isdisjoint(children[node]) for node in block):
            yield from _within(graph, sorted(block, key=place.__getitem__), opened)
        else:
            yield from ((node, spouses[node]) for node in block)


def _flood(spouses: Adjacency, masks: dict[int, int], passing: Callable[[int], int]) -> dict[int, int]:
    """Spread each bit along arcs, into the nodes that let it pass."""
    queue, waiting = deque(masks), set(masks)
    while queue:
        waiting.remove(node := queue.popleft())
        mask = masks[node]
        for other in spouses[node]:
            if (more := mask & passing(other)) and (more := more | (old := masks.get(other, 0))) != old:
                masks[other] = more
                if other not in waiting:
                    waiting.add(other)
                    queue.append(other)
    return masks


def _within(graph: Graph, block: list[int], opened: set[int]) -> Iterator[tuple[int, list[int]]]:
    """`block` has parents first. Bits, and the lists here, go by places in it."""
    place = {node: number for number, node in enumerate(block)}
    parents, children, spouses = (
        [[place[other] for other in graph.along[mark][node] if other in place] for node in block]
        for mark in ("<-", "->", "<->")
    )
    below = [0] * len(block)  # the ends for which a node may be a collider
    for v in reversed(range(len(block))):
        own = -1 if block[v] in opened else (1 << v) * bool(spouses[v])
        below[v] = reduce(or_, map(below.__getitem__, children[v]), own)
    ends = [v for v in reversed(range(len(block))) if spouses[v] and block[v] not in opened]
    inside = _flood(spouses, {v: 1 << v for v in ends}, below.__getitem__)

    into: dict[int, int] = {}
    for v, mask in inside.items():
        checkpoint()
        if others := mask & ~(1 << v):
            for u in block[v], *graph.along["<-"][block[v]]:
                into[u] = into.get(u, 0) | others
    for u, mask in into.items():
        checkpoint()
        yield u, [block[v] for v in members(mask)]

    # The ends whose district above touches an ancestor of the node. A path from it can reach no other.
    near = [0] * len(block)
    for v in range(len(block)):
        touching = reduce(or_, (inside.get(other, 0) for other in spouses[v]), 0)
        near[v] = reduce(or_, map(near.__getitem__, parents[v]), touching)
        if not spouses[v] or block[v] in opened:
            continue
        later = -1 << v & ~below[v]
        joined = touching & later
        if doubted := near[v] & later & ~joined:
            checkpoint()
            joined |= _joined_by_arcs(spouses, below, inside, v, doubted)
        across = [block[w] for w in members(joined)]
        yield block[v], across
        yield from ((other, [block[v]]) for other in across)


def _joined_by_arcs(spouses: Adjacency, below: list[int], inside: dict[int, int], v: int, ends: int) -> int:
    """Those of the ends to which an inducing path of arcs leads from v."""
    joined = 0

    def passing(node: int) -> int:
        return -1 if below[node] >> v & 1 else below[node]

    for node, mask in _flood(spouses, {v: ends}, passing).items():
        joined |= mask & inside.get(node, 0)
    return joined
