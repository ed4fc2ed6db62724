"""The questions about distributions."""

import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias

from reasoner.answers.fit import FitAnswer
from reasoner.answers.implies import ImpliesAnswer
from reasoner.answers.represent import RepresentAnswer
from reasoner.api.arguments import ClaimLike, ClaimsLike, NamesLike, as_claim, as_names, as_rule, noted
from reasoner.api.graph import GraphLike, as_graph, read_criterion
from reasoner.api.premises import PremiseFields, as_within, premise_fields
from reasoner.distributions.classes import CLASSES, Within, basic_axioms
from reasoner.engines.graphs.building import direct_kind_named
from reasoner.errors import InputError
from reasoner.formats.files import PathLike, located, read_text, with_plain_line_ends
from reasoner.graphs.definitions import PropertyName
from reasoner.graphs.kinds import KINDS
from reasoner.kernel.graph_questions import FitQuestion, RepresentQuestion
from reasoner.kernel.premise_questions import Implication
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.names import natural, spell_all

if TYPE_CHECKING:
    from reasoner.formats.sheets import Sheet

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

    Or does `rule` hold in all graphs of a kind, whatever their size? If not, `graph` is a counterexample.

    Args:
        goal: A statement such as "a, b _||_ c | d". It may have `not` and `or`.
        premises: Statements, a text with one on each line, the `Path` of such a file, or a table of tests.
        rule: In place of a goal and premises, a rule whose capitals stand for any sets, or its name.
        within: A class of distributions, or a kind of graph. For a goal, the graphs are on its variables.
        criterion: For a rule, a `.walk` file whose table replaces the kind's.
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
    >>> implies(rule="S5", within="amp")
    <Answer yes, with invariant>
    >>> implies(rule="strong-union", within="dag").graph.edges
    (('a', '->', 'd'), ('b', '->', 'd'))
    """
    if rule is not None and goal is None:
        fields, notes, _ = premise_fields(premises, graph, from_, order, (), alpha=alpha)
        with time_limit(timeout):
            return noted(_rule_within(rule, within, criterion, fields), notes)
    if goal is None or rule is not None:
        raise InputError("Give either a goal or a rule (--rule).")
    if criterion is not None:
        raise InputError(
            "A criterion goes with a rule. For premises, give the graph its own: with_criterion."
        )
    from reasoner.questions.implies import implies as answer

    chosen = as_within(within)
    fields, notes, _ = premise_fields(
        premises, graph, from_, order, basic_axioms(chosen).names, goal=goal, alpha=alpha
    )
    with time_limit(timeout):
        return noted(answer(Implication(goal=as_claim(goal, "the goal"), within=chosen, **fields)), notes)


def _rule_within(rule: str, within: str, criterion: PathLike | None, fields: PremiseFields) -> ImpliesAnswer:
    from reasoner.questions.rule_within import rule_within

    if str(within).strip().lower() in CLASSES:
        raise InputError(
            f"A rule is decided only within a kind of graph: give --within and one of {', '.join(KINDS)}. "
            "For distributions, ask about a goal with its premises, or use 'prove --rule'."
        )
    kind, table = direct_kind_named(str(within)), None if criterion is None else read_criterion(criterion)
    fields["axioms"] = basic_axioms(kind).names
    return rule_within(Implication(rule=as_rule(rule), within=kind, criterion=table, **fields))


def fit(
    graph: GraphLike,
    table: object = None,
    covariance: object = None,
    *,
    columns: NamesLike | None = None,
    tolerance: float | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> FitAnswer:
    """Is the distribution Markov to the graph, and faithful?

    Args:
        graph: A Graph, its text, its path, or the graph of another library.
        table: Probabilities or counts: a file, its text of several lines, a data frame, or a NumPy array.
        covariance: In place of a table, a matrix in any of those forms.
        columns: The names of a NumPy array's variables.
        tolerance: A violation up to this counts as none. By default, one that rounding may explain
            gives unknown.
        timeout: The seconds after which the verdict is unknown.

    Raises:
        InputError: The data cannot be read, are no distribution, or do not have the graph's observed nodes.

    >>> fit("a; b", table="a,b,count\\n0,0,1\\n1,1,1").properties["global"]
    Gap(statement=<a _||_ b>, size=0.25, sure=True)
    """
    from reasoner.formats.distributions import parse_covariance, parse_table
    from reasoner.questions.fit import fit as answer

    source, graph = table if covariance is None else covariance, as_graph(graph)
    if (table is None) == (covariance is None):
        raise InputError("Give either a table (--table) or a covariance matrix (--covariance).")
    if tolerance is not None and not 0 <= tolerance < 1:
        raise InputError(f"The tolerance is at least 0 and less than 1, not {tolerance}.")
    if not graph.observed:
        raise InputError("The graph has no observed node.")
    sheet, place = _as_sheet(source, graph.observed, columns, is_table=covariance is None)
    with located(place):
        data = (parse_table if covariance is None else parse_covariance)(sheet, graph.plain, tolerance)
    question = FitQuestion(
        graph=graph.plain, distribution=data.distribution, rounding=data.rounding, tolerance=tolerance
    )
    with time_limit(timeout):
        return noted(answer(question), graph.notes, data.notes)


def _as_sheet(
    source: object, observed: Sequence[str], columns: NamesLike | None, *, is_table: bool
) -> "tuple[Sheet, object]":
    """The rows of a distribution, and what to call it in a message."""
    from reasoner.formats import frames, sheets

    if frames.is_plain_array(source):
        names = _array_order(observed) if columns is None else as_names(columns)
        return frames.named_array(source, names, is_table=is_table), "the array"
    if columns is not None:
        raise InputError("Only a NumPy array takes columns. Other data have a header.")
    if isinstance(source, str | os.PathLike):
        is_text = isinstance(source, str) and "\n" in source
        text, place = (
            (with_plain_line_ends(str(source)), "the data") if is_text else (read_text(source), source)
        )
        with located(place):
            return sheets.read_sheet(text), place
    if (sheet := frames.sheet_of(source)) is None:
        raise InputError(
            f"Expected a file, its text, a data frame or an array, but got a {type(source).__name__}."
        )
    return sheet, "the data"


def _array_order(observed: Sequence[str]) -> Sequence[str]:
    """An array has no names. Their order is clear if they are numbered, or if the graph has them sorted."""
    ordered = sorted(observed, key=natural)
    is_numbered = len({re.sub(r"\d+\Z", "#", name) for name in observed}) == 1
    if not is_numbered and ordered != list(observed):
        raise InputError(
            f"The array does not say in which order it has {spell_all(observed[:10])}. "
            "Give columns=[…] with the names in that order, or give a data frame."
        )
    return ordered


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
