"""Graphviz's DOT language (graphviz.org/doc/info/lang.html).

Graphviz's own parser is not used: it reports errors only on the process's standard error, splits a name
such as 1a with a mere warning, and drops whatever follows the first graph.
"""

import html
import re
from collections.abc import Collection

from reasoner.errors import InputError
from reasoner.formats.graphs import openings
from reasoner.formats.graphs.draft import MAX_EDGES, MAX_NESTING, SEVERAL_GRAPHS, Draft, Options
from reasoner.formats.graphs.edge_types import DIRECTIONS
from reasoner.formats.graphs.links import Link
from reasoner.formats.graphs.networks import Network
from reasoner.formats.graphs.node_marks import ROLE_WORDS
from reasoner.formats.graphs.slips import refuse_split_names
from reasoner.formats.graphs.surroundings import account_for
from reasoner.formats.graphs.tokens import Tokens
from reasoner.graphs.edges import ENDS, EdgeType, MarkedType
from reasoner.graphs.graph import Graph

_TOKEN = re.compile(
    r"""\s*+(?:(?://.*|\#.*|/\*(?s:.*?)\*/)\s*+)*+
        ( "(?:[^"\\]++|\\(?s:.))*+" | -[->] | -?[\w.\x80-\U0010ffff]++
        | <(?:[^<>]++|<[^<>]*+>)*+> | \S | \Z )""",
    re.VERBOSE,
)
_UNQUOTED = re.compile(r"[A-Za-z_\x80-\U0010ffff][\w\x80-\U0010ffff]*|-?(?:\.\d+|\d+(?:\.\d*)?)")
_KEYWORDS = frozenset(["graph", "digraph", "subgraph", "node", "edge", "strict"])

_Settings = dict[str, object]


class _Parser:
    def __init__(self, tokens: Tokens, *, is_directed: bool) -> None:
        self._source, self._tokens, self.at = tokens, tokens.all, 0
        self._mark: EdgeType = "->" if is_directed else "--"
        self._subgraphs: dict[str, dict[str, None]] = {}
        self.network = Network()

    def _unexpected(self, wanted: str) -> InputError:
        return self._source.unexpected(self.at, "DOT", wanted)

    def _accept(self, token: str) -> bool:
        found = self._tokens[self.at] == token
        self.at += found
        return found

    def body(self, for_nodes: _Settings, for_edges: _Settings, depth: int) -> dict[str, None]:
        """Read from after an opening brace to after its closing one. Return the nodes on the way."""
        if depth > MAX_NESTING:
            raise self._source.error(self.at, f"braces pass the limit of {MAX_NESTING} levels")
        tokens = self._tokens
        members: dict[str, None] = {}
        while (token := tokens[self.at]) != "}":
            if token == ";":
                self.at += 1
            elif not token:
                raise self._unexpected("'}'")
            elif tokens[self.at + 1] == "=" or token.lower() == "graph":
                self.at += token.lower() == "graph"
                settings = self._attributes() if token.lower() == "graph" else dict([self._setting()])
                if depth == 1:
                    self.network.attributes.update(settings)
                elif marks := sorted(settings.keys() & ROLE_WORDS.keys()):
                    raise self._source.error(
                        self.at - 1, f"a subgraph has no marks. Write node [{marks[0]}=true]"
                    )
            elif token.lower() == "node":
                self.at += 1
                for_nodes = for_nodes | self._attributes()
            elif token.lower() == "edge":
                self.at += 1
                for_edges = for_edges | self._attributes()
            else:
                self._chain(members, for_nodes, for_edges, depth)
        self.at += 1
        return members

    def _chain(
        self, members: dict[str, None], for_nodes: _Settings, for_edges: _Settings, depth: int
    ) -> None:
        """A statement on nodes, or on the edges from one operand to the next."""
        tokens, edges, mark = self._tokens, self.network.edges, self._mark
        operands = [self._operand(members, for_nodes, for_edges, depth)]
        while tokens[self.at] == mark:
            self.at += 1
            operands.append(self._operand(members, for_nodes, for_edges, depth))
        if tokens[self.at] in ("->", "--"):
            raise self._unexpected(f"{mark}, which is the only edge under this header")
        own = self._attributes() if tokens[self.at] == "[" else None
        if own and len(operands) == 1:
            for node in operands[0]:
                self.network.nodes[node].update(own)
        attributes, left = for_edges | own if own else for_edges, operands[0]
        for right in operands[1:]:
            if len(edges) + len(left) * len(right) > MAX_EDGES:
                raise self._source.error(self.at, f"the graph passes the limit of {MAX_EDGES:,} edges")
            edges += [(u, mark, v, attributes) for u in left for v in right]
            left = right

    def _operand(
        self, members: dict[str, None], for_nodes: _Settings, for_edges: _Settings, depth: int
    ) -> Collection[str]:
        """A subgraph, or nodes with commas between them."""
        tokens, nodes = self._tokens, self.network.nodes
        if tokens[self.at] == "{" or tokens[self.at].lower() == "subgraph":
            self.at += tokens[self.at] != "{"
            # A subgraph that is opened again keeps the nodes that it had.
            inside = {} if tokens[self.at] == "{" else self._subgraphs.setdefault(self._id("a name"), {})
            if not self._accept("{"):
                raise self._unexpected("'{'")
            added = self.body(for_nodes, for_edges, depth + 1)
            inside.update(added)
            members.update(added)
            return inside.keys()
        found = []
        while True:
            node = self._id("a node")
            if "\\" in node:
                node = _as_name(node)
            if node not in nodes:
                nodes[node] = dict(for_nodes)
            members[node] = None
            found.append(node)
            while tokens[self.at] == ":":  # A port only says where the edge is drawn to.
                self.at += 1
                self._id("a port")
            if tokens[self.at] != ",":
                return found
            self.at += 1

    def _id(self, wanted: str) -> str:
        token = self._tokens[self.at]
        if len(token) > 1 and token[0] == '"':
            self.at += 1
            text = token[1:-1]
            while self._tokens[self.at] == "+" and re.match(r'"(?s:.)', self._tokens[self.at + 1]):
                text += self._tokens[self.at + 1][1:-1]
                self.at += 2
            return re.sub(r"(?s)\\(.)", _unescaped, text) if "\\" in text else text
        if len(token) > 1 and token[0] == "<":
            self.at += 1
            return " ".join(re.sub(r"<[^<>]*>", "", re.sub(r"(?i)<br\b", " <", token[1:-1])).split())
        if not _UNQUOTED.fullmatch(token) or token.lower() in _KEYWORDS:
            raise self._unexpected(f"{wanted} (in quotes, unless it is a plain word or a number)")
        self.at += 1
        return token

    def _attributes(self) -> _Settings:
        if self._tokens[self.at] != "[":
            raise self._unexpected("'['")
        found: _Settings = {}
        while self._accept("["):
            while not self._accept("]"):
                key, value = self._setting()
                found[key] = _shown(value) if key == "label" else _as_name(value) if key == "name" else value
                self.at += self._tokens[self.at] in (",", ";")
        return found

    def _setting(self) -> tuple[str, str]:
        key = self._id("an attribute")
        if not self._accept("="):
            raise self._unexpected("'='")
        return key, self._id("a value")


def _unescaped(escape: re.Match[str]) -> str:
    return {'"': '"', "\n": ""}.get(escape[1], escape[0])


def _as_name(text: str) -> str:
    return re.sub(r"\\([\\%])", r"\1", text)


def _shown(label: str) -> str | None:
    r"""A label as it is drawn. None for one that has the node's id, which `\N` stands for."""
    if "\\" not in label and "&" not in label:
        return label
    if "\\N" in label.replace("\\\\", ""):
        return None
    return html.unescape(re.sub(r"\\(.)", lambda escape: " " if escape[1] in "nlr" else escape[1], label))


def read(text: str, _: Options) -> Draft:
    header = openings.find(openings.BRACES, text)
    if header is None or header["type"].lower() not in ("graph", "digraph"):
        raise InputError("this is not valid DOT, which starts with 'digraph {' or 'graph {'.")
    tokens = Tokens(_TOKEN, text, header.end())
    parser = _Parser(tokens, is_directed=header["type"].lower() == "digraph")
    parser.body({}, {}, 1)
    if "{" in tokens.all[parser.at :]:
        raise tokens.error(parser.at, SEVERAL_GRAPHS)
    network = parser.network
    if header["strict"]:
        _merge_repeats(network)
    draft = network.draft("for numbers", upwards=True)
    refuse_split_names(draft, text)
    return account_for(draft, text, header.start(), tokens.end_of(parser.at - 1))


def _merge_repeats(network: Network) -> None:
    """A strict graph has one edge from u to v, with the attributes of all statements on it."""
    merged: dict[tuple[str, Link, str], _Settings] = {}
    for u, mark, v, attributes in network.edges:
        key = (v, mark, u) if mark == "--" and (v, mark, u) in merged else (u, mark, v)
        merged.setdefault(key, {}).update(attributes)
    network.edges = [(*ends, attributes) for ends, attributes in merged.items()]


def quoted(text: str) -> str:
    """Graphviz keeps the names that start with % for itself."""
    return '"' + re.sub(r'([\\"]|^%)', r"\\\1", text) + '"'


def label(name: str) -> str:
    """Graphviz reads entities in a label, and backslashes."""
    return quoted(name.replace("&", "&amp;"))


def ends(edge_type: MarkedType) -> str:
    """The attributes that draw the edge's two marks."""
    near, far = ENDS[edge_type]
    if near == "@":
        return f"dir=both, arrowtail=odot, arrowhead={_SHAPES[far]}"
    return f"dir={DIRECTIONS[near == '>', far == '>']}"


_SHAPES = {"-": "none", ">": "normal", "@": "odot"}
_LOOKS = {"latent": ", style=dashed", "selected": ", shape=box"}


def write(graph: Graph) -> str:
    roles = {role: set(nodes) for role, nodes in graph.roles.items() if nodes}
    lines = [f"kind={quoted(graph.shown_kind)}"] + ["is_mag=true"] * graph.is_mag
    for node, name in enumerate(graph.nodes):
        attributes = [f"label={label(name)}"] * ("&" in name)
        attributes += [f"{role}=true{_LOOKS.get(role, '')}" for role, nodes in roles.items() if name in nodes]
        attributes += [f'pos="{x},{-y}"' for x, y in graph.positions[node : node + 1]]
        lines.append(quoted(name) + (f" [{', '.join(attributes)}]" if attributes else ""))
    for u, mark, v in graph.shown_edges:
        lines.append(f"{quoted(u)} -> {quoted(v)}" + ("" if mark == "->" else f" [{ends(mark)}]"))
    return "digraph {\n" + "".join(f"  {line};\n" for line in lines) + "}"
