"""What is true of every distribution, or every graph, of a class that has the premises.

The axioms of the class give the easy statements. Each other one is asked as `implies` would ask it, and the
kernel checks the evidence. A counterexample then refutes all the statements that it lacks, and a statement
that is proved joins the premises of the closure. So few searches are needed.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from reasoner.answers.derive import DeriveQuestion
from reasoner.answers.implies import ImpliesAnswer
from reasoner.distributions.classes import Within, is_kind, member_of
from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.engines.choice import close
from reasoner.engines.closure import Closure, problem_of
from reasoner.engines.exploration import graph_of
from reasoner.engines.graphs.separation import separates_all
from reasoner.engines.operations import Minor
from reasoner.errors import InputError, Undecided
from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.graphs.graph import Graph
from reasoner.kernel.axiomatic import FAITHFULLY_REPRESENTED, check_implication
from reasoner.kernel.certificate import AnyEvidence, Verdict
from reasoner.kernel.distributions import model_of
from reasoner.kernel.premise_questions import Implication, Premises
from reasoner.limits import checkpoint, seconds_left, share_of_time
from reasoner.logic.axioms import S1_TO_S6
from reasoner.logic.claims import spell_claim
from reasoner.logic.evidence import Computation, Theorem
from reasoner.logic.triples import Triple
from reasoner.questions.implies import implies
from reasoner.questions.in_distributions import settled
from reasoner.questions.judges.choice import conflict, judge_of
from reasoner.questions.models.source import Bounds, OneByOne
from reasoner.views.phrases import SEE_CONSISTENT

#: All searches together get the first share of the time that is left. Of what they still have, a quick
#: search gets the second share, and a thorough one the third.
_SHARE_FOR_SEARCHES, _SHARE_FOR_A_LOOK, _SHARE_FOR_A_SEARCH = 0.8, 0.1, 0.3
#: A thorough search comes early for the 1st, 4th, 16th … hard statement, since it may settle all the others.
_EARLY = frozenset(4**power for power in range(8))

Holds: TypeAlias = Callable[[Triple], bool]


class Survey:
    """Statements that are settled one after another, each with the help of those before it.

    `asking` gives the question whose verdict is a statement's.
    """

    def __init__(self, question: Premises, within: Within, asking: Callable[[Triple], Implication]) -> None:
        self._question, self._within, self._asking = question, within, asking
        axioms = question.rules.where(lambda rule: rule.name in S1_TO_S6)
        self.closure: Closure = close(replace(problem_of(question), axioms=axioms, disjunctions=()), "auto")
        self.proofs: dict[Triple, AnyEvidence] = {}
        #: Each with a function that says whether it has a statement. The last to be of use comes first.
        self.counterexamples: list[tuple[AnyEvidence, Holds]] = []

    def known(self, triple: Triple) -> bool | None:
        """What the evidence so far says."""
        checkpoint("trying each statement")
        if self.closure.holds(triple):
            return True
        for place, (_, holds) in enumerate(self.counterexamples):
            if not holds(triple):
                self.counterexamples.insert(0, self.counterexamples.pop(place))
                return False
        return None

    def findings(self, triples: Sequence[Triple]) -> Iterator[tuple[Triple, bool | None]]:
        """Each statement once, the hard ones last. No search takes more than a share of the time."""
        spare = seconds_left() * (1 - _SHARE_FOR_SEARCHES) if seconds_left() < math.inf else 0
        postponed, searched = list[Triple](), set[Triple]()

        def tried(triple: Triple, share: float, *, quickly: bool) -> bool | None:
            if (found := self.known(triple)) is None and (left := seconds_left()) > spare:
                with suppress(Undecided), share_of_time(share * (1 - spare / left)):
                    return self.search(triple, quickly=quickly)
            return found

        # A counterexample to one statement often refutes the next about the same pair.
        for triple in sorted(triples, key=lambda triple: triple[0] | triple[1]):
            found = tried(triple, _SHARE_FOR_A_LOOK, quickly=True)
            if found is None and len(postponed) + len(searched) + 1 in _EARLY:
                searched.add(triple)
                found = tried(triple, _SHARE_FOR_A_SEARCH, quickly=False)
            elif found is None:
                postponed.append(triple)
            if found is not None:
                searched.discard(triple)
                yield triple, found
        for place, triple in enumerate(postponed):
            share = 1 / min(len(postponed) - place + 1, 8)
            if (found := tried(triple, share, quickly=False)) is None:
                searched.add(triple)
            else:
                yield triple, found
        yield from ((triple, self.known(triple)) for triple in sorted(searched))

    def search(self, triple: Triple, *, quickly: bool) -> bool:
        """Raises Undecided if no method settles it."""
        asked = self._asking(triple)
        verdict, evidence = (
            self._in_graphs(asked) if is_kind(self._within) else settled(asked, quickly=quickly)
        )
        if not isinstance(evidence, Computation | Theorem):
            check_implication(asked, verdict, evidence)
        if verdict == "yes":
            problem = self.closure.problem
            self.proofs[triple] = evidence
            self.closure = close(replace(problem, premises=[*problem.premises, triple]), "auto")
        elif isinstance(evidence, Distribution | Covariance) and not is_kind(self._within):
            self.counterexamples.insert(0, (evidence, model_of(evidence, asked.universe, self._within).holds))
        elif isinstance(evidence, Countermodel) and isinstance(evidence.model, Separations):
            self.counterexamples.insert(0, (evidence, partial(_separates, evidence.model.graph)))
        return verdict == "yes"

    def _in_graphs(self, asked: Implication) -> tuple[Verdict, AnyEvidence]:
        """A graph keeps the edges that it could spare, since it then refutes more."""
        judge = judge_of(asked.asking(asked.premises, asked.goal), asked.goal, self._within)
        witness, conflicts = judge.examine(range(len(asked.premises)))
        if isinstance(witness, Separations):
            return "no", Countermodel(witness)
        return "yes", judge.refutation(min(conflicts, key=len))


def _separates(graph: Graph, triple: Triple) -> bool:
    return separates_all(graph, [triple])[0]


class Throughout(OneByOne):
    most_variables = 12

    def __init__(self, question: DeriveQuestion, within: Within) -> None:
        super().__init__(question.universe, "search")
        self._question, self._within = question, within
        _ = question.source, question.listed  # raises now if a variable or the property is not there
        self._started: Survey | None = None

    @property
    def _survey(self) -> Survey:
        if self._started is None:
            if found := conflict(self._question, self._within, "auto"):
                listed = "; ".join(map(spell_claim, found[0].premises(found[1])))
                raise InputError(
                    f"No {member_of(self._within)} has these premises: {listed}. {SEE_CONSISTENT}"
                )
            self._started = Survey(self._question, self._within, self._asking)
        return self._started

    def _asking(self, triple: Triple, *, on_all_variables: bool = True) -> Implication:
        question, goal = self._question, self.universe.decode(triple)
        return question.asking_within(
            question.premises, goal, self._within, on_all_variables=on_all_variables
        )

    def _is_faithful(self, graph: Graph | None) -> bool:
        """Whether the graph stands for a member that has the premises, and nothing beyond their closure."""
        question, within = self._question, self._within
        if graph is None or graph.kind not in ((within,) if is_kind(within) else FAITHFULLY_REPRESENTED):
            return False
        if graph.criterion or graph.latent or graph.selected or question.disjunctions or question.functions:
            return False
        if not self._survey.closure.is_model_of(graph):
            return False
        asked = question.asking_within(question.premises, (), within, on_all_variables=True)
        check_implication(asked, "no", Countermodel(Separations(graph)))
        return True

    def _by_one_graph(self) -> Bounds | None:
        """This needs no list of the statements, so it serves at any size."""
        closure = self._survey.closure
        if self._is_faithful(self._question.graph) or self._is_faithful(graph_of(closure, self.universe)):
            return Bounds(closure, closure)
        return None

    def _find_bounds(self) -> Bounds:
        return self._by_one_graph() or super()._find_bounds()

    def minor(self, steps: Sequence[Minor]) -> Bounds:
        self._bounds = self._bounds or self._by_one_graph()
        return super().minor(steps)

    def _settle(self, triples: Sequence[Triple]) -> list[bool | None]:
        found = dict(self._survey.findings(triples))
        return [found[triple] for triple in triples]

    def status(self, triple: Triple) -> bool | None:
        if self._bounds is not None:
            return self._bounds.status(triple)
        known = self._survey.known(triple)
        return self._survey.search(triple, quickly=False) if known is None else known

    def explain(self, triple: Triple) -> ImpliesAnswer:
        asked = self._asking(triple, on_all_variables=False)
        answer = implies(asked)
        # With a further node, there are further graphs.
        is_smaller = len(asked.universe) < len(self.universe) and answer.verdict != "unknown"
        if is_smaller and is_kind(self._within) and self.status(triple) != bool(answer):
            raise InputError(f"Whether {asked.goal} holds depends on variables that no premise mentions.")
        return answer

    def doubts(self) -> list[str]:
        return [
            "A statement is undecided if no proof or counterexample was found in its share of the time. "
            "'reasoner implies' gives one statement all of it."
        ]
