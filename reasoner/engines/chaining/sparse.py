"""Claims under axioms, where little enough follows to list it: their models and their conflicts."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property, reduce
from operator import and_
from typing import TYPE_CHECKING

from reasoner.engines.chaining.forward import Chain
from reasoner.engines.chaining.matching import TooDense
from reasoner.engines.chaining.supports import Support, Supports
from reasoner.engines.closure import Problem
from reasoner.logic.axioms import Axioms
from reasoner.logic.claims import Disjunction, independence
from reasoner.logic.triples import Triple, is_elementary, members, support

if TYPE_CHECKING:
    from reasoner.engines.chaining.lazy import LazySolver

#: How many clauses may fire: a base, and more for each independence. Composition makes closures
#: explode, so with it an attempt gives up sooner.
_WORK, _WORK_WITH_S6 = (30_000, 50), (20_000, 3)

#: The parts of a statement double with each variable on its sides.
_MOST_ON_THE_SIDES = 16

#: The supports that are kept for each statement, in a small problem and in a large one.
_MANY_SUPPORTS, _FEW_SUPPORTS, _SMALL = 20, 2, 1_000


def most_work(axioms: Axioms, independences: int) -> int:
    first, each = _WORK_WITH_S6 if "S6" in axioms.names else _WORK
    return first + each * independences


def widest(claim: Disjunction) -> int:
    """The most variables on the sides of a statement that it may assert."""
    return max([(a | b).bit_count() for a, b, _ in claim.alternatives], default=0)


def without_composition(axioms: Axioms) -> Axioms:
    return axioms.where(lambda rule: rule.name != "S6")


def claims_of(problem: Problem) -> list[Disjunction]:
    return [*map(independence, problem.premises), *problem.disjunctions]


class SparseTheory:
    """All that forward chaining gives from some claims. Any part of the claims can then be examined.

    Raises TooDense if too much follows, unless it `is_last_resort`. With `nearby`, it keeps only statements
    whose variables occur together in a claim. Its conflicts are then real, but its models may not be.
    `patience` multiplies the work that counts as too much.
    """

    def __init__(
        self,
        size: int,
        axioms: Axioms,
        claims: Sequence[Disjunction],
        *,
        nearby: bool = False,
        is_last_resort: bool = False,
        patience: int = 1,
        set_letters: int = 0,
    ) -> None:
        independences = sum(not claim.premises for claim in claims)
        work = math.inf if is_last_resort else patience * most_work(axioms, independences)
        # With w variables on its sides, a statement alone fires about w * w * 2 ** w / 4 clauses.
        width = max(map(widest, claims), default=0) if axioms.is_semigraphoid else 0
        if width > _MOST_ON_THE_SIDES or width * width * 2**width > 4 * work:
            raise TooDense("a statement has too many parts to list them")
        admits = _within_a_claim(claims, size) if nearby else None
        self.chain = Chain(axioms, (1 << size) - 1, work, admits, set_letters=set_letters)
        for number, claim in enumerate(claims):
            self.chain.claim(number, claim)
        self.chain.run()
        self._size = len(claims)
        self.has_cases = any(len(clause.alternatives) > 1 for clause in self.chain.fired)
        #: What all the claims give without cases, unless they contradict each other.
        self.least = list(self.chain.members)
        self._is_contradictory = any(not clause.alternatives for clause in self.chain.fired)

    @cached_property
    def _supports(self) -> Supports:
        return Supports(self.chain.fired)

    @cached_property
    def solver(self) -> "LazySolver":
        from reasoner.engines.chaining.lazy import LazySolver

        return LazySolver(self.chain)

    def without_cases(self, kept: Collection[int]) -> tuple[list[Triple], list[Support]]:
        """What the kept claims give by rules without `or`, and the conflicts in that, smallest first."""
        if len(kept) == self._size and not self._is_contradictory:
            return self.least, []
        each = _MANY_SUPPORTS if len(self.chain.fired) < _SMALL else _FEW_SUPPORTS
        return self._supports.of(kept, each)

    def examine(self, kept: Collection[int]) -> tuple[list[Triple] | None, list[Support]]:
        """A model of the kept claims, or else some of their conflicts."""
        model, conflicts = self.without_cases(kept)
        if conflicts:
            return None, conflicts
        if self.has_cases:
            found, core = self.solver.solve(kept)
            if found is None:
                return None, [frozenset(clause.claim for clause in core if clause.claim is not None)]
            model = found
        return sorted(filter(is_elementary, model) if self.chain.is_elementary else model), []


def _within_a_claim(claims: Sequence[Disjunction], size: int) -> Callable[[int], bool]:
    having = [0] * size  # For each variable, a bit for each set of variables that a statement is about.
    for place, variables in enumerate({support(triple) for claim in claims for triple in claim.triples}):
        for variable in members(variables):
            having[variable] |= 1 << place
    return cache(lambda variables: bool(reduce(and_, (having[v] for v in members(variables)))))
