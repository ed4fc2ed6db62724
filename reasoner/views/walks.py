"""Why a walk is active, or why it is blocked."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from reasoner.graphs.colliders import descents
from reasoner.graphs.criterion import goes_by_paths
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.kernel.walk import determined
from reasoner.logic.statement import Statement
from reasoner.views import markup
from reasoner.views.phrases import spell_walk


def walk_noun(graph: Graph) -> str:
    return "path" if goes_by_paths(graph) else "walk"


def active_role(graph: Graph) -> str:
    """What a picture's key calls an active walk."""
    return f"active {walk_noun(graph)}"


def _goes_by_sections(graph: Graph) -> bool:
    return KINDS[graph.kind].table == "lwf" and graph.criterion is None


def walk_lines(walk: Walk, graph: Graph, statement: Statement) -> Iterator[str]:
    where = ", in one member" * graph.has_members
    yield f"Active {walk_noun(graph)}{where}: {spell_walk(walk)}"
    if goes_by_paths(graph):
        reasons = _open_nodes(walk, graph, statement.given)
    elif _goes_by_sections(graph):
        reasons = _open_sections(walk, statement.given)
    else:
        turns = (node for node in walk.nodes if node in statement.given)
        reasons = (f"The walk may turn at {markup.name(node)}, since it is given." for node in turns)
    yield from (f"  {reason}" for reason in dict.fromkeys(reasons))


def _open_nodes(walk: Walk, graph: Graph, given: frozenset[str]) -> Iterator[str]:
    opened = {down.nodes[0]: down for down in descents(graph, walk, set(graph.universe.numbers(given)))}
    for node in walk.nodes[1:-1]:
        if down := opened.get(node):
            opener = f"its descendant {markup.name(down.nodes[-1])}" if down.edges else "it"
            yield f"The collider {markup.name(node)} is open, since {opener} is given."
        elif node in given:
            why = "since each arrow from it here lies on a cycle"
            yield f"{markup.name(node)} is given but does not block, {why}."


def _section(nodes: Sequence[str]) -> str:
    return markup.formula(" -- ".join(map(markup.name, nodes)))


def _open_sections(walk: Walk, given: frozenset[str]) -> Iterator[str]:
    """On an active walk, the sections that hold a given node are the collider sections."""
    numbers = [0]
    for edge_type in walk.edges:
        numbers.append(numbers[-1] + (edge_type != "--"))
    for _, group in groupby(zip(numbers, walk.nodes, strict=True), key=lambda pair: pair[0]):
        section = [node for _, node in group]
        if hits := given.intersection(section):
            yield f"The collider section {_section(section)} is open, given {markup.names(hits)}."


def why_blocked(walk: Walk, place: int, graph: Graph, given: frozenset[str]) -> str:
    node, is_given = markup.name(walk.nodes[place]), walk.nodes[place] in given
    if not is_given and walk.nodes[place] in determined(graph, given):
        return f"It is blocked at {node}, which is determined, and is no collider on it."
    if _goes_by_sections(graph):
        return _blocking_section(walk, place, given)
    if goes_by_paths(graph) and is_given:
        return f"It is blocked at {node}, which is given, and is no collider on it."
    if goes_by_paths(graph):
        return f"It is blocked at the collider {node}, which is not given, and has no given descendant."
    if place == len(walk.edges):
        return f"It is blocked at {node}, where the table does not let it end."
    turn = markup.formula(" ".join([*walk.edges[place - 1 : place], node, walk.edges[place]]))
    return f"It is blocked at {node}: it may not go {turn} while {node} is {'not ' * (not is_given)}given."


def _blocking_section(walk: Walk, place: int, given: frozenset[str]) -> str:
    first = last = place
    while first and walk.edges[first - 1] == "--":
        first -= 1
    while last < len(walk.edges) and walk.edges[last] == "--":
        last += 1
    nodes = walk.nodes[first : last + 1]
    section = _section(nodes)
    if hit := next((markup.name(node) for node in nodes if node in given), None):
        return f"It is blocked at {hit}, which is given, and whose section {section} is no collider."
    return f"It is blocked at the collider section {section}, which has no given node."
