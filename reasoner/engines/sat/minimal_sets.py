"""The minimal sets of rules, or of premises, that give a goal, and the maximal sets that do not.

If a set suffices, so does every larger one, and if it fails, so does every smaller one. So a few tests can
settle many sets. Take any set that is not settled yet. If it suffices, drop items for as long as it still
does, which gives a minimal set and settles all its supersets. If it fails, add items for as long as it
still fails, which gives a maximal set and settles all its subsets. Repeat until no set is left.

The tests share one Z3 problem, in which each rule and each group of premises can be switched on or off.

Example, under S1–S4. The goal is `a _||_ c`, and the premises are (1) `a _||_ b`, (2) `a _||_ c | b` and
(3) `a _||_ b, c`. The minimal sets that give it are {1, 2} and {3}, and the maximal sets that do not are
{1} and {2}. Those four settle all eight sets.

Source: the algorithm MARCO, of Liffiton, Previti, Malik and Marques-Silva 2016, "Fast, flexible MUS
enumeration".
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from typing import TypeAlias

import numpy as np

from reasoner.engines.closure import Problem
from reasoner.engines.sat.solver import Solver
from reasoner.engines.sat.theory import Theory
from reasoner.logic.claims import Disjunction
from reasoner.logic.triples import Triple, by_size

#: Takes a set of items. If it suffices, gives a part of it that does; otherwise None.
Test: TypeAlias = Callable[[frozenset[int]], frozenset[int] | None]
#: Some rules, and some groups of premises.
Core: TypeAlias = tuple[list[str], list[int]]


def boundary(size: int, test: Test) -> Iterator[tuple[bool, frozenset[int]]]:
    """Each minimal set that suffices, with True, and each maximal set that does not, with False.

    The sets that are not settled yet are the solutions of a second solver, which gains a clause each time.
    """
    test, unsettled = cache(test), Solver()
    while unsettled.satisfiable():
        chosen = frozenset((unsettled.true_propositions() - 1).tolist())
        if (core := test(chosen)) is not None:
            for item in sorted(core):
                if item in core and (smaller := test(core - {item})) is not None:
                    core = smaller
            yield True, core
            clause = [-item - 1 for item in sorted(core)]
        else:
            for item in range(size):
                if item not in chosen and test(chosen | {item}) is None:
                    chosen |= {item}
            yield False, chosen
            clause = [item + 1 for item in range(size) if item not in chosen]
        if not clause:
            return
        unsettled.add([clause])


class Switchboard:
    """One Z3 problem in whole triples, with a switch for each rule and for each group of premises."""

    def __init__(self, problem: Problem, groups: Sequence[Sequence[Triple] | Disjunction]) -> None:
        self._solver = Solver()
        self._theory = theory = Theory(problem, self._solver.add, elementary=False)
        self._rules: dict[str, int] = dict(
            zip(problem.axioms.names, theory.fresh(len(problem.axioms.names)).tolist(), strict=True)
        )
        self._groups: list[int] = theory.fresh(len(groups)).tolist()
        theory.add_rules(lambda number: self._rules[theory.ground.tables[number][0].name])
        for group, switch in zip(groups, self._groups, strict=True):
            if isinstance(group, Disjunction):
                theory.add_claim(group, switch)
            else:
                theory.add_premises(group, switch)

    def deny(self, goal: Disjunction) -> None:
        self._theory.deny(goal)

    def deny_some(self, wanted: Sequence[Triple]) -> None:
        self._wanted = self._theory.atoms.numbers(wanted)
        self._solver.add([self._theory.add_gaps(self._wanted).tolist()])

    def core(self, rules: Collection[str], groups: Collection[int] | None = None) -> Core | None:
        """Those of the rules and groups that Z3 used to give the goal; None if they do not give it."""
        groups = range(len(self._groups)) if groups is None else groups
        if self._solver.satisfiable(
            [*(self._rules[name] for name in rules), *(self._groups[i] for i in groups)]
        ):
            return None
        core = self._solver.core()
        return [name for name in rules if self._rules[name] in core], [
            i for i in groups if self._groups[i] in core
        ]

    def missing(self) -> Triple:
        """A smallest wanted statement that the last model lacks."""
        lacking = np.setdiff1d(self._wanted, self._solver.true_propositions() - 1)
        return min(self._theory.atoms.triples(lacking), key=by_size)


def joint_core(
    boards: Sequence[Switchboard], rules: Collection[str], groups: Collection[int] | None
) -> Core | None:
    """What gives the goals of all the boards."""
    used: Core = [], []
    for board in boards:
        if (core := board.core(rules, groups)) is None:
            return None
        used = used[0] + core[0], used[1] + core[1]
    return used
