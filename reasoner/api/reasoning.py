"""The questions about what follows by axioms."""

from reasoner.api.answer import Answer
from reasoner.api.arguments import (
    NamesLike,
    StatementLike,
    StatementsLike,
    as_axioms,
    as_order,
    as_property,
    as_statement,
    premise_fields,
)
from reasoner.api.graph import GraphLike, as_graph
from reasoner.api.model import Model
from reasoner.kernel.question import Comparison, Entailment, Premises
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.questions.check import check as answer_check
from reasoner.questions.derive import Derivation
from reasoner.questions.prove import prove as answer_prove


def prove(
    goal: StatementLike,
    premises: StatementsLike = (),
    *,
    graph: GraphLike | None = None,
    from_: str | None = None,
    order: NamesLike | None = None,
    axioms: NamesLike = "semigraphoid",
    engine: str = "auto",
    timeout: float = DEFAULT_TIMEOUT,
) -> Answer:
    """Does `goal` follow from the premises, and from the property `from_` of `graph`?

    >>> prove("a _||_ b, c", ["a _||_ b | c", "a _||_ c | b"])
    <Answer no, with countermodel>
    >>> prove("a _||_ b, c", ["a _||_ b | c", "a _||_ c | b"], axioms="graphoid")
    <Answer yes, with proof>
    """
    fields = premise_fields(premises, None if graph is None else as_graph(graph), from_, order, axioms)
    with time_limit(timeout):
        return Answer(answer_prove(Entailment(goal=as_statement(goal, "the goal"), **fields), engine))


def derive(
    premises: StatementsLike = (),
    *,
    graph: GraphLike | None = None,
    from_: str | None = None,
    order: NamesLike | None = None,
    axioms: NamesLike = "semigraphoid",
    engine: str = "auto",
    timeout: float = DEFAULT_TIMEOUT,
) -> Model:
    """What follows from the premises, and from the property `from_` of `graph`?

    >>> model = derive(["a _||_ b, c | d"])
    >>> "a _||_ b | c, d" in model, model.count()
    (True, 4)
    """
    fields = premise_fields(premises, None if graph is None else as_graph(graph), from_, order, axioms)
    return Model(Derivation(Premises(**fields), engine), timeout)


def check(
    graph: GraphLike,
    from_: str,
    to: str = "global",
    *,
    order: NamesLike | None = None,
    axioms: NamesLike = "semigraphoid",
    engine: str = "auto",
    timeout: float = DEFAULT_TIMEOUT,
) -> Answer:
    """Does the graph's Markov property `from_` give the property `to`?

    >>> answer = check("1 -- 2 -- 3 -- 4", "pairwise")
    >>> answer.verdict, answer.missing, answer.closing
    ('no', <1 _||_ 3 | 2>, (('S5',),))
    """
    graph, start, to = as_graph(graph), as_property(from_), as_property(to)
    question = Comparison(
        graph=graph,
        start=start,
        to=to,
        order=as_order(order, graph, start, to),
        axioms=as_axioms(axioms).names,
    )
    with time_limit(timeout):
        return Answer(answer_check(question, engine))
