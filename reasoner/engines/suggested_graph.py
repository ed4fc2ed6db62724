"""Guessing a graph from the premises, to guide the search. No verdict depends on the guess being right.

Premises often come from a graph, and the engines are much quicker if they follow its shape. `links` guesses
an undirected graph: it joins two variables unless some premise has them on opposite sides.

`causal_list` guesses a DAG, from its last variable backwards. A variable can come last if a premise makes
it independent of all the remaining variables, given some of them, and those become its parents. It is then
set aside, and the search goes on. If no variable has such a premise, one is picked, and gets all the
remaining variables as parents.

Example. Take `c _||_ a | b` and `d _||_ a, b | c`. The second lets d come last, with the parent c. Among a,
b, c, the first lets c come last, with the parent b. No premise is left, so b gets the parent a. The DAG is
a -> b -> c -> d, and the links are a -- b -- c -- d.

Source: causal lists are from Verma and Pearl 1990, "Causal networks: semantics and expressiveness".
Recovering one from premises is a heuristic of this project.
"""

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
    """The variables, by how many premises mention them.

    A graph's premises tend to mention a node more often than its descendants, so parents tend to come first.
    """
    uses = Counter[int]()
    for premise in problem.premises:
        checkpoint()
        uses.update(members(support(premise)))
    return sorted(range(problem.size), key=lambda variable: -uses[variable])


class CausalStep(NamedTuple):
    """A variable, its parents, and a premise that it is independent of its other predecessors given them."""

    variable: int
    parents: int
    premise: Triple | None


def causal_list(problem: Problem) -> list[CausalStep]:
    """An order of the variables, built greedily from the end, so that many steps have a premise.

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
        found.append(_last_step(own, remaining))
        remaining ^= 1 << found[-1].variable
    return found[::-1]


def dag_of(found: list[CausalStep], names: tuple[str, ...]) -> Graph:
    """The DAG in which each variable has the parents that the causal list gives it."""
    edges = (edge(names[p], "->", names[v]) for v, parents, _ in found for p in members(parents))
    return Graph("dag", names, tuple(edges))


def _last_step(own: list[list[Triple]], remaining: int) -> CausalStep:
    variables = members(remaining)[::-1]
    options = [
        CausalStep(variable, given, (a, b, given))
        for variable in variables
        for a, b, given in own[variable]
        if not given & ~remaining and not remaining & ~(a | b | given) and remaining & ~given != 1 << variable
    ]
    if options:
        # Colliders make diagrams grow, so the variables with most parents come last.
        return max(options, key=lambda step: step.parents.bit_count())
    # Premises that are given this variable cannot be used afterwards, so take the one that loses fewest.
    uses = Counter[int]()
    for owner in variables:
        checkpoint()
        uses.update(v for premise in own[owner] for v in members(premise[2] & remaining))
    variable = min(variables, key=uses.__getitem__)
    return CausalStep(variable, remaining ^ 1 << variable, None)
