"""The premises of a question, from a list, from files and from a graph."""

from reasoner.api.arguments import (
    AxiomFields,
    ClaimLike,
    ClaimsLike,
    NamesLike,
    as_order,
    as_property,
    axiom_fields,
)
from reasoner.api.claims import Claims
from reasoner.api.graph import GraphLike, as_graph
from reasoner.graphs import graph as plain
from reasoner.logic.claims import Claim


class PremiseFields(AxiomFields):
    premises: tuple[Claim, ...]
    graph: plain.Graph | None
    start: str | None
    order: tuple[str, ...]


def premise_fields(
    premises: ClaimsLike,
    graph: GraphLike | None,
    start: str | None,
    order: NamesLike | None,
    axioms: NamesLike,
    *others: str,
    goal: ClaimLike | None = None,
) -> tuple[PremiseFields, list[str]]:
    """The fields of a question with premises, and the notes on how those were read.

    `others` are the question's further properties, which may need the order too.
    """
    read = None if graph is None else as_graph(graph)
    source, start = None if read is None else read.plain, start and as_property(start)
    claims = Claims(premises, "premise", source)
    notes = [*(read.notes if read else ()), *claims.notes(goal)]
    fields = PremiseFields(
        premises=tuple(claims.claims),
        graph=source,
        start=start,
        order=as_order(order, source, start, *others),
        **axiom_fields(axioms),
    )
    return fields, notes
