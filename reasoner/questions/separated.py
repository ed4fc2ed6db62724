"""Does a graph separate?"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from reasoner.answers.draw import DrawAnswer
from reasoner.answers.separated import Score, SeparatedAnswer
from reasoner.engines.graphs.determined import separated_many, with_determined
from reasoner.engines.graphs.one_path import blocked_at
from reasoner.engines.graphs.paths import Query
from reasoner.engines.graphs.walks import walk_or_cut
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.evidence import Blocked, Cut, Walk
from reasoner.kernel.certificate import Number
from reasoner.kernel.graph_questions import SeparationQuestion
from reasoner.logic.evidence import Computation
from reasoner.questions.common import answered
from reasoner.questions.entailment import outcome


class Log(NamedTuple):
    """What a score needs, where the queries are the results of tests."""

    place: Callable[[int], str]
    weights: Sequence[float] | None


def _queries(question: SeparationQuestion) -> list[Query]:
    numbers = cache(question.graph.universe.numbers)
    return [(numbers(s.a), numbers(s.b), numbers(s.given)) for s in question.statements]


def _evidence(question: SeparationQuestion) -> Walk | Cut | None:
    return walk_or_cut(question.graph, with_determined(question.graph, *_queries(question)))


def one(question: SeparationQuestion) -> SeparatedAnswer:
    """With an active walk or a cut; where there is no criterion, with a proof or a countermodel."""
    form = partial(SeparatedAnswer, question=question)

    def work() -> SeparatedAnswer:
        if not has_criterion(question.graph):
            follows, shown = outcome(question.entailment, "auto")
            return form(verdict="yes" if follows else "no", evidence=shown)
        evidence = _evidence(question) or Computation("matching")
        return form(verdict="no" if isinstance(evidence, Walk) else "yes", evidence=evidence)

    return answered(form, work)


def one_path(question: SeparationQuestion, path: Walk) -> SeparatedAnswer:
    """Yes if the question's path is blocked, whatever the other paths do."""
    form = partial(SeparatedAnswer, question=question)

    def work() -> SeparatedAnswer:
        given = with_determined(question.graph, *_queries(question))[2]
        place = blocked_at(question.graph, path, frozenset(question.graph.nodes[node] for node in given))
        return (
            form(verdict="no", evidence=path)
            if place is None
            else form(verdict="yes", evidence=Blocked(place))
        )

    return answered(form, work)


def many(question: SeparationQuestion, log: Log | None = None) -> SeparatedAnswer:
    """The verdict only says that the batch is done; `results` has the answers."""
    form = partial(SeparatedAnswer, question=question)

    def work() -> SeparatedAnswer:
        results = separated_many(question.graph, _queries(question))
        for index in question.dependences:
            results[index] = not results[index]
        score = None if log is None else _score(question, results, log)
        return form(verdict="yes", evidence=Computation("search"), results=tuple(results), score=score)

    return answered(form, work)


def _score(question: SeparationQuestion, results: Sequence[bool], log: Log) -> Score:
    wrong = [index for index, agrees in enumerate(results) if not agrees]
    separated = sum(not results[index] for index in question.dependences)
    return Score(
        agreeing=Number(len(results) - len(wrong)),
        lacking=Number(len(wrong) - separated),
        separated=Number(separated),
        weight=None if log.weights is None else sum((log.weights[index] for index in wrong), 0.0),
        places=tuple(map(log.place, wrong)),
    )


def draw(question: SeparationQuestion) -> DrawAnswer:
    """What a picture shows of at most one statement."""
    form = partial(DrawAnswer, question=question)

    def work() -> DrawAnswer:
        found = _evidence(question) if _queries(question) and has_criterion(question.graph) else None
        return form(
            verdict="yes", evidence=Computation("search"), walk=found if isinstance(found, Walk) else None
        )

    return answered(form, work)
