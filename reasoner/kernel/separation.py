"""The kernel's own search for active walks and paths. It is plain, and shares no code with the engines'.

A walk is followed one position at a time: a node, and the state of the criterion's table there. In
`a -> c <- b` given c, the table leads from (a, tail) to (c, head), and then, since c is given, to (b, tail).
So b is connected to a.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from reasoner.graphs.criterion import criterion_of, has_ribbon
from reasoner.graphs.graph import Adjacency, Graph, per_graph
from reasoner.graphs.markov import MarkovProperty
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, mask_of, members, singletons, subsets


def separates(graph: Graph, triple: Triple) -> bool:
    a, b, given = triple
    return not _connected(graph, members(a), members(b), set(members(given)))


def _connected(graph: Graph, sources: list[int], targets: list[int], given: set[int]) -> set[int]:
    """The targets that are not separated from the sources."""
    ends = _ends_of_walks(graph, sources, given)
    found = set(targets).intersection(ends)
    if not has_ribbon(graph):
        return found
    # Each active path gives an active walk, but at a ribbon a walk may connect what no path does.
    return {target for target in found if _has_path(graph, target, sources, given, ends)}


@per_graph
def _steps(graph: Graph) -> dict[tuple[str, bool], list[tuple[Adjacency, str]]]:
    """For a state, at a node that is or is not given: where the edges may lead, and into which state."""
    criterion = criterion_of(graph)
    turns = [turn for turn in criterion.turns if turn.edge_type in graph.edge_types]
    return {
        place: [
            (graph.along[turn.edge_type], turn.into) for turn in turns if (turn.state, turn.given) == place
        ]
        for place in product(criterion.states, (False, True))
    }


def _ends_of_walks(graph: Graph, sources: list[int], given: set[int]) -> list[int]:
    """The nodes at which an active walk from a source may end, the nearest first."""
    checkpoint()
    criterion, steps = criterion_of(graph), _steps(graph)
    queue = [(node, criterion.start) for node in sources]
    seen = set(queue)
    for node, state in queue:
        for neighbours, into in steps[state, node in given]:
            for other in neighbours[node]:
                if (position := (other, into)) not in seen:
                    seen.add(position)
                    queue.append(position)
    return [node for node, state in queue if state in criterion.ends]


def _has_path(graph: Graph, start: int, sources: list[int], given: set[int], ends: list[int]) -> bool:
    """Try each path back to a source. Its colliders are in C or an(C), and its other nodes are not in C.

    Such a path keeps to the `ends` of walks. Trying the nearest first mostly finds it at once.
    """
    opened = graph.reach(given, ["<-"])
    distance = {node: place for place, node in reversed(list(enumerate(ends)))}
    stack = [(start, False, 1 << start)]
    while stack:
        checkpoint()
        node, by_head, visited = stack.pop()
        if node in sources:
            return True
        onward = [
            (other, edge_type.endswith(">"), visited | 1 << other)
            for edge_type, neighbours in graph.along.items()
            if (node in opened if by_head and edge_type.startswith("<") else node not in given)
            for other in neighbours[node]
            if other in distance and not visited >> other & 1
        ]
        stack += sorted(onward, key=lambda step: -distance[step[0]])
    return False


class PlainProperty(MarkovProperty):
    """A Markov property, with the kernel's search for the global one."""

    def _are_separated(self, triples: Sequence[Triple]) -> Iterator[bool]:
        return (separates(self.graph, triple) for triple in triples)

    def _separations(self, *, elementary: bool) -> Iterator[Triple]:
        everything = self.graph.universe.everything
        for given in subsets(everything):
            free = everything ^ given
            for a in singletons(free) if elementary else filter(None, subsets(free)):
                # Of an unordered pair, the earlier node is on the left.
                others = members(free & -a & ~a if elementary else free & ~a)
                apart = mask_of(set(others) - _connected(self.graph, members(a), others, set(members(given))))
                yield from ((a, b, given) for b in (singletons if elementary else subsets)(apart) if b)
