"""The questions about classes of distributions."""

from typing import Literal, TypeAlias

from reasoner.answers.implies import ImpliesAnswer
from reasoner.answers.represent import RepresentAnswer
from reasoner.api.arguments import ClaimLike, ClaimsLike, GoalFields, NamesLike, goal_fields, noted
from reasoner.api.graph import GraphLike, as_graph, read_criterion
from reasoner.api.premises import PremiseFields, as_within, premise_fields
from reasoner.distributions.classes import CLASSES, Within, basic_axioms
from reasoner.engines.graphs.building import direct_kind_named
from reasoner.errors import InputError
from reasoner.formats.files import PathLike
from reasoner.graphs.definitions import PropertyName
from reasoner.kernel.graph_questions import RepresentQuestion
from reasoner.kernel.premise_questions import Implication
from reasoner.limits import DEFAULT_TIMEOUT, time_limit

RepresentingClass: TypeAlias = Literal["gaussian", "discrete"]


def implies(
    goal: ClaimLike | None = None,
    premises: ClaimsLike = (),
    *,
    rule: str | None = None,
    within: Within = "discrete",
    criterion: PathLike | None = None,
    graph: GraphLike | None = None,
    from_: PropertyName | None = None,
    order: NamesLike | None = None,
    alpha: float | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> ImpliesAnswer:
    """Is `goal` true of every distribution, or every graph, of a class that has the premises?

    Or does `rule` hold throughout the class, on any number of variables? If it fails in some graph, the
    answer has that `graph`.

    Args:
        goal: A statement such as "a, b _||_ c | d". It may have `not`, and `or` or `and`.
        premises: Statements, a text with one on each line, the `Path` of such a file, or a table of tests.
        rule: In place of a goal and premises, a rule whose capitals stand for any sets, or its name.
        within: A class of distributions, or a kind of graph. For a goal, the graphs are on its variables.
        criterion: For a rule within a kind, a `.walk` file whose table replaces the kind's.
        graph: A graph whose property `from_` gives more premises.
        from_: That Markov property.
        order: The topological order for ordered-local. By default, the least name comes first.
        alpha: In a table of tests, a row is an independence iff its p is above this. By default, 0.05.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: An argument cannot be read, or there is no such class.

    >>> implies("a _||_ c | b", ["a _||_ b | c", "a _||_ c | d", "a _||_ d | b"])
    <Answer yes, with inequality>
    >>> implies("a _||_ b, c", ["a _||_ b", "a _||_ c"])
    <Answer no, with distribution>
    >>> implies(rule="S5").verdict, implies(rule="S5", within="positive").verdict
    ('no', 'yes')
    >>> implies(rule="S5", within="amp")
    <Answer yes, with invariant>
    >>> implies(rule="strong-union", within="dag").graph.edges
    (('a', '->', 'd'), ('b', '->', 'd'))
    """
    from reasoner.questions.implies import implies as answer

    asked = goal_fields(goal, rule)
    if rule is not None and str(within).strip().lower() not in CLASSES:
        fields, notes, _ = premise_fields(premises, graph, from_, order, (), alpha=alpha)
        with time_limit(timeout):
            return noted(_rule_within(asked, within, criterion, fields), notes)
    if criterion is not None:
        raise InputError(
            "A criterion goes with a rule, within a kind of graph. "
            "For premises, give the graph its own: with_criterion."
        )
    chosen = as_within(within)
    fields, notes, _ = premise_fields(
        premises, graph, from_, order, basic_axioms(chosen).names, goal=goal, alpha=alpha
    )
    with time_limit(timeout):
        return noted(answer(Implication(within=chosen, **asked, **fields)), notes)


def _rule_within(
    asked: GoalFields, within: str, criterion: PathLike | None, fields: PremiseFields
) -> ImpliesAnswer:
    from reasoner.questions.rule_within import rule_within

    kind, table = direct_kind_named(str(within)), None if criterion is None else read_criterion(criterion)
    fields["axioms"] = basic_axioms(kind).names
    return rule_within(Implication(within=kind, criterion=table, **asked, **fields))


def represent(
    graph: GraphLike, within: RepresentingClass = "gaussian", *, timeout: float = DEFAULT_TIMEOUT
) -> RepresentAnswer:
    """A distribution that has exactly the graph's separations, or a proof that there is none.

    Args:
        graph: A Graph, its text, its path, or the graph of another library.
        within: The class of distributions.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: The graph cannot be read, or the class is another.

    >>> represent("a -> c <- b; c -- d")
    <Answer yes, with covariance>
    """
    from reasoner.questions.represent import represent as answer

    chosen = as_within(within)
    if chosen not in ("gaussian", "discrete"):
        raise InputError("A graph is represented within gaussian or discrete.")
    graph = as_graph(graph)
    with time_limit(timeout):
        return noted(answer(RepresentQuestion(graph=graph.plain, within=chosen)), graph.notes)
