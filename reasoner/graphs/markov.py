"""A Markov property of a graph: the statements that it reads off."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from reasoner.errors import InputError, suggestion
from reasoner.graphs.criterion import criterion_name, has_criterion, is_compositional_graphoid
from reasoner.graphs.definitions import (
    DEFINITIONS,
    Definition,
    NodeSets,
    PropertyName,
    local_within,
    ordered_local_in_each_set,
)
from reasoner.graphs.graph import Graph, per_graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.maximality import inducing_paths
from reasoner.graphs.structure import anteriors, ribbon
from reasoner.limits import checkpoint
from reasoner.logic.names import spell, spell_all
from reasoner.logic.triples import Triple, elementary_parts, mask_of, members, support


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
        """Whether this is the global property by a built-in table, and so a compositional graphoid."""
        return self.name == "global" and is_compositional_graphoid(self.graph)

    @property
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
        is_semigraphoid = is_compositional_graphoid(self.graph) or not has_criterion(self.graph)
        return self._separations(elementary=elementary and is_semigraphoid)

    def _of_nodes(self, nodes: Iterable[int]) -> Iterator[Triple]:
        for node in nodes:
            for triple in self.row.of_node(self.sets, node):
                checkpoint()
                if triple[1]:
                    yield triple

    def touching_node(self, node: int) -> Iterator[Triple]:
        return self._of_nodes([node])

    def touching(self, nodes: int, *, elementary: bool = True) -> Iterator[Triple]:
        """The statements with some of these nodes on each side."""
        by_node = self.name != "global" and self.row.owner != "first"
        found = self._of_nodes(members(nodes)) if by_node else self.statements(elementary=elementary)
        return (triple for triple in found if triple[0] & nodes and triple[1] & nodes)

    def parts(self, *, elementary: bool) -> Iterator[Triple]:
        """What must follow for the property to follow: its elementary parts, or its ordered triples."""
        statements = self.statements(elementary=elementary)
        return (part for t in statements for part in elementary_parts(t)) if elementary else statements

    def non_members(self, triples: Iterable[Triple]) -> set[Triple]:
        """Those of `triples` that are no statements of this property."""
        waiting = set(triples)
        if self.name == "global":
            listed = list(waiting)
            return {t for t, holds in zip(listed, self._are_separated(listed), strict=True) if not holds}
        if self.row.of_node is ordered_local_in_each_set:
            return {triple for triple in waiting if not self._is_local_in_its_own_nodes(triple)}
        sides = {side for triple in waiting for side in triple[: 2 if self.row.owner == "either" else 1]}
        for triple in self._of_nodes(sorted({(side & -side).bit_length() - 1 for side in sides})):
            waiting.discard(triple)
            if not waiting:
                break
        return waiting

    def _is_local_in_its_own_nodes(self, triple: Triple) -> bool:
        """The ancestral sets are too many to list, but a statement's nodes say which one it comes from."""
        v, nodes = members(triple[0])[0], support(triple)
        in_order = not nodes & ~mask_of([v, *self.sets.before(v)])
        return in_order and not self.sets.pa(nodes) and triple == local_within(self.sets, v, nodes)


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
