"""The question of how many models there are."""

from reasoner.answers.count import CountAnswer, CountQuestion
from reasoner.api.arguments import (
    NamesLike,
    axiom_fields,
)
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.questions.count import count as answer_count


def count(
    variables: int, *, axioms: NamesLike = "semigraphoid", timeout: float = DEFAULT_TIMEOUT
) -> CountAnswer:
    """How many models on this many labelled variables obey the axioms?

    Args:
        variables: How many there are.
        axioms: Names of axioms or families, or paths of .rules files. A leading + adds to S1–S4.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: An axiom is unknown, or the number of variables is not from 0 to 20.

    >>> count(3, axioms="gaussoid").count
    11
    """
    with time_limit(timeout):
        return answer_count(CountQuestion(variables=variables, **axiom_fields(axioms)))
