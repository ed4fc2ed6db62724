"""The paths that are causal in some member of a PDAG or a PAG, or in a DAG that a MAG stands for.

A set is valid for all those graphs iff three things hold. The class is *amenable*: each proper possibly
causal path starts with an arrow out of the exposure, which in a MAG or a PAG must be *visible*, so that it
hides no common cause. The set has no possible descendant of a later node of such a path. And it blocks the
other paths. Given the first two, the third is the same in all members, so adjustment.py decides it in one.

A path is possibly causal if no edge between its nodes points back. Its shortest form is unshielded, and an
unshielded path that goes against no arrowhead is possibly causal. So a search needs only the last two nodes.

Example. In the CPDAG x -- y, the edge may point either way, so no set is valid. In a -> x <- b with x -> y,
the path from x starts with an arrow. That is visible too, since a points to x and is not adjacent to y. So
the empty set is valid, whether this is a CPDAG or a MAG.

Source: Perković, Textor, Kalisch and Maathuis 2018, "Complete graphical characterization and construction of
adjustment sets in Markov equivalence classes of ancestral graphs"; for PDAGs with background knowledge,
Perković, Kalisch and Maathuis 2017, "Interpreting and using CPDAGs with background knowledge".
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from reasoner.graphs.edges import MarkedEdge
from reasoner.graphs.evidence import Forbidden
from reasoner.graphs.graph import Graph
from reasoner.graphs.marks import Marks
from reasoner.limits import checkpoint

#: A path, as its last node and the path before that.
_Trail: TypeAlias = "tuple[int, _Trail | None]"


class PossiblePaths:
    """The proper possibly causal paths from `x` to `y`. `edges` have all the marks that the members share."""

    def __init__(
        self, graph: Graph, edges: Iterable[MarkedEdge], x: frozenset[int], y: frozenset[int]
    ) -> None:
        self._names, self.marks = graph.nodes, Marks.of(graph.nodes, edges)
        down = [{v for v, mark in at.items() if mark != ">"} for at in self.marks.at]
        up = [{v for v in at if u in down[v]} for u, at in enumerate(self.marks.at)]
        #: For each first edge, the way on from its second node.
        self.first_edges: dict[tuple[int, int], _Trail] = {}
        for u in sorted(x):
            # A path through a parent of its first node would close a cycle.
            leading = self._search(y, up, avoid=x | (up[u] - down[u]))
            self.first_edges |= {(u, v): leading[v] for v in sorted(down[u]) if v in leading}
        self._below = self._search({v for _, v in self.first_edges}, down, avoid=frozenset())
        self.forbidden = set(self._below)

    def _search(
        self, starts: Iterable[int], steps: Sequence[set[int]], avoid: frozenset[int]
    ) -> dict[int, _Trail]:
        """A shortest unshielded path to each node that has one. Each edge is taken once in each direction."""
        queue: list[_Trail] = [(node, None) for node in sorted(starts) if node not in avoid]
        found: dict[int, _Trail] = {}
        untaken: dict[int, set[int]] = {}
        for trail in queue:
            checkpoint()
            node, before = trail
            if node not in found:
                found[node], untaken[node] = trail, steps[node] - avoid
            onward = untaken[node]
            if before is not None:
                onward = onward.difference(self.marks.at[before[0]]) - {before[0]}
            queue += [(other, trail) for other in sorted(onward)]
            untaken[node] -= onward
        return found

    def _backwards(self, trail: "_Trail | None") -> tuple[str, ...]:
        names = []
        while trail is not None:
            node, trail = trail
            names.append(self._names[node])
        return tuple(names)

    def path_from(self, u: int, v: int) -> tuple[str, ...]:
        """One that has this first edge."""
        return self._names[u], *self._backwards(self.first_edges[u, v])

    def why_forbidden(self, node: int) -> Forbidden:
        descent = self._backwards(self._below[node])[::-1]
        path = self.path_from(*next((u, v) for u, v in self.first_edges if self._names[v] == descent[0]))
        on_path = set(path[1:])
        fork = max(place for place, name in enumerate(descent) if name in on_path)
        return Forbidden(path, descent[fork:])

    def is_visible(self, u: int, v: int) -> bool:
        """Whether a node that is not adjacent to v points to u, directly or by colliders that point to v."""
        queue, seen = [u], {u}
        for node in queue:
            for other in self.marks.having(node, ">"):
                if other not in self.marks.at[v]:
                    return True
                if other not in seen and self.marks.at[other][node] == ">" and self.marks.is_arrow(other, v):
                    seen.add(other)
                    queue.append(other)
        return False
