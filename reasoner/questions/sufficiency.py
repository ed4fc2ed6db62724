"""Which sets of axioms are just enough for a goal or a rule, or for one Markov property to give another?"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from reasoner.answers.check import CheckAnswer
from reasoner.answers.sufficiency import SufficiencyAnswer
from reasoner.engines.choice import choose, close
from reasoner.engines.closure import Problem, problem_of
from reasoner.engines.graphs.model import Property
from reasoner.engines.sat.minimal_sets import Switchboard
from reasoner.errors import InputError
from reasoner.graphs.markov import properties_of
from reasoner.kernel.certificate import Trial, TrialEvidence
from reasoner.kernel.premise_questions import CheckQuestion, SufficiencyQuestion
from reasoner.logic.evidence import Computation
from reasoner.logic.triples import Triple
from reasoner.questions import check
from reasoner.questions.axiom_sets import WHOLE_UP_TO, Search
from reasoner.questions.axioms_for_goal import ForGoal
from reasoner.questions.common import answered
from reasoner.questions.entailment import outcome
from reasoner.questions.least_axioms import LeastAxioms

MAX_RULES = 100


def sufficiency(question: SufficiencyQuestion, engine: str) -> SufficiencyAnswer:
    if len(question.axioms) > MAX_RULES:
        raise InputError(f"Sufficiency varies at most {MAX_RULES} rules.")
    choose(engine, question.rules)
    search = ForGoal if question.has_goal else _ForGraph
    return answered(partial(SufficiencyAnswer, question=question), lambda: search(question, engine).answer())


class _ForGraph(Search):
    def __init__(self, question: SufficiencyQuestion, engine: str) -> None:
        self._is_large = len(question.universe) > WHOLE_UP_TO
        has_shortcuts = engine == "auto" and question.rules.is_among_s1_to_s6
        super().__init__(question, engine, keeps_s1_to_s4=self._is_large and not has_shortcuts)

    def _asked(self, axioms: Sequence[str], start: str) -> CheckQuestion:
        asked = self.question.under(axioms, start)
        if not isinstance(asked, CheckQuestion):
            raise InputError("Give either a graph, or a goal with its premises.")
        return asked

    def _sources(self) -> Iterator[Property]:
        question = self._asked((), "global")
        if self.question.start is not None:
            yield Property(question.graph, self.question.start, question.order)
            return
        for name in properties_of(question.graph.kind):
            try:
                if name not in (question.to, "global"):
                    yield Property(question.graph, name, question.order)
            except InputError as refusal:
                self.notes.append(str(refusal))

    def answer(self) -> SufficiencyAnswer:
        sources, target = list(self._sources()), Property.of(self._asked((), "global").target)
        if not sources:
            raise InputError(" ".join([*self.notes, "The graph has no other property to start from."]))
        trials: list[Trial] = []
        if self.kept:
            for source in sources:
                trials += self._by_checks(source.name)
        elif self._is_large:
            for source in sources:
                under = partial(self._asked, start=source.name)
                trials += LeastAxioms(under(self.question.axioms), under).trials()
        else:
            groups = [list(source.statements(elementary=False)) for source in sources]
            board = Switchboard(Problem(len(target.graph.nodes), self.question.rules, []), groups)
            board.deny_some(list(target.statements(elementary=False)))
            for number, source in enumerate(sources):
                for suffices, axioms in self.boundary(self.by_cores([board], [number])):
                    is_enough = suffices or board.core(axioms, [number])
                    trials.append(
                        self._trial(self._asked(axioms, source.name), None if is_enough else board.missing())
                    )
        return self.summed_up(trials, is_table=self.question.start is None)

    def _trial(self, asked: CheckQuestion, missing: Triple | None) -> Trial:
        trial = partial(Trial, start=asked.start, axioms=asked.axioms)
        if missing is None:
            proof = asked.is_checkable and check.proofs(asked, close(problem_of(asked), self.engine))
            return trial(verdict="yes", evidence=proof or Computation("z3"))
        statement = asked.universe.decode(missing)
        evidence = outcome(asked.asking((), statement), self.engine)[1]
        return trial(
            verdict="no",
            evidence=evidence if asked.is_checkable else Computation("z3"),
            missing=statement,
        )

    def _by_checks(self, start: str) -> Iterator[Trial]:
        results: dict[tuple[str, ...], CheckAnswer] = {}
        comparison = check.comparison_of(self._asked((), start))
        is_small = len(self.question.universe) <= check.PROVED_UP_TO

        def test(chosen: frozenset[int]) -> frozenset[int] | None:
            axioms = self.names(chosen)
            asked = self._asked(axioms, start)
            results[axioms] = result = (
                check.compare(asked, self.engine)
                if is_small
                else check.decided(asked, comparison, self.engine)
            )
            return chosen if result.verdict == "yes" else None

        for suffices, axioms in self.boundary(test):
            evidence, missing = cast(TrialEvidence, results[axioms].evidence), results[axioms].missing
            yield Trial(
                start=start,
                axioms=axioms,
                verdict="yes" if suffices else "no",
                evidence=evidence,
                missing=missing,
            )
