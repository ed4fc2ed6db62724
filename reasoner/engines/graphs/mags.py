"""The maximal ancestral graph (MAG) of a graph's observed nodes, and whether two MAGs are equivalent.

It joins two observed nodes iff no set of observed nodes, with the selected ones, separates them. Once the
latent nodes are projected out, that is so iff an edge or an inducing path joins them (see inducing.py).
An end is a tail iff its node is an ancestor of the other end or of a selected node.

Example. In a -> b <- u -> c with b -> c and u latent, the projection adds b <-> c. Then a -> b <-> c is an
inducing path, since its collider b is an ancestor of c. So the MAG is a -> b -> c with a -> c.

Source: Richardson and Spirtes 2002, "Ancestral graph Markov models". For feedback, the graph is first made
acyclic as in Forré and Mooij 2017, "Markov properties for graphical models with cycles and latent variables".
"""

from collections import defaultdict
from itertools import chain, combinations, product

from reasoner.engines.graphs.classes import ancestral_kind
from reasoner.engines.graphs.derived import families, kept_fields, projected_edges
from reasoner.engines.graphs.inducing import induced_heads
from reasoner.engines.graphs.patterns import Pattern, suspects
from reasoner.errors import Undecided
from reasoner.graphs.criterion import goes_by_paths
from reasoner.graphs.edges import WITH_HEADS, Edge, Mark, edge
from reasoner.graphs.feedback import graph_of_paths, loop_numbers
from reasoner.graphs.graph import Graph, per_graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.marks import Marks
from reasoner.graphs.structure import ancestral_form, ribbon
from reasoner.limits import checkpoint

MAX_EDGES = 2_000_000


@per_graph
def has_mag(graph: Graph) -> bool:
    """Whether `mag_of` takes it."""
    if graph.original or not goes_by_paths(graph):
        return graph.original is not None
    return not (KINDS[graph.kind].may_have_ribbons and ribbon(graph))


def mag_of(graph: Graph) -> Graph:
    """Of a graph that is read by σ-separation, or by m-separation with no ribbon."""
    acyclic = _acyclic(graph)
    if _is_its_own(acyclic, graph.selected):
        edges = _one_for_each_pair(acyclic)
    else:
        at, index = _ancestral_marks(acyclic, graph.selected).at, graph.universe.index
        # The graph's own edges come first.
        pairs = {(min(ends), max(ends)): None for u, _, v in acyclic.edges for ends in [(index[u], index[v])]}
        pairs |= {(i, j): None for i, others in enumerate(at) for j in sorted(others) if i < j}
        edges = tuple(
            edge(graph.nodes[i], WITH_HEADS[at[i][j] == ">", at[j][i] == ">"], graph.nodes[j])
            for i, j in pairs
            if j in at[i]
        )
    return Graph(
        ancestral_kind(edges), graph.observed, edges, is_mag=True, **kept_fields(graph, graph.observed)
    )


def mag_marks(graph: Graph) -> Marks:
    """As `mag_of`, and quicker for a dense MAG. Latent and selected nodes stay, with no edges."""
    acyclic = _acyclic(graph)
    if _is_its_own(acyclic, graph.selected):
        return Marks.of(graph.nodes, _one_for_each_pair(acyclic))
    return _ancestral_marks(acyclic, graph.selected)


def _acyclic(graph: Graph) -> Graph:
    """With no cycle, no arrowhead at a line, and no edge at a latent node."""
    acyclic = _without_feedback(graph) if graph.shown_kind == "sigma" else ancestral_form(graph)
    if graph.latent:
        return Graph("mixed", graph.nodes, tuple(projected_edges(acyclic, graph.latent)))
    return acyclic


def _is_its_own(graph: Graph, selected: tuple[str, ...]) -> bool:
    return not selected and not {"->", "<->"} <= graph.edge_types


def _one_for_each_pair(graph: Graph) -> tuple[Edge, ...]:
    return tuple({(u, v) if u < v else (v, u): (u, own, v) for u, own, v in graph.edges}.values())


def _ancestral_marks(graph: Graph, selected: tuple[str, ...]) -> Marks:
    given = graph.universe.numbers(selected)
    opened = graph.reach(given, ["<-"])
    at: list[dict[int, Mark]] = [dict.fromkeys(others, "-") for others in graph.along["--"]]
    for family in families(Graph("admg", graph.nodes, graph.edges), opened) if opened else ():
        _require_room(len(family) * (len(family) - 1) // 2)
        for node in family:
            at[node].update((other, "-") for other in family if other != node)
    arrows = ((u, [v for v in others if v not in opened]) for u, others in enumerate(graph.along["->"]))
    ends = sum(map(len, at))
    for u, others in chain(arrows, induced_heads(graph, opened)):
        here = at[u]
        for v in others:
            at[v][u] = ">"
            if v not in here:
                here[v] = "-"
                ends += 2
        _require_room(ends // 2)
    for node in given:
        for other in at[node]:
            del at[other][node]
        at[node] = {}
    return Marks(graph.nodes, at)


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
    patterns = (Pattern(Marks.of(mag.nodes, mag.edges)) for mag in (first, second))
    return next(suspects(*patterns), None) is None
