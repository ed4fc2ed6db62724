"""GML: nested lists of keys and values, as networkx, igraph, yEd and DoWhy write them."""

import html
import re
from typing import TypeAlias

from reasoner.errors import InputError
from reasoner.formats.graphs import openings
from reasoner.formats.graphs.attributes import truth
from reasoner.formats.graphs.draft import MAX_NESTING, SEVERAL_GRAPHS, Draft, Options
from reasoner.formats.graphs.networks import Network
from reasoner.formats.graphs.surroundings import account_for, blanked
from reasoner.formats.graphs.tokens import Tokens
from reasoner.graphs.edges import EdgeType

_TOKEN = re.compile(r'\s*+(?:\#.*\s*+)*+([^\s\[\]"]++|"[^"]*+"|\S|\Z)')
_ENTITY = re.compile(r"&#?\w+;")
#: The keys that may stand above the graph.
_PREAMBLE = re.compile(r'^[ \t]*(?:Creator|Version)\s+(?:"[^"]*"|\S+)', re.MULTILINE)
#: The ends that have a head, for each value of `arrow`.
_ARROWS = {"none": "--", "last": "->", "first": "<-", "both": "<->"}

#: A key that is repeated has a list of values.
_Block: TypeAlias = dict[str, object]


def _parse(tokens: Tokens) -> tuple[_Block, int]:
    """The block whose bracket was just opened, and the number of the token that closes it."""
    block: _Block = {}
    enclosing: list[_Block] = []
    words, at = tokens.all, 0
    while True:
        key = words[at]
        if key == "]":
            if not enclosing:
                return block, at
            block, at = enclosing.pop(), at + 1
            continue
        if not key.isidentifier():
            raise tokens.unexpected(at, "GML", "a key or ']'")
        token, owner = words[at + 1], block
        value: object = token
        if token == "[":
            if len(enclosing) == MAX_NESTING:
                raise tokens.error(at, f"brackets pass the limit of {MAX_NESTING} levels")
            enclosing.append(block)
            value = block = {}
        elif token in ("]", '"', ""):
            raise tokens.unexpected(at + 1, "GML", "a value")
        elif token[0] == '"':
            value = (
                _ENTITY.sub(lambda entity: html.unescape(entity[0]), token[1:-1])
                if "&" in token
                else token[1:-1]
            )
        if key in ("Node", "Edge", "Directed"):
            key = key.lower()
        if key not in owner:
            owner[key] = value
        elif isinstance(earlier := owner[key], list):
            earlier.append(value)
        else:
            owner[key] = [earlier, value]
        at += 2


def _blocks(graph: _Block, key: str) -> list[_Block]:
    found = graph.pop(key, [])
    blocks = found if isinstance(found, list) else [found]
    dictionaries = [block for block in blocks if isinstance(block, dict)]
    if len(dictionaries) < len(blocks):
        raise InputError(f"this is not valid GML: each {key} needs brackets.")
    return dictionaries


def _take(block: _Block, key: str, owner: str) -> str:
    value = block.pop(key, None)
    if not isinstance(value, str):
        raise InputError(f"this is not valid GML: each {owner} needs one {key}.")
    return value


def _ends(graphics: _Block, *, is_yed: bool) -> _Block:
    """The arrowheads that an editor draws. yEd leaves out those that it does not draw."""
    ends = {key: value for key, value in graphics.items() if key in ("sourceArrow", "targetArrow")}
    if graphics.get("source_arrow", "0") != "0":  # Cytoscape numbers the shapes of its arrowheads.
        return {"arrow": "<-" if graphics.get("target_arrow", "0") == "0" else "<->"}
    if "arrow" in graphics:
        return ends | {"arrow": _ARROWS.get(str(graphics["arrow"]), graphics["arrow"])}
    return {"sourceArrow": "none", "targetArrow": "none"} | ends if ends or is_yed else {}


def read(text: str, _: Options) -> Draft:
    opening = openings.find(r"^[ \t]*+graph\s*+\[", text)
    if opening is None:
        raise InputError("this is not valid GML, which starts with 'graph ['.")
    tokens = Tokens(_TOKEN, text, opening.end())
    graph, last = _parse(tokens)
    if "[" in tokens.all[last:]:
        raise tokens.error(last + 1, SEVERAL_GRAPHS)
    network, above = Network(), text[: opening.start()]
    is_directed = truth(graph.pop("directed", "0"))
    if is_directed is None:
        raise InputError("this is not valid GML: directed is 0 or 1.")
    plain: EdgeType = "->" if is_directed else "--"
    for node in _blocks(graph, "node"):
        if "isGroup" in node or "graph" in node:
            raise InputError(
                "a group of nodes is not read from GML. Ungroup it, or save the graph as GraphML."
            )
        if isinstance(graphics := node.get("graphics"), dict):
            node.update((axis, graphics[axis]) for axis in "xy" if axis in graphics)
        network.declare(_take(node, "id", "node"), node)
    for edge in _blocks(graph, "edge"):
        if isinstance(graphics := edge.get("graphics"), dict):
            edge.update(_ends(graphics, is_yed="yFiles" in above))
        network.edges.append((_take(edge, "source", "edge"), plain, _take(edge, "target", "edge"), edge))
    network.attributes = graph
    rest = _PREAMBLE.sub(lambda key: blanked(key[0]), above) + text[opening.start() :]
    return account_for(network.draft("always"), rest, opening.start(), tokens.end_of(last))
