"""The forms in which callers may give statements, axioms and properties."""

import sys
from collections.abc import Iterable
from typing import TypeAlias, TypedDict

from reasoner.errors import InputError
from reasoner.formats.files import located
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import default_order
from reasoner.kernel.question import Reading
from reasoner.logic.axioms import SEMIGRAPHOID, Axioms
from reasoner.logic.statement import Statement
from reasoner.logic.syntax import content_lines, parse_names, parse_statement

StatementLike: TypeAlias = Statement | str
StatementsLike: TypeAlias = Iterable[StatementLike] | StatementLike
NamesLike: TypeAlias = Iterable[str] | str


def as_statement(value: StatementLike, place: str = "the statement") -> Statement:
    if isinstance(value, Statement):
        return value
    if not isinstance(value, str):
        raise InputError(f"{place}: expected text such as 'a _||_ b | c', or a Statement, but got {value!r}.")
    with located(place):
        return parse_statement(value)


def as_statements(values: StatementsLike, what: str) -> tuple[Statement, ...]:
    """Statements, or one text with a statement a line."""
    if isinstance(values, str):
        values = [line for _, line in content_lines(values)]
    elif not isinstance(values, Iterable):
        values = [values]
    return tuple(as_statement(value, f"{what} {number}") for number, value in enumerate(values, start=1))


def as_words(values: NamesLike) -> list[str]:
    """The items of a list, or of a text with commas."""
    return [word.strip() for word in values.split(",")] if isinstance(values, str) else list(values)


def as_axioms(values: NamesLike) -> Axioms:
    """The list is the whole set, unless it starts with `+`, which adds it to the default."""
    words = as_words(values)
    default = SEMIGRAPHOID if words and words[0].startswith("+") else ()
    return Axioms.named([*default, *(word.removeprefix("+") for word in words)])


def as_property(name: str) -> str:
    return str(name).strip().lower().replace("_", "-").replace(" ", "-")


def as_order(order: NamesLike | None, graph: Graph | None, *properties: str | None) -> tuple[str, ...]:
    """The order that a certificate records: one is needed exactly where ordered-local is."""
    if graph is None or "ordered-local" not in properties:
        if order is not None:
            raise InputError("An order applies only to the ordered-local property.")
        return ()
    if isinstance(order, str):
        return parse_names(order)
    return default_order(graph) if order is None else tuple(map(str, order))


def as_reading(graph: Graph, property: str, order: NamesLike | None) -> Reading:
    name = as_property(property)
    return Reading(graph=graph, property=name, order=as_order(order, graph, name))


class PremiseFields(TypedDict):
    premises: tuple[Statement, ...]
    graph: Graph | None
    start: str | None
    order: tuple[str, ...]
    axioms: tuple[str, ...]


def premise_fields(
    premises: StatementsLike,
    graph: Graph | None,
    start: str | None,
    order: NamesLike | None,
    axioms: NamesLike,
) -> PremiseFields:
    start = start and as_property(start)
    return PremiseFields(
        premises=as_statements(premises, "premise"),
        graph=graph,
        start=start,
        order=as_order(order, graph, start),
        axioms=as_axioms(axioms).names,
    )


def as_limit(limit: int) -> int:
    if limit < 0:
        raise InputError(f"The limit is a number of statements, so it cannot be {limit}.")
    return min(limit, sys.maxsize - 1)
