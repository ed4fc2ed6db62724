"""Z3's optimizer, on clauses over numbered propositions."""

import re
from collections.abc import Mapping, Sequence

import z3

from reasoner.engines.sat.solver import new_context, run
from reasoner.errors import Undecided
from reasoner.limits import checkpoint


def cheapest_model(
    clauses: Sequence[Sequence[int]], costs: Mapping[int, int], effort: int | None
) -> set[int] | None:
    """The true propositions in a model where they cost least. The clauses must have a model.

    None if that takes Z3 more than `effort` steps. Unlike a time limit, this gives the same result each time.
    """
    optimizer = z3.Optimize(ctx=new_context())
    numbers = sorted({abs(literal) for clause in clauses for literal in clause} | costs.keys())
    lines = [f"(declare-const p{n} Bool)" for n in numbers]
    lines += [
        f"(assert (or false {' '.join(f'p{n}' if n > 0 else f'(not p{-n})' for n in clause)}))"
        for clause in clauses
    ]
    lines += [f"(assert-soft (not p{n}) :weight {cost})" for n, cost in costs.items() if cost]
    optimizer.from_string("\n".join(lines))
    optimizer.set("rlimit", effort or 0)
    try:
        run(optimizer)
    except Undecided:
        checkpoint()
        return None
    return set(map(int, re.findall(r"p(\d+) \(\) Bool\s+true", optimizer.model().sexpr())))
