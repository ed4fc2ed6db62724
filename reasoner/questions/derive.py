"""What follows from premises?"""

from functools import cached_property
from itertools import islice
from typing import Any

from reasoner.engines.choice import choose, close
from reasoner.engines.closure import Closure
from reasoner.kernel.certificate import Count, Derive
from reasoner.kernel.question import Premises
from reasoner.logic.evidence import Computation
from reasoner.questions.common import answered, problem_of


class Derivation:
    """The closure of a question's premises. It is computed on first use, and kept."""

    def __init__(self, question: Premises, engine: str) -> None:
        self.question = question
        self.engine = choose(engine, question.rules)
        question.validate()

    @cached_property
    def closure(self) -> Closure:
        return close(problem_of(self.question), self.engine)

    def answer(self, limit: int) -> Derive:
        def work() -> dict[str, Any]:
            return {
                "verdict": "yes",
                "evidence": Computation(self.engine),
                "count": Count(self.closure.count()),
                "statements": tuple(
                    map(self.question.universe.decode, islice(self.closure.statements(), limit))
                ),
            }

        return answered(Derive, self.question, work, engine=self.engine)
