"""A problem as propositional clauses: the one encoding that Z3 solves and that SMT-LIB files hold.

As in DIMACS, propositions count from 1, and a negative literal denies its proposition. Statement i is
proposition i + 1.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from reasoner.engines.closure import Problem
from reasoner.engines.sat.derivations import facts
from reasoner.engines.sat.grounding import MAX_INSTANCES, Integers, ground_on
from reasoner.limits import checkpoint
from reasoner.logic.claims import Disjunction, dependence
from reasoner.logic.rules import Clause
from reasoner.logic.triples import Triple, chain, is_elementary

#: Takes clauses of equal length.
Sink: TypeAlias = Callable[[Integers | Sequence[Sequence[int]]], None]


class Theory:
    """A switch is a proposition without which some clauses do not apply."""

    def __init__(self, problem: Problem, add: Sink, *, elementary: bool, most: int = MAX_INSTANCES) -> None:
        """`most` is the limit on the instances of the rules."""
        self.ground = ground_on(problem.size, problem.axioms.clauses(elementary=elementary), elementary, most)
        self.atoms, self._add = self.ground.atoms, add
        self.propositions = len(self.atoms)

    def fresh(self, count: int) -> Integers:
        self.propositions += count
        return np.arange(self.propositions - count, self.propositions) + 1

    def proposition(self, triple: Triple) -> int:
        """Where only elementary statements have one, another statement gets that of its parts together."""
        if not self.atoms.elementary or is_elementary(triple):
            return int(self.atoms.numbers([triple])[0]) + 1
        parts, whole = (self.atoms.numbers(chain(triple)) + 1).tolist(), int(self.fresh(1)[0])
        self._add([[-whole, part] for part in parts])
        self._add([[whole, *(-part for part in parts)]])
        return whole

    def _switched(self, rows: Integers, switch: Integers | int | None) -> None:
        if switch is not None:
            rows = np.column_stack([rows, -np.broadcast_to(switch, len(rows))])
        self._add(rows)

    def add_rules(self, switch: Callable[[int], Integers | int | None] = lambda _: None) -> None:
        """Each instance of each rule. `switch` takes the number of a table, and may give one for each row."""
        for number, (clause, rows) in enumerate(self.ground.tables):
            self.add_instances(clause, rows, switch(number))

    def add_instances(self, clause: Clause, rows: Integers, switch: Integers | int | None = None) -> None:
        checkpoint(f"loading {clause.name} into Z3")
        signs = np.array([-1] * len(clause.premises) + [1] * len(clause.alternatives))
        self._switched((rows + 1) * signs, switch)

    def add_premises(self, premises: Sequence[Triple], switch: int | None = None) -> None:
        numbers = self.atoms.numbers(facts(premises, elementary=self.atoms.elementary))
        self._switched(numbers[:, None] + 1, switch)

    def add_claim(self, claim: Disjunction, switch: int | None = None) -> None:
        literals = [-self.proposition(t) for t in claim.premises] + list(
            map(self.proposition, claim.alternatives)
        )
        self._switched(np.array([literals]), switch)

    def deny(self, goal: Disjunction) -> None:
        self.add_premises(goal.premises)
        for alternative in goal.alternatives:
            self.add_claim(dependence(alternative))

    def add_gaps(self, wanted: Integers) -> Integers:
        """Make each wanted statement a fact under the predicate `required`, and return their `gap`s.

        A gap is a statement that is required and does not hold.
        """
        required, gap = self.fresh(len(wanted)), self.fresh(len(wanted))
        self._add(required[:, None])
        self._add(np.stack([-gap, required], axis=1))
        self._add(np.stack([-gap, -wanted - 1], axis=1))
        return gap

    def statements(self, true_propositions: Integers) -> Integers:
        return np.sort(true_propositions[true_propositions <= len(self.atoms)]) - 1

    def add_claims(self, problem: Problem) -> None:
        self.add_premises(problem.every_premise(elementary=self.atoms.elementary))
        for claim in problem.disjunctions:
            self.add_claim(claim)

    def add_problem(self, problem: Problem) -> None:
        self.add_claims(problem)
        self.add_rules()
