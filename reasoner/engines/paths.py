"""Evidence for one separation query: an active path, or a cut."""

from collections import defaultdict

from reasoner.graphs.evidence import Cut, Walk
from reasoner.graphs.graph import Graph, Mark
from reasoner.graphs.separation import Query, search


def walk_or_cut(graph: Graph, query: Query) -> Walk | Cut:
    steps, positions = search(graph, query)
    if steps:
        steps = _without_loops(steps)
        return Walk(tuple(graph.nodes[node] for _, node in steps), tuple(mark for mark, _ in steps if mark))
    reached = defaultdict(set)
    for node, state in positions:
        reached[state].add(graph.nodes[node])
    return Cut({state: frozenset(nodes) for state, nodes in reached.items()})


def _without_loops(steps: list[tuple[Mark | None, int]]) -> list[tuple[Mark | None, int]]:
    """Leave each node as the walk last left it. A collider that this makes is an ancestor of a given node."""
    last = {node: place for place, (_, node) in enumerate(steps)}
    path, place = [], 0
    while place < len(steps):
        path.append(steps[place])
        place = last[steps[place][1]] + 1
    return path
