"""The classes of distributions, and the rules that hold for every member of each."""

from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from reasoner.graphs.kinds import KINDS, Kind
from reasoner.logic.axioms import GAUSSOID, SEMIGRAPHOID, Axioms, load
from reasoner.logic.rules import Clause, Rule
from reasoner.logic.statement import Statement

if TYPE_CHECKING:
    from typing_extensions import TypeIs

DistributionClass: TypeAlias = Literal["discrete", "positive", "gaussian"]
#: A question may be asked within a class of distributions, or within a kind of graph.
Within: TypeAlias = Literal[DistributionClass, Kind]


class ClassRow(NamedTuple):
    #: What a sentence calls a member.
    noun: str
    #: The axioms that every member obeys.
    axioms: tuple[str, ...]
    #: The files in encodings/ of the known rules that hold besides.
    rules: tuple[str, ...]
    #: Whether a tuple of variables is again a variable of the class, so that letters may stand for sets.
    merges_variables: bool


CLASSES: dict[DistributionClass, ClassRow] = {
    "discrete": ClassRow("discrete distribution", SEMIGRAPHOID, ("discrete",), True),
    "positive": ClassRow(
        "strictly positive discrete distribution", (*SEMIGRAPHOID, "S5"), ("discrete", "positive"), True
    ),
    "gaussian": ClassRow("regular Gaussian", GAUSSOID, ("gaussian",), False),
}

#: The classes that every command takes. A kind needs a separation criterion for that.
ASKED_WITHIN: list[Within] = [*CLASSES, *(kind for kind, row in KINDS.items() if row.table is not None)]

#: Where the further rules of each file in encodings/ are proved.
PAPERS = {
    "discrete": "Matúš and Studený, with the labels of Studený (2021)",
    "positive": "the file encodings/positive.rules",
    "gaussian": "Lněnička and Matúš (2007)",
}


def is_kind(within: Within | None) -> "TypeIs[Kind]":
    return within in KINDS


def basic_axioms(within: Within) -> Axioms:
    return Axioms.named(KINDS[within].axioms if is_kind(within) else CLASSES[within].axioms)


def member_of(within: Within) -> str:
    """What a sentence calls one."""
    return f"graph of the kind {within}" if is_kind(within) else CLASSES[within].noun


@cache
def axioms_within(within: DistributionClass, *, on_sets: bool = False) -> Axioms:
    """With the published rules. `on_sets` lets their letters stand for sets, where that is sound."""
    known = [rule for file in CLASSES[within].rules for rule in load(file).values()]
    if on_sets and CLASSES[within].merges_variables:
        known = [Rule(rule.name, rule.title, tuple(map(_on_sets, rule.clauses))) for rule in known]
    return Axioms((*basic_axioms(within).rules, *known))


def _on_sets(clause: Clause) -> Clause:
    def raised(statements: tuple[Statement, ...]) -> tuple[Statement, ...]:
        return tuple(Statement(*(frozenset(map(str.upper, part)) for part in s.sets)) for s in statements)

    return Clause(clause.name, raised(clause.premises), raised(clause.alternatives))
