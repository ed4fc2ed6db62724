"""What kind of graph is this, and does its model obey some axioms?"""

from typing import Any

from reasoner.engines.graphs.classes import completing_edge, objections
from reasoner.engines.graphs.model import Property
from reasoner.errors import Undecided
from reasoner.graphs.criterion import has_criterion, is_compositional_graphoid
from reasoner.graphs.edges import Edge
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.maximality import inducing_paths
from reasoner.graphs.structure import components, ribbon
from reasoner.kernel.certificate import Inspect
from reasoner.kernel.graph_questions import InspectQuestion
from reasoner.limits import share_of_time
from reasoner.logic.axioms import S1_TO_S6, Axioms
from reasoner.logic.evidence import Computation, Theorem, Violation
from reasoner.logic.names import spell
from reasoner.questions.common import answered

#: On this many nodes, a model is checked in whole triples, so that S1–S4 are not taken on trust.
WHOLE_UP_TO = 7
FACTORIZED_UP_TO = 2_000

_GRAPHOID = Theorem(
    "m-, c- and AMP separation are compositional graphoids, on every graph",
    'Lauritzen and Sadeghi, "Unifying Markov properties for graphical models" (2018)',
)


def inspect(question: InspectQuestion) -> Inspect:
    graph = question.graph

    def work() -> dict[str, Any]:
        fields: dict[str, Any] = {"verdict": "yes", "evidence": Computation("search"), "notes": ()}
        if question.axioms and (found := obedience(graph, question.rules)):
            evidence = found if has_criterion(graph) else Computation("diagram")
            fields |= {"verdict": "no", "violation": found, "evidence": evidence}
        elif (
            len(graph.nodes) > WHOLE_UP_TO
            and set(question.axioms) & set(S1_TO_S6)
            and is_compositional_graphoid(graph)
        ):
            fields["evidence"] = _GRAPHOID
        against = objections(graph)
        try:
            # The rest of the answer stands even if maximality is out of reach.
            with share_of_time(0.5):
                against["maximal"], fields["completion"] = maximality(graph)
            fields["maximal"] = against["maximal"] is None
        except Undecided as limit:
            fields["notes"] = (f"Whether the graph is maximal is unknown: {limit}.",)
        if KINDS[graph.kind].component_edge or graph.kind == "dag":
            blocks = components(graph, KINDS[graph.kind].component_edge)
            fields["components"] = tuple(tuple(graph.nodes[node] for node in block) for block in blocks)
        try:
            fields["factorization"] = _factorization(graph)
        except Undecided as limit:
            fields["notes"] += (f"The factorization is left out: {limit}.",)
        return fields | {
            "classes": tuple(name for name, objection in against.items() if objection is None),
            "witnesses": {name: objection for name, objection in against.items() if objection is not None},
        }

    outline = {key: getattr(graph, key) for key in ("kind", "nodes", "edges", "latent", "selected")}
    return answered(Inspect, question, work, maximal=None, **outline)


def _factorization(graph: Graph) -> str | None:
    if len(graph.nodes) > FACTORIZED_UP_TO:
        raise Undecided(f"the graph has more than {FACTORIZED_UP_TO:,} nodes")
    from reasoner.engines.graphs.factorization import factorization

    product = factorization(graph)
    return None if product is None else str(product)


def maximality(graph: Graph) -> tuple[str | None, tuple[Edge, ...] | None]:
    """Why the graph is not maximal, if it is not; and the edges that make it so, if they are known."""
    if graph.criterion is not None or (KINDS[graph.kind].may_have_ribbons and ribbon(graph)):
        from reasoner.engines.graphs.separating_sets import inseparable_pair

        pair = inseparable_pair(graph)
        return pair and "no set separates " + " and ".join(spell(graph.nodes[node]) for node in pair), None
    paths = [] if KINDS[graph.kind].is_always_maximal else list(inducing_paths(graph))
    return f"it has the inducing path {paths[0]}" if paths else None, tuple(map(completing_edge, paths))


def obedience(graph: Graph, axioms: Axioms) -> Violation | None:
    """An instance of the axioms that the graph's model breaks."""
    model, is_large = Property(graph, "global"), len(graph.nodes) > WHOLE_UP_TO
    clauses, elementary = axioms.clauses(elementary=False), False
    if is_large and model.is_separation:
        clauses = tuple(clause for clause in clauses if clause.name not in S1_TO_S6)
        elementary = all(clause.is_elementary for clause in clauses)
    elif is_large and graph.criterion is None and axioms.is_elementary:
        clauses, elementary = axioms.clauses(elementary=True), True
    if not clauses:
        return None
    from reasoner.engines.sat.violations import violation

    return violation(graph.universe, lambda: model.statements(elementary=elementary), clauses, elementary)
