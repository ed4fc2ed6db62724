"""Which sets of axioms are just enough for a goal, or for one Markov property to give another?"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import cast

from msgspec import structs

from reasoner.answers.check import CheckAnswer
from reasoner.answers.sufficiency import SufficiencyAnswer, open_sets
from reasoner.engines.choice import choose, close
from reasoner.engines.closure import Problem, problem_of
from reasoner.engines.focus import View, merged, whole
from reasoner.engines.graphs.model import Property
from reasoner.engines.sat.minimal_sets import Switchboard, Test, boundary
from reasoner.errors import InputError, Undecided
from reasoner.graphs.markov import properties_of
from reasoner.kernel.certificate import Lattice, Trial, TrialEvidence
from reasoner.kernel.premise_questions import CheckQuestion, SufficiencyQuestion
from reasoner.limits import share_of_time
from reasoner.logic.axioms import SEMIGRAPHOID
from reasoner.logic.claims import Claim, Disjunction, encode_claim
from reasoner.logic.evidence import Computation
from reasoner.logic.triples import Triple
from reasoner.questions import check
from reasoner.questions.common import answered
from reasoner.questions.entailment import Outcome, outcome
from reasoner.questions.judges.choice import refuse_contradiction
from reasoner.questions.least_axioms import LeastAxioms

#: On more variables than this, whole triples are too many to list.
WHOLE_UP_TO = 7
MAX_RULES = 16
#: Of those that suffice and those that fail together.
MAX_PREMISE_SETS = 300
#: Of the time that is left once the sets of axioms are known.
_SHARE_FOR_PREMISES = 0.5


def sufficiency(question: SufficiencyQuestion, engine: str) -> SufficiencyAnswer:
    if len(question.axioms) > MAX_RULES:
        raise InputError(f"Sufficiency varies at most {MAX_RULES} rules.")
    choose(engine, question.rules)
    search = _ForGoal if question.goal else _ForGraph
    return answered(partial(SufficiencyAnswer, question=question), lambda: search(question, engine).answer())


class _Search:
    def __init__(self, question: SufficiencyQuestion, engine: str, *, keeps_s1_to_s4: bool) -> None:
        self.question, self.engine = question, engine
        self.notes: list[str] = []
        self.kept = SEMIGRAPHOID if keeps_s1_to_s4 or engine == "diagram" else ()
        if self.kept and not question.rules.is_semigraphoid:
            raise Undecided(f"on more than {WHOLE_UP_TO} variables, the axioms must have all of S1–S4")
        if self.kept:
            why = (
                "The diagram engine needs them" if engine == "diagram" else "Whole triples are too many here"
            )
            self.notes.append(f"S1–S4 are kept, and only the other axioms are varied. {why}.")

    def boundary(self, test: Test) -> Iterator[tuple[bool, tuple[str, ...]]]:
        """The sets of axioms on either side of the line, in a fixed order."""
        found = boundary(len(self.varied), test)
        for suffices, chosen in sorted(found, key=lambda each: (not each[0], len(each[1]), sorted(each[1]))):
            yield suffices, self.names(chosen)

    @property
    def varied(self) -> list[str]:
        return [name for name in self.question.rules.names if name not in self.kept]

    def names(self, chosen: frozenset[int]) -> tuple[str, ...]:
        return (*self.kept, *(self.varied[i] for i in sorted(chosen)))

    def by_cores(self, board: Switchboard, groups: Sequence[int]) -> Test:
        def test(chosen: frozenset[int]) -> frozenset[int] | None:
            core = board.core(self.names(chosen), groups)
            return None if core is None else frozenset(map(self.varied.index, core[0]))

        return test

    def summed_up(self, trials: Sequence[Trial], *, is_table: bool) -> SufficiencyAnswer:
        rows = {
            t.start or "": tuple(u.axioms for u in trials if (u.start, u.verdict) == (t.start, "yes"))
            for t in trials
        }
        minimal = None if is_table else rows[self.question.start or ""]
        if (
            not is_table
            and not minimal
            and all(t.verdict != "no" or {*t.axioms} != {*self.question.axioms} for t in trials)
        ):
            raise Undecided(f"under {self.question.rules}, no proof was built, and no countermodel was found")
        return SufficiencyAnswer(
            question=self.question,
            verdict="yes" if is_table or minimal else "no",
            evidence=Lattice(tuple(trials)),
            minimal=minimal,
            open=None if is_table else open_sets(trials),
            table=rows if is_table else None,
            kept=self.kept,
            notes=tuple(self.notes),
        )


class _ForGraph(_Search):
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
                for suffices, axioms in self.boundary(self.by_cores(board, [number])):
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


class _ForGoal(_Search):
    def __init__(self, question: SufficiencyQuestion, engine: str) -> None:
        self._whole = question.asking(question.premises, question.goal)
        refuse_contradiction(question, engine)
        problem, universe = problem_of(self._whole), question.universe
        from_graph = problem.every_premise(elementary=False)[len(question.listed) :]
        self._premises: list[Claim] = list(
            dict.fromkeys([*question.premises, *map(universe.decode, from_graph)])
        )
        self._claims = [encode_claim(claim, universe) for claim in self._premises]
        triples = [triple for claim in (self._whole.wanted, *self._claims) for triple in claim.triples]
        self._view = View(problem, merged(triples)) if question.rules.is_among_s1_to_s6 else whole(problem)
        super().__init__(question, engine, keeps_s1_to_s4=len(self._view.blocks) > WHOLE_UP_TO)

    def _outcome(self, axioms: Sequence[str], premises: Sequence[Claim] | None = None) -> Outcome:
        asked = structs.replace(self._whole, axioms=tuple(axioms))
        if premises is not None:
            asked = structs.replace(asked, premises=tuple(premises), graph=None, start=None)
        return outcome(asked, self.engine)

    def _tests(self) -> tuple[Test, Test]:
        """For sets of axioms, with all premises; and for sets of premises, with all axioms."""
        everything = self.question.rules.names
        if self.kept:
            return (
                lambda chosen: chosen if self._outcome(self.names(chosen))[0] else None,
                lambda chosen: chosen if self._outcome(everything, self._chosen(chosen))[0] else None,
            )
        view = self._view
        goal, *claims = (
            Disjunction(*(tuple(map(view.down, side)) for side in claim))
            for claim in (self._whole.wanted, *self._claims)
        )
        board = Switchboard(replace(view.problem, size=len(view.blocks)), claims)
        board.deny(goal)

        def for_premises(chosen: frozenset[int]) -> frozenset[int] | None:
            core = board.core(everything, sorted(chosen))
            return None if core is None else frozenset(core[1])

        return self.by_cores(board, range(len(claims))), for_premises

    def _chosen(self, numbers: frozenset[int]) -> tuple[Claim, ...]:
        return tuple(self._premises[number] for number in sorted(numbers))

    def answer(self) -> SufficiencyAnswer:
        for_axioms, for_premises = self._tests()
        trials = [
            Trial(
                start=self.question.start,
                axioms=axioms,
                verdict="yes" if suffices else "no",
                evidence=self._outcome(axioms)[1],
            )
            for suffices, axioms in self.boundary(for_axioms)
        ]
        found = sorted(self._least_premises(for_premises), key=lambda chosen: (len(chosen), sorted(chosen)))
        return structs.replace(
            self.summed_up(trials, is_table=False), minimal_premises=tuple(map(self._chosen, found))
        )

    def _least_premises(self, test: Test) -> list[frozenset[int]]:
        """Those that are found within the limits. The sets of axioms stand without them."""
        found, steps = [], boundary(len(self._premises), test)
        with suppress(Undecided), share_of_time(_SHARE_FOR_PREMISES):
            for suffices, chosen in islice(steps, MAX_PREMISE_SETS):
                if suffices:
                    found.append(chosen)
            if next(steps, None) is None:
                return found
        self.notes.append("The search for least sets of premises was cut short, so there may be more.")
        return found
