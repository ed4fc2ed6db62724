"""All that follows from premises, where forward chaining can list it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reasoner.engines.chaining.sparse import SparseTheory, claims_of
from reasoner.engines.closure import EVERYTHING, Closure, Problem, Selection, Tally
from reasoner.engines.graphs.model import Property
from reasoner.engines.proofs.builder import ProofBuilder
from reasoner.logic.triples import Triple, by_size, chain, is_elementary, unordered


class SparseClosure(Closure):
    """The premises must not contradict each other."""

    engine = "chaining"

    def __init__(self, problem: Problem, *, is_last_resort: bool) -> None:
        super().__init__(problem)
        self._kept = range(len(claims := claims_of(problem)))
        self._theory = SparseTheory(problem.size, problem.axioms, claims, is_last_resort=is_last_resort)
        self._members = set(self._theory.least)
        if self._theory.has_cases:
            self._members.update(self._in_every_model())
        counted = filter(self._is_counted, self._members)
        self._listed = sorted(counted, key=by_size)

    def _in_every_model(self) -> Iterator[Triple]:
        solve = self._theory.solver.solve
        candidates = set(solve(self._kept)[0] or ()) - self._members
        while candidates:
            if (model := solve(self._kept, without=(atom := candidates.pop()))[0]) is None:
                yield atom
            else:
                candidates.intersection_update(model)

    def _is_counted(self, triple: Triple) -> bool:
        return not self.problem.axioms.is_semigraphoid or (
            is_elementary(triple) and triple == unordered(triple)
        )

    def holds(self, triple: Triple) -> bool:
        is_elementary = self.problem.axioms.is_elementary
        return self._members.issuperset(map(unordered, chain(triple)) if is_elementary else [triple])

    def count(self) -> int:
        return len(self._listed)

    def statements(self, selection: Selection = EVERYTHING) -> Iterator[Triple]:
        return filter(selection.admits, self._listed)

    def tally(self, target: Property) -> Tally:
        required = set(target.parts(elementary=self.problem.axioms.is_semigraphoid))
        missing = required - self._members
        return Tally(len(required) - len(missing), len(required), min(missing, key=by_size, default=None))

    def explain(self, triples: Sequence[Triple], builder: ProofBuilder) -> None:
        plain = claims_of(replace(self.problem, disjunctions=()))
        reached = SparseTheory(self.problem.size, self.problem.axioms, plain).chain
        for triple in triples:
            reached.explain(triple, builder)
