"""The graphs of networkx, pgmpy, causal-learn and pywhy-graphs. These libraries are never imported."""

from collections.abc import Hashable, Mapping
from typing import Any

from reasoner.errors import InputError
from reasoner.formats.frames import sheet_of
from reasoner.formats.graphs.attributes import with_text_keys
from reasoner.formats.graphs.documents import from_value
from reasoner.formats.graphs.draft import Draft, Options
from reasoner.formats.graphs.edge_types import TYPES, edge_type
from reasoner.formats.graphs.links import ONE_WAY, WITH_MARKS
from reasoner.formats.graphs.matrices import join_by_entries
from reasoner.formats.graphs.networks import Network
from reasoner.formats.graphs.tabular import read_sheet
from reasoner.graphs.edges import EdgeType, Mark
from reasoner.graphs.graph import Graph


def is_networkx(value: object) -> bool:
    return hasattr(value, "is_multigraph") and hasattr(value, "adj")


def from_object(value: Any, options: Options) -> Draft:
    if hasattr(value, "get_graphs"):
        return _from_pywhy(value)
    if is_networkx(value):
        return _from_networkx(value, options)
    if hasattr(inner := _result_of_search(value), "get_graph_edges"):
        return _from_causal_learn(inner)
    if isinstance(value, list | tuple | dict):
        return from_value(value, options)
    if (sheet := sheet_of(value)) is not None:
        return read_sheet(sheet, options)
    raise InputError(
        "Expected a Graph, its text or path, a graph of networkx, pgmpy or causal-learn, a data frame or an "
        f"array, but got {type(value).__module__}.{type(value).__name__}."
    )


def _result_of_search(value: Any) -> Any:
    """causal-learn's pc gives its graph as an attribute, ges in a dictionary, and fci in a pair."""
    if isinstance(value, dict):
        return value.get("G")
    return value[0] if isinstance(value, tuple) and value else getattr(value, "G", value)


def _is_a(graph: object, name: str) -> bool:
    return any(base.__name__ == name for base in type(graph).__mro__)


def _with_nodes(graph: Any) -> Network:
    network, latents = Network(attributes=with_text_keys(graph.graph)), getattr(graph, "latents", ())
    for node, attributes in graph.nodes(data=True):
        network.nodes[str(node)] = with_text_keys(attributes) | ({"latent": True} if node in latents else {})
    if len(network.nodes) < len(graph):
        raise InputError("Two nodes are written alike, as 1 and '1' are. Rename one of them.")
    return network


def _from_networkx(graph: Any, options: Options) -> Draft:
    network, lines = _with_nodes(graph), getattr(graph, "undirected_edges", ())
    plain: EdgeType = "->" if graph.is_directed() else "<->" if options.kind == "bidirected" else "--"
    for u, v, data in graph.edges(data=True):
        attributes = with_text_keys(data)
        if isinstance(ends := attributes.get("marks"), dict):  # as in pgmpy's MAG
            attributes |= {"marks": None, "sourceMark": ends.get(u), "targetMark": ends.get(v)}
        elif attributes and not graph.is_directed() and _is_arrow(attributes):
            raise InputError(
                f"An undirected graph does not keep which way the arrow between {u} and {v} points. "
                "Use a DiGraph."
            )
        network.edges.append(
            (str(u), "--" if (u, v) in lines or (v, u) in lines else plain, str(v), attributes)
        )
    draft = network.draft("never")
    draft.declared = "pdag" if _is_a(graph, "PDAG") else "mag" if _is_a(graph, "MAG") else draft.declared
    return draft


def _from_pywhy(graph: Any) -> Draft:
    """It has a graph for each type of edge. In the one called circle, (u, v) puts a circle at v."""
    draft, parts = _with_nodes(graph).draft("never"), graph.get_graphs()
    if unknown := parts.keys() - {*TYPES, "circle"}:
        raise InputError(f"Edges of the type {min(unknown)!r} are not understood.")
    circles, arrows = (parts[name].edges if name in parts else () for name in ("circle", "directed"))
    for u, v in circles:
        near: Mark = "@" if (v, u) in circles else ">" if (v, u) in arrows else "-"
        draft.join(str(u), WITH_MARKS[near, "@"], str(v))
    for name, link in TYPES.items():
        for u, v in parts[name].edges if name in parts else ():
            if link != "->" or (v, u) not in circles:
                draft.join(str(u), link, str(v))
    if getattr(graph, "excluded_triples", None):
        draft.ignored["excluded_triples"] = None
    draft.declared = "pdag" if _is_a(graph, "CPDAG") else "pag" if _is_a(graph, "PAG") else draft.declared
    return draft


def _is_arrow(attributes: Mapping[str, object]) -> bool:
    try:
        return edge_type(Draft(), attributes, None) in ONE_WAY
    except InputError:
        return False  # The network's own reading reports it, with the edge's ends.


def _from_causal_learn(graph: Any) -> Draft:
    names = [str(node.get_name()) for node in graph.get_nodes()]
    draft = Draft(dict.fromkeys(names), is_learnt=True)
    if len(draft.nodes) < len(names):
        raise InputError("Two nodes have the same name.")
    for name, node in zip(names, graph.get_nodes(), strict=True):
        if (kind := node.get_node_type().name) in ("LATENT", "SELECTION"):
            draft.mark(name, "latent" if kind == "LATENT" else "selected")
    join_by_entries(draft, graph.graph.tolist(), "causal-learn")
    return draft


def to_networkx(graph: Graph, nodes: Mapping[str, Hashable]) -> Any:
    import networkx as nx

    kind = graph.shown_kind
    network = {"ug": nx.Graph, "dag": nx.DiGraph}.get(kind, nx.MultiDiGraph)(kind=kind)
    if graph.is_mag:
        network.graph["is_mag"] = True
    network.add_nodes_from(nodes.values())
    for role, names in graph.roles.items():
        network.add_nodes_from((nodes[name] for name in names), **{role: True})
    for name, (x, y) in zip(graph.nodes, graph.positions, strict=False):
        network.add_node(nodes[name], x=x, y=y)
    network.add_edges_from((nodes[u], nodes[v], {"mark": mark}) for u, mark, v in graph.shown_edges)
    return network
