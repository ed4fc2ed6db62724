"""Making a graph from nodes and edges, and finding the kind that fits it."""

from collections.abc import Iterable
from typing import Any, cast, get_args

from msgspec import structs

from reasoner.engines.graphs.classes import ancestral_kind
from reasoner.errors import InputError, suggestion
from reasoner.graphs.edges import MarkedEdge, spell_edge, without_circles
from reasoner.graphs.feedback import with_arcs_on_cycles
from reasoner.graphs.graph import Graph, Original
from reasoner.graphs.kinds import INDIRECT_KINDS, KINDS, Kind, KindName, is_indirect
from reasoner.graphs.readings import edges_as
from reasoner.graphs.validity import cycle_in, foreign_edge, misfit_error, not_a_mag, require_fit
from reasoner.limits import DEFAULT_TIMEOUT, time_limit

_SYMMETRIC = "--", "<->", "@-@"
_FEEDBACK = (
    "For feedback, --kind sigma is right even if the system is nonlinear. "
    "--kind mixed separates more, and is right if it is linear."
)
_SEMI_DIRECTED = (
    "Give --kind pdag if a line is an arrow of unknown direction, or --kind mixed to read it by m-separation."
)


class NeedsKind(InputError):
    """The graph has a cycle, and so no kind is inferred for it."""


def kind_named(word: str) -> KindName:
    name, names = word.strip().lower().replace("_", "-"), get_args(KindName)
    name = "pdag" if name == "cpdag" else name
    if name not in names:
        raise InputError(
            f"There is no kind {word!r}.{suggestion(word, names)} Choose from {', '.join(names)}."
        )
    return cast(KindName, name)


def direct_kind_named(word: str) -> Kind:
    """For a question about all graphs of the kind."""
    name = kind_named(word)
    if is_indirect(name) or name == "mag":
        raise InputError(
            f"The kind {name} is only for a graph that you give. Choose from {', '.join(KINDS)}."
        )
    return name


def build(
    nodes: Iterable[str],
    edges: Iterable[MarkedEdge],
    *,
    kind: str | None = None,
    declared_dag: bool = False,
    is_mag: bool = False,
    any_cycles: bool = False,
    **fields: Iterable[Any],
) -> Graph:
    """A graph of the given kind, or else of the first kind that fits. Repeated edges count once.

    A cycle is more often a slip than meant, so it makes a graph `mixed` only with `any_cycles`.
    `fields` are the graph's others, such as `latent`.
    """
    chosen = None if kind is None else kind_named(kind)
    marked = _distinct(edges)
    plain = without_circles(marked)
    others: dict[str, Any] = {name: tuple(values) for name, values in fields.items()}
    if len(plain) < len(marked):
        chosen = chosen or "pag"
        if chosen != "pag":
            circled = spell_edge(next(each for each in marked if "@" in each[1]))
            raise InputError(f"The edge {circled} has a circle, which only the kind pag may have.")
    if chosen is not None and is_indirect(chosen):
        return _stand_in(tuple(nodes), Original(chosen, marked), others)
    if chosen == "mag":
        graph = Graph(ancestral_kind(plain), tuple(nodes), plain, is_mag=True, **others)
        if reason := not_a_mag(graph):
            raise InputError(f"The graph is no MAG: {reason}.")
        return graph
    if chosen is not None and (redrawn := edges_as(chosen, plain)) is not plain:
        plain = without_circles(_distinct(redrawn))
    used = {edge_type for _, edge_type, _ in plain}
    if chosen is None and declared_dag:
        chosen = "admg" if "<->" in used else "dag"
    first = next(kind for kind, row in KINDS.items() if used <= set(row.edge_types))
    graph = Graph(chosen or first, tuple(nodes), plain, is_mag=is_mag, **others)
    if chosen is not None:
        try:
            require_fit(graph)
        except InputError:
            if kind is None and (reason := cycle_in(graph, None)):
                raise InputError(f"{misfit_error(chosen, reason)} {_FEEDBACK}") from None
            raise
    elif reason := cycle_in(graph, "--"):
        if not any_cycles:
            advice = _SEMI_DIRECTED if "--" in used else _FEEDBACK
            raise NeedsKind(f"The graph needs a --kind, if it is meant as it stands: {reason}. {advice}")
        return structs.replace(graph, kind="mixed")
    return graph


def _distinct(edges: Iterable[MarkedEdge]) -> tuple[MarkedEdge, ...]:
    distinct: dict[MarkedEdge, MarkedEdge] = {}
    for u, edge_type, v in edges:
        key = (u, edge_type, v) if edge_type not in _SYMMETRIC or u < v else (v, edge_type, u)
        distinct.setdefault(key, (u, edge_type, v))
    return tuple(distinct.values())


def _stand_in(nodes: tuple[str, ...], original: Original, fields: dict[str, Any]) -> Graph:
    from reasoner.engines.graphs.members import member

    if reason := foreign_edge(original.edges, INDIRECT_KINDS[original.kind].edge_types):
        raise misfit_error(original.kind, reason)
    Graph("mixed", nodes, (), original=original, **fields)  # raises for a loop, or for a bad name
    if original.kind == "sigma":
        return Graph("mixed", nodes, with_arcs_on_cycles(nodes, original.edges), original=original, **fields)
    with time_limit(DEFAULT_TIMEOUT):
        found = member(nodes, original)
    return Graph(found.kind, nodes, found.edges, original=found.original, **fields)
