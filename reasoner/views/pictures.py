"""Pictures of graphs, laid out and drawn by the Graphviz inside pygraphviz."""

import math
from itertools import pairwise

from reasoner.errors import InputError
from reasoner.formats.graphs.dot import DIRECTIONS, label
from reasoner.graphs.edges import edge
from reasoner.graphs.graph import Graph
from reasoner.views.report import Picture

MAX_NODES, MAX_EDGES = 2_000, 5_000
_LAYERED_UP_TO = 600  # edges; the layered layout takes minutes on a few thousand

#: Of A, B and the given set. People with any common colour blindness can tell them apart.
_FILLS = "#9ecdf2", "#f7c174", "#c4c4c4"
_ACTIVE = "#c2185b"


def draw(picture: Picture, format: str) -> bytes:
    """As svg, png or pdf. In SVG, node i has the id `n` and then i."""
    graph = picture.graph
    if len(graph.nodes) > MAX_NODES or len(graph.edges) > MAX_EDGES:
        raise InputError(f"A picture has at most {MAX_NODES:,} nodes and {MAX_EDGES:,} edges.")
    import pygraphviz

    is_layered = "->" in graph.edge_types and len(graph.edges) <= _LAYERED_UP_TO
    program = (
        "nop" if graph.positions else "dot" if is_layered else "neato" if len(graph.nodes) < 200 else "sfdp"
    )
    drawing = pygraphviz.AGraph(string=_source(picture, format))
    # Laid out in a step of its own, since `draw` would warn of a large graph on standard error.
    drawing.layout(prog=program)
    drawn: bytes = drawing.draw(format=format)
    return drawn


def _source(picture: Picture, format: str) -> str:
    graph, statement, walk, is_separated = picture
    lines = [
        'graph [pad=0.15, overlap=scale, fontname=Helvetica, size="60,60"]',
        f"graph [splines={str(len(graph.edges) < 200).lower()}{', dpi=144' if format == 'png' else ''}]",
        'node [fontname=Helvetica, fontsize=13, width=0.45, height=0.45, margin="0.06,0.03"]',
        'edge [arrowsize=0.8, color="#333333"]',
    ]
    if statement is not None and len(statement.variables) <= 12 and (walk or is_separated):
        sign = "not " * (walk is not None)
        lines.append(f"graph [label={label(sign + str(statement).replace(' _||_ ', ' ⊥ '))}]")
    fills = {
        name: fill
        for names, fill in zip(statement.sets if statement else (), _FILLS, strict=False)
        for name in names
    }
    places = _places(graph)
    for node, name in enumerate(graph.nodes):
        style = "filled,dashed" if name in graph.latent else "filled"
        shape = "box" if name in graph.selected else "ellipse"
        place = f', pos="{places[node][0]:.1f},{places[node][1]:.1f}"' if places else ""
        fill = fills.get(name, "white")
        look = f'style="{style}", shape={shape}, fillcolor="{fill}"{place}'
        lines.append(f"n{node} [id=n{node}, label={label(name)}, {look}]")
    steps = zip(pairwise(walk.nodes), walk.edges, strict=True) if walk else ()
    active = {edge(u, edge_type, v) for (u, v), edge_type in steps}
    index = graph.universe.index
    for u, edge_type, v in graph.edges:
        is_active = (u, edge_type, v) in active or (edge_type != "->" and (v, edge_type, u) in active)
        # Lines and arcs say nothing of what comes first, so they may lie level.
        look = "" if edge_type == "->" else ", minlen=0"
        look += f', color="{_ACTIVE}", penwidth=2.6' if is_active else ""
        lines.append(f"n{index[u]} -> n{index[v]} [dir={DIRECTIONS[edge_type]}{look}]")
    return "digraph {\n" + "\n".join(lines) + "\n}"


def _places(graph: Graph) -> list[tuple[float, float]]:
    """The file's positions in points, spread until most nodes have room for their names."""
    places = graph.positions
    if not places:
        return []
    gaps = sorted(min((math.dist(p, q) for q in places if q != p), default=1) for p in places[:300])
    room = 50 + 5 * sorted(map(len, graph.nodes))[len(graph.nodes) * 3 // 4]
    extent = max(max(column) - min(column) for column in zip(*places, strict=True)) or 1
    scale = min(room / gaps[len(gaps) // 4], 4000 / extent)
    return [((x - places[0][0]) * scale, (places[0][1] - y) * scale) for x, y in places]
