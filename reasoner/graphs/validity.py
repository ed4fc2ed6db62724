"""Whether a graph is of a kind, and whether it may stand in for its original."""

from collections.abc import Iterable, Iterator, Sequence

from reasoner.errors import InputError
from reasoner.graphs.edges import EdgeType, MarkedEdge, spell_edge
from reasoner.graphs.evidence import Walk
from reasoner.graphs.feedback import with_arcs_on_cycles
from reasoner.graphs.graph import Graph, Original, per_graph
from reasoner.graphs.kinds import INDIRECT_KINDS, KINDS, AnyKind, Kind, title_of
from reasoner.graphs.marks import Marks, undecided_ends
from reasoner.graphs.maximality import inducing_paths
from reasoner.graphs.structure import cycle, descendant_masks, route
from reasoner.logic.names import spell


def misfit(graph: Graph, kind: Kind) -> str | None:
    """What keeps the graph from being of this kind, if anything does."""
    row = KINDS[kind]
    if not graph.edge_types - {"<-"} <= set(row.edge_types):
        return foreign_edge(graph.edges, row.edge_types)
    return cycle_in(graph, row.component_edge) if row.is_acyclic else None


def foreign_edge(edges: Iterable[MarkedEdge], allowed: Sequence[str]) -> str | None:
    return next((f"it has the edge {spell_edge(each)}" for each in edges if each[1] not in allowed), None)


def cycle_in(graph: Graph, component_edge: EdgeType | None) -> str | None:
    found = cycle(graph, component_edge)
    if found is None:
        return None
    return f"it has the {'' if set(found.edges) == {'->'} else 'semi-directed '}cycle {found}"


def not_ancestral(graph: Graph) -> str | None:
    if found := cycle(graph):
        return f"it has the cycle {found}"
    index, lines = graph.universe.index, graph.along["--"]
    for u, edge_type, v in graph.edges:
        for node in {"->": [v], "<->": [u, v], "--": []}[edge_type]:
            if lines[index[node]]:
                line = spell_edge((node, "--", graph.nodes[lines[index[node]][0]]))
                return f"{spell_edge((u, edge_type, v))} has an arrowhead at the line {line}"
    paths = paths_to_spouses(graph)
    return next((f"an arc joins {spell(path.nodes[-1])} to its ancestor, by {path}" for path in paths), None)


def paths_to_spouses(graph: Graph) -> Iterator[Walk]:
    """The directed paths whose ends an arc joins, one from each node that has any."""
    for start, spouses in enumerate(graph.along["<->"] if "->" in graph.edge_types else ()):
        below = {other for other in spouses if descendant_masks(graph)[start] >> other & 1}
        if below and (path := route(graph, [start], below, ["->"])):
            yield path


def not_a_mag(graph: Graph) -> str | None:
    if reason := not_ancestral(graph):
        return reason
    return next((f"it has the inducing path {path}" for path in inducing_paths(graph)), None)


def no_stand_in(graph: Graph, original: Original) -> str | None:
    """What keeps the graph's own edges from separating as the original does, if anything does."""
    if reason := foreign_edge(original.edges, INDIRECT_KINDS[original.kind].edge_types):
        return reason
    if original.kind == "sigma":
        is_right = graph.kind == "mixed" and graph.edges == with_arcs_on_cycles(graph.nodes, original.edges)
        return None if is_right else "its stand-in is not the graph with an arc beside each arrow on a cycle"
    if graph.kind not in (("dag",) if original.kind == "pdag" else ("dag", "admg", "mixed")):
        return f"no member of it has the kind {graph.kind}"
    if (reason := no_member(graph, original)) or original.kind == "pdag":
        return reason
    ends = undecided_ends(Marks.of(graph.nodes, graph.edges), Marks.of_original(graph.nodes, original))
    names = (spell(graph.nodes[b]) for b, _ in ends)
    return next((f"a discriminating path has a circle at {name}" for name in names), None)


def no_member(graph: Graph, original: Original) -> str | None:
    own, left_open = Marks.of(graph.nodes, graph.edges), Marks.of_original(graph.nodes, original)
    for node, (marks, allowed) in enumerate(zip(own.at, left_open.at, strict=True)):
        heads = own.having(node, ">")
        if marks.keys() != allowed.keys() or any(allowed[u] not in (marks[u], "@") for u in marks):
            return f"its member has other edges at {spell(graph.nodes[node])}"
        if any(allowed[u] == "@" and own.apart_from(u, heads) for u in heads):
            return f"its member has a new unshielded collider at {spell(graph.nodes[node])}"
    reason = not_a_mag(graph)
    return reason and f"its member is no MAG, since {reason}"


@per_graph
def require_fit(graph: Graph) -> None:
    if reason := misfit(graph, graph.kind) or (graph.original and no_stand_in(graph, graph.original)):
        raise misfit_error(graph.shown_kind, reason)


def misfit_error(kind: AnyKind, reason: str) -> InputError:
    return InputError(f"The graph is no {title_of(kind)} ({kind}): {reason}.")
