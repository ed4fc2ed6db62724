"""The definition of each Markov property, for each kind of graph.

T is the chain component of a node, and nd(T) the nodes outside T that no semi-directed path from T
reaches. A statement whose right side comes out empty is dropped by the caller.

Each function lists the statements that belong to one node. Some lists are exponentially long, so to look up
one statement, pass it as `like`: the list may then leave out the others.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import Literal, NamedTuple, TypeAlias

from reasoner.graphs.edges import EdgeType
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.structure import anteriors
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, mask_of, members, mirror, subsets, support

PropertyName: TypeAlias = Literal[
    "pairwise",
    "pairwise-nondescendant",
    "local",
    "ordered-local",
    "connected-set",
    "block-recursive",
    "global",
]
Like: TypeAlias = Triple | None


class NodeSets:
    """The sets of nodes that the definitions speak of, as masks."""

    def __init__(self, graph: Graph, order: Sequence[str] = ()) -> None:
        self.graph, self.order = graph, [graph.universe.index[name] for name in order]
        self._component_edge = KINDS[graph.kind].component_edge
        self._chains: dict[int, tuple[int, int]] = {}
        self._anteriors: dict[int, int] = {}
        self._apart: dict[int, int] = {}

    def along(self, edge_type: EdgeType, nodes: int) -> int:
        return (
            mask_of(other for node in members(nodes) for other in self.graph.along[edge_type][node]) & ~nodes
        )

    def pa(self, nodes: int) -> int:
        """The parents of the nodes, outside them."""
        return self.along("<-", nodes)

    def ne(self, nodes: int) -> int:
        """The neighbours, or the spouses where chain components are joined by arcs."""
        return self.along(self._component_edge, nodes) if self._component_edge else 0

    def chain(self, node: int) -> tuple[int, int]:
        """The node's chain component T, and its non-descendants nd(T)."""
        if node not in self._chains:
            ties = [self._component_edge] if self._component_edge else []
            component = self.graph.reach([node], ties)
            later = mask_of(self.graph.reach(component, [*ties, "->"]))
            found = mask_of(component), self.graph.universe.everything & ~later
            self._chains.update(dict.fromkeys(component, found))
        return self._chains[node]

    def parent_components(self, component: int) -> int:
        return sum({self.chain(parent)[0] for parent in members(self.pa(component))})

    def ant(self, node: int) -> int:
        """The node and its anteriors."""
        if node not in self._anteriors:
            found = mask_of(anteriors(self.graph, [node]))
            self._anteriors.update(dict.fromkeys(self.graph.reach([node], ["--"]), found))
        return self._anteriors[node]

    def apart_from(self, node: int) -> int:
        if node not in self._apart:
            self._apart[node] = self.graph.universe.everything & ~mask_of([node, *self.graph.adjacent(node)])
        return self._apart[node]

    def partners(self, node: int, like: Like) -> int:
        """The nodes with which it may have a pairwise statement."""
        return self.apart_from(node) & (like[0] | like[1] if like else -1)

    @cached_property
    def _place(self) -> dict[int, int]:
        return {node: place for place, node in enumerate(self.order)}

    def before(self, node: int) -> list[int]:
        return self.order[: self._place[node]]

    def spread(self, edge_type: EdgeType, nodes: int, within: int) -> int:
        """The nodes, and those of `within` that they reach there by edges of one type."""
        fresh = nodes
        while fresh := self.along(edge_type, fresh) & within & ~nodes:
            nodes |= fresh
        return nodes

    def blanket(self, node: int, within: int) -> int:
        """The node's district in an ancestral set, and that district's parents, less the node."""
        district = self.spread("<->", 1 << node, within)
        return (district | self.pa(district)) ^ 1 << node

    def parts(self, node: int, like: Like) -> Iterator[int]:
        """Each subset of T whose first node this is."""
        others = self.chain(node)[0] & _later(node)
        return (part | 1 << node for part in ([like[0] & others] if like else subsets(others)))

    def connected_sets(self, node: int, like: Like) -> Iterator[int]:
        """Each connected set in T whose first node this is."""
        if like and self._component_edge:
            yield self.spread(self._component_edge, 1 << node, like[0] & _later(node))
            return
        stack = [(1 << node, (1 << node) - 1)]
        while stack:
            inside, barred = stack.pop()
            yield inside
            for other in members(self.ne(inside) & ~barred):
                stack.append((inside | 1 << other, barred))
                barred |= 1 << other


def _both_ways(i: int, others: int, given: Callable[[int], int]) -> Iterator[Triple]:
    for j in members(others):
        triple = 1 << i, 1 << j, given(j) & ~(1 << i | 1 << j)
        yield from (triple, mirror(triple))


def _later(node: int) -> int:
    return -1 << node + 1


def _pairwise_given_rest(s: NodeSets, i: int, like: Like) -> Iterator[Triple]:
    return _both_ways(i, s.partners(i, like) & _later(i), lambda _: s.graph.universe.everything)


def _pairwise_given_anteriors(s: NodeSets, i: int, like: Like) -> Iterator[Triple]:
    return _both_ways(i, s.partners(i, like) & _later(i), lambda j: s.ant(i) | s.ant(j))


def _pairwise_given_nondescendants(s: NodeSets, i: int, like: Like) -> Iterator[Triple]:
    scope = sum(s.chain(i))
    # An earlier node with the same scope has given the same pair of statements.
    others = (j for j in members(scope & s.partners(i, like)) if j > i or sum(s.chain(j)) != scope)
    return _both_ways(i, mask_of(others), lambda _: scope)


def _pairwise_amp(s: NodeSets, i: int, like: Like) -> Iterator[Triple]:
    (component, nd), partners = s.chain(i), s.partners(i, like)
    yield from _both_ways(i, component & partners & _later(i), lambda _: component | nd)
    others = (j for j in members(nd & partners) if j > i or s.chain(j)[1] | 1 << j != nd | 1 << i)
    yield from _both_ways(i, mask_of(others), lambda _: nd)


def _local(s: NodeSets, v: int, _: Like) -> Iterator[Triple]:
    yield 1 << v, sum(s.chain(v)) & s.apart_from(v), s.pa(1 << v) | s.ne(1 << v)


def _local_with_spouses(s: NodeSets, v: int, _: Like) -> Iterator[Triple]:
    yield 1 << v, sum(s.chain(v)) & s.apart_from(v), s.pa(1 << v)


def _local_amp(s: NodeSets, v: int, _: Like) -> Iterator[Triple]:
    component, nd = s.chain(v)
    yield 1 << v, component & s.apart_from(v), nd | s.ne(1 << v)
    yield 1 << v, nd & s.apart_from(v), s.pa(1 << v)


def _local_within(s: NodeSets, v: int, ancestral: int) -> Triple:
    """The ordered-local statement of v in an ancestral set of v and some of its predecessors."""
    blanket = s.blanket(v, ancestral)
    return 1 << v, ancestral & ~(blanket | 1 << v), blanket


def _ordered_local(s: NodeSets, v: int, _: Like) -> Iterator[Triple]:
    yield _local_within(s, v, mask_of([v, *s.before(v)]))


def _ordered_local_in_each_set(s: NodeSets, v: int, like: Like) -> Iterator[Triple]:
    if like:
        nodes = support(like) & mask_of(s.before(v)) | 1 << v
        yield _local_within(s, v, mask_of(anteriors(s.graph, members(nodes))))
        return
    optional = [u for u in s.before(v) if not s.ant(v) >> u & 1]
    stack = [(s.ant(v), 0)]
    while stack:
        checkpoint()
        ancestral, start = stack.pop()
        yield _local_within(s, v, ancestral)
        for place in range(start, len(optional)):
            if not s.pa(1 << optional[place]) & ~ancestral:
                stack.append((ancestral | 1 << optional[place], place + 1))


def _connected_set(s: NodeSets, v: int, like: Like) -> Iterator[Triple]:
    everything = s.graph.universe.everything
    return ((part, everything & ~(part | s.ne(part)), 0) for part in s.connected_sets(v, like))


def _block_recursive(s: NodeSets, v: int, like: Like, *, c2a: bool, c3a: bool) -> Iterator[Triple]:
    """Those about the subsets of T whose first node is v: Drton's C1, C2a or C2b, and C3a or C3b."""
    component, nd = s.chain(v)
    earlier = s.parent_components(component)
    if component & -component == 1 << v:
        yield component, nd & ~earlier, earlier
    if c2a:
        yield from ((p, component & ~(p | s.ne(p)), earlier | s.ne(p)) for p in s.parts(v, like))
    else:
        yield from ((p, component & ~(p | s.ne(p)), earlier) for p in s.connected_sets(v, like))
    for part in s.parts(v, like) if earlier else ():
        neighbours = s.ne(part) if c3a else 0
        yield part, earlier & ~s.pa(part), s.pa(part) | neighbours


class Definition(NamedTuple):
    name: PropertyName
    kinds: tuple[Kind, ...]
    text: str
    #: The statements that belong to a node.
    of_node: Callable[[NodeSets, int, Like], Iterator[Triple]]
    #: The node to which a statement belongs: either one of a pair, the one on the left, or the first of
    #: the set on the left.
    owner: Literal["either", "left", "first"]
    #: The axioms beyond S1–S4 with which it gives the global property, on every graph of these kinds.
    axioms: tuple[str, ...]
    #: Where it is defined, and shown to give the global property.
    source: str


def _blocks(kind: Kind, source: str, *, c2a: bool, c3a: bool) -> Definition:
    second = (
        "s _||_ the rest of T given P and its neighbours"
        if c2a
        else "if connected, s _||_ the nodes of T that are not next to it given P"
    )
    text = (
        "for each chain component T, with P its parent components, and each part s of T: "
        f"T _||_ its other non-descendants given P; {second}; "
        f"s _||_ the rest of P given its parents{' and neighbours' if c3a else ''}"
    )
    of_node = partial(_block_recursive, c2a=c2a, c3a=c3a)
    return Definition("block-recursive", (kind,), text, of_node, "first", (), source)


def _by_anteriors(kinds: tuple[Kind, ...], axioms: tuple[str, ...], source: str) -> Definition:
    text = "i _||_ j given the other anteriors of i and j, for non-adjacent i, j"
    return Definition("pairwise", kinds, text, _pairwise_given_anteriors, "either", axioms, source)


_ROWS = [
    Definition(
        "pairwise",
        ("ug",),
        "i _||_ j given all other nodes, for non-adjacent i, j",
        _pairwise_given_rest,
        "either",
        ("S5",),
        "Pearl and Paz 1987",
    ),
    _by_anteriors(("dag", "admg", "mvr", "mixed"), ("S5", "S6"), "Sadeghi and Lauritzen 2012"),
    _by_anteriors(("bidirected",), ("S6",), "Banerjee and Richardson 2003; Sadeghi and Lauritzen 2012"),
    _by_anteriors(("lwf",), ("S5", "S6"), "Lauritzen and Sadeghi 2018"),
    Definition(
        "pairwise",
        ("amp",),
        "for non-adjacent j in i's chain component T, i _||_ j given the rest of T and its non-descendants; "
        "for a non-descendant j that is no parent, i _||_ j given the other non-descendants",
        _pairwise_amp,
        "either",
        ("S5", "S6"),
        "Andersson, Madigan and Perlman 2001",
    ),
    Definition(
        "pairwise-nondescendant",
        ("dag", "lwf"),
        "i _||_ j given i's other non-descendants, for each non-adjacent non-descendant j",
        _pairwise_given_nondescendants,
        "either",
        ("S5",),
        "Frydenberg 1990",
    ),
    Definition(
        "local",
        ("ug",),
        "v _||_ all other nodes given its neighbours",
        _local,
        "left",
        ("S5",),
        "Pearl and Paz 1987",
    ),
    Definition(
        "local",
        ("dag",),
        "v _||_ its other non-descendants given its parents",
        _local,
        "left",
        (),
        "Lauritzen, Dawid, Larsen and Leimer 1990",
    ),
    Definition(
        "local",
        ("lwf",),
        "v _||_ the rest of its chain component and its non-descendants given its parents and neighbours",
        _local,
        "left",
        ("S5",),
        "Frydenberg 1990",
    ),
    Definition(
        "local",
        ("bidirected", "mvr"),
        "v _||_ the rest of its chain component and its non-descendants, less its spouses, given its parents",
        _local_with_spouses,
        "left",
        ("S6",),
        "Banerjee and Richardson 2003; Javidian and Valtorta 2018",
    ),
    Definition(
        "local",
        ("amp",),
        "v _||_ the rest of its chain component given its neighbours and the component's non-descendants; "
        "v _||_ the rest of those non-descendants given its parents",
        _local_amp,
        "left",
        ("S5", "S6"),
        "Andersson, Madigan and Perlman 2001",
    ),
    Definition(
        "ordered-local",
        ("dag",),
        "v _||_ its other predecessors given its parents, in a topological order",
        _ordered_local,
        "left",
        (),
        "Lauritzen, Dawid, Larsen and Leimer 1990",
    ),
    Definition(
        "ordered-local",
        ("admg",),
        "in each ancestral set W of v and some predecessors, v _||_ the rest of W given its district in W "
        "and that district's parents",
        _ordered_local_in_each_set,
        "left",
        (),
        "Richardson 2003",
    ),
    Definition(
        "connected-set",
        ("bidirected",),
        "each connected set _||_ all nodes that are neither in it nor next to it",
        _connected_set,
        "first",
        (),
        "Richardson 2003",
    ),
    _blocks("lwf", "Frydenberg 1990; Drton 2009", c2a=True, c3a=True),
    _blocks("amp", "Andersson, Madigan and Perlman 2001; Drton 2009", c2a=True, c3a=False),
    _blocks("dual-amp", "Drton 2009", c2a=False, c3a=True),
    _blocks("mvr", "Drton 2009; Javidian and Valtorta 2018", c2a=False, c3a=False),
]

#: By name and kind. The global property is no row here, since the kind's criterion defines it.
DEFINITIONS: dict[tuple[str, Kind], Definition] = {
    (row.name, kind): row for row in _ROWS for kind in row.kinds
}
