"""What the engines for axioms have in common: a problem in, and the closure of its premises out."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from reasoner.engines.graphs.model import Property, listed
from reasoner.engines.graphs.separation import separates_all
from reasoner.engines.proofs.builder import ProofBuilder
from reasoner.graphs.graph import Graph
from reasoner.kernel.premise_questions import Premises
from reasoner.logic.axioms import Axioms
from reasoner.logic.claims import Disjunction
from reasoner.logic.triples import Triple

if TYPE_CHECKING:
    from reasoner.engines.diagrams.pairs import PairDiagrams


@dataclass(frozen=True)
class Problem:
    """Premises on the variables 0 … size - 1. If there is a graph, all its separations are premises too."""

    size: int
    axioms: Axioms
    premises: Sequence[Triple]
    graph: Graph | None = None
    disjunctions: Sequence[Disjunction] = ()

    def every_premise(self, *, elementary: bool) -> list[Triple]:
        separations = Property(self.graph, "global").statements(elementary=elementary) if self.graph else ()
        return [*self.premises, *separations]


def problem_of(question: Premises) -> Problem:
    """The question's premises, as the engines take them."""
    size, axioms, source = len(question.universe), question.rules, question.source
    if source is None or source.is_separation:
        return Problem(size, axioms, question.listed, source.graph if source else None, question.disjunctions)
    premises = question.listed + listed(Property.of(source), axioms)
    return Problem(size, axioms, premises, None, question.disjunctions)


class Selection(NamedTuple):
    """The statements that have all of `sides` on their sides, and `size` variables given."""

    sides: int = 0
    size: int | None = None

    def admits(self, triple: Triple) -> bool:
        return not self.sides & ~(triple[0] | triple[1]) and self.size in (None, triple[2].bit_count())


EVERYTHING = Selection()


class Tally(NamedTuple):
    """How many of a property's statements follow, out of how many, and a smallest that does not."""

    derived: int
    required: int
    missing: Triple | None


class Members(ABC):
    """The statements of a model on the variables 0 … size - 1.

    If it is `elementary`, it counts and lists unordered elementary statements, which fix the others.
    Otherwise it counts and lists whole ordered triples.
    """

    size: int
    elementary: bool

    @abstractmethod
    def holds(self, triple: Triple) -> bool: ...

    @abstractmethod
    def count(self) -> int: ...

    @abstractmethod
    def statements(self, selection: Selection = EVERYTHING) -> Iterator[Triple]:
        """The members, those on fewest variables first."""

    @abstractmethod
    def is_model_of(self, graph: Graph) -> bool:
        """Whether the members are exactly the graph's separations."""

    def diagrams(self) -> "PairDiagrams | None":
        """The members as decision diagrams, if they are kept so. They may then be too many to list."""
        return None


class Closure(Members):
    """All that follows from a problem's premises. Work is done when a method needs it."""

    engine: ClassVar[str]

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.size, self.elementary = problem.size, problem.axioms.is_semigraphoid

    def is_model_of(self, graph: Graph) -> bool:
        if not all(separates_all(graph, self.problem.premises)):
            return False
        derived, required, _ = self.tally(Property(graph, "global"))
        return derived == required == self.count()

    @abstractmethod
    def tally(self, target: Property) -> Tally: ...

    @abstractmethod
    def explain(self, triples: Sequence[Triple], builder: ProofBuilder) -> None:
        """Write proofs of these statements, which must hold."""
