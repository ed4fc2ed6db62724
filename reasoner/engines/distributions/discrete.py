"""Whether every discrete distribution, or every positive one, that has some premises has a goal.

No method decides this in general, so the cheap ones come first, and the answer may be unknown.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from reasoner.distributions.classes import DistributionClass, axioms_within
from reasoner.distributions.table import Table
from reasoner.engines.closure import Problem
from reasoner.engines.diagrams.families import within_room
from reasoner.engines.distributions.coins import Coins
from reasoner.engines.distributions.operations import placed_table
from reasoner.engines.distributions.path_tables import path_tables
from reasoner.engines.focus import View, decide, merged
from reasoner.engines.proofs import shortening
from reasoner.engines.proofs.builder import ProofBuilder
from reasoner.errors import Undecided
from reasoner.limits import share_of_time
from reasoner.logic.triples import Triple, chain, first, unordered

#: The published rules have too many instances on more variables than this.
RULES_UP_TO = 8
_QUICK_RULES_UP_TO = 5

#: Of the time that is left, for the axioms, and again for Shannon's inequalities.
_SHARE_FOR_A_PROOF = 0.4


class Finding(NamedTuple):
    """A proof, or else a counterexample."""

    builder: ProofBuilder | None
    table: Table | None = None

    @property
    def follows(self) -> bool:
        return self.builder is not None


@within_room()
def find(problem: Problem, goal: Triple, within: DistributionClass, *, quickly: bool = False) -> Finding:
    """The problem's axioms are those that the class obeys. Raises Undecided if no method settles it.

    `quickly` keeps to a small, fixed amount of work.
    """
    # A tuple of discrete variables is one, so those that always occur together may be merged.
    view = View(problem, merged([goal, *problem.premises]))
    inner, table = _Search(view.lower(), view.down(goal), within, quickly).run()
    if inner is not None:
        view.lift(inner, goal, builder := ProofBuilder())
        return Finding(builder)
    if table is None:
        raise Undecided("no known rule or inequality proves it, and no counterexample turned up")
    place_of = {first(block): place for place, block in enumerate(view.blocks)}
    return Finding(None, placed_table(table, map(place_of.get, range(problem.size))))


class _Search:
    def __init__(self, problem: Problem, goal: Triple, within: DistributionClass, quickly: bool) -> None:
        self._problem, self._goal, self._within, self._quickly = problem, goal, within, quickly
        self._positive = within == "positive"
        self._coins = Coins(problem)

    def run(self) -> Finding:
        if (table := self._coins.counterexample(self._goal, positive=self._positive)) is not None:
            return Finding(None, table)
        if found := self._refuted(path_tables(self._problem, self._goal, positive=self._positive)):
            return found
        for method in self._by_axioms, self._by_shannon:
            with suppress(Undecided), share_of_time(_SHARE_FOR_A_PROOF):
                if (builder := method()) is not None:
                    return Finding(builder)
        is_complete = self._problem.size <= 4
        if not is_complete and (found := self._refuted(self._searched(first=True))):
            return found
        if self._problem.size <= (_QUICK_RULES_UP_TO if self._quickly else RULES_UP_TO) and (
            builder := self._by_known_rules()
        ):
            return Finding(builder)
        if self._quickly and not is_complete:
            return Finding(None)
        return self._refuted(self._searched(first=self._quickly)) or Finding(None)

    def _refuted(self, tables: Iterator[Table]) -> Finding | None:
        good = (t for t in tables if not t.holds(self._goal) and all(map(t.holds, self._problem.premises)))
        return next((Finding(None, table) for table in good), None)

    def _searched(self, *, first: bool) -> Iterator[Table]:
        from reasoner.engines.distributions import functions, positive

        question = self._problem.size, self._problem.premises, self._goal
        if self._positive:
            return positive.candidates(*question, rounds=24 if first else 600)
        return functions.candidates(*question, briefly=first)

    def _by_axioms(self) -> ProofBuilder | None:
        decision = decide(self._problem, self._goal, "auto")
        return shortening.prove(self._problem, self._goal, decision) if decision.follows else None

    def _by_shannon(self) -> ProofBuilder | None:
        from reasoner.engines.distributions.shannon import Program

        found = Program(self._problem.premises, self._coins.unrefuted()).prove(self._goal)
        if found is None:
            return None
        builder = ProofBuilder()
        for premise, _ in found.premises:
            builder.premise(premise)
        builder.add_up(self._goal, found)
        return builder

    def _by_known_rules(self) -> ProofBuilder | None:
        """The rules and the inequalities in turn, each on what the other has given."""
        from reasoner.engines.distributions.shannon import Program
        from reasoner.engines.sat.derivations import Derivations
        from reasoner.engines.sat.grounding import ground_on

        ground = ground_on(self._problem.size, axioms_within(self._within).clauses(elementary=True), True)
        builder, given = ProofBuilder(), list(self._problem.premises)
        while True:
            derivations = Derivations(ground, given)
            known = derivations.derived()
            if set(map(unordered, chain(self._goal))) <= set(known):
                derivations.explain([self._goal], builder)
                return builder
            program = Program(known, Coins(replace(self._problem, premises=known)).unrefuted())
            candidates = sorted(set(program.terms) - set(known))
            sums = [(triple, found) for triple in candidates if (found := program.prove(triple))]
            if not sums:
                return None
            derivations.explain([premise for _, found in sums for premise, _ in found.premises], builder)
            given += [builder.add_up(triple, found) for triple, found in sums]
