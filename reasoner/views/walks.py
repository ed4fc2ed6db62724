"""An active walk, and why it is open."""

from collections.abc import Iterator
from itertools import groupby

from reasoner.graphs.criterion import goes_by_paths
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.structure import route
from reasoner.logic.names import spell, spell_all
from reasoner.logic.statement import Statement


def walk_lines(walk: Walk, graph: Graph, statement: Statement) -> Iterator[str]:
    yield f"Active {'path' if goes_by_paths(graph) else 'walk'}: {walk}"
    if goes_by_paths(graph):
        reasons = _open_colliders(walk, graph, statement.given)
    elif KINDS[graph.kind].table == "lwf" and graph.criterion is None:
        reasons = _open_sections(walk, statement.given)
    else:
        reasons = (
            f"The walk may turn at {spell(v)}, since it is given." for v in walk.nodes if v in statement.given
        )
    yield from (f"  {reason}" for reason in dict.fromkeys(reasons))


def _open_colliders(walk: Walk, graph: Graph, given: frozenset[str]) -> Iterator[str]:
    targets = set(graph.universe.numbers(given))
    for node, is_collider in zip(walk.nodes[1:-1], walk.colliders(), strict=True):
        if is_collider and (down := route(graph, [graph.universe.index[node]], targets, ["->"])):
            opener = f"its descendant {spell(down.nodes[-1])}" if down.edges else "it"
            yield f"The collider {spell(node)} is open, since {opener} is given."


def _open_sections(walk: Walk, given: frozenset[str]) -> Iterator[str]:
    """On an active walk, the sections that hold a given node are the collider sections."""
    numbers = [0]
    for edge_type in walk.edges:
        numbers.append(numbers[-1] + (edge_type != "--"))
    for _, group in groupby(zip(numbers, walk.nodes, strict=True), key=lambda pair: pair[0]):
        section = [node for _, node in group]
        if hits := given.intersection(section):
            yield f"The collider section {' -- '.join(map(spell, section))} is open, given {spell_all(hits)}."
