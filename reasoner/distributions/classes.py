"""The classes of distributions, and the rules that hold for every member of each."""

from functools import cache
from typing import Literal, TypeAlias

from reasoner.logic.axioms import Axioms, load
from reasoner.logic.rules import Clause, Rule
from reasoner.logic.statement import Statement

DistributionClass: TypeAlias = Literal["discrete", "positive", "gaussian"]

#: For each class, its name in a sentence, and the family of axioms that it obeys.
CLASSES: dict[DistributionClass, tuple[str, str]] = {
    "discrete": ("discrete distribution", "semigraphoid"),
    "positive": ("strictly positive discrete distribution", "graphoid"),
    "gaussian": ("regular Gaussian", "gaussoid"),
}

#: Where the further rules of each file in encodings/ are proved.
PAPERS = {
    "discrete": "Matúš and Studený, with the labels of Studený (2021)",
    "gaussian": "Lněnička and Matúš (2007)",
}


def basic_axioms(within: DistributionClass) -> Axioms:
    return Axioms.named([CLASSES[within][1]])


@cache
def axioms_within(within: DistributionClass, *, on_sets: bool = False) -> Axioms:
    """With the published rules. `on_sets` lets their letters stand for sets, where that is sound."""
    known = list(load("gaussian" if within == "gaussian" else "discrete").values())
    if on_sets and within != "gaussian":
        known = [Rule(rule.name, rule.title, tuple(map(_on_sets, rule.clauses))) for rule in known]
    return Axioms((*basic_axioms(within).rules, *known))


def _on_sets(clause: Clause) -> Clause:
    def raised(statements: tuple[Statement, ...]) -> tuple[Statement, ...]:
        return tuple(Statement(*(frozenset(map(str.upper, part)) for part in s.sets)) for s in statements)

    return Clause(clause.name, raised(clause.premises), raised(clause.alternatives))


def paper_of(rule: str) -> str | None:
    return next((paper for file, paper in PAPERS.items() if rule in load(file)), None)
