"""A criterion's table, laid over one graph: where a walk may go from each node, in each state."""

from typing import TypeAlias

from reasoner.graphs.criterion import criterion_of
from reasoner.graphs.edges import EdgeType
from reasoner.graphs.graph import Adjacency, Graph, per_graph

#: The neighbours by a type of edge, the state that it leads into, whether a walk may end so, and that type.
#: Last, for each node in that state, a mask of what lies ahead of it, if that is known (see lookahead.py).
Move: TypeAlias = tuple[Adjacency, int, bool, EdgeType, list[int]]

#: For each state, starting with the first, the moves from a free node and from a given one.
Moves: TypeAlias = list[tuple[list[Move], list[Move]]]


@per_graph
def moves_of(graph: Graph) -> Moves:
    criterion = criterion_of(graph)
    states = criterion.states
    moves: Moves = [([], []) for _ in states]
    for state, given, edge_type, into in criterion.turns:
        if edge_type in graph.edge_types:
            move: Move = graph.along[edge_type], states.index(into), into in criterion.ends, edge_type, []
            moves[states.index(state)][given].append(move)
    return moves
