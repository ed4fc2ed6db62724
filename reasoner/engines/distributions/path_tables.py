"""Counterexamples that pass coins along an active path of a graph.

Suppose that a graph, guessed from the premises, separates every premise but not the goal. Then an active
path joins the goal's two sides. Keep only that path, with any lines turned into arrows, and a directed path
from each of its colliders down to a given node. Each node there with no parents is a fair coin, and each
other one is the sum of its parents, modulo 2. All remaining variables are constant.

This table is Markov to a part of the graph, so it has the premises, while the path carries a dependence
between the goal's sides. To make the table strictly positive, each sum is flipped one time in three.

Example. The premise `a _||_ b` suggests a -> c <- b, where the path from a to b is active given c. So a and
b are coins, and c is their sum. Once c is known, a determines b, so `a _||_ b | c` does not follow.

Source: distributions along one active path are the classical way to show that d-separation is complete, as
in Meek 1995, "Strong completeness and faithfulness in Bayesian networks".
"""

from collections.abc import Iterator
from itertools import pairwise, product

from reasoner.distributions.table import Table
from reasoner.engines.closure import Problem
from reasoner.engines.countermodels import graph_countermodel
from reasoner.engines.graphs.orders import sweep
from reasoner.engines.graphs.paths import active_path
from reasoner.graphs.colliders import descents
from reasoner.graphs.evidence import Separations
from reasoner.graphs.graph import Graph
from reasoner.logic.triples import Triple, Universe, members

_MAX_COINS = 13


def path_tables(
    problem: Problem, goal: Triple, own: Graph | None = None, *, positive: bool
) -> Iterator[Table]:
    """The table along one active path, if a graph that fits the premises has one with few enough coins."""
    universe = Universe(map(str, range(problem.size)))
    found = graph_countermodel(problem, goal, universe, own)
    if found is None or not isinstance(found.model, Separations):
        return
    graph, (a, b, given) = found.model.graph, map(members, goal)
    path = active_path(graph, (a, b, given))
    if path is None:
        return
    steps = zip(pairwise(path.nodes), path.edges, strict=True)
    arrows = {(v, u) if edge_type == "<-" else (u, v) for (u, v), edge_type in steps}
    arrows.update(arrow for down in descents(graph, path, given) for arrow in pairwise(down.nodes))
    part = Graph("dag", graph.nodes, tuple((u, "->", v) for u, v in sorted(arrows)))
    nodes, parents = [node for node in sweep(part) if part.adjacent(node)], part.along["<-"]
    coins = [node for node in nodes if positive or not parents[node]]
    if len(coins) > _MAX_COINS:
        return
    rows, weights = [], []
    for tosses in product((0, 1), repeat=len(coins)):
        # In a positive table, each sum is flipped one time in three.
        toss, row = dict(zip(coins, tosses, strict=True)), [0] * problem.size
        for node in nodes:
            row[node] = (toss.get(node, 0) + sum(row[parent] for parent in parents[node])) % 2
        rows.append(row)
        weights.append(2 ** sum(not toss[node] for node in coins if parents[node]))
    yield Table(rows, weights)
