"""Counterexamples from the two simplest kinds of dependence between fair coins.

Choose a set of variables, and make all the others constant. In a *copy*, the chosen variables all equal one
coin. In a *parity*, they are coins that are independent except that their sum is even. Either can break
`A _||_ B | C` only if A and B both have a chosen variable. A copy then breaks it iff no chosen variable is
given, and a parity iff every chosen variable is in A, B or C. These conditions are so simple that one
decision diagram holds all the sets whose copy has every premise, and another does so for parities. That
makes them quick, so they are tried before any other counterexample.

They also make the linear program of shannon.py smaller. Every term of such a proof is zero in any
distribution that has the premises. So a statement that one of these breaks cannot be a term.

Example. The copy a = b = c has `a _||_ b | c` and `a _||_ c | b` but not `a _||_ b`, so it refutes
intersection. The parity on a, b, c has `a _||_ b` and `a _||_ c` but not `a _||_ b, c`, so it refutes
composition.

Source: both distributions are textbook examples. Searching them by diagrams is particular to this project.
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
    """The sets of variables whose copy has all the premises, and those whose parity has, as two diagrams."""

    def __init__(self, problem: Problem) -> None:
        self._size, self._premises = problem.size, problem.premises
        is_small = problem.size <= MAX_VARIABLES
        self._families = Families(diagram_order(links(problem)) if is_small else range(problem.size))

    def _broken(self, triple: Triple, *, by_parity: bool) -> Family:
        """The sets whose copy, or parity, breaks the statement.

        Such a set meets both sides. For a copy it avoids the given variables, and for a parity it lies
        within the statement's variables.
        """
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
        """The elementary statements that hold in every copy and every parity that has the premises."""
        families, variables = self._families, range(self._size)
        having, lacking = families.having, families.lacking
        for i, j in combinations(variables, 2):
            # Find each K at which `i _||_ j | K` is broken. The chosen set must have i and j. Then K must
            # avoid the rest of it for a copy, and contain the rest of it for a parity.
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
    """The table of a parity. If `positive`, odd rows get half the weight of even ones, instead of none."""
    rows = list(product((0, 1), repeat=len(variables)))
    weights = [int(positive) + (sum(row) % 2 == 0) for row in rows]
    return placed_table(
        Table(rows, weights), (variables.index(v) if v in variables else None for v in range(size))
    )
