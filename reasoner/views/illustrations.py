"""Which graph a page shows beside a question about premises, or beside its evidence."""

from reasoner.graphs.criterion import is_built_in
from reasoner.graphs.evidence import Countermodel, SatisfyingModel, Separations
from reasoner.graphs.graph import Graph
from reasoner.kernel.premise_questions import Entailment, Implication, Premises, SufficiencyQuestion
from reasoner.logic.claims import Claim
from reasoner.logic.evidence import Evidence
from reasoner.logic.statement import Statement
from reasoner.views.report import Picture

OWN_GRAPH = "The graph of the question"


def goal_picture(question: Entailment | SufficiencyQuestion, *, follows: bool) -> Picture | None:
    if question.graph is None:
        return None
    if not isinstance(question.goal, Statement):
        return Picture(question.graph)
    # What S1–S6 give from a graph's own statements is one of its separations.
    is_own = not question.premises and question.rules.is_among_s1_to_s6 and is_built_in(question.graph)
    return Picture(question.graph, question.goal, is_separated=is_own and follows)


def missing_picture(graph: Graph, missing: Statement | None) -> Picture:
    """The graph, with a statement that one of its Markov properties has and that does not follow."""
    return Picture(graph, missing, is_separated=is_built_in(graph))


def evidence_picture(evidence: Evidence, question: Premises, goal: Claim) -> Picture | None:
    """The graph that the evidence holds. None if there is none, or if it is the question's own."""
    if not isinstance(evidence, Countermodel | SatisfyingModel) or not isinstance(
        evidence.model, Separations
    ):
        return None
    graph, own = evidence.model.graph, question.graph
    if own is not None and (graph.kind, graph.edges) == (own.kind, own.edges):
        return None
    if isinstance(evidence, SatisfyingModel):
        return Picture(graph, title="A graph that has the premises")
    title = "The counterexample" if isinstance(question, Implication) else "The countermodel"
    if not isinstance(goal, Statement):
        return Picture(graph, title=title)
    return Picture(graph, goal, title=title, is_connected=True)


def side_by_side(own: Picture | None, found: Picture | None) -> list[Picture]:
    """The question's graph, if there is one, and a graph that the answer found."""
    if found is None:
        return []
    return [found] if own is None else [own._replace(title=OWN_GRAPH), found]
