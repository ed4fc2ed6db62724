"""Graphs to and from networkx, which also reads GML and GraphML. pgmpy's graphs are networkx's."""

import re
import unicodedata
from collections.abc import Hashable, Mapping
from typing import Any
from xml.etree.ElementTree import ParseError

import networkx as nx

from reasoner.errors import InputError
from reasoner.formats.draft import CIRCLES, MARKS, TYPES, Draft
from reasoner.graphs.graph import WITH_HEADS, Graph, Mark


def name_of(node: Hashable) -> str:
    return unicodedata.normalize("NFC", str(node))


def from_networkx(network: Any, kind: str | None = None) -> Draft:
    if not isinstance(network, nx.Graph):
        raise InputError(
            f"Expected a Graph, its text or path, or a graph of networkx, but got a {type(network).__name__}."
        )
    return _draft(network, {node: name_of(node) for node in network}, kind)


def _draft(network: Any, names: Mapping[Hashable, str], kind: str | None = None) -> Draft:
    draft = Draft(dict.fromkeys(names.values()))
    if len(draft.nodes) < len(names):
        raise InputError("Two nodes are written alike, as 1 and '1' are. Rename one of them.")
    latents, lines = getattr(network, "latents", ()), getattr(network, "undirected_edges", ())
    for node, attributes in network.nodes(data=True):
        draft.describe(names[node], {**attributes, **({"latent": True} if node in latents else {})})
    plain: Mark = "->" if network.is_directed() else "<->" if kind == "bidirected" else "--"
    for u, v, attributes in network.edges(data=True):
        is_line = (u, v) in lines or (v, u) in lines
        draft.join(names[u], "--" if is_line else _mark(u, v, attributes) or plain, names[v])
    return draft


def _mark(u: Hashable, v: Hashable, attributes: Mapping[str, Any]) -> Mark | None:
    if isinstance(ends := attributes.get("marks"), dict):
        if "o" in ends.values():
            raise InputError(f"Between {u} and {v}, {CIRCLES}.")
        return WITH_HEADS[ends.get(u) == ">", ends.get(v) == ">"]
    return MARKS.get(str(attributes.get("mark"))) or TYPES.get(str(attributes.get("type")).lower())


def to_networkx(graph: Graph, nodes: Mapping[str, Hashable]) -> Any:
    network = {"ug": nx.Graph, "dag": nx.DiGraph}.get(graph.kind, nx.MultiDiGraph)(kind=graph.kind)
    network.add_nodes_from(nodes.values())
    network.add_nodes_from((nodes[name] for name in graph.latent), latent=True)
    network.add_nodes_from((nodes[name] for name in graph.selected), selected=True)
    network.add_edges_from((nodes[u], nodes[v], {"mark": mark}) for u, mark, v in graph.edges)
    return network


def parse_gml(text: str) -> Draft:
    try:
        return _from_file(nx.parse_gml(text, label=None))
    except (nx.NetworkXError, RecursionError, AttributeError, TypeError, IndexError) as error:
        raise InputError(f"this is not valid GML: {str(error)[:200]}.") from None


def parse_graphml(text: str) -> Draft:
    if "<!ENTITY" in text:
        raise InputError("GraphML with entities of its own is not read.")
    try:
        graphs = list(nx.readwrite.graphml.GraphMLReader()(string=text)) or [nx.parse_graphml(text)]
    except (
        nx.NetworkXError,
        ParseError,
        RecursionError,
        ValueError,
        KeyError,
        AttributeError,
        TypeError,
    ) as error:
        raise InputError(f"this is not valid GraphML: {str(error)[:200]}.") from None
    if len(graphs) > 1:
        raise InputError("there are several graphs in this file. Save each by itself.")
    return _from_file(graphs[0])


def _from_file(network: Any) -> Draft:
    names = _labels(network)
    draft = _draft(network, names)
    for node, attributes in network.nodes(data=True):
        # GML keeps a position under `graphics`, and GraphML on the node itself.
        if isinstance(shape := attributes.get("graphics", attributes), dict) and {"x", "y"} <= shape.keys():
            draft.place(names[node], f"{shape['x']},{shape['y']}")
    return draft


def _labels(network: Any) -> dict[Hashable, str]:
    """The nodes by their labels, if each has its own. Otherwise by their ids."""
    found = ((node, data.get("label", data.get("name"))) for node, data in network.nodes(data=True))
    labels = {node: re.sub(r"\s+", " ", name_of(label)) for node, label in found if label not in (None, "")}
    is_usable = len(set(labels.values())) == len(network)
    return labels if is_usable else {node: name_of(node) for node in network}
