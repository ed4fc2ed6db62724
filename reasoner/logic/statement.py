"""Conditional independence statements, on named variables."""

from functools import lru_cache

from msgspec import Struct

from reasoner.errors import InputError, is_printable
from reasoner.logic.names import spell_all


@lru_cache(maxsize=256)  # Statements that are made one after another mostly share their sets.
def require_names(names: frozenset[str]) -> None:
    """A name with a line break could pass for a line of an answer, or end a comment in a saved file."""
    try:
        if "" not in names and is_printable("".join(names)):
            return
    except TypeError:
        raise InputError("each name in a Statement is a string") from None
    wrong = min(name for name in names if not name or not is_printable(name))
    raise InputError(f"the name {wrong!r} is empty or holds a control character")


class Statement(Struct, frozen=True, forbid_unknown_fields=True):
    """`a _||_ b | given`: three disjoint sets of variables, the first two not empty.

    The sides are ordered, since symmetry is an axiom that a user may leave out.
    """

    a: frozenset[str]
    b: frozenset[str]
    given: frozenset[str]

    def __post_init__(self) -> None:
        a, b, given = self.a, self.b, self.given
        if not type(a) is type(b) is type(given) is frozenset:
            raise InputError("a Statement holds three frozensets of names; parse_statement reads text")
        if not a or not b:
            raise InputError("each side of a statement needs a variable")
        require_names(a)
        require_names(b)
        require_names(given)
        if not (a.isdisjoint(b) and a.isdisjoint(given) and b.isdisjoint(given)):
            shared = a & b | a & given | b & given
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
