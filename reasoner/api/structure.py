"""The questions about a graph alone."""

from collections.abc import Callable

from reasoner.api.answer import Answer
from reasoner.api.arguments import (
    Claims,
    ClaimsLike,
    NamesLike,
    StatementLike,
    as_limit,
    as_markov_question,
    as_statement,
    axiom_fields,
)
from reasoner.api.graph import Graph, GraphLike, Nodes, as_graph
from reasoner.errors import InputError
from reasoner.formats.files import PathLike
from reasoner.formats.graphs.draft import Options
from reasoner.kernel.graph_questions import (
    EquivalenceQuestion,
    InspectQuestion,
    SeparationQuestion,
    SeparatorsQuestion,
)
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.statement import Statement
from reasoner.questions import separated as separation
from reasoner.questions.equivalent import equivalent as answer_equivalent
from reasoner.questions.inspect import inspect as answer_inspect
from reasoner.questions.markov import markov as answer_markov
from reasoner.questions.separators import separators as answer_separators

MARKOV_LIMIT = 100_000
SEPARATORS_LIMIT = 10_000


def separated(
    graph: GraphLike,
    statement: StatementLike | None = None,
    *,
    queries: ClaimsLike | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Answer:
    """Does the graph separate `statement`? With `queries`, the answer's `results` say so of each.

    The graph's selected nodes are given too, and the answer shows each statement as it was decided.

    >>> separated("a -> c <- b", "a _||_ b | c").evidence.nodes
    ('a', 'c', 'b')
    """
    graph = as_graph(graph)
    if queries is None and statement is not None:
        question = _queries(graph, [as_statement(statement)])
        with time_limit(timeout):
            return Answer(separation.one(question))
    if statement is None and queries is not None:
        claims = Claims(queries, "query", graph)
        notes = claims.notes()
        question = _queries(graph, [as_statement(*placed) for placed in claims.placed])
        with time_limit(timeout):
            return Answer(separation.many(question), notes)
    raise InputError("Give either one statement or a list of queries (--queries FILE).")


def _queries(graph: Graph, statements: list[Statement]) -> SeparationQuestion:
    if selected := frozenset(graph.selected):
        statements = [Statement(s.a, s.b, s.given | (selected - s.variables)) for s in statements]
    return SeparationQuestion(graph=graph, statements=tuple(statements))


def markov(
    graph: GraphLike,
    property: str = "minimal",
    *,
    order: NamesLike | None = None,
    limit: int = MARKOV_LIMIT,
    on_statement: Callable[[Statement], object] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Answer:
    """List up to `limit` statements of a Markov property. `on_statement` sees each as it is found."""
    question = as_markov_question(as_graph(graph), property, order)
    with time_limit(timeout):
        return Answer(answer_markov(question, as_limit(limit), on_statement))


def separators(
    graph: GraphLike,
    a: Nodes,
    b: Nodes,
    *,
    smallest: bool = False,
    all: bool = False,
    include: Nodes = (),
    among: Nodes | None = None,
    limit: int = SEPARATORS_LIMIT,
    timeout: float = DEFAULT_TIMEOUT,
) -> Answer:
    """A minimal separator, a smallest one, or all minimal ones: with all of `include`, and some of `among`.

    >>> separators("a -> b -> c -> d", "a", "d", all=True).separators
    (('b',), ('c',))
    """
    if smallest and all:
        raise InputError("Ask for either the smallest separator or all minimal ones.")
    graph = as_graph(graph)
    question = SeparatorsQuestion(
        graph=graph,
        a=graph.names(a),
        b=graph.names(b),
        include=graph.names(include),
        among=None if among is None else graph.names(among),
        which="smallest" if smallest else "all" if all else "minimal",
    )
    with time_limit(timeout):
        return Answer(answer_separators(question, max(as_limit(limit), 1)))


def inspect(graph: GraphLike, *, axioms: NamesLike | None = None, timeout: float = DEFAULT_TIMEOUT) -> Answer:
    """The graph's classes and structure. With `axioms`, the verdict says whether its model obeys them.

    >>> inspect("a <-> b <-> c <-> d; b -> d; c -> a").completion
    (('a', '<->', 'd'),)
    """
    question = InspectQuestion(graph=as_graph(graph, Options(any_cycles=True)), **axiom_fields(axioms or ()))
    with time_limit(timeout):
        return Answer(answer_inspect(question))


def equivalent(first: GraphLike, second: GraphLike, *, timeout: float = DEFAULT_TIMEOUT) -> Answer:
    """Do the graphs separate their observed nodes alike? If not, `missing` tells them apart.

    >>> equivalent("a -> b -> c", "a -- b -- c").verdict, equivalent("a -> b -> c", "a -> b <- c").missing
    ('yes', <a _||_ c>)
    """
    with time_limit(timeout):
        return Answer(answer_equivalent(EquivalenceQuestion(first=as_graph(first), second=as_graph(second))))


def draw(graph: GraphLike, statement: StatementLike | None = None, output: PathLike | None = None) -> Answer:
    """A picture of the graph, with a statement's sets and an active walk in colour.

    It is saved in `output`, or by the answer's `save`: as .svg, .png or .pdf, or as .dot or .dagitty text.
    """
    statements = [] if statement is None else [as_statement(statement)]
    answer = Answer(separation.draw(_queries(as_graph(graph, Options(any_cycles=True)), statements)))
    if output is not None:
        answer.save(output)
    return answer
