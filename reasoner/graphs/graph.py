"""The graph: named nodes, joined by arrows, lines and arcs."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, wraps
from typing import Literal, TypeAlias, TypeVar, get_args

from msgspec import Struct

from reasoner.errors import InputError, is_printable
from reasoner.graphs.edges import REVERSED, Edge, EdgeType, MarkedEdge, spell_edge
from reasoner.graphs.kinds import INDIRECT_KINDS, AnyKind, IndirectKind, Kind
from reasoner.logic.names import spell
from reasoner.logic.triples import Universe

#: What a node may be marked as. Each is a field of Graph.
Role: TypeAlias = Literal["latent", "selected", "exposure", "outcome", "adjusted", "deterministic"]
ROLES: tuple[Role, ...] = get_args(Role)

Adjacency: TypeAlias = list[list[int]]

T = TypeVar("T")


class Original(Struct, frozen=True, forbid_unknown_fields=True):
    """A PDAG, a PAG or a graph with feedback, as it was given."""

    kind: IndirectKind
    edges: tuple[MarkedEdge, ...]


class Graph(Struct, frozen=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """A graph without loops. Its kind says how it separates.

    Algorithms know a node by its place in `nodes`.
    """

    kind: Kind
    nodes: tuple[str, ...]
    edges: tuple[Edge, ...]
    latent: tuple[str, ...] = ()
    selected: tuple[str, ...] = ()
    #: The text of a user's table, which replaces the kind's.
    criterion: str | None = None
    #: For pictures: where the file puts each node, with y growing downwards.
    positions: tuple[tuple[float, float], ...] = ()
    #: The roles that the file gives its nodes in a study. They change no separation.
    exposure: tuple[str, ...] = ()
    outcome: tuple[str, ...] = ()
    adjusted: tuple[str, ...] = ()
    #: If there is one, `kind` and `edges` are its stand-in: engines search that, and users see the original.
    original: Original | None = None
    #: Whether it was given as a MAG, whose arrows may hide confounding. That changes no separation.
    is_mag: bool = False
    #: Each is a function of its parents. A question refuses the mark, unless it `takes_deterministic`.
    deterministic: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.universe.index) != len(self.nodes):
            raise InputError("Two nodes have the same name.")
        for name in self.nodes:
            if not name or not is_printable(name):
                raise InputError(f"The name {name!r} is empty or holds a control character.")
        edges = [*self.edges, *self.original.edges] if self.original else self.edges
        for u, edge_type, v in edges:
            if u == v:
                raise InputError(
                    f"The edge {spell_edge((u, edge_type, v))} is a loop, which no graph may have."
                )
        ends = {node for u, _, v in edges for node in (u, v)}
        self.universe.numbers(ends.union(*self.roles.values()))
        if len(self.positions) not in (0, len(self.nodes)):
            raise InputError("Either each node has a position, or none has.")
        if self.original and self.criterion is not None:
            raise InputError(f"A criterion of your own cannot replace that of the kind {self.original.kind}.")
        if both := set(self.latent) & set(self.selected):
            raise InputError(f"The node {spell(min(both))} is marked both latent and selected.")

    @cached_property
    def universe(self) -> Universe:
        return Universe(self.nodes)

    @property
    def shown_kind(self) -> AnyKind:
        return self.original.kind if self.original else self.kind

    @property
    def shown_edges(self) -> tuple[MarkedEdge, ...]:
        return self.original.edges if self.original else self.edges

    @property
    def has_members(self) -> bool:
        """Whether it was given as a class of graphs, as a PDAG and a PAG are."""
        return self.original is not None and INDIRECT_KINDS[self.original.kind].has_members

    @property
    def roles(self) -> dict[Role, tuple[str, ...]]:
        return {role: getattr(self, role) for role in ROLES}

    @cached_property
    def observed(self) -> tuple[str, ...]:
        """The nodes that are neither latent nor selected."""
        marked = {*self.latent, *self.selected}
        return tuple(name for name in self.nodes if name not in marked)

    @cached_property
    def edge_types(self) -> frozenset[EdgeType]:
        """The types of edge that occur, seen from either end."""
        edge_types = {edge_type for _, edge_type, _ in self.edges}
        return frozenset(edge_types | {REVERSED[edge_type] for edge_type in edge_types})

    @cached_property
    def along(self) -> dict[EdgeType, Adjacency]:
        """`along["<-"][v]` lists each u with v <- u, that is, v's parents; and so for each type."""
        nobody: Adjacency = [[]] * len(self.nodes)
        along: dict[EdgeType, Adjacency] = {
            edge_type: [[] for _ in self.nodes] if edge_type in self.edge_types else nobody
            for edge_type in REVERSED
        }
        index = self.universe.index
        for u, edge_type, v in self.edges:
            along[edge_type][index[u]].append(index[v])
            along[REVERSED[edge_type]][index[v]].append(index[u])
        return along

    def adjacent(self, node: int) -> set[int]:
        return {other for lists in self.along.values() for other in lists[node]}

    def reach(self, nodes: Iterable[int], edge_types: Sequence[EdgeType]) -> set[int]:
        """`nodes`, and all that they reach by edges of these types: `["<-"]` gives the ancestors."""
        steps = [self.along[edge_type] for edge_type in edge_types if edge_type in self.edge_types]
        seen = set(nodes)
        queue = list(seen)
        for node in queue:
            for step in steps:
                for other in step[node]:
                    if other not in seen:
                        seen.add(other)
                        queue.append(other)
        return seen


def per_graph(compute: Callable[[Graph], T]) -> Callable[[Graph], T]:
    """Keep the result with the graph. `functools.cache` would hash all its edges on each call."""
    key = f"{compute.__module__}.{compute.__name__}"

    @wraps(compute)
    def kept(graph: Graph) -> T:
        if key not in graph.__dict__:
            graph.__dict__[key] = compute(graph)
        result: T = graph.__dict__[key]
        return result

    return kept
