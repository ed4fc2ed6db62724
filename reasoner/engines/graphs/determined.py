"""D-separation, in a DAG whose deterministic nodes are functions of their parents.

A deterministic node is *determined* once each of its parents is given or determined. Its value is then known,
so it is added to the given nodes, and taken out of the sides. What is left is a query of d-separation, and is
separated at once if a side is empty.

Example. In x -> e -> t with e -> y, and e deterministic, the query `t _||_ y | x` becomes `t _||_ y | x, e`,
which is d-separated. The query `e _||_ t | x` loses its first side.

Source: Geiger, Verma and Pearl 1990, "Identifying independence in Bayesian networks".
"""

from collections.abc import Sequence

from reasoner.engines.graphs import model
from reasoner.engines.graphs.paths import Query
from reasoner.graphs.graph import Adjacency, Graph, per_graph
from reasoner.limits import checkpoint


@per_graph
def _dependents(graph: Graph) -> tuple[Adjacency, list[int]]:
    """The deterministic children of each node; and the deterministic nodes that have no parent."""
    marked = set(graph.universe.numbers(graph.deterministic))
    children = [[child for child in its if child in marked] for its in graph.along["->"]]
    return children, [node for node in sorted(marked) if not graph.along["<-"][node]]


def with_determined(graph: Graph, query: Query) -> Query:
    """The query of d-separation that this one comes to. A side may be empty."""
    if not graph.deterministic:
        return query
    checkpoint()
    (children, constants), parents = _dependents(graph), graph.along["<-"]
    given = list(dict.fromkeys([*query[2], *constants]))
    known, waiting = set(given), dict[int, int]()
    for node in given:
        for child in children[node]:
            waiting[child] = waiting.get(child, len(parents[child])) - 1
            if not waiting[child] and child not in known:
                known.add(child)
                given.append(child)
    return [v for v in query[0] if v not in known], [v for v in query[1] if v not in known], given


def separated_many(graph: Graph, queries: Sequence[Query]) -> list[bool]:
    """In a graph of any kind, if it has no deterministic node."""
    if not graph.deterministic:
        return model.separated_many(graph, queries)
    plain = [with_determined(graph, query) for query in queries]
    results = iter(model.separated_many(graph, [query for query in plain if query[0] and query[1]]))
    return [next(results) if a and b else True for a, b, _ in plain]
