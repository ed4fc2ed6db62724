"""The statements of a table or a covariance matrix, allowing for rounding or a tolerance as `fit` does."""

from collections.abc import Sequence
from typing import NoReturn

from reasoner.answers.derive import DeriveQuestion
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.sizes import size_of_violation
from reasoner.engines.distributions.gaps import EXACT_ARITHMETIC, Gaps, way_out_of_doubt
from reasoner.errors import InputError
from reasoner.graphs.graph import Graph
from reasoner.kernel.graph_questions import FitQuestion
from reasoner.logic.triples import Triple, chain, elementary_parts
from reasoner.questions.models.source import OneByOne

#: So many take less time in exact arithmetic than NumPy takes to load.
_FEW_STATEMENTS = 240


class OfDistribution(OneByOne):
    most_variables = 14

    def __init__(self, question: DeriveQuestion) -> None:
        super().__init__(question.universe, "arithmetic")
        fitted = FitQuestion(
            graph=Graph("ug", self.universe.names, ()),
            distribution=question.distribution,
            rounding=question.rounding,
            tolerance=question.tolerance,
        )
        self._model, self._gaps, self._tolerance = fitted.model, Gaps(fitted), question.tolerance
        self._rounding = question.rounding
        #: The largest violation among the statements that were left undecided.
        self._largest_doubt = 0.0

    def _elementary_status(self, triple: Triple) -> bool | None:
        if self._gaps.holds(triple):
            return True
        if self._gaps.is_sure(triple):
            return False
        self._largest_doubt = max(self._largest_doubt, size_of_violation(self._model, triple))
        return None

    def _settle(self, triples: Sequence[Triple]) -> list[bool | None]:
        if not isinstance(self._model, Gaussian) or len(triples) <= _FEW_STATEMENTS:
            return list(map(self._elementary_status, triples))
        from reasoner.engines.distributions.screen import Screen

        screen = Screen(self._model, self._rounding, self._tolerance)

        def status(triple: Triple) -> bool | None:
            seen = screen.sight(triple)
            if seen.fails:
                return False
            if seen.is_within_rounding and (seen.is_nonzero or not self._model.holds(triple)):
                self._largest_doubt = max(self._largest_doubt, seen.size)
                return None
            return self._elementary_status(triple)

        return list(map(status, triples))

    def status(self, triple: Triple) -> bool | None:
        if self._model.holds(triple):
            return True
        # Statements that hold only within a tolerance need not give others by contraction.
        if self._tolerance:
            return all(map(self._gaps.holds, elementary_parts(triple)))
        return False if False in map(self._elementary_status, chain(triple)) else None

    def explain(self, triple: Triple) -> NoReturn:
        raise InputError(
            "A distribution's statements come from its numbers, and have no proof. "
            "To see by how much it lacks a graph's statement, use fit."
        )

    def doubts(self) -> list[str]:
        return [
            "A statement is undecided if it fails by no more than rounding may explain. "
            f"{way_out_of_doubt(self._largest_doubt)}."
        ]

    def notes(self) -> list[str]:
        within = "Statements that hold only within the tolerance need not obey S1–S4."
        return [EXACT_ARITHMETIC, within] if self._tolerance else [EXACT_ARITHMETIC]
