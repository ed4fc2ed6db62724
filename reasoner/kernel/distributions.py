"""The checkers of evidence about distributions. All arithmetic is exact."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from math import prod

from reasoner.distributions.classes import DistributionClass
from reasoner.distributions.evidence import Algebra, Covariance, Distribution
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.table import Table
from reasoner.errors import Rejected
from reasoner.graphs.criterion import is_compositional_graphoid
from reasoner.graphs.graph import Graph
from reasoner.kernel.countermodel import check_model
from reasoner.kernel.graph_questions import FitQuestion, with_selected
from reasoner.kernel.premise_questions import Entailment
from reasoner.kernel.proof import require_premises
from reasoner.kernel.separation import PlainProperty, separates
from reasoner.limits import checkpoint
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, Universe, elementary_statements


def model_of(
    evidence: Distribution | Covariance, universe: Universe, within: DistributionClass
) -> Table | Gaussian:
    if isinstance(evidence, Covariance) != (within == "gaussian"):
        raise Rejected(f"evidence of the kind {evidence.kind} is no {within} distribution")
    if isinstance(evidence, Covariance):
        return Gaussian.of(evidence, universe)
    table = Table.of(evidence, universe)
    if within == "positive" and not table.is_positive:
        raise Rejected("the table is not strictly positive")
    return table


def check_counterexample(
    question: Entailment, evidence: Distribution | Covariance, within: DistributionClass
) -> None:
    model = model_of(evidence, question.universe, within)
    premises = [*question.listed, *(question.source.statements() if question.source else ())]
    check_model(question, model.holds, premises, question.wanted, "distribution")
    for function in question.functions:
        if not (isinstance(model, Table) and model.holds(function.triple(question.universe))):
            raise Rejected(f"the distribution lacks {function}")


def check_faithful(graph: Graph, holds: Callable[[Triple], bool]) -> None:
    """Both models are semi-graphoids, so they are equal if their elementary statements are."""
    _require_semigraphoid(graph)
    separated = set(PlainProperty(graph, "global").statements())
    for triple in elementary_statements(len(graph.nodes)):
        if holds(triple) != (triple in separated):
            raise Rejected(f"the distribution and the graph differ on {graph.universe.decode(triple)}")


def _require_semigraphoid(graph: Graph) -> None:
    if not is_compositional_graphoid(graph):
        raise Rejected("the graph's criterion is not known to give a semi-graphoid")


def _is_separated(question: FitQuestion, triple: Triple) -> bool:
    graph = question.graph
    return separates(graph, graph.universe.encode(with_selected(graph, question.universe.decode(triple))))


def check_markov(question: FitQuestion) -> None:
    """Exactly, whatever the tolerance: only exact statements give the others by the axioms."""
    graph, size = question.graph, len(question.universe)
    _require_semigraphoid(graph)
    if graph.latent or graph.selected:
        required: Iterator[Triple] = filter(partial(_is_separated, question), elementary_statements(size))
    else:
        required = (question.basis or PlainProperty(graph, "global")).statements()
    for triple in required:
        if not question.model.holds(triple):
            raise Rejected(f"the distribution lacks {question.universe.decode(triple)}")


def check_failure(question: FitQuestion, statement: Statement) -> None:
    triple = question.universe.encode(statement)
    if not _is_separated(question, triple):
        raise Rejected(f"the graph does not separate {statement}")
    if question.accepts(triple):
        raise Rejected(f"the distribution has {statement}")


def check_algebra(question: Entailment, algebra: Algebra) -> None:
    """One of the goal's alternatives holds, or a dependence among the premises is false."""
    from reasoner.distributions.minors import Minors, Poly

    universe, goal = question.universe, question.wanted
    minors, premises = Minors(len(universe)), list(map(universe.encode, algebra.premises))
    require_premises(question, [triple for triple in premises if triple not in goal.premises])
    given = universe.mask(algebra.given)

    def minors_of(triple: Triple) -> list[Poly]:
        # Given some of its variables, a regular Gaussian is one again.
        if given & ~triple[2]:
            raise Rejected(f"{universe.decode(triple)} is not given all that the correlations are")
        return minors.of((triple[0], triple[1], triple[2] ^ given))

    zeros = [minor for premise in premises for minor in minors_of(premise)]
    for number, lemma in enumerate(algebra.lemmas, start=1):
        zero, *factors = (minors.read(p, universe) for p in (lemma.zero, *lemma.factors))
        if not all(map(minors.never_vanishes, factors)):
            raise Rejected(f"lemma {number} divides by a factor that may vanish")
        if not all(0 <= source < len(zeros) for source, _ in lemma.combination):
            raise Rejected(f"lemma {number} rests on one that does not come before it")
        if prod(factors, start=zero) != sum(
            zeros[i] * minors.read(p, universe) for i, p in lemma.combination
        ):
            raise Rejected(f"lemma {number} is no identity")
        zeros.append(zero)
    denied = [*goal.alternatives, *(t for claim in question.disjunctions if (t := claim.denied) is not None)]
    for chosen in product(*map(minors_of, denied)):
        checkpoint()
        if prod(chosen, start=minors.ring.one) not in zeros:
            raise Rejected("no lemma shows that the goal's minors vanish")
