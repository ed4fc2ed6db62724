"""What lies ahead of a walk while it meets no given node, worked out once for a graph that is asked often.

A *position* is a node and a state of the table. Each has a bit, and a mask of the positions that free turns
lead to from it. An active walk is a run of free turns to its target, or to a given node from which it goes on
alike. So a search can leave out each position whose mask has none of those, and often that is the first one.
And if free turns lead to the target, with no given node on any way there, then no search is needed either.

In a large graph, nodes that are near each other share their bits, so that memory stays linear. A mask may
then have too much, and only serves to leave positions out. If a large graph is not deep, `origins` does
better: a walk stays among the anteriors of its query, and those often fall apart.

Example. In a -> c <- b with c -> d, only c and d lie ahead of a. So nothing but those can connect a with b.

Source: masks with shared bits answer questions of reachability in Su, Zhu, Wei and Yu 2017, "Reachability
querying: can it be even faster?". Their use for separation is particular to this project.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add, or_

from reasoner.engines.graphs.moves import Move, Moves, moves_of
from reasoner.graphs.criterion import criterion_of
from reasoner.graphs.graph import Adjacency, Graph
from reasoner.graphs.structure import strong_components
from reasoner.limits import checkpoint

#: Up to this many nodes have bits of their own. More are put into `_GROUPS` groups.
MOST_EXACT = 2048
_GROUPS = 512
_DEEP = 40


@dataclass(frozen=True, slots=True)
class Lookahead:
    """Each list of masks has one for each node."""

    #: With the masks of what lies ahead. The moves that leave the fewest ways open come last.
    moves: Moves
    #: What lies ahead of a walk that starts at the node.
    ahead: list[int]
    #: The node's positions: all, those at which a walk may end, and those that it may leave if it is given.
    positions: list[int]
    ends: list[int]
    turning: list[int]
    #: What lies ahead of a walk that leaves the node, if that is given.
    beyond: list[int]
    #: The positions ahead of which a walk may end at the node; or 0, if nodes share their bits.
    behind: list[int]


def lookahead(graph: Graph) -> Lookahead:
    moves, size, criterion = moves_of(graph), len(graph.nodes), criterion_of(graph)
    states, is_exact = range(len(moves)), size <= MOST_EXACT
    ending = [criterion.states.index(state) for state in criterion.ends]
    groups, group_of = size if is_exact else _GROUPS, [0] * size
    for rank, node in enumerate(range(size) if is_exact else _by_distance(graph)):
        group_of[node] = rank * groups // size

    def bits(some: Iterable[int]) -> list[int]:
        """For each node, those of its positions in these states."""
        pattern = sum(1 << state for state in set(some))
        of_group = [pattern << group * len(states) for group in range(groups)]
        return [of_group[group] for group in group_of]

    # The position of a node in a state has the number `state * size + node`.
    own = [bit for state in states for bit in bits([state])]
    onward = [step for free, _ in moves for step in _steps(free, size)]
    blocks = strong_components(onward)
    masks = _gathered(own, onward, blocks)
    ahead = [masks[state * size : (state + 1) * size] for state in states]
    beyond = _steps([move for _, given in moves for move in given], size)
    behind = [0] * size
    if is_exact:
        before = _gathered(own, _reversed(onward), blocks[::-1])
        behind = [reduce(or_, (before[state * size + node] for state in ending)) for node in range(size)]
    breadth = [sum(map(int.bit_count, each)) for each in ahead]

    def guided(options: list[Move]) -> list[Move]:
        return [(*move[:4], ahead[move[1]]) for move in sorted(options, key=lambda move: -breadth[move[1]])]

    return Lookahead(
        [(guided(free), guided(given)) for free, given in moves],
        ahead[0],
        bits(states),
        bits(ending),
        bits(state for state in states if moves[state][True]),
        [reduce(or_, map(masks.__getitem__, steps), 0) for steps in beyond],
        behind,
    )


def is_deep(graph: Graph) -> bool:
    """Whether a quarter of a sample of nodes have an anterior that is `_DEEP` edges away."""
    upward = graph.along["<-"], graph.along["--"]

    def goes_far(node: int) -> bool:
        seen, layer = {node}, {node}
        for _ in range(_DEEP):
            layer = {other for each in layer for neighbours in upward for other in neighbours[each]} - seen
            seen |= layer
        return bool(layer)

    sample = range(0, len(graph.nodes), len(graph.nodes) // 16 + 1)
    return 4 * sum(map(goes_far, sample)) >= len(sample)


def origins(graph: Graph) -> list[int]:
    """For each node of an acyclic graph, a mask of the roots and the arcs at its anteriors.

    Where two masks have no bit in common, no edge joins the one node's anteriors to the other's.
    """
    bits, parents = [1 << place for place in range(MOST_EXACT)], graph.along["<-"]
    own = [0 if above else bits[node % MOST_EXACT] for node, above in enumerate(parents)]
    for node, spouses in enumerate(graph.along["<->"]):
        for other in spouses:
            own[node] |= bits[min(node, other) % MOST_EXACT]
    upward = list(map(add, parents, graph.along["--"]))
    return _gathered(own, upward, strong_components(upward))


def linked_with(masks: list[int], nodes: Iterable[int], others: list[int]) -> set[int]:
    """Those of the others that a run of overlapping `origins` links with the nodes."""
    linked: set[int] = set()
    mask, before = reduce(or_, map(masks.__getitem__, nodes), 0), 0
    while mask != before:
        before = mask
        for node in others:
            if masks[node] & mask:
                linked.add(node)
                mask |= masks[node]
    return linked


def _by_distance(graph: Graph) -> list[int]:
    """Breadth first from a far end, so that nodes which are near in the list are near in the graph."""
    along = [graph.along[edge_type] for edge_type in sorted(graph.edge_types)]
    order: list[int] = []
    visits = bytearray(len(graph.nodes))
    for root in range(len(graph.nodes)):
        if not visits[root]:
            queue = [root]
            for visit in 1, 2:
                checkpoint()
                queue = queue[-1:]
                visits[queue[0]] = visit
                for node in queue:
                    for neighbours in along:
                        for other in neighbours[node]:
                            if visits[other] < visit:
                                visits[other] = visit
                                queue.append(other)
            order += queue
    return order


def _steps(options: Sequence[Move], size: int) -> Adjacency:
    """For each node, the positions to which these moves lead."""
    checkpoint()
    steps: Adjacency = [[]] * size
    for neighbours, into, *_ in options:
        offset = into * size
        shifted = [[offset + other for other in others] for others in neighbours] if offset else neighbours
        steps = list(map(add, steps, shifted))
    return steps


def _reversed(onward: Adjacency) -> Adjacency:
    backward: Adjacency = [[] for _ in onward]
    for position, others in enumerate(onward):
        for other in others:
            backward[other].append(position)
    return backward


def _gathered(own: list[int], onward: Adjacency, blocks: list[list[int]]) -> list[int]:
    """For each position, the bits of all that it leads to. Each block comes after those that it leads to."""
    checkpoint()
    masks = own.copy()
    for block in blocks:
        mask = masks[block[0]]  # Each other position of the block is one step from another.
        for position in block:
            for other in onward[position]:
                mask |= masks[other]
        for position in block:
            masks[position] = mask
    return masks
