"""The questions about a graph alone."""

from collections.abc import Callable

from reasoner.api.answer import Answer
from reasoner.api.arguments import (
    NamesLike,
    StatementLike,
    StatementsLike,
    as_limit,
    as_reading,
    as_statement,
    as_statements,
)
from reasoner.api.graph import GraphLike, as_graph
from reasoner.errors import InputError
from reasoner.kernel.question import Queries
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.statement import Statement
from reasoner.questions import separated as separation
from reasoner.questions.markov import markov as answer_markov

MARKOV_LIMIT = 100_000


def separated(
    graph: GraphLike,
    statement: StatementLike | None = None,
    *,
    queries: StatementsLike | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Answer:
    """Does the graph separate `statement`? With `queries`, the answer's `results` say so of each.

    >>> separated("a -> c <- b", "a _||_ b | c").evidence.nodes
    ('a', 'c', 'b')
    """
    graph = as_graph(graph)
    with time_limit(timeout):
        if queries is None and statement is not None:
            return Answer(separation.one(Queries(graph=graph, statements=(as_statement(statement),))))
        if statement is None and queries is not None:
            return Answer(separation.many(Queries(graph=graph, statements=as_statements(queries, "query"))))
    raise InputError("Give either one statement or a list of queries (--queries FILE).")


def markov(
    graph: GraphLike,
    property: str = "local",
    *,
    order: NamesLike | None = None,
    limit: int = MARKOV_LIMIT,
    on_statement: Callable[[Statement], object] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Answer:
    """List up to `limit` statements of a Markov property. `on_statement` sees each as it is found."""
    question = as_reading(as_graph(graph), property, order)
    with time_limit(timeout):
        return Answer(answer_markov(question, as_limit(limit), on_statement))
