"""Questions, as certificates record them, and what their parts mean."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct, field

from reasoner.errors import InputError
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import require_fit
from reasoner.graphs.markov import Property
from reasoner.logic.axioms import Axioms
from reasoner.logic.names import natural
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, Universe


class Question(Struct, frozen=True, kw_only=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """What was asked."""


class Premises(Question, frozen=True, kw_only=True):
    """What follows, by `axioms`, from `premises` and from the graph's property `start`?"""

    premises: tuple[Statement, ...] = ()
    graph: Graph | None = None
    start: str | None = field(default=None, name="from")
    order: tuple[str, ...] = ()
    axioms: tuple[str, ...]

    def mentioned(self) -> tuple[Statement, ...]:
        return self.premises

    def validate(self) -> None:
        """Raise InputError if a part names an axiom, a variable or a property that there is not."""
        _ = self.rules, self.source, self.listed

    @cached_property
    def rules(self) -> Axioms:
        """The axioms themselves, which come from the package and never from the certificate."""
        return Axioms.named(self.axioms)

    @cached_property
    def universe(self) -> Universe:
        if self.graph is not None:
            return self.graph.universe
        return Universe(sorted({name for s in self.mentioned() for name in s.variables}, key=natural))

    @cached_property
    def listed(self) -> list[Triple]:
        return [self.universe.encode(premise) for premise in self.premises]

    @cached_property
    def source(self) -> Property | None:
        if self.graph is None and self.start is None:
            return None
        if self.graph is None or self.start is None:
            raise InputError("Premises from a graph need both the graph and a property (--graph and --from).")
        require_fit(self.graph)
        return Property(self.graph, self.start, self.order)


class Entailment(Premises, frozen=True, kw_only=True):
    """Does `goal` follow?"""

    goal: Statement

    def mentioned(self) -> tuple[Statement, ...]:
        return (*self.premises, self.goal)


class Comparison(Premises, frozen=True, kw_only=True):
    """Does every statement of the graph's property `to` follow?"""

    graph: Graph
    to: str

    @cached_property
    def target(self) -> Property:
        return Property(self.graph, self.to, self.order)


class Queries(Question, frozen=True, kw_only=True):
    """Does the graph separate each of these?"""

    graph: Graph
    statements: tuple[Statement, ...]


class Reading(Question, frozen=True, kw_only=True):
    """Which statements does this property read off the graph?"""

    graph: Graph
    property: str
    order: tuple[str, ...] = ()

    @cached_property
    def meaning(self) -> Property:
        return Property(self.graph, self.property, self.order)

    def statements(self) -> Iterator[Statement]:
        return map(self.graph.universe.decode, self.meaning.statements())
