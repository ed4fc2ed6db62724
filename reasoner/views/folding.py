"""Places for a long thin graph, which is folded into rows.

A breadth-first search from one end cuts the graph into slices, and an edge stays in a slice or joins two
that follow each other. The slices run to the right in one row, and back in the next:

>>> names = tuple("abcdefghijkl")
>>> chain = Graph("dag", names, tuple((u, "->", v) for u, v in zip(names, names[1:])))
>>> [round(x) for x, _ in folded(chain)]
[0, 50, 100, 150, 150, 100, 50, 0, 0, 50, 100, 150]
"""

import math

from reasoner.graphs.graph import Graph

#: A graph is long and thin if a component has so many slices, and none has more nodes than this.
_LEAST_SLICES, _THICKEST = 10, 3
#: In points: the distance between the nodes of a slice, and the further gap between rows.
_LINE, _GAP = 52, 6


def folded(graph: Graph) -> list[tuple[float, float]]:
    """Each node's place in points, with y growing upwards. There are none unless it is long and thin."""
    components = _sliced_components(graph)
    slices = [each for component in components for each in component]
    if max(map(len, components), default=0) < _LEAST_SLICES or max(map(len, slices)) > _THICKEST:
        return []
    thickness = max(map(len, slices))
    width, height = max(map(_room_for, graph.nodes)), _LINE * thickness + _GAP * (thickness - 1)
    columns = max(2, math.ceil(math.sqrt(len(slices) * height / width)))
    places = {}
    for i, nodes in enumerate(slices):
        row, column = divmod(i, columns)
        for line, node in enumerate(nodes):
            x = width * (columns - 1 - column if row % 2 else column)
            places[node] = float(x), float(-row * height - line * _LINE)
    return [places[node] for node in range(len(graph.nodes))]


def _room_for(name: str) -> int:
    """In points: about the width of the node, and of an edge beside it."""
    return 42 + sum(16 if c in "MWmw" or not c.isascii() else 12 if c.isupper() else 8 for c in name)


def _sliced_components(graph: Graph) -> list[list[list[int]]]:
    index = graph.universe.index
    neighbours: list[list[int]] = [[] for _ in graph.nodes]
    for u, _, v in graph.shown_edges:
        neighbours[index[u]].append(index[v])
        neighbours[index[v]].append(index[u])
    components, placed = [], set[int]()
    for node in range(len(graph.nodes)):
        if node not in placed:
            # The farthest node from any node is at one end, and the farthest from that is at the other.
            one_end = min(_slices(neighbours, node)[-1])
            other_end = min(_slices(neighbours, one_end)[-1])
            components.append(_slices(neighbours, min(one_end, other_end)))
            placed.update(*components[-1])
    return components


def _slices(neighbours: list[list[int]], start: int) -> list[list[int]]:
    """In each, the nodes with the most edges come first, so that a backbone stays in line."""
    slices, seen = [[start]], {start}
    while ahead := dict.fromkeys(v for u in slices[-1] for v in neighbours[u] if v not in seen):
        seen.update(ahead)
        slices.append(sorted(ahead, key=lambda node: -len(neighbours[node])))
    return slices
