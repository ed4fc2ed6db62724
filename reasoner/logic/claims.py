"""Premises and goals: a statement, or alternatives, each of which is a statement or a dependence."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, Universe


class Option(Struct, frozen=True, forbid_unknown_fields=True):
    """That the statement holds, or that it does not."""

    statement: Statement
    holds: bool

    def __str__(self) -> str:
        return str(self.statement) if self.holds else f"not {self.statement}"


#: A statement, or options of which one must hold. A claim with no option is a contradiction.
Claim: TypeAlias = Statement | tuple[Option, ...]


class Options(tuple[Option, ...]):
    """A claim with `not` or `or`. It is the plain tuple, but prints as text that reads back."""

    __slots__ = ()

    def __str__(self) -> str:
        return spell_claim(self)

    def __repr__(self) -> str:
        return f"<{self}>"


class Disjunction(NamedTuple):
    """Where all the premises hold, one of the alternatives does: a claim, or an instance of a rule."""

    premises: tuple[Triple, ...]
    alternatives: tuple[Triple, ...]

    @property
    def triples(self) -> tuple[Triple, ...]:
        return self.premises + self.alternatives

    @property
    def denied(self) -> Triple | None:
        """The statement that it denies, if it is just one dependence."""
        return self.premises[0] if len(self.triples) == len(self.premises) == 1 else None

    def is_met(self, holds: Callable[[Triple], bool]) -> bool:
        return not all(map(holds, self.premises)) or any(map(holds, self.alternatives))

    def denial(self) -> list["Disjunction"]:
        """The claims that together say that this one is false."""
        return [*map(independence, self.premises), *map(dependence, self.alternatives)]


def independence(triple: Triple) -> Disjunction:
    return Disjunction((), (triple,))


def dependence(triple: Triple) -> Disjunction:
    return Disjunction((triple,), ())


def claim_of(options: Iterable[Option]) -> Claim:
    distinct = Options(dict.fromkeys(options))
    return distinct[0].statement if len(distinct) == 1 and distinct[0].holds else distinct


def signed(statement: Statement, holds: bool) -> Claim:
    """The statement, or its dependence."""
    return statement if holds else Options((Option(statement, False),))


def options_of(claim: Claim) -> tuple[Option, ...]:
    return (Option(claim, True),) if isinstance(claim, Statement) else claim


def statements_of(claims: Iterable[Claim]) -> list[Statement]:
    """Those that the claims hold or deny."""
    found = []
    for claim in claims:
        if isinstance(claim, Statement):
            found.append(claim)
        else:
            for option in claim:
                found.append(option.statement)
    return found


def variables_of(claims: Iterable[Claim]) -> set[str]:
    statements = statements_of(claims)
    sets = {s.a for s in statements} | {s.b for s in statements} | {s.given for s in statements}
    return set[str]().union(*sets)


def spell_claim(claim: Claim) -> str:
    return " or ".join(map(str, options_of(claim))) or "a contradiction"


def encode_claim(claim: Claim, universe: Universe) -> Disjunction:
    if isinstance(claim, Statement):
        return independence(universe.encode(claim))
    sides: tuple[list[Triple], list[Triple]] = [], []
    for option in claim:
        sides[option.holds].append(universe.encode(option.statement))
    return Disjunction(tuple(sides[False]), tuple(sides[True]))
