"""Functions in words: premises such as `H(e | X) = 0`, and deterministic nodes."""

from collections.abc import Iterator, Sequence

from reasoner.graphs.graph import Graph
from reasoner.kernel.walk import determined
from reasoner.logic.functions import Function
from reasoner.logic.names import natural
from reasoner.logic.statement import Statement
from reasoner.views import markup
from reasoner.views.phrases import counted

MOST_FUNCTIONS = _MOST_OTHERS = 10


def spell_function(function: Function) -> str:
    return markup.formula(f"H({markup.name(function.value)}{markup.bar(function.of)}) = 0")


def determined_lines(graph: Graph, statement: Statement) -> Iterator[str]:
    """What the deterministic nodes add to the given ones."""
    if found := determined(graph, statement.given) - statement.given:
        more = f" and {len(found) - _MOST_OTHERS:,} more" * (len(found) > _MOST_OTHERS)
        named = markup.names(sorted(found, key=natural)[:_MOST_OTHERS]) + more
        cause = f"Determined by {markup.names(statement.given)}" if statement.given else "Constant"
        yield f"{cause}, and so counted as given: {named}."
        if statement.a <= found or statement.b <= found:
            yield "A side that is determined is separated from everything."


def function_lines(functions: Sequence[Function], variables: Sequence[str]) -> Iterator[str]:
    """Each premise as it was given, and the statement that stands for it in proofs and conflicts."""
    for function in functions[:MOST_FUNCTIONS]:
        value, of = markup.name(function.value), markup.names(function.of)
        meaning = f"{value} is a function of {of}" if of else f"{value} is constant"
        start = f"Premise {spell_function(function)}: {meaning}"
        if (statement := function.statement(variables)) is None:
            yield f"{start}."
        elif len(statement.b) <= _MOST_OTHERS:
            yield f"{start}, which gives {markup.statement(statement)}."
        else:
            given = f" given {of}" * bool(of)
            yield f"{start}, and so is independent of all the others{given}."
    if len(functions) > MOST_FUNCTIONS:
        yield f"The premises have {counted(len(functions) - MOST_FUNCTIONS, 'more function')}."
