"""The minors of a correlation matrix, as polynomials in its entries. SymPy does the arithmetic."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb
from typing import Any, TypeAlias

from sympy import QQ
from sympy.polys.rings import ring

from reasoner.distributions.evidence import Polynomial
from reasoner.errors import InputError, Undecided
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, Universe, mask_of, members

Poly: TypeAlias = Any  # an element of a SymPy ring

MAX_VARIABLES = 32
MAX_PRODUCTS = 3_000_000


def minors_of(
    entry: Callable[[int, int], Poly], ring: Any
) -> Callable[[tuple[int, ...], tuple[int, ...]], Poly]:
    """The minor with some rows and columns, by Laplace's expansion, which needs no division."""

    @cache
    def minor(rows: tuple[int, ...], columns: tuple[int, ...]) -> Poly:
        total = ring.zero if rows else ring.one
        for place, column in enumerate(columns):
            checkpoint()
            factor, rest = (
                ring(entry(rows[0], column)),
                minor(rows[1:], columns[:place] + columns[place + 1 :]),
            )
            if len(factor) * len(rest) > MAX_PRODUCTS:
                raise Undecided(f"a minor passes the limit of {MAX_PRODUCTS:,} products")
            total += (-1) ** place * factor * rest
        return total

    return minor


class Minors:
    """Scaling changes no statement, so the diagonal is all ones, and each other entry lies in (-1, 1)."""

    def __init__(self, size: int) -> None:
        if size > MAX_VARIABLES:
            raise Undecided(f"algebra on minors takes at most {MAX_VARIABLES} variables")
        self.pairs = list(combinations(range(size), 2))
        self.ring, *entries = ring([f"r{i}_{j}" for i, j in self.pairs], QQ)
        self.entry = dict(zip(self.pairs, entries, strict=True))
        self.minor = minors_of(lambda i, j: self.entry.get((min(i, j), max(i, j)), 1), self.ring)

    def of(self, triple: Triple) -> list[Poly]:
        """The polynomials that all vanish iff the statement holds."""
        given = members(triple[2])
        return [self.minor((i, *given), (j, *given)) for i in members(triple[0]) for j in members(triple[1])]

    def never_vanishes(self, poly: Poly) -> bool:
        """Whether its constant term outweighs all others, or it is a multiple of a principal minor."""
        constant = poly.const()
        if not constant:
            return False
        if sum(map(abs, poly.values())) <= 2 * abs(constant):
            return True
        used = [self.pairs[place] for place, degree in enumerate(poly.degrees()) if degree]
        variables = tuple(members(mask_of(v for pair in used for v in pair)))
        # A principal minor has every entry of its variables, and may be far too large to expand in vain.
        is_full = len(used) == comb(len(variables), 2)
        return is_full and bool(poly == constant * self.minor(variables, variables))

    def written(self, poly: Poly, universe: Universe) -> Polynomial:
        names = [(universe.names[i], universe.names[j]) for i, j in self.pairs]

        def factors(powers: Sequence[int]) -> tuple[tuple[str, str], ...]:
            return tuple(pair for pair, power in zip(names, powers, strict=True) for _ in range(power))

        return tuple((Fraction(c.numerator, c.denominator), factors(powers)) for powers, c in poly.terms())

    def read(self, polynomial: Polynomial, universe: Universe) -> Poly:
        total = self.ring.zero
        for coefficient, factors in polynomial:
            checkpoint()
            term = self.ring(QQ(coefficient.numerator, coefficient.denominator))
            for i, j in map(universe.numbers, factors):
                if i == j:
                    raise InputError("A correlation is between two variables.")
                term *= self.entry[i, j]
            total += term
        return total
