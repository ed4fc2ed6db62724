"""A graph against a distribution, or against observations."""

import os
import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, get_args

from reasoner.answers.fit import FitAnswer
from reasoner.api.arguments import (
    ListedProperty,
    NamesLike,
    as_limit,
    as_markov_question,
    as_names,
    as_property,
    noted,
)
from reasoner.api.claims import as_alpha
from reasoner.api.given_distribution import read_distribution
from reasoner.api.graph import Graph, GraphLike, as_graph
from reasoner.api.structure import MARKOV_LIMIT
from reasoner.errors import InputError, suggestion
from reasoner.formats.files import located
from reasoner.kernel.graph_questions import FitQuestion
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.names import natural, spell, spell_all

if TYPE_CHECKING:
    from reasoner.formats.observations.columns import Kind

TestName: TypeAlias = Literal["auto", "fisher-z", "chi-square", "regression"]
#: From the values of x, of y and of the given columns, to p or to (statistic, p).
OwnTest: TypeAlias = Callable[[Any, Any, Any], object]

#: Other programs' names for them.
_ALSO_CALLED = {
    "fisherz": "fisher-z",
    "chisq": "chi-square",
    "chi2": "chi-square",
    "chi-squared": "chi-square",
}
#: Tests that an answer may name, and the choice under which each stands in where the usual test errs.
_STAND_INS = {"g-square": "chi-square", "rank-sum": "regression", "spearman": "auto", "student-t": "auto"}


def fit(
    graph: GraphLike,
    table: object = None,
    covariance: object = None,
    *,
    data: object = None,
    columns: NamesLike | None = None,
    tolerance: float | None = None,
    property: ListedProperty | None = None,
    order: NamesLike | None = None,
    alpha: float | None = None,
    test: TestName | OwnTest | None = None,
    numeric: NamesLike | None = None,
    categorical: NamesLike | None = None,
    count: str | Literal[False] | None = None,
    limit: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> FitAnswer:
    """Do observations reject what the graph implies? Or is a distribution Markov to it, and faithful?

    For observations, the verdict is no if an implication is rejected, yes if each was tested and none is,
    and otherwise unknown. The answer's `tests` have the details.

    Args:
        graph: A Graph, its text, its path, or the graph of another library.
        table: Probabilities or counts: a file, its text of several lines, a data frame, or a NumPy array.
        covariance: In place of a table, a matrix in any of those forms.
        data: In place of both, observations in any of those forms: a row each, or with a count.
        columns: The names of a NumPy array's variables.
        tolerance: For a table or a matrix, a violation up to this counts as none. By default, one that
            rounding may explain gives unknown.
        property: The implications to test on data. By default, the minimal list, as in `markov`.
        order: The topological order for ordered-local. By default, the least name comes first.
        alpha: The most chance of rejecting any implication of a true graph. By default, 0.05.
        test: One test for all implications, in place of the one that suits their columns. Or a function
            `test(x, y, given)` of two vectors and a matrix, which returns p or (statistic, p).
        numeric: Nodes whose columns are amounts, though they have few values.
        categorical: Nodes whose columns are categories, though they are numbers.
        count: The column that says how often each row was observed, or False if there is none.
        limit: The most implications to test, by default 100,000. If there are more, there is no yes.
        timeout: The seconds, after the data are read, at which what is left stays unknown.

    Raises:
        InputError: The data cannot be read, are no distribution, or do not have the graph's observed nodes.

    >>> fit("a; b", table="a,b,count\\n0,0,1\\n1,1,1").properties["global"]
    Gap(statement=<a _||_ b>, size=0.25, sure=True)
    >>> [found] = fit("a; b", data="a,b,count\\n0,0,20\\n0,1,10\\n1,0,10\\n1,1,20").tests
    >>> found.test, round(found.p, 4), found.result
    ('chi-square', 0.0098, 'rejected')
    """
    graph = as_graph(graph)
    if sum(source is not None for source in (table, covariance, data)) != 1:
        raise InputError(
            "Give either observations (--data), a table (--table) or a covariance matrix (--covariance)."
        )
    if not graph.observed:
        raise InputError("The graph has no observed node.")
    if data is None:
        options = {"property": property, "order": order, "alpha": alpha, "test": test, "numeric": numeric}
        options |= {"categorical": categorical, "count": count, "limit": limit}
        if idle := [name for name, value in options.items() if value is not None]:
            raise InputError(
                f"--{idle[0]} goes with observations (--data). A table or a matrix is not tested."
            )
        return _fit_distribution(graph, table, covariance, columns, tolerance, timeout)
    if tolerance is not None:
        raise InputError("--tolerance goes with a table or a matrix. For observations, give --alpha.")
    from reasoner.formats.observations.reading import read_observations
    from reasoner.questions.fit_data import fit_data

    listing, level = as_markov_question(graph.plain, property or "minimal", order), as_alpha(alpha)
    chosen, most = _as_test(test), as_limit(MARKOV_LIMIT if limit is None else limit)
    kinds, names = _kinds(graph, chosen, numeric, categorical), _array_names(data, graph.observed, columns)
    is_file = isinstance(data, os.PathLike) or (isinstance(data, str) and "\n" not in data)
    with located(data if is_file else "the data"):
        observations = read_observations(data, graph.plain, kinds, _as_count(count), names)
    with time_limit(timeout):
        return noted(fit_data(listing, observations, level, chosen, most), graph.notes, observations.notes)


def _as_test(test: object) -> str | OwnTest | None:
    if test is None or callable(test):
        return test
    name = _ALSO_CALLED.get(as_property(str(test)), as_property(str(test)))
    if name in _STAND_INS:
        raise InputError(
            f"The test {name} cannot be chosen, since it only stands in where the usual test would err. "
            f"--test {_STAND_INS[name]} uses it there."
        )
    if name not in get_args(TestName):
        raise InputError(f"There is no test {str(test)!r}. Choose from {', '.join(get_args(TestName))}.")
    return None if name == "auto" else name


def _as_count(count: object) -> str | bool | None:
    return None if count is None else False if count is False or count == "none" else str(count)


def _kinds(
    graph: Graph, test: object, numeric: NamesLike | None, categorical: NamesLike | None
) -> "dict[str, Kind]":
    """The kinds of column that the user has settled, by name or by choosing a test that takes only one."""
    needed: Kind | None = "numeric" if test == "fisher-z" else "categorical" if test == "chi-square" else None
    kinds: dict[str, Kind] = {} if needed is None else dict.fromkeys(graph.observed, needed)
    named: dict[Kind, NamesLike | None] = {"numeric": numeric, "categorical": categorical}
    for kind, names in named.items():
        # Each text is a node's name as it stands, or a list of names.
        texts = [names] if isinstance(names, str) else as_names(() if names is None else names)
        for name in (name for text in texts for name in ([text] if text in graph.nodes else as_names(text))):
            if name not in graph.observed:
                raise InputError(
                    f"--{kind}: {spell(name)} is no observed node.{suggestion(name, graph.observed)}"
                )
            if kinds.setdefault(name, kind) != kind:
                other = f"--test {test}" if needed else "--numeric"
                raise InputError(f"--{kind}: {spell(name)} cannot be {kind}, since {other} says otherwise.")
    return kinds


def _fit_distribution(
    graph: Graph,
    table: object,
    covariance: object,
    columns: NamesLike | None,
    tolerance: float | None,
    timeout: float,
) -> FitAnswer:
    from reasoner.questions.fit import fit as answer

    names = _array_names(table if covariance is None else covariance, graph.observed, columns)
    data = read_distribution(table, covariance, graph.plain, names, tolerance)
    question = FitQuestion(
        graph=graph.plain, distribution=data.distribution, rounding=data.rounding, tolerance=tolerance
    )
    with time_limit(timeout):
        found = answer(question)
    hint = "Observed counts almost never fit exactly. To test whether chance explains this, give --data."
    return noted(
        found, graph.notes, data.notes, found.notes, [hint] * (data.has_counts and found.verdict == "no")
    )


def _array_names(source: object, observed: Sequence[str], columns: NamesLike | None) -> Sequence[str] | None:
    """None for any other source than an array with no names of its own."""
    from reasoner.formats.frames import is_plain_array

    if is_plain_array(source):
        return _array_order(observed) if columns is None else as_names(columns)
    if columns is not None:
        raise InputError("Only a NumPy array takes columns. Other data have a header.")
    return None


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
