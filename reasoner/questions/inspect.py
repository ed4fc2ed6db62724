"""What kind of graph is this, and does its model obey some axioms?"""

from functools import partial
from typing import Any

from reasoner.answers.inspect import InspectAnswer
from reasoner.engines.graphs.classes import completing_edge, objections
from reasoner.engines.graphs.model import Property
from reasoner.errors import Undecided
from reasoner.graphs.criterion import has_criterion, is_built_in
from reasoner.graphs.edges import Edge
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.marks import Marks
from reasoner.graphs.maximality import inducing_paths
from reasoner.graphs.structure import components, ribbon, strong_components
from reasoner.kernel.certificate import AnyEvidence, Verdict
from reasoner.kernel.graph_questions import InspectQuestion
from reasoner.limits import share_of_time
from reasoner.logic.axioms import S1_TO_S6, Axioms
from reasoner.logic.evidence import Computation, Theorem, Violation
from reasoner.logic.names import spell
from reasoner.questions.common import answered

#: On this many nodes, a model is checked in whole triples, so that S1–S4 are not taken on trust.
WHOLE_UP_TO = 7
FACTORIZED_UP_TO = 2_000
#: Of the time. The rest of the answer stands even if maximality is out of reach.
_SHARE_FOR_MAXIMALITY = 0.5

_GRAPHOID = Theorem(
    "m-, c- and AMP separation are compositional graphoids, on every graph",
    'Lauritzen and Sadeghi, "Unifying Markov properties for graphical models" (2018)',
)


def inspect(question: InspectQuestion) -> InspectAnswer:
    graph, row = question.graph, KINDS[question.graph.kind]
    form = partial(
        InspectAnswer,
        question=question,
        kind=graph.shown_kind,
        nodes=graph.nodes,
        edges=graph.shown_edges,
        latent=graph.latent,
        selected=graph.selected,
        maximal=None,
    )

    def work() -> InspectAnswer:
        violation = obedience(graph, question.rules) if question.axioms else None
        verdict: Verdict = "no" if violation else "yes"
        if graph.original is not None:
            evidence = _evidence(question, violation)
            return form(verdict=verdict, evidence=evidence, violation=violation, **_of_original(graph))
        against, completion, factorization, notes = objections(graph), None, None, []
        try:
            with share_of_time(_SHARE_FOR_MAXIMALITY):
                against["maximal"], completion = maximality(graph)
        except Undecided as limit:
            notes.append(f"Whether the graph is maximal is unknown: {limit}.")
        try:
            factorization = _factorization(graph)
        except Undecided as limit:
            notes.append(f"The factorization is left out: {limit}.")
        is_chain_graph = row.component_edge is not None or graph.kind == "dag"
        blocks = components(graph, row.component_edge) if is_chain_graph else []
        return form(
            verdict=verdict,
            evidence=_evidence(question, violation),
            violation=violation,
            notes=tuple(notes),
            maximal=against["maximal"] is None if "maximal" in against else None,
            classes=tuple(name for name, objection in against.items() if objection is None),
            witnesses={name: objection for name, objection in against.items() if objection is not None},
            completion=completion,
            components=tuple(tuple(graph.nodes[node] for node in block) for block in blocks) or None,
            factorization=factorization,
        )

    return answered(form, work)


def _of_original(graph: Graph) -> dict[str, Any]:
    """The findings on a graph that has a stand-in. The classes of that stand-in would mislead."""
    from reasoner.engines.graphs.completion import completed

    if graph.has_members:
        given = Marks.of(graph.nodes, graph.shown_edges).edges_like(graph.edges)
        forced = (new for new, old in zip(completed(graph), given, strict=True) if new != old)
        return {"maximal": True, "forced": tuple(forced), "member": graph.edges}
    loops = [sorted(block) for block in strong_components(graph.along["->"]) if len(block) > 1]
    return {
        "maximal": next(inducing_paths(graph), None) is None,
        "loops": tuple(tuple(graph.nodes[node] for node in block) for block in sorted(loops)),
    }


def _evidence(question: InspectQuestion, violation: Violation | None) -> AnyEvidence:
    graph = question.graph
    if violation is not None:
        return violation if has_criterion(graph) else Computation("diagram")
    is_cited = len(graph.nodes) > WHOLE_UP_TO and set(question.axioms) & set(S1_TO_S6)
    return _GRAPHOID if is_cited and is_built_in(graph) else Computation("search")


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
