"""Whether every discrete distribution, or every positive one, that has some premises has a goal.

No method decides this in general, so the cheap ones come first, and the answer may be unknown.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, starmap
from typing import TYPE_CHECKING, NamedTuple

from reasoner.distributions.classes import DistributionClass, axioms_within
from reasoner.distributions.table import Table
from reasoner.engines.closure import Problem
from reasoner.engines.diagrams.families import only_if_cheap, within_room
from reasoner.engines.distributions import witnesses
from reasoner.engines.distributions.coins import Coins
from reasoner.engines.distributions.operations import placed_table, refutes
from reasoner.engines.distributions.path_tables import path_tables
from reasoner.engines.focus import View, decide, merged
from reasoner.engines.proofs import shortening
from reasoner.engines.proofs.builder import ProofBuilder
from reasoner.errors import Undecided
from reasoner.limits import share_of_time
from reasoner.logic.claims import dependence, independence
from reasoner.logic.triples import Triple, first

if TYPE_CHECKING:
    from reasoner.engines.distributions.saturation import Method

#: The published rules have too many instances on more variables than this.
RULES_UP_TO = 8
_QUICK_RULES_UP_TO = 5
#: On this many variables, the published rules and the stored witnesses decide every question.
_COMPLETE_UP_TO = 4
#: Each step of a search for tables tests every premise, so with more than these no search is brief.
_BRIEF_UP_TO = 200

#: Of the time that is left, for the axioms, and again for Shannon's inequalities.
_SHARE_FOR_A_PROOF = 0.4
_SHARE_FOR_WIDE_COINS = 0.5
_SHARE_FOR_SUBSPACES, _SHARE_FOR_THE_LONG_SEARCH = 0.15, 0.7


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
        part = f", on the {RULES_UP_TO} variables that were tried" * (len(view.blocks) > RULES_UP_TO)
        raise Undecided(f"no known rule or inequality proves it{part}, and no counterexample turned up")
    place_of = {first(block): place for place, block in enumerate(view.blocks)}
    return Finding(None, placed_table(table, map(place_of.get, range(problem.size))))


class _Search:
    def __init__(self, problem: Problem, goal: Triple, within: DistributionClass, quickly: bool) -> None:
        self._problem, self._goal, self._within, self._quickly = problem, goal, within, quickly
        self._positive = within == "positive"
        self._coins = Coins(problem)

    def run(self) -> Finding:
        later = self._quick_look() if self._quickly else self._attempts()
        return next(filter(None, chain(self._first_look(), later)), Finding(None))

    def _first_look(self) -> Iterator[Finding | None]:
        """Wide premises make the coins' diagrams huge, and an easy verdict must not wait for those."""
        try:
            with only_if_cheap():
                by_coins, is_wide = self._by_coins(), False
        except Undecided:
            by_coins, is_wide = None, True
        yield by_coins
        yield self._refuted(path_tables(self._problem, self._goal, positive=self._positive))
        if is_wide:
            with only_if_cheap():
                by_axioms = self._proved(self._by_axioms)
            yield by_axioms
            by_coins = None
            with suppress(Undecided), share_of_time(_SHARE_FOR_WIDE_COINS), within_room():
                by_coins = self._by_coins()
            yield by_coins
        yield self._proved(self._by_axioms)
        yield self._proved(self._by_shannon)

    def _by_coins(self) -> Finding | None:
        table = self._coins.counterexample(self._goal, positive=self._positive)
        return None if table is None else Finding(None, table)

    def _quick_look(self) -> Iterator[Finding | None]:
        size = self._problem.size
        if size > _COMPLETE_UP_TO and len(self._problem.premises) <= _BRIEF_UP_TO:
            yield self._refuted(self._searched(briefly=True))
        if size <= _QUICK_RULES_UP_TO:
            yield self._by_known_rules()
        if size <= _COMPLETE_UP_TO:
            yield self._refuted(self._placed() if self._positive else self._searched(briefly=True))

    def _attempts(self) -> Iterator[Finding | None]:
        """Proofs and counterexamples in turn, each dearer than the one before."""
        from reasoner.engines.distributions import copies, log_linear

        size = self._problem.size
        is_large = size > _COMPLETE_UP_TO
        if self._positive:
            yield self._refuted(self._placed())
            yield self._by_methods(log_linear.consequences)
        if is_large and len(self._problem.premises) <= _BRIEF_UP_TO:
            yield self._refuted(self._searched(briefly=True))
        if is_large and not self._positive:
            yield self._by_methods(copies.promising)
            yield self._refuted(self._linear(briefly=True))
        rules = partial(self._by_known_rules, log_linear.consequences if self._positive else copies.promising)
        # Rules that see only some of the variables seldom settle it.
        for attempt in (rules, self._by_subspaces) if size <= RULES_UP_TO else (self._by_subspaces, rules):
            yield attempt()
        cut_short = None
        try:
            with share_of_time(_SHARE_FOR_THE_LONG_SEARCH):
                found = self._refuted(self._searched(briefly=False))
        except Undecided as limit:
            found, cut_short = None, limit
        yield found
        if is_large:
            yield self._by_methods(copies.every, copies.with_shannon)
        if cut_short is not None:
            raise cut_short

    def _refuted(self, tables: Iterator[Table]) -> Finding | None:
        good = (t for t in tables if refutes(t, self._problem.premises, self._goal))
        return next((Finding(None, table) for table in good), None)

    def _by_subspaces(self) -> Finding | None:
        if self._problem.size > _COMPLETE_UP_TO and not self._positive:
            with suppress(Undecided), share_of_time(_SHARE_FOR_SUBSPACES):
                return self._refuted(self._linear(briefly=False))
        return None

    def _linear(self, *, briefly: bool) -> Iterator[Table]:
        from reasoner.engines.distributions import matroids

        return matroids.candidates(self._problem.size, self._problem.premises, self._goal, briefly=briefly)

    def _placed(self) -> Iterator[Table]:
        """The stored positive tables, on any four of the variables."""
        claims = [dependence(self._goal), *map(independence, self._problem.premises)]
        return starmap(
            placed_table, witnesses.placed(witnesses.positive_models(), self._problem.size, claims)
        )

    def _searched(self, *, briefly: bool) -> Iterator[Table]:
        from reasoner.engines.distributions import functions, positive

        question = self._problem.size, self._problem.premises, self._goal
        if self._positive:
            return positive.candidates(*question, rounds=24 if briefly else 600)
        return functions.candidates(*question, briefly=briefly)

    def _proved(self, method: Callable[[], ProofBuilder | None]) -> Finding | None:
        with suppress(Undecided), share_of_time(_SHARE_FOR_A_PROOF):
            if (builder := method()) is not None:
                return Finding(builder)
        return None

    def _by_axioms(self) -> ProofBuilder | None:
        decision = decide(self._problem, self._goal, "auto")
        return shortening.prove(self._problem, self._goal, decision) if decision.follows else None

    def _by_shannon(self) -> ProofBuilder | None:
        from reasoner.engines.distributions import shannon

        return shannon.proof_of(self._problem, self._goal, self._coins)

    def _by_methods(self, *methods: "Method") -> Finding | None:
        from reasoner.engines.distributions import saturation

        builder = saturation.prove(self._problem, self._goal, self._problem.axioms, methods)
        return None if builder is None else Finding(builder)

    def _by_known_rules(self, *methods: "Method") -> Finding | None:
        from reasoner.engines.distributions import saturation, shannon

        rules = axioms_within(self._within)
        builder = saturation.prove(
            self._problem, self._goal, rules, [shannon.consequences, *methods], RULES_UP_TO
        )
        return None if builder is None else Finding(builder)
