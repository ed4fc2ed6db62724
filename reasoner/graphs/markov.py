"""A Markov property of a graph: the statements that it reads off."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from reasoner.errors import InputError, suggestion
from reasoner.graphs.criterion import criterion_name
from reasoner.graphs.definitions import DEFINITIONS, NodeSets, local_within
from reasoner.graphs.graph import Graph, Kind
from reasoner.graphs.maximality import inducing_paths
from reasoner.graphs.separation import elementary_separations, separates_all, whole_separations
from reasoner.graphs.structure import anteriors, ribbon
from reasoner.limits import checkpoint
from reasoner.logic.names import spell, spell_all
from reasoner.logic.triples import Triple, elementary_parts, mask_of, members, support

_DEFINITIONS = {(row.name, kind): row for row in DEFINITIONS for kind in row.kinds}


def properties_of(kind: Kind) -> list[str]:
    return [*(name for name, its_kind in _DEFINITIONS if its_kind == kind), "global"]


def definition(graph: Graph, name: str) -> str:
    """The property in words. Raises InputError if the graph's kind has none of this name."""
    if name == "global":
        return f"every statement that holds by {criterion_name(graph)}"
    if (name, graph.kind) in _DEFINITIONS:
        return _DEFINITIONS[name, graph.kind].text
    available = properties_of(graph.kind)
    if name == "minimal":
        cause = "The minimal list is no premise or target: save it, and give it as --premise-file."
    elif any(row.name == name for row in DEFINITIONS):
        cause = f"The {name} property is not defined for the kind {graph.kind}."
    else:
        cause = f"There is no property {name!r}.{suggestion(name, [*available, 'minimal'])}"
    raise InputError(f"{cause} The kind {graph.kind} has {', '.join(available)}.")


def needs(graph: Graph, name: str) -> tuple[str, ...]:
    """The axioms beyond S1–S4 with which the property gives the global one, for every graph of the kind."""
    match name, graph.kind:
        case "pairwise" | "local", "bidirected":
            return ("S6",)
        case "local", "mvr":
            return ("S6",)
        case ("pairwise-nondescendant", _) | ("pairwise", "ug") | ("local", "ug" | "lwf"):
            return ("S5",)
        case ("pairwise", _) | ("local", "amp"):
            return "S5", "S6"
    return ()


@dataclass(frozen=True)
class Property:
    """A Markov property of a graph. `order` is the topological order that ordered-local uses."""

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
        if self.name == "pairwise" and self.graph.kind in ("admg", "mixed"):
            _require_pairwise_to_hold(self.graph)

    @property
    def is_separation(self) -> bool:
        """Whether this is the global property by a built-in table, and so a compositional graphoid."""
        return self.name == "global" and self.graph.criterion is None and self.graph.kind != "dual-amp"

    @cached_property
    def sets(self) -> NodeSets:
        return NodeSets(self.graph, self.order)

    def statements(self, *, elementary: bool = True) -> Iterator[Triple]:
        """Stream the statements. Separations are elementary and unordered, unless asked otherwise."""
        if self.name != "global":
            return self._of_nodes(self.sets.order or range(len(self.graph.nodes)))
        return (elementary_separations if elementary and self.is_separation else whole_separations)(
            self.graph
        )

    def _of_nodes(self, nodes: Iterable[int]) -> Iterator[Triple]:
        for node in nodes:
            for triple in _DEFINITIONS[self.name, self.graph.kind].of_node(self.sets, node):
                checkpoint()
                if triple[1]:
                    yield triple

    def touching_node(self, node: int) -> Iterator[Triple]:
        return self._of_nodes([node])

    def touching(self, nodes: int, *, elementary: bool = True) -> Iterator[Triple]:
        """The statements with some of these nodes on each side."""
        by_node = self.name not in ("global", "connected-set", "block-recursive")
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
            return {
                t for t, holds in zip(listed, separates_all(self.graph, listed), strict=True) if not holds
            }
        if (self.name, self.graph.kind) == ("ordered-local", "admg"):
            return {triple for triple in waiting if not self._is_local_in_its_own_nodes(triple)}
        sides = {side for triple in waiting for side in triple[: 2 if "pairwise" in self.name else 1]}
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


def default_order(graph: Graph) -> tuple[str, ...]:
    """Repeatedly the least name, as strings compare, whose parents are placed; then any that cycles leave."""
    unplaced = [len(parents) for parents in graph.along["<-"]]
    ready = sorted((name, node) for node, name in enumerate(graph.nodes) if not unplaced[node])
    order = []
    while ready:
        name, node = heapq.heappop(ready)
        order.append(name)
        for child in graph.along["->"][node]:
            unplaced[child] -= 1
            if not unplaced[child]:
                heapq.heappush(ready, (graph.nodes[child], child))
    return (*order, *sorted(set(graph.nodes).difference(order)))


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
