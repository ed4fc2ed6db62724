"""The kinds of graph: which edges each allows, and which one a graph is taken to be."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from reasoner.errors import InputError, suggestion
from reasoner.graphs.graph import Edge, Graph, Kind, Mark
from reasoner.logic.names import spell


class KindInfo(NamedTuple):
    title: str
    marks: frozenset[Mark]
    table: str  # its separation criterion, in encodings/
    criterion: str  # what the field calls that criterion on this kind


#: In the order in which kinds are tried.
KINDS: dict[Kind, KindInfo] = {
    "ug": KindInfo("undirected graph", frozenset({"--"}), "m", "separation"),
    "dag": KindInfo("directed acyclic graph", frozenset({"->"}), "m", "d-separation"),
}


def kind_named(word: str) -> Kind:
    if word.lower() not in KINDS:
        raise InputError(
            f"There is no kind {word!r}.{suggestion(word, KINDS)} Choose from {', '.join(KINDS)}."
        )
    return cast(Kind, word.lower())


def misfit(graph: Graph, kind: Kind) -> str | None:
    """What keeps the graph from being of this kind, if anything does."""
    for u, mark, v in graph.edges:
        if mark not in KINDS[kind].marks:
            return f"it has the edge {spell(u)} {mark} {spell(v)}"
    if cycle := directed_cycle(graph):
        return "it has the cycle " + " -> ".join(spell(graph.nodes[node]) for node in cycle)
    return None


def require_fit(graph: Graph) -> None:
    if reason := misfit(graph, graph.kind):
        raise InputError(f"The graph is no {KINDS[graph.kind].title}: {reason}.")


def directed_cycle(graph: Graph) -> list[int]:
    """The nodes of a directed cycle, the first one repeated at the end; empty if there is none."""
    place = {node: i for i, node in enumerate(graph.sweep)}
    children = graph.along["->"]
    for start in graph.sweep:
        if any(place[parent] > place[start] for parent in graph.along["<-"][start]):
            came_from: dict[int, int] = {}
            queue = [start]
            for node in queue:
                fresh = [child for child in children[node] if child not in came_from]
                came_from.update(dict.fromkeys(fresh, node))
                queue += fresh
            cycle = [start, came_from[start]]
            while cycle[-1] != start:
                cycle.append(came_from[cycle[-1]])
            return cycle[::-1]
    return []


def build(
    nodes: Iterable[str],
    edges: Iterable[Edge],
    *,
    kind: str | None = None,
    declared_dag: bool = False,
    latent: Iterable[str] = (),
    selected: Iterable[str] = (),
) -> Graph:
    """A graph of the given kind, or else of the first kind that fits. Repeated edges count once."""
    distinct: dict[Edge, Edge] = {}
    for u, mark, v in edges:
        distinct.setdefault((u, mark, v) if mark == "->" or u < v else (v, mark, u), (u, mark, v))
    marks = {mark for _, mark, _ in distinct}
    inferred = "dag" if declared_dag or "->" in marks else "ug"
    chosen = kind_named(inferred if kind is None else kind)
    graph = Graph(chosen, tuple(nodes), tuple(distinct.values()), tuple(latent), tuple(selected))
    require_fit(graph)
    return graph
