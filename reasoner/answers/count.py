"""The question and the answer of `count`."""

from reasoner.answers.answer import Answer
from reasoner.kernel.certificate import Number
from reasoner.kernel.question import Axiomatic
from reasoner.views.phrases import counted
from reasoner.views.saving import DOCUMENT_SUFFIXES


class CountQuestion(Axiomatic, frozen=True, kw_only=True):
    """How many models on this many variables obey the axioms?"""

    variables: int


class CountAnswer(Answer, frozen=True, kw_only=True):
    """The number of models that obey the axioms."""

    question: CountQuestion
    count: Number | None = None

    suffixes = DOCUMENT_SUFFIXES

    def _headline(self) -> str:
        asked = self.question
        return f"Models on {counted(asked.variables, 'variable')} that obey {asked.rules}: {self.count:,}."
