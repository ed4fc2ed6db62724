"""Deciding separation, by a search for an active walk.

A criterion is a small table in encodings/. A walk is always in one of a few states, such as "arrived by an
arrowhead". The table says by which edges it may leave a node, from its state and whether the node is given.
Nothing else about the walk's past matters, so a search visits each node only once in each state. Two sets
are separated iff no such walk joins them. Graphs with ribbons also need paths.py.

`search` does this for one query. `spread` does it for many together, by keeping at each node and state the
set of cases in which a walk gets there. That set may be of any type with `&` and `|`. A big integer holds a
batch of queries, with a bit for each, and a decision diagram holds all conditioning sets at once.

Example. In a -> c <- b with c -> d, a walk from a reaches c and then d, both by arrowheads. If nothing is
given it can go no further, so `a _||_ b`. If d is given, it may turn back there, reach c by a tail, and go
on to b. With bit 0 for the first query and bit 1 for the second, `spread` leaves the bits 10 at b.

Source: for DAGs, the search is that of Geiger, Verma and Pearl 1990. Criteria as tables follow CIfly
(Wienöbst, Weichwald and Henckel 2025). Running a table on many cases at once is particular to this project.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import combinations, islice
from typing import TypeAlias

from reasoner.engines.graphs.orders import sweep
from reasoner.engines.graphs.paths import B, Query, active_path, connected_by_paths
from reasoner.graphs.criterion import criterion_of, has_ribbon
from reasoner.graphs.edges import EdgeType
from reasoner.graphs.graph import Adjacency, Graph, per_graph
from reasoner.graphs.structure import anteriors
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, mask_of, members, subsets

#: A node, the number of the walk's state there, and the edge and the position that led to it.
Position: TypeAlias = "tuple[int, int, EdgeType | None, Position | None]"

#: The neighbours by a type of edge, the state that it leads into, whether a walk may end so, and that type.
_Move: TypeAlias = tuple[Adjacency, int, bool, EdgeType]

_BATCH_BITS = 1 << 29  # nodes times queries, which bounds a batch's memory
_BATCH_NODES = 1 << 21  # the same, where each query may name every node
_BATCH = 4096


@per_graph
def _moves(graph: Graph) -> list[tuple[list[_Move], list[_Move]]]:
    """For each state, starting with the first, the moves from a free node and from a given one."""
    criterion = criterion_of(graph)
    states = criterion.states
    moves: list[tuple[list[_Move], list[_Move]]] = [([], []) for _ in states]
    for state, given, edge_type, into in criterion.turns:
        if edge_type in graph.edge_types:
            move = graph.along[edge_type], states.index(into), into in criterion.ends, edge_type
            moves[states.index(state)][given].append(move)
    return moves


def search(graph: Graph, query: Query, inside: set[int] | None = None) -> tuple[bool, list[Position]]:
    """Whether there is an active walk, and the positions reached, the end of a shortest walk last.

    If there is none, the positions are closed under the criterion's turns, as far as `inside` goes.
    """
    moves = _moves(graph)
    sources, targets, given = query[0], set(query[1]), set(query[2])
    seen: list[set[int]] = [set(sources), *(set() for _ in moves[1:])]
    queue: list[Position] = [(node, 0, None, None) for node in sources]
    for position in queue:
        node = position[0]
        for neighbours, into, may_end, edge_type in moves[position[1]][node in given]:
            there = seen[into]
            for other in neighbours[node]:
                if other not in there and (inside is None or other in inside):
                    there.add(other)
                    queue.append((other, into, edge_type, position))
                    if may_end and other in targets:
                        return True, queue
    return False, queue


def _relevant(graph: Graph, query: Query) -> set[int] | None:
    """Under each built-in table, an active walk stays among the anteriors of the query's nodes."""
    if graph.criterion is None and "->" in graph.edge_types:
        return anteriors(graph, [*query[0], *query[1], *query[2]])
    return None


def separated(graph: Graph, query: Query) -> bool:
    if not search(graph, query, _relevant(graph, query))[0]:
        return True
    return has_ribbon(graph) and active_path(graph, query) is None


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
    moves, order, rank = _moves(graph), sweep(graph), _ranks(graph)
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
                for neighbours, into, _, _ in options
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


def _bits(sets: Sequence[Collection[int]]) -> dict[int, int]:
    """For each node in some of the sets, a bit for each set that has it."""
    bits: dict[int, int] = {}
    for place, nodes in enumerate(sets):
        bit = 1 << place
        for node in nodes:
            bits[node] = bits.get(node, 0) | bit
    return bits


def _guards(graph: Graph, conditions: Sequence[Collection[int]]) -> tuple[list[int], list[int]]:
    always = (1 << len(conditions)) - 1
    given, free = [0] * len(graph.nodes), [always] * len(graph.nodes)
    for node, bits in _bits(conditions).items():
        given[node], free[node] = bits, always ^ bits
    return given, free


def _one_by_one_is_quicker(graph: Graph, queries: Sequence[Query]) -> bool:
    """A batch goes over the whole graph a few times, and one query only over its anteriors."""
    sample = queries[:: len(queries) // 8 + 1]
    work = sum(len(_relevant(graph, query) or graph.nodes) for query in sample)
    return work * min(len(queries), _BATCH) <= 6 * len(sample) * len(graph.nodes)


def separated_many(graph: Graph, queries: Sequence[Query]) -> list[bool]:
    results: list[bool] = []
    one_by_one = _one_by_one_is_quicker(graph, queries)
    size = max(min(_BATCH, _BATCH_BITS // (len(graph.nodes) + 1)), 64)
    for start in range(0, len(queries), size):
        checkpoint()
        batch = queries[start : start + size]
        if one_by_one:
            results += [separated(graph, query) for query in batch]
            continue
        a, b, given = zip(*batch, strict=True)
        active = spread(graph, _bits(a), *_guards(graph, given), 0)
        joined = 0
        for node, bits in _bits(b).items():
            joined |= active[node] & bits
        verdicts = [digit == "0" for digit in f"{joined:0{len(batch)}b}"[::-1]]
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
        given, free = _guards(graph, batch)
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
