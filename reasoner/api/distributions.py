"""The questions about distributions."""

import os

from reasoner.api.answer import Answer
from reasoner.api.arguments import ClaimLike, ClaimsLike, NamesLike, as_claim, premise_fields
from reasoner.api.graph import GraphLike, as_graph
from reasoner.errors import InputError, suggestion
from reasoner.formats.files import PathLike, located, read_text
from reasoner.kernel.question import Implication
from reasoner.kernel.subjects import Fitting, Representation
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.within import CLASSES, Within


def _as_within(word: str) -> Within:
    for within in CLASSES:
        if within == str(word).strip().lower():
            return within
    raise InputError(
        f"There is no class {word!r}.{suggestion(str(word), CLASSES)} Choose from {', '.join(CLASSES)}."
    )


def implies(
    goal: ClaimLike,
    premises: ClaimsLike = (),
    *,
    within: str = "discrete",
    graph: GraphLike | None = None,
    from_: str | None = None,
    order: NamesLike | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Answer:
    """Is `goal` true of every discrete, positive or Gaussian distribution that has the premises?

    >>> implies("a _||_ c | b", ["a _||_ b | c", "a _||_ c | d", "a _||_ d | b"])
    <Answer yes, with inequality>
    >>> implies("a _||_ b, c", ["a _||_ b", "a _||_ c"])
    <Answer no, with distribution>
    """
    from reasoner.questions.implies import implies as answer

    chosen = _as_within(within)
    fields = premise_fields(
        premises, None if graph is None else as_graph(graph), from_, order, CLASSES[chosen][1], goal=goal
    )
    with time_limit(timeout):
        return Answer(answer(Implication(goal=as_claim(goal, "the goal"), within=chosen, **fields)))


def fit(
    graph: GraphLike,
    table: PathLike | None = None,
    covariance: PathLike | None = None,
    *,
    tolerance: float | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Answer:
    """Is the distribution Markov to the graph, and faithful? Give a CSV file, or its text of several lines.

    A violation up to `tolerance` counts as none. By default, one that rounding may explain gives unknown.

    >>> fit("a; b", table="a,b,count\\n0,0,1\\n1,1,1").properties["global"]
    Gap(statement=<a _||_ b>, size=0.25, sure=True)
    """
    from reasoner.formats.distributions import parse_covariance, parse_table
    from reasoner.questions.fit import fit as answer

    source, graph = table if covariance is None else covariance, as_graph(graph)
    if (table is None) == (covariance is None) or not isinstance(source, str | os.PathLike):
        raise InputError(
            "Give either a table (--table) or a covariance matrix (--covariance), as a file or as text."
        )
    if tolerance is not None and not 0 <= tolerance < 1:
        raise InputError(f"The tolerance is at least 0 and less than 1, not {tolerance}.")
    if not graph.observed:
        raise InputError("The graph has no observed node.")
    is_text = isinstance(source, str) and "\n" in source
    text, parse = (
        str(source) if is_text else read_text(source),
        parse_table if covariance is None else parse_covariance,
    )
    with located("the data" if is_text else source):
        data = parse(text, [graph.nodes[node] for node in graph.observed], tolerance)
    with time_limit(timeout):
        return Answer(answer(Fitting(graph=graph, tolerance=tolerance, **data._asdict())))


def represent(graph: GraphLike, within: str = "gaussian", *, timeout: float = DEFAULT_TIMEOUT) -> Answer:
    """A distribution that has exactly the graph's separations, or a proof that there is none.

    >>> represent("a -> c <- b; c -- d")
    <Answer yes, with covariance>
    """
    from reasoner.questions.represent import represent as answer

    chosen = _as_within(within)
    if chosen == "positive":
        raise InputError("A graph is represented within gaussian or discrete.")
    with time_limit(timeout):
        return Answer(answer(Representation(graph=as_graph(graph), within=chosen)))
