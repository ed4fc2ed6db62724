"""The cheapest distributions: one coin copied on a set of variables, or coins on a set with even parity.

All other variables are constant. These are the first counterexamples to try. They also prune Shannon
proofs: what one of them refutes, while it has every premise, can have no part in such a proof.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, product

from reasoner.distributions.table import Table
from reasoner.engines.closure import Problem
from reasoner.engines.diagrams.families import Families, Family
from reasoner.engines.diagrams.ordering import MAX_VARIABLES, diagram_order
from reasoner.engines.distributions.operations import placed_table
from reasoner.engines.suggested_graph import links
from reasoner.logic.triples import Triple, members, support

#: A table of parities has a row for each choice of its coins.
MAX_PARITY = 14


class Coins:
    """Each family is a decision diagram of the sets on which the distribution has all the premises."""

    def __init__(self, problem: Problem) -> None:
        self._size, self._premises = problem.size, problem.premises
        is_small = problem.size <= MAX_VARIABLES
        self._families = Families(diagram_order(links(problem)) if is_small else range(problem.size))

    def _broken(self, triple: Triple, *, by_parity: bool) -> Family:
        """Either needs both sides in the set. A copy needs none of it given; a parity, all of it named."""
        between = self._families.between
        scope = between(0, support(triple) if by_parity else ~triple[2])
        return scope & ~between(0, ~triple[0]) & ~between(0, ~triple[1])

    def _allowed(self, *, by_parity: bool) -> Family:
        family = self._families.all
        for premise in self._premises:
            family &= ~self._broken(premise, by_parity=by_parity)
            self._families.pause()
        return family

    @cached_property
    def _copies(self) -> Family:
        return self._allowed(by_parity=False)

    @cached_property
    def _parities(self) -> Family:
        return self._allowed(by_parity=True)

    def counterexample(self, goal: Triple, *, positive: bool) -> Table | None:
        families = self._families
        if not positive and (sets := self._copies & self._broken(goal, by_parity=False)).satisfiable():
            chosen = families.smallest(sets)
            return Table([[0] * self._size, [chosen >> v & 1 for v in range(self._size)]], [1, 1])
        if (sets := self._parities & self._broken(goal, by_parity=True)).satisfiable():
            variables = members(families.smallest(sets))
            if len(variables) <= MAX_PARITY:
                return _parity(variables, self._size, positive)
        return None

    def unrefuted(self) -> Iterator[Triple]:
        """The elementary statements that each of these distributions has."""
        families, variables = self._families, range(self._size)
        having, lacking = families.having, families.lacking
        for i, j in combinations(variables, 2):
            # Both diagrams turn from the sets of a distribution into the sets K at which it breaks i, j.
            copies = families.given(families.given(self._copies, i), j)
            parities = families.given(families.given(self._parities, i), j)
            for v in variables:
                without = families.not_given(copies, v)
                copies = without | lacking[v] & families.given(copies, v)
                parities |= having[v] & families.not_given(parities, v)
            families.pause()
            yield from (
                (1 << i, 1 << j, k) for k in families.sets(~(copies | parities) & lacking[i] & lacking[j])
            )


def _parity(variables: Sequence[int], size: int, positive: bool) -> Table:
    """If odd rows are merely rarer, the table has the same statements, and is positive."""
    rows = list(product((0, 1), repeat=len(variables)))
    weights = [int(positive) + (sum(row) % 2 == 0) for row in rows]
    return placed_table(
        Table(rows, weights), (variables.index(v) if v in variables else None for v in range(size))
    )
