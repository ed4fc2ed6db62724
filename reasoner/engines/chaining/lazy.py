"""Z3 on many variables: it gets the instances of the rules only as its models come to need them.

Rules and premises with `or` leave choices that forward chaining cannot make. So Z3 gets the clauses that
have fired, and picks a model of them. If that model has statements that the chain has not seen, the chain
takes them in, more clauses fire, and Z3 tries again. Otherwise the model obeys every instance, since one
that has not fired has a condition that is false in it. If Z3 finds no model, the clauses that it has are
already contradictory.

Example. `a _||_ b` and `a _||_ b | c` fire an instance of weak transitivity, and Z3 picks `a _||_ c` from
it. That fires contraction, which gives `a _||_ c | b`. The second model has that too, and nothing new, so it
stands.

Source: elementary. It is known as lazy grounding, and as lazy clause generation.
"""

from collections.abc import Container
from typing import cast

from reasoner.engines.chaining.forward import Chain, GroundClause
from reasoner.engines.sat.solver import Solver
from reasoner.logic.triples import Triple


class LazySolver:
    def __init__(self, chain: Chain) -> None:
        self._chain, self._solver, self._loaded = chain, Solver(), 0
        #: The proposition of each statement. A claim, or an instance with `or`, has one that switches it on.
        self._numbers: dict[Triple | GroundClause, int] = {}
        self._switches: dict[int, GroundClause] = {}

    def _number(self, key: Triple | GroundClause) -> int:
        return self._numbers.setdefault(key, len(self._numbers) + 1)

    def _load(self) -> None:
        rows = []
        for clause in self._chain.fired[self._loaded :]:
            row = [
                *(-self._number(atom) for atom in clause.premises),
                *map(self._number, clause.alternatives),
            ]
            if clause.claim is not None or len(clause.alternatives) > 1:
                self._switches[switch := self._number(clause)] = clause
                row.append(-switch)
            rows.append(row)
        self._loaded = len(self._chain.fired)
        self._solver.add_clauses(rows)

    def solve(
        self, kept: Container[int], without: Triple | None = None
    ) -> tuple[list[Triple] | None, list[GroundClause]]:
        """A model of the kept claims without the statement; or claims and instances that allow none."""
        chain, denial = self._chain, [] if without is None else [-self._number(without)]
        while True:
            chain.run()
            self._load()
            switches = (
                n for n, clause in self._switches.items() if clause.claim is None or clause.claim in kept
            )
            if not self._solver.satisfiable([*switches, *denial]):
                return None, [self._switches[n] for n in sorted(self._solver.core()) if n in self._switches]
            keys, true = list(self._numbers), self._solver.true_propositions().tolist()
            model = [cast(Triple, keys[n - 1]) for n in sorted(true) if n not in self._switches]
            if all(atom in chain.members for atom in model):
                return model, []
            for atom in model:
                chain.assume(atom)
