"""The classes of graphs, and for a graph outside one, the part of it that shows so."""

from reasoner.graphs.graph import Edge, Graph, Kind, spell_edge
from reasoner.graphs.kinds import misfit
from reasoner.graphs.structure import cycle, ribbon, route
from reasoner.limits import checkpoint
from reasoner.logic.names import spell


def objections(graph: Graph) -> dict[str, str | None]:
    """For each class that the edges alone decide, what keeps the graph out of it, if anything does."""
    kinds: list[Kind] = ["ug", "dag", "bidirected", "admg", "lwf"]
    found: dict[str, str | None] = {kind: misfit(graph, kind) for kind in kinds}
    found["amp"] = found["dual-amp"] = found["lwf"]
    arcs: list[Edge] = [(u, "<->" if edge_type == "--" else edge_type, v) for u, edge_type, v in graph.edges]
    found["mvr"] = found["lwf"] and misfit(Graph("mixed", graph.nodes, tuple(arcs)), "mvr")
    twisted = ribbon(graph)
    return found | {
        "mixed": None,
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
