"""The kinds of evidence, for `isinstance` and `match`. docs/certificates.md says what each holds."""

from reasoner.distributions.evidence import Algebra, Covariance, Distribution, Failure
from reasoner.graphs.evidence import Countermodel, Cut, Difference, Walk
from reasoner.kernel.certificate import Instances, Lattice
from reasoner.logic.evidence import Cases, Computation, Inequality, Limit, Proof, Theorem, Violation

__all__ = [
    "Algebra",
    "Cases",
    "Computation",
    "Countermodel",
    "Covariance",
    "Cut",
    "Difference",
    "Distribution",
    "Failure",
    "Inequality",
    "Instances",
    "Lattice",
    "Limit",
    "Proof",
    "Theorem",
    "Violation",
    "Walk",
]
