"""The Markov properties: the statements that each one reads off a graph."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from reasoner.errors import InputError, suggestion
from reasoner.graphs.graph import Graph, Kind
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.separation import elementary_separations, separates_all, whole_separations
from reasoner.limits import checkpoint
from reasoner.logic.names import spell, spell_all
from reasoner.logic.triples import Triple, elementary_parts, mask_of, members, mirror


@dataclass(frozen=True)
class Property:
    """A Markov property of a graph. `order` is the topological order that ordered-local uses."""

    graph: Graph
    name: str
    order: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        available = properties_of(self.graph.kind)
        if self.name not in available:
            is_known = any(name == self.name for name, _ in _DEFINITIONS)
            cause = (
                f"The {self.name} property is not defined for the kind {self.graph.kind}."
                if is_known
                else f"There is no property {self.name!r}.{suggestion(self.name, available)}"
            )
            raise InputError(f"{cause} This {KINDS[self.graph.kind].title} has {', '.join(available)}.")
        if self.name == "ordered-local":
            _require_topological(self.graph, self.order)

    @property
    def is_global(self) -> bool:
        return self.name == "global"

    @property
    def definition(self) -> str:
        return _DEFINITIONS[self.name, self.graph.kind].text

    def statements(self, *, elementary: bool = True) -> Iterator[Triple]:
        """Stream the statements. Global ones are elementary and unordered, unless asked otherwise."""
        if self.is_global and not elementary:
            triples = whole_separations(self.graph)
        else:
            triples = _DEFINITIONS[self.name, self.graph.kind].statements(self)
        for triple in triples:
            checkpoint()
            if triple[1]:
                yield triple

    def parts(self, *, elementary: bool) -> Iterator[Triple]:
        """What must follow for the property to follow: its elementary parts, or its ordered triples."""
        statements = self.statements(elementary=elementary)
        return (part for t in statements for part in elementary_parts(t)) if elementary else statements

    def strangers(self, triples: Iterable[Triple]) -> set[Triple]:
        """Those of `triples` that are no statements of this property."""
        waiting = set(triples)
        if self.is_global:
            listed = list(waiting)
            return {
                t for t, holds in zip(listed, separates_all(self.graph, listed), strict=True) if not holds
            }
        for triple in self.statements():
            if not waiting:
                break
            waiting.discard(triple)
        return waiting


def default_order(graph: Graph) -> tuple[str, ...]:
    """Repeatedly the least name, as strings compare, whose parents are placed."""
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
    return tuple(order)


def _require_topological(graph: Graph, order: Sequence[str]) -> None:
    graph.universe.numbers(order)
    place = {name: i for i, name in enumerate(order)}
    if left_out := set(graph.nodes) - set(order):
        raise InputError(f"The order leaves out {spell_all(left_out)}.")
    if len(place) != len(order):
        twice = next(name for i, name in enumerate(order) if place[name] != i)
        raise InputError(f"The order has {spell(twice)} twice.")
    for u, mark, v in graph.edges:
        if mark == "->" and place[u] > place[v]:
            raise InputError(f"The order puts {spell(v)} before its parent {spell(u)}.")


def _nodes(p: Property) -> range:
    return range(len(p.graph.nodes))


def _non_adjacent_pairs(p: Property) -> Iterator[tuple[int, int]]:
    for i in _nodes(p):
        adjacent = p.graph.adjacent(i)
        yield from ((i, j) for j in _nodes(p)[i + 1 :] if j not in adjacent)


def _both_ways(i: int, j: int, given: int) -> tuple[Triple, Triple]:
    triple = 1 << i, 1 << j, given & ~(1 << i | 1 << j)
    return triple, mirror(triple)


def _others(graph: Graph, node: int) -> int:
    """The nodes other than `node` in its chain component, and all that no arrow leads to from there."""
    component = graph.reach([node], ["--"])
    later = graph.reach(component, ["--", "->"]) - component
    return graph.universe.everything & ~mask_of([node, *later])


def _boundary(graph: Graph, node: int) -> int:
    return mask_of(graph.along["<-"][node] + graph.along["--"][node])


def _pairwise_given_rest(p: Property) -> Iterator[Triple]:
    for i, j in _non_adjacent_pairs(p):
        yield from _both_ways(i, j, p.graph.universe.everything)


def _pairwise_given_anteriors(p: Property) -> Iterator[Triple]:
    anteriors: dict[int, int] = {}
    for i, j in _non_adjacent_pairs(p):
        for node in {i, j} - anteriors.keys():
            anteriors[node] = mask_of(p.graph.reach([node], ["<-", "--"]))
        yield from _both_ways(i, j, anteriors[i] | anteriors[j])


def _pairwise_given_nondescendants(p: Property) -> Iterator[Triple]:
    first_seen: set[Triple] = set()
    for i in _nodes(p):
        others = _others(p.graph, i)
        for j in members(others & ~_boundary(p.graph, i)):
            triple, mirrored = _both_ways(i, j, others)
            # Two nodes with the same non-descendants give the same pair of statements.
            if mirrored not in first_seen:
                first_seen.add(triple)
                yield from (triple, mirrored)


def _local_given_boundary(p: Property) -> Iterator[Triple]:
    for node in _nodes(p):
        boundary = _boundary(p.graph, node)
        others = _others(p.graph, node) if "->" in p.graph.marks else p.graph.universe.everything ^ 1 << node
        yield 1 << node, others & ~boundary, boundary


def _ordered_local(p: Property) -> Iterator[Triple]:
    earlier = 0
    for name in p.order:
        node = p.graph.universe.index[name]
        parents = _boundary(p.graph, node)
        yield 1 << node, earlier & ~parents, parents
        earlier |= 1 << node


class _Definition(NamedTuple):
    name: str
    kinds: tuple[Kind, ...]
    text: str
    statements: Callable[[Property], Iterator[Triple]]


_TABLE = [
    _Definition(
        "pairwise", ("ug",), "i _||_ j given all other nodes, for non-adjacent i, j", _pairwise_given_rest
    ),
    _Definition(
        "pairwise",
        ("dag",),
        "i _||_ j given the other anteriors of i and j, for non-adjacent i, j",
        _pairwise_given_anteriors,
    ),
    _Definition(
        "pairwise-nondescendant",
        ("dag",),
        "i _||_ j given i's other non-descendants, for each non-descendant j that is no parent",
        _pairwise_given_nondescendants,
    ),
    _Definition("local", ("ug",), "v _||_ all other nodes given its neighbours", _local_given_boundary),
    _Definition(
        "local", ("dag",), "v _||_ its other non-descendants given its parents", _local_given_boundary
    ),
    _Definition(
        "ordered-local",
        ("dag",),
        "v _||_ its other predecessors given its parents, in a topological order",
        _ordered_local,
    ),
    _Definition("global", tuple(KINDS), "every separation", lambda p: elementary_separations(p.graph)),
]
_DEFINITIONS = {(row.name, kind): row for row in _TABLE for kind in row.kinds}


def properties_of(kind: Kind) -> list[str]:
    return [name for name, its_kind in _DEFINITIONS if its_kind == kind]
