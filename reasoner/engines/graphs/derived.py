"""Graphs that are made from a graph: its moral graph, and its projection on the nodes that are not latent."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any

from reasoner.engines.graphs.building import build
from reasoner.errors import InputError, Undecided
from reasoner.graphs.criterion import has_ribbon
from reasoner.graphs.edges import WITH_HEADS, Edge, EdgeType, edge
from reasoner.graphs.feedback import graph_of_paths
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.structure import anterior_graph, anteriors
from reasoner.limits import checkpoint

#: As many as a file may have. One hub can give a small graph a moral graph that would fill any memory.
MAX_EDGES = 5_000_000


def _require_room(edges: int) -> None:
    if edges > MAX_EDGES:
        raise Undecided(f"the new graph passes the limit of {MAX_EDGES:,} edges")


def is_augmented(graph: Graph) -> bool:
    """Whether an augmented graph takes the place of its moral graph."""
    return KINDS[graph.kind].moralization == "augmentation"


def families(graph: Graph, nodes: Collection[int]) -> Iterator[list[int]]:
    """The sets that are complete in the moral graph of an anterior set.

    For m-separation, these are the lines, and each district with its parents. For c-separation, they
    are the edges, and the parents of each chain component. For AMP separation, see `_augmented`.
    """
    if is_augmented(graph):
        yield from _augmented(graph, nodes)
        return
    component_edge: EdgeType = "--" if KINDS[graph.kind].moralization == "components" else "<->"
    along = (graph if has_ribbon(graph) else anterior_graph(graph)).along
    seen = set()
    for node in nodes:
        joined = along["--"][node] + (along["<-"][node] if component_edge == "--" else [])
        yield from ([node, other] for other in joined if other < node or other not in along["--"][node])
        if node not in seen:
            block = [node]
            seen.add(node)
            for member in block:
                fresh = {other for other in along[component_edge][member] if other in nodes} - seen
                seen |= fresh
                block += fresh
            parents = {parent for member in block for parent in along["<-"][member]}
            yield sorted(parents if component_edge == "--" else parents.union(block))


def _augmented(graph: Graph, nodes: Collection[int]) -> Iterator[list[int]]:
    """The ends of each line, with their parents (Andersson, Madigan and Perlman 2001).

    `nodes` must hold its own parents. The rest of its chain components take part by their lines alone.
    """
    parents, neighbours = graph.along["<-"], graph.along["--"]
    for u in sorted(graph.reach(nodes, ["--"])):
        for v in [u, *(other for other in neighbours[u] if other < u)]:
            yield sorted({u, v}.union(*(parents[end] for end in (u, v) if end in nodes)))


def moral_graph(graph: Graph) -> Graph:
    """Lines between all nodes that are adjacent or, through colliders alone, connected."""
    lines = _moral_lines(graph, range(len(graph.nodes)))
    return part_on(graph, graph.nodes, lines, kind="ug")


def _moral_lines(graph: Graph, nodes: Collection[int]) -> list[Edge]:
    pairs: set[tuple[int, int]] = set()
    for family in families(graph, nodes):
        checkpoint()
        _require_room(max(len(pairs), math.comb(len(family), 2)))
        pairs.update(combinations(sorted(family), 2))
    _require_room(len(pairs))
    return [(graph.nodes[u], "--", graph.nodes[v]) for u, v in sorted(pairs)]


def observed_moral_graph(graph: Graph) -> Graph:
    """Lines between the observed nodes that all the others, and the selected ones, do not separate."""
    latent, selected = set(graph.latent), set(graph.selected)
    seen = (node for node, name in enumerate(graph.nodes) if name not in latent)
    nodes = graph.reach(seen, ["<-"]) if is_augmented(graph) else anteriors(graph, seen)
    lines = [
        line for line in _moral_lines(graph, nodes) if line[0] not in selected and line[2] not in selected
    ]
    if latent:
        lines = projected_edges(Graph("ug", graph.nodes, tuple(lines)), latent)
    return part_on(graph, graph.observed, lines, kind="ug")


def projection(graph: Graph, latent: Collection[str]) -> Graph:
    """The graph on the other nodes that separates them as this one does."""
    if graph.criterion is not None or ("--" in graph.edge_types and len(graph.edge_types) > 1):
        raise InputError("Only a graph with lines alone, or with no lines, has a projection here.")
    if graph.has_members:
        raise InputError(
            f"A latent projection is that of one causal graph, and a {graph.shown_kind} stands for several. "
            "To leave out latent nodes, convert it to a pag."
        )
    kept = [name for name in graph.nodes if name not in latent]
    kind = "sigma" if graph.shown_kind == "sigma" else None
    return part_on(
        graph,
        kept,
        projected_edges(graph_of_paths(graph), latent),
        kind=kind,
        any_cycles=True,
        is_mag=graph.is_mag,
    )


def projected_edges(graph: Graph, latent: Collection[str]) -> list[Edge]:
    """An edge for each path through latent nodes that has no collider, with the same end marks."""
    hidden = set(graph.universe.numbers(latent))
    edges: list[Edge] = []
    for start, name in enumerate(graph.nodes):
        checkpoint()
        _require_room(len(edges))
        queue = [(v, m[0] == "<", m[-1] == ">") for m, lists in graph.along.items() for v in lists[start]]
        seen = set(queue)
        for node, at_start, at_node in [] if start in hidden else queue:
            if node not in hidden:
                if start < node:
                    edges.append(edge(name, WITH_HEADS[at_start, at_node], graph.nodes[node]))
                continue
            for edge_type, lists in graph.along.items():
                if not (at_node and edge_type[0] == "<"):
                    fresh = [
                        s
                        for other in lists[node]
                        if (s := (other, at_start, edge_type[-1] == ">")) not in seen
                    ]
                    seen.update(fresh)
                    queue += fresh
    return edges


def kept_fields(graph: Graph, nodes: Sequence[str]) -> dict[str, Any]:
    """The marks and the positions of some of its nodes, as fields of a new graph."""
    kept, index = set(nodes), graph.universe.index
    fields: dict[str, Any] = {
        role: tuple(filter(kept.__contains__, its)) for role, its in graph.roles.items()
    }
    return fields | {"positions": graph.positions and tuple(graph.positions[index[name]] for name in nodes)}


def part_on(graph: Graph, nodes: Sequence[str], edges: Iterable[Edge], **how: Any) -> Graph:
    """A graph with new edges, on nodes that keep their marks and positions."""
    return build(nodes, edges, **how, **kept_fields(graph, nodes))


def induced(graph: Graph, nodes: list[int]) -> Graph:
    names = tuple(graph.nodes[node] for node in nodes)
    kept = set(names)
    return Graph(graph.kind, names, tuple(e for e in graph.edges if e[0] in kept and e[2] in kept))
