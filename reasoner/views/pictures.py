"""Pictures of graphs, laid out and drawn by the Graphviz inside pygraphviz."""

import html
import math
import re
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from reasoner.errors import InputError
from reasoner.formats.graphs.dot import ends, label
from reasoner.graphs.edges import REVERSED, MarkedEdge, edge, spell_edge
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.views.folding import folded
from reasoner.views.markup import with_perp
from reasoner.views.report import Picture

MAX_NODES, MAX_EDGES = 2_000, 5_000
MOST_IN_CAPTION = 12  # variables
#: Numbers of edges. The layered layout takes minutes on a few thousand, and seconds on 400 among 30 nodes.
_LAYERED_UP_TO, _DENSE_FROM = 600, 150

#: The colours of A, B and the given set. People with any common colour blindness can tell them apart.
FILLS = "#9ecdf2", "#f7c174", "#c4c4c4"
ACTIVE = "#c2185b"
#: The edges that say which end comes first. The others may lie level.
_ONWARD = "->", "@->"


Point: TypeAlias = tuple[float, float]


class Layout(NamedTuple):
    """In points, with y growing upwards. There is room for names in a font of 13 points."""

    #: The centre of each node, and its width and height.
    places: dict[str, Point]
    sizes: dict[str, Point]
    #: For each shown edge, cubic Bézier curves from the border of its first node to that of its second:
    #: the start, and then three points for each curve.
    routes: dict[MarkedEdge, list[Point]]


def layout(graph: Graph) -> Layout:
    """The nodes at the file's positions, or else where Graphviz puts them.

    `draw` cannot share this layout: there Graphviz shortens each edge to make room for its own arrowheads.
    """
    drawing = _laid_out(Picture(graph), "svg", has_marks=False)
    nodes = {name: drawing.get_node(f"n{i}").attr for i, name in enumerate(graph.nodes)}
    return Layout(
        {name: _point(node["pos"]) for name, node in nodes.items()},
        {name: (72 * float(node["width"]), 72 * float(node["height"])) for name, node in nodes.items()},
        {
            graph.shown_edges[int(each.attr["id"][1:])]: list(map(_point, each.attr["pos"].split()))
            for each in drawing.edges()
        },
    )


def _point(text: str) -> Point:
    x, y = text.split(",")
    return float(x), float(y)


def draw(picture: Picture, format: str) -> bytes:
    """As svg, png or pdf. In SVG, node i has the id `n` and then i."""
    drawn: bytes = _laid_out(picture, format).draw(format=format)
    return _with_tooltips(drawn.decode(), picture.graph).encode() if format == "svg" else drawn


def _with_tooltips(svg: str, graph: Graph) -> str:
    """Graphviz takes an element's title from its identifier, and a name cannot be that as it stands."""

    def titled(match: re.Match[str]) -> str:
        number = int(match["number"])
        title = graph.nodes[number] if match["sort"] == "n" else spell_edge(graph.shown_edges[number])
        return f"{match['start']}{html.escape(title)}"

    return re.sub(r'(?P<start><g id="(?P<sort>[ne])(?P<number>\d+)"[^>]*>\s*<title>)[^<]*', titled, svg)


def _laid_out(picture: Picture, format: str, has_marks: bool = True) -> Any:
    graph, edges = picture.graph, picture.graph.shown_edges
    if len(graph.nodes) > MAX_NODES or len(edges) > MAX_EDGES:
        raise InputError(f"A picture has at most {MAX_NODES:,} nodes and {MAX_EDGES:,} edges.")
    import pygraphviz

    places = _places(graph) or folded(graph)
    is_sparse = len(edges) <= min(_LAYERED_UP_TO, max(_DENSE_FROM, 3 * len(graph.nodes)))
    is_layered = is_sparse and any(edge_type in _ONWARD for _, edge_type, _ in edges)
    program = "nop" if places else "dot" if is_layered else "neato"
    drawing = pygraphviz.AGraph(string=_source(picture, places, format, has_marks))
    # Routes around the nodes are quick to find only between layers.
    drawing.graph_attr["splines"] = str(program == "dot" or len(edges) < 200).lower()
    # Laid out in a step of its own, since `draw` would warn of a large graph on standard error.
    drawing.layout(prog=program)
    return drawing


def _source(picture: Picture, places: list[Point], format: str, has_marks: bool) -> str:
    graph, statement, walk = picture.graph, picture.statement, picture.walk
    lines = [
        'graph [pad=0.15, nodesep=0.18, ranksep=0.36, fontname=Helvetica, size="60,60"]',
        'graph [overlap=scale, sep="+10,5", esep="+3"]',  # Nodes that touch would leave an edge no room.
        *["graph [dpi=144]"] * (format == "png"),
        'node [fontname=Helvetica, fontsize=13, width=0.42, height=0.42, margin="0.06,0.01"]',
        'edge [arrowsize=0.8, color="#333333"]',
    ]
    if len(graph.nodes) >= 200:
        lines.append("graph [mode=sgd]")  # Neato's quicker method.
    if len(graph.nodes) > 500:
        # Sfdp would be quicker still, but in pygraphviz's build it prints an error about overlaps.
        lines.append("graph [maxiter=10]")
        lines.append("graph [packmode=array]")  # Packing 2,000 components by their shapes takes 25 s.
    if any(edge_type in ("<->", "@-@") for _, edge_type, _ in graph.shown_edges):
        lines.append("graph [nodesep=0.55]")  # Between level neighbours, two marks need room.
    if statement and picture.has_caption and len(statement.variables) <= MOST_IN_CAPTION:
        sign = "not " * (not picture.is_separated)
        lines.append(f"graph [label={label(sign + with_perp(str(statement)))}]")
    fills = {
        name: fill
        for names, fill in zip(statement.sets if statement else (), FILLS, strict=False)
        for name in names
    }
    for node, name in enumerate(graph.nodes):
        style = "filled,dashed" if name in graph.latent else "filled"
        shape = "box" if name in graph.selected else "ellipse"
        place = f', pos="{places[node][0]:.1f},{places[node][1]:.1f}"' if places else ""
        fill = fills.get(name, "white")
        rings = ", peripheries=2" * (name in graph.deterministic)
        look = f'style="{style}", shape={shape}, fillcolor="{fill}"{rings}{place}'
        lines.append(f"n{node} [id=n{node}, label={label(name)}, {look}]")
    active, index = edges_of(walk, graph) if walk else set(), graph.universe.index
    for i, (u, edge_type, v) in enumerate(graph.shown_edges):
        look = "" if edge_type in _ONWARD else ", minlen=0"
        look += f', color="{ACTIVE}", penwidth=2.6' if (u, edge_type, v) in active else ""
        lines.append(
            f"n{index[u]} -> n{index[v]} [id=e{i}, {ends(edge_type) if has_marks else 'dir=none'}{look}]"
        )
    return "digraph {\n" + "\n".join(lines) + "\n}"


def edges_of(walk: Walk, graph: Graph) -> set[MarkedEdge]:
    """The edges that the walk goes along, as they are shown."""
    if graph.has_members:  # The walk is in a member, which joins the same pairs.
        pairs = set(map(frozenset, pairwise(walk.nodes)))
        return {(u, edge_type, v) for u, edge_type, v in graph.shown_edges if frozenset((u, v)) in pairs}
    steps = list(zip(walk.nodes, walk.edges, walk.nodes[1:], strict=False))
    return {edge(*step) for step in steps} | {edge(v, REVERSED[edge_type], u) for u, edge_type, v in steps}


def _places(graph: Graph) -> list[Point]:
    """The file's positions in points, spread until most nodes have room for their names."""
    places = graph.positions
    if not places:
        return []
    gaps = sorted(min((math.dist(p, q) for q in places if q != p), default=1) for p in places[:300])
    room = 50 + 5 * sorted(map(len, graph.nodes))[len(graph.nodes) * 3 // 4]
    extent = max(max(column) - min(column) for column in zip(*places, strict=True)) or 1
    scale = min(room / gaps[len(gaps) // 4], 4000 / extent)
    return [((x - places[0][0]) * scale, (places[0][1] - y) * scale) for x, y in places]
