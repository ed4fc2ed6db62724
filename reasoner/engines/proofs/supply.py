"""What a built proof needs of a Markov property, and how the local and block-recursive ones supply it.

constructions.py adds the graph's blocks one at a time, parents first. For each block it asks for a
separation `X _||_ Y | C` in which X lies in that block, and no node lies below it. A property supplies those
in its own way:

- A local property has a statement for each node of X. They are united by intersection along lines, and by
  composition along arcs. Some pairwise properties give those statements first, by intersection.
- In an AMP chain graph, the part of Y in the block and the part before it are proved apart, and contracted.
- A block-recursive property has those two parts as premises, for whole sets.

Example, in the LWF chain graph a -> b -> c -- d, from the local property. The statements `c _||_ a | b, d`
and `d _||_ a, b | c` are weakened to have a alone on the right, and intersection gives `c, d _||_ a | b`.

Source: the equivalences of Frydenberg 1990, of Andersson, Madigan and Perlman 2001, and of Drton 2009.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress

from reasoner.engines.graphs.model import Property
from reasoner.engines.proofs.tactics import Stuck, Tactics
from reasoner.graphs.edges import EdgeType
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.readings import Reading
from reasoner.logic.triples import Triple, covers, first, mirror, support


class Supply(ABC):
    #: Whether it takes a premise for each non-descendant of a block that a statement does not give.
    pays_for_nodes_left_out = False

    def __init__(self, source: Property, proof: Tactics) -> None:
        self.source, self.sets, self.proof = source, source.sets, proof

    @abstractmethod
    def prove(self, goal: Triple) -> Triple:
        """A separation on an anterior set, whose left side lies in the last block."""

    def readings(self) -> list[tuple[Graph, list[EdgeType]]]:
        """The graph for the induction to follow, with the edges that hold a block together."""
        tie = KINDS[self.source.graph.kind].component_edge
        return [(self.source.graph, [tie] if tie else [])]

    def pieces(self, goal: Triple, others: int) -> Iterator[Triple]:
        """What to prove in place of the goal with `others` given too. Composition makes up the difference."""
        yield goal[0], goal[1], goal[2] | others

    def from_premise(self, goal: Triple, owner: int = 0) -> Triple:
        """Weaken a premise about the set `owner`, which is by default the goal's left side."""
        owner = owner or goal[0]
        for premise in self.source.of_node(first(owner), (owner, goal[1], goal[2])):
            if covers(premise, goal):
                return self.proof.weaken(self.proof.premise(premise), goal)
        raise Stuck(*goal)

    def from_pairs_of_node(self, goal: Triple) -> Triple:
        """Unite by S5 the premises that pair one node with each on the right, given all the others."""
        return self.proof.gather("S5", goal, lambda other, given: self.proof.premise((goal[0], other, given)))


class Local(Supply):
    """From a statement for each node."""

    def prove(self, goal: Triple) -> Triple:
        return self._by_nodes("S6" if KINDS[self.source.graph.kind].component_edge == "<->" else "S5", goal)

    def _by_nodes(self, rule: str, goal: Triple) -> Triple:
        """Go through the nodes of the smaller side, or failing that, of the other."""
        one, other = sorted([goal, mirror(goal)], key=lambda each: each[0].bit_count())
        with suppress(Stuck):
            return self._by_left_side(rule, one)
        return self._by_left_side(rule, other)

    def _by_left_side(self, rule: str, goal: Triple) -> Triple:
        x, y, given = goal
        if rule == "S5":
            x = self.sets.spread("--", x, ~given)
        if x & y:
            raise Stuck(*goal)
        whole = self.proof.gather(rule, (y, x, given), lambda node, its: self._of_node((node, y, its)))
        return self.proof.narrow(whole, goal)

    def _of_node(self, goal: Triple) -> Triple:
        return self.from_premise(goal)


class PairsGivenTheRest(Local):
    """From pairwise statements that give all the rest of a chain component and its non-descendants."""

    pays_for_nodes_left_out = True

    def _of_node(self, goal: Triple) -> Triple:
        node, _, given = goal
        scope = self._scope(goal)
        others = scope & ~(node | given)
        if support(goal) & ~scope or others & ~self.sets.apart_from(first(node)):
            raise Stuck(*goal)
        return self.proof.narrow(self.from_pairs_of_node((node, others, given)), goal)

    def _scope(self, goal: Triple) -> int:
        return sum(self.sets.chain(first(goal[0])))


class _InTwoParts(Supply):
    """The right side's part before the chain component, and its part inside, are proved apart."""

    def prove(self, goal: Triple) -> Triple:
        x, y, given = goal
        component, nd = self.sets.chain(first(x))
        if not y & component:
            return self._before(goal)
        inside = x, y & component, nd | given
        self._inside(inside)
        if nd & ~given:
            self._before((x, nd & ~given, given))
            inside = self.proof.join("S4", (x, nd & ~given, given), inside)
        return self.proof.narrow(inside, goal)

    @abstractmethod
    def _before(self, goal: Triple) -> Triple: ...

    @abstractmethod
    def _inside(self, goal: Triple) -> Triple:
        """All of the component's non-descendants are given."""


class AmpLocal(_InTwoParts, Local):
    def _before(self, goal: Triple) -> Triple:
        x, y, given = goal
        component = self.sets.chain(first(x))[0]
        return self.proof.narrow(self._by_nodes("S6", (x | given & component, y, given & ~component)), goal)

    def _inside(self, goal: Triple) -> Triple:
        return self._by_nodes("S5", goal)


class AmpPairs(AmpLocal, PairsGivenTheRest):
    def _scope(self, goal: Triple) -> int:
        component, nd = self.sets.chain(first(goal[0]))
        return nd | (component if goal[1] & component else goal[0])


class ConnectedSets(Supply):
    """From a statement for each set that arcs, or the lines of a dual AMP graph, hold together."""

    def prove(self, goal: Triple) -> Triple:
        x, y, given = goal
        tie, done = KINDS[self.source.graph.kind].component_edge or "<->", 0
        while rest := x & ~done:
            part = self.sets.spread(tie, rest & -rest, rest)
            proved = self.from_premise((part, y, given | done))
            if done:
                proved = self.proof.join("S4", (y, done, given), (y, part, given | done))
            done |= part
        return proved


class Blocks(_InTwoParts):
    """From Drton's C1, C2 and C3. The last two give the component's parent components, and C1 the rest."""

    def __init__(self, source: Property, proof: Tactics, *, c2a: bool, c3a: bool) -> None:
        super().__init__(source, proof)
        self._c2a, self._c3a = c2a, c3a

    def readings(self) -> list[tuple[Graph, list[EdgeType]]]:
        """A dual AMP graph has no criterion. It shares C2 with one kind, and C3 with another."""
        graph = self.source.graph
        if KINDS[graph.kind].table is not None:
            return super().readings()
        return [
            (Reading("mvr").of(graph.nodes, graph.edges), ["<->"]),
            (Reading("lwf").of(graph.nodes, graph.edges), ["--"]),
        ]

    def _parts(self, x: int) -> tuple[int, int, int]:
        """The chain component, its parent components, and its other non-descendants."""
        component, nd = self.sets.chain(first(x))
        parents = self.sets.parent_components(component)
        return component, parents, nd & ~parents

    def _before(self, goal: Triple) -> Triple:
        x, _, given = goal
        component, parents, distant = self._parts(x)
        known = x, parents & ~given, given & ~distant
        if known[1]:
            self._from_parents(known, component, parents)
        return self._with_distant(known, goal)

    def _from_parents(self, goal: Triple, component: int, parents: int) -> Triple:
        x, y, given = goal
        if not self._c3a:
            return self.from_premise(goal, x | given & component)
        part = self.sets.spread("--", x, ~given)
        further = given & component & ~self.sets.ne(part)
        proved = self.from_premise((part, y, given & ~further))
        if further:
            proved = self.proof.join("S4", proved, self._from_c2((part, further, parents | given & ~further)))
        return self.proof.narrow(proved, goal)

    def _inside(self, goal: Triple) -> Triple:
        x, y, given = goal
        self._from_c2(known := (x, y, given & ~self._parts(x)[2]))
        return self._with_distant(known, goal)

    def _from_c2(self, goal: Triple) -> Triple:
        if self._c2a:
            return self.from_premise(goal, self.sets.spread("--", goal[0], ~goal[2]))
        ConnectedSets(self.source, self.proof).prove(goal)
        return self.proof.oriented(goal)

    def _with_distant(self, known: Triple, goal: Triple) -> Triple:
        """Add the goal's other non-descendants by C1. The right side of `known` may be empty."""
        component, _, distant = self._parts(goal[0])
        if distant := distant & support(goal):
            self.from_premise(new := (known[0], distant, known[1] | known[2]), component)
            known = self.proof.absorb(known, new)
        return self.proof.narrow(known, goal)
