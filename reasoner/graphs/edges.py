"""The three types of edge: arrows, lines and arcs."""

from typing import Literal, TypeAlias

from reasoner.logic.names import spell

Edge: TypeAlias = tuple[str, Literal["->", "--", "<->"], str]

#: An edge as seen from one of its ends.
EdgeType: TypeAlias = Literal["->", "<-", "--", "<->"]
REVERSED: dict[EdgeType, EdgeType] = {"->": "<-", "<-": "->", "--": "--", "<->": "<->"}
#: The edge that has, or lacks, an arrowhead at its near end and at its far end.
WITH_HEADS: dict[tuple[bool, bool], EdgeType] = {(m[0] == "<", m[-1] == ">"): m for m in REVERSED}


def edge(u: str, edge_type: EdgeType, v: str) -> Edge:
    return (v, "->", u) if edge_type == "<-" else (u, edge_type, v)


def spell_edge(edge: Edge) -> str:
    return f"{spell(edge[0])} {edge[1]} {spell(edge[2])}"
