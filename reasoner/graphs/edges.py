"""The three types of edge, which are arrows, lines and arcs; and a PAG's edges, which may have circles."""

from collections.abc import Callable, Iterable
from typing import Literal, TypeAlias

from reasoner.logic.names import spell

Edge: TypeAlias = tuple[str, Literal["->", "--", "<->"], str]

#: An edge as seen from one of its ends.
EdgeType: TypeAlias = Literal["->", "<-", "--", "<->"]
REVERSED: dict[EdgeType, EdgeType] = {"->": "<-", "<-": "->", "--": "--", "<->": "<->"}
#: The edge that has, or lacks, an arrowhead at its near end and at its far end.
WITH_HEADS: dict[tuple[bool, bool], EdgeType] = {(m[0] == "<", m[-1] == ">"): m for m in REVERSED}

#: The mark at one end of an edge: a tail, an arrowhead, or a circle, which leaves open which of those it is.
Mark: TypeAlias = Literal["-", ">", "@"]
MarkedType: TypeAlias = Literal["->", "--", "<->", "@->", "@-@", "@--"]
MarkedEdge: TypeAlias = tuple[str, MarkedType, str]
#: The marks at the first node, and at the second.
ENDS: dict[MarkedType, tuple[Mark, Mark]] = {
    "->": ("-", ">"),
    "--": ("-", "-"),
    "<->": (">", ">"),
    "@->": ("@", ">"),
    "@-@": ("@", "@"),
    "@--": ("@", "-"),
}
_WITH_ENDS = {ends: edge_type for edge_type, ends in ENDS.items()}


def edge(u: str, edge_type: EdgeType, v: str) -> Edge:
    return (v, "->", u) if edge_type == "<-" else (u, edge_type, v)


def marked_edge(u: str, at_u: Mark, at_v: Mark, v: str) -> MarkedEdge:
    """
    >>> marked_edge("a", ">", "@", "b")
    ('b', '@->', 'a')
    """
    return (u, _WITH_ENDS[at_u, at_v], v) if (at_u, at_v) in _WITH_ENDS else (v, _WITH_ENDS[at_v, at_u], u)


def without_circles(edges: Iterable[MarkedEdge]) -> tuple[Edge, ...]:
    """The edges that have no circle."""
    return tuple((u, own, v) for u, own, v in edges if own == "->" or own == "--" or own == "<->")


def spell_edge(edge: MarkedEdge, spelling: Callable[[str], str] = spell) -> str:
    return f"{spelling(edge[0])} {edge[1]} {spelling(edge[2])}"
