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
from reasoner.logic.claims import Claim
from reasoner.questions.in_distributions import settled
from reasoner.questions.judges.axioms import ByAxioms
from reasoner.questions.judges.judge import Judge

#: With more dependences than this, a table that has them all would be too large, so a graph is tried first.
_FEW_DEPENDENCES = 8
_SHARE_FOR_A_DISTRIBUTION = 0.7


class WithinClass(Judge):
    def __init__(self, question: Premises, goal: Claim, within: DistributionClass) -> None:
        super().__init__(question, goal)
        self._within, self._by_axioms = within, ByAxioms(question, goal)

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
        dependences = sum(bool(self.claims[number].premises) for number in kept)
        if (dependences > _FEW_DEPENDENCES or not kept) and (
            found := self._graph_for(kept) or self._by_axioms.near_each_claim(kept)
        ):
            return found
        try:
            with share_of_time(_SHARE_FOR_A_DISTRIBUTION):
                verdict, evidence = self._settled(kept)
        except Undecided:
            if dependences <= _FEW_DEPENDENCES and (found := self._graph_for(kept)):
                return found
            raise
        return Finding(None, [kept]) if verdict == "yes" else Finding(cast(Witness, evidence))

    def refutation(self, conflict: Support) -> AnyEvidence:
        if self._by_axioms.plain_conflicts(conflict | self._fixed, with_cases=True):
            return self._by_axioms.refutation(conflict)
        return self._settled(conflict)[1]
