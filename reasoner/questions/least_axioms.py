"""Which sets among S1–S6 make one Markov property give another, on a graph too large for whole triples?

There are at most 64 sets, and they are taken from the largest down. One that fails settles all of its
subsets. One that is neither proved nor refuted stays open.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations
from typing import NamedTuple, cast

from reasoner.engines.small_failures import Failure
from reasoner.errors import Undecided
from reasoner.kernel.certificate import Trial, TrialEvidence, Verdict
from reasoner.kernel.premise_questions import CheckQuestion
from reasoner.limits import checkpoint, share_of_time
from reasoner.logic.evidence import Limit
from reasoner.logic.statement import Statement
from reasoner.questions import check

#: Of the time, for a closure that may settle a set which would otherwise stay open.
_SHARE_FOR_A_CLOSURE = 0.1
_OPEN = Limit("no proof was built, and no countermodel was found on a few nodes")


class _Result(NamedTuple):
    verdict: Verdict
    #: A function, since writing a basis out takes time, and only the sets on the boundary need evidence.
    evidence: Callable[[], TrialEvidence]
    missing: Statement | None = None


class LeastAxioms:
    def __init__(self, question: CheckQuestion, under: Callable[[Sequence[str]], CheckQuestion]) -> None:
        self._question, self._under = question, under
        self._comparison = check.comparison_of(question)
        self._is_in_reach = len(question.universe) <= check.COMPUTED_UP_TO

    def trials(self) -> Iterator[Trial]:
        """A trial for each least set that suffices, and for each greatest that fails or stays open."""
        names, results = self._question.rules.names, dict[tuple[str, ...], _Result]()
        for axioms in (chosen for size in range(len(names), -1, -1) for chosen in combinations(names, size)):
            if not any(result.verdict == "no" and {*axioms} < {*more} for more, result in results.items()):
                results[axioms] = self._result(self._under(axioms))
        for verdict in "yes", "no", "unknown":
            sets = sorted((axioms for axioms in results if results[axioms].verdict == verdict), key=len)
            for axioms in sets:
                if not any(
                    {*other} < {*axioms} if verdict == "yes" else {*other} > {*axioms} for other in sets
                ):
                    result = results[axioms]
                    trial = partial(Trial, start=self._question.start, axioms=axioms, missing=result.missing)
                    yield trial(verdict=result.verdict, evidence=result.evidence())

    def _result(self, asked: CheckQuestion) -> _Result:
        can_close = asked.rules.is_semigraphoid and self._is_in_reach
        has_proofs = can_close and len(asked.universe) <= check.PROVED_UP_TO
        if not has_proofs and (found := self._comparison.decide(asked.rules)):
            if isinstance(found, Failure):
                return _Result("no", found.evidence, asked.universe.decode(found.missing))
            return _Result("yes", partial(self._comparison.best_evidence, found, asked.rules))
        if can_close:
            with suppress(Undecided), share_of_time(_SHARE_FOR_A_CLOSURE):
                answer = check.compare(asked, "auto")
                return _Result(answer.verdict, lambda: cast(TrialEvidence, answer.evidence), answer.missing)
            checkpoint()
            self._is_in_reach = False
        return _Result("unknown", lambda: _OPEN)
