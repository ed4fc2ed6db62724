"""The forms in which callers may give statements, axioms and properties."""

import os
import sys
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, Protocol, TypeAlias, TypedDict, TypeVar

from msgspec import structs

from reasoner.answers.answer import Answer
from reasoner.answers.markov import MarkovQuestion
from reasoner.engines.graphs.orders import default_order
from reasoner.errors import InputError, suggestion
from reasoner.formats.files import located
from reasoner.formats.statements import read_rules
from reasoner.graphs.definitions import PropertyName
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import require_own_properties
from reasoner.logic.axioms import SEMIGRAPHOID, Axioms
from reasoner.logic.claims import Claim, Option
from reasoner.logic.rules import read_rule
from reasoner.logic.statement import Statement
from reasoner.syntax.axioms import chosen_axioms
from reasoner.syntax.rules import named_rule, parse_rule
from reasoner.syntax.statements import parse_claim, parse_claims, parse_names


class _Frame(Protocol):
    """A data frame, such as those of pandas and polars."""

    @property
    def columns(self) -> object: ...


StatementLike: TypeAlias = Statement | str
ClaimLike: TypeAlias = Claim | str
#: A path stands for the statements in its file, and a data frame for the results of tests in its rows.
ClaimsLike: TypeAlias = (
    Iterable[ClaimLike | os.PathLike[str] | _Frame] | StatementLike | os.PathLike[str] | _Frame
)
#: Each item is named by its `str`.
NamesLike: TypeAlias = Iterable[object] | str
ListedProperty: TypeAlias = Literal["minimal", PropertyName]

A = TypeVar("A", bound=Answer)


def as_claim(value: object, place: str) -> Claim:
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


class GoalFields(TypedDict):
    goal: Claim
    goals: tuple[Claim, ...]
    rule: str | None


def goal_fields(goal: ClaimLike | None, rule: str | None, own: Sequence[str] = ()) -> GoalFields:
    """`own` are the texts of the user's rules, one of which `rule` may name."""
    if rule is not None and goal is None:
        return GoalFields(goal=(), goals=(), rule=_as_rule(rule, own))
    if goal is None or rule is not None:
        raise InputError("Give either a goal or a rule (--rule).")
    first, *others = as_goals(goal)
    return GoalFields(goal=() if others else first, goals=(first, *others) if others else (), rule=None)


def as_goals(value: object) -> list[Claim]:
    """One claim, or those that `and` joins."""
    if not isinstance(value, str):
        return [as_claim(value, "the goal")]
    with located("the goal"):
        return list(dict.fromkeys(parse_claims(value)))


def as_statement(value: ClaimLike, place: str = "the statement") -> Statement:
    claim = as_claim(value, place)
    if not isinstance(claim, Statement):
        raise InputError(f"{place}: this takes a plain statement, with no 'not' and no 'or'.")
    return claim


def as_names(values: NamesLike) -> tuple[str, ...]:
    return parse_names(values) if isinstance(values, str) else tuple(map(str, values))


class AxiomFields(TypedDict):
    axioms: tuple[str, ...]
    own: tuple[str, ...]


def axiom_fields(values: NamesLike) -> AxiomFields:
    axioms = as_axioms(values)
    return AxiomFields(axioms=axioms.names, own=tuple(map(str, axioms.own)))


def as_axioms(values: NamesLike | os.PathLike[str]) -> Axioms:
    """The list is the whole set, unless it starts with `+`, which adds it to the default."""
    values = [values] if isinstance(values, os.PathLike) else values
    words = [word.strip() for word in (values.split(",") if isinstance(values, str) else map(str, values))]
    names = list(SEMIGRAPHOID if words and words[0].startswith("+") else ())
    own = []
    for word in (word.removeprefix("+").strip() for word in words):
        if word.lower().endswith(".rules") or "/" in word:
            own += read_rules(word)
        else:
            names.append(word)
    return chosen_axioms(names, own)


def _as_rule(text: str, own: Sequence[str]) -> str:
    """A rule's text or its name, in the spelling of certificates."""
    with located("the rule"):
        return (named_rule(text, map(read_rule, own)) or parse_rule(text)).body.replace("  ", " ")


def as_property(name: str) -> str:
    return str(name).strip().lower().replace("_", "-").replace(" ", "-")


def as_order(order: NamesLike | None, graph: Graph | None, *properties: str | None) -> tuple[str, ...]:
    """The order that a certificate records: one is needed exactly where ordered-local is.

    Raises InputError for a property that would be that of a stand-in, and not of the graph as it was given.
    """
    require_own_properties(graph, properties)
    if graph is None or "ordered-local" not in properties:
        if order is not None:
            raise InputError("An order applies only to the ordered-local property.")
        return ()
    return default_order(graph) if order is None else as_names(order)


def as_markov_question(graph: Graph, property: str, order: NamesLike | None) -> MarkovQuestion:
    name = as_property(property)
    return MarkovQuestion(graph=graph, property=name, order=as_order(order, graph, name))


def no_such(noun: str, word: object, choices: Collection[str]) -> InputError:
    """The error for a word that is none of the choices."""
    hint = suggestion(str(word).strip(), choices)
    return InputError(f"There is no {noun} {word!r}.{hint} Choose from {', '.join(choices)}.")


def as_limit(limit: int) -> int:
    if limit < 0:
        raise InputError(f"The limit is a number of statements, so it cannot be {limit}.")
    return min(limit, sys.maxsize - 1)


def noted(answer: A, *notes: Sequence[str]) -> A:
    """The answer, with the notes on how its input was read before its own."""
    return structs.replace(
        answer, notes=tuple(dict.fromkeys(note for some in (*notes, answer.notes) for note in some))
    )
