"""The evidence that a property gives the global one because it gives a smaller one, its basis."""

from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import Kind
from reasoner.graphs.structure import ancestral_form
from reasoner.logic.evidence import Evidence, PackedStep, Theorem


class Basis(Evidence, frozen=True, omit_defaults=True):
    """Proofs of each statement of the property `name`, of the graph when it is read as the kind `reading`.

    The theorem leads from there to the global property. There is none if the basis is the target itself.
    """

    name: str
    reading: Kind
    steps: tuple[PackedStep, ...]
    order: tuple[str, ...] = ()
    theorem: Theorem | None = None


def read_as(graph: Graph, kind: Kind) -> Graph:
    return graph if kind == graph.kind else Graph(kind, graph.nodes, ancestral_form(graph).edges)
