"""What each type of edge means, for the key of a picture. That depends on the kind of graph."""

from reasoner.graphs.edges import MarkedType
from reasoner.graphs.graph import Graph

_PLAIN: dict[MarkedType, str] = {
    "->": "from parent to child",
    "--": "undirected edge",
    "<->": "bidirected edge",
}
_ANCESTRAL: dict[MarkedType, str] = {
    "->": "from an ancestor of the other end, or of a selected node",
    "--": "both are ancestors of a selected node",
    "<->": "neither is an ancestor of the other",
    "@->": "arrowhead at one end; the circle may be a head or a tail",
    "@-@": "each circle may be a head or a tail",
    "@--": "tail at one end; the circle may be a head or a tail",
}
_IN_COMPONENT: dict[MarkedType, str] = {
    "--": "undirected edge, inside a chain component",
    "<->": "bidirected edge, inside a chain component",
}
_CONFOUNDED: dict[MarkedType, str] = {"<->": "bidirected edge, as from a hidden common cause"}
_BY_KIND: dict[str, dict[MarkedType, str]] = {
    "admg": _CONFOUNDED,
    "sigma": _CONFOUNDED,
    **dict.fromkeys(("lwf", "amp", "dual-amp", "mvr"), _IN_COMPONENT),
    "pdag": {"->": "arrow in every DAG of the class", "--": "arrow whose direction is not given"},
    "pag": _ANCESTRAL,
    "mag": _ANCESTRAL,
}


def edge_words(graph: Graph) -> dict[MarkedType, str]:
    """For each type of edge that is shown. Under a user's own criterion, an edge is only named."""
    kind = "mag" if graph.is_mag and not graph.original else graph.shown_kind
    words = _PLAIN | (_BY_KIND.get(kind, {}) if graph.criterion is None else {})
    shown = {edge_type for _, edge_type, _ in graph.shown_edges}
    return {edge_type: text for edge_type, text in words.items() if edge_type in shown}
