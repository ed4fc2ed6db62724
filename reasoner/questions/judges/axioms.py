"""Can the premises all hold in a model of the axioms? Forward chaining comes first, since it is quickest."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import cast

from reasoner.engines.chaining.matching import TooDense
from reasoner.engines.chaining.proofs import proof_by_chaining
from reasoner.engines.chaining.sparse import SparseTheory, widest, without_composition
from reasoner.engines.chaining.supports import Support
from reasoner.engines.choice import fits_z3
from reasoner.engines.closure import Problem
from reasoner.engines.consistency.diagnosis import Finding, Witness
from reasoner.engines.countermodels import listing
from reasoner.engines.focus import FEW
from reasoner.engines.graphs.model import Property
from reasoner.engines.theorems import theorem
from reasoner.errors import Undecided
from reasoner.graphs.criterion import obeys
from reasoner.graphs.evidence import Countermodel
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import Kind
from reasoner.kernel.certificate import AnyEvidence
from reasoner.kernel.premise_questions import Premises
from reasoner.limits import checkpoint, share_of_time
from reasoner.logic.axioms import Axioms
from reasoner.logic.claims import Claim, options_of
from reasoner.logic.evidence import PREMISE, Cases, Computation, Proof
from reasoner.logic.triples import Triple, members
from reasoner.questions.entailment import outcome
from reasoner.questions.judges.judge import Judge

#: A part with no more claims than this gets a closure of its own, where that of all the claims is too large.
_SMALL_PART = 40
#: Where too much follows, conflicts are sought among claims with at most this many variables on their sides.
_NARROW = 5
#: Of the time that is left, for `conflicts_in_a_log`.
_SHARE_FOR_NEARBY = 0.5
#: There, chaining is tried again with this many times as much work.
_PATIENCE = 5
#: Of the search for a graph, before those conflicts. It is slow where a log leaves many pairs untested.
_FIRST_ROUNDS = 20


class ByAxioms(Judge):
    def __init__(self, question: Premises, goal: Claim, engine: str = "auto") -> None:
        super().__init__(question, goal)
        self._engine, self._axioms = engine, question.rules
        self._may_chain = engine == "auto" or (
            engine == "z3" and not fits_z3(len(self.universe), self._axioms)
        )

    def _theory(self, axioms: Axioms, patience: int = 1) -> SparseTheory | None:
        with suppress(TooDense):
            return SparseTheory(len(self.universe), axioms, self.claims, patience=patience)
        return None

    @cached_property
    def _whole(self) -> SparseTheory | None:
        return self._theory(self._axioms) if self._may_chain and self._is_listed else None

    @cached_property
    def _without_composition(self) -> SparseTheory | None:
        is_new = "S6" in self._axioms.names or not self._is_listed
        return self._theory(without_composition(self._axioms)) if self._may_chain and is_new else None

    @cached_property
    def _nearby(self) -> SparseTheory:
        return SparseTheory(len(self.universe), self._axioms, self.claims, nearby=True, is_last_resort=True)

    @cached_property
    def _patient(self) -> SparseTheory | None:
        """The other engines take each dependence of a log in turn, which is far slower than this."""
        return self._whole or self._theory(self._axioms, _PATIENCE)

    @cached_property
    def _last_resort(self) -> SparseTheory:
        return SparseTheory(len(self.universe), self._axioms, self.claims, is_last_resort=True)

    @property
    def is_quick(self) -> bool:
        return self._whole is not None or super().is_quick

    def kinds(self) -> list[Kind]:
        kinds = [self.question.graph.kind] if self.question.graph else []
        return [
            kind
            for kind in dict.fromkeys([*kinds, "dag", "admg"])
            if obeys(Graph(kind, (), ()), self._axioms.names)
        ]

    def _by_chaining(self, kept: Support) -> Finding | None:
        """What forward chaining settles at little cost."""
        with suppress(TooDense):
            if self._whole is not None:
                return self._finding(*self._whole.examine(kept))
        if self._may_chain and self._is_listed and len(kept) <= _SMALL_PART:
            if len(kept) < len(self.claims) and (found := self._with_own_closure(sorted(kept))):
                return found
            narrow = [number for number in sorted(kept) if widest(self.claims[number]) <= _NARROW]
            if len(narrow) < len(kept) and (found := self._with_own_closure(narrow)) and found.conflicts:
                return found
        theory = self._without_composition
        return Finding(None, conflicts) if theory and (conflicts := theory.without_cases(kept)[1]) else None

    def _with_own_closure(self, numbers: Sequence[int]) -> Finding | None:
        with suppress(TooDense):
            part = SparseTheory(len(self.universe), self._axioms, [self.claims[n] for n in numbers])
            model, conflicts = part.examine(range(len(numbers)))
            return self._finding(model, [frozenset(map(numbers.__getitem__, each)) for each in conflicts])
        return None

    def plain_conflicts(self, kept: Support, *, with_cases: bool) -> Finding | None:
        """The conflicts that chaining finds, if any. Other judges try this before their own search."""
        if self._whole is None or with_cases:
            found = self._by_chaining(kept)
            return found if found and found.conflicts else None
        return Finding(None, conflicts) if (conflicts := self._whole.without_cases(kept)[1]) else None

    def conflicts_in_a_log(self, kept: Support) -> Finding | None:
        """Those that take more chaining: first among the variables of each claim, and then among all."""
        if self._may_chain and self._axioms.is_elementary and self.question.source is None:
            with suppress(Undecided), share_of_time(_SHARE_FOR_NEARBY):
                if conflicts := self._nearby.without_cases(kept)[1]:
                    return Finding(None, conflicts)
                if self._patient and (conflicts := self._patient.without_cases(kept)[1]):
                    return Finding(None, conflicts)
        return None

    def _finding(self, model: Sequence[Triple] | None, conflicts: Sequence[Support]) -> Finding:
        if model is None:
            return Finding(None, conflicts)
        return Finding(listing(self.universe, model, self._axioms.is_elementary).model)

    def _examine(self, kept: Support) -> Finding:
        if found := self._by_chaining(kept):
            return found
        if self._may_chain and len(self.universe) > FEW:
            is_a_log = len(kept) > _SMALL_PART and self.question.source is None
            if is_a_log:
                found = (
                    self._by_graph(kept, self.kinds(), _FIRST_ROUNDS)
                    or self.conflicts_in_a_log(kept)
                    or self._by_graph(kept, self.kinds())
                )
            else:
                found = self._by_graph(kept, ()) or self._separated_by_theorem(kept)
            if found:
                return found
            # The closure is then bounded, and far smaller than all the instances that Z3 would get.
            if is_a_log and fits_z3(len(self.universe), self._axioms):
                return self._finding(*self._last_resort.examine(kept))
            if is_a_log and self._patient:
                with suppress(TooDense):
                    return self._finding(*self._patient.examine(kept))
        try:
            follows, evidence = outcome(self.question.asking(self.premises(kept), self.goal), self._engine)
        except Undecided:
            checkpoint()
            if not (self._may_chain and self._is_listed):
                raise
            return self._finding(*self._last_resort.examine(kept))
        if follows:
            return Finding(None, [kept])
        return Finding(evidence.model if isinstance(evidence, Countermodel) else cast(Witness, evidence))

    def _separated_by_theorem(self, kept: Support) -> Finding | None:
        """If the graph's premises give all its separations, each dependence among those is a conflict."""
        graph, source = self._own_graph(), self.question.source
        if graph is None or source is None or not theorem(Property.of(source), self._axioms):
            return None
        broken = (number for number in members(self.scorer.broken(graph)) if number in kept)
        conflicts = [frozenset([number]) for number in broken if not self.claims[number].alternatives]
        return Finding(None, conflicts) if conflicts else None

    def refutation(self, conflict: Support) -> AnyEvidence:
        asked = self.question.asking(self.premises(conflict), self.goal)
        if (
            asked.source is not None
            and not asked.goal
            and [claim.denied is None for claim in asked.claims] == [False]
        ):
            # The graph's own methods prove a statement at any size, and the dependence contradicts it.
            proof = outcome(asked.asking((), options_of(asked.premises[0])[0].statement), self._engine)[1]
            return (
                Cases(proof.steps, PREMISE, (len(proof.steps) - 1,))
                if isinstance(proof, Proof)
                else Computation("search")
            )
        problem = Problem(
            len(self.universe), self._axioms, [*asked.listed, *self._from_graph], None, asked.disjunctions
        )
        if self._may_chain and self._is_listed:
            with suppress(TooDense):
                return proof_by_chaining(problem, asked.wanted, self.universe) or Computation("chaining")
        try:
            return outcome(asked, self._engine)[1]
        except Undecided:
            checkpoint()
            if not self._is_listed:
                raise
            return proof_by_chaining(
                problem, asked.wanted, self.universe, is_last_resort=True
            ) or Computation("chaining")
