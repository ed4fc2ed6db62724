"""The kinds of evidence, for `isinstance` and `match`. docs/certificates.md says what each holds."""

from reasoner.distributions.evidence import Algebra, Covariance, Distribution, Failure
from reasoner.graphs.basis import Basis
from reasoner.graphs.evidence import (
    Blocked,
    Branching,
    Counterexample,
    Countermodel,
    Cut,
    Difference,
    Invariant,
    SatisfyingModel,
    Walk,
)
from reasoner.kernel.certificate import Conflicts, Instances, Lattice
from reasoner.logic.evidence import Cases, Computation, Inequality, Limit, Proof, Theorem, Violation

__all__ = [
    "Algebra",
    "Basis",
    "Blocked",
    "Branching",
    "Cases",
    "Computation",
    "Conflicts",
    "Counterexample",
    "Countermodel",
    "Covariance",
    "Cut",
    "Difference",
    "Distribution",
    "Failure",
    "Inequality",
    "Instances",
    "Invariant",
    "Lattice",
    "Limit",
    "Proof",
    "SatisfyingModel",
    "Theorem",
    "Violation",
    "Walk",
]
