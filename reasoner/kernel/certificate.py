"""Certificates: the question, the verdict, the evidence, and the other keys that the kernel checks.

Field names are JSON keys. The classes in `reasoner.answers` add the side findings, which are not checked.
"""

from decimal import Decimal
from typing import Literal, TypeAlias

from msgspec import Struct, field

from reasoner.distributions.classes import DistributionClass
from reasoner.distributions.evidence import Algebra, Covariance, Distribution, Failure
from reasoner.graphs.basis import Basis
from reasoner.graphs.evidence import (
    Backdoor,
    Bias,
    Blocked,
    Branching,
    Counterexample,
    Countermodel,
    Cut,
    Difference,
    Forbidden,
    Invariant,
    SatisfyingModel,
    Walk,
)
from reasoner.graphs.graph import Graph
from reasoner.kernel.adjustment import AdjustQuestion
from reasoner.kernel.graph_questions import (
    EquivalenceQuestion,
    FitQuestion,
    InspectQuestion,
    RepresentQuestion,
    SeparationQuestion,
)
from reasoner.kernel.parts import Place
from reasoner.kernel.premise_questions import (
    CheckQuestion,
    ConsistencyQuestion,
    Entailment,
    Implication,
    RulesQuestion,
    SufficiencyQuestion,
)
from reasoner.kernel.question import Question
from reasoner.logic.claims import Claim
from reasoner.logic.evidence import Cases, Computation, Evidence, Inequality, Limit, Proof, Theorem, Violation
from reasoner.logic.statement import Statement

FORMAT = 1

Verdict: TypeAlias = Literal["yes", "no", "unknown"]


#: What settles one part of a rule, or of a goal with `and`.
PartEvidence: TypeAlias = (
    Proof | Cases | Countermodel | Distribution | Covariance | Inequality | Algebra | Branching | Theorem
)


class Instance(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One goal, counted from 0; or one conclusion of a rule, with just the sets `empty` empty."""

    empty: tuple[str, ...]
    conclusion: int
    evidence: PartEvidence
    #: In a counterexample: the sets that have two variables.
    doubled: tuple[str, ...] = ()

    @property
    def place(self) -> Place:
        return Place(self.conclusion, self.empty, self.doubled)


class Instances(Evidence, frozen=True):
    """A proof of every part of a rule or of a goal with `and`, or a counterexample to one."""

    instances: tuple[Instance, ...]


def pieces_of(evidence: Evidence) -> list[Evidence]:
    """The evidence for each part, or else the evidence itself."""
    return [each.evidence for each in evidence.instances] if isinstance(evidence, Instances) else [evidence]


#: What settles one goal under axioms, or says that it cannot be checked.
GoalEvidence: TypeAlias = Proof | Cases | Countermodel | Distribution | Computation | Theorem
TrialEvidence: TypeAlias = GoalEvidence | Instances | Basis | Limit


class Trial(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The answer under one set of axioms."""

    start: str | None = field(default=None, name="from")
    axioms: tuple[str, ...]
    verdict: Verdict
    evidence: TrialEvidence
    missing: Statement | None = None


class Lattice(Evidence, frozen=True):
    """A trial of each least set of axioms that suffices, and of each greatest that fails or stays open."""

    trials: tuple[Trial, ...]


class Trials(Evidence, frozen=True):
    """For each rule that is asked about, whether some of the others give it."""

    trials: dict[str, Trial]


#: What shows that premises can all hold, and what shows that they cannot.
Holding: TypeAlias = SatisfyingModel | Distribution | Covariance | Computation
Refutation: TypeAlias = Proof | Cases | Algebra | Branching | Computation


class Conflicts(Evidence, frozen=True):
    """For each conflict that the answer lists, a proof that it is contradictory."""

    refutations: tuple[Refutation, ...]


AnyEvidence: TypeAlias = (
    SatisfyingModel
    | Conflicts
    | Branching
    | Proof
    | Cases
    | Countermodel
    | Instances
    | Lattice
    | Trials
    | Invariant
    | Counterexample
    | Walk
    | Blocked
    | Cut
    | Difference
    | Backdoor
    | Forbidden
    | Bias
    | Violation
    | Computation
    | Theorem
    | Basis
    | Limit
    | Inequality
    | Algebra
    | Distribution
    | Covariance
    | Failure
)


class Number(int):
    """A number that JSON holds as a decimal string, since it may pass 2^53."""

    def __format__(self, spec: str) -> str:
        return format(Decimal(self), f"{spec}f")  # int refuses to write more than 4,300 digits


class Truth(Struct, frozen=True, forbid_unknown_fields=True):
    """Of a goal that the axioms do not give: is it true of every distribution of a class all the same?"""

    within: DistributionClass
    verdict: Verdict
    evidence: AnyEvidence


def _command(class_name: str) -> str:
    return class_name.removesuffix("Answer").lower()


class Certificate(
    Struct, frozen=True, kw_only=True, eq=False, omit_defaults=True, tag_field="command", tag=_command
):
    # These two have factories, so that their keys are not left out as defaults.
    format: int = field(default_factory=lambda: FORMAT)
    verdict: Verdict
    #: Whether the kernel checked all the evidence. It takes no notice of this key itself.
    checked: bool = field(default_factory=bool)
    evidence: AnyEvidence
    engine: str | None = None
    criterion: str | None = None
    #: The user's own rules and criterion, on which the verdict rests.
    assumptions: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    question: Question


class Prove(Certificate, frozen=True, kw_only=True):
    question: Entailment
    #: Premises that contradict each other, so that every goal follows.
    conflict: tuple[Claim, ...] | None = None
    truth: Truth | None = None


class Implies(Certificate, frozen=True, kw_only=True):
    question: Implication
    conflict: tuple[Claim, ...] | None = None
    #: The graph that is the counterexample, if one is.
    graph: Graph | None = None


class Consistent(Certificate, frozen=True, kw_only=True):
    question: ConsistencyQuestion
    conflicts: tuple[tuple[Claim, ...], ...] | None = None
    #: Premises without which the others can hold, and what shows that they can.
    drop: tuple[Claim, ...] | None = None
    rest: Holding | None = None
    #: Within a kind: the graph that has all the premises, or all but `drop`.
    graph: Graph | None = None


class Check(Certificate, frozen=True, kw_only=True):
    question: CheckQuestion
    derived: Number | None = None
    required: Number | None = None
    missing: Statement | None = None
    truth: Truth | None = None


class Sufficiency(Certificate, frozen=True, kw_only=True):
    question: SufficiencyQuestion
    minimal: tuple[tuple[str, ...], ...] | None = None
    table: dict[str, tuple[tuple[str, ...], ...]] | None = None
    #: Axioms that every set has, since the problem is too large to reason without them.
    kept: tuple[str, ...] = ()


class Rules(Certificate, frozen=True, kw_only=True):
    question: RulesQuestion
    #: Those that the others give; and those that are shown neither to follow nor not to.
    redundant: tuple[str, ...] | None = None
    undecided: tuple[str, ...] = ()
    #: Redundant rules that can all be left out together.
    drop: tuple[str, ...] | None = None


class Separated(Certificate, frozen=True, kw_only=True):
    question: SeparationQuestion
    results: tuple[bool, ...] | None = None


class Adjust(Certificate, frozen=True, kw_only=True):
    question: AdjustQuestion
    sets: tuple[tuple[str, ...], ...] | None = None
    #: With selected nodes: whether the effect among the selected is known to be that in the population.
    population: bool | None = None


class Equivalent(Certificate, frozen=True, kw_only=True):
    question: EquivalenceQuestion
    missing: Statement | None = None
    #: The graph that separates `missing`: 0 for the first, 1 for the second.
    separating: Literal[0, 1] | None = None
    #: Where two readings are compared: a graph on which they differ.
    graph: Graph | None = None


class Inspect(Certificate, frozen=True, kw_only=True):
    question: InspectQuestion
    violation: Violation | None = None


class Represent(Certificate, frozen=True, kw_only=True):
    question: RepresentQuestion
    violation: Violation | None = None


class Fit(Certificate, frozen=True, kw_only=True):
    question: FitQuestion


#: The commands whose evidence can be checked. The others rest on a computation.
Checkable: TypeAlias = (
    Prove
    | Implies
    | Consistent
    | Check
    | Sufficiency
    | Rules
    | Separated
    | Adjust
    | Equivalent
    | Inspect
    | Represent
    | Fit
)
