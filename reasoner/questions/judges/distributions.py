"""Can the premises all hold in one distribution of a class? The methods are those of `implies`."""

from collections.abc import Sequence
from typing import cast

from reasoner.distributions.classes import DistributionClass
from reasoner.engines.chaining.supports import Support
from reasoner.engines.consistency.diagnosis import Finding, Witness
from reasoner.errors import Undecided
from reasoner.graphs.kinds import Kind
from reasoner.kernel.axiomatic import FAITHFULLY_REPRESENTED
from reasoner.kernel.certificate import AnyEvidence, Verdict
from reasoner.kernel.premise_questions import Premises
from reasoner.limits import share_of_time
from reasoner.logic.claims import Claim, variables_of
from reasoner.logic.evidence import COPY_LEMMA, Cases, Proof
from reasoner.questions.in_distributions import settled
from reasoner.questions.judges.axioms import ByAxioms
from reasoner.questions.judges.judge import Judge
from reasoner.views.steps import all_steps, rules_used, triple_of

#: With more dependences than this, a table that has them all would be too large, so a graph is tried first.
_FEW_DEPENDENCES = 8
_SHARE_FOR_A_DISTRIBUTION = 0.7
#: After a conflict with more claims than this that takes the copy lemma, no others are sought. Each of its
#: many parts would be about as hard, and would use up the time.
_LARGE_CONFLICT = 20


class WithinClass(Judge):
    def __init__(self, question: Premises, goal: Claim, within: DistributionClass) -> None:
        super().__init__(question, goal)
        self._within, self._by_axioms = within, ByAxioms(question, goal)
        self._refutations: dict[Support, AnyEvidence] = {}
        self._is_spent = False

    @property
    def is_quick(self) -> bool:
        return super().is_quick and not self._is_spent

    def kinds(self) -> Sequence[Kind]:
        # A graph stands for a distribution, but not for one with a function.
        return () if self.question.functions else FAITHFULLY_REPRESENTED

    def _graph_for(self, kept: Support) -> Finding | None:
        has_functions = self.question.functions_among(self.premises(kept))
        return None if has_functions else self._by_graph(kept, FAITHFULLY_REPRESENTED)

    def _settled(self, kept: Support) -> tuple[Verdict, AnyEvidence]:
        return settled(
            self.question.asking_within(self.premises(kept), self.goal, self._within), quickly=False
        )

    def _examine(self, kept: Support) -> Finding:
        if found := self._by_axioms.plain_conflicts(kept, with_cases=True):
            return found
        if self._is_spent:
            raise Undecided("after a large conflict that took the copy lemma, no others are sought")
        dependences = sum(bool(self.claims[number].premises) for number in kept)
        if (dependences > _FEW_DEPENDENCES or not kept) and (
            found := self._graph_for(kept) or self._by_axioms.conflicts_in_a_log(kept)
        ):
            return found
        try:
            with share_of_time(_SHARE_FOR_A_DISTRIBUTION):
                verdict, evidence = self._settled(kept)
        except Undecided:
            if dependences <= _FEW_DEPENDENCES and (found := self._graph_for(kept)):
                return found
            raise
        if verdict == "no":
            return Finding(cast(Witness, evidence))
        conflict = self._cited(kept, evidence)
        self._refutations[conflict] = evidence
        self._is_spent |= len(conflict) > _LARGE_CONFLICT and COPY_LEMMA in rules_used(evidence)
        return Finding(None, [conflict])

    def _cited(self, kept: Support, evidence: AnyEvidence) -> Support:
        """The claims that a proof needs; or all, if those lack a variable, which the proof may name."""
        if not isinstance(evidence, Proof | Cases):
            return kept
        proved = {triple_of(step, self.universe) for step in all_steps(evidence)}
        cited = self._fixed.union(number for number in kept if proved.issuperset(self.claims[number].triples))
        return cited if variables_of(self.premises(cited)) == variables_of(self.premises(kept)) else kept

    def refutation(self, conflict: Support) -> AnyEvidence:
        if self._by_axioms.plain_conflicts(conflict | self._fixed, with_cases=True):
            return self._by_axioms.refutation(conflict)
        return self._refutations.get(conflict | self._fixed) or self._settled(conflict)[1]
