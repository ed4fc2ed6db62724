"""How many models on some variables obey the axioms?"""

from functools import partial

from reasoner.answers.count import CountAnswer, CountQuestion
from reasoner.errors import InputError
from reasoner.kernel.certificate import Number
from reasoner.logic.evidence import Computation
from reasoner.questions.common import answered

MAX_VARIABLES = 20

_PROBABLE = "The counter, Ganak, compares subproblems by hashes, so the count is right with high probability."
_WITHOUT_GANAK = "The counter pyganak is not installed here. Without it, count reaches about 4 variables."


def count(question: CountQuestion) -> CountAnswer:
    if not 0 <= question.variables <= MAX_VARIABLES:
        raise InputError(f"The number of variables is from 0 to {MAX_VARIABLES}, not {question.variables}.")

    from reasoner.engines.sat.counting import count_models, has_ganak

    def work() -> CountAnswer:
        found, engine = count_models(question.variables, question.rules)
        notes = (_PROBABLE,) if engine == "ganak" else ()
        return CountAnswer(
            question=question, verdict="yes", evidence=Computation(engine), count=Number(found), notes=notes
        )

    # These notes are for an unknown, since a count brings its own.
    return answered(
        partial(CountAnswer, question=question, notes=() if has_ganak() else (_WITHOUT_GANAK,)), work
    )
