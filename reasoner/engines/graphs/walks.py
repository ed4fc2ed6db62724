"""Evidence for one separation query: an active walk, or a cut."""

from collections import defaultdict
from itertools import pairwise

from reasoner.engines.graphs.paths import Query, active_path
from reasoner.engines.graphs.separation import Position, search
from reasoner.graphs.criterion import criterion_of, goes_by_paths
from reasoner.graphs.edges import EdgeType
from reasoner.graphs.evidence import Cut, Walk
from reasoner.graphs.feedback import graph_of_paths
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS


def walk_or_cut(graph: Graph, query: Query) -> Walk | Cut | None:
    """None if only a ribbon's walks connect: then the graph separates, but no cut shows it."""
    found, positions = search(graph, query)
    if not found:
        states, reached = criterion_of(graph).states, defaultdict(set)
        for node, state, _, _ in positions:
            reached[states[state]].add(graph.nodes[node])
        return Cut({state: frozenset(nodes) for state, nodes in reached.items()})
    if goes_by_paths(graph) and KINDS[graph.kind].may_have_ribbons and not graph.original:
        return active_path(graph, query)
    steps: list[tuple[EdgeType | None, int]] = []
    position: Position | None = positions[-1]
    while position:
        node, _, edge_type, position = position
        steps.append((edge_type, node))
    steps = _without_loops(steps[::-1]) if goes_by_paths(graph) else steps[::-1]
    marks = (_own_edge(graph, u, edge_type, v) for (_, u), (edge_type, v) in pairwise(steps) if edge_type)
    return Walk(tuple(graph.nodes[node] for _, node in steps), tuple(marks))


def _own_edge(graph: Graph, u: int, edge_type: EdgeType, v: int) -> EdgeType:
    """An arc that only stands in for feedback becomes the arrow beside it."""
    along = graph_of_paths(graph).along
    return edge_type if v in along[edge_type][u] else "->" if v in along["->"][u] else "<-"


def _without_loops(steps: list[tuple[EdgeType | None, int]]) -> list[tuple[EdgeType | None, int]]:
    """Leave each node as the walk last left it. A collider that this makes is an ancestor of a given node."""
    last = {node: place for place, (_, node) in enumerate(steps)}
    path, place = [], 0
    while place < len(steps):
        path.append(steps[place])
        place = last[steps[place][1]] + 1
    return path
