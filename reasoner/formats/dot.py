"""Graphviz's DOT language, which the Graphviz inside pygraphviz reads."""

import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO, Any

from reasoner.errors import InputError, error_at
from reasoner.formats.draft import CIRCLES, MAX_NESTING, Draft
from reasoner.graphs.graph import WITH_HEADS, Graph
from reasoner.logic.names import QUOTED

DIRECTIONS = {"->": "forward", "--": "none", "<->": "both"}


@contextmanager
def complaints() -> Iterator[IO[bytes]]:
    """A file that takes what Graphviz writes to standard error, its only way to say what is wrong."""
    with tempfile.TemporaryFile() as log:
        kept = os.dup(2)
        os.dup2(log.fileno(), 2)
        try:
            yield log
        finally:
            os.dup2(kept, 2)
            os.close(kept)


def _require_one_graph(text: str) -> None:
    """Graphviz would read the first, and drop the rest without a word."""
    depth, is_closed = 0, False
    for token in re.finditer(rf"{QUOTED}|//.*|\#.*|/\*(?s:.*?)\*/|([{{}}]|->)", text):
        if token[1] and is_closed:
            raise error_at(text, token.start(), "there are several graphs in this file. Save each by itself")
        depth += (token[1] == "{") - (token[1] == "}")
        is_closed |= token[1] == "}" and not depth
        if depth > MAX_NESTING:
            raise error_at(text, token.start(), f"braces pass the limit of {MAX_NESTING} levels")


def parse_dot(text: str) -> Draft:
    import pygraphviz

    _require_one_graph(text)
    with complaints() as log:
        try:
            parsed = pygraphviz.AGraph(string=text)
        except ValueError:
            parsed = None
        log.seek(0)
        # A warning counts too: it means that a name such as 1a was split in two.
        complaint = log.read(300).decode(errors="replace").partition("\n")[0]
    if parsed is None or complaint:
        raise InputError(
            f"this is not valid DOT: {re.sub(r'^(Error|Warning): ', '', complaint) or 'a syntax error'}."
        )
    draft = Draft()
    try:
        nodes = parsed.nodes()
    except TypeError:
        raise InputError("Graphviz keeps names that start with % for itself. Write \\% instead.") from None
    names = {str(node): _name(node) for node in nodes}
    draft.nodes = dict.fromkeys(names.values())
    # Asking for an attribute is slow, and the graph lists those that occur at all.
    for node in nodes if list(parsed.node_attr) else ():
        draft.describe(names[node], dict(node.attr), upwards=True)
    keys, is_directed = {"dir", "arrowhead", "arrowtail", "style"} & set(parsed.edge_attr), parsed.directed
    for edge in parsed.edges_iter():
        attributes = {key: edge.attr[key] for key in keys}
        if "invis" not in (attributes.get("style") or ""):  # Such an edge only steers the layout.
            draft.join(names[edge[0]], WITH_HEADS[_heads(attributes, is_directed)], names[edge[1]])
    return draft


def _name(node: Any) -> str:
    return re.sub(r"\\([\\%])", r"\1", str(node))


def _heads(attributes: Mapping[str, str | None], is_directed: bool) -> tuple[bool, bool]:
    direction = attributes.get("dir") or ("forward" if is_directed else "none")
    near = direction in ("back", "both") and (attributes.get("arrowtail") or "normal")
    far = direction in ("forward", "both") and (attributes.get("arrowhead") or "normal")
    if "odot" in (near, far):
        raise InputError(f"{CIRCLES}.")
    return near not in (False, "none"), far not in (False, "none")


def quoted(text: str) -> str:
    return '"' + re.sub(r'([\\"]|^%)', r"\\\1", text) + '"'


def label(name: str) -> str:
    """Graphviz reads entities in a label, and backslashes."""
    return quoted(name.replace("&", "&amp;"))


def write_dot(graph: Graph) -> str:
    latent, selected, lines = set(graph.latent), set(graph.selected), []
    for node, name in enumerate(graph.nodes):
        attributes = [f"label={label(name)}"] * ("&" in name)
        attributes += ["latent=true, style=dashed"] * (name in latent) + ["selected=true, shape=box"] * (
            name in selected
        )
        attributes += [f'pos="{x},{-y}"' for x, y in graph.positions[node : node + 1]]
        lines.append(quoted(name) + (f" [{', '.join(attributes)}]" if attributes else ""))
    for u, mark, v in graph.edges:
        lines.append(f"{quoted(u)} -> {quoted(v)}" + ("" if mark == "->" else f" [dir={DIRECTIONS[mark]}]"))
    return "digraph {\n" + "".join(f"  {line};\n" for line in lines) + "}"
