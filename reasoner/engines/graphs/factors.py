"""The factors of a density that is Markov to a graph."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from reasoner.engines.graphs.orders import default_order
from reasoner.errors import Undecided
from reasoner.graphs.definitions import NodeSets
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.structure import components
from reasoner.limits import checkpoint
from reasoner.logic.triples import members

MAX_DEGREE = 500
MAX_CLIQUES = 10_000


class Factor(NamedTuple):
    """A conditional density `f`, a potential `psi`, or a normalizer `Z`, which divides."""

    symbol: Literal["f", "psi", "Z"]
    nodes: list[int]
    given: list[int]


def has_factors(graph: Graph) -> bool:
    return KINDS[graph.kind].factorization is not None and graph.criterion is None


def factors(graph: Graph) -> Iterator[Factor]:
    row = KINDS[graph.kind]
    if row.factorization == "nodes":
        sets, earlier = NodeSets(graph), 0
        for node in map(graph.universe.index.__getitem__, default_order(graph)):
            checkpoint()
            earlier |= 1 << node
            yield Factor("f", [node], members(sets.blanket(node, earlier)))
        return
    for block in components(graph, row.component_edge):
        parents = sorted({parent for node in block for parent in graph.along["<-"][node]})
        if row.factorization == "cliques" and (len(block) > 1 or "->" not in row.edge_types):
            if parents:
                yield Factor("Z", parents, [])
            yield from (Factor("psi", clique, []) for clique in _cliques(graph, block, parents))
        else:
            yield Factor("f", block, parents)


def _cliques(graph: Graph, block: list[int], parents: list[int]) -> list[list[int]]:
    """Those of a chain component and its married parents that are not among the parents alone."""
    import networkx as nx

    inside, above = set(block), set(parents)
    cliques = []
    for node in block:
        # Each clique is found from its first node in the component, among that node's neighbours.
        near = set(graph.along["--"][node] + graph.along["<-"][node])
        if near <= above:
            cliques.append(sorted([node, *near]))
            continue
        if len(near) > MAX_DEGREE:
            raise Undecided(f"a node passes the limit of {MAX_DEGREE:,} neighbours and parents")
        moral = nx.Graph(combinations(near & above, 2))
        moral.add_nodes_from(near)
        moral.add_edges_from((u, v) for u in near & inside for v in graph.adjacent(u) & near)
        for clique in nx.find_cliques(moral):
            checkpoint()
            if all(other > node or other in above for other in clique):
                cliques.append(sorted([node, *clique]))
            if len(cliques) > MAX_CLIQUES:
                raise Undecided(f"the cliques pass their limit of {MAX_CLIQUES:,}")
    return sorted(cliques)
