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

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from reasoner.engines.graphs.model import Property
from reasoner.engines.proofs.anterior_pairs import AnteriorPairs
from reasoner.engines.proofs.builder import MAX_NAMES, MAX_STEPS, NoProof, ProofBuilder
from reasoner.engines.proofs.stages import (
    Plan,
    Stage,
    blocks_among,
    extended,
    nodes_that_matter,
    plain_plan,
    stages_of,
    wide_plan,
)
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
        graph, nodes = sets.graph, nodes_that_matter(sets.graph, goal)
        is_wide = self._supply.pays_for_nodes_left_out and "S5" in self.proof.allowed
        planner = wide_plan if is_wide and "->" in graph.edge_types else plain_plan
        plan = planner(graph, ties, nodes, extended(graph, goal, nodes))
        stages, names = [], 0
        for stage in stages_of(sets, self._in_order(graph, ties, plan), plan.whole):
            stages.append(stage)
            # A stage that has both sides takes two steps at least, so a hopeless proof is never begun.
            names += 2 * sum(stage).bit_count() * bool(stage.near and stage.far)
            self.proof.require_room(names)
        for stage in stages:
            self._add(stage, goal[2])
        return self.proof.narrow(plan.whole, goal)

    def _in_order(self, graph: Graph, ties: Sequence[EdgeType], plan: Plan) -> list[list[int]]:
        _, nodes, late = plan
        if self._source.name == "ordered-local":
            return [[node] for node in self._source.sets.order if node in nodes]
        if "->" not in KINDS[graph.kind].edge_types:
            return [sorted(nodes)]  # One block takes no contraction, which the axioms may lack.
        blocks = blocks_among(graph, ties, nodes)
        blocks.sort(key=lambda block: block[0] in late)
        if not self.proof.allowed.issuperset(self._source.row.axioms):
            # A large block would take the missing axiom for all that comes before it.
            early = graph.reach((block[0] for block in blocks if len(block) > 1), ["<-", *ties])
            blocks.sort(key=lambda block: block[0] not in early)
        return blocks

    def _add(self, stage: Stage, given: int) -> None:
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
        for piece in self._supply.pieces((more, pivot, given), others) if more else ():
            self._supply.prove(piece)
            known = self.proof.absorb(known, mirror(piece))
