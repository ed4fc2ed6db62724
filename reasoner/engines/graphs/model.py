"""The model of a graph of any kind. A dual AMP graph has no criterion, so its model is a closure."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Self

from reasoner.engines.graphs import separation
from reasoner.engines.graphs.caching import per_graph_and_thread
from reasoner.engines.graphs.paths import Query
from reasoner.errors import Undecided
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.markov import MarkovProperty
from reasoner.graphs.structure import components
from reasoner.limits import checkpoint
from reasoner.logic.axioms import SEMIGRAPHOID, Axioms
from reasoner.logic.triples import Triple, mask_of, subsets

if TYPE_CHECKING:
    from reasoner.engines.diagrams.diagram_closure import DiagramClosure

MAX_PREMISES = 500_000
_MAX_BITS = 2 * 10**9  # premises times variables
MAX_SHORT = 5_000


@per_graph_and_thread
def block_closure(graph: Graph) -> "DiagramClosure":
    from reasoner.engines.closure import Problem
    from reasoner.engines.diagrams.diagram_closure import DiagramClosure

    axioms = Axioms.named(SEMIGRAPHOID)
    return DiagramClosure(
        Problem(len(graph.nodes), axioms, listed(Property(graph, "block-recursive"), axioms))
    )


def separated_many(graph: Graph, queries: Sequence[Query]) -> list[bool]:
    if has_criterion(graph):
        return separation.separated_many(graph, queries)
    return [block_closure(graph).holds((mask_of(a), mask_of(b), mask_of(c))) for a, b, c in queries]


class Property(MarkovProperty):
    """A Markov property, with the engines' search for the global one."""

    @classmethod
    def of(cls, other: MarkovProperty) -> Self:
        return cls(other.graph, other.name, other.order)

    def _separations(self, *, elementary: bool) -> Iterator[Triple]:
        graph = self.graph
        if has_criterion(graph):
            return (separation.elementary_separations if elementary else separation.whole_separations)(graph)
        closure = block_closure(graph)
        return closure.statements() if elementary else filter(closure.holds, all_triples(len(graph.nodes)))

    def _are_separated(self, triples: Sequence[Triple]) -> list[bool]:
        return separation.separates_all(self.graph, triples)


def listed(source: Property, axioms: Axioms) -> list[Triple]:
    """A property's statements, to serve as premises."""
    most = min(MAX_PREMISES, _MAX_BITS // len(source.graph.nodes))
    premises = list(islice(source.statements(elementary=axioms.is_semigraphoid), most + 1))
    if len(premises) > most:
        raise Undecided(f"the {source.name} property passes the limit of {most:,} premises")
    return premises


def is_short(stated: Property) -> bool:
    """Whether the property can be listed. Those with a statement for each set of nodes soon cannot."""
    graph, size = stated.graph, len(stated.graph.nodes)
    if stated.row.owner == "first":
        sizes = map(len, components(graph, KINDS[graph.kind].component_edge))
        return sum(2**each - 1 for each in sizes) <= size + MAX_SHORT
    if stated.name == "ordered-local" and "<->" in KINDS[graph.kind].edge_types:
        statements = (
            triple for node in range(size) for triple in stated.row.of_node(stated.sets, node, None)
        )
        return next(islice(statements, size + MAX_SHORT, None), None) is None
    return True


def all_triples(size: int) -> Iterator[Triple]:
    everything = (1 << size) - 1
    for given in subsets(everything):
        for a in subsets(everything ^ given):
            checkpoint()
            yield from ((a, b, given) for b in subsets(everything ^ given ^ a) if a and b)
