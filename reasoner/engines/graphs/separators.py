"""Finding minimal sets, or a smallest set, that separate two sets of nodes.

Under m- and c-separation without ribbons, a minimal separator lies among the anteriors of the two sides and
of the nodes that must be included. Within those anteriors, a set separates iff it cuts every path of their
moral graph. So the question becomes one about an undirected graph. There, a smallest separator is a minimum
cut, which a maximum flow finds. The minimal ones are listed by starting with the one nearest to the first
side, and moving past its nodes one at a time. For other criteria, and for ribbons, the separators are read
from a decision diagram (see separating_sets.py).

Example. To separate a from d in a -> b -> c -> d, take the moral graph a -- b -- c -- d. The separator
nearest to a is {b}. Moving b to a's side gives the next one, {c}. Moving c too would reach d, so those two
are all the minimal separators.

Source: for DAGs, the reduction to the moral graph is in Tian, Paz and Pearl 1998, "Finding minimal
d-separators". The listing is that of Takata 2010.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from reasoner.engines.graphs.derived import families, induced
from reasoner.graphs.criterion import has_ribbon
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.structure import anteriors
from reasoner.limits import checkpoint


class SeparatorTask(NamedTuple):
    """Separate `a` from `b` by all of `include` and some of `among`."""

    a: frozenset[int]
    b: frozenset[int]
    include: frozenset[int]
    among: frozenset[int]


def minimal_separators(graph: Graph, task: SeparatorTask) -> Iterator[frozenset[int]]:
    """Each separator that has no smaller one inside it."""
    return _Moral(graph, task).minimal() if _is_moral(graph) else _by_size(graph, task)


def smallest_separator(graph: Graph, task: SeparatorTask) -> frozenset[int] | None:
    return _Moral(graph, task).smallest() if _is_moral(graph) else next(_by_size(graph, task), None)


def _is_moral(graph: Graph) -> bool:
    return (
        graph.criterion is None and KINDS[graph.kind].moralization != "augmentation" and not has_ribbon(graph)
    )


def _by_size(graph: Graph, task: SeparatorTask) -> Iterator[frozenset[int]]:
    from reasoner.engines.graphs.separating_sets import separators_by_size

    if graph.criterion is not None or KINDS[graph.kind].table is None:
        return separators_by_size(graph, *task)
    nodes = sorted(anteriors(graph, task.a | task.b | task.include))
    inner = (frozenset(i for i, node in enumerate(nodes) if node in part) for part in task)
    return (frozenset(nodes[i] for i in found) for found in separators_by_size(induced(graph, nodes), *inner))


class _Moral:
    """The moral graph, without the included nodes.

    To save edges, the nodes of a large family are not joined in pairs. Each is joined to one extra node,
    which has a negative number and is never in a separator.
    """

    def __init__(self, graph: Graph, task: SeparatorTask) -> None:
        self._task = task
        nodes = anteriors(graph, task.a | task.b | task.include)
        self._usable = (nodes & task.among) - task.a - task.b
        self._links: dict[int, list[int]] = {node: [] for node in nodes - task.include}
        for number, family in enumerate(families(graph, nodes)):
            first, *others = [node for node in family if node not in task.include] or [0]
            if len(others) > 1:
                first, others = ~number, [first, *others]
                self._links[first] = []
            for other in others:
                self._links[first].append(other)
                self._links[other].append(first)

    def _flood(self, start: Iterable[int], walls: set[int]) -> tuple[set[int], set[int]]:
        """All that `start` reaches without entering a wall, and the walls that it touches."""
        inside, touched = set(start), set()
        queue = list(inside)
        for node in queue:
            for other in self._links[node]:
                if other not in inside:
                    if other in walls:
                        touched.add(other)
                    else:
                        inside.add(other)
                        queue.append(other)
        return inside, touched

    def minimal(self) -> Iterator[frozenset[int]]:
        """The separator nearest to a's side; then, for each of its nodes, those that lie beyond that node.

        The nodes before it are kept in the separator, so that none is found twice (Takata 2010).
        """
        stack: list[tuple[set[int], list[int], set[int]]] = [(set(self._task.a), [], set())]
        while stack:
            checkpoint()
            side, step, kept = stack.pop()
            side, border = self._flood([*side, *step], self._usable)
            if not side.isdisjoint(self._task.b):
                continue
            _, cut = self._flood(self._task.b, border)
            if kept <= cut:
                yield self._task.include | cut
                side, _ = self._flood(side, cut)
                choices = sorted(cut - kept)
                stack += [(side, [node], kept.union(choices[:i])) for i, node in enumerate(choices)][::-1]

    def smallest(self) -> frozenset[int] | None:
        import networkx as nx

        if next(self.minimal(), None) is None:
            return None
        # Flow enters a node at (node, 0) and leaves it at (node, 1). An edge with no capacity is unbounded.
        flow = nx.DiGraph()
        flow.add_edges_from(("a", (node, 1)) for node in self._task.a)
        flow.add_edges_from(((node, 0), "b") for node in self._task.b)
        for node, others in self._links.items():
            checkpoint()
            flow.add_edge((node, 0), (node, 1), **({"capacity": 1} if node in self._usable else {}))
            flow.add_edges_from(((node, 1), (other, 0)) for other in others)
        _, (near, far) = nx.minimum_cut(flow, "a", "b", flow_func=nx.flow.edmonds_karp)
        return self._task.include | {node for node in self._usable if (node, 0) in near and (node, 1) in far}
