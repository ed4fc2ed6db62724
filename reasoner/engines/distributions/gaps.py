"""Which statements a given distribution lacks, allowing for a tolerance or for rounding."""

from collections.abc import Iterable
from decimal import ROUND_UP, Context
from functools import lru_cache

from reasoner.distributions.evidence import Distribution
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.sizes import Gap, size_of_violation
from reasoner.engines.distributions.rounding import RoundedGaussian, RoundedTable
from reasoner.kernel.graph_questions import FitQuestion
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple

EXACT_ARITHMETIC = "This is exact arithmetic on the numbers given, and no statistical test."
_KEPT = 1 << 17  # enough for the elementary statements on 12 variables


def way_out_of_doubt(size: float) -> str:
    """What to do about violations up to this size, which rounding may explain."""
    enough = float(Context(prec=1, rounding=ROUND_UP).create_decimal(max(1.01 * size, 9.9e-13)))
    larger = f"--tolerance {enough:g}" if enough < 1 else "a larger one"
    return f"Give --tolerance 0 if the numbers are exact, or {larger} to accept such violations"


class Gaps:
    def __init__(self, question: FitQuestion) -> None:
        self._question = question
        model, data, errors = question.model, question.distribution, question.rounding
        self.rounded: RoundedTable | RoundedGaussian | None = None
        if errors and question.tolerance is None and isinstance(data, Distribution):
            self.rounded = RoundedTable(data.rows, data.weights, errors)
        elif errors and question.tolerance is None and isinstance(model, Gaussian):
            size = len(question.universe)
            self.rounded = RoundedGaussian(model, [errors[i * size : (i + 1) * size] for i in range(size)])
        self._accepts = lru_cache(_KEPT)(question.accepts)

    def holds(self, triple: Triple) -> bool:
        """Exactly, or within the tolerance."""
        checkpoint("trying each statement")
        return self._accepts(triple)

    def is_sure(self, triple: Triple) -> bool:
        """Whether a statement that fails would fail however its numbers were rounded."""
        return self.rounded is None or not self.rounded.may_hold(triple)

    def worse(self, gap: Gap | None, triple: Triple) -> Gap | None:
        """The statement's own gap, if that is sure or is larger than `gap`; and otherwise `gap`."""
        if self.holds(triple):
            return gap
        size, is_sure = size_of_violation(self._question.model, triple), self.is_sure(triple)
        if gap is None or is_sure or size > gap.size:
            return Gap(self._question.universe.decode(triple), size, is_sure)
        return gap

    def among(self, statements: Iterable[Triple]) -> Gap | None:
        """The first sure failure; or else the largest that rounding may explain."""
        gap = None
        for triple in statements:
            if (gap := self.worse(gap, triple)) and gap.sure:
                break
        return gap
