"""Valid adjustment sets, by the definition on paths, by regression, and in each member of a class."""

from functools import cache
from itertools import product

import numpy as np

from tests import class_oracles, mixed_oracles
from tests.mixed_oracles import Mixed
from tests.oracles import subsets


def valid_sets(graph, x, y):
    """As Shpitser, VanderWeele and Robins state it, with descendants taken once no arrow enters x."""
    paths = [
        (nodes, edges)
        for start in x
        for nodes, edges in class_oracles.paths_from(graph, (start,))
        if nodes[-1] in y and x.isdisjoint(nodes[1:])
    ]
    on_causal_paths = {node for nodes, edges in paths if set(edges) == {"->"} for node in nodes[1:]}
    into_x = [(u, "->", v) for u in graph.nodes for v in x] + [(v, "<-", u) for u in graph.nodes for v in x]
    cut = graph._replace(edges=tuple(edge for edge in graph.edges if edge not in into_x))
    others = [path for path in paths if set(path[1]) != {"->"}]
    return {
        frozenset(given)
        for given in subsets(set(graph.nodes) - x - y - cut.reach(on_causal_paths, "->"))
        if all(mixed_oracles.blocking(graph, *path, given) for path in others)
    }


def minimal(sets):
    return {one for one in sets if not any(other < one for other in sets)}


def regression_errors(graph, x, y, seed):
    """For each set, how far the coefficients of x are from its total effects, in a random linear model."""
    chance, place = np.random.default_rng(seed), graph.nodes.index
    size = len(graph.nodes)
    weights, noise = np.zeros((size, size)), np.eye(size)
    for u, edge, v in graph.edges:
        if edge == "<->":
            loadings = np.zeros(size)
            loadings[[place(u), place(v)]] = chance.uniform(0.5, 1.5, 2)
            noise += np.outer(loadings, loadings)
        else:
            tail, head = (u, v) if edge == "->" else (v, u)
            weights[place(head), place(tail)] = chance.uniform(0.5, 1.5)
    total = np.linalg.inv(np.eye(size) - weights)
    covariance = total @ noise @ total.T
    xs, ys = (list(map(place, sorted(side))) for side in (x, y))
    weights[xs] = 0
    effects = np.linalg.inv(np.eye(size) - weights)[np.ix_(ys, xs)]
    errors = {}
    for given in subsets(set(graph.nodes) - x - y):
        inputs = xs + list(map(place, given))
        slopes = np.linalg.solve(covariance[np.ix_(inputs, inputs)], covariance[np.ix_(inputs, ys)])
        errors[frozenset(given)] = np.abs(slopes[: len(xs)].T - effects).max()
    return errors


def dags_of(pdag):
    """The orientations of its lines that have no cycle, and no new unshielded collider."""
    options = [[(u, e, v) for e in (("->", "<-") if edge == "--" else (edge,))] for u, edge, v in pdag.edges]
    drawn = class_oracles.colliders(class_oracles.marks(pdag.edges))
    graphs = (Mixed("dag", pdag.nodes, edges) for edges in product(*options))
    return [g for g in graphs if class_oracles.colliders(class_oracles.marks(g.edges)) == drawn and g.fits()]


_model = cache(class_oracles.model)


def equivalent_mags(mag):
    """Those without lines."""
    options = [[(u, edge, v) for edge in ("->", "<-", "<->")] for u, _, v in mag.edges]
    drawn = class_oracles.colliders(class_oracles.marks(mag.edges))
    graphs = (Mixed("admg", mag.nodes, edges) for edges in product(*options))
    alike = (g for g in graphs if class_oracles.colliders(class_oracles.marks(g.edges)) == drawn)
    return [g for g in alike if class_oracles.is_ancestral(g) and _model(g) == _model(mag)]


def diagrams_of(mag):
    """The MAG as it stands, and with a common cause beside each arrow that can hide one."""
    confounded = (mag._replace(edges=(*mag.edges, (u, "<->", v))) for u, e, v in mag.edges if e != "<->")
    return [mag, *(graph for graph in confounded if _model(graph) == _model(mag))]


def valid_in_all(graphs, x, y):
    found = None
    for graph in graphs:
        found = valid_sets(graph, x, y) if found is None else found & valid_sets(graph, x, y)
        if not found:
            break
    return found
