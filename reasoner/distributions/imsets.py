"""Mutual information as a sum of entropies: I(A; B | C) = H(AC) + H(BC) - H(ABC) - H(C)."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from reasoner.logic.triples import Triple


def imset(triple: Triple) -> tuple[tuple[int, int], ...]:
    """Each set, with the coefficient of its entropy."""
    a, b, c = triple
    return (a | c, 1), (b | c, 1), (a | b | c, -1), (c, -1)


def uncancelled(terms: Iterable[tuple[Triple, Fraction | int]]) -> dict[int, Fraction]:
    """The sets that are left in the sum of these multiples of imsets, each with its coefficient."""
    total: dict[int, Fraction] = defaultdict(Fraction)
    for triple, multiplier in terms:
        for variables, sign in imset(triple):
            total[variables] += sign * multiplier
    return {variables: coefficient for variables, coefficient in total.items() if coefficient}


def cancels(terms: Iterable[tuple[Triple, Fraction | int]]) -> bool:
    """Whether these multiples of informations sum to zero, whatever the entropies are."""
    return not uncancelled(terms)
