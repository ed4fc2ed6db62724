"""Whether a table that is Markov to an undirected graph is a product of potentials on its cliques.

It always is if the table is strictly positive or the graph is chordal. Otherwise two things must hold.
First, the potentials must account for the zeros: each row of probability zero needs a clique on which its
values never occur. Second, on the other rows, the logarithm of the probability must be a sum of functions
of the cliques. That is a linear system. It can be solved iff each linear relation among its equations also
holds among the logarithms, and this is checked exactly, on products of the weights.

Example (Moussouris 1974). On the cycle a -- b -- c -- d -- a, give equal weight to the rows 0000, 1000,
1100, 1110, 1111, 0111, 0011 and 0001. This table is Markov to the cycle. The row 0110 has probability zero,
yet its values on each of the four edges occur in some other row. So no potential can be zero there, and the
table does not factorize.

Source: Geiger, Meek and Sturmfels 2006, "On the toric algebra of graphical models". The positive case is
the theorem of Hammersley and Clifford 1971.
"""

import math
from fractions import Fraction
from itertools import product

from reasoner.distributions.table import Table
from reasoner.engines.graphs.factors import factors
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint

MAX_CELLS = 1_000_000
MAX_SUPPORT = 600


def factorizes(graph: Graph, table: Table, *, exact: bool) -> bool | None:
    """None if the table is too large, or if the answer turns on weights that are not `exact`."""
    import networkx as nx

    # A Markov table factorizes if it is positive (Hammersley and Clifford), or if the graph is decomposable.
    if table.is_positive or nx.is_chordal(nx.Graph([(u, v) for u, _, v in graph.edges])):
        return True
    if math.prod(map(len, table.labels)) > MAX_CELLS:
        return None
    cliques, weights = [factor.nodes for factor in factors(graph)], dict(table.rows())

    def parts(row: tuple[int, ...]) -> list[tuple[int, ...]]:
        checkpoint()
        return [(number, *(row[v] for v in clique)) for number, clique in enumerate(cliques)]

    occurring = {part for row in weights for part in parts(row)}
    rows = product(*(range(len(labels)) for labels in table.labels))
    if any(row not in weights and occurring.issuperset(parts(row)) for row in rows):
        return False
    if not exact or len(weights) > MAX_SUPPORT:
        return None
    from sympy import ZZ
    from sympy.polys.matrices import DomainMatrix

    design = [[ZZ(part in its) for its in map(parts, weights)] for part in sorted(occurring)]
    for relation in DomainMatrix.from_list(design, ZZ).nullspace().to_list():
        checkpoint()
        common = math.gcd(*map(int, relation))
        if (
            math.prod(
                Fraction(w) ** (int(k) // common) for w, k in zip(weights.values(), relation, strict=True)
            )
            != 1
        ):
            return False
    return True
