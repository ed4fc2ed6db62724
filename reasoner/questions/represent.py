"""Which distribution has exactly a graph's separations?"""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from reasoner.answers.represent import RepresentAnswer
from reasoner.distributions.classes import axioms_within, basic_axioms
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.table import Table
from reasoner.engines.distributions import witnesses
from reasoner.engines.distributions.faithful import product_of_witnesses, random_gaussians, random_tables
from reasoner.engines.distributions.operations import as_evidence, placed_gaussian
from reasoner.engines.graphs.model import Property
from reasoner.errors import Undecided
from reasoner.graphs.criterion import has_criterion
from reasoner.kernel.graph_questions import RepresentQuestion
from reasoner.limits import checkpoint
from reasoner.logic.evidence import Computation, Violation
from reasoner.logic.triples import Triple, elementary_statements, unordered
from reasoner.questions.common import answered
from reasoner.questions.inspect import obedience
from reasoner.views.phrases import papers_of

MAX_NODES = 12
_ATTEMPTS = 12


def represent(question: RepresentQuestion) -> RepresentAnswer:
    graph, size = question.graph, len(question.graph.nodes)
    form = partial(RepresentAnswer, question=question)

    def work() -> RepresentAnswer:
        if size > MAX_NODES:
            raise Undecided(f"each statement is checked, so the limit is {MAX_NODES} nodes")
        model = Property(graph, "global")
        basic, published = basic_axioms(question.within), axioms_within(question.within)
        if not model.is_separation and (violation := obedience(graph, basic)):
            return _refuted(question, violation)
        holding = set(map(unordered, model.parts(elementary=True)))
        for candidate in _candidates(question, holding):
            checkpoint("checking every elementary statement")
            if all(candidate.holds(triple) == (triple in holding) for triple in elementary_statements(size)):
                found = as_evidence(candidate, graph.universe)
                if model.is_separation:
                    return form(verdict="yes", evidence=found)
                return form(verdict="yes", evidence=Computation("search"), distribution=found)
        # Any other model was held to the basic rules above.
        if violation := (obedience(graph, basic) if model.is_separation else None) or obedience(
            graph, published
        ):
            return _refuted(question, violation)
        raise Undecided("no faithful distribution turned up, and the model breaks no known rule")

    return answered(form, work)


def _candidates(question: RepresentQuestion, holding: set[Triple]) -> Iterator[Table | Gaussian]:
    graph, size = question.graph, len(question.graph.nodes)
    if question.within == "gaussian":
        placed = (
            placed_gaussian(g, columns)
            for g in witnesses.gaussians()
            for columns in witnesses.placements(size)
        )
        yield from chain(islice(random_gaussians(graph), _ATTEMPTS), placed if size <= 4 else ())
        return
    yield from islice(random_tables(graph), _ATTEMPTS // 2)
    if size <= 4 and (
        table := product_of_witnesses(size, holding, set(elementary_statements(size)) - holding)
    ):
        yield table


def _refuted(question: RepresentQuestion, violation: Violation) -> RepresentAnswer:
    """The answer no, since the model breaks a rule that each distribution of the class obeys."""
    papers = papers_of([violation.rule])
    return RepresentAnswer(
        question=question,
        verdict="no",
        evidence=violation if has_criterion(question.graph) else Computation("diagram"),
        violation=violation,
        notes=tuple(f"This rests on a rule that is proved in {paper}." for paper in papers),
    )
