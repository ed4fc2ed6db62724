"""Finding short proofs among all the instances of the rules.

Each statement gets a cost: 1 for a premise, and otherwise 1000 for the rule that derives it, plus the costs
of the statements that the rule uses. So the cheapest proof has the fewest inferences, and among those it
cites the fewest premises. A proof is counted as a tree: a step that is used twice is paid for twice. Rules
with `or` are left out.

All costs but the premises' start infinite. In each round, every instance offers its conclusion a cost, and
each statement remembers its best offer, until none improves. A conclusion costs more than what it is
derived from, so following the remembered instances back never goes round in a circle.

Example, in whole triples. The premises `a _||_ b` and `a _||_ c | b` cost 1 each. Contraction gives
`a _||_ b, c` at 1002, decomposition then gives `a _||_ c` at 2002, and symmetry `c _||_ a` at 3002.

Source: this is the generalization of shortest paths in Knuth 1977, "A generalization of Dijkstra's
algorithm". Here it is solved in rounds, as by Bellman and Ford, which suits whole arrays.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from reasoner.engines.proofs.builder import NoProof, ProofBuilder
from reasoner.engines.sat.grounding import Ground, Integers
from reasoner.kernel.proof import is_instance
from reasoner.limits import checkpoint
from reasoner.logic.axioms import S1_TO_S6
from reasoner.logic.claims import Disjunction
from reasoner.logic.rules import Clause
from reasoner.logic.triples import Triple, chain, elementary_parts, mirror, unordered

# Of two proofs with equally many inferences, the one that cites fewer premises is cheaper.
_PREMISE_COST, _RULE_COST = 1.0, 1000.0


class Derivations:
    def __init__(self, ground: Ground, premises: Sequence[Triple]) -> None:
        self._ground = ground
        #: For each statement that is a premise, or an elementary part of one, that premise.
        self._origins = facts(premises, elementary=ground.atoms.elementary)
        self._cost = cost = np.full(len(ground.atoms), np.inf)
        cost[ground.atoms.numbers(self._origins)] = _PREMISE_COST
        self._table = np.zeros(len(cost), dtype=np.int64)
        self._row = np.zeros(len(cost), dtype=np.int64)
        while sum(self._relax(number) for number in range(len(ground.tables))):
            checkpoint()

    def _relax(self, number: int) -> bool:
        clause, rows = self._ground.tables[number]
        if len(clause.alternatives) > 1:
            return False
        heads = rows[:, -1]
        offers = _RULE_COST + self._cost[rows.T[:-1]].sum(axis=0)
        better = np.flatnonzero(offers < self._cost[heads])
        np.minimum.at(self._cost, heads[better], offers[better])
        best = better[offers[better] == self._cost[heads[better]]]
        improved, first = np.unique(heads[best], return_index=True)
        self._table[improved], self._row[improved] = number, best[first]
        return len(improved) > 0

    def derived(self) -> list[Triple]:
        return self._ground.atoms.triples(np.flatnonzero(np.isfinite(self._cost)))

    def explain(self, triples: Sequence[Triple], builder: ProofBuilder) -> None:
        atoms = self._ground.atoms
        wanted = [part for triple in triples for part in chain(triple)] if atoms.elementary else triples
        if np.isinf(self._cost[atoms.numbers(wanted)]).any():
            raise NoProof("the proof goes by cases")
        for number in self._needed(atoms.numbers(wanted)):
            self._write(number, builder)
        if atoms.elementary:
            for triple in triples:
                builder.assemble(triple)

    def _sources(self, number: int) -> list[int]:
        if self._cost[number] == _PREMISE_COST:
            return []
        sources: list[int] = self._ground.tables[self._table[number]][1][self._row[number], :-1].tolist()
        return sources

    def _needed(self, goals: Integers) -> list[int]:
        queue: list[int] = goals.tolist()
        seen = set(queue)
        for number in queue:
            fresh = set(self._sources(number)) - seen
            seen |= fresh
            queue += fresh
        return sorted(seen, key=lambda number: (self._cost[number], number))

    def _write(self, number: int, builder: ProofBuilder) -> None:
        triple, *sources = self._ground.atoms.triples([number, *self._sources(number)])
        if self._cost[number] == _PREMISE_COST:
            builder.weaken(builder.premise(self._origins[triple]), triple)
            return
        clause = self._ground.tables[self._table[number]][0]
        if not self._ground.atoms.elementary:
            builder.infer(triple, clause.name, *sources)
        elif clause.name in S1_TO_S6:
            builder.exchange(clause.name, sources, triple)
        else:
            premises, (conclusion,) = as_instance(clause, [*sources, triple])
            builder.infer(conclusion, clause.name, *map(builder.oriented, premises))
            builder.oriented(triple)


def as_instance(clause: Clause, triples: Sequence[Triple]) -> Disjunction:
    """The statements of a row, which may be unordered, each turned the way that the clause has it."""
    count = len(clause.premises)
    turned = (Disjunction(row[:count], row[count:]) for row in product(*((t, mirror(t)) for t in triples)))
    return next(instance for instance in turned if is_instance(clause, *instance))


def facts(premises: Sequence[Triple], *, elementary: bool) -> dict[Triple, Triple]:
    """The propositions that the premises assert, each with the premise that does."""
    if not elementary:
        return {premise: premise for premise in premises}
    origins = {part: premise for premise in reversed(premises) for part in elementary_parts(premise)}
    return origins | {unordered(p): p for p in reversed(premises) if unordered(p) in origins}
