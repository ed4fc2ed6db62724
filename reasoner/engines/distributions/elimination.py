"""Proofs and counterexamples for Gaussians, by eliminating correlations from the premises' equations.

In a regular Gaussian, `i _||_ j | K` holds iff the minor of the correlation matrix with rows i, K and
columns j, K is zero. So premises are polynomial equations in the correlations. An equation that is linear
in some correlation can be solved for it, and the result put into the others. That divides by the
correlation's coefficient, which is called the pivot.

`Prover` uses only pivots that cannot be zero, such as principal minors. So all that it derives holds for
every Gaussian with the premises, and if the goal's minor reduces to zero, that is a proof. `solutions`
allows any pivot, and draws the remaining correlations at random. That gives matrices that probably have the
premises, among which to look for a counterexample.

Example. Write ab for the correlation of a and b. The premises `a _||_ b | c` and `a _||_ c | b` say that
ab - ac * bc = 0 and ac - ab * bc = 0. Solving the first for ab turns the second into ac * (1 - bc^2) = 0.
The last factor is a principal minor, so ac = 0. Then ab = 0 too, which proves `a _||_ b`.

Source: for statements as minors, see Lněnička and Matúš 2007. The elimination is elementary pseudo-division
of polynomials.
"""

import random
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import compress, islice
from math import prod

from sympy import QQ
from sympy import ring as ring_of

from reasoner.distributions.evidence import Lemma
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.minors import Minors, Poly
from reasoner.errors import Undecided
from reasoner.limits import checkpoint
from reasoner.logic.triples import Universe

MAX_TERMS = 3_000
#: A polynomial is factored up to this many terms, in this many entries of the matrix. SymPy's factoring
#: cannot be stopped, and on more it may take many minutes.
_FACTORED_UP_TO, _FACTORED_ENTRIES = 60, 9


def _factors(poly: Poly) -> list[Poly]:
    """The factors, each as often as it divides, without the constant.

    A long polynomial is slow to factor, so only the entries that divide all its terms are split off.
    """
    checkpoint("doing algebra on minors")
    if len(poly) > MAX_TERMS:
        raise Undecided(f"the minors pass the limit of {MAX_TERMS:,} terms")
    ring = poly.ring
    powers = tuple(map(min, zip(*poly.monoms(), strict=True)))
    found = [entry for entry, power in zip(ring.gens, powers, strict=True) for _ in range(power)]
    rest = poly.quo_term((powers, QQ(1)))
    is_small = 1 < len(rest) <= _FACTORED_UP_TO and sum(map(bool, rest.degrees())) <= _FACTORED_ENTRIES
    if is_small and not _is_plainly_irreducible(rest) and _splits_on_a_line(rest):
        # SymPy's factoring slows down with each symbol of the ring, so keep only those that occur.
        small = ring.clone(symbols=tuple(s for s, d in zip(ring.symbols, rest.degrees(), strict=True) if d))
        return found + [
            f.set_ring(ring) for f, times in rest.set_ring(small).factor_list()[1] for _ in range(times)
        ]
    return found + [rest] * (len(rest) > 1)


def _is_plainly_irreducible(poly: Poly) -> bool:
    """Whether it is linear in an entry that just one term has, or lacks. No entry may divide all terms.

    A factor without that entry would have to divide that one term.
    """
    columns = zip(*poly.monoms(), strict=True)
    return any(max(powers) == 1 and sum(powers) in (1, len(poly) - 1) for powers in columns)


def _splits_on_a_line(poly: Poly) -> bool:
    """A product stays one when each entry is a linear function of one unknown, where factoring is quick."""
    chance, (line, t) = random.Random(0), ring_of("t", QQ)
    values = [chance.randint(1, 99) * t + chance.randint(1, 99) for _ in poly.ring.gens]
    terms = (
        coefficient
        * prod((x**power for x, power in zip(values, powers, strict=True) if power), start=line.one)
        for powers, coefficient in poly.items()
    )
    return sum(times for _, times in sum(terms, line.zero).factor_list()[1]) != 1


def _pivots(poly: Poly) -> list[tuple[Poly, Poly]]:
    """Each entry in which the polynomial is linear, with its coefficient, the simplest first."""
    linear = [entry for entry, degree in zip(poly.ring.gens, poly.degrees(), strict=True) if degree == 1]
    return sorted(
        ((entry, poly.diff(entry)) for entry in linear), key=lambda p: (not p[1].const(), len(p[1]))
    )


def _reduced(poly: Poly, zero: Poly, entry: Poly, pivot: Poly) -> tuple[int, Poly, Poly]:
    """The power, quotient and remainder with pivot^power · poly = quotient · zero + remainder."""
    power, quotient = 0, poly.ring.zero
    while (degree := poly.degree(entry)) > 0:
        checkpoint()
        if len(poly) > MAX_TERMS:
            raise Undecided(f"the minors pass the limit of {MAX_TERMS:,} terms")
        leading = poly.coeff_wrt(entry, degree) * entry ** (degree - 1)
        power, quotient, poly = power + 1, quotient * pivot + leading, poly * pivot - leading * zero
    return power, quotient, poly


class Prover:
    """Keeps the polynomials that are known to vanish, each with its reason."""

    def __init__(self, minors: Minors, zeros: Sequence[Poly]) -> None:
        self._minors, self._known, self._given = minors, list(zeros), len(zeros)
        self._reasons: dict[int, tuple[list[Poly], list[tuple[int, Poly]]]] = {}
        self._solved: list[tuple[int, Poly, Poly]] = []
        waiting = list(range(len(zeros)))
        while waiting := [self._stripped(number) for number in waiting if self._known[number]]:
            waiting.sort(key=lambda number: (len(self._known[number]), self._known[number].degrees()))
            options = ((n, *pivot) for n in waiting for pivot in _pivots(self._known[n]))
            step = next((o for o in options if all(map(minors.never_vanishes, self._pieces(o[2])))), None)
            if step is None:
                break
            self._solved.append(step)
            waiting = [self._without(number, *step) for number in waiting if number != step[0]]
        self._unsolved = waiting

    def _pieces(self, poly: Poly) -> list[Poly]:
        """Factors whose product is exactly the polynomial."""
        if self._minors.never_vanishes(poly):
            return [poly]
        factors = _factors(poly)
        constant = poly.LC
        for factor in factors:
            constant /= factor.LC
        return [poly.ring(constant), *factors]

    def _note(self, zero: Poly, factors: list[Poly], combination: list[tuple[int, Poly]]) -> int:
        if zero in self._known:
            return self._known.index(zero)
        self._reasons[len(self._known)] = factors, combination
        self._known.append(zero)
        return len(self._known) - 1

    def _stripped(self, number: int) -> int:
        poly = self._known[number]
        harmless = [piece for piece in self._pieces(poly) if self._minors.never_vanishes(piece)]
        for piece in harmless:
            poly = poly.exquo(piece)
        is_same = all(piece.is_ground for piece in harmless)
        return number if is_same else self._note(poly, harmless, [(number, poly.ring.one)])

    def _without(self, number: int, solved: int, entry: Poly, pivot: Poly) -> int:
        power, quotient, rest = _reduced(self._known[number], self._known[solved], entry, pivot)
        return self._note(rest, [], [(number, pivot**power), (solved, -quotient)]) if power else number

    def prove(self, poly: Poly) -> int | None:
        """The number under which the polynomial is shown to vanish, if it can be."""
        trail = []
        for solved, entry, pivot in self._solved:
            power, quotient, rest = _reduced(poly, self._known[solved], entry, pivot)
            if power:
                trail.append((poly, self._pieces(pivot) * power, (solved, quotient)))
            poly = rest
        divisors = [self._known[number] for number in self._unsolved]
        quotients, rest = poly.div(divisors) if poly and divisors else ([0] * len(divisors), poly)
        if rest:
            return None
        number = self._note(poly, [], [(n, q) for n, q in zip(self._unsolved, quotients, strict=True) if q])
        for poly, factors, use in reversed(trail):
            number = self._note(
                poly, factors, [use, (number, poly.ring.one)] if self._known[number] else [use]
            )
        return number

    def lemmas(self, wanted: Sequence[int], universe: Universe) -> tuple[Lemma, ...]:
        needed = set(wanted)
        for number in sorted(self._reasons, reverse=True):
            if number in needed:
                needed.update(source for source, _ in self._reasons[number][1])
        order = sorted(needed.union(range(self._given)))
        place, lemmas = {number: i for i, number in enumerate(order)}, []
        for number in order[self._given :]:
            factors, combination = self._reasons[number]
            zero, *written = (
                self._minors.written(p, universe) for p in [self._known[number], *factors] if p != 1
            )
            sources = tuple((place[source], self._minors.written(p, universe)) for source, p in combination)
            lemmas.append(Lemma(zero, tuple(written), sources))
        return tuple(lemmas)


def solutions(minors: Minors, zeros: Sequence[Poly], size: int, tries: int) -> Iterator[Gaussian]:
    """Positive definite matrices at which the polynomials probably vanish, with other entries random."""
    chance = random.Random(0)
    for attempt in range(tries):
        try:
            solved = _triangular(minors, list(zeros), chance, boldness=min(attempt / 8, 0.5))
        except Undecided:
            checkpoint()
            continue
        draws = (_point(minors, solved, size, chance, scale) for scale in (3, 4, 5, 7, 11, 17, 29, 53))
        yield from islice((g for g in draws if g is not None and g.first_singular() is None), 3)


def _triangular(
    minors: Minors, waiting: list[Poly], chance: random.Random, boldness: float
) -> list[tuple[Poly, Poly]]:
    """Equations, each with the entry to solve it for. That entry is eliminated from all later equations."""
    solved = []
    while waiting := sorted(filter(None, waiting), key=len):
        poly = waiting.pop(chance.randrange(len(waiting)) if chance.random() < boldness else 0)
        factors = [factor for factor in _factors(poly) if not minors.never_vanishes(factor)]
        if not factors:
            raise Undecided("this branch has no solution")
        zero = chance.choice(factors)
        pivots = _pivots(zero)
        if not pivots or (len(pivots[0][1]) > 1 and not pivots[0][1].const() and chance.random() < 0.3):
            # Set one of its entries to zero, and come back to it.
            waiting.append(zero)
            zero = chance.choice(
                [e for e, degree in zip(zero.ring.gens, zero.degrees(), strict=True) if degree]
            )
            pivots = _pivots(zero)
        entry, pivot = chance.choice(pivots) if chance.random() < boldness else pivots[0]
        solved.append((zero, entry))
        waiting = [_reduced(other, zero, entry, pivot)[2] for other in waiting]
    return solved


def _point(
    minors: Minors, solved: list[tuple[Poly, Poly]], size: int, chance: random.Random, scale: int
) -> Gaussian | None:
    numerators = [k for k in range(-(scale // 3) - 1, scale // 3 + 2) if k]
    values = {entry: QQ(chance.choice(numerators), scale + size // 2) for entry in minors.ring.gens}

    def value(poly: Poly) -> Poly:
        total = QQ(0)
        for powers, coefficient in poly.items():
            for x, power in compress(zip(values.values(), powers, strict=True), powers):
                coefficient *= x**power
            total += coefficient
        return total

    for zero, entry in reversed(solved):
        checkpoint()
        if slope := value(zero.diff(entry)):
            values[entry] -= value(zero) / slope
    matrix = [[Fraction(int(i == j)) for j in range(size)] for i in range(size)]
    for (i, j), entry in minors.entry.items():
        matrix[i][j] = matrix[j][i] = Fraction(values[entry].numerator, values[entry].denominator)
    return Gaussian(matrix) if all(abs(x) < 1 for x in values.values()) else None
