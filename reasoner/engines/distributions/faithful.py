"""Random distributions that are Markov to a graph, as candidates for one that is faithful to it.

A distribution is faithful if its independences are exactly the graph's separations. One that is built along
the graph has all the separations. Any further independence takes a coincidence among its parameters, so
almost all choices are faithful. The parameters here are small integers, to keep the arithmetic exact, and
those can coincide. So each draw is only a candidate, and later ones use a wider range.

A Gaussian comes from linear equations along the arrows, with noise that is correlated along the other
edges. A table has binary variables, and a random factor for each chain component given its parents. On up
to four variables, stored tables can also be combined as independent parts of one table, which has just the
statements that all its parts share.

Example. For a -> b -> c, take b = 2a + noise and c = b + noise, where a and each noise have variance 1. The
covariance matrix has the rows (1, 2, 2), (2, 5, 5) and (2, 5, 6). Its only independence is `a _||_ c | b`,
so it is faithful.

Source: that almost all parameters are faithful is shown for DAGs in Meek 1995, "Strong completeness and
faithfulness in Bayesian networks".
"""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import reduce
from itertools import count, product

from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.table import Table
from reasoner.engines.distributions import witnesses
from reasoner.engines.distributions.operations import inverse, paired, placed_gaussian
from reasoner.engines.graphs.derived import induced
from reasoner.engines.graphs.walks import walk_or_cut
from reasoner.errors import Undecided
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.structure import anterior_graph, components, route
from reasoner.graphs.validity import misfit
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, members

MAX_ROWS = 200_000
_MAX_COINS = 16
_MAX_GAUSSIAN = 60

Matrix = list[list[Fraction]]


def _times(left: Sequence[Sequence[Fraction]], right: Sequence[Sequence[Fraction]]) -> Matrix:
    checkpoint()
    columns = list(zip(*right, strict=True))
    return [
        [sum((x * y for x, y in zip(row, c, strict=True) if x and y), Fraction(0)) for c in columns]
        for row in left
    ]


def random_gaussians(graph: Graph, around: Triple | None = None) -> Iterator[Gaussian]:
    """With `around`, only the nodes that keep that statement active are correlated."""
    nodes = list(range(len(graph.nodes))) if around is None else _active_nodes(graph, around)
    if len(nodes) > _MAX_GAUSSIAN:
        return
    part, chance = anterior_graph(induced(graph, nodes)), random.Random(0)
    for attempt in count():
        gaussian = _gaussian(part, chance, largest=2 + attempt**2)
        yield placed_gaussian(
            gaussian, (nodes.index(v) if v in nodes else None for v in range(len(graph.nodes)))
        )


def _active_nodes(graph: Graph, triple: Triple) -> list[int]:
    a, b, given = map(members, triple)
    walk = walk_or_cut(graph, (a, b, given))
    names = list(walk.nodes) if isinstance(walk, Walk) else []
    for node in graph.universe.numbers(names):
        names += down.nodes if (down := route(graph, [node], given, ["->"])) else ()
    return graph.universe.numbers(set(names))


def _gaussian(graph: Graph, chance: random.Random, largest: int) -> Gaussian:
    """X = B X + noise. Arcs are the noise's covariances, and lines are entries of its inverse."""
    size = len(graph.nodes)

    def drawn(lists: Sequence[Sequence[int]], symmetric: bool) -> Matrix:
        matrix = [[Fraction(0)] * size for _ in range(size)]
        for v, others in enumerate(lists):
            for u in others:
                weight = Fraction(chance.choice([-1, 1]) * chance.randint(1, largest))
                matrix[v][u] = matrix[u][v] if symmetric and u < v else weight
        return matrix

    def definite(matrix: Matrix) -> Matrix:
        return [
            [
                x if u != v else sum(map(abs, row), Fraction(chance.randint(1, largest)))
                for u, x in enumerate(row)
            ]
            for v, row in enumerate(matrix)
        ]

    along, is_dual = graph.along, graph.kind == "dual-amp"
    covariance = definite(drawn(along["--" if is_dual else "<->"], symmetric=True))
    concentrated = inverse(definite(drawn(along["--"], symmetric=True)))
    noise = [concentrated[v] if along["--"][v] and not is_dual else covariance[v] for v in range(size)]
    slopes = drawn(along["<-"], symmetric=False)
    if graph.kind in ("lwf", "dual-amp"):  # Here arrows are entries of the inverse covariance too.
        slopes = _times(noise, slopes)
    elif graph.kind == "mixed":  # Small slopes keep a system with cycles solvable.
        slopes = [[x / (largest * size) for x in row] for row in slopes]
    effects = inverse([[(u == v) - x for u, x in enumerate(row)] for v, row in enumerate(slopes)])
    return Gaussian(_times(_times(effects, noise), list(zip(*effects, strict=True))))


def random_tables(graph: Graph) -> Iterator[Table]:
    """Binary variables, with a random potential on each edge, and a hidden coin behind each arc."""
    graph, size = anterior_graph(graph), len(graph.nodes)
    edges = [edge for edge in graph.edges if edge[1] != "<->"]
    arcs = [(u, v) for u, edge_type, v in graph.edges if edge_type == "<->"]
    hidden = [f"{'_' * max(map(len, graph.nodes))}{number}" for number in range(len(arcs))]
    edges += [(coin, "->", end) for coin, ends in zip(hidden, arcs, strict=True) for end in ends]
    chain = Graph("lwf", (*graph.nodes, *hidden), tuple(edges))
    if len(chain.nodes) > _MAX_COINS or misfit(chain, "lwf"):
        return
    chance = random.Random(0)
    for attempt in count(1):
        rows, weights = list(product((0, 1), repeat=len(chain.nodes))), [1] * 2 ** len(chain.nodes)
        for block in components(chain, "--"):
            factor = _conditional(chain, block, chance, largest=2 + 3 * attempt**2)
            weights = [weight * factor(row) for row, weight in zip(rows, weights, strict=True)]
        yield Table([row[:size] for row in rows], weights)


def _conditional(
    graph: Graph, block: list[int], chance: random.Random, largest: int
) -> Callable[[Sequence[int]], int]:
    """Random weights for a chain component's values, with the same total for each value of its parents."""
    checkpoint()
    parents = sorted({parent for node in block for parent in graph.along["<-"][node]})
    weights: dict[tuple[int, ...], int] = {}
    if len(block) == 1:
        for given in product((0, 1), repeat=len(parents)):
            weights[*given, 0] = chance.randint(1, largest)
            weights[*given, 1] = largest + 1 - weights[*given, 0]
    else:
        pairs = [
            (u, v)
            for v in block
            for u in [v, *graph.along["<-"][v], *graph.along["--"][v]]
            if u <= v or u in parents
        ]
        tilts = {pair: chance.randint(2, largest) for pair in pairs}
        totals: dict[tuple[int, ...], int] = defaultdict(int)
        for values in product((0, 1), repeat=len(parents + block)):
            value = dict(zip(parents + block, values, strict=True))
            weights[values] = math.prod(tilt for (u, v), tilt in tilts.items() if value[u] and value[v])
            totals[values[: len(parents)]] += weights[values]
        common = math.lcm(*totals.values())
        weights = {values: w * common // totals[values[: len(parents)]] for values, w in weights.items()}
    return lambda row: weights[tuple(row[node] for node in parents + block)]


def product_of_witnesses(size: int, holding: set[Triple], failing: set[Triple]) -> Table | None:
    """On up to four variables, a table with exactly this model, if any table has it."""
    placed = witnesses.renamed(witnesses.tables(), size)
    return product_of((table for table in placed if all(map(table.holds, holding))), size, failing)


def product_of(
    tables: Iterable[Table], size: int, failing: set[Triple], most: int = MAX_ROWS
) -> Table | None:
    """A few of the tables, side by side, that together lack the failing statements. None if none do."""
    usable = [(t, {s for s in failing if not t.holds(s)}) for t in tables]
    chosen, left = [], set(failing)
    while left:
        checkpoint()
        if not any(broken & left for _, broken in usable):
            return None
        table, broken = max(usable, key=lambda u: len(u[1] & left) / math.log(len(u[0]) + 1))
        chosen.append(table)
        left -= broken
    if math.prod(map(len, chosen)) > most:
        raise Undecided(f"a table exists, but passes the limit of {most:,} rows")
    return reduce(paired, chosen) if chosen else Table([[0] * size], [1])
