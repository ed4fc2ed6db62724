"""The question of what follows."""

from reasoner.answers.derive import DeriveQuestion
from reasoner.api.arguments import (
    ClaimsLike,
    NamesLike,
)
from reasoner.api.graph import GraphLike
from reasoner.api.model import Model
from reasoner.api.premises import premise_fields
from reasoner.engines.choice import Engine
from reasoner.graphs.definitions import PropertyName
from reasoner.limits import DEFAULT_TIMEOUT
from reasoner.questions.derive import Derivation


def derive(
    premises: ClaimsLike = (),
    *,
    graph: GraphLike | None = None,
    from_: PropertyName | None = None,
    order: NamesLike | None = None,
    axioms: NamesLike = "semigraphoid",
    engine: Engine = "auto",
    alpha: float | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Model:
    """What follows from the premises, and from the property `from_` of `graph`?

    Args:
        premises: Statements, a text with one on each line, the `Path` of such a file, or a table of tests.
        graph: A graph whose property `from_` gives more premises.
        from_: That Markov property.
        order: The topological order for ordered-local. By default, the least name comes first.
        axioms: Names of axioms or families, or paths of .rules files. A leading + adds to S1–S4.
        engine: The default picks one, and may also use a theorem.
        alpha: In a table of tests, a row is an independence iff its p is above this. By default, 0.05.
        timeout: The seconds after which a method of the model raises Undecided.

    Raises:
        InputError: An argument cannot be read. Premises that contradict each other raise it on first use.

    >>> model = derive(["a _||_ b, c | d"])
    >>> "a _||_ b | c, d" in model, model.count()
    (True, 4)
    """
    fields, notes, _ = premise_fields(premises, graph, from_, order, axioms, alpha=alpha)
    return Model(Derivation(DeriveQuestion(**fields), engine), timeout, notes)
