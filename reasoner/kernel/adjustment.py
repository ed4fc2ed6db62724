"""The question of `adjust`, and the checkers of the adjustment criterion in DAGs and ADMGs.

A path is *proper* if only its first node is an exposure, and *causal* if it is directed towards an outcome.
A set is valid iff it has no descendant of a later node of a proper causal path, and it blocks each other
proper path (Shpitser, VanderWeele and Robins 2010).
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Literal, TypeAlias

from msgspec import field

from reasoner.errors import InputError, Rejected
from reasoner.graphs.evidence import Backdoor, Bias, Forbidden
from reasoner.graphs.graph import Graph
from reasoner.graphs.validity import misfit
from reasoner.kernel.question import Question
from reasoner.kernel.separation import separates
from reasoner.kernel.walk import check_walk
from reasoner.logic.names import spell, spell_all
from reasoner.logic.statement import Statement
from reasoner.logic.triples import mask_of

#: One minimal set, one with fewest nodes, or every minimal one.
Which: TypeAlias = Literal["minimal", "smallest", "all"]


class AdjustQuestion(Question, frozen=True, kw_only=True):
    """Which sets are valid for the total effect of `exposure` on `outcome`? Or else: is the `candidate`?"""

    graph: Graph
    exposure: frozenset[str]
    outcome: frozenset[str]
    candidate: frozenset[str] | None = field(default=None, name="set")
    include: frozenset[str] = frozenset()
    among: frozenset[str] | None = None
    which: Which = "minimal"

    @cached_property
    def required(self) -> frozenset[str]:
        """The nodes that every set has. Raises InputError if the question means nothing."""
        graph, sides = self.graph, self.exposure | self.outcome
        required = self.include.union(self.candidate or (), graph.selected, set(graph.adjusted) - sides)
        named = sides.union(required, self.among or ())
        graph.universe.numbers(named)
        if not self.exposure or not self.outcome:
            missing = "outcome" if self.exposure else "exposure"
            raise InputError(f"Name the {missing} after the graph, or mark a node [{missing}] in it.")
        if both := self.exposure & self.outcome:
            raise InputError(f"{spell_all(both)} is both an exposure and an outcome.")
        if hidden := named.intersection(graph.latent):
            raise InputError(f"Adjustment needs observed nodes, and {spell_all(hidden)} is marked latent.")
        if fixed := sides & required:
            role = "be marked selected" if fixed.intersection(graph.selected) else "be adjusted for"
            raise InputError(f"{spell_all(fixed)} is an exposure or an outcome, so it cannot {role}.")
        return required

    @cached_property
    def allowed(self) -> frozenset[str]:
        """The nodes that a set may have."""
        if self.candidate is not None:
            return self.required
        others = self.graph.observed if self.among is None else self.among
        return self.required.union(others) - self.exposure - self.outcome


def check_valid(
    question: AdjustQuestion, evidence: Backdoor, sets: Sequence[Sequence[str]], in_population: bool
) -> None:
    """Given no forbidden node, a set is valid iff it separates once the first causal edges are removed."""
    graph = _diagram(question)
    first, forbidden = _first_edges_and_forbidden(question)
    if evidence.removed != first:
        raise Rejected("the edges that are removed are not the first ones of the proper causal paths")
    numbers = graph.universe.numbers
    # An open path keeps to the ancestors of its ends and of the given nodes.
    near = _ancestors(graph, question.exposure.union(question.outcome, *sets))
    kept = ((u, m, v) for u, m, v in graph.edges if {u, v} <= near and not (m == "->" and (u, v) in first))
    backdoor = Graph("admg", graph.nodes, tuple(kept))
    x, y = mask_of(numbers(question.exposure)), mask_of(numbers(question.outcome))
    for names in sets:
        if not question.required <= set(names) <= question.allowed:
            raise Rejected(f"the question does not allow the set {{{spell_all(names)}}}")
        if used := forbidden.intersection(names):
            raise Rejected(f"{spell_all(used)} is on a proper causal path, or descends from one")
        if not separates(backdoor, (x, y, mask_of(numbers(names)))):
            raise Rejected(f"the set {{{spell_all(names)}}} leaves a path open")
    if in_population and not separates(backdoor, (y, mask_of(numbers(graph.selected)), 0)):
        raise Rejected("the effect among the selected need not be that in the population")


def check_forbidden(question: AdjustQuestion, evidence: Forbidden) -> None:
    arrows = {(u, v) for u, edge_type, v in _diagram(question).edges if edge_type == "->"}
    path, descent = evidence.path, evidence.descent
    if not (path and descent and arrows.issuperset([*pairwise(path), *pairwise(descent)])):
        raise Rejected("the path or the descent does not go along arrows of the graph")
    _require_proper(question, path)
    if descent[0] not in path[1:]:
        raise Rejected("the descent does not start on the path, after the exposure")
    if descent[-1] not in question.required:
        raise Rejected(f"a set need not have {spell(descent[-1])}")


def check_bias(question: AdjustQuestion, evidence: Bias) -> None:
    """If any allowed set is valid, then so is the canonical one (van der Zander et al. 2014).

    That has each allowed ancestor of the sides and of the required nodes, unless it is forbidden.
    """
    graph, required = _diagram(question), question.required
    ancestors = _ancestors(graph, question.exposure | question.outcome | required)
    _, forbidden = _first_edges_and_forbidden(question)
    if evidence.given != required | (ancestors & question.allowed - forbidden):
        raise Rejected("the given nodes are not the canonical set of those allowed")
    check_walk(graph, Statement(question.exposure, question.outcome, evidence.given), evidence.path)
    _require_proper(question, evidence.path.nodes)
    if set(evidence.path.edges) == {"->"}:
        raise Rejected("the path is causal")


def _diagram(question: AdjustQuestion) -> Graph:
    graph, _ = question.graph, question.required  # `required` raises if the question means nothing
    if graph.original or graph.is_mag or graph.criterion is not None or misfit(graph, "admg"):
        raise Rejected("this evidence is only for a DAG or an ADMG, with its own criterion")
    return Graph("admg", graph.nodes, graph.edges, selected=graph.selected)


def _require_proper(question: AdjustQuestion, path: Sequence[str]) -> None:
    if [node for node in path if node in question.exposure] != [path[0]] or path[-1] not in question.outcome:
        raise Rejected("the path is no proper one from an exposure to an outcome")


def _ancestors(graph: Graph, names: frozenset[str]) -> set[str]:
    return {graph.nodes[node] for node in graph.reach(graph.universe.numbers(names), ["<-"])}


def _first_edges_and_forbidden(question: AdjustQuestion) -> tuple[set[tuple[str, str]], set[str]]:
    graph, exposure = question.graph, question.exposure
    arrows = [each for each in graph.edges if each[1] == "->"]
    onward = Graph("dag", graph.nodes, tuple(each for each in arrows if each[0] not in exposure))
    leading = _ancestors(onward, question.outcome)
    first = {(u, v) for u, _, v in arrows if u in exposure and v in leading}
    below = graph.reach(graph.universe.numbers({v for _, v in first}), ["->"])
    return first, {graph.nodes[node] for node in below}
