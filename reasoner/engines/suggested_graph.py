"""The graph that premises hint at. It guides the search, and no verdict depends on it."""

from collections import Counter
from typing import NamedTuple

from reasoner.engines.closure import Problem
from reasoner.graphs.edges import edge
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, members, mirror, support


def links(problem: Problem) -> list[list[int]]:
    """For each variable, the others that no premise puts on the opposite side."""
    if problem.graph is not None:
        return [sorted(problem.graph.adjacent(node)) for node in range(problem.size)]
    apart = [1 << variable for variable in range(problem.size)]
    for a, b, _ in problem.premises:
        checkpoint()
        for side, opposite in (a, b), (b, a):
            for variable in members(side):
                apart[variable] |= opposite
    return [members(((1 << problem.size) - 1) & ~mask) for mask in apart]


def most_used_first(problem: Problem) -> list[int]:
    """A graph's premises mention a node more often than its descendants, so this order is topological."""
    uses = Counter(variable for premise in problem.premises for variable in members(support(premise)))
    return sorted(range(problem.size), key=lambda variable: -uses[variable])


class Link(NamedTuple):
    """A variable, its parents among the earlier ones, and a premise that parts it from the rest of those."""

    variable: int
    parents: int
    premise: Triple | None


def causal_list(problem: Problem) -> list[Link]:
    """An order of the variables in which as many as possible have such a premise, found from the end.

    The local statements of a DAG give back that DAG, in a topological order.
    """
    own: list[list[Triple]] = [[] for _ in range(problem.size)]
    for premise in problem.premises:
        for a, _, _ in (premise, mirror(premise)):
            if a.bit_count() == 1:
                own[a.bit_length() - 1].append(premise)
                break
    remaining = (1 << problem.size) - 1
    found = []
    while remaining:
        checkpoint()
        found.append(_last_link(own, remaining))
        remaining ^= 1 << found[-1].variable
    return found[::-1]


def dag_of(found: list[Link], names: tuple[str, ...]) -> Graph:
    """The DAG in which each variable has the parents that the causal list gives it."""
    edges = (edge(names[p], "->", names[v]) for v, parents, _ in found for p in members(parents))
    return Graph("dag", names, tuple(edges))


def _last_link(own: list[list[Triple]], remaining: int) -> Link:
    variables = members(remaining)[::-1]
    options = [
        Link(variable, given, (a, b, given))
        for variable in variables
        for a, b, given in own[variable]
        if not given & ~remaining and not remaining & ~(a | b | given) and remaining & ~given != 1 << variable
    ]
    if options:
        # Colliders make diagrams grow, so the variables with most parents come last.
        return max(options, key=lambda link: link.parents.bit_count())
    # The variable that fewest premises are conditioned on is the least missed.
    uses = Counter(v for owner in variables for p in own[owner] for v in members(p[2] & remaining))
    variable = min(variables, key=uses.__getitem__)
    return Link(variable, remaining ^ 1 << variable, None)
