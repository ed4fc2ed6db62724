"""Claims that arrive one at a time. Forward chaining only ever adds, so each costs just what it newly gives.

To see whether a claim conflicts with those that are known, add it, chain on, and take it all back if a
dependence fires. A claim is settled if it, or its denial, conflicts.

Example. With `a _||_ b` and `not a _||_ c` known, trying `a _||_ c | b` gives `a _||_ c` by contraction,
which is denied. So `a _||_ c | b` is false, and need not be tested.

Source: elementary.
"""

import math
from collections.abc import Sequence
from functools import reduce
from operator import or_

from reasoner.engines.chaining.forward import Chain
from reasoner.engines.chaining.matching import TooDense, has_fresh_letters
from reasoner.engines.chaining.sparse import SparseTheory, most_work, without_composition
from reasoner.engines.chaining.supports import Support
from reasoner.engines.consistency.diagnosis import shrunk
from reasoner.logic.axioms import Axioms
from reasoner.logic.claims import Disjunction
from reasoner.logic.triples import subsets, support

#: Rules with `or` take a fresh search for each claim. Past this many claims, it looks only at the nearest.
_WITH_CASES_UP_TO = 300


class Incremental:
    def __init__(self, axioms: Axioms) -> None:
        self._axioms = axioms
        self._chain = Chain(axioms, 0, most_work(axioms, 0) if "S6" in axioms.names else math.inf)
        self._has_all_rules, self._has_cases = True, False
        self.claims: list[Disjunction] = []
        self._by_variables: dict[int, list[int]] = {}
        #: False once a conflict may have been missed. Those that are found are always real.
        self.is_exact = not has_fresh_letters(axioms)

    def add(self, claim: Disjunction) -> list[int] | None:
        """None; or else the earlier claims that conflict with it, with none to spare, and it is not added."""
        if (found := self._conflict([claim], keep=True)) is None:
            return None
        last = len(self.claims)

        def conflicts_in(kept: Support) -> list[Support]:
            return self._among(sorted(kept - {last}), [claim]) if last in kept else []

        return sorted(shrunk(found, conflicts_in)[0] - {last})

    def implies(self, claim: Disjunction) -> bool:
        return self._conflict(claim.denial(), keep=False) is not None

    def status(self, claim: Disjunction) -> bool | None:
        if self.implies(claim):
            return True
        return False if self._conflict([claim], keep=False) is not None else None

    def _conflict(self, new: Sequence[Disjunction], *, keep: bool) -> Support | None:
        variables = reduce(or_, (support(triple) for claim in new for triple in claim.triples), 0)
        known = self._chain.matcher.everything
        if variables & ~known and has_fresh_letters(self._axioms):
            # Such a rule says more of the claims that are known, once there are more variables.
            self._start_again(known | variables, with_composition=self._has_all_rules)
        chain, mark, is_kept = self._chain, self._chain.mark(), False
        try:
            for number, claim in enumerate(new, start=len(self.claims)):
                chain.claim(number, claim)
            chain.matcher.everything |= variables
            chain.run()
            has_cases = self._has_cases
            for clause in chain.fired[mark[1] :]:
                if not clause.alternatives:
                    return frozenset(
                        c.claim for c in [clause, *chain.behind(clause.premises)] if c.claim is not None
                    )
                has_cases |= len(clause.alternatives) > 1
            if (has_cases or not self._has_all_rules) and (found := self._by_search(new, variables)):
                return found[0]
            if is_kept := keep:
                self._by_variables.setdefault(variables, []).append(len(self.claims))
                self.claims += new
                self._has_cases = has_cases
            return None
        except TooDense:
            if chain.most_work == math.inf:
                raise
            self._start_again(chain.matcher.everything, with_composition=False)
            return self._conflict(new, keep=keep)
        finally:
            if not is_kept:
                chain.undo(mark)

    def _start_again(self, everything: int, *, with_composition: bool) -> None:
        axioms = self._axioms if with_composition else without_composition(self._axioms)
        chain = Chain(axioms, everything, most_work(axioms, 0) if "S6" in axioms.names else math.inf)
        for number, claim in enumerate(self.claims):
            chain.claim(number, claim)
        try:
            chain.run()
        except TooDense:
            if chain.most_work == math.inf:
                raise
            self._start_again(everything, with_composition=False)
            return
        self._chain, self._has_all_rules = chain, with_composition
        self._has_cases |= any(len(clause.alternatives) > 1 for clause in chain.fired)

    def _by_search(self, new: Sequence[Disjunction], variables: int) -> list[Support]:
        """With all the rules: among all claims if they are few, or else those on the same variables."""
        numbers: Sequence[int] = range(len(self.claims))
        if not self._has_all_rules or len(numbers) > _WITH_CASES_UP_TO:
            self.is_exact = False
            is_few = 1 << variables.bit_count() < len(self._by_variables)
            inside = (
                subsets(variables)
                if is_few
                else (each for each in self._by_variables if not each & ~variables)
            )
            numbers = [number for each in inside for number in self._by_variables.get(each, ())]
        return self._among(numbers, new)

    def _among(self, numbers: Sequence[int], new: Sequence[Disjunction]) -> list[Support]:
        known = self.claims
        claims, size = [*(known[n] for n in numbers), *new], self._chain.matcher.everything.bit_length()
        numbers = [*numbers, *range(len(known), len(known) + len(new))]
        conflicts = SparseTheory(size, self._axioms, claims, is_last_resort=True).examine(range(len(claims)))[
            1
        ]
        return [frozenset(map(numbers.__getitem__, conflict)) for conflict in conflicts]
