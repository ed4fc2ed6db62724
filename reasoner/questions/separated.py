"""Does a graph separate?"""

from functools import partial

from reasoner.answers.draw import DrawAnswer
from reasoner.answers.separated import SeparatedAnswer
from reasoner.engines.graphs.model import separated_many
from reasoner.engines.graphs.paths import Query
from reasoner.engines.graphs.walks import walk_or_cut
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.evidence import Walk
from reasoner.kernel.graph_questions import SeparationQuestion
from reasoner.logic.evidence import Computation
from reasoner.questions.common import answered
from reasoner.questions.entailment import outcome


def _queries(question: SeparationQuestion) -> list[Query]:
    numbers = question.graph.universe.numbers
    return [(numbers(s.a), numbers(s.b), numbers(s.given)) for s in question.statements]


def one(question: SeparationQuestion) -> SeparatedAnswer:
    """With an active walk or a cut; where there is no criterion, with a proof or a countermodel."""
    form = partial(SeparatedAnswer, question=question)

    def work() -> SeparatedAnswer:
        if not has_criterion(question.graph):
            follows, shown = outcome(question.entailment, "auto")
            return form(verdict="yes" if follows else "no", evidence=shown)
        evidence = walk_or_cut(question.graph, *_queries(question)) or Computation("matching")
        return form(verdict="no" if isinstance(evidence, Walk) else "yes", evidence=evidence)

    return answered(form, work)


def many(question: SeparationQuestion) -> SeparatedAnswer:
    """The verdict only says that the batch is done; `results` has the answers."""
    form = partial(SeparatedAnswer, question=question)

    def work() -> SeparatedAnswer:
        results = tuple(separated_many(question.graph, _queries(question)))
        return form(verdict="yes", evidence=Computation("search"), results=results)

    return answered(form, work)


def draw(question: SeparationQuestion) -> DrawAnswer:
    """What a picture shows of at most one statement."""
    form = partial(DrawAnswer, question=question)

    def work() -> DrawAnswer:
        queries = _queries(question)
        found = walk_or_cut(question.graph, *queries) if queries and has_criterion(question.graph) else None
        return form(
            verdict="yes", evidence=Computation("search"), walk=found if isinstance(found, Walk) else None
        )

    return answered(form, work)
