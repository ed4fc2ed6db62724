"""Where engines write proofs, and the small tactics that turn their moves into literal steps."""

from collections.abc import Container, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from reasoner.errors import Undecided
from reasoner.limits import checkpoint
from reasoner.logic.evidence import PREMISE, SHANNON, Inequality, Multiple, PackedStep, Proof, Step
from reasoner.logic.triples import Triple, Universe, covers, mirror, singletons, support

MAX_STEPS = 100_000
MAX_NAMES = 20_000_000


class NoProof(Undecided):
    """The statement follows, but its proof is too long to keep, or goes by cases."""


class Sum(NamedTuple):
    """The multiples of an `Inequality`."""

    premises: list[tuple[Triple, Fraction]]
    terms: list[tuple[Triple, Fraction]]


class ProofBuilder:
    """Statements that are proved, each once, in order, with its rule and the statements that it uses.

    Each tactic returns the statement that it proves.
    """

    def __init__(self) -> None:
        self.reasons: dict[Triple, tuple[str, Sequence[Triple]]] = {}
        self.sums: dict[Triple, Sum] = {}
        self.max_steps = MAX_STEPS

    def __contains__(self, triple: Triple) -> bool:
        return triple in self.reasons

    def infer(self, triple: Triple, rule: str, *sources: Triple) -> Triple:
        self.reasons.setdefault(triple, (rule, sources))
        if len(self.reasons) > self.max_steps:
            raise NoProof(f"the proof passes the limit of {self.max_steps:,} steps")
        return triple

    def premise(self, triple: Triple) -> Triple:
        return self.infer(triple, PREMISE)

    def add_up(self, triple: Triple, found: Sum) -> Triple:
        """Prove a statement by Shannon's inequalities, from statements that are there."""
        if triple not in self:
            self.sums[triple] = found
        return self.infer(triple, SHANNON, *(premise for premise, _ in found.premises))

    def oriented(self, triple: Triple) -> Triple:
        """Prove a statement that is there already, or whose mirror image is."""
        return self.infer(triple, "S1", mirror(triple))

    def weaken(self, strong: Triple, weak: Triple) -> Triple:
        """Prove a statement that `strong` covers in either orientation, by S1–S3."""
        if weak in self:
            return weak
        if not covers(strong, weak):
            self.weaken(strong, mirror(weak))
            return self.oriented(weak)
        a, b, given = weak
        current = self._weaken_right(strong, b, given)
        if current[0] != a:
            self._weaken_right(self.oriented(mirror(current)), a, given)
        return self.oriented(weak)

    def _weaken_right(self, strong: Triple, keep: int, given: int) -> Triple:
        a, b, c = strong
        narrowed = self.infer((a, b & (keep | given), c), "S2", strong)
        return self.infer((a, keep, c | b & given), "S3", narrowed)

    def join(self, rule: str, first: Triple, second: Triple) -> Triple:
        """Unite the right sides of two statements by S4, S5 or S6."""
        joined = first[0], first[1] | second[1], first[2] & second[2]
        return self.infer(joined, rule, self.oriented(first), self.oriented(second))

    def exchange(self, rule: str, sources: Sequence[Triple], conclusion: Triple) -> Triple:
        """Apply the elementary form of S4, S5 or S6 to two statements, each in either orientation."""
        (a, b, first_given), (x, y, second_given) = sources
        pivot = (a | b) & (x | y)
        joined = self.join(
            rule, (pivot, (a | b) ^ pivot, first_given), (pivot, (x | y) ^ pivot, second_given)
        )
        return self.weaken(joined, conclusion)

    def assemble(self, triple: Triple) -> Triple:
        """Prove a statement by contraction, once each statement of its `chain` is there."""
        a, b, c = triple
        rows = [
            self._contract([(i, j, c | a & (i - 1) | b & (j - 1)) for j in singletons(b)])
            for i in singletons(a)
        ]
        self._contract([mirror(row) for row in rows])
        return self.oriented(triple)

    def _contract(self, triples: Sequence[Triple]) -> Triple:
        joined = triples[0]
        for triple in triples[1:]:
            joined = self.join("S4", joined, triple)
        return joined

    def needed(self, goals: Iterable[Triple], known: Container[Triple] = ()) -> list[Triple]:
        """The statements that the goals rest on, each after its sources, and the last goal last."""
        order: dict[Triple, None] = {}
        stack = [goal for goal in goals if goal not in known][::-1]
        while stack:
            waiting = [s for s in self.reasons[stack[-1]][1] if s not in order and s not in known]
            if waiting:
                stack.append(waiting[0])
            else:
                order[stack.pop()] = None
        return list(order)

    def premises(self, goals: Iterable[Triple]) -> list[Triple]:
        return [triple for triple in self.needed(goals) if self.reasons[triple][0] == PREMISE]

    def take(self, other: "ProofBuilder", goal: Triple) -> None:
        for triple in other.needed([goal]):
            if triple in other.sums:
                self.add_up(triple, other.sums[triple])
            self.infer(triple, other.reasons[triple][0], *other.reasons[triple][1])

    def steps(self, goals: Iterable[Triple], universe: Universe, number: dict[Triple, int]) -> list[Step]:
        """The steps that are not in `number` yet, which are added to it."""
        needed = self.needed(goals, number)
        if sum(support(triple).bit_count() for triple in needed) > MAX_NAMES:
            raise NoProof(f"the proof passes the limit of {MAX_NAMES:,} names")
        steps = []
        for triple in needed:
            checkpoint()
            rule, sources = self.reasons[triple]
            parts = (
                tuple(Multiple(universe.decode(t), m) for t, m in part) for part in self.sums.get(triple, ())
            )
            inequality = Inequality(*parts) if rule == SHANNON else None
            steps.append(
                Step(universe.decode(triple), rule, tuple(map(number.__getitem__, sources)), inequality)
            )
            number[triple] = len(number)
        return steps

    def proof(self, goals: Iterable[Triple], universe: Universe) -> Proof:
        return Proof(tuple(self.steps(goals, universe, {})))

    def packed(self, goals: Iterable[Triple]) -> tuple[PackedStep, ...]:
        number = {triple: place for place, triple in enumerate(self.needed(goals))}
        return tuple(
            PackedStep(f"{a:x}", f"{b:x}", f"{given:x}", rule, tuple(map(number.__getitem__, sources)))
            for a, b, given in number
            for rule, sources in [self.reasons[a, b, given]]
        )
