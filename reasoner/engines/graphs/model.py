"""The model of a graph of any kind. A dual AMP graph has no criterion, so its model is a closure."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from reasoner.engines.closure import Problem
from reasoner.engines.graphs.caching import per_graph_and_thread
from reasoner.errors import Undecided
from reasoner.graphs import separation
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import Property
from reasoner.graphs.paths import Query
from reasoner.limits import checkpoint
from reasoner.logic.axioms import SEMIGRAPHOID, Axioms
from reasoner.logic.triples import Triple, mask_of, subsets

if TYPE_CHECKING:
    from reasoner.engines.diagrams.diagram_closure import DiagramClosure

MAX_PREMISES = 500_000
_MAX_BITS = 2 * 10**9  # premises times variables


def listed(source: Property, axioms: Axioms) -> list[Triple]:
    """A property's statements, to serve as premises."""
    most = min(MAX_PREMISES, _MAX_BITS // len(source.graph.nodes))
    premises = list(islice(source.statements(elementary=axioms.is_semigraphoid), most + 1))
    if len(premises) > most:
        raise Undecided(f"the {source.name} property passes the limit of {most:,} premises")
    return premises


@per_graph_and_thread
def block_closure(graph: Graph) -> "DiagramClosure":
    from reasoner.engines.diagrams.diagram_closure import DiagramClosure

    axioms = Axioms.named(SEMIGRAPHOID)
    return DiagramClosure(
        Problem(len(graph.nodes), axioms, listed(Property(graph, "block-recursive"), axioms))
    )


def separated_many(graph: Graph, queries: Sequence[Query]) -> list[bool]:
    if has_criterion(graph):
        return separation.separated_many(graph, queries)
    return [block_closure(graph).holds((mask_of(a), mask_of(b), mask_of(c))) for a, b, c in queries]


class _Closed(Property):
    """The global property of a graph that has no criterion. The kernel cannot list it."""

    def statements(self, *, elementary: bool = True) -> Iterator[Triple]:
        closure = block_closure(self.graph)
        return (
            closure.statements() if elementary else filter(closure.holds, all_triples(len(self.graph.nodes)))
        )


def computable(source: Property) -> Property:
    """The property, in a form whose statements can be listed."""
    return (
        source if source.name != "global" or has_criterion(source.graph) else _Closed(source.graph, "global")
    )


def all_triples(size: int) -> Iterator[Triple]:
    everything = (1 << size) - 1
    for given in subsets(everything):
        for a in subsets(everything ^ given):
            checkpoint()
            yield from ((a, b, given) for b in subsets(everything ^ given ^ a) if a and b)
