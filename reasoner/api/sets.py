"""The questions that look for sets of nodes in a graph."""

from reasoner.answers.adjust import AdjustAnswer
from reasoner.answers.separators import SeparatorsAnswer, SeparatorsQuestion
from reasoner.api.arguments import as_limit, noted
from reasoner.api.graph import GraphLike, Nodes, as_graph
from reasoner.errors import InputError
from reasoner.kernel.adjustment import AdjustQuestion, Which
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.questions.separators import separators as answer_separators

SEPARATORS_LIMIT = 10_000


def separators(
    graph: GraphLike,
    a: Nodes,
    b: Nodes | None = None,
    *,
    smallest: bool = False,
    all: bool = False,
    include: Nodes = None,
    among: Nodes | None = None,
    limit: int = SEPARATORS_LIMIT,
    timeout: float = DEFAULT_TIMEOUT,
) -> SeparatorsAnswer:
    """A minimal set of observed nodes that separates `a` from `b`. If there is none, the verdict is no.

    With no `b`, the Markov blanket: the least such set that separates `a` from all other observed nodes.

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
    >>> separators("p -> a -> c <- s; c -> d", "a").separators
    (('c', 'p', 's'),)
    """
    which = _which("separator", smallest, all)
    graph = as_graph(graph)
    question = SeparatorsQuestion(
        graph=graph.plain,
        a=graph.names(a),
        b=None if b is None else graph.names(b),
        include=graph.names(include),
        among=None if among is None else graph.names(among),
        which=which,
    )
    with time_limit(timeout):
        return noted(answer_separators(question, max(as_limit(limit), 1)), graph.notes)


def adjust(
    graph: GraphLike,
    exposure: Nodes | None = None,
    outcome: Nodes | None = None,
    *,
    set: Nodes | None = None,
    smallest: bool = False,
    all: bool = False,
    include: Nodes = None,
    among: Nodes | None = None,
    limit: int = SEPARATORS_LIMIT,
    timeout: float = DEFAULT_TIMEOUT,
) -> AdjustAnswer:
    """A minimal set to adjust for, to get the total effect. If there is none, the verdict is no.

    Nodes that are marked adjusted or selected are in every set, and latent ones in none.

    Args:
        graph: A DAG, an ADMG, a PDAG, a MAG or a PAG: a Graph, its text, its path, or another library's.
        exposure: A node, or a collection of nodes. By default, those that the graph marks so.
        outcome: Likewise.
        set: In place of a search, ask whether these nodes are a valid set.
        smallest: Whether to find one with fewest nodes.
        all: Whether to list every minimal one.
        include: Nodes that must be used.
        among: The other nodes that may be used. By default, all that are observed.
        limit: The most sets to list. If there are more, the answer is not `complete`.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: No criterion applies to the graph, or a node is not in it, is latent, or has two roles.

    >>> adjust("x <- a <- b -> y; x -> m -> y", "x", "y", all=True).sets
    (('a',), ('b',))
    >>> adjust("x <- a -> y; x -> m -> y", "x", "y", set=["a", "m"]).evidence
    Forbidden(path=('x', 'm', 'y'), descent=('m',))
    """
    from reasoner.questions.adjust import adjust as answer_adjust

    which = _which("adjustment set", smallest, all)
    graph = as_graph(graph)
    question = AdjustQuestion(
        graph=graph.plain,
        exposure=frozenset(graph.exposure) if exposure is None else graph.names(exposure),
        outcome=frozenset(graph.outcome) if outcome is None else graph.names(outcome),
        candidate=None if set is None else graph.names(set),
        include=graph.names(include),
        among=None if among is None else graph.names(among),
        which=which,
    )
    if set is not None and (which != "minimal" or question.include or among is not None):
        raise InputError("--set asks about one set, so it takes no --all, --smallest, --include or --among.")
    with time_limit(timeout):
        return noted(answer_adjust(question, max(as_limit(limit), 1)), graph.notes)


def _which(noun: str, smallest: bool, all: bool) -> Which:
    if smallest and all:
        raise InputError(f"Ask for either the smallest {noun} or all minimal ones.")
    return "smallest" if smallest else "all" if all else "minimal"
