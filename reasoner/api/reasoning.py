"""The questions about what follows by axioms."""

from typing import Any

from reasoner.api.answer import Answer
from reasoner.api.arguments import (
    ClaimLike,
    ClaimsLike,
    NamesLike,
    as_claim,
    as_property,
    axiom_fields,
    premise_fields,
)
from reasoner.api.graph import GraphLike, as_graph
from reasoner.api.model import Model
from reasoner.errors import InputError
from reasoner.formats.files import located
from reasoner.graphs.markov import properties_of
from reasoner.kernel.graph_questions import CountQuestion
from reasoner.kernel.premise_questions import CheckQuestion, Entailment, Premises, SufficiencyQuestion
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.axioms import S1_TO_S6
from reasoner.questions.check import check as answer_check
from reasoner.questions.count import count as answer_count
from reasoner.questions.derive import Derivation
from reasoner.questions.prove import prove as answer_prove
from reasoner.syntax.rules import parse_rule


def prove(
    goal: ClaimLike | None = None,
    premises: ClaimsLike = (),
    *,
    rule: str | None = None,
    graph: GraphLike | None = None,
    from_: str | None = None,
    order: NamesLike | None = None,
    axioms: NamesLike = "semigraphoid",
    engine: str = "auto",
    timeout: float = DEFAULT_TIMEOUT,
) -> Answer:
    """Does `goal` follow from the premises, and from the property `from_` of `graph`? Or does `rule`?

    >>> prove("a _||_ b, c", ["a _||_ b | c", "a _||_ c | b"])
    <Answer no, with countermodel>
    >>> prove("a _||_ b, c", ["a _||_ b | c", "a _||_ c | b"], axioms="graphoid")
    <Answer yes, with proof>
    """
    fields, notes = premise_fields(
        premises, None if graph is None else as_graph(graph), from_, order, axioms, goal=goal
    )
    if rule is not None and goal is None:
        with located("the rule"):
            question = Entailment(rule=parse_rule(rule).body.replace("  ", " "), **fields)
    elif goal is not None and rule is None:
        question = Entailment(goal=as_claim(goal, "the goal"), **fields)
    else:
        raise InputError("Give either a goal or a rule (--rule).")
    with time_limit(timeout):
        return Answer(answer_prove(question, engine), notes)


def derive(
    premises: ClaimsLike = (),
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
    fields, notes = premise_fields(premises, None if graph is None else as_graph(graph), from_, order, axioms)
    return Model(Derivation(Premises(**fields), engine), timeout, notes)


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
    to = as_property(to)
    fields: dict[str, Any] = dict(
        premise_fields((), as_graph(graph), as_property(from_), order, axioms, to)[0]
    )
    with time_limit(timeout):
        return Answer(answer_check(CheckQuestion(to=to, **fields), engine))


def sufficiency(
    graph: GraphLike | None = None,
    from_: str | None = None,
    to: str = "global",
    *,
    goal: ClaimLike | None = None,
    premises: ClaimsLike = (),
    order: NamesLike | None = None,
    axioms: NamesLike = S1_TO_S6,
    engine: str = "auto",
    timeout: float = DEFAULT_TIMEOUT,
) -> Answer:
    """The least sets of axioms under which `from_` gives `to`; without `from_`, a table over the properties.

    With `goal`, the least sets of axioms, and of premises, that give the goal.

    >>> sufficiency("1 -- 2 -- 3 -- 4", "pairwise").minimal
    (('S1', 'S2', 'S5'),)
    """
    from reasoner.questions.sufficiency import sufficiency as answer_sufficiency

    graph = None if graph is None else as_graph(graph)
    if goal is not None:
        fields, notes = premise_fields(premises, graph, from_, order, axioms, goal=goal)
        question = SufficiencyQuestion(goal=as_claim(goal, "the goal"), **fields)
    elif graph is not None and not premises:
        to = as_property(to)
        used = [to] if from_ else properties_of(graph.kind)
        fields, notes = premise_fields((), graph, from_, order, axioms, *used)
        question = SufficiencyQuestion(to=to, **fields)
    else:
        raise InputError("Give either a graph, or a goal with its premises.")
    with time_limit(timeout):
        return Answer(answer_sufficiency(question, engine), notes)


def count(variables: int, *, axioms: NamesLike = "semigraphoid", timeout: float = DEFAULT_TIMEOUT) -> Answer:
    """How many models on this many labelled variables obey the axioms?

    >>> count(3, axioms="gaussoid").count
    11
    """
    with time_limit(timeout):
        return Answer(answer_count(CountQuestion(variables=variables, **axiom_fields(axioms))))
