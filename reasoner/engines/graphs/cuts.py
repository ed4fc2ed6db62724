"""The minimal cuts, and a smallest cut, between two sets of nodes in a moral or augmented graph.

A cut is a set of nodes that meets every path from one side to the other. A smallest one is found by a
maximum flow. The minimal ones are listed by starting with the one nearest to the first side, and moving past
its nodes one at a time.

Example. In a -- b -- c -- d, the cut between a and d that is nearest to a is {b}. Moving b to a's side gives
the next one, {c}. Moving c too would reach d, so those two are all the minimal cuts.

Source: the listing is that of Takata 2010.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from reasoner.engines.graphs.derived import families
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint


class SeparatorTask(NamedTuple):
    """Separate `a` from `b` by all of `include` and some of `among`."""

    a: frozenset[int]
    b: frozenset[int]
    include: frozenset[int]
    among: frozenset[int]


#: The nodes that are to be on a's side, and those that are kept in the separator.
_Branch: TypeAlias = tuple[set[int], set[int]]


def _branches(side: set[int], kept: set[int], choices: list[int]) -> Iterator[_Branch]:
    """One at a time, since all those of a wide cut would take quadratic memory."""
    return ((side | {node}, kept.union(choices[:place])) for place, node in enumerate(choices))


class Cuts:
    """The cuts of the moral or augmented graph of `nodes`. The included nodes are left out of it.

    To save edges, the nodes of a large family are not joined in pairs. Each is joined to one extra node,
    which has a negative number and is never in a separator.
    """

    def __init__(self, graph: Graph, nodes: set[int], task: SeparatorTask) -> None:
        self._task = task
        present = graph.reach(nodes, ["--"]) - task.include
        self._usable = (present & task.among) - task.a - task.b
        self._links: dict[int, list[int]] = {node: [] for node in present}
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
        # No separator lies beyond a node that b's side touches at once.
        _, last = self._flood(self._task.b, self._usable)
        stack: list[Iterator[_Branch]] = [iter([(set(self._task.a), set())])]
        while stack:
            checkpoint()
            if (branch := next(stack[-1], None)) is None:
                stack.pop()
                continue
            side, kept = branch
            side, border = self._flood(side, self._usable)
            if not side.isdisjoint(self._task.b):
                continue
            _, cut = self._flood(self._task.b, border)
            if kept <= cut:
                yield self._task.include | cut
                stack.append(_branches(self._flood(side, cut)[0], kept, sorted(cut - kept - last)))

    def smallest(self) -> frozenset[int] | None:
        """Of the smallest cuts, the one nearest to b's side."""
        from scipy.sparse import csr_array
        from scipy.sparse.csgraph import breadth_first_order, maximum_flow

        if next(self.minimal(), None) is None:
            return None
        # Flow enters a node at its number, and leaves it at the next one.
        source, sink, unbounded = 0, 1, len(self._usable) + 1
        entry = {node: 2 * place for place, node in enumerate(self._links, start=1)}
        room = {(source, entry[node] + 1): unbounded for node in self._task.a}
        room |= {(entry[node], sink): unbounded for node in self._task.b}
        for node, others in self._links.items():
            checkpoint()
            room[entry[node], entry[node] + 1] = 1 if node in self._usable else unbounded
            room.update(((entry[node] + 1, entry[other]), unbounded) for other in others)
        size = 2 * len(entry) + 2
        ends = tuple(zip(*room, strict=True))
        capacity = csr_array((list(room.values()), ends), shape=(size, size), dtype="int32")
        is_open = capacity - maximum_flow(capacity, source, sink).flow > 0
        far = set(breadth_first_order(is_open.T, sink, return_predecessors=False).tolist())
        return self._task.include | {v for v in self._usable if entry[v] not in far and entry[v] + 1 in far}
