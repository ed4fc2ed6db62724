"""The closure under S1–S6 on a dozen variables, for searches that need thousands of closures and no proofs.

Each pair i, j has one integer, whose bit number K says whether `i _||_ j | K` is known. Shifting it by 2^k
adds k to every K at once. In elementary form, S4, S5 and S6 each say that two of the four statements of i
with j, with k, with j given k and with k given j give the other two. So a few operations on integers apply
a rule for every further set that is given.

Example. On a, b, c, the premise `a _||_ b` is bit 0 of the pair a, b, and `a _||_ c | b` is bit 2 of the pair
a, c. Shifted down by 2, the second meets the first, so both pairs get their other bit.

Source: the elementary form is due to Matúš 1992.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from reasoner.engines.closure import Problem
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, chain, mask_of, members, singletons


@cache
def _lacking(size: int) -> dict[int, int]:
    """For each variable, a bit for each set without it."""
    return {v: mask_of(k for k in range(1 << size) if not k & v) for v in singletons((1 << size) - 1)}


def closure(problem: Problem) -> Iterator[Triple]:
    """The elementary statements that follow. The problem's axioms are S1–S4, and perhaps S5 and S6."""
    lacking, names = _lacking(problem.size), problem.axioms.names
    intersects, composes = "S5" in names, "S6" in names
    sets, before = {i | j: 0 for i, j in combinations(lacking, 2)}, None
    for premise in problem.premises:
        for i, j, given in chain(premise):
            sets[i | j] |= 1 << given
    while sets != before:
        checkpoint()
        before = dict(sets)
        for i in lacking:
            for j, k in combinations([v for v in lacking if v != i and sets[i | v]], 2):
                with_j, j_given_k = sets[i | j] & lacking[k], sets[i | j] >> k & lacking[k]
                with_k, k_given_j = sets[i | k] & lacking[j], sets[i | k] >> j & lacking[j]
                both = with_j & k_given_j | with_k & j_given_k
                both |= (intersects and j_given_k & k_given_j) | (composes and with_j & with_k)
                sets[i | j] |= both | both << k
                sets[i | k] |= both | both << j
    return ((i, j, given) for i, j in combinations(lacking, 2) for given in members(sets[i | j]))
