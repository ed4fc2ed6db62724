"""Does a graph separate?"""

from reasoner.engines.paths import walk_or_cut
from reasoner.errors import Undecided
from reasoner.graphs.evidence import Walk
from reasoner.graphs.separation import Query, separated_many
from reasoner.kernel.certificate import Separated, Verdict
from reasoner.kernel.question import Queries
from reasoner.logic.evidence import Computation, Limit
from reasoner.questions.common import certified


def _queries(question: Queries) -> list[Query]:
    numbers = question.graph.universe.numbers
    return [(numbers(s.a), numbers(s.b), numbers(s.given)) for s in question.statements]


def one(question: Queries) -> Separated:
    """With an active walk, or a cut."""
    try:
        evidence = walk_or_cut(question.graph, *_queries(question))
        verdict: Verdict = "no" if isinstance(evidence, Walk) else "yes"
        return certified(Separated(question=question, verdict=verdict, evidence=evidence))
    except Undecided as limit:
        return Separated(question=question, verdict="unknown", evidence=Limit(str(limit)))


def many(question: Queries) -> Separated:
    """The verdict only says that the batch is done; `results` has the answers."""
    try:
        results = tuple(separated_many(question.graph, _queries(question)))
    except Undecided as limit:
        return Separated(question=question, verdict="unknown", evidence=Limit(str(limit)))
    return Separated(question=question, verdict="yes", evidence=Computation("search"), results=results)
