"""A picture of a graph in TikZ, to edit by hand: styles first, and then a line for each node and edge."""

import cmath
import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from reasoner.errors import InputError
from reasoner.graphs.edges import MarkedEdge, MarkedType
from reasoner.graphs.graph import Graph
from reasoner.views import markup
from reasoner.views.latex.document import framed
from reasoner.views.latex.sentences import Sentences
from reasoner.views.latex.widths import width
from reasoner.views.pictures import ACTIVE, FILLS, Layout, edges_of, layout
from reasoner.views.report import Picture

MAX_NODES, MAX_EDGES = 200, 500
#: In points. No length in TeX passes 16,383, and TikZ takes 16 times that of an edge to bend it.
_LONGEST, _LONGEST_BENT = 11_000, 900
_CENTIMETRE = 28.45
#: The picture's type has 9 points, which is smaller than the layout's.
_SCALE, _EM = 0.72, 9
_LEAST_NODE, _NODE_GAP = 20, 4
#: In points. An edge that ends closer than this to another's arrowhead or circle seems to have it too.
_MARK = 3.5

_EDGE_STYLES: dict[MarkedType, tuple[str, str]] = {
    "->": ("directed", "-Stealth"),
    "--": ("undirected", "-"),
    "<->": ("bidirected", "Stealth-Stealth"),
    "@->": ("circle arrow", "{Circle[open]}-Stealth"),
    "@-@": ("circle circle", "{Circle[open]}-{Circle[open]}"),
    "@--": ("circle tail", "{Circle[open]}-"),
}
_SETS = "left side", "right side", "given"
_BENDS = 0, 15, -15, 25, -25, 35, -35, 50, -50


def _colour(code: str) -> str:
    red, green, blue = bytes.fromhex(code[1:])
    return f"{{rgb,255:red,{red};green,{green};blue,{blue}}}"


_STYLES = {
    "vertex": f"draw, ellipse, fill=white, inner sep=1.5pt, minimum size={_LEAST_NODE}pt, font=\\small",
    "latent": "dashed",
    "selected": "rectangle, inner sep=3pt",
    "deterministic": "double, double distance=1.2pt, outer sep=1.2pt",
    **{style: f"fill={_colour(fill)}" for style, fill in zip(_SETS, FILLS, strict=True)},
    **{style: f"semithick, arrows={{{tips}}}" for style, tips in _EDGE_STYLES.values()},
    "active": f"draw={_colour(ACTIVE)}, line width=1.4pt",
}


class _Node(NamedTuple):
    """An ellipse, with points as complex numbers."""

    centre: complex
    half_width: float
    half_height: float

    def radii(self, offset: complex) -> float:
        """How far the offset reaches from the centre, where the border is at 1."""
        return math.hypot(offset.real / self.half_width, offset.imag / self.half_height)


def _scale(laid_out: Layout, widths: dict[str, float]) -> float:
    """Spreads the nodes until none touch, unless they touch in the layout too."""
    most = max(_SCALE, *(widths[name] / size[0] for name, size in laid_out.sizes.items()))
    closest = 1 / _SCALE
    for (u, (x, y)), (v, (other_x, other_y)) in combinations(laid_out.places.items(), 2):
        across = (widths[u] + widths[v]) / 2 + _NODE_GAP
        closest = min(closest, math.hypot((x - other_x) / across, (y - other_y) / (_LEAST_NODE + _NODE_GAP)))
    return 1 / max(closest, 1 / most)


class _Drawing:
    def __init__(self, graph: Graph, labels: dict[str, str]) -> None:
        laid_out = layout(graph)
        widths = {name: max(_LEAST_NODE, math.sqrt(2) * (_EM * width(labels[name]) + 3)) for name in labels}
        scale = _scale(laid_out, widths)
        self.nodes = {
            name: _Node(scale * complex(*laid_out.places[name]), widths[name] / 2, _LEAST_NODE / 2)
            for name in graph.nodes
        }
        self._routes = {e: [scale * complex(*p) for p in route] for e, route in laid_out.routes.items()}
        self._on_pair = Counter(frozenset((u, v)) for u, _, v in graph.shown_edges)
        self._bends: set[tuple[str, str, int]] = set()
        self._marks: dict[str, list[tuple[complex, str]]] = {name: [] for name in graph.nodes}

    def path(self, edge: MarkedEdge) -> str:
        """Straight or bent if that clears the other nodes, since it then follows a node that is moved."""
        u, edge_type, v = edge
        is_aside = self._on_pair[frozenset((u, v))] > 1 and edge_type != "->"
        bends = (*_BENDS[3:], 0) if is_aside else _BENDS
        is_short = abs(self.nodes[u].centre - self.nodes[v].centre) < _LONGEST_BENT
        for bend in sorted(bends if is_short else [0], key=lambda bend: self._meets_a_mark(edge, bend)):
            if self._is_free(u, v, bend) and self._is_clear(u, v, bend):
                self._bends |= {(u, v, bend), (v, u, -bend)}
                for node, point, mark in self._ends(edge, bend):
                    self._marks[node].append((point, mark))
                return f"to[bend {'left' if bend > 0 else 'right'}={abs(bend)}]" if bend else "--"
        inner = list(map(_place, self._routes[edge][1:-1]))
        curves = [f".. controls {inner[i]} and {inner[i + 1]} .." for i in range(0, len(inner), 3)]
        return " ".join(
            f"{curve} {end}" for curve, end in zip(curves, [*inner[2::3], ""], strict=True)
        ).strip()

    def _is_free(self, u: str, v: str, bend: int) -> bool:
        return not any((u, v, other) in self._bends for other in _BENDS if abs(other - bend) < 25)

    def _ends(self, edge: MarkedEdge, bend: int) -> list[tuple[str, complex, str]]:
        """At each end: the node, the point on its border, and the mark."""
        u, edge_type, v = edge
        start, _, _, end = self._curve(u, v, bend)
        return [(u, start, edge_type[0].replace("<", ">")), (v, end, edge_type[-1])]

    def _meets_a_mark(self, edge: MarkedEdge, bend: int) -> bool:
        return any(
            mark != other_mark and abs(point - other) < _MARK
            for node, point, mark in self._ends(edge, bend)
            for other, other_mark in self._marks[node]
        )

    def _curve(self, u: str, v: str, bend: int) -> tuple[complex, complex, complex, complex]:
        """The Bézier curve that TikZ draws for `bend left`."""
        first, last = self.nodes[u], self.nodes[v]
        along = cmath.rect(1, cmath.phase(last.centre - first.centre))
        turn = cmath.rect(1, math.radians(bend))
        out, back = along * turn, -along / turn
        start, end = first.centre + out / first.radii(out), last.centre + back / last.radii(back)
        length = abs(end - start)
        return start, start + 0.3915 * length * out, end + 0.3915 * length * back, end

    def _is_clear(self, u: str, v: str, bend: int) -> bool:
        start, p, q, end = self._curve(u, v, bend)
        steps = 2 + int(abs(end - start) / 6)
        curve = [
            (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * p + t * q) + t**3 * end
            for t in (i / steps for i in range(steps + 1))
        ]
        for name, node in self.nodes.items():
            # The points lie under 9 apart, so those far from a node can be skipped.
            i = 0
            while name not in (u, v) and i < len(curve):
                offset = curve[i] - node.centre
                if node.radii(offset) < 1.3:
                    return False
                i += max(1, int((abs(offset) - 1.3 * node.half_width) / 9))
        return True


def _place(point: complex) -> str:
    return f"({point.real / _CENTIMETRE:.2f},{point.imag / _CENTIMETRE:.2f})"


def _caption(picture: Picture, sentences: Sentences) -> Iterator[str]:
    if picture.statement and picture.has_caption:
        text = sentences.text("not " * (not picture.is_separated) + markup.statement(picture.statement))
        yield rf"\par\nopagebreak\medskip {text}"


def to_tikz(picture: Picture) -> str:
    graph, statement = picture.graph, picture.statement
    too_large = "TeX cannot hold a larger one: save it as .pdf."
    if len(graph.nodes) > MAX_NODES or len(graph.shown_edges) > MAX_EDGES:
        raise InputError(f"A TikZ picture has at most {MAX_NODES} nodes and {MAX_EDGES} edges. {too_large}")
    sentences = Sentences(graph.nodes)
    labels = {name: sentences.names.spelling(name) for name in graph.nodes}
    drawing = _Drawing(graph, labels)
    if any(2 * node.half_width + abs(node.centre) > _LONGEST for node in drawing.nodes.values()):
        raise InputError(f"A TikZ picture is at most {_LONGEST:,} points across. {too_large}")
    ids = {
        name: name if re.fullmatch(r"\w{1,40}", name, re.ASCII) else f"n-{i}"
        for i, name in enumerate(graph.nodes)
    }
    roles = [*graph.roles.items(), *zip(_SETS, statement.sets if statement else (), strict=False)]
    active = edges_of(picture.walk, graph) if picture.walk else set()
    lines, used = [], set()
    for name, node in drawing.nodes.items():
        styles = ["vertex", *(role for role, names in roles if name in names and role in _STYLES)]
        lines.append(
            rf"  \node[{', '.join(styles)}] ({ids[name]}) at {_place(node.centre)} {{${labels[name]}$}};"
        )
        used.update(styles)
    for edge in sorted(graph.shown_edges, key=lambda edge: edge in active):
        u, edge_type, v = edge
        styles = [_EDGE_STYLES[edge_type][0], *["active"] * (edge in active)]
        lines.append(rf"  \draw[{', '.join(styles)}] ({ids[u]}) {drawing.path(edge)} ({ids[v]});")
        used.update(styles)
    body = [
        r"% It needs \usepackage{tikz} and \usetikzlibrary{arrows.meta, shapes.geometric}.",
        r"\par\centering",
        r"\tikzset{",
        *(f"  {style}/.style={{{options}}}," for style, options in _STYLES.items() if style in used),
        "}",
        "% The picture shrinks if it is too wide or too tall.",
        r"\resizebox{\ifdim\width>\linewidth \linewidth\else\width\fi}{!}{%",
        r"\resizebox{!}{\ifdim\height>0.85\textheight 0.85\textheight\else\height\fi}{%",
        r"\begin{tikzpicture}[x=1cm, y=1cm]",
        *lines,
        r"\end{tikzpicture}}}",
        *_caption(picture, sentences),
        r"\par",
    ]
    return framed(body, [r"\usepackage{tikz}", r"\usetikzlibrary{arrows.meta, shapes.geometric}"])
