"""The graph as callers use it."""

import os
import sys
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, Protocol, Self, TypeAlias

from msgspec import structs

from reasoner.api.arguments import ListedProperty, NamesLike, as_markov_question
from reasoner.api.nodes import QUERY_FORM, Numbering
from reasoner.api.nodes import Nodes as Nodes
from reasoner.engines.graphs import derived, separation
from reasoner.engines.graphs.determined import separated_many
from reasoner.errors import InputError, Undecided
from reasoner.formats.files import PathLike, located, read_text
from reasoner.formats.graphs import reading
from reasoner.formats.graphs.draft import Coding, Options
from reasoner.formats.graphs.table import FormatName
from reasoner.graphs import graph, structure
from reasoner.graphs.criterion import has_criterion, has_ribbon, parse_criterion
from reasoner.graphs.deterministic import is_plain_dag, refuse_deterministic
from reasoner.graphs.edges import EdgeType, without_circles
from reasoner.graphs.kinds import KINDS, KindName
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.evidence import Limit
from reasoner.logic.statement import Statement
from reasoner.questions.markov import markov
from reasoner.views.report import Picture

if TYPE_CHECKING:
    import sympy


class Graph:
    """A graph, of a kind that says how it separates.

    Wherever a method takes nodes, it takes one or a collection, and raises InputError if one is not there.

    >>> chain = Graph.parse("a -> b -> c")
    >>> chain.separated("a", "c", given="b"), chain.separated("a", "c")
    (True, False)
    >>> chain.markov("local")
    [<c _||_ a | b>]
    """

    def __init__(
        self, plain: graph.Graph, notes: Iterable[str] = (), objects: Sequence[Hashable] | None = None
    ) -> None:
        """Use `parse`, `from_networkx` or `read_graph` to make one."""
        #: The graph as engines and certificates hold it.
        self.plain: Final = plain
        #: On how it was read, such as a title that was skipped. Each answer about it repeats them.
        self.notes: Final = tuple(notes)
        self.kind: Final = plain.shown_kind
        self.nodes: Final = plain.nodes
        self.edges: Final = plain.shown_edges
        self.observed: Final = plain.observed
        self.latent: Final = plain.latent
        self.selected: Final = plain.selected
        self.exposure: Final = plain.exposure
        self.outcome: Final = plain.outcome
        self.adjusted: Final = plain.adjusted
        self.deterministic: Final = plain.deterministic
        self._numbering = Numbering(plain, plain.nodes if objects is None else objects)

    @classmethod
    def _convert(cls, value: Any, options: Options) -> Self:
        from reasoner.formats.graphs.objects import is_networkx

        return cls(*reading.convert_graph(value, options), list(value) if is_networkx(value) else None)

    @classmethod
    def parse(
        cls,
        text: object,
        kind: KindName | None = None,
        *,
        coding: Coding | None = None,
        format: FormatName | None = None,
        latent: Nodes = None,
        selected: Nodes = None,
    ) -> Self:
        """Read a graph.

        Args:
            text: Dagitty's language, the text of any graph file, or a data frame or an array of the same.
            kind: How the graph separates. By default, the first kind that fits.
            coding: What the entries of a matrix, or the rows of a list of edges, mean.
            format: By default, the one that the text shows.
            latent: Nodes to mark as unobserved.
            selected: Nodes to mark as always given.

        Raises:
            InputError: The text cannot be read, is ambiguous, or is no graph of the kind.
        """
        options = Options(kind, coding=coding, format=format)
        read = (
            cls(*reading.parse_graph(text, options)) if isinstance(text, str) else cls._convert(text, options)
        )
        return read.marked(latent=latent, selected=selected)

    @classmethod
    def from_networkx(cls, network: Any, kind: KindName | None = None) -> Self:
        """From a graph of networkx, pgmpy or causal-learn.

        A node of any type is named by its `str`, and found by either.

        Args:
            network: An edge's attribute `mark` may be ->, -- or <->. A node's may be `latent` or `selected`.
            kind: How the graph separates. By default, the first kind that fits.

        Raises:
            InputError: It is no such graph, or does not fit the kind.
        """
        return cls._convert(network, Options(kind))

    def to_networkx(self) -> Any:
        """A Graph for ug, a DiGraph for dag, and otherwise a MultiDiGraph whose edges have a `mark`."""
        from reasoner.formats.graphs.objects import to_networkx

        return to_networkx(self.plain, dict(zip(self.nodes, self._numbering.objects, strict=True)))

    def to_dot(self) -> str:
        """In the language of Graphviz."""
        from reasoner.formats.graphs import dot

        return dot.write(self.plain)

    def with_criterion(self, path: PathLike) -> Self:
        """The same graph, separating by a table of your own.

        Args:
            path: A `.walk` file.

        Raises:
            InputError: The file cannot be read, or is no table.
        """
        return self._replace(criterion=read_criterion(path))

    def marked(self, *, latent: Nodes = None, selected: Nodes = None, deterministic: Nodes = None) -> Self:
        """The same graph, with these nodes marked too.

        >>> Graph.parse("a <- u -> b -> s").marked(latent="u", selected="s").observed
        ('a', 'b')
        """
        added: dict[graph.Role, Nodes] = {
            "latent": latent,
            "selected": selected,
            "deterministic": deterministic,
        }
        if all(nodes is None or (isinstance(nodes, list) and not nodes) for nodes in added.values()):
            return self
        roles = {role: self.names(nodes).union(self.plain.roles[role]) for role, nodes in added.items()}
        return self._replace(
            **{role: tuple(filter(its.__contains__, self.nodes)) for role, its in roles.items()}
        )

    def without_deterministic(self) -> Self:
        """The same graph with no node marked deterministic, for the questions that refuse that mark.

        >>> g = Graph.parse("x -> e -> t; e -> y").marked(deterministic="e")
        >>> g.separated("t", "y", given="x"), g.without_deterministic().separated("t", "y", given="x")
        (True, False)
        """
        return self._replace(deterministic=())

    @property
    def _unmarked(self) -> graph.Graph:
        """For a method that asks no `Question`, and whose result a deterministic node would change."""
        refuse_deterministic(self.plain)
        return self.plain

    def _replace(self, **fields: Any) -> Self:
        # Unlike the constructor, `structs.replace` would not check the new fields.
        return type(self)(
            graph.Graph(**structs.asdict(self.plain) | fields), self.notes, self._numbering.objects
        )

    def separated(self, a: Nodes, b: Nodes, given: Nodes = None) -> bool:
        """Whether `given`, with the selected nodes and all that they determine, separates `a` from `b`."""
        if self._searcher is None:
            return self.separated_many([(a, b, given)])[0]
        x, y, z = self._numbering.query(a, b, given)
        return self._searcher.separated(x, y, z)

    @cached_property
    def _searcher(self) -> separation.Searcher | None:
        """None if it takes more than a search to answer a query."""
        return (
            separation.searcher(self.plain) if has_criterion(self.plain) and not self.deterministic else None
        )

    def separated_many(self, queries: Iterable[Sequence[Nodes]], timeout: float | None = None) -> list[bool]:
        """Whether each query is separated. A batch is far quicker than a call for each.

        Args:
            queries: Each is `(a, b)` or `(a, b, given)`.
            timeout: The seconds after which it gives up. By default, there is a limit only for dual-amp.

        Raises:
            InputError: A query has a node that is not in the graph, or has one in two of its sets.
            Undecided: A limit was reached.
        """
        try:
            asked = list(queries)
        except TypeError:
            raise InputError(QUERY_FORM) from None
        with time_limit(timeout if timeout or has_criterion(self.plain) else DEFAULT_TIMEOUT):
            if self._searcher and (results := self._in_columns(asked)) is not None:
                return results
            numbered = self._numbering.queries(asked)
            return separated_many(self.plain if is_plain_dag(self.plain) else self._unmarked, numbered)

    def _in_columns(self, queries: list[Sequence[Nodes]]) -> list[bool] | None:
        """In a small graph, it would take longer to number each query than to answer it."""
        size, results = separation.batch_size(self.plain), []
        if min(len(queries), size) < len(self.nodes) or has_ribbon(self.plain):
            return None
        for start in range(0, len(queries), size):
            if (batch := self._numbering.batch(queries[start : start + size])) is None:
                return None
            results += separation.has_no_walk(self.plain, batch)
        return results

    def markov(
        self,
        property: ListedProperty = "minimal",
        *,
        order: NamesLike | None = None,
        timeout: float = DEFAULT_TIMEOUT,
    ) -> list[Statement]:
        """All statements of a Markov property.

        Args:
            property: The default lists each minimal separator of each non-adjacent pair of observed nodes.
            order: The topological order for ordered-local. By default, the least name comes first.
            timeout: The seconds after which it gives up.

        Raises:
            InputError: The property is not defined for the graph.
            Undecided: There are too many to list.
        """
        with time_limit(timeout):
            listing = markov(as_markov_question(self.plain, property, order), limit=sys.maxsize)
        if isinstance(listing.evidence, Limit):
            raise Undecided(f"The list is not complete: {listing.evidence.reason}.")
        return list(listing.statements)

    def parents(self, nodes: Nodes) -> frozenset[Any]:
        """The other nodes that have an arrow to one of these.

        >>> g = Graph.parse("a -> b -- c; b <-> d; b -> e")
        >>> [set(related("b")) for related in (g.parents, g.neighbours, g.spouses, g.children)]
        [{'a'}, {'c'}, {'d'}, {'e'}]
        """
        return self._beside(nodes, "<-")

    def children(self, nodes: Nodes) -> frozenset[Any]:
        """The other nodes that have an arrow from one of these."""
        return self._beside(nodes, "->")

    def neighbours(self, nodes: Nodes) -> frozenset[Any]:
        """The other nodes that have a line to one of these."""
        return self._beside(nodes, "--")

    def spouses(self, nodes: Nodes) -> frozenset[Any]:
        """The other nodes that have an arc to one of these."""
        return self._beside(nodes, "<->")

    @cached_property
    def _sure(self) -> graph.Graph:
        """Its edges as they were given, less any with a circle, and never those of a stand-in."""
        if self.plain.original is None:
            return self.plain
        return graph.Graph("lwf" if self.kind == "pdag" else "mixed", self.nodes, without_circles(self.edges))

    def _beside(self, nodes: Nodes, mark: EdgeType) -> frozenset[Any]:
        numbers = set(self._numbering.numbers(nodes))
        return self._numbering.given(
            {other for node in numbers for other in self._sure.along[mark][node]} - numbers
        )

    def ancestors(self, nodes: Nodes) -> frozenset[Any]:
        """The nodes themselves, and all that have a directed path to one of them."""
        return self._numbering.given(self._sure.reach(self._numbering.numbers(nodes), ["<-"]))

    def descendants(self, nodes: Nodes) -> frozenset[Any]:
        """The nodes themselves, and all that a directed path from one of them reaches."""
        return self._numbering.given(self._sure.reach(self._numbering.numbers(nodes), ["->"]))

    def anteriors(self, nodes: Nodes) -> frozenset[Any]:
        """The nodes themselves, and all that have a path to one of them along lines and forward arrows."""
        return self._numbering.given(structure.anteriors(self._sure, self._numbering.numbers(nodes)))

    def chain_components(self) -> list[frozenset[Any]]:
        """The sets of nodes that lines hold together; for the kinds bidirected and mvr, arcs."""
        return list(
            map(
                self._numbering.given,
                structure.components(self._sure, KINDS[self._sure.kind].component_edge or "--"),
            )
        )

    def moral_graph(self) -> Self:
        """The undirected graph in which parents are married; for arcs and AMP graphs, the augmented graph."""
        return type(self)(derived.moral_graph(self._unmarked))

    def projection(self, latent: Nodes | None = None) -> Self:
        """The graph that separates the other nodes as this one does. By default, drop those marked latent.

        >>> Graph.parse("a <- u -> b; u [latent]").projection().edges
        (('a', '<->', 'b'),)
        """
        return type(self)(
            derived.projection(self._unmarked, self.names(self.latent if latent is None else latent))
        )

    def factorization(self) -> "sympy.Expr":
        """The form of a density that is Markov to the graph.

        >>> Graph.parse("1 -> 2").factorization()
        f(x1)*f(x2 | x1)
        """
        from reasoner.engines.graphs.factorization import factorization

        if (product := factorization(self.plain)) is None:
            raise InputError("A mixed graph, or one with a criterion of its own, has no factorization here.")
        return product

    def covariance(self) -> "sympy.Matrix":
        """Of a DAG's or an ADMG's linear model, in symbols, with rows in the order of `nodes`."""
        from reasoner.engines.graphs import symbolic

        with time_limit(DEFAULT_TIMEOUT):
            return symbolic.covariance(self._unmarked)

    def minors(self, a: Nodes, b: Nodes, given: Nodes = None) -> "sympy.Matrix":
        """The minors of `covariance` that a statement sets to zero. They vanish iff it is separated.

        >>> Graph.parse("a -> b -> c").minors("a", "c", given="b")
        Matrix([[0]])
        """
        from reasoner.engines.graphs import symbolic

        with time_limit(DEFAULT_TIMEOUT):
            return symbolic.minors(self._unmarked, self._numbering.query(a, b, given))

    def sum_out(self, a: Nodes, b: Nodes, given: Nodes = None) -> "sympy.Expr":
        """p(a, b, c) p(c) - p(a, c) p(b, c), summed out from the factorization: 0 iff they are separated.

        >>> Graph.parse("a -- b -- c").sum_out("a", "c", given="b")
        0
        """
        from reasoner.engines.graphs import symbolic

        with time_limit(DEFAULT_TIMEOUT):
            return symbolic.summed_out(self._unmarked, self._numbering.query(a, b, given))

    def names(self, nodes: Nodes) -> frozenset[str]:
        """The graph's names for one node or a collection. Raises InputError if one is not in the graph."""
        return self._numbering.named(self._numbering.numbers(nodes))

    def __str__(self) -> str:
        from reasoner.formats.graphs import dagitty

        return dagitty.write(self.plain)

    def _repr_svg_(self) -> str | None:
        """For Jupyter."""
        from reasoner.views.pictures import draw

        return draw(Picture(self.plain), "svg").decode() if len(self.nodes) + len(self.edges) <= 500 else None

    def __eq__(self, other: object) -> bool:
        return self.plain == as_graph(other).plain if isinstance(other, AnyGraph) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.plain)

    def __repr__(self) -> str:
        return f"<Graph: {self.kind}, {len(self.nodes):,} nodes, {len(self.edges):,} edges>"


class _Network(Protocol):
    """A graph of networkx, pgmpy or causal-learn."""

    def add_node(self, node: Any, /) -> object: ...


class _Rows(Protocol):
    """A data frame or an array."""

    @property
    def shape(self) -> object: ...


#: The second is the bare form in which answers hold a graph.
AnyGraph: TypeAlias = Graph | graph.Graph
GraphLike: TypeAlias = AnyGraph | str | os.PathLike[str] | _Network | _Rows


def read_graph(
    path: PathLike,
    kind: KindName | None = None,
    *,
    coding: Coding | None = None,
    format: FormatName | None = None,
    latent: Nodes = None,
    selected: Nodes = None,
) -> Graph:
    """Read a graph file of any format, gzipped or not.

    Args:
        path: The file, or - for standard input.
        kind: How the graph separates. By default, the first kind that fits.
        coding: What the entries of a matrix, or the rows of a list of edges, mean.
        format: By default, the one that the text shows.
        latent: Nodes to mark as unobserved.
        selected: Nodes to mark as always given.

    Raises:
        InputError: The file cannot be read, is ambiguous, or holds no graph of the kind.
    """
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
    if isinstance(value, graph.Graph):
        return Graph(value)
    if isinstance(value, str | os.PathLike):
        read = reading.load_graph if isinstance(value, str) else reading.read_graph
        return Graph(*read(os.fspath(value), options or Options()))
    return Graph._convert(value, options or Options())


def read_criterion(path: PathLike) -> str:
    """The text of a `.walk` file, once it is known to be a table."""
    text = read_text(path)
    with located(path):
        parse_criterion(text)
    return text
