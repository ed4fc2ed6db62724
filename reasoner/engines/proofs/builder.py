"""Where engines write proofs, and the small tactics that turn their moves into literal steps."""

from collections.abc import Callable, Container, Iterable, Sequence
from fractions import Fraction
from itertools import count
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from reasoner.errors import Undecided
from reasoner.limits import checkpoint
from reasoner.logic.evidence import (
    COPY_LEMMA,
    LOG_LINEAR,
    PREMISE,
    SHANNON,
    Copy,
    Inequality,
    Multiple,
    PackedStep,
    Proof,
    Step,
)
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, Universe, covers, members, mirror, singletons, support

MAX_STEPS = 100_000
MAX_NAMES = 20_000_000

V = TypeVar("V")
Renaming: TypeAlias = Callable[[Triple], Triple]

#: In place of a rule's name, for a step that has an `Argument`.
_ARGUED = "an argument"


class NoProof(Undecided):
    """The statement follows, but its proof is too long to keep, or goes by cases."""


class Sum(NamedTuple):
    """The multiples of an `Inequality`."""

    premises: list[tuple[Triple, Fraction]]
    terms: list[tuple[Triple, Fraction]]

    @property
    def sources(self) -> list[Triple]:
        return [premise for premise, _ in self.premises]

    def lifted(self, up: Renaming) -> "Sum":
        return Sum(*([(up(triple), multiplier) for triple, multiplier in part] for part in self))

    def step(self, statement: Statement, sources: tuple[int, ...], universe: Universe) -> Step:
        parts = (tuple(Multiple(universe.decode(t), m) for t, m in part) for part in self)
        return Step(statement, SHANNON, sources, Inequality(*parts))


class Logarithms(NamedTuple):
    """The multiples of the sources' log-linear identities."""

    sources: list[Triple]
    multipliers: tuple[Fraction, ...]

    def lifted(self, up: Renaming) -> "Logarithms":
        return Logarithms(list(map(up, self.sources)), self.multipliers)

    def step(self, statement: Statement, sources: tuple[int, ...], _universe: Universe) -> Step:
        return Step(statement, LOG_LINEAR, sources, multipliers=self.multipliers)


class Copying(NamedTuple):
    """A proof of `last` on the variables `originals`, followed by `copies`. Each stands for a set."""

    sources: list[Triple]
    proof: "ProofBuilder"
    last: Triple
    originals: list[int]
    copies: list[int]
    over: int

    def lifted(self, up: Renaming) -> "Copying":
        originals, copies, [over] = (
            [up((0, 0, mask))[2] for mask in masks] for masks in (self.originals, self.copies, [self.over])
        )
        return Copying(list(map(up, self.sources)), self.proof, self.last, originals, copies, over)

    def step(self, statement: Statement, sources: tuple[int, ...], universe: Universe) -> Step:
        copy_of: dict[str, str] = {}
        for name in universe.named(sum(self.copies)):
            primed = (name + "'" * primes for primes in count(1))
            copy_of[name] = next(n for n in primed if n not in universe.index and n not in copy_of.values())
        blocks = [universe.named(mask) for mask in self.originals]
        blocks += [[copy_of[name] for name in universe.named(mask)] for mask in self.copies]
        steps = self.proof.proof([self.last], _Blocks(blocks)).steps
        copy = Copy(tuple(copy_of.items()), frozenset(universe.named(self.over)), steps)
        return Step(statement, COPY_LEMMA, sources, copy=copy)


class _Blocks(Universe):
    """Variables that each stand for some names."""

    def __init__(self, blocks: Sequence[Sequence[str]]) -> None:
        super().__init__(block[0] for block in blocks)
        self._blocks = blocks

    def named(self, mask: int) -> list[str]:
        return [name for variable in members(mask) for name in self._blocks[variable]]


#: Why a statement holds in distributions, where that takes more than the name of a rule.
Argument: TypeAlias = Sum | Logarithms | Copying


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
        self.arguments: dict[Triple, Argument] = {}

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

    def argue(self, triple: Triple, argument: Argument) -> Triple:
        """Prove a statement by an argument whose sources are there."""
        if triple not in self:
            self.arguments[triple] = argument
        return self.infer(triple, _ARGUED, *argument.sources)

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
            if triple in other.arguments:
                self.argue(triple, other.arguments[triple])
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
            statement, cited = universe.decode(triple), tuple(map(number.__getitem__, sources))
            if rule == _ARGUED:
                steps.append(self.arguments[triple].step(statement, cited, universe))
            else:
                steps.append(Step(statement, rule, cited))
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
