"""Whether a table that is Markov to an undirected graph is a product of potentials on its cliques.

It is iff each row without weight has a clique whose values never occur, and the logarithms of the other
weights are a sum of functions of the cliques (Geiger, Meek and Sturmfels 2006).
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
    """None if the table is too large to say or, not being `exact`, cannot be held to the equations."""
    import networkx as nx

    # Hammersley and Clifford's theorem, and that of decomposable graphs.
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
