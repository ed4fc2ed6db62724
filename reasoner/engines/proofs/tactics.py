"""The moves of a built proof, with only the axioms that the question allows.

Most of such a proof unites the right sides of two statements, by intersection or by composition. Where that
axiom is not allowed, one more statement can stand in for it: that the two right sides are independent of
each other. If that cannot be had either, the proof is stuck, and the three sets are the place to look for a
countermodel.

Example, in a -> b -> v <- d <- c. Intersection would unite `v _||_ a | b, c, d` and `v _||_ c | a, b, d`.
But the graph also has `c _||_ a | b, d`. Contracting that with the second gives `c _||_ a, v | b, d`, and so
`v _||_ c | b, d`. Contracting this with the first gives `v _||_ a, c | b, d` under S1–S4 alone.

Source: elementary.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from reasoner.engines.proofs.builder import NoProof, ProofBuilder
from reasoner.limits import checkpoint
from reasoner.logic.evidence import PREMISE
from reasoner.logic.triples import Triple, covers, mirror, singletons


class Room(NamedTuple):
    """The most steps in a proof, and the most names in all of them together."""

    steps: int
    names: int


class Stuck(Exception):
    """The construction cannot go on. That does not show that there is no proof."""

    def __init__(self, *sets: int) -> None:
        #: The sets of nodes in the step that failed.
        self.sets = sets


class Tactics(ProofBuilder):
    """A builder that keeps to some axioms, and to limits on its size.

    Each tactic proves its statement in one orientation or the other, and returns it as it was proved.
    """

    def __init__(self, axioms: Collection[str], lemma: Callable[[Triple], Triple], room: Room) -> None:
        """`lemma` proves a statement that stands in for S5 or S6, or raises Stuck."""
        super().__init__()
        self.allowed, self._lemma = {PREMISE, *axioms}, lemma
        self._room, self._names = room, 0

    def require_room(self, names: int) -> None:
        if len(self.reasons) >= self._room.steps or self._names + names > self._room.names:
            raise NoProof(
                f"the proof passes the limit of {self._room.steps:,} steps or {self._room.names:,} names"
            )

    def _admit(self, triple: Triple, rule: str) -> None:
        if rule not in self.allowed:
            raise Stuck(*triple)
        self._names += (triple[0] | triple[1] | triple[2]).bit_count()
        self.require_room(0)

    def narrow(self, strong: Triple, weak: Triple) -> Triple:
        """Prove `weak` from a statement that is there in either orientation, if that covers it."""
        if strong not in self:
            strong = mirror(strong)
        for wanted in weak, mirror(weak):
            if covers(strong, wanted):
                return self.weaken(strong, wanted)
        raise Stuck(*weak)

    def unite(self, rule: str, first: Triple, second: Triple) -> Triple:
        """Unite the right sides of two statements by S5 or S6, or else with the help of a lemma."""
        if rule in self.allowed:
            return self.join(rule, first, second)
        pivot, b, d, given = first[0], first[1], second[1], first[2] & second[2]
        try:
            if rule == "S5":
                self._lemma((d, b, given))
                both = self.join("S4", (d, b, given), (d, pivot, given | b))
                self.narrow(both, (pivot, d, given))
                return self.join("S4", (pivot, d, given), first)
            self._lemma((d, b, given | pivot))
            both = self.join("S4", (d, pivot, given), (d, b, given | pivot))
            self.narrow(both, (pivot, d, given | b))
            return self.join("S4", first, (pivot, d, given | b))
        except Stuck:
            raise Stuck(pivot, b, d) from None

    def gather(self, rule: str, goal: Triple, prove: Callable[[int, int], Triple]) -> Triple:
        """Prove the goal one node of its right side at a time, and unite those statements by S5 or S6.

        `prove` takes such a node, and the set that is given with it.
        """
        pivot, others, given = goal
        if others & (others - 1) == 0:
            return prove(others, given)
        checkpoint()
        joined = None
        for bit in singletons(others):
            part = pivot, bit, given | others ^ bit if rule == "S5" else given
            prove(bit, part[2])
            joined = self.unite(rule, joined, part) if joined else part
        return goal

    def absorb(self, known: Triple, new: Triple) -> Triple:
        """Add the right side of `new` to that of `known`, some of which `new` may have as given.

        Contraction does that for the nodes that are given in `new`, and composition for the others.
        """
        pivot, others, given = known
        if free := others & ~new[2]:
            self.narrow(known, (pivot, free, new[2]))
            new = self.unite("S6", (pivot, free, new[2]), new)
        if behind := others & new[2]:
            self.narrow(known, (pivot, behind, given))
            new = self.join("S4", (pivot, behind, given), new)
        return new
