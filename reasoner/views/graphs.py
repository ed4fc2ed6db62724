"""Answers about graphs, as lines of text."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from reasoner.graphs.criterion import goes_by_paths
from reasoner.graphs.edges import spell_edge
from reasoner.graphs.evidence import Difference, Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.structure import route
from reasoner.kernel.certificate import Equivalent, Inspect, Separators
from reasoner.kernel.graph_questions import with_selected
from reasoner.logic.names import spell, spell_all
from reasoner.logic.statement import Statement

_LISTED = 60


def walk_lines(walk: Walk, graph: Graph, statement: Statement) -> Iterator[str]:
    yield f"Active {'path' if goes_by_paths(graph) else 'walk'}: {walk}"
    if goes_by_paths(graph):
        reasons = _open_colliders(walk, graph, statement.given)
    elif graph.kind == "lwf" and graph.criterion is None:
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


def braced(names: Iterable[str]) -> str:
    return "{" + spell_all(names) + "}"


def _some(items: Iterable[str], separator: str) -> str:
    listed = list(items)
    more = f"{separator}… ({len(listed):,} in all; --json has them)" if len(listed) > _LISTED else ""
    return separator.join(listed[:_LISTED]) + more


def separator_lines(answer: Separators) -> Iterator[str]:
    for names in answer.separators or ():
        yield f"  {braced(names)}{'' if names else '  (the empty set)'}"
    if not answer.complete:
        yield "There are more (--limit)."


def inspection_lines(answer: Inspect) -> Iterator[str]:
    yield f"Nodes: {_some(map(spell, answer.nodes), ', ')}"
    yield f"Edges: {_some(map(spell_edge, answer.edges), '; ') or 'none'}"
    for role, names in answer.question.graph.roles.items():
        if names:
            yield f"{role.capitalize()}: {spell_all(names)}"
    yield from ["", f"It is: {', '.join(answer.classes)}."]
    for witness in dict.fromkeys(answer.witnesses.values()):
        yield f"Not {', '.join(name for name, its in answer.witnesses.items() if its == witness)}: {witness}."
    if answer.completion:
        edges = _some(map(spell_edge, answer.completion), "; ")
        yield f"Adding {edges} makes it maximal, with the same model."
    if answer.components is not None:
        yield f"Chain components: {_some(map(braced, answer.components), ' ')}"
    if answer.factorization is not None:
        yield f"Factorization: {answer.factorization}"


def difference_lines(answer: Equivalent) -> Iterator[str]:
    if answer.missing is not None and answer.separating is not None:
        having, lacking = ("second", "first") if answer.separating else ("first", "second")
        yield f"The {having} graph separates {answer.missing}, and the {lacking} does not."
        if isinstance(answer.evidence, Difference):
            graph = answer.question.graphs()[1 - answer.separating]
            yield from walk_lines(answer.evidence.walk, graph, with_selected(graph, answer.missing))
