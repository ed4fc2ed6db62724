"""Z3's real arithmetic on the minors of a correlation matrix. It decides all, given time enough."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, product

import z3

from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.minors import Minors, Poly
from reasoner.engines.sat.solver import new_solver, run
from reasoner.errors import Undecided
from reasoner.logic.claims import Disjunction
from reasoner.logic.triples import Triple

MAX_VARIABLES = 12

#: Values to try for an entry if a solution is irrational. Most are on the unit circle, as many must be.
_GUESSES = "3/5", "5/13", "1/2", "0"


def real_model(minors: Minors, size: int, claims: Sequence[Disjunction]) -> Gaussian | None:
    """A regular Gaussian that meets all the claims, or None if there is none."""
    if size > MAX_VARIABLES:
        raise Undecided(
            f"algebra does not settle it, and Z3's real arithmetic takes at most {MAX_VARIABLES} variables"
        )
    solver = new_solver("QF_NRA")
    context = solver.ctx
    entries = [z3.Real(str(symbol), context) for symbol in minors.ring.symbols]

    def term(poly: Poly) -> z3.ArithRef:
        products = (
            z3.Product(
                z3.RealVal(str(c), context),
                *(x for x, power in zip(entries, m, strict=True) for _ in range(power)),
            )
            for m, c in poly.terms()
        )
        return z3.Sum(*products)

    def holds(triple: Triple) -> z3.BoolRef:
        return z3.And([term(minor) == 0 for minor in minors.of(triple)])

    solver.add(
        [z3.Or([*(z3.Not(holds(t)) for t in c.premises), *map(holds, c.alternatives)]) for c in claims]
    )
    # The small principal minors are often all that a proof needs, and cost far less.
    stages: list[list[tuple[int, ...]]] = [
        list(combinations(range(size), 2)),
        [tuple(range(k)) for k in range(3, size + 1)],
    ]
    for stage in stages:
        solver.add([term(minors.minor(variables, variables)) > 0 for variables in stage])
        if not run(solver):
            return None
    for entry, guess in product(entries, _GUESSES):
        if all(z3.is_rational_value(solver.model().eval(x, model_completion=True)) for x in entries):
            break
        solver.push()
        solver.add(entry == z3.RealVal(guess, context))
        if not run(solver):
            solver.pop()
            run(solver)
    matrix = [[Fraction(int(i == j)) for j in range(size)] for i in range(size)]
    for (i, j), entry in zip(minors.pairs, entries, strict=True):
        value = solver.model().eval(entry, model_completion=True)
        if not z3.is_rational_value(value):
            raise Undecided(
                "Z3 finds a counterexample, but its entries are irrational, so it cannot be checked"
            )
        matrix[i][j] = matrix[j][i] = value.as_fraction()
    return Gaussian(matrix)
