"""Making a graph from nodes and edges, and finding the kind that fits it."""

from collections.abc import Iterable
from typing import Any

from msgspec import structs

from reasoner.errors import InputError, suggestion
from reasoner.graphs.edges import Edge
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.readings import edges_as
from reasoner.graphs.validity import cycle_in, require_fit


class NeedsKind(InputError):
    """The graph has a cycle, and so no kind is inferred for it."""


def kind_named(word: str) -> Kind:
    name = word.strip().lower().replace("_", "-")
    if name not in KINDS:
        raise InputError(
            f"There is no kind {word!r}.{suggestion(word, KINDS)} Choose from {', '.join(KINDS)}."
        )
    return name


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
    for u, edge_type, v in edges if chosen is None else edges_as(chosen, edges):
        key = (u, edge_type, v) if edge_type == "->" or u < v else (v, edge_type, u)
        distinct.setdefault(key, (u, edge_type, v))
    used = {edge_type for _, edge_type, _ in distinct}
    if chosen is None and declared_dag:
        chosen = "admg" if "<->" in used else "dag"
    first = next(kind for kind, row in KINDS.items() if used <= set(row.edge_types))
    others: dict[str, Any] = {name: tuple(values) for name, values in fields.items()}
    graph = Graph(chosen or first, tuple(nodes), tuple(distinct.values()), **others)
    if chosen is not None:
        require_fit(graph)
    elif reason := cycle_in(graph, "--"):
        if not any_cycles:
            raise NeedsKind(f"The graph needs --kind mixed, if it is meant as it stands: {reason}.")
        return structs.replace(graph, kind="mixed")
    return graph
