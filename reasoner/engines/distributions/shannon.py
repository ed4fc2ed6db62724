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

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, islice

import highspy

from reasoner.distributions.imsets import cancels, imset
from reasoner.engines.closure import Problem
from reasoner.engines.distributions.coins import Coins
from reasoner.engines.proofs.builder import ProofBuilder, Sum
from reasoner.errors import Undecided
from reasoner.limits import checkpoint, seconds_left
from reasoner.logic.triples import Triple, chain, elementary_statements, singletons, unordered

MAX_COLUMNS = 200_000


def _solver(lp: highspy.HighsLp) -> highspy.Highs:
    highs = highspy.Highs()
    highs.setOptionValue("output_flag", False)
    highs.passModel(lp)
    return highs


def _solution(highs: highspy.Highs) -> list[float] | None:
    checkpoint("solving Shannon's inequalities")
    # HiGHS's time limit is on all its runs together, so add the time that it has used.
    highs.setOptionValue("time_limit", highs.getRunTime() + max(seconds_left(), 0))
    highs.run()
    checkpoint()
    is_solved = highs.getModelStatus() == highspy.HighsModelStatus.kOptimal
    return highs.getSolution().col_value if is_solved else None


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
        self._highs = _solver(lp)

    def prove(self, goal: Triple) -> Sum | None:
        if any(variables not in self._rows for variables, _ in imset(goal)):
            return None
        for variables, coefficient in imset(goal):
            self._highs.changeRowBounds(self._rows[variables], coefficient, coefficient)
        values = _solution(self._highs)
        for variables, _ in imset(goal):
            self._highs.changeRowBounds(self._rows[variables], 0, 0)
        if values is None:
            return None
        for denominator in 10**3, 10**6:
            columns = (each for each in zip(self._columns, values, strict=True) if each[1] > 1e-9)
            used = [
                (triple, sign * Fraction(x).limit_denominator(denominator)) for (triple, sign), x in columns
            ]
            if cancels([(goal, -1), *used]):
                return Sum([(t, m) for t, m in used if m > 0], [(t, -m) for t, m in used if m < 0])
        return None


def proof_of(problem: Problem, goal: Triple, coins: Coins | None = None) -> ProofBuilder | None:
    """A proof of the goal by one inequality, if there is one."""
    found = Program(problem.premises, (coins or Coins(problem)).unrefuted()).prove(goal)
    if found is None:
        return None
    builder = ProofBuilder()
    for premise in found.sources:
        builder.premise(premise)
    builder.argue(goal, found)
    return builder


def consequences(closed: Problem, _goal: Triple) -> Iterator[tuple[Triple, Sum]]:
    """The elementary statements that one inequality gives. The premises are all that is known so far."""
    program = Program(closed.premises, Coins(closed).unrefuted())
    candidates = sorted(set(program.terms).difference(closed.premises))
    return ((triple, found) for triple in candidates if (found := program.prove(triple)))


def least_entropies(size: int, premises: Sequence[Triple], goal: Triple) -> list[float] | None:
    """An entropy for each set that obeys the inequalities and the premises, with 1 bit against the goal.

    It is a vertex, with the least total. No variable has noise of its own, which would change no statement.
    """
    everything, zero = (1 << size) - 1, {unordered(part) for premise in premises for part in chain(premise)}
    rows = [(imset(t), 0, 0 if t in zero else highspy.kHighsInf) for t in elementary_statements(size)]
    rows += [(((everything, 1), (everything ^ v, -1)), 0, 0) for v in singletons(everything)]
    rows += [(((0, 1),), 0, 0), (imset(goal), 1, 1)]
    lp, count = highspy.HighsLp(), everything + 1
    lp.num_col_, lp.num_row_ = count, len(rows)
    lp.col_cost_, lp.col_lower_, lp.col_upper_ = [1.0] * count, [0.0] * count, [highspy.kHighsInf] * count
    entries, lp.row_lower_, lp.row_upper_ = map(list, zip(*rows, strict=True))
    lp.a_matrix_.format_ = highspy.MatrixFormat.kRowwise
    lp.a_matrix_.start_ = [0, *accumulate(map(len, entries))]
    lp.a_matrix_.index_ = [variables for row in entries for variables, _ in row]
    lp.a_matrix_.value_ = [float(coefficient) for row in entries for _, coefficient in row]
    return _solution(_solver(lp))
