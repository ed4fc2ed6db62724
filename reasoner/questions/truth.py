"""Not derivable is not false: a quick look at whether distributions have a goal that the axioms do not give.

The look does a fixed amount of work, so its finding does not depend on the clock, unless the question's own
time limit cuts it short.
"""

from contextlib import suppress
from typing import TypeVar

from msgspec import structs

from reasoner.answers.check import CheckAnswer
from reasoner.answers.prove import ProveAnswer
from reasoner.distributions.classes import DistributionClass
from reasoner.errors import Undecided
from reasoner.graphs.evidence import Countermodel
from reasoner.kernel.axiomatic import check_truth
from reasoner.kernel.certificate import Truth
from reasoner.limits import out_of_time, seconds_left
from reasoner.logic.claims import Claim
from reasoner.logic.evidence import Computation, Limit, Theorem
from reasoner.questions.in_distributions import settled
from reasoner.questions.judges.choice import is_a_log

A = TypeVar("A", ProveAnswer, CheckAnswer)

MAX_VARIABLES = 10


def with_truth(answer: A, goal: Claim) -> A:
    """The answer no, with what the class of distributions that is nearest to its axioms says of the goal."""
    question = answer.question
    if (
        not isinstance(answer.evidence, Countermodel)
        or len(question.universe) > MAX_VARIABLES
        or is_a_log(question)
    ):
        return answer
    names = set(question.axioms)
    within: DistributionClass = (
        "gaussian" if names & {"S6", "weak-transitivity"} else "positive" if "S5" in names else "discrete"
    )
    if question.functions:
        within = "discrete"  # The other classes have no functions.
    with suppress(Undecided, MemoryError):
        truth = Truth(within, *settled(question.asking_within(question.premises, goal, within), quickly=True))
        if not isinstance(truth.evidence, Computation | Theorem):
            check_truth(found := structs.replace(answer, truth=truth))
            return found
    reason = "a quick search does not settle it" if seconds_left() > 0 else str(out_of_time())
    return structs.replace(answer, truth=Truth(within, "unknown", Limit(reason)))
