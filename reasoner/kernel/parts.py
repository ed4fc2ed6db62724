"""The questions with one goal each to which a rule, or a goal with `and`, comes down.

A part of a rule is one of its conclusions, with some of its sets empty. Each other letter is one variable.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple, TypeVar, cast

from msgspec import structs

from reasoner.distributions.classes import CLASSES, DistributionClass, is_kind
from reasoner.errors import InputError
from reasoner.kernel.premise_questions import Entailment, Implication
from reasoner.logic.claims import Option, claim_of
from reasoner.logic.rules import Clause, is_single
from reasoner.logic.statement import Statement

Q = TypeVar("Q", bound=Entailment)


class Place(NamedTuple):
    """Which part is meant."""

    #: The number of the conclusion, or of the goal, from 0.
    conclusion: int
    empty: tuple[str, ...] = ()
    #: The sets that have two variables. A counterexample may need that.
    doubled: tuple[str, ...] = ()


def places(question: Entailment) -> Iterator[Place]:
    """The places of the parts that a yes must settle."""
    if question.rule is None:
        yield from map(Place, range(len(question.goals)))
        return
    for number, clause in enumerate(question.schema.clauses):
        sets, always = clause.capitals, spared(question, clause)
        for empty in (chosen for size in range(len(sets) + 1) for chosen in combinations(sets, size)):
            if always <= set(empty) and all(s.a - {*empty} and s.b - {*empty} for s in clause.statements):
                yield Place(number, empty)


def spared(question: Entailment, clause: Clause) -> set[str]:
    """The sets that are given in every statement, where it is enough to take them empty.

    Given each value of such a set, a distribution is one of its class again. With `or`, the same alternative
    must hold at every value, and it does for a Gaussian, whose covariances do not depend on the value.
    """
    within = _class_of(question)
    is_enough = within == "gaussian" or (within is not None and len(clause.alternatives) == 1)
    return set(clause.carried) if is_enough else set()


def _class_of(question: Entailment) -> DistributionClass | None:
    within = question.within if isinstance(question, Implication) else None
    return None if is_kind(within) else within


def part(question: Q, place: Place) -> Q:
    """Raises InputError if there is no such part."""
    if Place(place.conclusion, place.empty) not in places(question) or question.goal:
        raise InputError("The question has no such part.")
    if question.rule is None:
        return cast(Q, question.about(question.goals[place.conclusion]))
    clause = question.schema.clauses[place.conclusion]
    sets = [letter for letter in clause.capitals if letter not in place.empty]
    values = {x: [x] for x in clause.letters if is_single(x)} | {
        x: [x, f"{x}'"] if x in place.doubled else [x] for x in sets
    }
    statements = [
        Statement(*(frozenset(name for x in letters for name in values.get(x, ())) for letters in s.sets))
        for s in clause.statements
    ]
    within, count = _class_of(question), len(clause.premises)
    return structs.replace(
        question,
        rule=None,
        premises=tuple(statements[:count]),
        goal=claim_of(Option(statement, True) for statement in statements[count:]),
        sets=() if within is not None and CLASSES[within].merges_variables else tuple(sets),
    )
