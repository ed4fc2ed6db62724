"""What follows from premises?"""

from functools import cached_property
from itertools import islice

from reasoner.engines.choice import choose, close
from reasoner.engines.closure import Closure
from reasoner.errors import Undecided
from reasoner.kernel.certificate import Count, Derive
from reasoner.kernel.question import Premises
from reasoner.logic.evidence import Computation, Limit
from reasoner.questions.common import problem_of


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
        question, engine = self.question, self.engine
        try:
            count = Count(self.closure.count())
            statements = tuple(map(question.universe.decode, islice(self.closure.statements(), limit)))
        except Undecided as reason:
            return Derive(question=question, verdict="unknown", evidence=Limit(str(reason)), engine=engine)
        evidence = Computation(engine)
        return Derive(
            question=question,
            verdict="yes",
            evidence=evidence,
            engine=engine,
            count=count,
            statements=statements,
        )
