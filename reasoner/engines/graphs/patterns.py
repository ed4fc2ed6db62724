"""Comparing two MAGs or chain graphs by their edges: the pairs of nodes at which their models may part.

The edges say three things about the sets that separate two nodes. There are none iff the nodes are adjacent.
The middle of an unshielded triple is in none of them if it is a collider, and otherwise in all. And so it is
for the last inner node of a discriminating path in a MAG, and for the lines of a complex in an LWF graph.
Where two graphs disagree on one of these, a set that separates the pair in one connects it in the other.

Example. In a -> b -- c, the triple is a collider as AMP and none as LWF. So the pair is a, c: the empty set
separates it in the first, and not in the second.

Source: that nothing else can differ is from Frydenberg 1990 for LWF graphs; Andersson, Madigan and Perlman
2001 for AMP graphs, and for LWF graphs beside them; Peña 2014, "Marginal AMP chain graphs", for AMP graphs
beside those with arcs; and Spirtes and Richardson 1996 for MAGs. The search for discriminating paths follows
Wienöbst, Bannach and Liśkiewicz 2022, "A new constructive criterion for Markov equivalence of MAGs".
"""

from collections.abc import Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from reasoner.graphs.edges import Mark
from reasoner.graphs.graph import Adjacency, Graph
from reasoner.graphs.marks import Marks
from reasoner.limits import checkpoint
from reasoner.logic.triples import mask_of, members

Pairs: TypeAlias = Iterator[tuple[int, int]]


class Pattern(NamedTuple):
    #: The lines of an AMP graph have circles, since each makes a collider with an arrowhead.
    marks: Marks
    #: For an LWF graph, the lines at each node.
    sections: Adjacency | None = None


def of_chain_graph(graph: Graph) -> Pattern:
    if graph.kind == "lwf":
        return Pattern(Marks.of(graph.nodes, graph.edges), graph.along["--"])
    return Pattern(
        Marks.of(graph.nodes, ((u, "@-@" if own == "--" else own, v) for u, own, v in graph.edges))
    )


def suspects(first: Pattern, second: Pattern) -> Iterator[tuple[int, int, int]]:
    """Pairs of nodes, each after the number, 0 or 1, of a graph in which they are not adjacent.

    Between two MAGs, or two chain graphs, there are none iff the models are equal.
    """
    for find in _edges, _colliders, _complexes, _discriminated:
        for number, patterns in enumerate([(first, second), (second, first)]):
            yield from ((number, u, v) for u, v in find(*patterns))


def _changed(own: Pattern, other: Pattern) -> Iterator[tuple[int, dict[int, Mark], dict[int, Mark]]]:
    """Each node at which the marks differ, with the marks of both graphs there."""
    for node, (here, there) in enumerate(zip(own.marks.at, other.marks.at, strict=False)):
        if here != there:
            checkpoint()
            yield node, here, there


def _edges(own: Pattern, other: Pattern) -> Pairs:
    for v, here, there in _changed(own, other):
        if here.keys() != there.keys():
            yield from ((v, u) for u in sorted(there.keys() - here.keys()))


_COLLIDING = {(">", ">"), (">", "@"), ("@", ">")}


def _colliders(own: Pattern, other: Pattern) -> Pairs:
    for _, here, there in _changed(own, other):
        if len(here) < 2 or ">" not in here.values():
            continue
        # In groups, so that a node with many edges costs no time for pairs that are alike in both graphs.
        groups: dict[tuple[Mark, Mark], set[int]] = {}
        for u, mark in here.items():
            if mark != "-":
                groups.setdefault((mark, there[u]), set()).add(u)
        for (mark, changed), nodes in groups.items():
            for (second, its_change), partners in groups.items():
                if (mark, second) in _COLLIDING and (changed, its_change) not in _COLLIDING:
                    for u in sorted(nodes):
                        yield from ((u, w) for w in sorted(partners.difference(own.marks.at[u], [u])))


def _complexes(own: Pattern, other: Pattern) -> Pairs:
    """The ends of each chordless a -> v -- … -- w <- b whose first arrow the other graph lacks."""
    if (lines := own.sections) is None:
        return
    at = own.marks.at
    for a, near in enumerate(at):
        beyond: dict[int, set[int]] = {}  # the ends b that lie beyond a node, clear of a's children
        for v in near:
            if lines[v] and at[v][a] == ">" and not other.marks.is_arrow(a, v):
                for start in lines[v]:
                    if start not in near and start not in beyond:
                        checkpoint()
                        ends = beyond[start] = set()
                        for w in (queue := [start]):
                            ends.update(b for b, mark in at[w].items() if mark == ">" and b not in near)
                            fresh = [x for x in lines[w] if x not in near and x not in beyond]
                            beyond.update(dict.fromkeys(fresh, ends))
                            queue += fresh
                    yield from ((a, b) for b in sorted(beyond.get(start, ())) if b not in at[v])


def _discriminated(own: Pattern, other: Pattern) -> Pairs:
    """The ends of each discriminating path x, …, b, y with b <-> y, where the other graph has b -> y."""
    at = own.marks.at

    # In a dense MAG, masks are far quicker than sets. All those of a large one would not fit in memory.
    @lru_cache(maxsize=4096)
    def parents_and_spouses(node: int) -> tuple[int, int]:
        heads = own.marks.having(node, ">")
        spouses = {u for u in heads if at[u][node] == ">"}
        return mask_of(heads - spouses), mask_of(spouses)

    def around(nodes: list[int]) -> tuple[int, int]:
        parents, spouses = zip(*map(parents_and_spouses, nodes), strict=True)
        return reduce(or_, parents), reduce(or_, spouses)

    for y, here in enumerate(at):
        turned = [b for b, mark in here.items() if mark == ">" == at[b][y] and other.marks.is_arrow(b, y)]
        if not turned:
            continue
        checkpoint()
        # The inner nodes before b are parents of y, joined by arcs. Any arrowhead at one may start the path.
        unseen, spouses, starts = parents_and_spouses(y)[0], around(turned)[1], 0
        while inner := spouses & unseen:
            unseen ^= inner
            parents, spouses = around(members(inner))
            starts |= parents | spouses
        if starts:
            yield from ((x, y) for x in members(starts & ~mask_of(here)))
