"""The question whether results agree with each other."""

from reasoner.answers.consistent import ConsistentAnswer
from reasoner.api.arguments import ClaimsLike, NamesLike, as_limit, as_names, noted
from reasoner.api.graph import GraphLike
from reasoner.api.model import Model
from reasoner.api.premises import class_and_axioms, premise_fields
from reasoner.distributions.classes import Within
from reasoner.engines.choice import Engine
from reasoner.errors import InputError
from reasoner.graphs.definitions import PropertyName
from reasoner.kernel.premise_questions import ConsistencyQuestion
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.claims import options_of, spell_claim
from reasoner.logic.names import natural
from reasoner.logic.triples import Universe

CONFLICTS_LIMIT = 100


def consistent(
    premises: ClaimsLike = (),
    *,
    graph: GraphLike | None = None,
    from_: PropertyName | None = None,
    order: NamesLike | None = None,
    axioms: NamesLike | None = None,
    within: Within | None = None,
    whole: bool = False,
    variables: NamesLike | None = None,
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
        whole: Whether the premises are a whole model, so that each statement that they lack is denied.
        variables: With `whole`, those of the model beside the ones that the premises mention.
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
    >>> consistent(["a _||_ b", "a _||_ c | b"], whole=True).missing
    <a _||_ c>
    """
    from reasoner.questions.consistent import Wishes
    from reasoner.questions.consistent import consistent as answer

    if variables is not None and not whole:
        raise InputError("--variables goes with --whole.")
    if whole and (optimal or redundant):
        raise InputError(
            f"--{'optimal' if optimal else 'redundant'} is for results, and not for a whole model."
        )
    named = () if variables is None else as_names(variables)
    named += premises.variables if whole and isinstance(premises, Model) else ()
    chosen, names = class_and_axioms(within, axioms)
    fields, notes, claims = premise_fields(premises, graph, from_, order, names, further=named, alpha=alpha)
    if whole:
        with time_limit(timeout):
            return noted(_whole(ConsistencyQuestion(within=chosen, **fields), named, engine), notes)
    if not fields["premises"] and not fields["functions"]:
        raise InputError(" ".join([*notes, "There is no premise. Give some with -p or --premise-file."]))
    question = ConsistencyQuestion(within=chosen, weights=tuple(claims.weights or ()), **fields)
    with time_limit(timeout):
        return noted(
            answer(question, engine, Wishes(max(as_limit(limit), 1), optimal, redundant, claims.place)), notes
        )


def _whole(stated: ConsistencyQuestion, further: tuple[str, ...], engine: Engine) -> ConsistentAnswer:
    from reasoner.questions.consistent import require_engine
    from reasoner.questions.whole import whole

    require_engine(stated, engine)
    if choice := next((claim for claim in stated.premises if len(options_of(claim)) > 1), None):
        raise InputError(f"A whole model leaves no choice, so it takes no 'or': {spell_claim(choice)}")
    universe = Universe(sorted({*stated.universe.names, *further}, key=natural))
    if len(universe) < 2:
        raise InputError("A model needs two variables. Give statements, or name its variables (--variables).")
    return whole(stated, universe, engine)
