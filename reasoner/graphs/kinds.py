"""The kinds of graph: which edges each allows, and which one a graph is taken to be."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec import structs

from reasoner.errors import InputError, suggestion
from reasoner.graphs.graph import Edge, EdgeType, Graph, Kind, per_graph, spell_edge
from reasoner.graphs.structure import cycle


class NeedsKind(InputError):
    """The graph has a cycle, and so no kind is inferred for it."""


class KindRow(NamedTuple):
    title: str
    edge_types: tuple[EdgeType, ...]
    component_edge: EdgeType | None  # the edges inside a chain component
    table: str | None  # its separation criterion, in encodings/
    criterion: str  # what the field calls that criterion on this kind


#: Kinds are tried in this order, as far as `mixed`.
KINDS: dict[Kind, KindRow] = {
    "ug": KindRow("undirected graph", ("--",), "--", "m", "separation"),
    "dag": KindRow("directed acyclic graph", ("->",), None, "m", "d-separation"),
    "bidirected": KindRow("bidirected graph", ("<->",), "<->", "m", "m-separation"),
    "admg": KindRow("acyclic directed mixed graph", ("->", "<->"), None, "m", "m-separation"),
    "lwf": KindRow("chain graph", ("->", "--"), "--", "lwf", "c-separation"),
    "mixed": KindRow("mixed graph", ("->", "--", "<->"), None, "m", "m-separation"),
    "amp": KindRow("chain graph", ("->", "--"), "--", "amp", "AMP separation"),
    "mvr": KindRow("chain graph", ("->", "<->"), "<->", "m", "m-separation"),
    "dual-amp": KindRow(
        "chain graph", ("->", "--"), "--", None, "the closure of its block-recursive statements"
    ),
}


def kind_named(word: str) -> Kind:
    name = word.strip().lower().replace("_", "-")
    if name not in KINDS:
        raise InputError(
            f"There is no kind {word!r}.{suggestion(word, KINDS)} Choose from {', '.join(KINDS)}."
        )
    return name


def misfit(graph: Graph, kind: Kind) -> str | None:
    """What keeps the graph from being of this kind, if anything does."""
    info = KINDS[kind]
    if not graph.edge_types - {"<-"} <= set(info.edge_types):
        return f"it has the edge {spell_edge(next(e for e in graph.edges if e[1] not in info.edge_types))}"
    return None if kind == "mixed" else _cycle_in(graph, info.component_edge)


def _cycle_in(graph: Graph, component_edge: EdgeType | None) -> str | None:
    found = cycle(graph, component_edge)
    if found is None:
        return None
    return f"it has the {'' if set(found.edges) == {'->'} else 'semi-directed '}cycle {found}"


@per_graph
def require_fit(graph: Graph) -> None:
    if reason := misfit(graph, graph.kind):
        raise InputError(f"The graph is no {KINDS[graph.kind].title} ({graph.kind}): {reason}.")


def _inferred(graph: Graph, declared_dag: bool, any_cycles: bool) -> Kind:
    edge_types = graph.edge_types - {"<-"}
    if declared_dag:
        return "admg" if "<->" in edge_types else "dag"
    kind = next(kind for kind, info in KINDS.items() if edge_types <= set(info.edge_types))
    if reason := _cycle_in(graph, "--"):
        if not any_cycles:
            raise NeedsKind(f"The graph needs --kind mixed, if it is meant as it stands: {reason}.")
        return "mixed"
    return kind


def build(
    nodes: Iterable[str],
    edges: Iterable[Edge],
    *,
    kind: str | None = None,
    declared_dag: bool = False,
    any_cycles: bool = False,
    **fields: Iterable[Any],
) -> Graph:
    """A graph of the given kind, or else of the first kind that fits. Repeated edges count once.

    A cycle is more often a slip than meant, so it makes a graph `mixed` only with `any_cycles`.
    `fields` are the graph's others, such as `latent`.
    """
    chosen = None if kind is None else kind_named(kind)
    distinct: dict[Edge, Edge] = {}
    for u, edge_type, v in edges:
        edge_type = "<->" if edge_type == "--" and chosen == "mvr" else edge_type
        distinct.setdefault(
            (u, edge_type, v) if edge_type == "->" or u < v else (v, edge_type, u), (u, edge_type, v)
        )
    others: dict[str, Any] = {name: tuple(values) for name, values in fields.items()}
    graph = Graph(chosen or "mixed", tuple(nodes), tuple(distinct.values()), **others)
    if chosen is None:
        # The graph is not yet shared, and a copy would index its edges a second time.
        structs.force_setattr(graph, "kind", _inferred(graph, declared_dag, any_cycles))
    if chosen is not None or declared_dag:
        require_fit(graph)
    return graph


def other_readings(graph: Graph) -> list[Kind]:
    """The other kinds that fit the graph, and under which it may separate differently."""
    if not {"->", "--"} <= graph.edge_types or misfit(graph, "lwf"):
        return []
    readings: list[Kind] = ["lwf", "amp", "mvr", "dual-amp", "mixed"]
    return [kind for kind in readings if kind != graph.kind]
