"""The least sets of axioms that give a goal or a rule, and the least sets of premises that give a goal."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import cast

from msgspec import structs

from reasoner.answers.sufficiency import SufficiencyAnswer
from reasoner.engines.closure import problem_of
from reasoner.engines.focus import View, merged, whole
from reasoner.engines.sat.minimal_sets import Switchboard, boundary, joint_core
from reasoner.errors import Undecided
from reasoner.kernel.certificate import Trial, TrialEvidence
from reasoner.kernel.parts import part, places
from reasoner.kernel.premise_questions import Entailment, SufficiencyQuestion
from reasoner.limits import share_of_time
from reasoner.logic.claims import Claim, Disjunction, encode_claim
from reasoner.logic.evidence import Limit
from reasoner.questions.axiom_sets import WHOLE_UP_TO, Search
from reasoner.questions.entailment import Outcome, outcome
from reasoner.questions.judges.choice import refuse_contradiction
from reasoner.questions.parts import OnlyForVariables, by_parts

#: The most sets of premises that are looked at, whether they suffice or fail.
MAX_PREMISE_SETS = 300
#: Of the time that is left once the sets of axioms are known.
_SHARE_FOR_PREMISES = 0.5
#: The most axioms in a set that stays open, since the answer may list each of its subsets.
_OPEN_UP_TO = 16


class _Part:
    """A question with one goal, on as few variables as merging leaves."""

    def __init__(self, asked: Entailment) -> None:
        problem, universe = problem_of(asked), asked.universe
        from_graph = problem.every_premise(elementary=False)[len(asked.listed) :]
        self.premises: list[Claim] = list(dict.fromkeys([*asked.premises, *map(universe.decode, from_graph)]))
        self._claims = [asked.wanted, *(encode_claim(claim, universe) for claim in self.premises)]
        triples = [triple for claim in self._claims for triple in claim.triples]
        self._view = View(problem, merged(triples)) if asked.rules.is_among_s1_to_s6 else whole(problem)
        self.size = len(self._view.blocks)

    def board(self) -> Switchboard:
        goal, *claims = (
            Disjunction(*(tuple(map(self._view.down, side)) for side in claim)) for claim in self._claims
        )
        board = Switchboard(replace(self._view.problem, size=self.size), claims)
        board.deny(goal)
        return board


class ForGoal(Search):
    def __init__(self, question: SufficiencyQuestion, engine: str) -> None:
        self._whole = asked = cast(Entailment, question.under(question.axioms, question.start))
        refuse_contradiction(question, engine)
        parts = [_Part(part(asked, place)) for place in places(asked)] if asked.has_parts else [_Part(asked)]
        super().__init__(question, engine, keeps_s1_to_s4=max(each.size for each in parts) > WHOLE_UP_TO)
        #: Whether what holds with one variable for each set holds for larger sets too.
        self._letters_decide = asked.rule is None or all(rule.is_over_sets for rule in asked.rules.rules)
        self._trials: dict[tuple[str, ...], Trial] = {}
        self._premises = parts[0].premises
        self._boards = [] if self.kept else [each.board() for each in parts]

    def _outcome(
        self, axioms: Sequence[str], premises: Sequence[Claim] | None = None
    ) -> tuple[bool, TrialEvidence]:
        asked = structs.replace(self._whole, axioms=tuple(axioms))

        def decide(each: Entailment) -> Outcome:
            if premises is not None:
                each = structs.replace(each.asking(premises, each.goal), graph=None, start=None)
            return outcome(each, self.engine)

        return by_parts(asked, decide) if asked.has_parts else decide(asked)

    def _test_axioms(self, chosen: frozenset[int]) -> frozenset[int] | None:
        """A part of the chosen axioms that suffices with all the premises, or None if they do not."""
        core = self.by_cores(self._boards)(chosen) if self._boards else chosen
        if core is None or (self._boards and self._letters_decide):
            return core
        return next((each for each in (core, chosen) if self._trial(self.names(each)).verdict == "yes"), None)

    def _test_premises(self, chosen: frozenset[int]) -> frozenset[int] | None:
        """A part of the chosen premises that suffices under all the axioms, or None if they do not."""
        if self._boards:
            core = joint_core(self._boards, self.question.axioms, sorted(chosen))
            return None if core is None else frozenset(core[1])
        return chosen if self._outcome(self.question.axioms, self._chosen(chosen))[0] else None

    def _chosen(self, numbers: frozenset[int]) -> tuple[Claim, ...]:
        return tuple(self._premises[number] for number in sorted(numbers))

    def _trial(self, axioms: tuple[str, ...]) -> Trial:
        if axioms not in self._trials:
            trial = partial(Trial, start=self.question.start, axioms=axioms)
            try:
                follows, evidence = self._outcome(axioms)
                self._trials[axioms] = trial(verdict="yes" if follows else "no", evidence=evidence)
            except OnlyForVariables as reason:
                if len(axioms) > _OPEN_UP_TO:
                    raise
                self._trials[axioms] = trial(verdict="unknown", evidence=Limit(str(reason)))
        return self._trials[axioms]

    def answer(self) -> SufficiencyAnswer:
        trials = [self._trial(axioms) for _, axioms in self.boundary(self._test_axioms)]
        answer = self.summed_up(trials, is_table=False)
        if self.question.rule is not None:
            return answer
        found = sorted(self._least_premises(), key=lambda chosen: (len(chosen), sorted(chosen)))
        return structs.replace(
            answer, minimal_premises=tuple(map(self._chosen, found)), notes=tuple(self.notes)
        )

    def _least_premises(self) -> list[frozenset[int]]:
        """Those that are found within the limits. The sets of axioms stand without them."""
        found, steps = [], boundary(len(self._premises), self._test_premises)
        with suppress(Undecided), share_of_time(_SHARE_FOR_PREMISES):
            for suffices, chosen in islice(steps, MAX_PREMISE_SETS):
                if suffices:
                    found.append(chosen)
            if next(steps, None) is None:
                return found
        self.notes.append("The search for least sets of premises was cut short, so there may be more.")
        return found
