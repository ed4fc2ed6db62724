"""A name such as `e(X)` looks like a function of X, but is only a name. After a no, a note says so."""

import re
from collections.abc import Container, Sequence
from contextlib import suppress

from reasoner.errors import InputError
from reasoner.logic.functions import Function
from reasoner.logic.names import spell, spell_all
from reasoner.syntax.statements import parse_names

_CALL = re.compile(r"([^()]+)\((.+)\)")
_MOST_HINTS = 3


def function_hints(names: Sequence[str], declared: Container[str]) -> list[str]:
    """`declared` are the variables that a premise already makes a function.

    >>> function_hints(["X", "e(X)", "Y(0)"], [])
    ['e(X) is just a name here. If it is a function of X, add the premise H(e(X) | X) = 0.']
    >>> function_hints(["T", "Y(T)", "Y(0)"], [])
    []
    """
    variables = set(names)
    calls = {name: (call[1], _arguments(call[2])) for name in names if (call := _CALL.fullmatch(name))}
    # Beside Y or Y(0), the name Y(T) is a potential outcome, which T alone does not fix.
    outcomes = variables | {head for head, of in calls.values() if not of or not of <= variables}
    return [
        _hint(Function(name, of), may_be_an_outcome=head[0].isupper())
        for name, (head, of) in calls.items()
        if head not in outcomes and name not in declared
    ][:_MOST_HINTS]


def _arguments(text: str) -> frozenset[str]:
    """Empty unless each may be a variable. A number is taken for a value."""
    with suppress(InputError):
        if not any(map(str.isdigit, names := parse_names(text))):
            return frozenset(names)
    return frozenset()


def _hint(function: Function, *, may_be_an_outcome: bool) -> str:
    value, of = spell(function.value), spell_all(function.of)
    condition = f"a function of {of}" + " alone, which a potential outcome is not" * may_be_an_outcome
    return f"{value} is just a name here. If it is {condition}, add the premise {function}."
