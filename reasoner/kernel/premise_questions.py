"""Questions with premises, as certificates record them, and what their parts mean."""

from collections.abc import Sequence
from functools import cached_property, partial

from msgspec import field, structs

from reasoner.distributions.classes import Within, axioms_within, basic_axioms, is_kind
from reasoner.errors import InputError
from reasoner.graphs.criterion import has_criterion, obeys
from reasoner.graphs.deterministic import is_plain_dag
from reasoner.graphs.graph import Graph
from reasoner.graphs.readings import GraphClause, Reading
from reasoner.kernel.question import Axiomatic, Question
from reasoner.kernel.separation import PlainProperty
from reasoner.logic.axioms import GAUSSOID, SEMIGRAPHOID, Axioms
from reasoner.logic.claims import Claim, Disjunction, encode_claim, variables_of
from reasoner.logic.functions import Function
from reasoner.logic.names import natural
from reasoner.logic.rules import Rule, read_rule
from reasoner.logic.triples import Triple, Universe


class Premises(Axiomatic, frozen=True, kw_only=True):
    """What follows from `premises` and from the graph's property `start`?"""

    premises: tuple[Claim, ...] = ()
    graph: Graph | None = None
    start: str | None = field(default=None, name="from")
    order: tuple[str, ...] = ()
    #: The statement of each is among the premises. A distribution must have the function itself too.
    functions: tuple[Function, ...] = ()

    def mentioned(self) -> tuple[Claim, ...]:
        return self.premises

    def properties(self) -> tuple[str | None, ...]:
        return (self.start,)

    @property
    def has_entropies(self) -> bool:
        """Whether the models are those of distributions, so that Shannon's inequalities hold."""
        return False

    @property
    def set_letters(self) -> int:
        """The variables that stand for sets of any size, as the capitals of a rule do."""
        return 0

    @property
    def is_checkable(self) -> bool:
        """False where a global property is itself a closure, which the kernel does not compute."""
        return self.graph is None or has_criterion(self.graph) or "global" not in self.properties()

    @cached_property
    def universe(self) -> Universe:
        if self.graph is not None:
            return self.graph.universe
        names = variables_of(self.mentioned()).union(*(function.variables for function in self.functions))
        return Universe(sorted(names, key=natural))

    @cached_property
    def claims(self) -> list[Disjunction]:
        """Each of the premises, on bit masks."""
        return [encode_claim(claim, self.universe) for claim in self.premises]

    @cached_property
    def listed(self) -> list[Triple]:
        """The premises that are plain statements."""
        return [held[0] for denied, held in self.claims if not denied and len(held) == 1]

    @cached_property
    def disjunctions(self) -> list[Disjunction]:
        """The premises that have `not` or `or`."""
        return [claim for claim in self.claims if claim.premises or len(claim.alternatives) != 1]

    @cached_property
    def source(self) -> PlainProperty | None:
        if self.graph is None and self.start is None:
            return None
        if self.graph is None or self.start is None:
            raise InputError("Premises from a graph need both the graph and a property (--graph and --from).")
        return PlainProperty(self.graph, self.start, self.order)

    def functions_among(self, premises: Sequence[Claim]) -> tuple[Function, ...]:
        """The functions whose statements are among these premises."""
        kept = {None, *premises} if self.functions else set()
        return tuple(each for each in self.functions if each.statement(self.universe.names) in kept)

    def require_stated_functions(self) -> None:
        if self.functions_among(self.premises) != self.functions:
            raise InputError("The statement that a function gives must be among the premises.")

    def require_axioms_of(self, within: Within) -> None:
        if self.own or self.axioms != basic_axioms(within).names:
            raise InputError("A class brings its own axioms, and takes no other rule.")

    def asking(self, premises: Sequence[Claim], goal: Claim) -> "Subquestion":
        """The same question with other listed premises and another goal, on the same variables."""
        return Subquestion(
            axioms=self.axioms,
            own=self.own,
            premises=tuple(premises),
            graph=self.graph,
            start=self.start,
            order=self.order,
            functions=self.functions_among(premises),
            goal=goal,
            variables=self.universe,
        )

    def asking_within(
        self, premises: Sequence[Claim], goal: Claim, within: Within, *, on_all_variables: bool = False
    ) -> "Implication":
        """Whether these listed premises, with the graph's, give the goal throughout a class."""
        form = partial(Subimplication, variables=self.universe) if on_all_variables else Implication
        return form(
            axioms=basic_axioms(within).names,
            premises=tuple(premises),
            graph=self.graph,
            start=self.start,
            order=self.order,
            functions=self.functions_among(premises),
            goal=goal,
            within=within,
        )


class Entailment(Premises, frozen=True, kw_only=True):
    """Does `goal` follow, or each of `goals`? Or else: does `rule` hold, whatever its letters stand for?"""

    goal: Claim = ()
    goals: tuple[Claim, ...] = ()
    rule: str | None = None
    #: In a part of a rule: the variables that stand for sets.
    sets: tuple[str, ...] = ()

    def mentioned(self) -> tuple[Claim, ...]:
        return (*self.premises, self.goal, *self.goals)

    @cached_property
    def wanted(self) -> Disjunction:
        return encode_claim(self.goal, self.universe)

    @cached_property
    def schema(self) -> Rule:
        if self.goal or self.goals or self.premises or self.functions or self.graph or self.start:
            raise InputError("A rule brings its own premises and goal, and takes no others.")
        return read_rule(f"rule asked: {self.rule}")

    @property
    def has_parts(self) -> bool:
        """Whether it comes down to several questions with one goal each, which `parts.py` lists."""
        return self.rule is not None or bool(self.goals)

    @cached_property
    def set_letters(self) -> int:
        return self.universe.mask(self.sets)

    def about(self, goal: Claim) -> "Entailment":
        """The same question with one goal, on the same variables."""
        return self.asking(self.premises, goal)


class Subquestion(Entailment, frozen=True, kw_only=True):
    """A part of a question, on all of its variables. No certificate holds one."""

    variables: Universe

    @cached_property
    def universe(self) -> Universe:
        return self.variables


class Implication(Entailment, frozen=True, kw_only=True):
    """Is `goal` true of every distribution or graph of the class `within` that has the premises?

    Or else: does `rule` hold throughout that class, on any number of variables?
    """

    within: Within
    #: For a rule: the text of a user's table, which replaces the kind's.
    criterion: str | None = None

    @cached_property
    def rules(self) -> Axioms:
        """The rules that the class obeys, whatever the certificate may list."""
        self.require_axioms_of(self.within)
        return basic_axioms(self.within) if is_kind(self.within) else axioms_within(self.within, on_sets=True)

    @property
    def has_entropies(self) -> bool:
        return not is_kind(self.within)

    def assumptions(self) -> tuple[str, ...]:
        return Question.assumptions(self)

    def readings(self) -> tuple[Reading, ...]:
        if self.rule is not None and is_kind(self.within):
            return (Reading(self.within, self.criterion),)
        if self.criterion is not None:
            raise InputError("A criterion goes with a rule, within a kind of graph.")
        return super().readings()

    def about(self, goal: Claim) -> "Implication":
        return self.asking_within(self.premises, goal, self.within, on_all_variables=True)

    @cached_property
    def clauses(self) -> list[GraphClause]:
        """What the rule says of all graphs."""
        return [GraphClause(clause, each, each) for clause in self.schema.clauses for each in self.readings()]

    @cached_property
    def by_axioms(self) -> Entailment:
        """Whether the rule follows from those that are known of all these graphs."""
        [reading] = self.readings()
        known = tuple(name for name in GAUSSOID if obeys(reading.blank, [name]))
        # A model with no criterion is defined as a closure under S1–S4.
        return Entailment(rule=self.rule, axioms=known if has_criterion(reading.blank) else SEMIGRAPHOID)


class Subimplication(Implication, frozen=True, kw_only=True):
    """A part of an implication, on all of its variables: with fewer nodes, there would be fewer graphs."""

    variables: Universe

    @cached_property
    def universe(self) -> Universe:
        return self.variables


class ConsistencyQuestion(Premises, frozen=True, kw_only=True):
    """Can the premises all hold, under the axioms or `within` a class? Dropping one costs its weight."""

    within: Within | None = None
    weights: tuple[float, ...] = ()


class CheckQuestion(Premises, frozen=True, kw_only=True):
    """Does every statement of the graph's property `to` follow?"""

    graph: Graph
    to: str

    def properties(self) -> tuple[str | None, ...]:
        return self.start, self.to

    def takes_deterministic(self) -> bool:
        return (
            is_plain_dag(self.graph)
            and self.properties() == ("local", "global")
            and self.rules.is_semigraphoid
        )

    @cached_property
    def target(self) -> PlainProperty:
        return PlainProperty(self.graph, self.to, self.order)


class SufficiencyQuestion(Premises, frozen=True, kw_only=True):
    """Which axioms does a goal or a rule take; or the property `to`, from `start` or from each other one?"""

    goal: Claim = ()
    goals: tuple[Claim, ...] = ()
    rule: str | None = None
    to: str | None = None

    def mentioned(self) -> tuple[Claim, ...]:
        return (*self.premises, self.goal, *self.goals)

    @property
    def has_goal(self) -> bool:
        return bool(self.goal or self.goals) or self.rule is not None

    def under(self, axioms: Sequence[str], start: str | None) -> Entailment | CheckQuestion:
        """The question of one trial."""
        if self.has_goal and not self.to:
            shared = {name: getattr(self, name) for name in self.__struct_fields__ if name != "to"}
            return structs.replace(Entailment(**shared), axioms=tuple(axioms), start=start)
        if self.has_goal or not self.to or self.graph is None:
            raise InputError("Give either a graph, or a goal with its premises, or a rule.")
        return CheckQuestion(
            axioms=tuple(axioms),
            own=self.own,
            premises=self.premises,
            graph=self.graph,
            start=start,
            order=self.order,
            to=self.to,
        )


class RulesQuestion(Axiomatic, frozen=True, kw_only=True):
    """Which of the axioms `asked` follow from the other axioms?"""

    asked: tuple[str, ...]

    def assumptions(self) -> tuple[str, ...]:
        return tuple(str(rule) for rule in self.rules.own if rule.name not in self.asked)

    def whether(self, name: str, axioms: Sequence[str]) -> Entailment:
        """Whether these axioms give the rule of this name."""
        [rule] = Axioms.named([name], self.rules.own).rules
        return Entailment(rule=rule.body, axioms=tuple(axioms), own=self.own)
