"""The kinds of evidence, for `isinstance` and `match`. docs/certificates.md says what each holds."""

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
from reasoner.kernel.certificate import Conflicts, Instances, Lattice, Trials
from reasoner.logic.evidence import Cases, Computation, Inequality, Limit, Proof, Theorem, Violation

__all__ = [
    "Algebra",
    "Backdoor",
    "Basis",
    "Bias",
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
    "Forbidden",
    "Inequality",
    "Instances",
    "Invariant",
    "Lattice",
    "Limit",
    "Proof",
    "SatisfyingModel",
    "Theorem",
    "Trials",
    "Violation",
    "Walk",
]
