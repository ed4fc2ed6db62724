"""Questions whose subject is a graph, perhaps with a distribution, as certificates record them."""

from fractions import Fraction
from functools import cached_property

from reasoner.distributions.classes import DistributionClass
from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.table import Table
from reasoner.errors import InputError
from reasoner.graphs.criterion import SAME, is_built_in
from reasoner.graphs.definitions import DEFINITIONS
from reasoner.graphs.deterministic import is_plain_dag
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import Kind
from reasoner.graphs.readings import GraphClause, Reading
from reasoner.kernel.premise_questions import Entailment
from reasoner.kernel.question import Axiomatic, Question
from reasoner.kernel.separation import PlainProperty
from reasoner.logic.axioms import SEMIGRAPHOID
from reasoner.logic.names import natural, spell_all
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, Universe


class SeparationQuestion(Question, frozen=True, kw_only=True):
    """Does the graph separate each of these, and none that is claimed to be a dependence?"""

    graph: Graph
    statements: tuple[Statement, ...]
    #: The positions, from 0, of the statements that the queries deny.
    dependences: tuple[int, ...] = ()
    #: If there is one, the question is only whether the one statement's given nodes block it.
    path: Walk | None = None

    def takes_deterministic(self) -> bool:
        return is_plain_dag(self.graph) or not self.statements

    @cached_property
    def entailment(self) -> Entailment:
        """What the first statement comes to for a graph that has no criterion."""
        goal = self.statements[0]
        return Entailment(goal=goal, graph=self.graph, start="block-recursive", axioms=SEMIGRAPHOID)


class InspectQuestion(Axiomatic, frozen=True, kw_only=True):
    """What is this graph and, if there are axioms, does its model obey them?"""

    graph: Graph

    def takes_deterministic(self) -> bool:
        return not self.axioms


class EquivalenceQuestion(Question, frozen=True, kw_only=True):
    """Do these graphs separate their observed nodes alike, each given its selected ones?

    Or else: do two `kinds` separate alike, in each graph that fits both?
    """

    first: Graph | None = None
    second: Graph | None = None
    kinds: tuple[Kind, Kind] | None = None
    #: The text of a user's table, which replaces that of the second kind.
    criterion: str | None = None

    def readings(self) -> tuple[Reading, ...]:
        if self.kinds is None and self.criterion is None and len(self.graphs()) == 2:
            return super().readings()
        if self.kinds is None or self.graphs():
            raise InputError("Give either two graphs, or else two kinds to compare on all graphs.")
        return Reading(self.kinds[0]), Reading(self.kinds[1], self.criterion)

    @cached_property
    def clauses(self) -> list[GraphClause]:
        """That the second reading separates all that the first does, and the other way round."""
        first, second = self.readings()
        return [GraphClause(SAME, first, second), GraphClause(SAME, second, first)]

    def require_same_nodes(self) -> None:
        first, second = (set(graph.observed) for graph in self.graphs())
        if first != second:
            which, extra = ("first", first - second) if first - second else ("second", second - first)
            names = spell_all(sorted(extra, key=natural)[:10])
            raise InputError(f"The graphs need the same observed nodes, but only the {which} has {names}.")


class RepresentQuestion(Question, frozen=True, kw_only=True):
    """Which distribution of this class has exactly the graph's separations?"""

    graph: Graph
    within: DistributionClass


class FitQuestion(Question, frozen=True, kw_only=True):
    """Has this distribution of the observed nodes each separation of the graph, given its selected nodes?

    Or else: do observations, which are not kept, reject a statement of `property` at level `alpha`?
    """

    graph: Graph
    distribution: Distribution | Covariance | None = None
    #: For each weight or entry, how far rounding may have moved it.
    rounding: tuple[Fraction, ...] = ()
    tolerance: float | None = None
    property: str | None = None
    order: tuple[str, ...] = ()
    alpha: float | None = None

    @cached_property
    def universe(self) -> Universe:
        return Universe(self.graph.observed)

    @cached_property
    def model(self) -> Table | Gaussian:
        if (data := self.distribution) is None or self.alpha is not None:
            raise InputError("The question is about observations, and not about a distribution.")
        return (
            Table.of(data, self.universe)
            if isinstance(data, Distribution)
            else Gaussian.of(data, self.universe)
        )

    @cached_property
    def _allowed(self) -> Fraction:
        """The tolerance as the decimal that was typed, so that a violation of just that size is within it."""
        return Fraction(str(self.tolerance or 0))

    def accepts(self, triple: Triple) -> bool:
        """Whether the distribution has the statement, exactly or within the tolerance."""
        return self.model.holds(triple) or (self._allowed > 0 and self.model.is_within(triple, self._allowed))

    @cached_property
    def basis(self) -> PlainProperty | None:
        """A short property that gives the global one by this distribution's axioms, if it holds exactly."""
        graph, model = self.graph, self.model
        if graph.latent or graph.selected or not is_built_in(graph):
            return None
        obeyed = {"S5", "S6"} if isinstance(model, Gaussian) else {"S5"} if model.is_positive else set()
        local = DEFINITIONS.get(("local", graph.kind))
        is_enough = local is not None and set(local.axioms) <= obeyed
        return PlainProperty(graph, "local") if is_enough else None


def with_selected(graph: Graph, statement: Statement) -> Statement:
    """A statement about observed nodes, as the graph is asked it."""
    if not statement.variables.isdisjoint([*graph.latent, *graph.selected]):
        raise InputError(f"{statement} is not about observed nodes alone.")
    return Statement(statement.a, statement.b, statement.given.union(graph.selected))
