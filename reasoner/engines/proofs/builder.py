"""Where engines write proofs, and the small tactics that turn their moves into literal steps."""

from collections.abc import Container, Iterable, Sequence
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from reasoner.errors import Undecided
from reasoner.limits import checkpoint
from reasoner.logic.evidence import PREMISE, SHANNON, Inequality, Multiple, PackedStep, Proof, Step
from reasoner.logic.triples import Triple, Universe, covers, mirror, singletons, support

MAX_STEPS = 100_000
MAX_NAMES = 20_000_000

V = TypeVar("V")


class NoProof(Undecided):
    """The statement follows, but its proof is too long to keep, or goes by cases."""


class Sum(NamedTuple):
    """The multiples of an `Inequality`."""

    premises: list[tuple[Triple, Fraction]]
    terms: list[tuple[Triple, Fraction]]


class _ByTriple(Generic[V]):
    """A table of statements that stays fast on hundreds of variables.

    Python hashes an integer modulo 2^61 - 1, so it cannot tell a variable from the one 61 places on.
    """

    def __init__(self) -> None:
        self._table: dict[tuple[Triple, int, int], V] = {}

    def __len__(self) -> int:
        return len(self._table)

    def __contains__(self, triple: Triple) -> bool:
        return (triple, triple[0].bit_length(), triple[1].bit_length()) in self._table

    def __getitem__(self, triple: Triple) -> V:
        return self._table[triple, triple[0].bit_length(), triple[1].bit_length()]

    def __setitem__(self, triple: Triple, value: V) -> None:
        self._table[triple, triple[0].bit_length(), triple[1].bit_length()] = value


class ProofBuilder:
    """Statements that are proved, each once, in order, with its rule and the statements that it uses.

    Each tactic returns the statement that it proves.
    """

    def __init__(self) -> None:
        self.reasons = _ByTriple[tuple[str, Sequence[Triple]]]()
        self.sums: dict[Triple, Sum] = {}

    def __contains__(self, triple: Triple) -> bool:
        return triple in self.reasons

    def infer(self, triple: Triple, rule: str, *sources: Triple) -> Triple:
        if triple not in self.reasons:
            self._admit(triple, rule)
            self.reasons[triple] = rule, sources
        return triple

    def _admit(self, triple: Triple, rule: str) -> None:
        """Raise if this step may not be added."""
        if len(self.reasons) >= MAX_STEPS:
            raise NoProof(f"the proof passes the limit of {MAX_STEPS:,} steps")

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
        order, seen = [], _ByTriple[bool]()
        stack = [(goal, False) for goal in goals][::-1]
        while stack:
            triple, has_sources = stack.pop()
            if has_sources:
                order.append(triple)
            elif triple not in seen and triple not in known:
                checkpoint()
                seen[triple] = True
                stack.append((triple, True))
                stack += [(source, False) for source in reversed(self.reasons[triple][1])]
        return order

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
        number, steps = _ByTriple[int](), []
        for place, triple in enumerate(self.needed(goals)):
            checkpoint()
            (a, b, given), (rule, sources) = triple, self.reasons[triple]
            steps.append(
                PackedStep(f"{a:x}", f"{b:x}", f"{given:x}", rule, tuple(map(number.__getitem__, sources)))
            )
            number[triple] = place
        return tuple(steps)
