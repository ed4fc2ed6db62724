"""Models of a problem, found by Z3 with only as many instances of the rules as it needs.

Loading millions of instances takes Z3 far longer than solving them, and most of them give a statement that
another gives too. So Z3 starts with the premises alone, and its model is checked against every instance. If
the model breaks some, Z3 gets those and tries again. Both answers are exact: a model that breaks no instance
is a model of them all, and if some of the instances leave no model, then all of them leave none.

To save rounds, what the broken instances conclude is added to the model, and the instances that this breaks
are loaded too, and so on: one for each new statement. That only chooses which instances Z3 sees.

Example. Z3's first model of `a _||_ b` and `a _||_ c | b` has just those two, which breaks two instances
of contraction. With them, the second model also has `a _||_ c` and `a _||_ b | c`, and breaks none.

Source: elementary. It is known as lazy grounding.
"""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from reasoner.engines.closure import Problem
from reasoner.engines.sat.grounding import MAX_INSTANCES, Integers, broken
from reasoner.engines.sat.solver import Solver
from reasoner.engines.sat.theory import Theory
from reasoner.limits import checkpoint
from reasoner.logic.rules import Clause

#: Up to this many instances are all loaded at the start.
AT_ONCE = 100_000
#: The instances are only held in arrays, so there may be more than where each is written out as text.
MAX_HELD = 50_000_000
#: That is on up to this many variables. Z3 takes over 2 kB for each statement, so one more would pass 2 GB.
_HELD_UP_TO, _HELD_UP_TO_WHOLE = 14, 9


class Models:
    """If `names_cases`, each loaded instance of a rule with `or` has a switch, so that a core can name it."""

    def __init__(self, problem: Problem, *, names_cases: bool = False) -> None:
        self.solver, self._names_cases = Solver(), names_cases
        elementary = problem.axioms.is_elementary
        most = (
            MAX_HELD if problem.size <= (_HELD_UP_TO if elementary else _HELD_UP_TO_WHOLE) else MAX_INSTANCES
        )
        self.theory = Theory(problem, self.solver.add, elementary=elementary, most=most)
        #: The instance that each switch turns on.
        self.cases: dict[int, tuple[Clause, Integers]] = {}
        self._problem, self._is_started = problem, False
        self._tables = self.theory.ground.tables
        self._is_lazy = sum(len(rows) for _, rows in self._tables) > AT_ONCE

    def exists(self, *assumptions: int) -> bool:
        """Whether the problem has a model in which these literals hold."""
        if not self._is_started:
            self.theory.add_claims(self._problem)
            if not self._is_lazy:
                self._load(self._tables)
            self._is_started = True
        while self.solver.satisfiable([*assumptions, *self.cases]):
            if not self._load_broken(with_cases=True):
                return True
        return False

    def exists_with_only(self, cases: Iterable[int]) -> bool:
        """After `exists`, whether there is a model if the rules with `or` have just these instances."""
        switches = list(cases)
        while self.solver.satisfiable(switches):
            if not self._load_broken(with_cases=False):
                return True
        return False

    def last(self) -> Integers:
        """The statements of the model that was found last."""
        return self.theory.statements(self.solver.true_propositions())

    def _load_broken(self, *, with_cases: bool) -> bool:
        """Whether the last model breaks any instance."""
        if not self._is_lazy:
            return False
        holds = np.zeros(len(self.theory.atoms), dtype=bool)
        holds[self.last()] = True
        found = list(self._repairs(holds))
        for clause, rows in self._tables:
            if with_cases and len(clause.alternatives) > 1 and len(lacking := broken(clause, rows, holds)):
                found.append((clause, lacking))
        self._load(found)
        return bool(found)

    def _repairs(self, holds: NDArray[np.bool_]) -> Iterator[tuple[Clause, Integers]]:
        """Close `holds` under the rules without `or`, and give an instance for each new statement."""
        is_growing = True
        while is_growing:
            is_growing = False
            for clause, rows in self._tables:
                checkpoint("checking Z3's model")
                if len(clause.alternatives) == 1 and len(lacking := broken(clause, rows, holds)):
                    gained, first = np.unique(lacking[:, -1], return_index=True)
                    holds[gained] = is_growing = True
                    yield clause, lacking[first]

    def _load(self, tables: Iterable[tuple[Clause, Integers]]) -> None:
        for clause, rows in tables:
            switches = None
            if self._names_cases and len(clause.alternatives) > 1:
                switches = self.theory.fresh(len(rows))
                self.cases.update(zip(switches.tolist(), ((clause, row) for row in rows), strict=True))
            self.theory.add_instances(clause, rows, switches)
