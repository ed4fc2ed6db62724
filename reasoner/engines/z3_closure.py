"""The general engine. Statements are Z3 propositions, axioms are clauses, and premises are facts.

A statement follows iff Z3 finds no model without it.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from reasoner.engines.closure import Closure, Problem, Tally
from reasoner.engines.derivations import Derivations, facts
from reasoner.engines.grounding import Integers, ground_on
from reasoner.engines.notebook import Notebook
from reasoner.engines.solver import Solver
from reasoner.graphs.markov import Property
from reasoner.logic.triples import Triple, by_size, chain


class Z3Closure(Closure):
    engine = "z3"

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._elementary = elementary = problem.axioms.is_semigraphoid
        self._ground = ground_on(problem.size, problem.axioms.clauses(elementary=elementary), elementary)
        self._atoms = self._ground.atoms
        self._premises = list(problem.premises)
        if problem.graph is not None:
            self._premises += Property(problem.graph, "global").statements(elementary=elementary)
        self._solver = Solver()
        self._solver.add(self._atoms.numbers(facts(self._premises, elementary=elementary))[:, None] + 1)
        self._solver.add_rules(self._ground)
        self._unused = len(self._atoms) + 1

    def _fresh(self, count: int) -> Integers:
        self._unused += count
        return np.arange(self._unused - count, self._unused)

    def _derived(self, wanted: Integers) -> Integers:
        """Those of the wanted statements that follow.

        Each is a fact under the predicate `required`, and Z3 is asked for a `gap`: a statement that is
        required and does not hold. All that a model lacks is struck off, until there is no such model.
        """
        holds, required, gap = wanted + 1, self._fresh(len(wanted)), self._fresh(len(wanted))
        asking = int(self._fresh(1)[0])
        self._solver.add(required[:, None])
        self._solver.add(np.stack([-gap, required], axis=1))
        self._solver.add(np.stack([-gap, -holds], axis=1))
        remaining = np.ones(len(wanted), dtype=bool)
        self._solver.add([[-asking, *gap.tolist()]])
        while self._solver.satisfiable([asking]):
            remaining &= np.isin(holds, self._solver.true_propositions())
            self._solver.add([[-asking, *gap[remaining].tolist()]])
        return wanted[remaining]

    @cached_property
    def _members(self) -> list[Triple]:
        # Only what some model has can follow, which spares asking about the rest.
        self._solver.satisfiable()
        candidates = np.intersect1d(self._solver.true_propositions() - 1, np.arange(len(self._atoms)))
        return sorted(self._atoms.triples(self._derived(candidates)), key=by_size)

    def holds(self, triple: Triple) -> bool:
        parts = self._atoms.numbers(chain(triple) if self._elementary else [triple])
        return not any(self._solver.satisfiable([-number - 1]) for number in parts.tolist())

    def count(self) -> int:
        return len(self._members)

    def statements(self) -> Iterator[Triple]:
        return iter(self._members)

    def tally(self, target: Property) -> Tally:
        required = np.unique(self._atoms.numbers(target.parts(elementary=self._elementary)))
        derived = self._derived(required)
        missing = min(self._atoms.triples(np.setdiff1d(required, derived)), key=by_size, default=None)
        return Tally(len(derived), len(required), missing)

    def explain(self, triples: Sequence[Triple], notebook: Notebook) -> None:
        Derivations(self._ground, self._premises).explain(triples, notebook)
