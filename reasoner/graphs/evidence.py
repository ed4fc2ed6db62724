"""The kinds of evidence that speak of a graph. docs/certificates.md gives their JSON form."""

from collections.abc import Callable
from itertools import pairwise

from msgspec import Struct

from reasoner.graphs.edges import Edge, EdgeType
from reasoner.graphs.graph import Graph
from reasoner.logic.evidence import Evidence, Listing
from reasoner.logic.names import spell


class Walk(Evidence, frozen=True):
    """A walk: edge i, read from left to right, joins nodes i and i + 1."""

    nodes: tuple[str, ...]
    edges: tuple[EdgeType, ...]

    def colliders(self) -> list[bool]:
        """For each inner node, whether two arrowheads meet there."""
        return [before.endswith(">") and after.startswith("<") for before, after in pairwise(self.edges)]

    def spelt(self, spelling: Callable[[str], str]) -> str:
        steps = zip(self.edges, map(spelling, self.nodes[1:]), strict=True)
        return spelling(self.nodes[0]) + "".join(f" {edge_type} {node}" for edge_type, node in steps)

    def __str__(self) -> str:
        return self.spelt(spell)


class Blocked(Evidence, frozen=True):
    """The path in question cannot pass its node at `place`, counted from 0, or cannot end there."""

    place: int


class Cut(Evidence, frozen=True):
    """For each state of the criterion, the nodes at which an active walk may be. No turn leads out."""

    reached: dict[str, frozenset[str]]


class Difference(Evidence, frozen=True):
    """One of two graphs separates a statement, and the other does not."""

    cut: Cut
    walk: Walk


class Separations(Struct, frozen=True, tag_field="form", tag="graph", forbid_unknown_fields=True):
    """The model of a graph, by a table that is known to obey the axioms."""

    graph: Graph


class Countermodel(Evidence, frozen=True):
    """A model that is closed under the axioms, has the premises, and lacks the goal."""

    model: Listing | Separations


class SatisfyingModel(Evidence, frozen=True, tag="model"):
    """A model that is closed under the axioms, and has the premises."""

    model: Listing | Separations


class Branching(Evidence, frozen=True):
    """A tree of cases, in the order of reading. An edge opens the case with it and then the case without it.

    None ends a case, in which no graph of the kind has the premises and lacks the goal.
    """

    splits: tuple[Edge | None, ...]


class Summary(Struct, frozen=True, array_like=True):
    """What the walks of one premise can do in a path, by the criterion's states at the path's last node."""

    #: The states in which a walk from the first side can be there.
    reached: frozenset[str]
    #: Those from which a walk can go on to end in the second side.
    reaching: frozenset[str]
    #: The pairs of different states in which a walk can leave that node, and be back.
    returns: frozenset[tuple[str, str]]


class PathState(Struct, frozen=True, array_like=True):
    """A path with letters, along which the conclusion's walk goes, as seen from its last node."""

    letter: str | None
    #: The state of the criterion in which the conclusion's walk arrives there.
    state: str
    premises: tuple[Summary, ...]


class Invariant(Evidence, frozen=True):
    """For each conclusion, states that cover each path with the premises. None connects the conclusion."""

    states: tuple[tuple[PathState, ...], ...]


class Counterexample(Evidence, frozen=True):
    """With these sets for a rule's letters, the answer's graph has the premises and lacks a conclusion."""

    #: Counted from 0, among those that `and` joins.
    conclusion: int
    sets: dict[str, frozenset[str]]


class Backdoor(Evidence, frozen=True):
    """The first edges of the proper causal paths. Without them, each adjustment set separates the sides."""

    removed: frozenset[tuple[str, str]]


class Forbidden(Evidence, frozen=True):
    """A proper causal `path`, and a `descent` from one of its later nodes to a node that is in every set."""

    path: tuple[str, ...]
    descent: tuple[str, ...]


class Bias(Evidence, frozen=True):
    """A proper path that is not causal, and that is open with these nodes given."""

    path: Walk
    given: frozenset[str]
