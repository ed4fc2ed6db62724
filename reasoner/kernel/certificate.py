"""Certificates: for each command, the question, the verdict and the evidence. Field names are JSON keys."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from reasoner.graphs.evidence import Countermodel, Cut, Difference, Walk
from reasoner.graphs.graph import Edge, Kind
from reasoner.kernel.question import (
    Comparison,
    Entailment,
    Files,
    Inspection,
    Pair,
    Premises,
    Queries,
    Reading,
    Sides,
)
from reasoner.logic.evidence import Computation, Limit, Proof, Theorem, Violation
from reasoner.logic.statement import Statement

FORMAT = 1

Verdict: TypeAlias = Literal["yes", "no", "unknown"]
AnyEvidence: TypeAlias = (
    Proof | Countermodel | Walk | Cut | Difference | Violation | Computation | Theorem | Limit
)


class Count(int):
    """A number that JSON holds as a decimal string, since it may pass 2^53."""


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


class Check(Certificate, frozen=True, kw_only=True):
    question: Comparison
    derived: Count | None = None
    required: Count | None = None
    missing: Statement | None = None
    #: Sets of further axioms, each enough to close the gap. Empty if all of S1–S6 are not.
    closing: tuple[tuple[str, ...], ...] | None = None


class Derive(Certificate, frozen=True, kw_only=True):
    question: Premises
    count: Count | None = None
    statements: tuple[Statement, ...] | None = None


class Separated(Certificate, frozen=True, kw_only=True):
    question: Queries
    results: tuple[bool, ...] | None = None


class Markov(Certificate, frozen=True, kw_only=True):
    question: Reading
    definition: str
    statements: list[Statement]
    complete: bool


class Separators(Certificate, frozen=True, kw_only=True):
    question: Sides
    separators: tuple[tuple[str, ...], ...] | None = None
    complete: bool | None = None


class Inspect(Certificate, frozen=True, kw_only=True):
    question: Inspection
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
    question: Pair
    missing: Statement | None = None
    #: The graph that separates `missing`: 0 for the first, 1 for the second.
    separating: Literal[0, 1] | None = None


class Finding(Struct, frozen=True):
    """What `verify` made of one file."""

    file: str
    verdict: Verdict
    reason: str


class Verify(Certificate, frozen=True, kw_only=True):
    question: Files
    results: tuple[Finding, ...]


AnyCertificate: TypeAlias = (
    Prove | Check | Derive | Separated | Markov | Separators | Inspect | Equivalent | Verify
)
