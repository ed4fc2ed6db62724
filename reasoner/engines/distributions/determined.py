"""Making a counterexample have the functions among the premises, and not only their statements.

The other methods see `H(b | A) = 0` as the statement that b is independent of all else given A. So their
table may have b as a function of A *and some noise of its own*. There are two ways to be rid of the noise:
replace b by its law given A, which forgets it; or make it a part of one variable of A. Neither changes a
statement without b, but either may change one with b, so each result is tested again. If none passes, a
table is searched for afresh, with `b _||_ b | A` as one more premise.

Example. Let b be a noisy copy of the coin a. Its law given a is one of two, so the first way makes b an exact
copy. The second way replaces a by the pair of a and b.

Source: the law given A is the minimal sufficient statistic of A for b. The noise is that of the functional
representation lemma (El Gamal and Kim 2011, appendix B).
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, chain, islice, pairwise
from typing import TypeAlias

from reasoner.distributions.table import Table
from reasoner.engines.distributions.operations import refutes
from reasoner.errors import Undecided
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, first, members

Row: TypeAlias = tuple[Hashable, ...]
#: Each value of a variable, with its probability.
Law: TypeAlias = tuple[tuple[int, Fraction], ...]

_MOST_TABLES, _MOST_ROWS = 300, 4_096


def with_functions(
    table: Table, premises: Sequence[Triple], goal: Triple, functions: Sequence[Triple], *, quickly: bool
) -> Table:
    """A table that, like this one, has the premises and lacks the goal, and has the functions too."""
    for each in chain(
        islice(_repaired(table, premises, goal, functions), _MOST_TABLES),
        _searched(len(table.labels), [*premises, *functions], goal, quickly),
    ):
        if all(map(each.holds, functions)) and refutes(each, premises, goal):
            return each
    raise Undecided(
        "the statements that the functions give do not prove it, "
        "and no counterexample that has the functions themselves turned up"
    )


def _searched(size: int, premises: Sequence[Triple], goal: Triple, quickly: bool) -> Iterator[Table]:
    from reasoner.engines.distributions.functions import candidates

    yield from candidates(size, premises, goal, briefly=quickly)


def _repaired(
    table: Table, premises: Sequence[Triple], goal: Triple, functions: Sequence[Triple]
) -> Iterator[Table]:
    """Depth first, each step on the first function that is lacking. A step may undo an earlier one."""
    stack = [(table, 2 * len(functions))]
    while stack:
        checkpoint("giving a counterexample its functions")
        table, steps = stack.pop()
        yield table
        lacking = next((function for function in functions if not table.holds(function)), None)
        if lacking is not None and steps and refutes(table, premises, goal):
            ways = list(_without_noise(table, first(lacking[0]), members(lacking[2])))
            stack += [(way, steps - 1) for way in reversed(ways)]


def _without_noise(table: Table, b: int, of: Sequence[int]) -> Iterator[Table]:
    rows, weights = zip(*table.rows(), strict=True)
    laws = _laws(table, b, of)
    yield Table([_with(row, {b: law}) for row, law in zip(rows, laws, strict=True)], weights)
    for a in of:
        yield Table([_with(row, {a: (row[a], row[b])}) for row in rows], weights)
    # The noise is uniform on [0, 1], and b is the quantile of its law there. Only these cuts matter.
    cuts = sorted({Fraction(0)}.union(*(accumulate(p for _, p in law) for law in set(laws))))
    if len(rows) * len(cuts) <= _MOST_ROWS:
        drawn = [
            (row, _quantile(law, low), low, weight * (high - low))
            for row, law, weight in zip(rows, laws, weights, strict=True)
            for low, high in pairwise(cuts)
        ]
        for a in of:
            yield Table.of_fractions(
                [_with(row, {a: (row[a], noise), b: value}) for row, value, noise, _ in drawn],
                [weight for *_, weight in drawn],
            )


def _laws(table: Table, b: int, of: Sequence[int]) -> list[Law]:
    """For each row, the law of b given its values of `of`."""
    counts: dict[Row, dict[int, int]] = defaultdict(lambda: defaultdict(int))
    keys = []
    for row, weight in table.rows():
        keys.append(tuple(row[a] for a in of))
        counts[keys[-1]][row[b]] += weight
    laws = {
        key: tuple((value, Fraction(weight, sum(its.values()))) for value, weight in sorted(its.items()))
        for key, its in counts.items()
    }
    return [laws[key] for key in keys]


def _quantile(law: Law, level: Fraction) -> int:
    totals = accumulate(p for _, p in law)
    return next(value for (value, _), total in zip(law, totals, strict=True) if total > level)


def _with(row: Row, changes: dict[int, Hashable]) -> Row:
    return tuple(changes.get(v, value) for v, value in enumerate(row))
