"""Functions in words: premises such as `H(e | X) = 0`, and deterministic nodes."""

from collections.abc import Iterator, Sequence

from reasoner.graphs.graph import Graph
from reasoner.kernel.walk import determined
from reasoner.logic.functions import Function
from reasoner.logic.names import natural, spell, spell_all
from reasoner.logic.statement import Statement
from reasoner.views.phrases import counted

_MOST_FUNCTIONS = _MOST_OTHERS = 10


def determined_lines(graph: Graph, statement: Statement) -> Iterator[str]:
    """What the deterministic nodes add to the given ones."""
    if found := determined(graph, statement.given) - statement.given:
        more = f" and {len(found) - _MOST_OTHERS:,} more" * (len(found) > _MOST_OTHERS)
        named = spell_all(sorted(found, key=natural)[:_MOST_OTHERS]) + more
        cause = f"Determined by {spell_all(statement.given)}" if statement.given else "Constant"
        yield f"{cause}, and so counted as given: {named}."
        if statement.a <= found or statement.b <= found:
            yield "A side that is determined is separated from everything."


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
