"""The maximal ancestral graph (MAG) of a graph's observed nodes, and whether two MAGs are equivalent.

It joins two observed nodes iff no set of observed nodes, with the selected ones, separates them. Once the
latent nodes are projected out, that is so iff an edge or an inducing path joins them. An end is a tail iff
its node is an ancestor of the other end or of a selected node.

Example. In a -> b <- u -> c with b -> c and u latent, the projection adds b <-> c. Then a -> b <-> c is an
inducing path, since its collider b is an ancestor of c. So the MAG is a -> b -> c with a -> c.

Source: Richardson and Spirtes 2002, "Ancestral graph Markov models". For feedback, the graph is first made
acyclic as in Forré and Mooij 2017, "Markov properties for graphical models with cycles and latent variables".
"""

from collections import defaultdict
from itertools import combinations, product

from reasoner.engines.graphs.classes import ancestral_kind
from reasoner.engines.graphs.completion import Rules
from reasoner.engines.graphs.derived import kept_fields, projected_edges
from reasoner.errors import Undecided
from reasoner.graphs.criterion import goes_by_paths
from reasoner.graphs.edges import WITH_HEADS, Edge, edge
from reasoner.graphs.feedback import graph_of_paths, loop_numbers
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.maximality import inseparable_pairs
from reasoner.graphs.structure import ancestral_form, descendant_masks, ribbon
from reasoner.limits import checkpoint

MAX_EDGES = 2_000_000


def has_mag(graph: Graph) -> bool:
    """Whether `mag_of` takes it."""
    if graph.original or not goes_by_paths(graph):
        return graph.original is not None
    return not (KINDS[graph.kind].may_have_ribbons and ribbon(graph))


def mag_of(graph: Graph) -> Graph:
    """Of a graph that is read by σ-separation, or by m-separation with no ribbon."""
    acyclic = _without_feedback(graph) if graph.shown_kind == "sigma" else ancestral_form(graph)
    if graph.latent:
        acyclic = Graph("mixed", graph.nodes, tuple(projected_edges(acyclic, graph.latent)))
    if graph.selected or {"->", "<->"} <= acyclic.edge_types:
        edges = _ancestral_edges(acyclic, graph.selected)
    else:
        edges = tuple({frozenset(each[::2]): each for each in acyclic.edges}.values())
    return Graph(
        ancestral_kind(edges), graph.observed, edges, is_mag=True, **kept_fields(graph, graph.observed)
    )


def _ancestral_edges(graph: Graph, selected: tuple[str, ...]) -> tuple[Edge, ...]:
    index, given = graph.universe.index, set(graph.universe.numbers(selected))
    pairs = {(min(ends), max(ends)): None for u, _, v in graph.edges for ends in [(index[u], index[v])]}
    for i, j, _ in inseparable_pairs(graph, given):
        pairs[i, j] = None
        _require_room(len(pairs))
    below, above_selected, lines = descendant_masks(graph), graph.reach(given, ["<-"]), graph.along["--"]

    def has_head(node: int, other: int) -> bool:
        return not (node in above_selected or lines[node] or below[node] >> other & 1)

    return tuple(
        edge(graph.nodes[i], WITH_HEADS[has_head(i, j), has_head(j, i)], graph.nodes[j])
        for i, j in pairs
        if i not in given and j not in given
    )


def _require_room(edges: int) -> None:
    if edges > MAX_EDGES:
        raise Undecided(f"the MAG passes the limit of {MAX_EDGES:,} edges")


def _without_feedback(graph: Graph) -> Graph:
    """The nodes of a cycle are joined by arcs, and share all arrowheads from outside it."""
    loop, blocks = loop_numbers(graph), defaultdict(list)
    for name in graph.nodes:
        blocks[loop[name]].append(name)
    edges: dict[Edge, None] = {}
    for block in blocks.values():
        _require_room(len(edges) + len(block) * (len(block) - 1) // 2)
        edges |= {(u, "<->", v): None for u, v in combinations(block, 2)}
    for u, own, v in graph_of_paths(graph).edges:
        checkpoint()
        if loop[u] != loop[v]:
            edges |= {
                (s, own, t): None
                for s, t in product([u] if own == "->" else blocks[loop[u]], blocks[loop[v]])
            }
            _require_room(len(edges))
    return Graph("admg", graph.nodes, tuple(edges))


def are_equivalent(first: Graph, second: Graph) -> bool:
    """Of two MAGs on the same nodes, in the same order."""
    heads = []
    for rules in Rules(first), Rules(second):
        rules.copy_arrowheads()
        heads.append([{u: mark == ">" for u, mark in marks.items()} for marks in rules.known.at])
    return heads[0] == heads[1]
