"""Proofs from Shannon's inequalities, found by linear programming.

For discrete variables, `A _||_ B | C` holds iff the conditional mutual information I(A; B | C) is zero.
That is never negative, and it is a sum of four entropies: H(A, C) + H(B, C) - H(A, B, C) - H(C). Those four
coefficients are the statement's imset. Suppose that positive multiples of the premises' informations add
up, entropy by entropy, to the goal's information plus positive multiples of some others. The premises make
the total zero, and no term is negative, so the goal's information is zero too.

Finding the multipliers is a linear program. HiGHS solves it in floating point, and the multipliers are then
turned into fractions and checked exactly.

Example. Both sides of I(a; b) + I(a; c | b) = I(a; c) + I(a; b | c) come to H(a) + H(b, c) - H(a, b, c).
The premises `a _||_ b` and `a _||_ c | b` make the left side zero, so `a _||_ c` follows.

Source: Yeung 1997, "A framework for linear information inequalities". Imsets are from Studený 2005,
"Probabilistic conditional independence structures".
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import islice

import highspy

from reasoner.distributions.imsets import cancels, imset
from reasoner.engines.proofs.builder import Sum
from reasoner.errors import Undecided
from reasoner.limits import checkpoint, seconds_left
from reasoner.logic.triples import Triple

MAX_COLUMNS = 200_000


class Program:
    """The linear program that writes a goal's imset as a sum of premises, minus a sum of `terms`."""

    def __init__(self, premises: Sequence[Triple], terms: Iterable[Triple]) -> None:
        self.terms = list(islice(terms, MAX_COLUMNS + 1))
        if len(self.terms) > MAX_COLUMNS:
            raise Undecided(f"Shannon's inequalities pass their limit of {MAX_COLUMNS:,} here")
        self._columns = [(triple, 1) for triple in premises] + [(triple, -1) for triple in self.terms]
        self._rows: dict[int, int] = {}
        entries = [(s, sign * c) for triple, sign in self._columns for s, c in imset(triple)]
        lp, count = highspy.HighsLp(), len(self._columns)
        lp.a_matrix_.index_ = [self._rows.setdefault(variables, len(self._rows)) for variables, _ in entries]
        lp.a_matrix_.value_ = [float(coefficient) for _, coefficient in entries]
        lp.a_matrix_.start_ = list(range(0, len(entries) + 1, 4))
        lp.num_col_, lp.num_row_ = count, len(self._rows)
        lp.col_cost_, lp.col_lower_, lp.col_upper_ = [1.0] * count, [0.0] * count, [highspy.kHighsInf] * count
        lp.row_lower_ = lp.row_upper_ = [0.0] * len(self._rows)
        self._highs = highspy.Highs()
        self._highs.setOptionValue("output_flag", False)
        self._highs.passModel(lp)

    def prove(self, goal: Triple) -> Sum | None:
        if any(variables not in self._rows for variables, _ in imset(goal)):
            return None
        checkpoint("solving Shannon's inequalities")
        highs = self._highs
        # HiGHS's time limit is on all its runs together, so add the time that it has used.
        highs.setOptionValue("time_limit", highs.getRunTime() + max(seconds_left(), 0))
        for variables, coefficient in imset(goal):
            highs.changeRowBounds(self._rows[variables], coefficient, coefficient)
        highs.run()
        is_solved, values = (
            highs.getModelStatus() == highspy.HighsModelStatus.kOptimal,
            highs.getSolution().col_value,
        )
        for variables, _ in imset(goal):
            highs.changeRowBounds(self._rows[variables], 0, 0)
        checkpoint()
        for denominator in (10**3, 10**6) if is_solved else ():
            columns = (each for each in zip(self._columns, values, strict=True) if each[1] > 1e-9)
            used = [
                (triple, sign * Fraction(x).limit_denominator(denominator)) for (triple, sign), x in columns
            ]
            if cancels([(goal, -1), *used]):
                return Sum([(t, m) for t, m in used if m > 0], [(t, -m) for t, m in used if m < 0])
        return None
