"""Proving a separation on a graph of any size, by following the proof of a classical theorem.

The proofs that a Markov property gives the global one are inductions. Carried out for one separation, such
an induction writes a proof from the axioms, with no search. Only the goal's anteriors matter, or in an AMP
chain graph its ancestors. First the goal is made stronger: each side takes all that it reaches in their
moral graph without passing a given node. The goal follows from that by decomposition and weak union.

Then the blocks are added one at a time, parents first. A block is a chain component, or a single node. Each
takes at most two statements, which the property supplies (see supply.py), and a contraction for each: that
the block's part on one side is independent of the other side so far, and the same for its other part.

Example. To prove `a _||_ d | b` in a -> b -> c -> d, put c on d's side. The local statements of c and d
give `c _||_ a | b` and `d _||_ a | b, c`. Contraction gives `a _||_ c, d | b`, and decomposition drops c.

Source: the theorems are cited beside their properties in graphs/definitions.py. The induction is that of
Lauritzen, Dawid, Larsen and Leimer 1990 for DAGs, with a block in place of a node.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from graphlib import TopologicalSorter
from typing import NamedTuple

from reasoner.engines.graphs.derived import families
from reasoner.engines.graphs.model import Property
from reasoner.engines.proofs.anterior_pairs import AnteriorPairs
from reasoner.engines.proofs.builder import MAX_NAMES, MAX_STEPS, NoProof, ProofBuilder
from reasoner.engines.proofs.supply import (
    AmpLocal,
    AmpPairs,
    Blocks,
    ConnectedSets,
    Local,
    PairsGivenTheRest,
    Supply,
)
from reasoner.engines.proofs.tactics import Room, Stuck, Tactics
from reasoner.graphs.definitions import NodeSets
from reasoner.graphs.edges import EdgeType
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.structure import anteriors
from reasoner.limits import checkpoint
from reasoner.logic.axioms import Axioms
from reasoner.logic.triples import Triple, first, mask_of, members, mirror, support

_ROWS: list[tuple[str, tuple[Kind, ...], Callable[[Property, Tactics], Supply]]] = [
    ("pairwise", ("ug",), PairsGivenTheRest),
    ("pairwise", ("dag", "bidirected", "admg", "lwf", "mvr", "mixed"), AnteriorPairs),
    ("pairwise", ("amp",), AmpPairs),
    ("pairwise-nondescendant", ("dag", "lwf"), PairsGivenTheRest),
    ("local", ("ug", "dag", "bidirected", "lwf", "mvr"), Local),
    ("local", ("amp",), AmpLocal),
    ("ordered-local", ("dag", "admg"), Local),
    ("connected-set", ("bidirected",), ConnectedSets),
    ("block-recursive", ("lwf",), partial(Blocks, c2a=True, c3a=True)),
    ("block-recursive", ("amp",), partial(Blocks, c2a=True, c3a=False)),
    ("block-recursive", ("dual-amp",), partial(Blocks, c2a=False, c3a=True)),
    ("block-recursive", ("mvr",), partial(Blocks, c2a=False, c3a=False)),
]
SUPPLIES = {(name, kind): supply for name, kinds, supply in _ROWS for kind in kinds}


def has_construction(source: Property) -> bool:
    return source.graph.criterion is None and (source.name, source.graph.kind) in SUPPLIES


def construct(source: Property, axioms: Axioms, goal: Triple) -> ProofBuilder | None:
    """A proof of a separation. There is one if a theorem gives it under these axioms, and often otherwise."""
    if has_construction(source):
        with suppress(Stuck):
            construction = Construction(source, axioms, Room(MAX_STEPS, MAX_NAMES))
            construction.prove(goal)
            return construction.proof
    return None


class _Stage(NamedTuple):
    """A block, and the statement on the blocks before it, whose sides are `near` and `far`."""

    near: int
    far: int
    behind: int
    #: The block's nodes that go with each side, some of which may be given; and its other given nodes.
    with_near: int
    with_far: int
    between: int


class Construction:
    """Proofs of separations from one property, which share their steps. Each may raise Stuck or NoProof."""

    def __init__(self, source: Property, axioms: Axioms, room: Room) -> None:
        self._source, self._lemma_size = source, len(source.graph.nodes) + 1
        self.proof = Tactics(axioms.names, self._lemma, room)
        self._supply = SUPPLIES[source.name, source.graph.kind](source, self.proof)
        self._readings = [(NodeSets(graph), ties) for graph, ties in self._supply.readings()]

    def prove(self, goal: Triple, *, is_listed: bool = False) -> Triple:
        """A goal that `is_listed` by a Markov property of the graph mostly needs no induction."""
        try:
            (self._prove_listed if is_listed else self._prove)(goal)
        except RecursionError:
            raise NoProof("the proof's lemmas are nested too deeply") from None
        return self.proof.oriented(goal)

    def _prove_listed(self, goal: Triple) -> Triple:
        with suppress(Stuck):
            return self._from_one_premise(goal)
        (sets, ties), (x, y, given) = self._readings[0], goal
        block = mask_of(sets.graph.reach([first(x)], ties))
        earlier = mask_of(anteriors(sets.graph, members(support(goal)))) & ~block
        if x & ~block or sets.along("->", block) & earlier:
            return self._prove(goal)
        try:
            return self.proof.narrow(self._supply.prove((x, y | earlier & ~given, given)), goal)
        except Stuck:
            with suppress(Stuck):
                return self._prove(goal)
            raise

    def _from_one_premise(self, goal: Triple) -> Triple:
        if goal in self.proof or mirror(goal) in self.proof:
            return goal
        with suppress(Stuck):
            return self._supply.from_premise(goal)
        return self._supply.from_premise(mirror(goal))

    def _prove(self, goal: Triple) -> Triple:
        with suppress(Stuck):
            return self._from_one_premise(goal)
        for sets, ties in self._readings[:-1]:
            with suppress(Stuck):
                return self._by_induction(sets, ties, goal)
        return self._by_induction(*self._readings[-1], goal)

    def _lemma(self, goal: Triple) -> Triple:
        """A lemma inside another gets an induction only if it has fewer anteriors, so that they end."""
        outer, nodes = self._lemma_size, anteriors(self._readings[0][0].graph, members(support(goal)))
        if len(nodes) >= outer:
            return self._from_one_premise(goal)
        self._lemma_size = len(nodes)
        try:
            return self._prove(goal)
        finally:
            self._lemma_size = outer

    def _by_induction(self, sets: NodeSets, ties: Sequence[EdgeType], goal: Triple) -> Triple:
        graph, named = sets.graph, members(support(goal))
        nodes = graph.reach(named, ["<-"]) if _is_augmented(graph) else anteriors(graph, named)
        whole = _extended(graph, goal, nodes)
        stages, names = [], 0
        for stage in _stages(sets, _blocks(graph, ties, nodes, self._source), whole):
            stages.append(stage)
            # A stage that has both sides takes two steps at least, so a hopeless proof is never begun.
            names += 2 * sum(stage).bit_count() * bool(stage.near and stage.far)
            self.proof.require_room(names)
        for stage in stages:
            self._add(stage, goal[2])
        return self.proof.narrow(whole, goal)

    def _add(self, stage: _Stage, given: int) -> None:
        checkpoint()
        near, far, behind, with_near, with_far, between = stage
        if far:
            self._grow((far, near, behind), with_near | between)
            if near | with_near and between:
                self.proof.narrow(
                    (far, near | with_near | between, behind), (far, near | with_near, behind | between)
                )
        near, behind = near | with_near, behind | between
        self._grow((near, far, behind), with_far)
        far |= with_far
        self.proof.narrow((near, far, behind), (near & ~given, far & ~given, behind | (near | far) & given))

    def _grow(self, known: Triple, more: int) -> None:
        """Add some nodes of the last block to the right side, which may be empty so far."""
        pivot, others, given = known
        if more:
            given |= others and others & self._supply.wants((more, pivot, given))
            self._supply.prove((more, pivot, given))
            self.proof.absorb(known, (pivot, more, given))


def _is_augmented(graph: Graph) -> bool:
    return KINDS[graph.kind].moralization == "augmentation"


def _extended(graph: Graph, goal: Triple, nodes: Collection[int]) -> Triple:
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


def _blocks(graph: Graph, ties: Sequence[EdgeType], nodes: set[int], source: Property) -> list[list[int]]:
    """The blocks' parts among `nodes`, parents first."""
    if source.name == "ordered-local":
        return [[node] for node in source.sets.order if node in nodes]
    if "->" not in KINDS[graph.kind].edge_types:
        return [sorted(nodes)]  # One block takes no contraction, which the axioms may lack.
    leader: dict[int, int] = {}
    blocks: dict[int, list[int]] = {}
    for node in sorted(graph.reach(nodes, ["<-", *ties])):
        if node not in leader:
            blocks[node] = sorted(graph.reach([node], ties))
            leader.update(dict.fromkeys(blocks[node], node))
    parents = {key: [leader[u] for v in block for u in graph.along["<-"][v]] for key, block in blocks.items()}
    # A large block takes S5 or S6 for what comes before it, so it comes as early as it can.
    early = graph.reach(
        (node for block in blocks.values() if len(block) > 1 for node in block), ["<-", *ties]
    )
    order = sorted(TopologicalSorter(parents).static_order(), key=lambda key: key not in early)
    return [part for key in order if (part := [node for node in blocks[key] if node in nodes])]


def _stages(sets: NodeSets, blocks: list[list[int]], whole: Triple) -> Iterator[_Stage]:
    """One for each block, from the first at which both sides have a node."""
    (a, b, given), earlier = whole, 0
    for nodes in blocks:
        block = mask_of(nodes)
        if (earlier | block) & a and (earlier | block) & b:
            # Under c-separation a block's parents are all on one side, which must be the near one.
            near, far = (b, a) if sets.pa(block) & b else (a, b)
            parts = _shared_out(sets, block, earlier, near, far)
            yield _Stage(near & earlier, far & earlier, given & earlier, *parts)
        earlier |= block


def _shared_out(sets: NodeSets, block: int, earlier: int, near: int, far: int) -> tuple[int, int, int]:
    """A block's nodes that go with the near side, with the far side, and with neither."""
    graph = sets.graph
    if graph.along["--"][first(block)] or graph.kind == "ug":
        if _is_augmented(graph):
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
