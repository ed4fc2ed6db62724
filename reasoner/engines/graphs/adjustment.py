"""Adjustment sets, as the separators of another graph.

A set is valid for the effect of X on Y iff it has no *forbidden* node, and it separates X from Y in the
*proper back-door graph*. A causal path is proper if it has no exposure but its first node. The forbidden
nodes are the descendants of the later nodes of such paths, and the back-door graph lacks their first edges.
So the search is that of separators.py. If there is no set, then the canonical one fails too, and a path that
it leaves open shows why. That set has all the usable ancestors of X, of Y and of the nodes that must be used.

Example. In x <- z -> y with x -> m -> y, the one causal path makes m and y forbidden. Without x -> m, the
only path is x <- z -> y, so {z} is the one minimal set. If z is latent, the canonical set is empty, and
leaves that path open.

Source: van der Zander, Liśkiewicz and Textor 2014, "Constructing separators and adjustment sets in ancestral
graphs". For classes of graphs, see possible_paths.py.
"""

from typing import cast

from reasoner.engines.graphs.cuts import SeparatorTask
from reasoner.engines.graphs.walks import walk_or_cut
from reasoner.graphs.evidence import Bias, Forbidden, Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.structure import route


class CausalPaths:
    """The proper causal paths from `x` to `y`, in a graph of arrows and arcs that has no cycle."""

    def __init__(self, graph: Graph, x: frozenset[int], y: frozenset[int]) -> None:
        self._graph, self._x, self._y = graph, x, y
        #: The nodes from which a directed path without an exposure leads to an outcome.
        self._leading = set(y)
        queue = list(y)
        for node in queue:
            fresh = set(graph.along["<-"][node]) - self._leading - x
            self._leading |= fresh
            queue += fresh
        self.first_edges = {(u, v) for u in x for v in graph.along["->"][u] if v in self._leading}
        self.forbidden = graph.reach({v for _, v in self.first_edges}, ["->"])

    def backdoor_graph(self) -> Graph:
        names = self._graph.nodes
        removed = {(names[u], "->", names[v]) for u, v in self.first_edges}
        return Graph("admg", names, tuple(each for each in self._graph.edges if each not in removed))

    def why_forbidden(self, node: int) -> Forbidden:
        """The descent is as short as can be, so it has one node if that is on a causal path itself."""
        graph, index = self._graph, self._graph.universe.index
        on_paths = {v for _, v in self.first_edges}
        queue = list(on_paths)
        for each in queue:
            fresh = self._leading.intersection(graph.along["->"][each]) - on_paths
            on_paths |= fresh
            queue += fresh
        descent = cast(Walk, route(graph, sorted(on_paths), {node}, ["->"])).nodes
        fork = index[descent[0]]
        before = cast(Walk, route(graph, sorted(self._x), {fork}, ["->"], on_paths)).nodes
        after = cast(Walk, route(graph, [fork], self._y, ["->"], on_paths)).nodes
        return Forbidden((*before, *after[1:]), descent)


def bias(backdoor: Graph, task: SeparatorTask) -> Bias | None:
    """A path that the canonical set leaves open. There is one iff no set separates."""
    canonical = task.include | (backdoor.reach(task.a | task.b | task.include, ["<-"]) & task.among)
    path = walk_or_cut(backdoor, (sorted(task.a), task.b, canonical))
    return Bias(path, frozenset(backdoor.nodes[n] for n in canonical)) if isinstance(path, Walk) else None
