"""The checkers of separation: an active path shows a connection, and a cut shows that there is none."""

from itertools import pairwise

from reasoner.errors import Rejected
from reasoner.graphs.criterion import criterion_of
from reasoner.graphs.evidence import Cut, Walk
from reasoner.graphs.graph import Graph
from reasoner.logic.names import spell
from reasoner.logic.statement import Statement


def check_walk(graph: Graph, statement: Statement, walk: Walk) -> None:
    """As in the lecture: a path whose colliders are in C or an(C), and whose other nodes are not in C."""
    if len(walk.nodes) != len(walk.edges) + 1 or len(set(walk.nodes)) != len(walk.nodes):
        raise Rejected("the walk is not a path")
    if walk.nodes[0] not in statement.a or walk.nodes[-1] not in statement.b:
        raise Rejected(f"the walk does not join the sides of {statement}")
    graph.universe.numbers(walk.nodes)
    index = graph.universe.index
    for (u, v), mark in zip(pairwise(walk.nodes), walk.edges, strict=True):
        if index[v] not in graph.along[mark][index[u]]:
            raise Rejected(f"the graph has no edge {spell(u)} {mark} {spell(v)}")
    opened = graph.reach(graph.universe.numbers(statement.given), ["<-"])
    for node, is_collider in zip(walk.nodes[1:-1], walk.colliders(), strict=True):
        if index[node] not in opened if is_collider else node in statement.given:
            raise Rejected(f"the walk is blocked at {spell(node)}")


def check_cut(graph: Graph, statement: Statement, cut: Cut) -> None:
    criterion = criterion_of(graph)
    reached = {state: set(graph.universe.numbers(cut.reached.get(state, ()))) for state in criterion.states}
    a, b, given = (
        set(graph.universe.numbers(names)) for names in (statement.a, statement.b, statement.given)
    )
    if not a <= reached[criterion.start] or any(b & reached[state] for state in criterion.ends):
        raise Rejected(f"the cut does not part the sides of {statement}")
    for turn in criterion.turns:
        for node in sorted(reached[turn.state]):
            if (node in given) == turn.given and not reached[turn.into].issuperset(
                graph.along[turn.mark][node]
            ):
                raise Rejected(f"an active walk leaves the cut at {spell(graph.nodes[node])}")
