"""The questions that look for sets of nodes in a graph."""

from reasoner.answers.separators import SeparatorsAnswer, SeparatorsQuestion
from reasoner.api.arguments import as_limit, noted
from reasoner.api.graph import GraphLike, Nodes, as_graph
from reasoner.errors import InputError
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.questions.separators import separators as answer_separators

SEPARATORS_LIMIT = 10_000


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
) -> SeparatorsAnswer:
    """A minimal set of observed nodes that separates `a` from `b`. If there is none, the verdict is no.

    Args:
        graph: A Graph, its text, its path, or the graph of another library.
        a: A node, or a collection of nodes.
        b: Likewise.
        smallest: Whether to find one with fewest nodes.
        all: Whether to list every minimal one.
        include: Nodes that must be used.
        among: The other nodes that may be used. By default, all that are observed.
        limit: The most separators to list. If there are more, the answer is not `complete`.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: A node is not in the graph, is latent, or is in two of the sets.

    >>> separators("a -> b -> c -> d", "a", "d", all=True).separators
    (('b',), ('c',))
    """
    if smallest and all:
        raise InputError("Ask for either the smallest separator or all minimal ones.")
    graph = as_graph(graph)
    question = SeparatorsQuestion(
        graph=graph.plain,
        a=graph.names(a),
        b=graph.names(b),
        include=graph.names(include),
        among=None if among is None else graph.names(among),
        which="smallest" if smallest else "all" if all else "minimal",
    )
    with time_limit(timeout):
        return noted(answer_separators(question, max(as_limit(limit), 1)), graph.notes)
