"""One question, put to every graph of a kind up to isomorphism."""

import heapq
import math
from collections import Counter
from collections.abc import Iterator
from functools import partial

from reasoner.answers.census import ABOUT_CLOSURES, WITH_AXIOMS, CensusAnswer, CensusQuestion, Column
from reasoner.engines.census.isomorphs import classes, ways_to_join
from reasoner.errors import InputError, Undecided
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.markov import definition
from reasoner.kernel.certificate import Number
from reasoner.limits import checkpoint
from reasoner.logic.axioms import SEMIGRAPHOID
from reasoner.logic.evidence import Computation
from reasoner.questions.census_journal import Journal
from reasoner.questions.census_unit import FAILS, HOLDS, UNDEFINED, UNKNOWN, Row, answer_unit, edition
from reasoner.questions.common import answered
from reasoner.questions.workers import results

_CANDIDATES_A_UNIT = 4096
_FEWEST_UNITS = 32
_SHOWN = 3


def validate(question: CensusQuestion) -> None:
    if not isinstance(question.nodes, int) or question.nodes < 1:
        raise InputError(f"The number of nodes is a whole number from 1, not {question.nodes!r}.")
    if (question.ask == "check") != (question.start is not None):
        raise InputError("Give either a property (--from) or another question (--ask).")
    if (question.to != "global" and question.ask != "check") or (
        question.ask not in WITH_AXIOMS and (question.compare or question.axioms != SEMIGRAPHOID)
    ):
        raise InputError(
            "--to goes with --from, and --axioms and --compare with --from or "
            "--ask closed, compositional or gaussian."
        )
    axioms = question.rules
    if question.ask in ABOUT_CLOSURES and not (
        axioms.is_elementary and all(rule.is_horn for rule in axioms.rules)
    ):
        raise InputError(
            f"--ask {question.ask} closes each model, so it takes S1–S4, and besides them only S5, S6 "
            "and rules about single variables that have no `or`."
        )
    names = [name for name in (question.start, question.to) if name is not None]
    for name in names:
        definition(Graph(question.kind, (), ()), name)
    if "ordered-local" in names and not question.rules.is_semigraphoid:
        raise InputError(
            "Without S1–S4, ordered-local depends on the order, so it has no one answer for a graph."
        )


def census(
    question: CensusQuestion, workers: int, scheduler: str | None, journal: Journal | None
) -> CensusAnswer:
    def work() -> CensusAnswer:
        if question.nodes > KINDS[question.kind].census_limit:
            raise Undecided(
                f"a census of the kind {question.kind} has at most {KINDS[question.kind].census_limit} nodes"
            )
        totals = _Totals(question)
        for rows in _units(question, workers, scheduler, journal):
            totals.add(rows)
        return totals.answer()

    return answered(partial(CensusAnswer, question=question), work)


def _units(
    question: CensusQuestion, workers: int, scheduler: str | None, journal: Journal | None
) -> Iterator[list[Row]]:
    parents = classes(question.kind, question.nodes - 1)
    candidates = len(ways_to_join(question.kind, 0, 1)) ** (question.nodes - 1)
    # The units depend on the question alone, so a census may go on with other workers.
    size = max(
        min(_CANDIDATES_A_UNIT // candidates, max(len(parents) // _FEWEST_UNITS, 256 // candidates)), 1
    )
    count = math.ceil(len(parents) / size)
    jobs = {
        n: partial(answer_unit, question, parents[n * size : (n + 1) * size], edition()) for n in range(count)
    }
    for number, rows in journal.units() if journal else ():
        if jobs.pop(number, None) is not None:
            yield rows
    for done, (number, rows) in enumerate(results(jobs, workers, scheduler), start=count - len(jobs) + 1):
        if journal:
            journal.add(number, rows)
        yield rows
        checkpoint(f"{done:,} of {count:,} parts are done")


class _Totals:
    def __init__(self, question: CensusQuestion) -> None:
        self._question = question
        self._graphs = self._labelled = 0
        self._letters = [Counter[str]() for _ in question.headings]
        self._smallest: dict[tuple[int, str], list[tuple[int, str]]] = {}
        self._models: dict[str, int] = {}

    def add(self, rows: list[Row]) -> None:
        self._graphs += len(rows)
        self._labelled += sum(row.labelled for row in rows)
        self._models.update((row.model, row.models) for row in rows if row.model)
        for column, letters in enumerate(self._letters):
            letters.update(row.results[column] for row in rows)
            for letter in FAILS, UNKNOWN:
                found = [(row.edges, row.graph) for row in rows if row.results[column] == letter]
                self._smallest[column, letter] = heapq.nsmallest(
                    _SHOWN, found + self._smallest.get((column, letter), [])
                )

    def _column(self, number: int) -> Column:
        holds, fails, unknown, undefined = (
            Number(self._letters[number][x]) for x in (HOLDS, FAILS, UNKNOWN, UNDEFINED)
        )
        failing, undecided = (
            tuple(graph for _, graph in self._smallest[number, x]) for x in (FAILS, UNKNOWN)
        )
        return Column(self._question.headings[number], holds, fails, unknown, undefined, failing, undecided)

    def answer(self) -> CensusAnswer:
        columns = tuple(map(self._column, range(len(self._letters))))
        return CensusAnswer(
            question=self._question,
            verdict="yes",
            evidence=Computation("census"),
            graphs=Number(self._graphs),
            labelled=Number(self._labelled),
            holds=columns[0].holds if columns else None,
            columns=columns,
            models=Number(sum(self._models.values())) if self._models else None,
            types=Number(len(self._models)) if self._models else None,
        )
