"""Graphs in nested lists and dictionaries, as JSON and Python's literals give them.

A dictionary has `nodes` and `edges`, as in networkx's node-link, adjacency and Cytoscape forms, or a list
for each type of edge. A list holds edges, or the rows of a matrix.
"""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from reasoner.errors import InputError
from reasoner.formats.graphs.attributes import truth, with_text_keys, word
from reasoner.formats.graphs.draft import Draft, Options
from reasoner.formats.graphs.edge_layout import ends_named, is_clear_header
from reasoner.formats.graphs.edge_lists import plain_mark
from reasoner.formats.graphs.edge_types import TYPES, at_edge, edge_type
from reasoner.formats.graphs.networks import Network
from reasoner.formats.graphs.node_marks import ROLE_WORDS, describe_graph
from reasoner.formats.graphs.tabular import read_sheet
from reasoner.formats.sheets import Sheet, make_row
from reasoner.graphs.edges import EdgeType

#: For each key that holds a list of edges, their type if the key tells.
_EDGE_KEYS: dict[str, EdgeType | None] = {
    **dict.fromkeys(["edges", "links", "arcs"]),
    **{name + ending: mark for name, mark in TYPES.items() for ending in ("", "edges")},
    "diedges": "->",
    "udedges": "--",
    "biedges": "<->",
}
_NODE_KEYS = "nodes", "vertices", "variables"
_NESTED = dict, list, tuple, set
_ends_of = lru_cache(maxsize=64)(ends_named)


class _Edge(NamedTuple):
    source: str
    target: str
    attributes: dict[str, object]
    #: Whether the keys of its ends give it a direction, as "from" and "to" do.
    is_directed: bool = False


def from_value(value: object, options: Options) -> Draft:
    if isinstance(value, dict):
        return _from_dictionary(with_text_keys(value), options)
    if not isinstance(value, list | tuple) or not value:
        raise InputError("expected a list of edges, a matrix, or a dictionary of nodes and edges.")
    is_flat = all(
        isinstance(row, list | tuple) and not any(isinstance(x, _NESTED) for x in row) for row in value
    )
    if not is_flat:
        return _from_dictionary({"edges": value}, options)
    rows = [make_row(line, [_name(cell) for cell in row]) for line, row in enumerate(value, start=1)]
    has_header = is_clear_header(rows[0].cells)
    if not has_header and all(isinstance(row, tuple) and len(row) == 2 for row in value):
        return _from_dictionary({"edges": value}, options)
    if (
        len(rows) == 2
        and not has_header
        and all(len(row) > 2 and {type(x) for x in row} == {int} for row in value)
    ):
        raise InputError("these two rows may be two edges with weights, or the ends of many. Give pairs.")
    return read_sheet(Sheet([row for row in rows if row.cells], None if has_header else False), options)


def _name(value: object) -> str:
    if isinstance(value, dict | list | set):
        raise InputError(f"expected a name, but found {str(value)[:40]}.")
    return "" if value is None else str(value)


def _from_dictionary(document: dict[str, Any], options: Options) -> Draft:
    if isinstance(document.get("elements"), dict):
        document = _from_cytoscape(document)
    lists = {key: value for key, value in document.items() if isinstance(value, list | tuple)}
    edge_keys = [key for key in lists if word(key) in _EDGE_KEYS or key == "adjacency"]
    if not edge_keys:
        return _without_edge_keys(document, options)
    network = Network()
    nodes = [node for key in lists if word(key) in _NODE_KEYS for node in lists[key]]
    ids = [_declare(network, node) for node in nodes]
    if "adjacency" in lists:
        lists["adjacency"] = _from_adjacency(ids, lists["adjacency"])
    edges = [(_EDGE_KEYS.get(word(key)), _edge(edge)) for key in edge_keys for edge in lists[key]]
    if nodes and all(isinstance(node, dict) and "id" not in node for node in nodes):
        # In D3's files, an edge gives the places of its ends in the list of nodes.
        named = {str(place): node for place, node in enumerate(ids)} | {node: node for node in ids}
        edges = [
            (mark, _Edge(named.get(u, u), named.get(v, v), its, has)) for mark, (u, v, its, has) in edges
        ]
    settings = _settings(document, [*edge_keys, *(key for key in lists if word(key) in _NODE_KEYS)])
    is_directed = truth(settings.pop("directed", None))
    if is_directed is None and settings.get("type") in ("directed", "undirected"):
        is_directed = settings.pop("type") == "directed"
    plain = _plain(edges, options) if is_directed is None else "->" if is_directed else "--"
    network.edges = [(edge.source, mark or plain, edge.target, edge.attributes) for mark, edge in edges]
    if not nodes:
        network.nodes = {end: {} for u, _, v, _ in network.edges for end in (u, v)}
    draft = network.draft("for numbers")
    describe_graph(draft, settings)
    draft.both_ways = "either" if is_directed else "a line"
    return draft


def _plain(edges: list[tuple[EdgeType | None, _Edge]], options: Options) -> EdgeType:
    """The type of the edges that have none, in a document that does not say whether it is directed."""
    untyped = []
    for mark, edge in edges:
        try:
            if not mark and not (edge.attributes and edge_type(Draft(), edge.attributes, None)):
                untyped.append(edge)
        except InputError as error:
            raise at_edge(edge.source, edge.target, error) from None
    return plain_mark((edge[:2] for edge in untyped), all(edge.is_directed for edge in untyped), options)


def _settings(document: dict[str, Any], used: list[str]) -> dict[str, object]:
    """The graph's own attributes. An unknown list might hold edges, so it is refused."""
    settings = {key: value for key, value in document.items() if key not in used}
    inner = settings.pop("graph", {})
    try:
        settings.update(with_text_keys(dict(inner)))
    except (TypeError, ValueError):
        settings["graph"] = inner
    for key, value in settings.items():
        is_known = word(key) in (*ROLE_WORDS, "positions", "pos", "metadata", "nodedefault", "edgedefault")
        if value and isinstance(value, list | tuple | dict) and key in document and not is_known:
            raise InputError(f"the key {key!r} is not understood, and may hold a part of the graph.")
    return {key: value for key, value in settings.items() if value or value is False or value == 0}


def _declare(network: Network, node: object) -> str:
    attributes = with_text_keys(node) if isinstance(node, dict) else {"id": node}
    key = next((key for key in ("id", "name", "label", "key") if key in attributes), None)
    if key is None:
        raise InputError(f"a node needs an id or a name, and this has none: {str(node)[:60]}.")
    network.declare(name := _node_name(attributes[key]), attributes)
    return name


def _node_name(value: object) -> str:
    """JSON turns a node that is a tuple into a list."""
    if value is None:
        raise InputError("a node, or an end of an edge, is null. List a lone node under 'nodes'.")
    return str(tuple(value)) if isinstance(value, list) else _name(value)


def _edge(edge: object) -> _Edge:
    match edge:
        case dict() if ends := _ends_of(keys := tuple(map(str, edge))):
            values = list(edge.values())
            rest = {key: values[i] for i, key in enumerate(keys) if i not in ends[:2]}
            return _Edge(
                _node_name(values[ends.first]), _node_name(values[ends.second]), rest, ends.is_directed
            )
        case [u, v, dict() as attributes]:
            return _Edge(_node_name(u), _node_name(v), with_text_keys(attributes))
        case [u, str() as mark, v] if re.fullmatch(r"[<o@]?-+[>o@]?|[→←↔]", mark):
            return _Edge(_node_name(u), _node_name(v), {"type": mark})
        case [u, v, str() as mark]:
            return _Edge(_node_name(u), _node_name(v), {"type": mark})
        case [u, v, *weights] if len(weights) < 2 and all(type(w) in (int, float) and w for w in weights):
            return _Edge(_node_name(u), _node_name(v), {})
    raise InputError(
        f'expected an edge, such as ["a", "b"] or {{"from": "a", "to": "b"}}, but found {str(edge)[:60]}.'
    )


def _from_cytoscape(document: dict[str, Any]) -> dict[str, Any]:
    def unwrapped(element: object) -> object:
        return element.get("data", element) if isinstance(element, dict) else element

    elements = {
        key: list(map(unwrapped, part)) if isinstance(part, list) else part
        for key, part in document["elements"].items()
    }
    rest = {"graph" if key == "data" else key: value for key, value in document.items() if key != "elements"}
    return rest | elements


def _from_adjacency(ids: list[str], lists: Any) -> list[dict[str, object]]:
    """networkx's list, for each node, of the edges that leave it."""
    is_valid = len(lists) == len(ids) and all(
        isinstance(its, list) and all(isinstance(edge, dict) and "id" in edge for edge in its)
        for its in lists
    )
    if not is_valid:
        raise InputError("expected under 'adjacency' a list for each node, of edges that have an 'id'.")
    return [
        {"source": u, **{"target" if key == "id" else key: value for key, value in edge.items()}}
        for u, its in zip(ids, lists, strict=True)
        for edge in its
    ]


def _without_edge_keys(document: dict[str, Any], options: Options) -> Draft:
    """The columns of a table of edges, or for each node the list of the nodes that it is joined to."""
    if len(document) == 1 and isinstance(document.get("graph"), dict):
        return from_value(document["graph"], options)
    if any(word(key) in (*_NODE_KEYS, *_EDGE_KEYS) for key in document) or not all(
        isinstance(value, list | tuple) for value in document.values()
    ):
        raise InputError("expected a list of edges under the key 'edges' or 'links'.")
    if ends_named(list(document)) and len(set(map(len, document.values()))) == 1:
        records = [dict(zip(document, row, strict=True)) for row in zip(*document.values(), strict=True)]
        return from_value(records, options)
    pairs = [(node, _name(other)) for node, others in document.items() for other in others]
    if options.coding is None and {(v, u) for u, v in pairs} != set(pairs):
        raise InputError(
            "this dictionary may list each node's children, or its parents. Give --coding directed if they "
            "are its children. If they are its parents, write the edges as pairs (parent, child)."
        )
    nodes = list(dict.fromkeys([*document, *(v for _, v in pairs)]))
    return _from_dictionary({"nodes": nodes, "edges": pairs}, options)
