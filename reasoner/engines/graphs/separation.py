"""Deciding separation, by a search for an active walk.

A criterion is a small table in encodings/. A walk is always in one of a few states, such as "arrived by an
arrowhead". The table says by which edges it may leave a node, from its state and whether the node is given.
Nothing else about the walk's past matters, so a search visits each node only once in each state. Two sets
are separated iff no such walk joins them. Graphs with ribbons also need paths.py.

`search` does this for one query. `spread` does it for many together, by keeping at each node and state the
set of cases in which a walk gets there. That set may be of any type with `&` and `|`. A big integer holds a
batch of queries, with a bit for each, and a decision diagram holds all conditioning sets at once. A graph
that is asked many single queries gets masks that cut its searches short (see lookahead.py).

Example. In a -> c <- b with c -> d, a walk from a reaches c and then d, both by arrowheads. If nothing is
given it can go no further, so `a _||_ b`. If d is given, it may turn back there, reach c by a tail, and go
on to b. With bit 0 for the first query and bit 1 for the second, `spread` leaves the bits 10 at b.

Source: for DAGs, the search is that of Geiger, Verma and Pearl 1990. Criteria as tables follow CIfly
(Wienöbst, Weichwald and Henckel 2025). Running a table on many cases at once is particular to this project.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, islice, starmap
from typing import NamedTuple, TypeAlias, TypeVar

from reasoner.engines.graphs.lookahead import MOST_EXACT, Lookahead, is_deep, linked_with, lookahead, origins
from reasoner.engines.graphs.moves import Moves, moves_of
from reasoner.engines.graphs.orders import sweep
from reasoner.engines.graphs.paths import B, Query, active_path, connected_by_paths
from reasoner.graphs.criterion import criterion_of, has_ribbon
from reasoner.graphs.edges import EdgeType
from reasoner.graphs.graph import Graph, per_graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.structure import anteriors
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, mask_of, members, subsets

#: A node, the number of the walk's state there, and the edge and the position that led to it.
Position: TypeAlias = "tuple[int, int, EdgeType | None, Position | None]"

K = TypeVar("K")

_BATCH_BITS = 1 << 29  # nodes times queries, which bounds a batch's memory
_BATCH_NODES = 1 << 21  # the same, where each query may name every node
_BATCH = 4096
_PATIENCE = 3  # the nodes that a search covers in the time of preparing one node or edge


def search(graph: Graph, query: Query) -> tuple[bool, list[Position]]:
    """Whether there is an active walk, and the positions reached, the end of a shortest walk last.

    If there is none, the positions are closed under the criterion's turns.
    """
    trace: list[Position] = [(node, 0, None, None) for node in query[0]]
    return _connects(moves_of(graph), query[0], set(query[1]), set(query[2]), trace=trace), trace


def _connects(
    moves: Moves,
    sources: Collection[int],
    targets: Collection[int],
    given: Collection[int],
    goal: int = 0,
    *,
    inside: set[int] | None = None,
    trace: list[Position] | None = None,
) -> bool:
    """Breadth first, as far as `inside` goes. Each position that it reaches is added to the `trace`.

    With a `goal`, depth first instead, and only to the positions that have some of it ahead.
    """
    seen: list[set[int]] = [set() for _ in moves]
    seen[0].update(sources)
    # Two lists, since a tuple for each position would keep the garbage collector busy.
    nodes, states, done = [*sources], [0] * len(sources), 0
    while done < len(nodes):
        if goal:
            node, state = nodes.pop(), states.pop()
        else:
            node, state = nodes[done], states[done]
            done += 1
        for neighbours, into, may_end, edge_type, ahead in moves[state][node in given]:
            there = seen[into]
            for other in neighbours[node]:
                is_of_use = ahead[other] & goal if goal else inside is None or other in inside
                if is_of_use and other not in there:
                    if trace:
                        trace.append((other, into, edge_type, trace[done - 1]))
                    if may_end and other in targets:
                        return True
                    there.add(other)
                    nodes.append(other)
                    states.append(into)
    return False


def _keeps_to_anteriors(graph: Graph) -> bool:
    """Under each built-in table, an active walk stays among the anteriors of the query's nodes.

    Without arrows, that saves nothing.
    """
    return graph.criterion is None and "->" in graph.edge_types


def _relevant(graph: Graph, query: Query) -> set[int] | None:
    return anteriors(graph, [*query[0], *query[1], *query[2]]) if _keeps_to_anteriors(graph) else None


class Searcher:
    """Answers one query at a time. It prepares for more once its searches have cost as much as that does."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._has_ribbon = graph, has_ribbon(graph)
        self._patience: float = _PATIENCE * (len(graph.nodes) + len(graph.edges) + 20)
        self._lookahead: Lookahead | None = None
        self._origins: list[int] = []

    def prepare(self) -> None:
        graph = self._graph
        # Shared bits are a worse guide than the anteriors, unless the graph is long and so are its walks.
        if len(graph.nodes) <= MOST_EXACT or not _keeps_to_anteriors(graph) or is_deep(graph):
            self._lookahead = lookahead(graph)
        elif KINDS[graph.kind].is_acyclic:
            self._origins = origins(graph)
        self._patience = math.inf

    def separated(self, sources: Collection[int], targets: Collection[int], given: Collection[int]) -> bool:
        """The three sets have no node in common."""
        if (known := self._lookahead) is None:
            return self._among_anteriors((sources, targets, given))
        start = aim = back = blocked = 0
        for node in sources:
            start |= known.ahead[node]
        for node in targets:
            aim |= known.ends[node]
            back |= known.behind[node]
        for node in given:
            blocked |= known.positions[node]
        if between := start & back:
            if not between & blocked:
                return self._has_ribbon and self._has_no_path((sources, targets, given))
        elif not start & (aim | blocked):
            return True
        goal, before = aim, 0
        while goal != before:
            before = goal
            for node in given:
                if known.beyond[node] & goal:
                    goal |= known.turning[node]
        if not start & goal:
            return True
        if len(given) > 8 or len(targets) > 8:
            targets, given = set(targets), set(given)
        # In a large graph, a walk that heads for no given node may be found far sooner.
        for sought in (goal,) if back or goal == aim else (aim, goal):
            if _connects(known.moves, sources, targets, given, sought):
                return self._has_ribbon and self._has_no_path((sources, targets, given))
        return True

    def _among_anteriors(self, query: Query) -> bool:
        near = query
        if self._origins:
            linked = linked_with(self._origins, query[0], [*query[1], *query[2]])
            if linked.isdisjoint(query[1]):
                return True
            near = query[0], linked, ()
        inside = _relevant(self._graph, near)
        found = _connects(moves_of(self._graph), query[0], set(query[1]), set(query[2]), inside=inside)
        self._patience -= len(inside or self._graph.nodes) + 5
        if self._patience < 0:
            self.prepare()
        return not found or (self._has_ribbon and self._has_no_path(query))

    def _has_no_path(self, query: Query) -> bool:
        return active_path(self._graph, query) is None


@per_graph
def searcher(graph: Graph) -> Searcher:
    return Searcher(graph)


def separated(graph: Graph, query: Query) -> bool:
    return searcher(graph).separated(*query)


@per_graph
def _ranks(graph: Graph) -> list[int]:
    return sorted(range(len(graph.nodes)), key=sweep(graph).__getitem__)


def spread(
    graph: Graph,
    sources: dict[int, B],
    given: Sequence[B],
    free: Sequence[B],
    never: B,
    pause: Callable[[], None] = checkpoint,
) -> list[B]:
    """For each node, the cases in which an active walk from a source may end there.

    `sources`, `given` and `free` say in which cases a node is in A, in C, and not in C. `pause` is
    called between steps.
    """
    moves, order, rank = moves_of(graph), sweep(graph), _ranks(graph)
    reached = [[never] * len(order) for _ in moves]
    stale = [bytearray(len(order)) for _ in moves]
    due = bytearray(len(order))  # by rank: whether the node is stale in some state
    for node, cases in sources.items():
        reached[0][node] = cases
        stale[0][node] = due[rank[node]] = True
    plans = [
        (
            reached[state],
            stale[state],
            [
                (guard, neighbours, reached[into], stale[into])
                for guard, options in zip((free, given), moves[state], strict=True)
                for neighbours, into, *_ in options
            ],
        )
        for state in range(len(moves))
    ]
    # Sweeps go up and down the arrows in turn, so one sweep carries a value along a whole directed path.
    upwards, place = True, due.rfind(1)
    while place >= 0:
        node, due[place] = order[place], False
        pause()
        for here, is_stale, turns in plans:
            if is_stale[node]:
                is_stale[node] = False
                for guard, neighbours, there, make_stale in turns:
                    if neighbours[node] and (passing := here[node] & guard[node]) != never:
                        for other in neighbours[node]:
                            if (grown := there[other] | passing) != there[other]:
                                there[other] = grown
                                make_stale[other] = due[rank[other]] = True
        place = due.rfind(1, 0, place) if upwards else due.find(1, place)
        if place < 0:
            upwards = not upwards
            place = due.rfind(1) if upwards else due.find(1)
    criterion = criterion_of(graph)
    result, *others = (reached[criterion.states.index(state)] for state in criterion.ends)
    for more in others:
        result = [x | y for x, y in zip(result, more, strict=True)]
    return result


def connected(
    graph: Graph,
    sources: dict[int, B],
    given: Sequence[B],
    free: Sequence[B],
    never: B,
    pause: Callable[[], None] = checkpoint,
) -> list[B]:
    """As `spread`, but exact for ribbons too, where its time may be exponential."""
    if has_ribbon(graph):
        return connected_by_paths(graph, sources, given, free, never)
    return spread(graph, sources, given, free, never, pause)


class Batch(NamedTuple):
    """Queries, as a bit for each: for each node, those that have it in A, in B and in C."""

    size: int
    a: dict[int, int]
    b: dict[int, int]
    given: dict[int, int]


@cache
def _single_bits() -> list[int]:
    return [1 << place for place in range(_BATCH)]


def bits_of_sets(sets: Iterable[Iterable[K]]) -> dict[K, int]:
    """For each node in some of a batch's sets, a bit for each set that has it."""
    bits: dict[K, int] = defaultdict(int)
    for nodes, bit in zip(sets, _single_bits(), strict=False):
        for node in nodes:
            bits[node] |= bit
    return bits


def bits_of_nodes(nodes: Iterable[K]) -> dict[K, int]:
    """As `bits_of_sets`, for sets of one node."""
    bits: dict[K, int] = defaultdict(int)
    for node, bit in zip(nodes, _single_bits(), strict=False):
        bits[node] |= bit
    return bits


def _guards(graph: Graph, size: int, conditions: dict[int, int]) -> tuple[list[int], list[int]]:
    always = (1 << size) - 1
    given, free = [0] * len(graph.nodes), [always] * len(graph.nodes)
    for node, bits in conditions.items():
        given[node], free[node] = bits, always ^ bits
    return given, free


def _one_by_one_is_quicker(graph: Graph, queries: Sequence[Query]) -> bool:
    """A batch goes over the whole graph a few times, and one query only over its anteriors."""
    sample, size = queries[:: len(queries) // 8 + 1], min(len(queries), _BATCH)
    work = sum(len(_relevant(graph, query) or graph.nodes) for query in sample)
    # More queries take more sweeps to settle, above all along lines, which a sweep's order does not follow.
    passes = 6 + size // (50 if "--" in graph.edge_types else 400)
    return work * size <= passes * len(sample) * len(graph.nodes)


def batch_size(graph: Graph) -> int:
    return max(min(_BATCH, _BATCH_BITS // (len(graph.nodes) + 1)), 64)


def has_no_walk(graph: Graph, batch: Batch) -> list[bool]:
    """For each query, whether it has no active walk. Without ribbons, that is whether it is separated."""
    active, joined = spread(graph, batch.a, *_guards(graph, batch.size, batch.given), 0), 0
    for node, bits in batch.b.items():
        joined |= active[node] & bits
    return [digit == "0" for digit in f"{joined:0{batch.size}b}"[::-1]]


def separated_many(graph: Graph, queries: Sequence[Query]) -> list[bool]:
    results: list[bool] = []
    one_by_one, size = _one_by_one_is_quicker(graph, queries), batch_size(graph)
    for start in range(0, len(queries), size):
        checkpoint()
        batch = queries[start : start + size]
        if one_by_one:
            results += starmap(searcher(graph).separated, batch)
            continue
        verdicts = has_no_walk(graph, Batch(len(batch), *map(bits_of_sets, zip(*batch, strict=True))))
        if has_ribbon(graph):
            verdicts = [v or active_path(graph, q) is None for v, q in zip(verdicts, batch, strict=True)]
        results += verdicts
    return results


def separates_all(graph: Graph, triples: Sequence[Triple]) -> list[bool]:
    results: list[bool] = []
    size = _BATCH_NODES // len(graph.nodes) + 1
    for start in range(0, len(triples), size):
        batch = triples[start : start + size]
        results += separated_many(graph, [(members(a), members(b), members(c)) for a, b, c in batch])
    return results


def _separated_nodes(graph: Graph) -> Iterator[tuple[int, list[int]]]:
    """Each conditioning set, smallest first, with the mask of the nodes that it separates from each node."""
    nodes = range(len(graph.nodes))
    conditions = (subset for size in range(len(nodes) - 1) for subset in combinations(nodes, size))
    while batch := list(islice(conditions, max(_BATCH // len(nodes), 1) if nodes else 0)):
        given, free = _guards(graph, len(batch), bits_of_sets(batch))
        apart = [[0] * len(nodes) for _ in batch]
        for i in nodes:
            for j, active in enumerate(connected(graph, {i: free[i]}, given, free, 0)):
                for place in members(free[i] & free[j] & ~active if i != j else 0):
                    apart[place][i] |= 1 << j
        yield from zip(map(mask_of, batch), apart, strict=True)


def elementary_separations(graph: Graph) -> Iterator[Triple]:
    """Every `i _||_ j | K` that the graph separates, in one orientation, with the smallest K first."""
    for given, apart in _separated_nodes(graph):
        for i, others in enumerate(apart):
            # A user's table need not be symmetric.
            yield from ((1 << i, 1 << j, given) for j in members(others) if i < j or not apart[j] >> i & 1)


def whole_separations(graph: Graph) -> Iterator[Triple]:
    """Every ordered triple that the graph separates. Two sets are separated iff all pairs across them are."""
    for given, apart in _separated_nodes(graph):
        for a in islice(subsets(mask_of(i for i, others in enumerate(apart) if others)), 1, None):
            checkpoint()
            common = graph.universe.everything
            for i in members(a):
                common &= apart[i]
            yield from ((a, b, given) for b in subsets(common) if b)
