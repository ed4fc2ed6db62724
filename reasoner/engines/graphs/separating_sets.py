"""All the sets that separate two sides, as one decision diagram.

The search of separation.py is run once, with "this node is given" left as an open question for each node.
It returns a diagram of the conditioning sets under which the sides are connected, and the other sets are
the separators. This works for any criterion, but the diagrams limit it to graphs of modest size. A dual AMP
graph has no criterion, so its diagrams come from the closure of its block-recursive statements.

To list the minimal separators, take the smallest sets in the diagram, remove all their supersets, and
repeat. To compare two graphs, look for a pair of nodes whose two diagrams differ.

Example. In a -> b -> c -> d, the nodes a and d are connected iff neither b nor c is given. So the diagram
holds {b}, {c} and {b, c}. The smallest are {b} and {c}, and removing their supersets leaves nothing.

Source: particular to this project.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, permutations

from reasoner.engines.diagrams.families import Families, Family, within_room
from reasoner.engines.diagrams.ordering import diagram_order, graph_order
from reasoner.engines.graphs.caching import per_graph_and_thread
from reasoner.engines.graphs.model import block_closure
from reasoner.engines.graphs.separation import connected
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint
from reasoner.logic.triples import mask_of, members


@per_graph_and_thread
def _families(graph: Graph) -> Families:
    if not has_criterion(graph):
        return block_closure(graph).families
    return Families(graph_order(graph))


def _separating(
    graph: Graph,
    families: Families,
    a: Collection[int],
    targets: Sequence[Collection[int]],
    given: list[Family],
) -> Iterator[Family]:
    """For each target, the cases in which the graph separates it from `a`. `given` has each node's cases."""
    given = [families.none if node in a else cases for node, cases in enumerate(given)]
    if has_criterion(graph):
        free = [~cases for cases in given]
        active = connected(graph, dict.fromkeys(a, families.all), given, free, families.none, families.pause)
    for b in targets:
        if has_criterion(graph):
            family = families.all
            for node in b:
                family &= ~active[node]
        else:
            family = block_closure(graph).sets_given(mask_of(a), mask_of(b), families, given)
        families.pause()
        yield family


def separators_by_size(
    graph: Graph, a: frozenset[int], b: frozenset[int], include: frozenset[int], among: frozenset[int]
) -> Iterator[frozenset[int]]:
    """Each minimal separator, the smallest first."""
    with within_room():
        families = _families(graph)
        usable = among - a - b - include
        given = [
            families.having[node] if node in usable else families.all if node in include else families.none
            for node in range(len(graph.nodes))
        ]
        left = next(_separating(graph, families, a, [b], given))
        scope = families.between(0, mask_of(usable))
        for size in range(len(usable) + 1):
            if not left.satisfiable():
                return
            for found in families.of_size(left, size, scope):
                yield include.union(members(found))
                left &= ~families.between(found, -1)
                families.pause()


@within_room()
def difference(first: Graph, second: Graph) -> tuple[str, str, list[str]] | None:
    """Two observed nodes, and observed ones to give, that just one of the graphs separates."""
    names = list(first.observed)
    links = [[k for k, other in enumerate(names) if other in near] for near in _near(first, names)]
    families = Families(diagram_order(links))

    def rows(graph: Graph, i: int, others: list[int]) -> Iterator[Family]:
        cases = dict(zip(names, families.having, strict=True)) | dict.fromkeys(graph.selected, families.all)
        given, index = [cases.get(name, families.none) for name in graph.nodes], graph.universe.index
        return _separating(graph, families, [index[names[i]]], [[index[names[j]]] for j in others], given)

    symmetric = first.criterion is None and second.criterion is None
    for i in range(len(names)):
        checkpoint(f"comparing at node {i + 1} of {len(names)}")
        others = [j for j in range(len(names)) if j > i or (j < i and not symmetric)]
        for j, one, other in zip(others, rows(first, i, others), rows(second, i, others), strict=True):
            if (differing := (one ^ other) & families.lacking[i] & families.lacking[j]).satisfiable():
                sets = (
                    s for size in range(len(names)) for s in families.of_size(differing, size, families.all)
                )
                return names[i], names[j], [names[k] for k in members(next(sets))]
    return None


def _near(graph: Graph, names: list[str]) -> Iterator[set[str]]:
    return ({graph.nodes[node] for node in graph.adjacent(graph.universe.index[name])} for name in names)


def inseparable_pair(graph: Graph) -> tuple[int, int] | None:
    """Two nodes that are not adjacent, and that no set separates."""
    nodes = frozenset(range(len(graph.nodes)))
    for i, j in combinations(sorted(nodes), 2):
        if j not in graph.adjacent(i):
            ends = permutations([frozenset([i]), frozenset([j])])
            if all(next(separators_by_size(graph, a, b, frozenset(), nodes), None) is None for a, b in ends):
                return i, j
    return None
