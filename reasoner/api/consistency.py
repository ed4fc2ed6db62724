"""The question whether results agree with each other."""

from reasoner.answers.consistent import ConsistentAnswer
from reasoner.api.arguments import ClaimsLike, NamesLike, as_limit, noted
from reasoner.api.graph import GraphLike
from reasoner.api.premises import as_within, premise_fields
from reasoner.distributions.classes import Within, basic_axioms
from reasoner.engines.choice import Engine
from reasoner.errors import InputError
from reasoner.graphs.definitions import PropertyName
from reasoner.kernel.premise_questions import ConsistencyQuestion
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.axioms import SEMIGRAPHOID

CONFLICTS_LIMIT = 100


def consistent(
    premises: ClaimsLike = (),
    *,
    graph: GraphLike | None = None,
    from_: PropertyName | None = None,
    order: NamesLike | None = None,
    axioms: NamesLike | None = None,
    within: Within | None = None,
    limit: int = CONFLICTS_LIMIT,
    optimal: bool = False,
    redundant: bool = False,
    engine: Engine = "auto",
    alpha: float | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> ConsistentAnswer:
    """Can these statements all hold? If not, which conflict, and which are cheapest to drop?

    Args:
        premises: Statements, a text with one on each line, the `Path` of such a file, or a table of tests.
        graph: A graph whose property `from_` gives more premises.
        from_: That Markov property.
        order: The topological order for ordered-local. By default, the least name comes first.
        axioms: Names of axioms or families, or paths of .rules files. By default, S1–S4.
        within: In place of axioms, a class of distributions, or a kind of graph on these variables.
        limit: The most conflicts to list.
        optimal: Whether to search on for the cheapest results to drop, until `timeout`.
        redundant: Whether to list the results that the earlier ones already settle.
        engine: The default chains forward where it can.
        alpha: In a table of tests, a row is an independence iff its p is above this. By default, 0.05.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: An argument cannot be read, there is no premise, or there are both axioms and a class.

    >>> consistent(["a _||_ b", "a _||_ c | b", "not a _||_ c", "not a _||_ b | c"]).drop
    (<a _||_ c | b>,)
    >>> consistent(["a _||_ b", "not a _||_ b | c"], within="dag").graph.edges
    (('a', '->', 'c'), ('b', '->', 'c'))
    """
    from reasoner.questions.consistent import Wishes
    from reasoner.questions.consistent import consistent as answer

    if within is not None and axioms is not None:
        raise InputError("Give either axioms (--axioms) or a class (--within), which brings its own.")
    chosen = None if within is None else as_within(within)
    names = basic_axioms(chosen).names if chosen else SEMIGRAPHOID if axioms is None else axioms
    fields, notes, claims = premise_fields(premises, graph, from_, order, names, alpha=alpha)
    if not fields["premises"]:
        raise InputError(" ".join([*notes, "There is no premise. Give some with -p or --premise-file."]))
    question = ConsistencyQuestion(within=chosen, weights=tuple(claims.weights or ()), **fields)
    with time_limit(timeout):
        return noted(
            answer(question, engine, Wishes(max(as_limit(limit), 1), optimal, redundant, claims.place)), notes
        )
