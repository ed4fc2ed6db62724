"""Functions in words: premises such as `H(e | X) = 0`."""

from collections.abc import Iterator, Sequence

from reasoner.logic.functions import Function
from reasoner.logic.names import spell, spell_all
from reasoner.views.phrases import counted

_MOST_FUNCTIONS = _MOST_OTHERS = 10


def function_lines(functions: Sequence[Function], variables: Sequence[str]) -> Iterator[str]:
    """Each premise as it was given, and the statement that stands for it in proofs and conflicts."""
    for function in functions[:_MOST_FUNCTIONS]:
        value, of = spell(function.value), spell_all(function.of)
        meaning = f"{value} is a function of {of}" if of else f"{value} is constant"
        if (statement := function.statement(variables)) is None:
            yield f"Premise {function}: {meaning}."
        elif len(statement.b) <= _MOST_OTHERS:
            yield f"Premise {function}: {meaning}, which gives {statement}."
        else:
            given = f" given {of}" * bool(of)
            yield f"Premise {function}: {meaning}, and so is independent of all the others{given}."
    if len(functions) > _MOST_FUNCTIONS:
        yield f"The premises have {counted(len(functions) - _MOST_FUNCTIONS, 'more function')}."
