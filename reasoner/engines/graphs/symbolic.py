"""Showing a separation by algebra in SymPy: a minor that vanishes, or sums that cancel."""

from itertools import product

import sympy
from sympy.polys.rings import ring, sring

from reasoner.distributions.minors import minors_of
from reasoner.engines.graphs.derived import induced
from reasoner.engines.graphs.factors import factors
from reasoner.engines.graphs.orders import sweep
from reasoner.engines.graphs.paths import Query
from reasoner.errors import InputError, Undecided
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.structure import anteriors
from reasoner.limits import checkpoint

#: Of the anteriors of a statement, which are all that either method looks at.
MAX_NODES = 10


def covariance(graph: Graph) -> sympy.Matrix:
    """Of X = B X + noise, with a slope `b_{u,v}` for each arrow, and `w_{u,v}` for each node and arc."""
    if "--" in KINDS[graph.kind].edge_types or not KINDS[graph.kind].is_acyclic:
        raise InputError(
            f"A symbolic covariance takes a DAG or an ADMG, and this graph is read as {graph.shown_kind}."
        )
    names, size = graph.nodes, len(graph.nodes)
    effects, noise = sympy.eye(size), sympy.zeros(size)
    for v in sweep(graph):
        checkpoint()
        for u in graph.along["<-"][v]:
            effects[v, :] += sympy.Symbol(f"b_{{{names[u]},{names[v]}}}") * effects[u, :]
        for u in [v, *graph.along["<->"][v]]:
            noise[u, v] = noise[v, u] = sympy.Symbol(f"w_{{{names[min(u, v)]},{names[max(u, v)]}}}")
    return effects * noise * effects.T


def _relevant(graph: Graph, query: Query) -> tuple[Graph, list[list[int]]]:
    """The later nodes sum, or integrate, to one."""
    nodes = sorted(anteriors(graph, [node for part in query for node in part]))
    if len(nodes) > MAX_NODES:
        raise Undecided(f"the statement has more than {MAX_NODES} anteriors, which is the limit for algebra")
    return induced(graph, nodes), [[nodes.index(node) for node in part] for part in query]


def minors(graph: Graph, query: Query) -> sympy.Matrix:
    """For each i in A and j in B, the minor with the rows i, C and the columns j, C, expanded."""
    part, (a, b, given) = _relevant(graph, query)
    size = len(part.nodes)
    polynomials, entries = sring(list(covariance(part)), domain=sympy.ZZ)
    minor = minors_of(lambda i, j: entries[i * size + j], polynomials)
    return sympy.Matrix([[minor((i, *given), (j, *given)).as_expr() for j in b] for i in a])


def summed_out(graph: Graph, query: Query) -> sympy.Expr:
    """p(a, b, c) p(c) - p(a, c) p(b, c), at zeros, with binary variables and symbols for factors."""
    if graph.kind not in ("ug", "dag", "lwf"):
        raise InputError(
            f"Summing out takes the kind ug, dag or lwf, and this graph is read as {graph.shown_kind}."
        )
    part, (a, b, given) = _relevant(graph, query)
    scopes = [(name, nodes + parents) for name, nodes, parents in factors(part)]
    cells = [
        (k, values) for k, (_, scope) in enumerate(scopes) for values in product((0, 1), repeat=len(scope))
    ]
    polynomials, *symbols = ring(
        [f"{scopes[k][0]}{k}_{''.join(map(str, values))}" for k, values in cells], sympy.ZZ
    )
    value = dict(zip(cells, symbols, strict=True))

    def margin(*fixed: int) -> sympy.Expr:
        total = polynomials.zero
        for row in product(*((0,) if node in fixed else (0, 1) for node in range(len(part.nodes)))):
            checkpoint()
            term = polynomials.one
            for k, (_, scope) in enumerate(scopes):
                term *= value[k, tuple(row[node] for node in scope)]
            total += term
        return total

    return (margin(*a, *b, *given) * margin(*given) - margin(*a, *given) * margin(*b, *given)).as_expr()
