"""The premises of a question, from a list, from files and from a graph."""

from collections.abc import Iterable

from reasoner.api.arguments import (
    AxiomFields,
    ClaimLike,
    ClaimsLike,
    NamesLike,
    as_goals,
    as_order,
    as_property,
    axiom_fields,
    no_such,
)
from reasoner.api.claims import Claims
from reasoner.api.graph import GraphLike, as_graph
from reasoner.distributions.classes import ASKED_WITHIN, Within, basic_axioms
from reasoner.errors import InputError
from reasoner.graphs import graph as plain
from reasoner.graphs.deterministic import function_of_parents, is_plain_dag
from reasoner.graphs.kinds import KINDS
from reasoner.logic.axioms import SEMIGRAPHOID
from reasoner.logic.claims import Claim, variables_of
from reasoner.logic.functions import Function
from reasoner.syntax.axioms import FAMILIES


class PremiseFields(AxiomFields):
    premises: tuple[Claim, ...]
    graph: plain.Graph | None
    start: str | None
    order: tuple[str, ...]
    functions: tuple[Function, ...]


def premise_fields(
    premises: ClaimsLike,
    graph: GraphLike | None,
    start: str | None,
    order: NamesLike | None,
    axioms: NamesLike,
    *others: str,
    goal: ClaimLike | None = None,
    further: Iterable[str] = (),
    alpha: float | None = None,
) -> tuple[PremiseFields, list[str], Claims]:
    """The fields of a question with premises, the notes on how those were read, and their reader.

    `others` are the question's further properties, which may need the order too. `further` are its
    variables beside those of the premises and the goal, which the statement of a function must have too.
    """
    read = None if graph is None else as_graph(graph)
    source, start = None if read is None else read.plain, start and as_property(start)
    marked = []
    if (
        read is not None
        and read.deterministic
        and is_plain_dag(read.plain)
        and start == "local"
        and not others
    ):
        # The functions say all that the marks do. A mark that is left makes the question refuse the graph.
        marked = [function_of_parents(read.plain, node) for node in read.deterministic]
        source = read.without_deterministic().plain
    beside = variables_of(as_goals(goal) if goal else ()).union(further)
    claims = Claims(premises, "premise", source, alpha, beside=beside, marked=marked)
    notes = [*(read.notes if read else ()), *claims.notes(goal)]
    fields = PremiseFields(
        premises=tuple(claims.claims),
        functions=claims.functions,
        graph=source,
        start=start,
        order=as_order(order, source, start, *others),
        **axiom_fields(axioms),
    )
    return fields, notes, claims


def as_within(word: str) -> Within:
    """A class of distributions, or a kind of graph that has a criterion."""
    name = str(word).strip().lower().replace("_", "-")
    if name in KINDS and name not in ASKED_WITHIN:
        raise InputError(
            f"No separation criterion is known for the kind {name}, so it is no class to ask within."
        )
    if name not in ASKED_WITHIN and name in FAMILIES:
        raise InputError(f"{name} is no class, but a family of axioms: see --axioms {name}.")
    if name not in ASKED_WITHIN:
        raise no_such("class", word, ASKED_WITHIN)
    return name


def class_and_axioms(within: Within | None, axioms: NamesLike | None) -> tuple[Within | None, NamesLike]:
    if within is None:
        return None, SEMIGRAPHOID if axioms is None else axioms
    if axioms is not None:
        raise InputError("Give either axioms (--axioms) or a class (--within), which brings its own.")
    return (chosen := as_within(within)), basic_axioms(chosen).names
