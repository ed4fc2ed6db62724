"""Can the premises all hold? If not, which conflict, and which are cheapest to drop?"""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from msgspec import structs

from reasoner.answers.consistent import ConsistentAnswer, Suspect
from reasoner.distributions.classes import is_kind
from reasoner.engines.chaining.supports import Support
from reasoner.engines.choice import choose
from reasoner.engines.consistency.diagnosis import Finding, Repair, Witness, repairs, shrunk
from reasoner.engines.consistency.hitting import hitting_set
from reasoner.engines.focus import FEW
from reasoner.errors import Undecided
from reasoner.graphs.evidence import SatisfyingModel, Separations
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import Conflicts, Holding, Refutation
from reasoner.kernel.premise_questions import ConsistencyQuestion, Premises
from reasoner.limits import seconds_left, share_of_time
from reasoner.logic.claims import Disjunction, spell_claim
from reasoner.logic.evidence import Computation, Listing
from reasoner.logic.triples import unordered
from reasoner.questions.common import answered, refuse_engine, spelling_notes
from reasoner.questions.judges.choice import judge_of
from reasoner.questions.judges.judge import Judge
from reasoner.questions.redundant import redundant_premises

#: By default, the search for a cheaper drop ends after these rounds, or these steps of Z3 in one of them.
_ROUNDS, _EFFORT = 40, 3_000_000
#: With --optimal, the search for a graph takes this many times as many steps.
_PATIENCE = 10
_SUSPECTS = 10

#: Of the time that is left, for each of the findings beside the verdict. The kernel needs the rest.
_SHARE_FOR_CONFLICTS, _SHARE_FOR_A_DROP, _SHARE_FOR_THE_OPTIMUM = 0.3, 0.5, 0.7
#: Of the time for a drop, for the graph that gives a first one.
_SHARE_FOR_A_GRAPH = 0.6


class Wishes(NamedTuple):
    limit: int
    optimal: bool
    redundant: bool
    #: Where the premise with a number came from.
    place: Callable[[int], str]


def require_engine(question: ConsistencyQuestion, engine: str) -> None:
    refuse_engine(question.within, engine)
    choose(engine, question.rules)


def consistent(question: ConsistencyQuestion, engine: str, wishes: Wishes) -> ConsistentAnswer:
    require_engine(question, engine)
    form = partial(ConsistentAnswer, question=question)

    get_judge = cache(partial(judge_of, question, (), question.within, engine))
    get_diagnosis = cache(lambda: _Diagnosis(question, get_judge(), wishes))

    def verdict() -> ConsistentAnswer:
        witness, conflicts = get_judge().examine(range(len(question.premises)))
        if witness is None:
            return get_diagnosis().first_answer(conflicts)
        evidence, graph = _shown(question, get_judge().simplified(witness))
        notes = tuple(spelling_notes(question.universe.names))
        return form(verdict="yes", evidence=evidence, graph=graph, notes=notes)

    # The verdict is checked first, so that no limit which is reached later can lose it.
    answer = answered(form, verdict)
    if answer.verdict == "no":
        answer = answered(form, get_diagnosis().full_answer, otherwise=answer)
    if wishes.redundant and answer.verdict != "unknown":
        answer = _with_redundant(answer, get_judge(), wishes)
    return answer


def _shown(question: ConsistencyQuestion, witness: Witness) -> tuple[Holding, Graph | None]:
    graph = witness.graph if isinstance(witness, Separations) and question.within is not None else None
    if not question.is_checkable:
        return Computation("search"), None
    return SatisfyingModel(witness) if isinstance(witness, Listing | Separations) else witness, graph


def _places(question: Premises, numbers: Iterable[int], wishes: Wishes) -> dict[str, tuple[str, ...]]:
    places: dict[str, list[str]] = {}
    for number in sorted(numbers):
        places.setdefault(spell_claim(question.premises[number]), []).append(wishes.place(number))
    return {text: tuple(its) for text, its in places.items()}


class _Diagnosis:
    """Premises that say the same are dropped together, and the first of them stands for all."""

    def __init__(self, question: ConsistencyQuestion, judge: Judge, wishes: Wishes) -> None:
        self._question, self._judge, self._wishes = question, judge, wishes
        is_symmetric, first = "S1" in question.axioms, dict[Disjunction, int]()
        self._alike: dict[int, list[int]] = {}
        for number, claim in enumerate(question.claims):
            key = Disjunction(*(tuple(map(unordered, side)) for side in claim)) if is_symmetric else claim
            self._alike.setdefault(first.setdefault(key, number), []).append(number)
        weights = _whole_numbers(question.weights) or [1] * len(question.premises)
        self._costs = {number: sum(map(weights.__getitem__, alike)) for number, alike in self._alike.items()}
        self._notes = spelling_notes(question.universe.names)
        self._found: list[Support] = []
        #: For each conflict that was shrunk, whether it has none to spare.
        self._needed: dict[Support, bool] = {}
        self._refutation = cache(self._refuted)

    def first_answer(self, conflicts: Sequence[Support]) -> ConsistentAnswer:
        """A short no, which has one conflict and does not yet say what to drop."""
        if len(self._alike) < len(self._question.premises):
            conflicts = self._judge.examine(self._alike.keys()).conflicts
        self._found += conflicts
        self._shrink(1)
        return self._answer(None)

    def full_answer(self) -> ConsistentAnswer:
        self._shrink(self._wishes.limit)
        repair = self._repair()
        self._shrink(self._wishes.limit)
        return self._answer(repair)

    def _answer(self, repair: Repair | None) -> ConsistentAnswer:
        question, judge, found, needed = self._question, self._judge, self._found, self._needed
        notes = list(self._notes)
        sure = [conflict for conflict, is_minimal in needed.items() if is_minimal]
        if not sure:
            notes.append("A limit was reached before each result in these conflicts was shown to be needed.")
        listed = sorted(sure or needed, key=_shortest_first)[: self._wishes.limit]
        counts = Counter(number for conflict in set(found) for number in conflict)
        suspects = [
            (n, count)
            for n, count in sorted(counts.items(), key=lambda x: (-x[1], x[0]))[:_SUSPECTS]
            if count > 1
        ]
        dropped = [] if repair is None else [number for first in repair.drop for number in self._alike[first]]
        rest, graph = (None, None) if repair is None else _shown(question, judge.simplified(repair.witness))
        named = {
            *(n for conflict in listed for n in conflict),
            *(n for n, _ in suspects),
            *(repair.drop if repair else ()),
        }
        return ConsistentAnswer(
            question=question,
            verdict="no",
            evidence=Conflicts(tuple(map(self._refutation, listed))),
            conflicts=tuple(map(judge.premises, listed)),
            found=len(set(found)),
            suspects=tuple(Suspect(question.premises[number], count) for number, count in suspects),
            drop=None if repair is None else tuple(dict.fromkeys(judge.premises(dropped))),
            optimal=repair is not None and repair.is_optimal,
            rest=rest,
            graph=graph,
            places=_places(question, (n for first in named for n in self._alike[first]), self._wishes),
            notes=tuple(notes),
        )

    def _refuted(self, conflict: Support) -> Refutation:
        if not self._question.is_checkable:
            return Computation("search")
        proof = self._judge.refutation(conflict)
        return proof if isinstance(proof, Refutation) else Computation("search")

    def _shrink(self, enough: int) -> None:
        """Replace the shortest conflicts by ones with none to spare, until there are enough to list."""
        found, needed, seen = self._found, self._needed, set[Support]()
        found.sort(key=_shortest_first)
        with share_of_time(_SHARE_FOR_CONFLICTS):
            for place, conflict in enumerate(found):
                if conflict not in needed:
                    conflict, is_minimal = shrunk(conflict, self._judge.conflicts_in)
                    found[place], needed[conflict] = conflict, is_minimal
                seen.add(conflict)
                if len(seen) >= enough or seconds_left() < 0:
                    return

    def _examine(self, kept: Collection[int]) -> Finding:
        """Some methods can only say that all the claims conflict, which would teach the search little."""
        finding = self._judge.examine(kept)
        if [len(conflict) for conflict in finding.conflicts] == [len(kept)]:
            return Finding(None, [shrunk(finding.conflicts[0], self._judge.conflicts_in)[0]])
        return finding

    def _repair(self) -> Repair | None:
        judge, costs, found, best = self._judge, self._costs, self._found, None
        searches_on = self._wishes.optimal or len(judge.universe) <= FEW
        with (
            suppress(Undecided),
            share_of_time(_SHARE_FOR_THE_OPTIMUM if searches_on else _SHARE_FOR_A_DROP),
        ):
            if not judge.is_quick or is_kind(self._question.within):
                trusted = costs.keys() - hitting_set(found, costs, 0)[0]
                with share_of_time(_SHARE_FOR_A_GRAPH):
                    best = judge.nearest(costs, trusted, _PATIENCE if self._wishes.optimal else 1)
            rounds = None if searches_on else _ROUNDS if judge.is_quick or best is None else 0
            for each in islice(
                repairs(self._examine, found, costs, best, None if searches_on else _EFFORT), rounds
            ):
                best = each
            if best is not None and not best.is_optimal and rounds == 0:
                floor, is_least = hitting_set(found, costs, _EFFORT)
                return best._replace(
                    is_optimal=is_least and sum(costs[n] for n in best.drop) <= sum(costs[n] for n in floor)
                )
        if best is None:
            self._notes.append("No set of results to drop was found within the limits.")
        return best


def _shortest_first(conflict: Support) -> tuple[int, list[int]]:
    return len(conflict), sorted(conflict)


def _whole_numbers(weights: Sequence[float]) -> list[int]:
    """The weights as the decimals that were typed, all scaled alike, so that sums are exact."""
    exact = {weight: Fraction(str(weight)) for weight in set(weights)}
    scale = math.lcm(*(weight.denominator for weight in exact.values()))
    return [int(exact[weight] * scale) for weight in weights]


def _with_redundant(answer: ConsistentAnswer, judge: Judge, wishes: Wishes) -> ConsistentAnswer:
    question = answer.question
    try:
        numbers, is_exact = redundant_premises(question, judge)
    except Undecided as limit:
        return structs.replace(
            answer, notes=(*answer.notes, f"Which results are redundant is unknown: {limit}.")
        )
    more = () if is_exact else ("More results may be redundant, since too much follows to list it all.",)
    places = _places(question, numbers, wishes) | answer.places
    return structs.replace(
        answer, redundant=judge.premises(numbers), places=places, notes=(*answer.notes, *more)
    )
