"""The evidence that a property gives the global one because it gives a smaller one, its basis."""

from reasoner.graphs.criterion import criterion_of, is_built_in, tables_agree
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


def is_shown_to_read_alike(graph: Graph, kind: Kind) -> bool:
    """Whether the kernel can tell that the graph separates just the same when it is read as this kind.

    The tables go by walks. Those that agree do so where no arrowhead can meet a line, and so without ribbons.
    """
    other = read_as(graph, kind)
    if not (is_built_in(graph) and is_built_in(other)) or other.edges != graph.edges:
        return False
    own, new = criterion_of(graph), criterion_of(other)
    return own == new or tables_agree(own, new, graph.edge_types)


def leaves_nothing_unchecked(graph: Graph, reading: Kind, theorem: Theorem | None) -> bool:
    """Whether the kernel can check the way from a basis to the target."""
    return theorem is None or (theorem.lean is not None and is_shown_to_read_alike(graph, reading))
