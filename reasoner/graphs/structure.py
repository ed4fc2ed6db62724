"""The parts of a graph that its edges alone define: components, cycles, ribbons and anteriors."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import or_

from reasoner.graphs.edges import WITH_HEADS, EdgeType, edge
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Adjacency, Graph, per_graph
from reasoner.graphs.kinds import KINDS
from reasoner.limits import checkpoint
from reasoner.logic.triples import mask_of


def components(graph: Graph, component_edge: EdgeType | None) -> list[list[int]]:
    """The sets of nodes that edges of one type hold together: chain components, or districts."""
    found, seen = [], set()
    for node in range(len(graph.nodes)):
        if node not in seen:
            found.append(
                sorted(graph.reach([node], [component_edge]))
                if component_edge and graph.along[component_edge][node]
                else [node]
            )
            seen.update(found[-1])
    return found


def strong_components(onward: Adjacency) -> list[list[int]]:
    """The sets of nodes that all reach each other. Each comes after those that it reaches (Tarjan 1972)."""
    found: list[list[int]] = []
    unplaced: list[int] = []
    # For each node that was seen, the earliest place in `unplaced` that it is known to reach.
    low: dict[int, float] = {}
    stack: list[tuple[int, int, Iterator[int]]] = [(-1, -1, iter(range(len(onward))))]
    while True:
        node, place, others = stack[-1]
        for other in others:
            if other not in low:
                low[other] = len(unplaced)
                stack.append((other, len(unplaced), iter(onward[other])))
                unplaced.append(other)
                break
        else:
            if node < 0:
                return found
            stack.pop()
            low[node] = min([place, *map(low.__getitem__, onward[node])])
            if low[node] == place:
                found.append(unplaced[place:])
                del unplaced[place:]
                low.update(dict.fromkeys(found[-1], math.inf))


@per_graph
def descendant_masks(graph: Graph) -> list[int]:
    """For each node, itself and all that a directed path from it reaches."""
    children, masks = graph.along["->"], [0] * len(graph.nodes)
    for block in strong_components(children):
        checkpoint()
        below = reduce(or_, (masks[child] for node in block for child in children[node]), mask_of(block))
        for node in block:
            masks[node] = below
    return masks


def route(
    graph: Graph,
    starts: Iterable[int],
    ends: Collection[int],
    edge_types: Sequence[EdgeType],
    within: Collection[int] | None = None,
) -> Walk | None:
    """A shortest path by edges of these types."""
    came_from: dict[int, tuple[EdgeType, int] | None] = dict.fromkeys(starts)
    queue = list(came_from)
    for node in queue:
        if node in ends:
            nodes, edges = [graph.nodes[node]], []
            while step := came_from[node]:
                edge_type, node = step
                nodes.append(graph.nodes[node])
                edges.append(edge_type)
            return Walk(tuple(nodes[::-1]), tuple(edges[::-1]))
        for edge_type in edge_types:
            for other in graph.along[edge_type][node]:
                if other not in came_from and (within is None or other in within):
                    came_from[other] = edge_type, node
                    queue.append(other)
    return None


def cycle(graph: Graph, component_edge: EdgeType | None = None) -> Walk | None:
    """A directed cycle or, if edges of the type `component_edge` may lie on it too, a semi-directed one."""
    if "->" not in graph.edge_types:
        return None
    blocks = components(graph, component_edge)
    block_of = {node: number for number, block in enumerate(blocks) for node in block}
    parents, children = graph.along["<-"], graph.along["->"]
    waiting = [sum(len(parents[node]) for node in block) for block in blocks]
    placed = [number for number, count in enumerate(waiting) if not count]
    for number in placed:
        for node in blocks[number]:
            for child in children[node]:
                waiting[block_of[child]] -= 1
                if not waiting[block_of[child]]:
                    placed.append(block_of[child])
    if len(placed) == len(blocks):
        return None
    # Each block that is left has a parent that is left, so going up must come round.
    number = next(number for number, count in enumerate(waiting) if count)
    arrow_into: dict[int, tuple[int, int]] = {}
    while number not in arrow_into:
        arrow_into[number] = next((u, v) for v in blocks[number] for u in parents[v] if waiting[block_of[u]])
        number = block_of[arrow_into[number][0]]
    u, v = arrow_into[number]
    back = route(graph, [v], [u], ["->", component_edge or "->"])
    return back and Walk((graph.nodes[u], *back.nodes), ("->", *back.edges))


@per_graph
def above_lines(graph: Graph) -> set[int]:
    """The nodes that touch a line, and their ancestors."""
    return graph.reach((node for node, others in enumerate(graph.along["--"]) if others), ["<-"])


def _above_cycles(graph: Graph) -> set[int]:
    """The nodes on directed cycles, and their ancestors: all that is left once sinks are peeled off."""
    waiting = [len(children) for children in graph.along["->"]]
    sinks = [node for node, count in enumerate(waiting) if not count]
    for node in sinks:
        for parent in graph.along["<-"][node]:
            waiting[parent] -= 1
            if not waiting[parent]:
                sinks.append(parent)
    return {node for node, count in enumerate(waiting) if count}


def _unshielded_collider(graph: Graph, nodes: Iterable[int]) -> Walk | None:
    """A collider h, i, j at one of the nodes, with no edge h–j that has the same end marks."""
    for i in sorted(nodes):
        checkpoint()
        into = [(h, False) for h in graph.along["<-"][i]] + [(h, True) for h in graph.along["<->"][i]]
        for (h, at_h), (j, at_j) in combinations(into, 2):
            if h != j and j not in graph.along[WITH_HEADS[at_h, at_j]][h]:
                names = graph.nodes[h], graph.nodes[i], graph.nodes[j]
                return Walk(names, (WITH_HEADS[at_h, True], WITH_HEADS[True, at_j]))
    return None


@per_graph
def line_ribbon(graph: Graph) -> Walk | None:
    """A ribbon above a line. Only there can a walk turn back and connect what no path does."""
    return _unshielded_collider(graph, above_lines(graph))


def ribbon(graph: Graph) -> Walk | None:
    return line_ribbon(graph) or _unshielded_collider(graph, _above_cycles(graph))


@per_graph
def anterior_graph(graph: Graph) -> Graph:
    """For a mixed graph, what is left after removing, repeatedly, each arrowhead at an end of a line."""
    return _without_heads_at(graph, above_lines(graph)) if KINDS[graph.kind].may_have_ribbons else graph


@per_graph
def ancestral_form(graph: Graph) -> Graph:
    """A ribbonless graph with no arrowhead above a line or a cycle. It has the same model and anteriors."""
    if not KINDS[graph.kind].may_have_ribbons:
        return graph
    return _without_heads_at(graph, above_lines(graph) | _above_cycles(graph))


def _without_heads_at(graph: Graph, nodes: Iterable[int]) -> Graph:
    bare = {graph.nodes[node] for node in nodes}
    edges = (
        edge(u, WITH_HEADS[edge_type == "<->" and u not in bare, edge_type != "--" and v not in bare], v)
        for u, edge_type, v in graph.edges
    )
    return Graph(graph.kind, graph.nodes, tuple(edges))


def anteriors(graph: Graph, nodes: Iterable[int]) -> set[int]:
    """The nodes, and all that have a path to one of them along lines and forward arrows."""
    return anterior_graph(graph).reach(nodes, ["<-", "--"])
