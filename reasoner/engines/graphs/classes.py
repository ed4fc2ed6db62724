"""The classes of graphs, and for a graph outside one, the part of it that shows so."""

from reasoner.graphs.edges import WITH_HEADS, Edge, edge, spell_edge
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind, KindRow
from reasoner.graphs.readings import edges_as
from reasoner.graphs.structure import cycle, ribbon, route
from reasoner.graphs.validity import misfit
from reasoner.limits import checkpoint
from reasoner.logic.names import spell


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


def not_ancestral(graph: Graph) -> str | None:
    if found := cycle(graph):
        return f"it has the cycle {found}"
    index, lines = graph.universe.index, graph.along["--"]
    for u, edge_type, v in graph.edges:
        for node in {"->": [v], "<->": [u, v], "--": []}[edge_type]:
            if lines[index[node]]:
                line = spell_edge((node, "--", graph.nodes[lines[index[node]][0]]))
                return f"{spell_edge((u, edge_type, v))} has an arrowhead at the line {line}"
    for start, spouses in enumerate(graph.along["<->"]):
        checkpoint()
        if spouses and (path := route(graph, [start], set(spouses), ["->"])):
            return f"an arc joins {spell(path.nodes[-1])} to its ancestor, by {path}"
    return None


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
