"""Functional dependence: `H(b | a, c) = 0` says that b is a function of a and c."""

from collections.abc import Iterable

from msgspec import Struct

from reasoner.errors import InputError
from reasoner.logic.names import spell, spell_all
from reasoner.logic.statement import Statement, require_names
from reasoner.logic.triples import Triple, Universe


class Function(Struct, frozen=True, forbid_unknown_fields=True):
    """The variable `value` is a function of the variables `of`."""

    value: str
    of: frozenset[str]

    def __post_init__(self) -> None:
        require_names(self.variables)
        if self.value in self.of:
            raise InputError(f"{spell(self.value)} is on both sides of the bar")

    @property
    def variables(self) -> frozenset[str]:
        return self.of | {self.value}

    def statement(self, variables: Iterable[str]) -> Statement | None:
        """Given `of`, the value is independent of all the others, if there are any. Proofs use just this."""
        others = frozenset(variables) - self.variables
        return Statement(frozenset([self.value]), others, self.of) if others else None

    def triple(self, universe: Universe) -> Triple:
        """Given `of`, the value is independent of itself. Only a table can be asked about such a triple."""
        value = universe.mask([self.value])
        return value, value, universe.mask(self.of)

    def __str__(self) -> str:
        return f"H({spell(self.value)}{f' | {spell_all(self.of)}' if self.of else ''}) = 0"
