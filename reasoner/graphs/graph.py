"""The graph: named nodes, joined by arrows, lines and arcs."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct

from reasoner.errors import InputError
from reasoner.logic.names import spell
from reasoner.logic.triples import Universe

Kind: TypeAlias = Literal["ug", "dag"]
Edge: TypeAlias = tuple[str, Literal["->", "--", "<->"], str]

#: An edge as seen from one of its ends.
Mark: TypeAlias = Literal["->", "<-", "--", "<->"]
REVERSED: dict[Mark, Mark] = {"->": "<-", "<-": "->", "--": "--", "<->": "<->"}

Adjacency: TypeAlias = list[list[int]]


class Graph(Struct, frozen=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """A graph without loops. Its kind says how it separates; `kinds.build` picks one that fits.

    Algorithms know a node by its place in `nodes`.
    """

    kind: Kind
    nodes: tuple[str, ...]
    edges: tuple[Edge, ...]
    latent: tuple[str, ...] = ()
    selected: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.universe.index) != len(self.nodes):
            raise InputError("Two nodes have the same name.")
        for name in self.nodes:
            if not name or not name.isprintable():
                raise InputError(f"The name {name!r} is empty or holds a control character.")
        for u, mark, v in self.edges:
            if u == v:
                raise InputError(f"The edge {spell(u)} {mark} {spell(v)} is a loop, which no graph may have.")
        ends = {node for u, _, v in self.edges for node in (u, v)}
        self.universe.numbers(ends.union(self.latent, self.selected))

    @cached_property
    def universe(self) -> Universe:
        return Universe(self.nodes)

    @cached_property
    def marks(self) -> frozenset[Mark]:
        """The types of edge that occur."""
        return frozenset(mark for _, mark, _ in self.edges)

    @cached_property
    def along(self) -> dict[Mark, Adjacency]:
        """`along["<-"][v]` lists each u with v <- u, that is, v's parents; and so for each mark."""
        along: dict[Mark, Adjacency] = {mark: [[] for _ in self.nodes] for mark in REVERSED}
        index = self.universe.index
        for u, mark, v in self.edges:
            along[mark][index[u]].append(index[v])
            along[REVERSED[mark]][index[v]].append(index[u])
        return along

    def adjacent(self, node: int) -> set[int]:
        return {other for lists in self.along.values() for other in lists[node]}

    def reach(self, nodes: Iterable[int], marks: Sequence[Mark]) -> set[int]:
        """`nodes`, and all that they reach by edges with these marks: `["<-"]` gives the ancestors."""
        steps = [self.along[mark] for mark in marks if {mark, REVERSED[mark]} & self.marks]
        seen = set(nodes)
        queue = list(seen)
        for node in queue:
            for step in steps:
                for other in step[node]:
                    if other not in seen:
                        seen.add(other)
                        queue.append(other)
        return seen

    @cached_property
    def sweep(self) -> list[int]:
        """Every node, after its parents unless they lie on a cycle with it."""
        parents = self.along["<-"]
        order, seen = [], set()
        for root in range(len(self.nodes)):
            stack = [] if root in seen else [(root, iter(parents[root]))]
            seen.add(root)
            while stack:
                node, waiting = stack[-1]
                parent = next((p for p in waiting if p not in seen), None)
                if parent is None:
                    order.append(node)
                    stack.pop()
                else:
                    seen.add(parent)
                    stack.append((parent, iter(parents[parent])))
        return order
