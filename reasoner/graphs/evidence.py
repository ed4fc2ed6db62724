"""The kinds of evidence that speak of a graph. docs/certificates.md gives their JSON form."""

from itertools import pairwise

from msgspec import Struct

from reasoner.graphs.graph import Graph, Mark
from reasoner.logic.evidence import Evidence, Listing


class Walk(Evidence, frozen=True):
    """An active walk: edge i, read from left to right, joins nodes i and i + 1."""

    nodes: tuple[str, ...]
    edges: tuple[Mark, ...]

    def colliders(self) -> list[bool]:
        """For each inner node, whether two arrowheads meet there."""
        return [before.endswith(">") and after.startswith("<") for before, after in pairwise(self.edges)]


class Cut(Evidence, frozen=True):
    """For each state of the criterion, the nodes at which an active walk may be. No turn leads out."""

    reached: dict[str, frozenset[str]]


class Separations(Struct, frozen=True, tag_field="form", tag="graph", forbid_unknown_fields=True):
    """The model of a graph, which satisfies S1–S6, as the lecture says of each criterion."""

    graph: Graph


class Countermodel(Evidence, frozen=True):
    """A model that is closed under the axioms, has the premises, and lacks the goal."""

    model: Listing | Separations
