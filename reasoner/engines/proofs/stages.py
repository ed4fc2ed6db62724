"""The plan of a built proof: its nodes, their sides and their blocks (see constructions.py)."""

from collections.abc import Collection, Iterator, Sequence
from graphlib import TopologicalSorter
from typing import NamedTuple

from reasoner.engines.graphs.derived import families, is_augmented
from reasoner.engines.proofs.tactics import Stuck
from reasoner.graphs.definitions import NodeSets
from reasoner.graphs.edges import EdgeType
from reasoner.graphs.graph import Graph
from reasoner.graphs.structure import anteriors
from reasoner.logic.triples import Triple, first, mask_of, members, support


class Stage(NamedTuple):
    """A block, and the statement on the blocks before it, whose sides are `near` and `far`."""

    near: int
    far: int
    behind: int
    #: The block's nodes that go with each side, some of which may be given; and its other given nodes.
    with_near: int
    with_far: int
    between: int


def nodes_that_matter(graph: Graph, goal: Triple) -> set[int]:
    named = members(support(goal))
    return graph.reach(named, ["<-"]) if is_augmented(graph) else anteriors(graph, named)


def extended(graph: Graph, goal: Triple, nodes: Collection[int]) -> Triple:
    """Enlarge the goal's sides until they have all of `nodes` that are not given."""
    touching: dict[int, list[list[int]]] = {}
    for family in families(graph, nodes):
        for node in family:
            touching.setdefault(node, []).append(family)

    def reached(side: int) -> int:
        found = members(side)
        seen = {*found, *members(goal[2])}
        for node in found:
            for family in touching.get(node, ()):
                found += (fresh := [other for other in family if other not in seen])
                seen.update(fresh)
                family.clear()
        return mask_of(node for node in found if node in nodes)

    if (a := reached(goal[0])) & goal[1]:
        raise Stuck(*goal)
    b = reached(goal[1])
    # From a pairwise property, the work is the product of the sides' sizes.
    rest = mask_of(nodes) & ~(a | b | goal[2])
    return (a | rest, b, goal[2]) if a.bit_count() > b.bit_count() else (a, b | rest, goal[2])


class Plan(NamedTuple):
    """The statement that the induction proves, its nodes, and those of them that come last."""

    whole: Triple
    nodes: set[int]
    late: set[int]


def plain_plan(graph: Graph, ties: Sequence[EdgeType], nodes: set[int], whole: Triple) -> Plan:
    """A block costs nothing until both sides have begun, so one side begins as late as it can."""
    late = min((graph.reach(members(side), ["->", *ties]) & nodes for side in whole[:2]), key=len)
    return Plan(whole, nodes, late)


def wide_plan(graph: Graph, ties: Sequence[EdgeType], nodes: set[int], whole: Triple) -> Plan:
    """One side also takes every node that is not below the other, since those come early and cost nothing.

    That pays where each non-descendant that a statement leaves out takes a premise. A node of the late side
    then takes one for most nodes of the graph, but any other only for those below the late side.
    """
    size = len(graph.nodes)
    below = {side: graph.reach(members(side), ["->", *ties]) for side in whole[:2]}

    def premises(side: int) -> int:
        own = side.bit_count()
        return own * size + (len(below[side] & nodes) - own) * len(below[side])

    (a, b, given), late = whole, min(below, key=premises)
    more = set(range(size)) - below[late] - nodes
    wider = (a, b | mask_of(more), given) if late == a else (a | mask_of(more), b, given)
    return Plan(wider, nodes | more, below[late] & nodes)


def blocks_among(graph: Graph, ties: Sequence[EdgeType], nodes: set[int]) -> list[list[int]]:
    """The blocks' parts among `nodes`, parents first."""
    leader: dict[int, int] = {}
    blocks: dict[int, list[int]] = {}
    for node in sorted(graph.reach(nodes, ["<-", *ties])):
        if node not in leader:
            blocks[node] = sorted(graph.reach([node], ties))
            leader.update(dict.fromkeys(blocks[node], node))
    parents = {key: [leader[u] for v in block for u in graph.along["<-"][v]] for key, block in blocks.items()}
    order = TopologicalSorter(parents).static_order()
    return [part for key in order if (part := [node for node in blocks[key] if node in nodes])]


def stages_of(sets: NodeSets, blocks: list[list[int]], whole: Triple) -> Iterator[Stage]:
    """One for each block, from the first at which both sides have a node."""
    (a, b, given), earlier = whole, 0
    for nodes in blocks:
        block = mask_of(nodes)
        if (earlier | block) & a and (earlier | block) & b:
            # Under c-separation a block's parents are all on one side, which must be the near one.
            near, far = (b, a) if sets.pa(block) & b else (a, b)
            parts = _shared_out(sets, block, earlier, near, far)
            yield Stage(near & earlier, far & earlier, given & earlier, *parts)
        earlier |= block


def _shared_out(sets: NodeSets, block: int, earlier: int, near: int, far: int) -> tuple[int, int, int]:
    """A block's nodes that go with the near side, with the far side, and with neither."""
    graph = sets.graph
    if graph.along["--"][first(block)] or graph.kind == "ug":
        if is_augmented(graph):
            near, far = (side | sets.along("->", side & earlier) for side in (near, far))
        return block & near, block & far, block & ~(near | far)
    with_near = with_far = 0
    left = block
    while left:
        family = left & -left | sets.blanket(first(left), earlier | block)
        with_near |= family & block if family & near else 0
        with_far |= family & block if family & far else 0
        left &= ~family
    if with_far.bit_count() > with_near.bit_count():
        return with_near, block & ~with_near, 0
    return block & ~with_far, with_far, 0
