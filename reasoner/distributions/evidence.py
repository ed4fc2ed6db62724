"""The kinds of evidence that speak of distributions. docs/certificates.md gives their JSON form."""

from fractions import Fraction

from msgspec import Struct, field

from reasoner.logic.evidence import Evidence
from reasoner.logic.statement import Statement


class Distribution(Evidence, frozen=True):
    """A table of probabilities. A row has a value for each variable, and other rows have no weight."""

    variables: tuple[str, ...]
    rows: tuple[tuple[int | str, ...], ...]
    weights: tuple[Fraction, ...]


class Covariance(Evidence, frozen=True):
    """A regular Gaussian."""

    variables: tuple[str, ...]
    matrix: tuple[tuple[Fraction, ...], ...]


class Failure(Evidence, frozen=True):
    """A statement that the graph separates, and that the question's distribution lacks."""

    statement: Statement


#: Each term is a coefficient, and the correlations that it multiplies, each as its pair of variables.
Polynomial = tuple[tuple[Fraction, tuple[tuple[str, str], ...]], ...]


class Lemma(Struct, frozen=True, forbid_unknown_fields=True):
    """`zero` vanishes, since its product with `factors`, which do not, is a combination of others that do."""

    zero: Polynomial
    factors: tuple[Polynomial, ...]
    #: Each is the number of a minor or of an earlier lemma, and its multiplier.
    combination: tuple[tuple[int, Polynomial], ...] = field(name="from")


class Algebra(Evidence, frozen=True, omit_defaults=True):
    """Identities between polynomials in the correlations. The minors of `premises` are numbered first."""

    premises: tuple[Statement, ...]
    lemmas: tuple[Lemma, ...]
    #: The correlations are those given these variables, which every statement in the proof is given.
    given: frozenset[str] = frozenset()
