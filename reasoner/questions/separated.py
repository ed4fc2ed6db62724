"""Does a graph separate?"""

from typing import Any

from reasoner.engines.graphs.model import separated_many
from reasoner.engines.graphs.paths import Query
from reasoner.engines.graphs.walks import walk_or_cut
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.evidence import Walk
from reasoner.kernel.certificate import Draw, Separated
from reasoner.kernel.graph_questions import SeparationQuestion
from reasoner.logic.evidence import Computation
from reasoner.questions.common import answered
from reasoner.questions.prove import prove


def _queries(question: SeparationQuestion) -> list[Query]:
    numbers = question.graph.universe.numbers
    return [(numbers(s.a), numbers(s.b), numbers(s.given)) for s in question.statements]


def one(question: SeparationQuestion) -> Separated:
    """With an active walk or a cut; where there is no criterion, with a proof or a countermodel."""

    def work() -> dict[str, Any]:
        if not has_criterion(question.graph):
            answer = prove(question.entailment, "auto")
            return {"verdict": answer.verdict, "evidence": answer.evidence}
        evidence = walk_or_cut(question.graph, *_queries(question)) or Computation("matching")
        return {"verdict": "no" if isinstance(evidence, Walk) else "yes", "evidence": evidence}

    return answered(Separated, question, work)


def many(question: SeparationQuestion) -> Separated:
    """The verdict only says that the batch is done; `results` has the answers."""

    def work() -> dict[str, Any]:
        results = tuple(separated_many(question.graph, _queries(question)))
        return {"verdict": "yes", "evidence": Computation("search"), "results": results}

    return answered(Separated, question, work)


def draw(question: SeparationQuestion) -> Draw:
    """What a picture shows of at most one statement."""

    def work() -> dict[str, Any]:
        queries = _queries(question)
        found = walk_or_cut(question.graph, *queries) if queries and has_criterion(question.graph) else None
        return {
            "verdict": "yes",
            "evidence": Computation("search"),
            "walk": found if isinstance(found, Walk) else None,
        }

    return answered(Draw, question, work)
