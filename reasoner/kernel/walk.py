"""The checkers of separation: an active walk shows a connection, and a cut shows that there is none."""

from itertools import pairwise

from reasoner.errors import Rejected
from reasoner.graphs.criterion import criterion_of, goes_by_paths
from reasoner.graphs.evidence import Blocked, Cut, Walk
from reasoner.graphs.feedback import graph_of_paths, may_block
from reasoner.graphs.graph import Graph
from reasoner.logic.names import spell
from reasoner.logic.statement import Statement


def determined(graph: Graph, given: frozenset[str]) -> frozenset[str]:
    """The given nodes, and each deterministic node whose parents are all given or so determined."""
    marked, known = set(graph.universe.numbers(graph.deterministic)), set(graph.universe.numbers(given))
    queue = list(marked)
    for node in queue:
        if node in marked and node not in known and known.issuperset(graph.along["<-"][node]):
            known.add(node)
            queue += graph.along["->"][node]
    return frozenset(graph.nodes[node] for node in known)


def check_walk(graph: Graph, statement: Statement, walk: Walk) -> None:
    place = _first_block(graph, statement, walk)
    if place == len(walk.edges):
        raise Rejected("the criterion does not let the walk end there")
    if place is not None:
        raise Rejected(f"the walk is blocked at {spell(walk.nodes[place])}")


def check_blocked(graph: Graph, statement: Statement, walk: Walk, blocked: Blocked) -> None:
    place = _first_block(graph, statement, walk)
    if place != blocked.place:
        raise Rejected(
            "the path is active" if place is None else f"the path is first blocked at place {place}"
        )


def _first_block(graph: Graph, statement: Statement, walk: Walk) -> int | None:
    """The place of the first node that the walk cannot pass, or at which it cannot end."""
    graph.universe.numbers([*walk.nodes, *statement.variables])
    if len(walk.nodes) != len(walk.edges) + 1:
        raise Rejected("a walk has one node more than it has edges")
    if walk.nodes[0] not in statement.a or walk.nodes[-1] not in statement.b:
        raise Rejected(f"the walk does not join the sides of {statement}")
    index = graph.universe.index
    for (u, v), edge_type in zip(pairwise(walk.nodes), walk.edges, strict=True):
        if index[v] not in graph_of_paths(graph).along[edge_type][index[u]]:
            raise Rejected(f"the graph has no edge {spell(u)} {edge_type} {spell(v)}")
    given = determined(graph, statement.given)
    if walk.nodes[0] in given:
        return 0
    place = (_block_on_path if goes_by_paths(graph) else _block_by_turns)(graph, given, walk)
    return len(walk.edges) if place is None and walk.nodes[-1] in given else place


def _block_on_path(graph: Graph, given: frozenset[str], walk: Walk) -> int | None:
    """A path is active if each collider is given or has a given descendant, and no other node is given."""
    if len(set(walk.nodes)) != len(walk.nodes):
        raise Rejected("the walk is not a path")
    opened = graph.reach(graph.universe.numbers(given), ["<-"])
    for place, (node, is_collider) in enumerate(
        zip(walk.nodes[1:-1], walk.colliders(), strict=True), start=1
    ):
        if is_collider and graph.universe.index[node] not in opened:
            return place
        if not is_collider and node in given and may_block(graph, walk, place):
            return place
    return None


def _block_by_turns(graph: Graph, given: frozenset[str], walk: Walk) -> int | None:
    criterion = criterion_of(graph)
    states = {criterion.start}
    for place, (node, edge_type) in enumerate(zip(walk.nodes, walk.edges, strict=False)):
        states = {
            t.into for t in criterion.turns if t.state in states and t[1:3] == (node in given, edge_type)
        }
        if not states:
            return place
    return len(walk.edges) if states.isdisjoint(criterion.ends) else None


def check_cut(graph: Graph, statement: Statement, cut: Cut) -> None:
    """This serves m-separation too, since each active path gives an active walk."""
    criterion, numbers = criterion_of(graph), graph.universe.numbers
    reached = {state: set(numbers(cut.reached.get(state, ()))) for state in criterion.states}
    known = determined(graph, statement.given)
    a, b, given = (set(numbers(names)) for names in (statement.a - known, statement.b - known, known))
    if not a <= reached[criterion.start] or any(b & reached[state] for state in criterion.ends):
        raise Rejected(f"the cut does not part the sides of {statement}")
    for state, is_given, edge_type, into in criterion.turns:
        for node in sorted(reached[state]):
            if (node in given) == is_given and not reached[into].issuperset(graph.along[edge_type][node]):
                raise Rejected(f"an active walk leaves the cut at {spell(graph.nodes[node])}")
