"""The questions about a graph alone."""

from collections.abc import Callable, Sequence

from reasoner.answers.convert import TARGETS, ConvertAnswer, ConvertQuestion, Target
from reasoner.answers.draw import DrawAnswer
from reasoner.answers.equivalent import EquivalentAnswer
from reasoner.answers.inspect import InspectAnswer
from reasoner.answers.markov import MarkovAnswer
from reasoner.answers.separated import SeparatedAnswer
from reasoner.api.arguments import (
    ClaimsLike,
    ListedProperty,
    NamesLike,
    StatementLike,
    as_limit,
    as_markov_question,
    as_names,
    as_statement,
    axiom_fields,
    no_such,
    noted,
)
from reasoner.api.claims import Claims
from reasoner.api.graph import Graph, GraphLike, as_graph, read_criterion
from reasoner.engines.graphs.building import direct_kind_named
from reasoner.engines.graphs.one_path import path_through
from reasoner.errors import InputError
from reasoner.formats.files import PathLike, located
from reasoner.formats.graphs.draft import Options
from reasoner.graphs.criterion import criterion_name, goes_by_paths, has_criterion, is_built_in
from reasoner.graphs.kinds import Kind
from reasoner.kernel.graph_questions import EquivalenceQuestion, InspectQuestion, SeparationQuestion
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.claims import statements_of
from reasoner.logic.names import spell
from reasoner.logic.statement import Statement
from reasoner.questions import separated as separation
from reasoner.questions.equivalent import equivalent as answer_equivalent
from reasoner.questions.equivalent import equivalent_kinds
from reasoner.questions.inspect import inspect as answer_inspect
from reasoner.questions.markov import markov as answer_markov
from reasoner.syntax.paths import parse_path

MARKOV_LIMIT = 100_000
DIFFERENCES_LIMIT = 10_000


def separated(
    graph: GraphLike,
    statement: StatementLike | None = None,
    *,
    path: NamesLike | None = None,
    queries: ClaimsLike | None = None,
    alpha: float | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> SeparatedAnswer:
    """Does the graph separate `statement`? With `queries`, the answer's `results` say whether it has each.

    It has `not a _||_ b` iff it does not separate that. A log of tests also gets a `score`.
    The graph's selected nodes are given too, and the answer shows each statement as it was decided.

    Args:
        graph: A Graph, its text, its path, or the graph of another library.
        statement: A statement such as "a, b _||_ c | d".
        path: Nodes from one side to the other, or a text such as "a, c, b" or "a -> c <- b". The verdict is
            then yes if that one path is blocked, and no if it is active.
        queries: In place of both: statements, a text with one on each line, or the `Path` of such a file.
            Or a table of tests (x, y, given, and p or independent), as a text, a `Path` or a data frame.
        alpha: A row of such a table is an independence iff its p is above this. By default, 0.05.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: An argument cannot be read, or names a node that the graph lacks.

    >>> separated("a -> c <- b", "a _||_ b | c").evidence.nodes
    ('a', 'c', 'b')
    >>> separated("a -> c <- b", queries=["not a _||_ b | c", "a _||_ c"]).results
    (True, False)
    >>> separated("a -> c <- b; a -> b", "a _||_ b", path="a, c, b")
    <Answer yes, with blocked>
    """
    graph = as_graph(graph)
    if path is not None and (statement is None or queries is not None):
        raise InputError("A path goes with one statement, which has its ends and the given nodes.")
    if queries is None and statement is not None:
        question = _queries(graph, [as_statement(statement)])
        notes = Claims((), "query", graph.plain, alpha).notes()
        with time_limit(timeout):
            answer = separation.one(question) if path is None else _one_path(question, path)
            return noted(answer, graph.notes, notes)
    if statement is None and queries is not None:
        claims = Claims(queries, "query", graph.plain, alpha)
        notes = claims.notes()
        question = _queries(graph, statements_of(claims.claims), _dependences(claims))
        is_log = claims.has_results or question.dependences
        log = separation.Log(claims.place, claims.weights) if is_log else None
        with time_limit(timeout):
            return noted(separation.many(question, log), graph.notes, notes)
    raise InputError("Give either one statement or a list of queries (--queries FILE).")


def _one_path(question: SeparationQuestion, path: NamesLike) -> SeparatedAnswer:
    graph, [statement] = question.graph, question.statements
    graph.universe.encode(statement)
    if not has_criterion(graph):
        raise InputError(f"No criterion is known for the kind {graph.kind}, so no path is active or blocked.")
    if graph.has_members:
        raise InputError(
            f"A path may be active in one member of a {graph.shown_kind} and blocked in another. "
            "Ask about the statement, or about a member that 'reasoner convert' gives."
        )
    with located("the path"):
        if isinstance(path, str):
            nodes, marks = parse_path(path, graph.universe.index)
        else:
            nodes = list(as_names(path))
            marks = [None] * (len(nodes) - 1)
        if len(nodes) < 2:
            raise InputError("it needs two nodes or more.")
        walk = path_through(graph, nodes, marks)
        if goes_by_paths(graph) and len(set(nodes)) < len(nodes):
            twice = spell(next(node for node in nodes if nodes.count(node) > 1))
            raise InputError(f"it has {twice} twice, and {criterion_name(graph)} is about paths, not walks.")
        if nodes[0] in statement.b and is_built_in(graph):  # A user's table need not be symmetric.
            statement = Statement(statement.b, statement.a, statement.given)
        if nodes[0] not in statement.a or nodes[-1] not in statement.b:
            raise InputError(f"it must lead from the first side of {question.statements[0]} to the second.")
    return separation.one_path(SeparationQuestion(graph=graph, statements=(statement,), path=walk), walk)


def _dependences(claims: Claims) -> tuple[int, ...]:
    found = []
    for index, claim in enumerate(claims.claims):
        if not isinstance(claim, Statement):
            if len(claim) != 1:
                raise InputError(f"{claims.place(index)}: a query is one statement, with no 'or'.")
            if not claim[0].holds:
                found.append(index)
    return tuple(found)


def _queries(
    graph: Graph, statements: list[Statement], dependences: tuple[int, ...] = ()
) -> SeparationQuestion:
    if selected := frozenset(graph.selected):
        statements = [Statement(s.a, s.b, s.given | (selected - s.variables)) for s in statements]
    return SeparationQuestion(graph=graph.plain, statements=tuple(statements), dependences=dependences)


def markov(
    graph: GraphLike,
    property: ListedProperty = "minimal",
    *,
    order: NamesLike | None = None,
    limit: int = MARKOV_LIMIT,
    on_statement: Callable[[Statement], object] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> MarkovAnswer:
    """List the statements of a Markov property.

    Args:
        graph: A Graph, its text, its path, or the graph of another library.
        property: The default lists each minimal separator of each non-adjacent pair of observed nodes.
        order: The topological order for ordered-local. By default, the least name comes first.
        limit: The most statements to list. If there are more, the answer is not `complete`.
        on_statement: A function that sees each statement as it is found.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: The graph cannot be read, or the property is not defined for it.
    """
    graph = as_graph(graph)
    question = as_markov_question(graph.plain, property, order)
    with time_limit(timeout):
        return noted(answer_markov(question, as_limit(limit), on_statement), graph.notes)


def inspect(
    graph: GraphLike, *, axioms: NamesLike | None = None, timeout: float = DEFAULT_TIMEOUT
) -> InspectAnswer:
    """The graph's classes and structure. With `axioms`, the verdict says whether its model obeys them.

    Args:
        graph: A Graph, its text, its path, or the graph of another library.
        axioms: Names of axioms or families, or paths of .rules files.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: The graph or the axioms cannot be read.

    >>> inspect("a <-> b <-> c <-> d; b -> d; c -> a").completion
    (('a', '<->', 'd'),)
    """
    graph = as_graph(graph, Options(any_cycles=True))
    question = InspectQuestion(graph=graph.plain, **axiom_fields(axioms or ()))
    with time_limit(timeout):
        return noted(answer_inspect(question), graph.notes)


def equivalent(
    first: GraphLike | None = None,
    second: GraphLike | None = None,
    *,
    kind: str | Sequence[str] | None = None,
    criterion: PathLike | None = None,
    all: bool = False,
    limit: int = DIFFERENCES_LIMIT,
    timeout: float = DEFAULT_TIMEOUT,
) -> EquivalentAnswer:
    """Do the graphs separate their observed nodes alike? If not, `missing` tells them apart.

    With no graphs: do two kinds agree on every graph that fits both? If not, they differ on `graph`.

    Args:
        first: A Graph, its text, its path, or the graph of another library.
        second: Likewise.
        kind: In place of the graphs, two kinds, as "lwf,amp" or a pair.
        criterion: A `.walk` file whose table replaces that of the second kind. Then one kind is enough.
        all: Whether to list the testable statements that one graph alone has: `only_first`, `only_second`.
        limit: The most statements in each of those lists. If there are more, the answer is not `complete`.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: A graph cannot be read, or they differ in their observed nodes.

    >>> equivalent("a -> b -> c", "a -- b -- c").verdict, equivalent("a -> b -> c", "a -> b <- c").missing
    ('yes', <a _||_ c>)
    >>> equivalent(kind="dag,lwf").verdict, equivalent(kind="lwf,amp").graph.edges
    ('yes', (('a', '->', 'c'), ('c', '--', 'b')))
    """
    if first is None and second is None and kind is not None:
        if all:
            raise InputError("Only for two graphs does --all list the statements on which they differ.")
        table = None if criterion is None else read_criterion(criterion)
        with time_limit(timeout):
            return equivalent_kinds(EquivalenceQuestion(kinds=_two_kinds(kind, table), criterion=table))
    if first is None or second is None or kind is not None or criterion is not None:
        raise InputError("Give either two graphs, or else two kinds to compare on all graphs (--kind K1,K2).")
    first, second = as_graph(first), as_graph(second)
    question = EquivalenceQuestion(first=first.plain, second=second.plain)
    with time_limit(timeout):
        return noted(answer_equivalent(question, as_limit(limit) if all else None), first.notes, second.notes)


def _two_kinds(kind: str | Sequence[str], criterion: str | None) -> tuple[Kind, Kind]:
    kinds = [direct_kind_named(str(word)) for word in (kind.split(",") if isinstance(kind, str) else kind)]
    if len(kinds) != 2 and (len(kinds) != 1 or criterion is None):
        raise InputError("With no graphs, --kind takes two kinds, as in lwf,amp; or one, with --criterion.")
    return kinds[0], kinds[-1]


def convert(graph: GraphLike, to: Target, *, timeout: float = DEFAULT_TIMEOUT) -> ConvertAnswer:
    """The graph of another type for the observed nodes, which keep their positions and roles.

    Args:
        graph: A Graph, its text, its path, or the graph of another library.
        to: A cpdag, mag or pag; admg for the latent projection; moral; or dag for one equivalent DAG.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: The graph cannot be read, or has no graph of that type.

    >>> convert("a -> b -> c; d -> c", "cpdag").edges
    (('a', '--', 'b'), ('b', '->', 'c'), ('d', '->', 'c'))
    >>> convert("a -> b <- u -> c; u [latent]", "pag").edges
    (('a', '@->', 'b'), ('c', '@->', 'b'))
    """
    from reasoner.questions.convert import convert as answer_convert

    graph, name = as_graph(graph), str(to).strip().lower()
    if name not in TARGETS:
        raise no_such("type", to, TARGETS)
    with time_limit(timeout):
        return noted(answer_convert(ConvertQuestion(graph=graph.plain, to=name)), graph.notes)


def draw(
    graph: GraphLike,
    statement: StatementLike | None = None,
    output: PathLike | None = None,
    *,
    timeout: float = DEFAULT_TIMEOUT,
) -> DrawAnswer:
    """A picture of the graph, with a statement's sets and an active walk in colour.

    Args:
        graph: A Graph, its text, its path, or the graph of another library.
        statement: A statement such as "a, b _||_ c | d".
        output: A file for it: .svg, .png, .pdf, .tex for TikZ, .dot or .dagitty. Or use the answer's `save`.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: An argument cannot be read, the graph is too large, or the file cannot be written.
    """
    statements = [] if statement is None else [as_statement(statement)]
    graph = as_graph(graph, Options(any_cycles=True))
    with time_limit(timeout):
        answer = noted(separation.draw(_queries(graph, statements)), graph.notes)
    if output is not None:
        answer.save(output)
    return answer
