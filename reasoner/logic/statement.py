"""Conditional independence statements, on named variables."""

from msgspec import Struct

from reasoner.errors import InputError
from reasoner.logic.names import spell_all


class Statement(Struct, frozen=True, forbid_unknown_fields=True):
    """`a _||_ b | given`: three disjoint sets of variables, the first two not empty.

    The sides are ordered, since symmetry is an axiom that a user may leave out.
    """

    a: frozenset[str]
    b: frozenset[str]
    given: frozenset[str]

    def __post_init__(self) -> None:
        if not type(self.a) is type(self.b) is type(self.given) is frozenset:
            raise InputError("a Statement holds three frozensets of names; parse_statement reads text")
        if not self.a or not self.b:
            raise InputError("each side of a statement needs a variable")
        if shared := self.a & self.b | self.a & self.given | self.b & self.given:
            raise InputError(f"the three sets must be disjoint, but {spell_all(shared)} is in two of them")

    @property
    def sets(self) -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
        return self.a, self.b, self.given

    @property
    def variables(self) -> frozenset[str]:
        return self.a | self.b | self.given

    def __str__(self) -> str:
        given = f" | {spell_all(self.given)}" if self.given else ""
        return f"{spell_all(self.a)} _||_ {spell_all(self.b)}{given}"

    def __repr__(self) -> str:
        return f"<{self}>"
