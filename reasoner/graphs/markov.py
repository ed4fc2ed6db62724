"""A Markov property of a graph: the statements that it reads off."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from reasoner.errors import InputError, suggestion
from reasoner.graphs.criterion import criterion_name, is_compositional_graphoid, is_semigraphoid
from reasoner.graphs.definitions import DEFINITIONS, Definition, Like, NodeSets, PropertyName
from reasoner.graphs.graph import Graph, per_graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.maximality import inducing_paths
from reasoner.graphs.structure import anteriors, ribbon
from reasoner.limits import checkpoint
from reasoner.logic.names import spell, spell_all
from reasoner.logic.triples import Triple, elementary_parts, first, mask_of, members


def properties_of(kind: Kind) -> list[str]:
    return [*(name for name, its_kind in DEFINITIONS if its_kind == kind), "global"]


def definition(graph: Graph, name: str) -> str:
    """The property in words. Raises InputError if the graph's kind has none of this name."""
    if name == "global":
        return f"every statement that holds by {criterion_name(graph)}"
    if (name, graph.kind) in DEFINITIONS:
        return DEFINITIONS[name, graph.kind].text
    available = properties_of(graph.kind)
    if name == "minimal":
        cause = "The minimal list is no premise or target: save it, and give it as --premise-file."
    elif name in get_args(PropertyName):
        cause = f"The {name} property is not defined for the kind {graph.kind}."
    else:
        cause = f"There is no property {name!r}.{suggestion(name, [*available, 'minimal'])}"
    raise InputError(f"{cause} The kind {graph.kind} has {', '.join(available)}.")


def require_own_properties(graph: Graph | None, names: Iterable[str | None]) -> None:
    """Raises InputError for a property that would be a stand-in's, and not that of the graph as given."""
    if graph and graph.original and (named := set(names) - {None, "global", "minimal"}):
        advice = " 'reasoner convert' gives a member, which has others." * graph.has_members
        raise InputError(
            f"The kind {graph.shown_kind} has the global property, but not {min(map(str, named))}.{advice}"
        )


@dataclass(frozen=True)
class MarkovProperty(ABC):
    """A Markov property of a graph. `order` is the topological order that ordered-local uses.

    The global property takes a search. The kernel and the engines each supply their own, in a subclass.
    """

    graph: Graph
    name: str
    order: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        definition(self.graph, self.name)
        # Any property lists its statements by the order, if there is one, so it must have each node.
        if self.name == "ordered-local" or self.order:
            _require_each_node(self.graph, self.order)
        if self.name == "ordered-local":
            _require_topological(self.graph, self.order)
        if self.name == "pairwise" and not KINDS[self.graph.kind].is_always_maximal:
            _require_pairwise_to_hold(self.graph)

    @property
    def is_separation(self) -> bool:
        """Whether this is the global property, by a table that is known to give a compositional graphoid."""
        return self.name == "global" and is_compositional_graphoid(self.graph)

    @cached_property
    def row(self) -> Definition:
        return DEFINITIONS[self.name, self.graph.kind]

    @abstractmethod
    def _separations(self, *, elementary: bool) -> Iterator[Triple]:
        """The graph's unordered elementary separations, or else all of its ordered ones."""

    @abstractmethod
    def _are_separated(self, triples: Sequence[Triple]) -> Iterable[bool]: ...

    @cached_property
    def sets(self) -> NodeSets:
        return NodeSets(self.graph, self.order)

    def statements(self, *, elementary: bool = True) -> Iterator[Triple]:
        """Stream the statements. Separations are elementary and unordered, unless asked otherwise."""
        if self.name != "global":
            return self._of_nodes(self.sets.order or range(len(self.graph.nodes)))
        # Elementary statements give the others only by S1–S4, which a closure under them obeys too.
        return self._separations(elementary=elementary and is_semigraphoid(self.graph))

    def _of_nodes(self, nodes: Iterable[int], like: Like = None) -> Iterator[Triple]:
        for node in nodes:
            for triple in self.row.of_node(self.sets, node, like):
                checkpoint()
                if triple[1]:
                    yield triple

    def of_node(self, node: int, like: Like = None) -> Iterator[Triple]:
        """The statements that belong to a node. To look for just one, pass it as `like`, which is quicker."""
        return self._of_nodes([node], like)

    def touching(self, nodes: int, *, elementary: bool = True) -> Iterator[Triple]:
        """The statements with some of these nodes on each side."""
        if self.name == "global" or self.row.owner == "first":
            found = self.statements(elementary=elementary)
        else:
            found = self._of_nodes(members(nodes), (nodes, nodes, 0) if self.row.owner == "either" else None)
        return (triple for triple in found if triple[0] & nodes and triple[1] & nodes)

    def parts(self, *, elementary: bool) -> Iterator[Triple]:
        """What must follow for the property to follow: its elementary parts, or its ordered triples."""
        statements = self.statements(elementary=elementary)
        return (part for t in statements for part in elementary_parts(t)) if elementary else statements

    def non_members(self, triples: Iterable[Triple]) -> set[Triple]:
        """Those of `triples` that are no statements of this property."""
        if self.name == "global":
            listed = list(set(triples))
            return {t for t, holds in zip(listed, self._are_separated(listed), strict=True) if not holds}
        return {triple for triple in triples if not self.has(triple)}

    def has(self, triple: Triple) -> bool:
        """Whether it is a statement of this property. For the global one, use `non_members`."""
        checkpoint()
        for side in sorted(triple[: 2 if self.row.owner == "either" else 1]):
            if triple in self.row.of_node(self.sets, first(side), triple):
                return True
        return False


@per_graph
def _require_pairwise_to_hold(graph: Graph) -> None:
    if found := ribbon(graph):
        raise InputError(f"The pairwise property is for graphs without ribbons, and this one has {found}.")
    if path := next(inducing_paths(graph), None):
        i, j = (graph.universe.index[path.nodes[end]] for end in (0, -1))
        statement = graph.universe.decode((1 << i, 1 << j, mask_of(anteriors(graph, [i, j]) - {i, j})))
        raise InputError(
            f"The pairwise property is false for this graph, which is not maximal: it has {statement}, "
            f"but no set blocks the inducing path {path}. 'reasoner inspect' gives the edges to add."
        )


def _require_each_node(graph: Graph, order: Sequence[str]) -> None:
    graph.universe.numbers(order)
    place = {name: i for i, name in enumerate(order)}
    if left_out := set(graph.nodes) - set(order):
        raise InputError(f"The order leaves out {spell_all(left_out)}.")
    if len(place) != len(order):
        twice = next(name for i, name in enumerate(order) if place[name] != i)
        raise InputError(f"The order has {spell(twice)} twice.")


def _require_topological(graph: Graph, order: Sequence[str]) -> None:
    place = {name: i for i, name in enumerate(order)}
    for u, edge_type, v in graph.edges:
        if edge_type == "->" and place[u] > place[v]:
            raise InputError(f"The order puts {spell(v)} before its parent {spell(u)}.")
