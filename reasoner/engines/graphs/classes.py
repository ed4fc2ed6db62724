"""The classes of graphs, and for a graph outside one, the part of it that shows so."""

from collections.abc import Iterable

from reasoner.graphs.edges import WITH_HEADS, Edge, edge
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind, KindRow
from reasoner.graphs.readings import edges_as
from reasoner.graphs.structure import ribbon
from reasoner.graphs.validity import misfit, not_ancestral


def objections(graph: Graph) -> dict[str, str | None]:
    """For each class that the edges alone decide, what keeps the graph out of it, if anything does."""
    alike: dict[object, list[Kind]] = {}  # Kinds that allow the same graphs share a search for a cycle.
    for kind, row in KINDS.items():
        alike.setdefault((row.edge_types, row.component_edge, row.is_acyclic), []).append(kind)
    found: dict[str, str | None] = {}
    for kind, *others in alike.values():
        edges = tuple(edges_as(kind, graph.edges))
        reason = misfit(graph if edges == graph.edges else Graph(kind, graph.nodes, edges), kind)
        found |= dict.fromkeys([kind, *others], reason)
    twisted = ribbon(graph)
    return found | {
        "ancestral": not_ancestral(graph),
        "ribbonless": f"it has the ribbon {twisted}" if twisted else None,
    }


def other_readings(graph: Graph) -> list[Kind]:
    """The other kinds that fit the graph, and under which it may separate differently."""
    if not {"->", "--"} <= graph.edge_types or misfit(graph, "lwf"):
        return []
    return [kind for kind, row in KINDS.items() if kind != graph.kind and _takes_lines_and_arrows(row)]


def _takes_lines_and_arrows(row: KindRow) -> bool:
    return "->" in row.edge_types and (row.component_edge is not None or "--" in row.edge_types)


def completing_edge(path: Walk) -> Edge:
    """The edge with the path's end marks. Adding it changes no separation."""
    return edge(path.nodes[0], WITH_HEADS[path.edges[0][0] == "<", path.edges[-1][-1] == ">"], path.nodes[-1])


def ancestral_kind(edges: Iterable[Edge]) -> Kind:
    """A kind that takes an ancestral graph with these edges, and reads it by m-separation."""
    used = {edge_type for _, edge_type, _ in edges}
    return "mixed" if "--" in used else "admg" if "<->" in used else "dag"
