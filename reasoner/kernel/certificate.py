"""Certificates: for each command, the question, the verdict and the evidence. Field names are JSON keys."""

from decimal import Decimal
from typing import Literal, TypeAlias

from msgspec import Struct, field

from reasoner.distributions.evidence import Algebra, Covariance, Distribution, Failure
from reasoner.graphs.edges import Edge
from reasoner.graphs.evidence import Countermodel, Cut, Difference, Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import Kind
from reasoner.kernel.graph_questions import (
    CensusQuestion,
    CountQuestion,
    EquivalenceQuestion,
    FitQuestion,
    InspectQuestion,
    MarkovQuestion,
    RepresentQuestion,
    SeparationQuestion,
    SeparatorsQuestion,
    VerifyQuestion,
)
from reasoner.kernel.premise_questions import (
    CheckQuestion,
    DeriveQuestion,
    Entailment,
    Implication,
    SufficiencyQuestion,
)
from reasoner.logic.claims import Claim
from reasoner.logic.evidence import Cases, Computation, Evidence, Inequality, Limit, Proof, Theorem, Violation
from reasoner.logic.statement import Statement

FORMAT = 1

Verdict: TypeAlias = Literal["yes", "no", "unknown"]


class Instance(Struct, frozen=True, forbid_unknown_fields=True):
    """One conclusion of a rule, counted from 0, where the sets `empty` are empty and the others are not."""

    empty: tuple[str, ...]
    conclusion: int
    evidence: Proof | Cases | Countermodel | Distribution


class Instances(Evidence, frozen=True):
    """A proof of every instance of a rule, or a countermodel to one."""

    instances: tuple[Instance, ...]


class Trial(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The answer under one set of axioms."""

    start: str | None = field(default=None, name="from")
    axioms: tuple[str, ...]
    verdict: Literal["yes", "no"]
    evidence: Proof | Cases | Countermodel | Distribution | Computation | Theorem
    missing: Statement | None = None


class Lattice(Evidence, frozen=True):
    """A trial of each least set of axioms that suffices, and of each greatest that does not."""

    trials: tuple[Trial, ...]


AnyEvidence: TypeAlias = (
    Proof
    | Cases
    | Countermodel
    | Instances
    | Lattice
    | Walk
    | Cut
    | Difference
    | Violation
    | Computation
    | Theorem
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


class Certificate(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="command", tag=str.lower):
    # A factory, so that the key is not left out as a default.
    format: int = field(default_factory=lambda: FORMAT)
    verdict: Verdict
    evidence: AnyEvidence
    engine: str | None = None
    criterion: str | None = None
    #: The user's own rules and criterion, on which the verdict rests.
    assumptions: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class Prove(Certificate, frozen=True, kw_only=True):
    question: Entailment
    #: Premises that contradict each other, so that every goal follows.
    conflict: tuple[Claim, ...] | None = None


class Check(Certificate, frozen=True, kw_only=True):
    question: CheckQuestion
    derived: Number | None = None
    required: Number | None = None
    missing: Statement | None = None
    #: Sets of further axioms, each enough to close the gap. Empty if all of S1–S6 are not.
    closing: tuple[tuple[str, ...], ...] | None = None


class Derive(Certificate, frozen=True, kw_only=True):
    question: DeriveQuestion
    count: Number | None = None
    statements: tuple[Statement, ...] | None = None
    complete: bool | None = None
    #: A graph whose model is exactly the closure.
    graph: Graph | None = None


class Sufficiency(Certificate, frozen=True, kw_only=True):
    question: SufficiencyQuestion
    minimal: tuple[tuple[str, ...], ...] | None = None
    table: dict[str, tuple[tuple[str, ...], ...]] | None = None
    #: Axioms that every set has, since the problem is too large to reason without them.
    kept: tuple[str, ...] = ()
    minimal_premises: tuple[tuple[Claim, ...], ...] | None = None


class Implies(Certificate, frozen=True, kw_only=True):
    question: Implication
    conflict: tuple[Claim, ...] | None = None


class Represent(Certificate, frozen=True, kw_only=True):
    question: RepresentQuestion
    violation: Violation | None = None
    #: The faithful distribution, where the kernel cannot check it and so it is not the evidence.
    distribution: Distribution | Covariance | None = None


class Gap(Struct, frozen=True):
    """A statement that a distribution lacks, by how much, and whether that is more than rounding explains."""

    statement: Statement
    size: float
    sure: bool


class Fit(Certificate, frozen=True, kw_only=True):
    question: FitQuestion
    faithful: bool | None
    properties: dict[str, Gap | None] = field(default_factory=dict)
    #: A statement that holds, though the graph does not separate it.
    unfaithful: Statement | None = None
    axioms: dict[str, Violation | None] = field(default_factory=dict)
    factorizes: bool | None = None


class Column(Struct, frozen=True):
    """The numbers of graphs with each answer, and the smallest that fail and that are undecided."""

    heading: str
    holds: Number
    fails: Number
    unknown: Number
    undefined: Number
    failing: tuple[str, ...]
    undecided: tuple[str, ...]


class Census(Certificate, frozen=True, kw_only=True):
    question: CensusQuestion
    graphs: Number | None = None
    labelled: Number | None = None
    holds: Number | None = None
    columns: tuple[Column, ...] = ()
    #: The distinct models of the labelled graphs, and their number up to renaming.
    models: Number | None = None
    types: Number | None = None


class Draw(Certificate, frozen=True, kw_only=True):
    question: SeparationQuestion
    #: An active walk, if there is a statement and the graph does not separate it.
    walk: Walk | None = None


class Count(Certificate, frozen=True, kw_only=True):
    question: CountQuestion
    count: Number | None = None


class Separated(Certificate, frozen=True, kw_only=True):
    question: SeparationQuestion
    results: tuple[bool, ...] | None = None


class Markov(Certificate, frozen=True, kw_only=True):
    question: MarkovQuestion
    definition: str
    statements: list[Statement]
    complete: bool


class Separators(Certificate, frozen=True, kw_only=True):
    question: SeparatorsQuestion
    separators: tuple[tuple[str, ...], ...] | None = None
    complete: bool | None = None


class Inspect(Certificate, frozen=True, kw_only=True):
    question: InspectQuestion
    kind: Kind
    nodes: tuple[str, ...]
    edges: tuple[Edge, ...]
    latent: tuple[str, ...]
    selected: tuple[str, ...]
    maximal: bool | None
    classes: tuple[str, ...] = ()
    #: For each class that the graph is not in, why.
    witnesses: dict[str, str] = field(default_factory=dict)
    completion: tuple[Edge, ...] | None = None
    components: tuple[tuple[str, ...], ...] | None = None
    factorization: str | None = None
    violation: Violation | None = None


class Equivalent(Certificate, frozen=True, kw_only=True):
    question: EquivalenceQuestion
    missing: Statement | None = None
    #: The graph that separates `missing`: 0 for the first, 1 for the second.
    separating: Literal[0, 1] | None = None


class Finding(Struct, frozen=True):
    """What `verify` made of one file."""

    file: str
    verdict: Verdict
    reason: str


class Verify(Certificate, frozen=True, kw_only=True):
    question: VerifyQuestion
    results: tuple[Finding, ...]


AnyCertificate: TypeAlias = (
    Prove
    | Check
    | Derive
    | Separated
    | Markov
    | Separators
    | Inspect
    | Equivalent
    | Sufficiency
    | Count
    | Implies
    | Represent
    | Fit
    | Census
    | Draw
    | Verify
)
