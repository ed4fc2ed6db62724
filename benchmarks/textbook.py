"""The baseline for the Z3 engine: S1–S4 as one would first write them for Z3.

A proposition stands for each whole ordered triple, and each instance of an axiom is added by itself
through the Python API. It gives a verdict, and neither a proof nor a countermodel.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

import z3

Triple = tuple[frozenset[str], frozenset[str], frozenset[str]]


def follows(variables: Sequence[str], premises: Iterable[Triple], goal: Triple) -> bool:
    @cache
    def holds(*sets: frozenset[str]) -> z3.BoolRef:
        return z3.Bool(";".join(",".join(sorted(names)) for names in sets))

    solver = z3.Solver()
    for places in product("ABCD-", repeat=len(variables)):
        a, b, c, d = (frozenset(v for v, p in zip(variables, places, strict=True) if p == x) for x in "ABCD")
        if a and b and not d:
            solver.add(z3.Implies(holds(a, b, c), holds(b, a, c)))
        if a and b and d:
            solver.add(z3.Implies(holds(a, b | d, c), holds(a, b, c)))
            solver.add(z3.Implies(holds(a, b | d, c), holds(a, b, c | d)))
            solver.add(z3.Implies(z3.And(holds(a, b, c), holds(a, d, b | c)), holds(a, b | d, c)))
    solver.add(*(holds(*premise) for premise in premises), z3.Not(holds(*goal)))
    return solver.check() == z3.unsat
