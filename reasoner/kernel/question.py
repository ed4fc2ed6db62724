"""Questions, as certificates record them, and what their parts mean."""

from functools import cached_property
from typing import Literal

from msgspec import Struct, field, structs

from reasoner.errors import InputError
from reasoner.graphs.criterion import criterion_name, has_criterion
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import Property
from reasoner.logic.axioms import SEMIGRAPHOID, Axioms
from reasoner.logic.names import natural, spell_all
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, Universe


class Question(Struct, frozen=True, kw_only=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """What was asked."""

    def graphs(self) -> tuple[Graph, ...]:
        parts = structs.astuple(self)
        return tuple(part for part in parts if isinstance(part, Graph))

    def criteria(self) -> str | None:
        return " and ".join(dict.fromkeys(map(criterion_name, self.graphs()))) or None

    def assumptions(self) -> tuple[str, ...]:
        """What the answer rests on that is not built in."""
        tables = (graph.criterion for graph in self.graphs() if graph.criterion is not None)
        rows = (" ".join(line.partition("#")[0].split()) for table in tables for line in table.splitlines())
        return tuple(f"criterion: {text}" for text in ["; ".join(filter(None, rows))] if text)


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

    def properties(self) -> tuple[str | None, ...]:
        return (self.start,)

    @property
    def is_checkable(self) -> bool:
        """False where a global property is itself a closure, which the kernel does not compute."""
        return self.graph is None or has_criterion(self.graph) or "global" not in self.properties()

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

    def properties(self) -> tuple[str | None, ...]:
        return self.start, self.to

    @cached_property
    def target(self) -> Property:
        return Property(self.graph, self.to, self.order)


class Queries(Question, frozen=True, kw_only=True):
    """Does the graph separate each of these?"""

    graph: Graph
    statements: tuple[Statement, ...]

    @cached_property
    def entailment(self) -> Entailment:
        """What the first statement comes to for a graph that has no criterion."""
        return Entailment(
            goal=self.statements[0], graph=self.graph, start="block-recursive", axioms=SEMIGRAPHOID
        )


class Reading(Question, frozen=True, kw_only=True):
    """Which statements does this property read off the graph?"""

    graph: Graph
    property: str
    order: tuple[str, ...] = ()


class Sides(Question, frozen=True, kw_only=True):
    """Which sets separate `a` from `b`, with all of `include` and otherwise only nodes of `among`?"""

    graph: Graph
    a: frozenset[str]
    b: frozenset[str]
    include: frozenset[str] = frozenset()
    among: frozenset[str] | None = None
    which: Literal["minimal", "smallest", "all"]


class Inspection(Question, frozen=True, kw_only=True):
    """What is this graph and, if there are axioms, does its model obey them?"""

    graph: Graph
    axioms: tuple[str, ...] | None = None

    @cached_property
    def rules(self) -> Axioms:
        return Axioms.named(self.axioms or ())


class Pair(Question, frozen=True, kw_only=True):
    """Do these graphs separate their observed nodes alike, each given its selected ones?"""

    first: Graph
    second: Graph

    def require_same_nodes(self) -> None:
        first, second = ({graph.nodes[node] for node in graph.observed} for graph in self.graphs())
        if first != second:
            which, extra = ("first", first - second) if first - second else ("second", second - first)
            names = spell_all(sorted(extra, key=natural)[:10])
            raise InputError(
                f"The graphs must have the same observed nodes, but only the {which} has {names}."
            )


class Files(Question, frozen=True, kw_only=True):
    """Do these saved answers hold?"""

    files: tuple[str, ...]


def with_selected(graph: Graph, statement: Statement) -> Statement:
    """A statement about observed nodes, as the graph is asked it."""
    if not statement.variables.isdisjoint([*graph.latent, *graph.selected]):
        raise InputError(f"{statement} is not about observed nodes alone.")
    return Statement(statement.a, statement.b, statement.given.union(graph.selected))
