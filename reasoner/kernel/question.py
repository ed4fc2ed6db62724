"""Questions, as certificates record them, and what their parts mean."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import Any, Literal, TypeAlias

from msgspec import Struct, field, structs

from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.table import Table
from reasoner.errors import InputError
from reasoner.graphs.criterion import criterion_name, has_criterion
from reasoner.graphs.graph import Graph, Kind
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.markov import Property, needs, properties_of
from reasoner.logic.axioms import SEMIGRAPHOID, Axioms
from reasoner.logic.claims import Claim, Disjunction, Option, claim_of, encode_claim, options_of
from reasoner.logic.names import natural, spell_all
from reasoner.logic.rules import Rule, is_single, parse_rule, parse_rules
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, Universe
from reasoner.logic.within import Within, axioms_within, basic_axioms


class Question(Struct, frozen=True, kw_only=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """What was asked."""

    def graphs(self) -> tuple[Graph, ...]:
        return tuple(part for part in structs.astuple(self) if isinstance(part, Graph))

    def criteria(self) -> str | None:
        return " and ".join(dict.fromkeys(map(criterion_name, self.graphs()))) or None

    def assumptions(self) -> tuple[str, ...]:
        """What the answer rests on that is not built in."""
        tables = dict.fromkeys(graph.criterion for graph in self.graphs() if graph.criterion is not None)
        rows = ([" ".join(line.partition("#")[0].split()) for line in table.splitlines()] for table in tables)
        return tuple(f"criterion: {'; '.join(filter(None, lines))}" for lines in rows)


class Axiomatic(Question, frozen=True, kw_only=True):
    """A question under `axioms`. Those that are not built in have their text in `own`."""

    axioms: tuple[str, ...]
    own: tuple[str, ...] = field(default=(), name="rules")

    @cached_property
    def rules(self) -> Axioms:
        """The axioms themselves. The built-in ones come from the package, never from the certificate."""
        return Axioms.named(self.axioms, parse_rules("\n".join(self.own)))

    def assumptions(self) -> tuple[str, ...]:
        return (*map(str, self.rules.own), *super().assumptions())


class Premises(Axiomatic, frozen=True, kw_only=True):
    """What follows from `premises` and from the graph's property `start`?"""

    premises: tuple[Claim, ...] = ()
    graph: Graph | None = None
    start: str | None = field(default=None, name="from")
    order: tuple[str, ...] = ()

    def mentioned(self) -> tuple[Claim, ...]:
        return self.premises

    def properties(self) -> tuple[str | None, ...]:
        return (self.start,)

    @property
    def has_entropies(self) -> bool:
        """Whether the models are those of distributions, so that Shannon's inequalities hold."""
        return False

    @property
    def is_checkable(self) -> bool:
        """False where a global property is itself a closure, which the kernel does not compute."""
        return self.graph is None or has_criterion(self.graph) or "global" not in self.properties()

    @cached_property
    def universe(self) -> Universe:
        if self.graph is not None:
            return self.graph.universe
        options = (option for claim in self.mentioned() for option in options_of(claim))
        return Universe(sorted({name for o in options for name in o.statement.variables}, key=natural))

    @cached_property
    def listed(self) -> list[Triple]:
        """The premises that are plain statements."""
        return [self.universe.encode(claim) for claim in self.premises if isinstance(claim, Statement)]

    @cached_property
    def disjunctions(self) -> list[Disjunction]:
        """The other premises."""
        return [encode_claim(c, self.universe) for c in self.premises if not isinstance(c, Statement)]

    @cached_property
    def source(self) -> Property | None:
        if self.graph is None and self.start is None:
            return None
        if self.graph is None or self.start is None:
            raise InputError("Premises from a graph need both the graph and a property (--graph and --from).")
        return Property(self.graph, self.start, self.order)

    def asking(
        self, premises: Sequence[Claim], goal: Claim, universe: Universe | None = None
    ) -> "Entailment":
        """The same question with other listed premises and another goal, on the same variables."""
        fields: dict[str, Any] = {name: getattr(self, name) for name in Premises.__struct_fields__}
        fields |= {"premises": tuple(premises), "goal": goal}
        asked = Entailment(**fields)
        asked.__dict__["universe"] = universe or self.universe
        return asked


class Entailment(Premises, frozen=True, kw_only=True):
    """Does `goal` follow? Or else: does `rule` hold, whatever sets its letters stand for?"""

    goal: Claim = ()
    rule: str | None = None

    def mentioned(self) -> tuple[Claim, ...]:
        return (*self.premises, self.goal)

    @cached_property
    def wanted(self) -> Disjunction:
        return encode_claim(self.goal, self.universe)

    @cached_property
    def schema(self) -> Rule:
        if self.goal or self.premises or self.graph or self.start:
            raise InputError("A rule brings its own premises and goal, and takes no others.")
        return parse_rule(self.rule or "")

    def instances(self, axioms: Axioms) -> Iterator[tuple[tuple[str, ...], int, "Entailment"]]:
        """For each conclusion, and each choice of empty sets, the question on the other letters."""
        for number, clause in enumerate(self.schema.clauses):
            sets = [letter for letter in clause.letters if not is_single(letter)]
            for empty in (chosen for size in range(len(sets) + 1) for chosen in combinations(sets, size)):
                parts = [[letters.difference(empty) for letters in s.sets] for s in clause.statements]
                if all(a and b for a, b, _ in parts):
                    statements, count = [Statement(*sets) for sets in parts], len(clause.premises)
                    goal = claim_of(Option(statement, True) for statement in statements[count:])
                    premises = tuple(statements[:count])
                    yield (
                        empty,
                        number,
                        Entailment(goal=goal, premises=premises, axioms=axioms.names, own=self.own),
                    )

    @cached_property
    def lifting(self) -> Axioms:
        """The axioms whose proofs on letters stay proofs when sets take the letters' place."""
        return self.rules.where(lambda rule: rule.is_over_sets or self.schema.is_over_variables)


class Implication(Entailment, frozen=True, kw_only=True):
    """Is `goal` true of every distribution of the class `within` that has the premises?"""

    within: Within

    @cached_property
    def rules(self) -> Axioms:
        """Those that the class obeys, whatever the certificate may list."""
        if self.own or self.rule is not None or self.axioms != basic_axioms(self.within).names:
            raise InputError("A class of distributions brings its own axioms, and takes no other rule.")
        return axioms_within(self.within, on_sets=True)

    @property
    def has_entropies(self) -> bool:
        return True

    def assumptions(self) -> tuple[str, ...]:
        return Question.assumptions(self)


class Comparison(Premises, frozen=True, kw_only=True):
    """Does every statement of the graph's property `to` follow?"""

    graph: Graph
    to: str

    def properties(self) -> tuple[str | None, ...]:
        return self.start, self.to

    @cached_property
    def target(self) -> Property:
        return Property(self.graph, self.to, self.order)


class Needs(Premises, frozen=True, kw_only=True):
    """Which of the axioms does the goal take; or the property `to`, from `start` or from each other one?"""

    goal: Claim = ()
    to: str | None = None

    def mentioned(self) -> tuple[Claim, ...]:
        return (*self.premises, self.goal)

    def under(self, axioms: Sequence[str], start: str | None) -> Entailment | Comparison:
        fields: dict[str, Any] = structs.asdict(self)
        fields |= {"axioms": tuple(axioms), "start": start}
        goal, to = fields.pop("goal"), fields.pop("to")
        if bool(goal) == bool(to) or (to and self.graph is None):
            raise InputError("Give either a graph, or a goal with its premises.")
        return Comparison(to=to, **fields) if to else Entailment(goal=goal, **fields)


class Exploration(Premises, frozen=True, kw_only=True):
    """What follows? List those with all of `sides` on their sides, `size` given, or only the strongest."""

    sides: tuple[str, ...] = ()
    size: int | None = None
    strongest: bool = False


class Models(Axiomatic, frozen=True, kw_only=True):
    """How many models on this many variables obey the axioms?"""

    variables: int


Ask: TypeAlias = Literal["check", "closed", "maximal", "models", "representable"]


class Survey(Axiomatic, frozen=True, kw_only=True):
    """What is the answer to `ask` for each graph of this kind and size?"""

    kind: Kind
    nodes: int
    ask: Ask
    start: str | None = field(default=None, name="from")
    to: str = "global"
    compare: bool = False

    def criteria(self) -> str | None:
        return KINDS[self.kind].criterion

    @cached_property
    def columns(self) -> list[Axioms]:
        """With `compare`, the axioms as they are, and then with S5, with S6, and with both."""
        further = [(), ("S5",), ("S6",), ("S5", "S6")] if self.compare else [()]
        return [Axioms.named([*self.axioms, *more], self.rules.own) for more in further]

    @cached_property
    def headings(self) -> list[str]:
        if self.ask in ("check", "closed"):
            return list(map(str, self.columns))
        return [] if self.ask == "models" else [self.ask]


class Queries(Question, frozen=True, kw_only=True):
    """Does the graph separate each of these?"""

    graph: Graph
    statements: tuple[Statement, ...]

    @cached_property
    def entailment(self) -> Entailment:
        """What the first statement comes to for a graph that has no criterion."""
        goal = self.statements[0]
        return Entailment(goal=goal, graph=self.graph, start="block-recursive", axioms=SEMIGRAPHOID)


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


class Inspection(Axiomatic, frozen=True, kw_only=True):
    """What is this graph and, if there are axioms, does its model obey them?"""

    graph: Graph


class Pair(Question, frozen=True, kw_only=True):
    """Do these graphs separate their observed nodes alike, each given its selected ones?"""

    first: Graph
    second: Graph

    def require_same_nodes(self) -> None:
        first, second = ({graph.nodes[node] for node in graph.observed} for graph in self.graphs())
        if first != second:
            which, extra = ("first", first - second) if first - second else ("second", second - first)
            names = spell_all(sorted(extra, key=natural)[:10])
            raise InputError(f"The graphs need the same observed nodes, but only the {which} has {names}.")


class Representation(Question, frozen=True, kw_only=True):
    """Which distribution of this class has exactly the graph's separations?"""

    graph: Graph
    within: Within


class Fitting(Question, frozen=True, kw_only=True):
    """Has this distribution of the observed nodes each separation of the graph, given its selected nodes?"""

    graph: Graph
    distribution: Distribution | Covariance
    #: For each weight or entry, how far rounding may have moved it.
    rounding: tuple[Fraction, ...] = ()
    tolerance: float | None = None

    @cached_property
    def universe(self) -> Universe:
        return Universe(self.graph.nodes[node] for node in self.graph.observed)

    @cached_property
    def model(self) -> Table | Gaussian:
        data = self.distribution
        return (
            Table.of(data, self.universe)
            if isinstance(data, Distribution)
            else Gaussian.of(data, self.universe)
        )

    @cached_property
    def basis(self) -> Property | None:
        """A short property that gives the global one for this distribution, by the axioms that it obeys."""
        graph, model = self.graph, self.model
        if graph.latent or graph.selected or not Property(graph, "global").is_separation:
            return None
        obeyed = {"S5", "S6"} if isinstance(model, Gaussian) else {"S5"} if model.is_positive else set()
        is_enough = "local" in properties_of(graph.kind) and set(needs(graph, "local")) <= obeyed
        return Property(graph, "local") if is_enough else None


class Files(Question, frozen=True, kw_only=True):
    """Do these saved answers hold?"""

    files: tuple[str, ...]


def with_selected(graph: Graph, statement: Statement) -> Statement:
    """A statement about observed nodes, as the graph is asked it."""
    if not statement.variables.isdisjoint([*graph.latent, *graph.selected]):
        raise InputError(f"{statement} is not about observed nodes alone.")
    return Statement(statement.a, statement.b, statement.given.union(graph.selected))
