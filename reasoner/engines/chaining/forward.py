"""Forward chaining: start from the premises, and apply the rules until they give nothing new.

Test results are many statements with few given variables, and little follows from them: under S1–S5, no rule
gives an elementary statement a larger given set than its premises have. So the closure can simply be listed.

Everything is a clause: if these statements hold, one of those does. An independence is a clause with no
condition, and a dependence one with no conclusion. A clause *fires* once its conditions are all there. One
with a single conclusion then adds it. All that fire are kept, since they are all that any part of the
premises can use.

Example. `a _||_ b` and `a _||_ c | b` fire at once. They complete an instance of contraction, which adds
`a _||_ c`. If `not a _||_ c` is a premise too, it now fires with no conclusion, which is a contradiction.

Source: elementary. It is unit propagation, on instances that are made as they are needed.
"""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from reasoner.engines.chaining.matching import Matcher, TooDense
from reasoner.engines.proofs.builder import NoProof, ProofBuilder
from reasoner.limits import checkpoint
from reasoner.logic.axioms import S1_TO_S6, Axioms
from reasoner.logic.claims import Disjunction
from reasoner.logic.triples import Triple, chain, is_elementary, mirror, support, unordered


class GroundClause(NamedTuple):
    """A clause on statements. In a chain of elementary statements, each is in its `unordered` form."""

    premises: tuple[Triple, ...]
    alternatives: tuple[Triple, ...]
    #: The number of the claim that it is, if it is one.
    claim: int | None = None
    #: The rule of which it is an instance. A clause with neither ties a statement on sets to its parts.
    rule: str | None = None
    #: The claim or the instance, with each statement turned as it is written there.
    literal: Disjunction | None = None


class Chain:
    """`members` has each statement that was reached, with the clause that first gave it.

    If `admits` is given, an instance is used only if it accepts the variables of its conclusions.
    """

    def __init__(
        self,
        axioms: Axioms,
        everything: int,
        most_work: float,
        admits: Callable[[int], bool] | None = None,
        *,
        set_letters: int = 0,
    ) -> None:
        self.is_elementary, self.most_work, self._admits = axioms.is_elementary, most_work, admits
        self.matcher = Matcher(axioms, everything, set_letters)
        self.members: dict[Triple, GroundClause | None] = {}
        self.fired: list[GroundClause] = []
        self._done: dict[Triple, None] = {}
        self._queue: deque[Triple] = deque()
        self._waiting: dict[Triple, list[GroundClause]] = {}
        self._awaited: list[Triple] = []
        self._defined: dict[Triple, None] = {}
        self._fire_instances(self.matcher.outright())

    def atom(self, triple: Triple) -> Triple:
        """The form in which a statement is kept. One on sets is tied to its elementary parts."""
        if not self.is_elementary:
            return triple
        a, b, given = triple
        atom = triple if a < b else (b, a, given)
        if (a | b).bit_count() > 2 and atom not in self._defined:
            self._defined[atom] = None
            parts = tuple(map(unordered, chain(atom)))
            for clause in [GroundClause(parts, (atom,)), *(GroundClause((atom,), (part,)) for part in parts)]:
                self._offer(clause)
        return atom

    def claim(self, number: int, claim: Disjunction) -> None:
        premises, alternatives = (
            tuple(map(self.atom, claim.premises)),
            tuple(map(self.atom, claim.alternatives)),
        )
        self._offer(GroundClause(premises, alternatives, number, None, claim))

    def assume(self, atom: Triple, reason: GroundClause | None = None) -> None:
        if atom not in self.members:
            self.members[atom] = reason
            self._queue.append(atom)

    def _offer(self, clause: GroundClause) -> None:
        lacking = [atom for atom in clause.premises if atom not in self._done]
        for atom in set(lacking) if len(lacking) > 1 else lacking:
            self._waiting.setdefault(atom, []).append(clause)
            self._awaited.append(atom)
        if not lacking:
            self._fire(clause)

    def _fire(self, clause: GroundClause) -> None:
        self.fired.append(clause)
        if len(clause.alternatives) == 1:
            self.assume(clause.alternatives[0], clause)

    def run(self, until: Triple | None = None) -> None:
        """To the end, or until a statement is there. Raises TooDense after `most_work` clauses."""
        while self._queue and until not in self.members:
            checkpoint()
            atom = self._queue.popleft()  # The oldest come first, which keeps proofs short.
            self._done[atom] = None
            for clause in self._waiting.get(atom, ()):
                if all(premise in self._done for premise in clause.premises):
                    self._fire(clause)
            self._apply_rules(atom)
            if len(self.fired) > self.most_work:
                raise TooDense("too much follows from the premises to list it")

    def _apply_rules(self, atom: Triple) -> None:
        if self.is_elementary and not is_elementary(atom):
            return
        triples = (atom, mirror(atom)) if self.is_elementary else (atom,)
        self._fire_instances(instance for triple in triples for instance in self.matcher.add(triple))

    def _fire_instances(self, instances: Iterable[tuple[str, Disjunction]]) -> None:
        seen = set()  # A rule that is symmetric in two letters gives each instance twice.
        for rule, literal in instances:
            if self._admits is None or all(map(self._admits, map(support, literal.alternatives))):
                premises, alternatives = literal
                if self.is_elementary:
                    premises, alternatives = (
                        tuple(map(unordered, premises)),
                        tuple(map(unordered, alternatives)),
                    )
                key = frozenset(premises), frozenset(alternatives)
                if key not in seen and key[0].isdisjoint(key[1]):
                    seen.add(key)
                    self._fire(GroundClause(premises, alternatives, None, rule, literal))

    def mark(self) -> tuple[int, ...]:
        """The state between two runs, to which `undo` can return."""
        return len(self.members), len(self.fired), len(self.matcher), len(self._awaited), len(self._defined)

    def undo(self, mark: tuple[int, ...]) -> None:
        members, fired, matched, awaited, defined = mark
        while len(self.members) > members:
            self._done.pop(self.members.popitem()[0], None)
        while len(self._awaited) > awaited:
            self._waiting[self._awaited.pop()].pop()
        while len(self._defined) > defined:
            self._defined.popitem()
        del self.fired[fired:]
        self._queue.clear()
        self.matcher.forget(matched)

    def behind(self, atoms: Iterable[Triple]) -> list[GroundClause]:
        """The clauses that gave these members, each after those that it needs."""
        found: dict[Triple, GroundClause] = {}
        stack = list(atoms)
        while stack:
            if (reason := self.members.get(stack[-1])) is None:
                raise NoProof("the proof goes by cases")
            if waiting := [atom for atom in reason.premises if atom not in found]:
                stack += waiting
            else:
                found.setdefault(stack.pop(), reason)
        return list(found.values())

    def explain(self, triple: Triple, builder: ProofBuilder) -> None:
        """Write a proof of a member, where all claims are plain statements."""
        wanted = self.atom(triple)
        self.run(until=wanted)
        for premises, (atom,), _, rule, literal in self.behind([wanted]):
            if literal is None and len(premises) == 1:
                builder.weaken(premises[0], atom)
            elif literal is None:
                builder.assemble(atom)
            elif rule is None:
                builder.premise(literal.alternatives[0])
            elif self.is_elementary and rule in S1_TO_S6:
                builder.exchange(rule, premises, atom)
            else:
                builder.infer(literal.alternatives[0], rule, *map(builder.oriented, literal.premises))
            builder.oriented(atom)
        builder.oriented(triple)
