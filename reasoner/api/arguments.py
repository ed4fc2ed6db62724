"""The forms in which callers may give statements, axioms and properties."""

import sys
from collections.abc import Callable, Iterable
from typing import TypeAlias, TypedDict, TypeVar

from reasoner.errors import InputError
from reasoner.formats.files import located
from reasoner.formats.statements import read_rules, refuse_run_together, statement_lines
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import default_order
from reasoner.kernel.subjects import Reading
from reasoner.logic.axioms import SEMIGRAPHOID, Axioms
from reasoner.logic.claims import Claim, Option
from reasoner.logic.statement import Statement
from reasoner.logic.syntax import parse_claim, parse_names

StatementLike: TypeAlias = Statement | str
ClaimLike: TypeAlias = Claim | str
ClaimsLike: TypeAlias = Iterable[ClaimLike] | StatementLike
NamesLike: TypeAlias = Iterable[str] | str

T = TypeVar("T")


def as_claim(value: ClaimLike, place: str) -> Claim:
    if isinstance(value, Statement) or (
        isinstance(value, tuple) and {type(part) for part in value} == {Option}
    ):
        return value
    if hasattr(value, "event1"):  # an IndependenceAssertion of pgmpy
        return Statement(*(frozenset(map(str, getattr(value, f"event{i}"))) for i in (1, 2, 3)))
    if not isinstance(value, str):
        raise InputError(f"{place}: expected text such as 'a _||_ b | c', or a Statement, but got {value!r}.")
    with located(place):
        return parse_claim(value)


def as_statement(value: ClaimLike, place: str = "the statement") -> Statement:
    claim = as_claim(value, place)
    if not isinstance(claim, Statement):
        raise InputError(f"{place}: this takes a plain statement, with no 'not' and no 'or'.")
    return claim


def as_list(values: ClaimsLike) -> list[ClaimLike]:
    """A collection of statements, pgmpy's `Independencies`, or one text with a statement a line."""
    if isinstance(values, str):
        return [line for _, line in statement_lines(values)]
    if hasattr(values, "get_assertions"):
        return list(values.get_assertions())
    return list(values) if isinstance(values, Iterable) else [values]


def each(convert: Callable[[ClaimLike, str], T], values: ClaimsLike, what: str) -> tuple[T, ...]:
    return tuple(convert(value, f"{what} {number}") for number, value in enumerate(as_list(values), start=1))


def as_names(values: NamesLike) -> tuple[str, ...]:
    return parse_names(values) if isinstance(values, str) else tuple(map(str, values))


class AxiomFields(TypedDict):
    axioms: tuple[str, ...]
    own: tuple[str, ...]


def axiom_fields(values: NamesLike) -> AxiomFields:
    """The list is the whole set, unless it starts with `+`, which adds it to the default."""
    words = [word.strip() for word in (values.split(",") if isinstance(values, str) else map(str, values))]
    names = list(SEMIGRAPHOID if words and words[0].startswith("+") else ())
    own = []
    for word in (word.removeprefix("+").strip() for word in words):
        if word.lower().endswith(".rules") or "/" in word:
            own += read_rules(word)
        else:
            names.append(word)
    axioms = Axioms.named([*names, *(rule.name for rule in own)], own)
    return AxiomFields(axioms=axioms.names, own=tuple(map(str, axioms.own)))


def as_property(name: str) -> str:
    return str(name).strip().lower().replace("_", "-").replace(" ", "-")


def as_order(order: NamesLike | None, graph: Graph | None, *properties: str | None) -> tuple[str, ...]:
    """The order that a certificate records: one is needed exactly where ordered-local is."""
    if graph is None or "ordered-local" not in properties:
        if order is not None:
            raise InputError("An order applies only to the ordered-local property.")
        return ()
    return default_order(graph) if order is None else as_names(order)


def as_reading(graph: Graph, property: str, order: NamesLike | None) -> Reading:
    name = as_property(property)
    return Reading(graph=graph, property=name, order=as_order(order, graph, name))


class PremiseFields(AxiomFields):
    premises: tuple[Claim, ...]
    graph: Graph | None
    start: str | None
    order: tuple[str, ...]


def premise_fields(
    premises: ClaimsLike,
    graph: Graph | None,
    start: str | None,
    order: NamesLike | None,
    axioms: NamesLike,
    *others: str,
    goal: ClaimLike | None = None,
) -> PremiseFields:
    start, premises = start and as_property(start), as_list(premises)
    claims = each(as_claim, premises, "premise")
    if graph is None:
        refuse_run_together([*claims, *([as_claim(goal, "the goal")] if goal else [])], [*premises, goal])
    return PremiseFields(
        premises=claims,
        graph=graph,
        start=start,
        order=as_order(order, graph, start, *others),
        **axiom_fields(axioms),
    )


def as_limit(limit: int) -> int:
    if limit < 0:
        raise InputError(f"The limit is a number of statements, so it cannot be {limit}.")
    return min(limit, sys.maxsize - 1)
