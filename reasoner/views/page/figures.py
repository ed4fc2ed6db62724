"""The graphs of a page. They go into it as data, which the scripts `files/figures.*` draw."""

from base64 import b64encode
from typing import Any

from markupsafe import Markup

from reasoner.graphs.colliders import descents
from reasoner.graphs.graph import Graph
from reasoner.logic.names import spell_all
from reasoner.views.page.edge_words import edge_words
from reasoner.views.page.templates import filled, inlined
from reasoner.views.phrases import graph_size
from reasoner.views.pictures import MOST_IN_CAPTION, Point, draw, edges_of, layout
from reasoner.views.report import Picture

SCRIPTS = tuple(f"figures{part}.js" for part in (".drawing", ".key", ".excerpt", ".viewport", ".panel", ""))

#: Up to these, a graph is laid out whole. Beyond them, no one could find their way in it.
MOST_NODES, MOST_EDGES = 500, 1_500
#: Up to this many nodes and edges together, the page holds the graph and can draw an excerpt of it.
MOST_HELD = 20_000
#: A smaller graph needs no excerpt, so its page does without the library that lays one out.
_EXCERPT_FROM = 11  # nodes


class Figures:
    """Collects the pictures of one page. Those of one graph share its layout."""

    def __init__(self) -> None:
        self._graphs: dict[Graph, int] = {}
        self._pictures: list[Picture] = []
        self._first: list[Picture] = []

    def add(self, picture: Picture) -> int:
        """The picture's number, by which a script shows it."""
        self._graphs.setdefault(picture.graph, len(self._graphs))
        self._pictures.append(picture)
        return len(self._pictures) - 1

    def first_shown(self) -> None:
        """The pictures so far are the ones that a reader sees without scripts."""
        self._first = list(self._pictures)

    def for_paper(self, picture: Picture) -> str | None:
        """Paper cannot switch pictures, so each further graph is printed where it is used."""
        return None if any(picture.graph == each.graph for each in self._first) else still(picture)

    def html(self) -> Markup:
        graphs = list(map(_graph_data, self._graphs))
        pictures = [{"graph": self._graphs[each.graph], **_picture_data(each)} for each in self._pictures]
        has_excerpts = any(graph["hasExcerpts"] for graph in graphs)
        return filled(
            "figures.html",
            graphs=graphs,
            pictures=pictures,
            stills=list(map(still, self._first)),
            library=inlined("dagre/dagre.min.js") if has_excerpts else None,
            licence=inlined("dagre/LICENSE"),
        )


def _is_drawn(graph: Graph) -> bool:
    return 0 < len(graph.nodes) <= MOST_NODES and len(graph.shown_edges) <= MOST_EDGES


def _is_held(graph: Graph) -> bool:
    return len(graph.nodes) + len(graph.shown_edges) <= MOST_HELD


def _why_undrawn(graph: Graph) -> str:
    if not graph.nodes:
        return "The graph has no nodes."
    return "" if _is_drawn(graph) else f"The graph is too large to draw whole: it has {graph_size(graph)}."


def still(picture: Picture) -> str | None:
    """The picture as a saved file has it, in Base64."""
    return b64encode(draw(picture, "svg")).decode() if _is_drawn(picture.graph) else None


def _graph_data(graph: Graph) -> dict[str, Any]:
    """Here and in a picture's data, a node or an edge is known by its number."""
    names, edges = (graph.nodes, graph.shown_edges) if _is_held(graph) else ((), ())
    index = graph.universe.index
    return {
        "names": names,
        "edges": [(index[u], edge_type, index[v]) for u, edge_type, v in edges],
        "marks": {
            mark: [index[name] for name in graph.roles[mark]] if names else []
            for mark in ("latent", "selected", "deterministic")
        },
        "edgeWords": edge_words(graph),
        "layout": _layout_data(graph) if _is_drawn(graph) else None,
        "whyUndrawn": _why_undrawn(graph),
        "hasExcerpts": len(names) >= _EXCERPT_FROM,
    }


def _layout_data(graph: Graph) -> dict[str, Any]:
    def on_screen(point: Point) -> Point:
        return round(point[0], 1), round(-point[1], 1)

    places, sizes, routes = layout(graph)
    return {
        "boxes": [
            (*on_screen(places[name]), *(round(side, 1) for side in sizes[name])) for name in graph.nodes
        ],
        "routes": [list(map(on_screen, routes[edge])) for edge in graph.shown_edges],
    }


def _picture_data(picture: Picture) -> dict[str, Any]:
    graph, statement, walk = picture.graph, picture.statement, picture.walk
    on_walk = edges_of(walk, graph) if walk else set()
    return {
        "title": picture.title,
        "roles": picture.roles,
        "walkRole": picture.walk_role,
        "sets": list(map(sorted, statement.sets)) if statement else [[], [], []],
        "walkEdges": [i for i, edge in enumerate(graph.shown_edges) if edge in on_walk] if walk else [],
        "walkNodes": sorted(_nodes_for_walk(picture)),
        "caption": _caption(picture),
    }


def _nodes_for_walk(picture: Picture) -> set[int]:
    """The walk's own nodes, and those on the way down from each collider to the node that opens it."""
    graph, walk = picture.graph, picture.walk
    if walk is None:
        return set()
    given = picture.statement.given if picture.statement else ()
    openers, names = set(graph.universe.numbers({*given, *graph.selected})), set(walk.nodes)
    names.update(name for down in descents(graph, walk, openers) for name in down.nodes)
    return set(graph.universe.numbers(names))


def _caption(picture: Picture) -> tuple[str, str] | None:
    """What the graph says of the picture's statement, and that statement, if it is short."""
    statement = picture.statement
    if statement is None or not picture.has_caption:
        return None
    verdict = "Separated" if picture.is_separated else "Not separated"
    if len(statement.variables) > MOST_IN_CAPTION:
        return verdict, "the two sides" + ", by the given set" * bool(statement.given)
    a, b, given = map(spell_all, statement.sets)
    return verdict, f"{a} from {b}" + f", given {given}" * bool(given)
