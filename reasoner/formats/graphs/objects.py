"""The graphs of networkx, pgmpy and causal-learn. They are known by their attributes, and never imported."""

from collections.abc import Hashable, Mapping
from typing import Any

from reasoner.errors import InputError
from reasoner.formats.frames import sheet_of
from reasoner.formats.graphs.attributes import with_text_keys
from reasoner.formats.graphs.documents import from_value
from reasoner.formats.graphs.draft import Draft, Options
from reasoner.formats.graphs.edge_types import edge_type
from reasoner.formats.graphs.matrices import join_by_entries
from reasoner.formats.graphs.networks import Network
from reasoner.formats.graphs.tabular import read_sheet
from reasoner.graphs.edges import EdgeType
from reasoner.graphs.graph import Graph


def is_networkx(value: object) -> bool:
    return hasattr(value, "is_multigraph") and hasattr(value, "adj")


def from_object(value: Any, options: Options) -> Draft:
    if is_networkx(value):
        return _from_networkx(value, options)
    if hasattr(inner := getattr(value, "G", value), "get_graph_edges"):
        return _from_causal_learn(inner)
    if isinstance(value, list | tuple | dict):
        return from_value(value, options)
    if (sheet := sheet_of(value)) is not None:
        return read_sheet(sheet, options)
    raise InputError(
        "Expected a Graph, its text or path, a graph of networkx, pgmpy or causal-learn, a data frame or an "
        f"array, but got {type(value).__module__}.{type(value).__name__}."
    )


def _from_networkx(graph: Any, options: Options) -> Draft:
    network = Network(attributes=with_text_keys(graph.graph))
    latents, lines = getattr(graph, "latents", ()), getattr(graph, "undirected_edges", ())
    for node, attributes in graph.nodes(data=True):
        network.nodes[str(node)] = with_text_keys(attributes) | ({"latent": True} if node in latents else {})
    if len(network.nodes) < len(graph):
        raise InputError("Two nodes are written alike, as 1 and '1' are. Rename one of them.")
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
    return network.draft("never")


def _is_arrow(attributes: Mapping[str, object]) -> bool:
    try:
        return edge_type(Draft(), attributes, None) in ("->", "<-")
    except InputError:
        return False  # The network's own reading reports it, with the edge's ends.


def _from_causal_learn(graph: Any) -> Draft:
    names = [str(node.get_name()) for node in graph.get_nodes()]
    draft = Draft(dict.fromkeys(names))
    if len(draft.nodes) < len(names):
        raise InputError("Two nodes have the same name.")
    for name, node in zip(names, graph.get_nodes(), strict=True):
        if (kind := node.get_node_type().name) in ("LATENT", "SELECTION"):
            draft.mark(name, "latent" if kind == "LATENT" else "selected")
    join_by_entries(draft, graph.graph.tolist(), "causal-learn")
    return draft


def to_networkx(graph: Graph, nodes: Mapping[str, Hashable]) -> Any:
    import networkx as nx

    network = {"ug": nx.Graph, "dag": nx.DiGraph}.get(graph.kind, nx.MultiDiGraph)(kind=graph.kind)
    network.add_nodes_from(nodes.values())
    for role, names in graph.roles.items():
        network.add_nodes_from((nodes[name] for name in names), **{role: True})
    for name, (x, y) in zip(graph.nodes, graph.positions, strict=False):
        network.add_node(nodes[name], x=x, y=y)
    network.add_edges_from((nodes[u], nodes[v], {"mark": mark}) for u, mark, v in graph.edges)
    return network
