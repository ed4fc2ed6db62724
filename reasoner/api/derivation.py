"""The question of what follows."""

from collections.abc import Sequence

from msgspec import structs

from reasoner.answers.derive import DeriveQuestion
from reasoner.api.arguments import ClaimsLike, NamesLike, as_names
from reasoner.api.given_distribution import graph_without_edges, read_distribution
from reasoner.api.graph import GraphLike
from reasoner.api.model import Model
from reasoner.api.premises import class_and_axioms, premise_fields
from reasoner.distributions.classes import Within
from reasoner.engines.choice import Engine
from reasoner.errors import InputError
from reasoner.graphs.definitions import PropertyName
from reasoner.limits import DEFAULT_TIMEOUT
from reasoner.logic.axioms import SEMIGRAPHOID
from reasoner.questions.common import refuse_engine


def derive(
    premises: ClaimsLike = (),
    *,
    graph: GraphLike | None = None,
    from_: PropertyName | None = None,
    order: NamesLike | None = None,
    axioms: NamesLike | None = None,
    within: Within | None = None,
    variables: NamesLike | None = None,
    table: object = None,
    covariance: object = None,
    columns: NamesLike | None = None,
    tolerance: float | None = None,
    engine: Engine = "auto",
    alpha: float | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Model:
    """What follows from the premises, and from the property `from_` of `graph`? Or what has a distribution?

    Args:
        premises: Statements, a text with one on each line, the `Path` of such a file, or a table of tests.
        graph: A graph whose property `from_` gives more premises.
        from_: That Markov property.
        order: The topological order for ordered-local. By default, the least name comes first.
        axioms: Names of axioms or families, or paths of .rules files. A leading + adds to the default, S1–S4.
        within: In place of axioms, a class of distributions, or a kind of graph on these variables.
        variables: Those of the model beside the ones that the premises mention. Of a table or a matrix, the
            only ones to keep.
        table: In place of premises, probabilities or counts, in any form that `fit` takes.
        covariance: In place of a table, a matrix.
        columns: The names of a NumPy array's variables.
        tolerance: For a table or a matrix, a violation up to this counts as none. By default, one that
            rounding may explain leaves its statement undecided.
        engine: The default picks one, and may also use a theorem.
        alpha: In a table of tests, a row is an independence iff its p is above this. By default, 0.05.
        timeout: The seconds after which a method of the model raises Undecided.

    Raises:
        InputError: An argument cannot be read. Premises that contradict each other raise it on first use.

    >>> model = derive(["a _||_ b, c | d"])
    >>> "a _||_ b | c, d" in model, model.count()
    (True, 4)
    >>> list(derive(table="a,b,c,count\\n0,0,0,1\\n0,1,1,1\\n1,0,1,1\\n1,1,0,1"))
    [<a _||_ b>, <a _||_ c>, <b _||_ c>]
    """
    named = () if variables is None else as_names(variables)
    chosen, rules = class_and_axioms(within, axioms)
    fields, notes, _ = premise_fields(premises, graph, from_, order, rules, further=named, alpha=alpha)
    if table is not None or covariance is not None:
        options = {
            "--graph": graph,
            "--from": from_,
            "--axioms": axioms,
            "--within": within,
            "--alpha": alpha,
        }
        idle = ["premise"] * bool(fields["premises"]) + ["--engine"] * (engine != "auto")
        if idle := idle + [name for name, value in options.items() if value is not None]:
            raise InputError(f"A table or a matrix has its own statements, and takes no {idle[0]}.")
        question, notes = _of_distribution(table, covariance, named, columns, tolerance)
        return Model(question, engine, timeout, notes)
    if tolerance is not None or columns is not None:
        option = "--tolerance" if columns is None else "columns"
        raise InputError(f"{option} goes with a table (--table) or a matrix (--covariance).")
    refuse_engine(chosen, engine)
    question = DeriveQuestion(within=chosen, **fields)
    if question.graph is not None:
        question.universe.numbers(named)  # raises unless they are nodes
    elif not set(named) <= set(question.universe.names):
        question = structs.replace(
            question, variables=graph_without_edges([*question.universe.names, *named]).nodes
        )
    return Model(question, engine, timeout, notes)


def _of_distribution(
    table: object, covariance: object, kept: Sequence[str], columns: NamesLike | None, tolerance: float | None
) -> tuple[DeriveQuestion, list[str]]:
    from reasoner.formats.frames import is_plain_array

    if table is not None and covariance is not None:
        raise InputError("Give either a table (--table) or a covariance matrix (--covariance).")
    if is_plain_array(table if covariance is None else covariance) != (columns is not None):
        raise InputError("A NumPy array needs columns=[…] to name its variables. Other data have a header.")
    array_names = None if columns is None else as_names(columns)
    data = read_distribution(table, covariance, None, array_names, tolerance, kept)
    question = DeriveQuestion(
        axioms=SEMIGRAPHOID,
        variables=data.distribution.variables,
        distribution=data.distribution,
        rounding=data.rounding,
        tolerance=tolerance,
    )
    return question, data.notes
