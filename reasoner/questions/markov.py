"""Which statements does a Markov property read off a graph?"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations

from reasoner.answers.markov import MarkovAnswer, MarkovQuestion
from reasoner.engines.graphs.cuts import SeparatorTask
from reasoner.engines.graphs.model import Property
from reasoner.engines.graphs.separators import minimal_separators
from reasoner.errors import Undecided
from reasoner.graphs.criterion import is_semigraphoid
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import definition
from reasoner.limits import checkpoint
from reasoner.logic.evidence import Computation
from reasoner.logic.statement import Statement
from reasoner.questions.common import answered

#: A list is cut once it names this many variables in all, since it must fit in memory.
MAX_NAMES = 10_000_000

_MINIMAL = (
    "each minimal separator of each non-adjacent pair of observed nodes. "
    "Further statements may hold, and this list need not imply them"
)
_ELEMENTARY = ". The list has those with one variable a side, in one order, and S1–S4 give the rest"


def markov(
    question: MarkovQuestion, limit: int, on_statement: Callable[[Statement], object] | None = None
) -> MarkovAnswer:
    """List up to `limit` statements. If time runs out, the answer is unknown and has those found."""
    found: list[Statement] = []
    form = partial(
        MarkovAnswer, question=question, definition=_definition(question), statements=found, complete=False
    )

    def work() -> MarkovAnswer:
        names, complete = 0, True
        for statement in _statements(question):
            if len(found) == limit:
                complete = False
                break
            if (names := names + len(statement.variables)) > MAX_NAMES:
                raise Undecided(f"the list passes the limit of {MAX_NAMES:,} names")
            found.append(statement)
            if on_statement is not None:
                on_statement(statement)
        return form(verdict="yes", evidence=Computation("search"), complete=complete)

    return answered(form, work)


def _definition(question: MarkovQuestion) -> str:
    if question.property == "minimal":
        return _MINIMAL
    text = definition(question.graph, question.property)
    # Where a user's table does not obey S1–S6, its list has each ordered triple of sets.
    return text + _ELEMENTARY if question.property == "global" and is_semigraphoid(question.graph) else text


def _statements(question: MarkovQuestion) -> Iterator[Statement]:
    graph = question.graph
    if question.property == "minimal":
        return minimal_list(graph)
    source = Property(graph, question.property, question.order)
    return map(graph.universe.decode, source.statements())


def minimal_list(graph: Graph) -> Iterator[Statement]:
    selected, observed = (
        frozenset(graph.universe.numbers(names)) for names in (graph.selected, graph.observed)
    )
    for i, j in combinations(sorted(observed), 2):
        checkpoint()
        if j not in graph.adjacent(i):
            # A user's table need not be symmetric.
            for a, b in [(i, j)] if graph.criterion is None else [(i, j), (j, i)]:
                for given in minimal_separators(
                    graph, SeparatorTask(frozenset([a]), frozenset([b]), selected, observed)
                ):
                    yield Statement(*(frozenset(graph.nodes[v] for v in part) for part in ([a], [b], given)))


def without_selected(graph: Graph, statement: Statement) -> Statement:
    """The statement as it reads among the selected, where those nodes are given already."""
    if not graph.selected:
        return statement
    return Statement(statement.a, statement.b, statement.given.difference(graph.selected))
