"""Whether one path is active, and if not, where it is blocked.

Under m-separation, each inner node is judged by itself. A collider must be given, or have a given descendant,
and no other node may be given. Under any other criterion the path is a walk, which is run through the table.

Example. In a -> c <- b with c -> d, the path a, c, b is active given d, since d is a descendant of its
collider. If the graph is read as lwf, that walk is blocked at c, and it is a, c, d, c, b that is active.

Source: the definitions in Lauritzen 2012, "Markov Properties for Graphical Models".
"""

from collections.abc import Sequence
from itertools import pairwise

from reasoner.errors import InputError
from reasoner.graphs.criterion import criterion_of, goes_by_paths
from reasoner.graphs.edges import EdgeType
from reasoner.graphs.evidence import Walk
from reasoner.graphs.feedback import graph_of_paths, may_block
from reasoner.graphs.graph import Graph
from reasoner.graphs.readings import edges_as
from reasoner.logic.names import spell


def path_through(graph: Graph, nodes: Sequence[str], marks: Sequence[EdgeType | None]) -> Walk:
    """Where there is no mark, the graph must have just one edge."""
    edges: list[EdgeType] = []
    for (u, v), mark in zip(pairwise(nodes), marks, strict=True):
        here, there = (graph.universe.numbers([name])[0] for name in (u, v))
        present = [
            edge_type for edge_type, lists in graph_of_paths(graph).along.items() if there in lists[here]
        ]
        if mark == "--":
            [(_, mark, _)] = edges_as(graph.kind, [(u, mark, v)])
        if not (fitting := [edge_type for edge_type in present if mark in (None, edge_type)]):
            ends = f"{spell(u)} {mark} {spell(v)}" if mark else f"between {spell(u)} and {spell(v)}"
            raise InputError(f"the graph has no edge {ends}.")
        if len(fitting) > 1:
            choices = " or ".join(f"'{spell(u)} {edge_type} {spell(v)}'" for edge_type in fitting)
            raise InputError(f"several edges join {spell(u)} and {spell(v)}, so write {choices}.")
        edges += fitting
    return Walk(tuple(nodes), tuple(edges))


def blocked_at(graph: Graph, path: Walk, given: frozenset[str]) -> int | None:
    """The place, from 0, of the first node that the path cannot pass, or at which it cannot end.

    `given` has the determined nodes too, and only so can it have an end of the path.
    """
    if path.nodes[0] in given:
        return 0
    if goes_by_paths(graph):
        for place, is_collider in enumerate(path.colliders(), start=1):
            node = graph.universe.index[path.nodes[place]]
            below = graph.reach([node], ["->"] if is_collider else [])
            is_hit = any(graph.nodes[other] in given for other in below)
            if not is_hit if is_collider else is_hit and may_block(graph, path, place):
                return place
        return len(path.edges) if path.nodes[-1] in given else None
    table = criterion_of(graph)
    states = {table.start}
    for place, edge_type in enumerate(path.edges):
        step = path.nodes[place] in given, edge_type
        states = {turn.into for turn in table.turns if turn.state in states and turn[1:3] == step}
        if not states:
            return place
    return len(path.edges) if states.isdisjoint(table.ends) else None
