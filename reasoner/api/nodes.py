"""From nodes as callers give them, singly or in collections, to their numbers in a graph, and back."""

import unicodedata
from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import cached_property
from itertools import starmap
from typing import Any, TypeAlias

from reasoner.engines.graphs.paths import Query
from reasoner.engines.graphs.separation import Batch, bits_of_nodes, bits_of_sets
from reasoner.errors import InputError
from reasoner.graphs.graph import Graph
from reasoner.logic.statement import Statement

#: One node, a collection of nodes, or None for none. A tuple that is a node is one node, even `()`.
Nodes: TypeAlias = Hashable | Iterable[Hashable]

QUERY_FORM = "Each query is (a, b) or (a, b, given)."


class Numbering:
    def __init__(self, graph: Graph, objects: Sequence[Hashable]) -> None:
        self._graph = graph
        #: The nodes as the caller gave them.
        self.objects = objects

    @cached_property
    def index(self) -> dict[Any, int]:
        return {
            node: place for nodes in (self._graph.nodes, self.objects) for place, node in enumerate(nodes)
        }

    def given(self, numbers: Iterable[int]) -> frozenset[Any]:
        return frozenset(self.objects[node] for node in numbers)

    def named(self, numbers: Iterable[int]) -> frozenset[str]:
        return frozenset(self._graph.nodes[node] for node in numbers)

    def numbers(self, nodes: Nodes) -> list[int]:
        index = self.index
        try:
            if type(nodes) in self._collections:
                return [index[node] for node in nodes]  # type: ignore[union-attr]
            return [index[nodes]]
        except (KeyError, TypeError):
            pass  # The general way below finds the nodes, or says what is wrong.
        if isinstance(nodes, str) or not isinstance(nodes, Iterable) or str(nodes) in index:
            names = [] if nodes is None else [str(nodes)]
        else:
            names = [str(node) for node in nodes]
        return self._graph.universe.numbers([unicodedata.normalize("NFC", name) for name in names])

    @cached_property
    def _collections(self) -> set[type]:
        """The types that are sure to hold nodes, and not to be one."""
        is_plain = all(type(node) is str and not node.endswith(")") for node in self.index)
        return {list, set, tuple, frozenset} if is_plain else {list, set}

    def query(self, a: Nodes, b: Nodes, given: Nodes = None) -> Query:
        """With the selected nodes given too."""
        x, y, z = query = self.numbers(a), self.numbers(b), self.numbers(given)
        if not x or not y or len({*x, *y, *z}) < len(x) + len(y) + len(z):
            Statement(*map(self.named, query))  # raises, unless a node was merely named twice in one set
        if self._graph.selected:
            z += set(self._graph.universe.numbers(self._graph.selected)).difference(x, y, z)
        return query

    def queries(self, queries: Iterable[Sequence[Nodes]]) -> list[Query]:
        try:
            return list(starmap(self.query, queries))
        except TypeError:
            raise InputError(QUERY_FORM) from None

    def batch(self, queries: Sequence[Sequence[Nodes]]) -> Batch | None:
        """As `query` for each, a column at a time. None if one is out of the ordinary, or at fault."""
        try:
            if not {*map(type, queries)} <= {tuple, list} or not (sizes := {*map(len, queries)}) <= {2, 3}:
                return None
            filled = queries if sizes == {3} else [(*query, [])[:3] for query in queries]
            a, b, given = map(self._bits, zip(*filled, strict=True))
        except (KeyError, TypeError):
            return None
        always, in_a, in_b = (1 << len(queries)) - 1, 0, 0
        for node, bits in a.items():
            in_a |= bits
            if bits & (b.get(node, 0) | given.get(node, 0)):
                return None
        for node, bits in b.items():
            in_b |= bits
            if bits & given.get(node, 0):
                return None
        for node in self._graph.universe.numbers(self._graph.selected):
            given[node] = always & ~a.get(node, 0) & ~b.get(node, 0)
        return Batch(len(queries), a, b, given) if in_a == in_b == always else None

    def _bits(self, column: Collection[Any]) -> dict[int, int]:
        are_sets = {*map(type, column)} <= self._collections
        bits: dict[int, int] = {}
        for key, its in (bits_of_sets(column) if are_sets else bits_of_nodes(column)).items():
            node = self.index[key]
            bits[node] = bits[node] | its if node in bits else its  # A node has a name, and maybe an object.
        return bits
