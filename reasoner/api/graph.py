"""The graph as callers use it."""

import os
import sys
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from msgspec import structs

from reasoner.api.arguments import NamesLike, as_markov_question
from reasoner.engines.graphs import derived, separation
from reasoner.engines.graphs.model import separated_many
from reasoner.engines.graphs.paths import Query
from reasoner.errors import InputError, Undecided
from reasoner.formats.files import PathLike, located, read_text
from reasoner.formats.graphs import reading
from reasoner.formats.graphs.draft import Options
from reasoner.graphs import graph, structure
from reasoner.graphs.criterion import has_criterion, parse_criterion
from reasoner.graphs.edges import EdgeType
from reasoner.graphs.kinds import KINDS
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.evidence import Limit
from reasoner.logic.statement import Statement
from reasoner.questions.markov import markov

if TYPE_CHECKING:
    import sympy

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
    def _from(cls, plain: graph.Graph, notes: Iterable[str] = ()) -> Self:
        public = cls(*structs.astuple(plain))
        public.__dict__.update(plain.__dict__, notes=tuple(notes))  # with the indexes that reading has built
        return public

    @classmethod
    def _convert(cls, value: Any, options: Options) -> Self:
        from reasoner.formats.graphs.objects import is_networkx

        graph = cls._from(*reading.convert_graph(value, options))
        if is_networkx(value):
            graph.__dict__["_objects"] = list(value)
        return graph

    @classmethod
    def parse(
        cls,
        text: object,
        kind: str | None = None,
        *,
        coding: str | None = None,
        format: str | None = None,
        latent: Nodes = (),
        selected: Nodes = (),
    ) -> Self:
        """Read dagitty's language, the text of any graph file, or a data frame or an array of the same."""
        options = Options(kind, coding=coding, format=format)
        if isinstance(text, str):
            graph = cls._from(*reading.parse_graph(text, options))
        else:
            graph = cls._convert(text, options)
        return graph.marked(latent=latent, selected=selected)

    @classmethod
    def from_networkx(cls, network: Any, kind: str | None = None) -> Self:
        """From a graph of networkx, pgmpy or causal-learn.

        A node of any type is named by its `str`, and found by either. An edge's attribute `mark` may be ->,
        -- or <->. A node's may be `latent` or `selected`.
        """
        return cls._convert(network, Options(kind))

    def to_networkx(self) -> Any:
        """A Graph for ug, a DiGraph for dag, and otherwise a MultiDiGraph whose edges have a `mark`."""
        from reasoner.formats.graphs.objects import to_networkx

        return to_networkx(self, dict(zip(self.nodes, self._objects, strict=True)))

    def to_dot(self) -> str:
        from reasoner.formats.graphs import dot

        return dot.write(self)

    @cached_property
    def notes(self) -> tuple[str, ...]:
        """On how the graph was read, such as a title that was skipped. Each answer about it repeats them."""
        return ()

    @cached_property
    def _objects(self) -> Sequence[Hashable]:
        """The nodes as the caller gave them."""
        return self.nodes

    @cached_property
    def _index(self) -> dict[Any, int]:
        return {node: number for nodes in (self.nodes, self._objects) for number, node in enumerate(nodes)}

    def with_criterion(self, path: PathLike) -> Self:
        """The same graph, separating by the table in a `.walk` file."""
        text = read_text(path)
        with located(path):
            parse_criterion(text)
        return self._replace(criterion=text)

    def marked(self, *, latent: Nodes = (), selected: Nodes = ()) -> Self:
        """The same graph, with these nodes marked too.

        >>> Graph.parse("a <- u -> b -> s").marked(latent="u", selected="s").observed
        ('a', 'b')
        """
        if all(isinstance(nodes, tuple | list) and not nodes for nodes in (latent, selected)):
            return self
        hidden, fixed = self.names(latent).union(self.latent), self.names(selected).union(self.selected)
        return self._replace(
            latent=tuple(filter(hidden.__contains__, self.nodes)),
            selected=tuple(filter(fixed.__contains__, self.nodes)),
        )

    def _replace(self, **fields: Any) -> Self:
        graph = type(self)(**structs.asdict(self) | fields)
        graph.__dict__.update(_objects=self._objects, notes=self.notes)
        return graph

    def separated(self, a: Nodes, b: Nodes, given: Nodes = ()) -> bool:
        """Whether `given`, with the selected nodes, separates `a` from `b`."""
        if has_criterion(self):
            return separation.separated(self, self._query(a, b, given))
        return self.separated_many([(a, b, given)])[0]

    def separated_many(self, queries: Iterable[Sequence[Nodes]], timeout: float | None = None) -> list[bool]:
        """Answer each `(a, b, given)`. A batch is far quicker than a call for each."""
        try:
            numbered = [self._query(*query) for query in queries]
        except TypeError:
            raise InputError("Each query is (a, b) or (a, b, given).") from None
        with time_limit(timeout if timeout or has_criterion(self) else DEFAULT_TIMEOUT):
            return separated_many(self, numbered)

    def markov(
        self, property: str = "minimal", *, order: NamesLike | None = None, timeout: float = DEFAULT_TIMEOUT
    ) -> list[Statement]:
        """All statements of a Markov property. Raises Undecided if there are too many to list."""
        with time_limit(timeout):
            listing = markov(as_markov_question(self, property, order), limit=sys.maxsize)
        if isinstance(listing.evidence, Limit):
            raise Undecided(f"The list is not complete: {listing.evidence.reason}.")
        return list(listing.statements)

    def parents(self, nodes: Nodes) -> frozenset[Hashable]:
        """The other nodes that have an arrow to one of these.

        >>> g = Graph.parse("a -> b -- c; b <-> d; b -> e")
        >>> [set(related("b")) for related in (g.parents, g.neighbours, g.spouses, g.children)]
        [{'a'}, {'c'}, {'d'}, {'e'}]
        """
        return self._beside(nodes, "<-")

    def children(self, nodes: Nodes) -> frozenset[Hashable]:
        """The other nodes that have an arrow from one of these."""
        return self._beside(nodes, "->")

    def neighbours(self, nodes: Nodes) -> frozenset[Hashable]:
        """The other nodes that have a line to one of these."""
        return self._beside(nodes, "--")

    def spouses(self, nodes: Nodes) -> frozenset[Hashable]:
        """The other nodes that have an arc to one of these."""
        return self._beside(nodes, "<->")

    def _beside(self, nodes: Nodes, mark: EdgeType) -> frozenset[Hashable]:
        numbers = set(self._numbers(nodes))
        return self._given({other for node in numbers for other in self.along[mark][node]} - numbers)

    def ancestors(self, nodes: Nodes) -> frozenset[Hashable]:
        """The nodes themselves, and all that have a directed path to one of them."""
        return self._given(self.reach(self._numbers(nodes), ["<-"]))

    def descendants(self, nodes: Nodes) -> frozenset[Hashable]:
        """The nodes themselves, and all that a directed path from one of them reaches."""
        return self._given(self.reach(self._numbers(nodes), ["->"]))

    def anteriors(self, nodes: Nodes) -> frozenset[Hashable]:
        """The nodes themselves, and all that have a path to one of them along lines and forward arrows."""
        return self._given(structure.anteriors(self, self._numbers(nodes)))

    def chain_components(self) -> list[frozenset[Hashable]]:
        return list(map(self._given, structure.components(self, KINDS[self.kind].component_edge or "--")))

    def moral_graph(self) -> Self:
        """The undirected graph in which parents are married; for arcs and AMP graphs, the augmented graph."""
        return self._from(derived.moral_graph(self))

    def projection(self, latent: Nodes | None = None) -> Self:
        """The graph that separates the other nodes as this one does. By default, drop those marked latent.

        >>> Graph.parse("a <- u -> b; u [latent]").projection().edges
        (('a', '<->', 'b'),)
        """
        return self._from(derived.projection(self, self.names(self.latent if latent is None else latent)))

    def factorization(self) -> "sympy.Expr":
        """The form of a density that is Markov to the graph.

        >>> Graph.parse("1 -> 2").factorization()
        f(x1)*f(x2 | x1)
        """
        from reasoner.engines.graphs.factorization import factorization

        if (product := factorization(self)) is None:
            raise InputError("A mixed graph, or one with a criterion of its own, has no factorization here.")
        return product

    def covariance(self) -> "sympy.Matrix":
        """Of a DAG's or an ADMG's linear model, in symbols, with rows in the order of `nodes`."""
        from reasoner.engines.graphs import symbolic

        with time_limit(DEFAULT_TIMEOUT):
            return symbolic.covariance(self)

    def minors(self, a: Nodes, b: Nodes, given: Nodes = ()) -> "sympy.Matrix":
        """The minors of `covariance` that a statement sets to zero. They vanish iff it is separated.

        >>> Graph.parse("a -> b -> c").minors("a", "c", given="b")
        Matrix([[0]])
        """
        from reasoner.engines.graphs import symbolic

        with time_limit(DEFAULT_TIMEOUT):
            return symbolic.minors(self, self._query(a, b, given))

    def sum_out(self, a: Nodes, b: Nodes, given: Nodes = ()) -> "sympy.Expr":
        """p(a, b, c) p(c) - p(a, c) p(b, c), summed out from the factorization: 0 iff they are separated.

        >>> Graph.parse("a -- b -- c").sum_out("a", "c", given="b")
        0
        """
        from reasoner.engines.graphs import symbolic

        with time_limit(DEFAULT_TIMEOUT):
            return symbolic.summed_out(self, self._query(a, b, given))

    def names(self, nodes: Nodes) -> frozenset[str]:
        """The graph's names for one node or a collection. Raises InputError if one is not in the graph."""
        return self._named(self._numbers(nodes))

    def _given(self, numbers: Iterable[int]) -> frozenset[Hashable]:
        return frozenset(self._objects[node] for node in numbers)

    def _named(self, numbers: Iterable[int]) -> frozenset[str]:
        return frozenset(self.nodes[node] for node in numbers)

    def _numbers(self, nodes: Nodes) -> list[int]:
        index = self._index
        try:
            if type(nodes) is list or type(nodes) is set:
                return [index[node] for node in nodes]
            return [index[nodes]]
        except (KeyError, TypeError):
            pass  # The general way below finds the nodes, or says what is wrong.
        if isinstance(nodes, str) or not isinstance(nodes, Iterable) or str(nodes) in index:
            names = [] if nodes is None else [str(nodes)]
        else:
            names = [str(node) for node in nodes]
        return self.universe.numbers([unicodedata.normalize("NFC", name) for name in names]) if names else []

    def _query(self, a: Nodes, b: Nodes, given: Nodes = ()) -> Query:
        x, y, z = query = self._numbers(a), self._numbers(b), self._numbers(given)
        if not x or not y or len({*x, *y, *z}) < len(x) + len(y) + len(z):
            Statement(*map(self._named, query))  # raises, unless a node was merely named twice in one set
        if self.selected:
            z += set(self.universe.numbers(self.selected)).difference(x, y, z)
        return query

    def __str__(self) -> str:
        from reasoner.formats.graphs import dagitty

        return dagitty.write(self)

    def _repr_svg_(self) -> str | None:
        """For Jupyter."""
        from reasoner.views.pictures import picture

        return picture(self, "svg").decode() if len(self.nodes) + len(self.edges) <= 500 else None

    def __repr__(self) -> str:
        return f"<Graph: {self.kind}, {len(self.nodes):,} nodes, {len(self.edges):,} edges>"


GraphLike: TypeAlias = Graph | str | os.PathLike[str]


def read_graph(
    path: PathLike,
    kind: str | None = None,
    *,
    coding: str | None = None,
    format: str | None = None,
    latent: Nodes = (),
    selected: Nodes = (),
) -> Graph:
    """Read a graph file of any format, gzipped or not. A matrix or a list of edges may need a `coding`."""
    options = Options(kind, coding=coding, format=format)
    return as_graph(Path(path) if isinstance(path, str) else path, options).marked(
        latent=latent, selected=selected
    )


def as_graph(value: GraphLike, options: Options | None = None) -> Graph:
    """A graph, the text of one, the path of its file, or another library's graph, frame or array.

    A string is the graph's text if it holds an edge mark, `;` or `{`.
    """
    if isinstance(value, Graph):
        return value
    if isinstance(value, str | os.PathLike):
        read = reading.load_graph if isinstance(value, str) else reading.read_graph
        return Graph._from(*read(os.fspath(value), options or Options()))
    return Graph._convert(value, options or Options())
