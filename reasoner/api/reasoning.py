"""The questions about what follows by axioms."""

from reasoner.answers.check import CheckAnswer
from reasoner.answers.prove import ProveAnswer
from reasoner.answers.rules import RulesAnswer
from reasoner.answers.sufficiency import SufficiencyAnswer
from reasoner.api.arguments import (
    ClaimLike,
    ClaimsLike,
    NamesLike,
    as_axioms,
    as_order,
    as_property,
    axiom_fields,
    goal_fields,
    noted,
)
from reasoner.api.claims import is_frame
from reasoner.api.graph import GraphLike, as_graph
from reasoner.api.premises import premise_fields
from reasoner.engines.choice import Engine
from reasoner.errors import InputError
from reasoner.formats.files import PathLike
from reasoner.graphs.definitions import PropertyName
from reasoner.graphs.markov import properties_of
from reasoner.kernel.premise_questions import CheckQuestion, Entailment, RulesQuestion, SufficiencyQuestion
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.axioms import Axioms
from reasoner.questions.prove import prove as answer_prove


def prove(
    goal: ClaimLike | None = None,
    premises: ClaimsLike = (),
    *,
    rule: str | None = None,
    graph: GraphLike | None = None,
    from_: PropertyName | None = None,
    order: NamesLike | None = None,
    axioms: NamesLike = "semigraphoid",
    engine: Engine = "auto",
    alpha: float | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> ProveAnswer:
    """Does `goal` follow from the premises, and from the property `from_` of `graph`? Or does `rule`?

    Args:
        goal: A statement such as "a, b _||_ c | d". It may have `not`, and `or` or `and`.
        premises: Statements, a text with one on each line, the `Path` of such a file, or a table of tests.
        rule: In place of a goal and premises, a rule whose capitals stand for any sets, or its name.
        graph: A graph whose property `from_` gives more premises.
        from_: That Markov property.
        order: The topological order for ordered-local. By default, the least name comes first.
        axioms: Names of axioms or families, or paths of .rules files. A leading + adds to S1–S4.
        engine: The default picks one, and may also use a theorem.
        alpha: In a table of tests, a row is an independence iff its p is above this. By default, 0.05.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: An argument cannot be read, or there is not just one of a goal and a rule.

    >>> prove("a _||_ b, c", ["a _||_ b | c", "a _||_ c | b"])
    <Answer no, with countermodel>
    >>> prove("a _||_ b, c", ["a _||_ b | c", "a _||_ c | b"], axioms="graphoid")
    <Answer yes, with proof>
    """
    fields, notes, _ = premise_fields(premises, graph, from_, order, axioms, goal=goal, alpha=alpha)
    question = Entailment(**goal_fields(goal, rule, fields["own"]), **fields)
    with time_limit(timeout):
        return noted(answer_prove(question, engine), notes)


def check(
    graph: GraphLike,
    from_: PropertyName,
    to: PropertyName = "global",
    *,
    order: NamesLike | None = None,
    axioms: NamesLike = "semigraphoid",
    engine: Engine = "auto",
    counts: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
) -> CheckAnswer:
    """Does the graph's Markov property `from_` give the property `to`?

    Args:
        graph: A Graph, its text, its path, or the graph of another library.
        from_: The property whose statements are the premises.
        to: The property that is to follow.
        order: The topological order for ordered-local. By default, the least name comes first.
        axioms: Names of axioms or families, or paths of .rules files. A leading + adds to S1–S4.
        engine: The default picks one, and may also use a theorem.
        counts: Compute `derived` and `required` even where that is slow. Otherwise they may be None.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: An argument cannot be read, or a property is not defined for the graph.

    >>> answer = check("1 -- 2 -- 3 -- 4", "pairwise")
    >>> answer.verdict, answer.missing, answer.closing
    ('no', <1 _||_ 3 | 2>, (('S5',),))
    """
    from reasoner.questions.check import check as answer_check

    graph, start, target = as_graph(graph), as_property(from_), as_property(to)
    question = CheckQuestion(
        graph=graph.plain,
        start=start,
        to=target,
        order=as_order(order, graph.plain, start, target),
        **axiom_fields(axioms),
    )
    with time_limit(timeout):
        return noted(answer_check(question, engine, counts=counts), graph.notes)


def sufficiency(
    graph: GraphLike | None = None,
    from_: PropertyName | None = None,
    to: PropertyName = "global",
    *,
    goal: ClaimLike | None = None,
    premises: ClaimsLike = (),
    rule: str | None = None,
    order: NamesLike | None = None,
    axioms: NamesLike = "compositional-graphoid",
    engine: Engine = "auto",
    alpha: float | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> SufficiencyAnswer:
    """The least sets of axioms under which `from_` gives `to`; without `from_`, a table over the properties.

    With `goal`, the least sets of axioms, and of premises, that give the goal. With `rule`, those of
    axioms that give the rule.

    Args:
        graph: A Graph, its text, its path, or the graph of another library.
        from_: The property whose statements are the premises.
        to: The property that is to follow.
        goal: In place of `to`, a statement that is to follow.
        premises: Statements, a text with one on each line, the `Path` of such a file, or a table of tests.
        rule: In place of a graph or a goal, a rule whose capitals stand for any sets, or its name.
        order: The topological order for ordered-local. By default, the least name comes first.
        axioms: Those that are varied: names of axioms or families, or paths of .rules files.
        engine: The default picks one, and may also use a theorem.
        alpha: In a table of tests, a row is an independence iff its p is above this. By default, 0.05.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: An argument cannot be read, the premises contradict each other, or the rules pass 100.

    >>> sufficiency("1 -- 2 -- 3 -- 4", "pairwise").minimal
    (('S1', 'S2', 'S5'),)
    """
    from reasoner.questions.sufficiency import sufficiency as answer_sufficiency

    graph = None if graph is None else as_graph(graph)
    if goal is not None or rule is not None:
        fields, notes, _ = premise_fields(premises, graph, from_, order, axioms, goal=goal, alpha=alpha)
        question = SufficiencyQuestion(**goal_fields(goal, rule, fields["own"]), **fields)
    elif graph is not None and not is_frame(premises) and not premises:
        target = as_property(to)
        used = [target] if from_ else properties_of(graph.plain.kind)
        fields, notes, _ = premise_fields((), graph, from_, order, axioms, *used)
        question = SufficiencyQuestion(to=target, **fields)
    else:
        raise InputError("Give either a graph, or a goal with its premises, or a rule (--rule).")
    with time_limit(timeout):
        return noted(answer_sufficiency(question, engine), notes)


def rules(
    among: NamesLike | PathLike, *, axioms: NamesLike = "semigraphoid", timeout: float = DEFAULT_TIMEOUT
) -> RulesAnswer:
    """Which of some rules do the others give, for all sets?

    Args:
        among: The path of a .rules file; or several, and names of axioms or families.
        axioms: What else the proofs may use, in the same form. A leading + adds to S1–S4.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: An argument cannot be read, or names no rule.

    >>> rules("S5, S6, strong-union").redundant
    ('S6',)
    """
    from reasoner.questions.rules import rules as answer

    asked, besides = as_axioms(among), as_axioms(axioms)
    if not asked.rules:
        raise InputError("There is no rule to ask about.")
    every = Axioms.named([*besides.names, *asked.names], [*besides.own, *asked.own])
    with time_limit(timeout):
        return answer(RulesQuestion(asked=asked.names, axioms=every.names, own=tuple(map(str, every.own))))
