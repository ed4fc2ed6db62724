"""The graph as callers use it."""

import os
import sys
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from typing import Self, TypeAlias

from msgspec import structs

from reasoner.api.arguments import NamesLike, as_reading
from reasoner.errors import InputError, Undecided
from reasoner.formats import graphs
from reasoner.formats.dagitty import write_dagitty
from reasoner.graphs import graph, separation
from reasoner.graphs.separation import Query
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.evidence import Limit
from reasoner.logic.statement import Statement
from reasoner.questions.markov import markov

#: One node, or a collection of nodes. A tuple that is a node is one node.
Nodes: TypeAlias = Hashable | Iterable[Hashable]


class Graph(graph.Graph, frozen=True):
    """A graph, of a kind that says how it separates.

    >>> chain = Graph.parse("a -> b -> c")
    >>> chain.separated("a", "c", given="b"), chain.separated("a", "c")
    (True, False)
    >>> chain.markov("local")
    [<c _||_ a | b>]
    """

    @classmethod
    def _from(cls, plain: graph.Graph) -> Self:
        return cls(*structs.astuple(plain))

    @classmethod
    def parse(cls, text: str, kind: str | None = None) -> Self:
        """Read dagitty's language, or the text of any graph file."""
        return cls._from(graphs.parse_graph(text, kind))

    def separated(self, a: Nodes, b: Nodes, given: Nodes = ()) -> bool:
        return separation.separated(self, self._query(a, b, given))

    def separated_many(self, queries: Iterable[Sequence[Nodes]]) -> list[bool]:
        """Answer each `(a, b, given)`. A batch is far quicker than a call for each."""
        return separation.separated_many(self, [self._query(*query) for query in queries])

    def markov(
        self, property: str, *, order: NamesLike | None = None, timeout: float = DEFAULT_TIMEOUT
    ) -> list[Statement]:
        """All statements of a Markov property. Raises Undecided if there are too many to list."""
        with time_limit(timeout):
            listing = markov(as_reading(self, property, order), limit=sys.maxsize)
        if isinstance(listing.evidence, Limit):
            raise Undecided(f"The list is not complete: {listing.evidence.reason}.")
        return list(listing.statements)

    def _numbers(self, nodes: Nodes) -> list[int]:
        index = self.universe.index
        try:
            if type(nodes) is str:
                return [index[nodes]]
            if type(nodes) is list:
                return [index[node] for node in nodes]
        except (KeyError, TypeError):
            pass  # The general way below finds the node, or says what is wrong.
        if isinstance(nodes, str) or not isinstance(nodes, Iterable) or str(nodes) in index:
            names = [str(nodes)]
        else:
            names = [str(node) for node in nodes]
        return self.universe.numbers([unicodedata.normalize("NFC", name) for name in names])

    def _query(self, a: Nodes, b: Nodes, given: Nodes = ()) -> Query:
        x, y, z = query = self._numbers(a), self._numbers(b), self._numbers(given)
        if not x or not y or len({*x, *y, *z}) < len(x) + len(y) + len(z):
            # Raises, unless a node was merely named twice in one set.
            Statement(*(frozenset(self.nodes[node] for node in nodes) for nodes in query))
        return query

    def __str__(self) -> str:
        return write_dagitty(self)

    def __repr__(self) -> str:
        return f"<Graph: {self.kind}, {len(self.nodes):,} nodes, {len(self.edges):,} edges>"


def read_graph(path: str | os.PathLike[str], kind: str | None = None) -> Graph:
    """Read a graph file, gzipped or not."""
    return Graph._from(graphs.read_graph(path, kind))


def as_graph(value: Graph | str | os.PathLike[str], kind: str | None = None) -> Graph:
    """A graph, the text of one, or the path of its file. Text holds an edge mark, `;` or `{`."""
    if isinstance(value, Graph):
        return value
    if isinstance(value, str):
        return Graph._from(graphs.load_graph(value, kind))
    if isinstance(value, os.PathLike):
        return read_graph(value, kind)
    raise InputError(f"Expected a Graph, its text or its path, but got a {type(value).__name__}.")


GraphLike: TypeAlias = Graph | str | os.PathLike[str]
