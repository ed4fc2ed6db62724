"""How many models on some variables obey the axioms?"""

from typing import Any

from reasoner.errors import InputError
from reasoner.kernel.certificate import Count, Number
from reasoner.kernel.subjects import Models
from reasoner.logic.evidence import Computation
from reasoner.questions.common import answered

MAX_VARIABLES = 20


def count(question: Models) -> Count:
    if not 0 <= question.variables <= MAX_VARIABLES:
        raise InputError(f"The number of variables is from 0 to {MAX_VARIABLES}, not {question.variables}.")

    def work() -> dict[str, Any]:
        from reasoner.engines.sat.counting import count_models

        found = count_models(question.variables, question.rules)
        return {"verdict": "yes", "evidence": Computation("ganak"), "count": Number(found)}

    return answered(Count, question, work)
