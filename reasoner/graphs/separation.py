"""Separation: the search for active walks, by the turns of a criterion's table.

`spread` runs the table over any Boolean algebra: over big integers it answers a batch of queries, a
bit for each, and over decision diagrams it answers for all conditioning sets at once.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, islice
from typing import Protocol, Self, TypeAlias, TypeVar

from reasoner.graphs.criterion import criterion_of
from reasoner.graphs.graph import Graph, Mark
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, mask_of, members, subsets

#: The nodes of A, B and C.
Query: TypeAlias = tuple[Collection[int], Collection[int], Collection[int]]

#: A node, and the state in which a walk is there.
Position: TypeAlias = tuple[int, str]

_BATCH = 4096


class Boolean(Protocol):
    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...


B = TypeVar("B", bound=Boolean)


def spread(
    graph: Graph, sources: dict[int, B], given: Sequence[B], free: Sequence[B], never: B
) -> dict[str, list[B]]:
    """For each state and node, the cases in which an active walk from a source gets there.

    `sources`, `given` and `free` say in which cases a node is in A, in C, and not in C.
    """
    criterion = criterion_of(graph)
    reached = {state: [never] * len(graph.nodes) for state in criterion.states}
    stale = {state: bytearray(len(graph.nodes)) for state in criterion.states}
    for node, cases in sources.items():
        reached[criterion.start][node] = cases
        stale[criterion.start][node] = True
    plans = [
        (
            reached[state],
            stale[state],
            [
                (given if turn.given else free, graph.along[turn.mark], reached[turn.into], stale[turn.into])
                for turn in criterion.turns
                if turn.state == state
            ],
        )
        for state in criterion.states
    ]
    # Sweeps go up and down the arrows in turn, so one sweep carries a value along a whole directed path.
    order = graph.sweep
    while any(True in flags for flags in stale.values()):
        checkpoint()
        order = order[::-1]
        for node in order:
            for here, is_stale, turns in plans:
                if not is_stale[node]:
                    continue
                is_stale[node] = False
                for guard, neighbours, there, make_stale in turns:
                    if neighbours[node] and (passing := here[node] & guard[node]) != never:
                        for other in neighbours[node]:
                            if (grown := there[other] | passing) != there[other]:
                                there[other] = grown
                                make_stale[other] = True
    return reached


def connected(
    graph: Graph, sources: dict[int, B], given: Sequence[B], free: Sequence[B], never: B
) -> list[B]:
    """For each node, the cases in which an active walk from a source may end there."""
    reached = spread(graph, sources, given, free, never)
    result = [never] * len(graph.nodes)
    for state in criterion_of(graph).ends:
        result = [x | y for x, y in zip(result, reached[state], strict=True)]
    return result


def _guards(graph: Graph, conditions: Sequence[Collection[int]]) -> tuple[list[int], list[int]]:
    """For each node, a bit for each of the sets that has it, and a bit for each that does not."""
    given = [0] * len(graph.nodes)
    for place, nodes in enumerate(conditions):
        bit = 1 << place
        for node in nodes:
            given[node] |= bit
    always = (1 << len(conditions)) - 1
    return given, [always ^ bits if bits else always for bits in given]


def separated_many(graph: Graph, queries: Sequence[Query]) -> list[bool]:
    results: list[bool] = []
    for start in range(0, len(queries), _BATCH):
        batch = queries[start : start + _BATCH]
        sources: dict[int, int] = {}
        for place, (a, _, _) in enumerate(batch):
            for node in a:
                sources[node] = sources.get(node, 0) | 1 << place
        active = connected(graph, sources, *_guards(graph, [given for _, _, given in batch]), 0)
        results += [not any(active[node] >> place & 1 for node in b) for place, (_, b, _) in enumerate(batch)]
    return results


def separates_all(graph: Graph, triples: Sequence[Triple]) -> list[bool]:
    return separated_many(graph, [(members(a), members(b), members(c)) for a, b, c in triples])


def search(graph: Graph, query: Query) -> tuple[list[tuple[Mark | None, int]], Collection[Position]]:
    """A shortest active walk, as each node with the edge that leads to it, and the positions reached.

    If there is no walk, the list is empty, and the positions are closed under the criterion's turns.
    """
    criterion = criterion_of(graph)
    sources, targets, given = query[0], set(query[1]), set(query[2])
    came_from: dict[Position, tuple[Mark, Position] | None] = {(v, criterion.start): None for v in sources}
    queue = list(came_from)
    for position in queue:
        node, state = position
        if node in targets and state in criterion.ends:
            walk: list[tuple[Mark | None, int]] = []
            while step := came_from[position]:
                walk.append((step[0], position[0]))
                position = step[1]
            return [(None, position[0]), *reversed(walk)], came_from
        for turn in criterion.turns:
            if turn.state == state and turn.given == (node in given):
                for other in graph.along[turn.mark][node]:
                    if (other, turn.into) not in came_from:
                        came_from[other, turn.into] = turn.mark, position
                        queue.append((other, turn.into))
    return [], came_from


def separated(graph: Graph, query: Query) -> bool:
    return not search(graph, query)[0]


def _separated_nodes(graph: Graph) -> Iterator[tuple[int, list[int]]]:
    """Each conditioning set, smallest first, with the mask of the nodes that it separates from each node."""
    nodes = range(len(graph.nodes))
    conditions = (subset for size in range(len(nodes) - 1) for subset in combinations(nodes, size))
    while batch := list(islice(conditions, max(_BATCH // len(nodes), 1) if nodes else 0)):
        given, free = _guards(graph, batch)
        apart = [[0] * len(nodes) for _ in batch]
        for i in nodes:
            for j, active in enumerate(connected(graph, {i: free[i]}, given, free, 0)):
                for place in members(free[i] & free[j] & ~active if i != j else 0):
                    apart[place][i] |= 1 << j
        yield from zip(map(mask_of, batch), apart, strict=True)


def elementary_separations(graph: Graph) -> Iterator[Triple]:
    """Every `i _||_ j | K` that the graph separates, unordered, with the smallest K first."""
    for given, apart in _separated_nodes(graph):
        for i, others in enumerate(apart):
            yield from ((1 << i, 1 << j, given) for j in members(others) if i < j)


def whole_separations(graph: Graph) -> Iterator[Triple]:
    """Every ordered triple that the graph separates: sets are separated iff all their pairs are."""
    for given, apart in _separated_nodes(graph):
        for a in islice(subsets(mask_of(i for i, others in enumerate(apart) if others)), 1, None):
            checkpoint()
            common = graph.universe.everything
            for i in members(a):
                common &= apart[i]
            yield from ((a, b, given) for b in subsets(common) if b)
