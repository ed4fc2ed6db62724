"""The exact search for a MAG that fills the circles of a partly oriented PAG.

Z3 has a proposition for each end of an edge, which says that it has an arrowhead. It is told at the start
what concerns three nodes. Each graph that it then offers is checked, and a cycle, an arc to an ancestor or
an inducing path becomes a clause: one of the marks that make it must change.

Example. In a @-> b @-@ c, an arrowhead from c at b would be a new unshielded collider, so b has a tail there.
No arrowhead may meet a line, so c has an arrowhead, and each member has b -> c.

Source: MAGs are defined in Richardson and Spirtes 2002, "Ancestral graph Markov models". The search is
particular to this project.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from reasoner.engines.graphs.classes import ancestral_kind
from reasoner.engines.sat.solver import Solver
from reasoner.graphs.edges import without_circles
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph, Original
from reasoner.graphs.marks import Marks
from reasoner.graphs.maximality import inducing_paths
from reasoner.graphs.structure import cycle, route
from reasoner.graphs.validity import paths_to_spouses
from reasoner.limits import checkpoint

#: The proposition that no edge with a circle becomes a line.
_NO_NEW_LINE = 1


class MagSearch:
    def __init__(self, nodes: Sequence[str], original: Original) -> None:
        self._given, self._edges = Marks.of_original(nodes, original), original.edges
        ends = [(node, other) for node, marks in enumerate(self._given.at) for other in marks]
        #: `_head[v, u]` says that v has an arrowhead on its edge to u.
        self._head = {end: number for number, end in enumerate(ends, start=2)}
        self._solver = Solver()
        self._solver.add_clauses([clause for node in range(len(nodes)) for clause in self._clauses(node)])

    def _clauses(self, b: int) -> Iterator[list[int]]:
        checkpoint()
        at, head = self._given.at, self._head
        has_head = len(head) + 2 + b
        for a, mark in at[b].items():
            if mark != "@":
                yield [head[b, a] if mark == ">" else -head[b, a]]
            else:
                yield [-_NO_NEW_LINE, head[b, a], head[a, b]]
            yield [-head[b, a], has_head]
            yield [-has_head, head[b, a], head[a, b]]
        for a, c in combinations([other for other, mark in at[b].items() if mark != "-"], 2):
            if c not in at[a] and "@" in (at[b][a], at[b][c]):
                yield [-head[b, a], -head[b, c]]
        for a in at[b]:
            # If b -> a, then an arrowhead at b from c, or at c from a, carries over to the third edge.
            for c in sorted(at[a].keys() & at[b].keys()):
                yield [head[b, a], -head[b, c], head[a, c]]
                yield [head[b, a], -head[c, a], head[c, b]]

    def member(self) -> Graph | None:
        """One with no new line if there is such, since a line means selection."""
        return self._member([_NO_NEW_LINE]) or self._member([])

    def member_with(self, node: int, other: int, *, is_head: bool) -> Graph | None:
        """One that has, or lacks, an arrowhead at the node on its edge to the other."""
        return self._member([self._head[node, other] * (1 if is_head else -1)])

    def _member(self, assumed: list[int]) -> Graph | None:
        nodes, head = self._given.nodes, self._head
        while self._solver.satisfiable(assumed):
            true = set(self._solver.true_propositions().tolist())
            marks = Marks(nodes, [{} for _ in nodes])
            for (node, other), number in head.items():
                marks.at[node][other] = ">" if number in true else "-"
            filled = without_circles(marks.edges_like(self._edges))
            graph = Graph(ancestral_kind(filled), tuple(nodes), filled)
            index = graph.universe.index
            clauses = [
                [
                    -head[end] if head[end] in true else head[end]
                    for walk in flaw
                    for u, v in pairwise(walk.nodes)
                    for end in [(index[u], index[v]), (index[v], index[u])]
                ]
                for flaw in _flaws(graph)
            ]
            if not clauses:
                return graph
            self._solver.add_clauses(clauses)
        return None


def _flaws(graph: Graph) -> Iterator[list[Walk]]:
    """Sets of walks that no MAG has together."""
    if found := cycle(graph):
        yield [found]
        return
    for path in paths_to_spouses(graph):
        yield [path, Walk((path.nodes[0], path.nodes[-1]), ("<->",))]
    for path in inducing_paths(graph):
        first, *inner, last = (graph.universe.index[name] for name in path.nodes)
        yield [path, *filter(None, (route(graph, [node], {first, last}, ["->"]) for node in inner))]
