"""Counting the models of some clauses, with one decision diagram that holds them all.

Here a diagram's questions are about statements, not variables: each asks whether one statement is in the
model. Start from all sets of statements, and for each clause keep only the sets that obey it. The diagram
then gives the number that are left, without listing them. A statement that no clause mentions stays out of
the diagram, and doubles the count.

The count is exact, but the diagram runs out of memory on problems that Ganak can still count, such as the
gaussoids on five variables. So this is the fallback for systems where Ganak cannot be installed.

Example. On a, b, c there are six elementary statements. Take the one clause that `a _||_ b` and
`a _||_ c | b` imply `a _||_ c`. It allows 7 of the 8 choices for those three statements. The other three
are free, so there are 7 * 8 = 56 models.

Source: counting on a diagram is standard (Bryant 1986).
"""

from collections.abc import Collection, Sequence
from functools import reduce
from itertools import chain
from operator import or_

from reasoner.engines.diagrams.families import Families, Family, within_room
from reasoner.engines.diagrams.ordering import MAX_VARIABLES
from reasoner.errors import Undecided
from reasoner.logic.triples import Triple, support, unordered


@within_room()
def count_by_diagram(
    statements: Sequence[Triple],
    clauses: Collection[Sequence[int]],
    cases: Sequence[Collection[Sequence[int]]],
) -> int:
    """The literal i + 1 says that statement i holds, and its negative that it does not.

    If there are cases, all the clauses of one of them must hold too.
    """
    # A clause is about a few variables. The diagram stays smaller if their statements lie close together.
    used = sorted(
        {abs(literal) for clause in chain(clauses, *cases) for literal in clause},
        key=lambda number: (support(triple := statements[number - 1]), triple[2], unordered(triple)),
    )
    if len(used) > MAX_VARIABLES:
        raise Undecided(f"{len(used):,} statements pass the limit of {MAX_VARIABLES} for a count by diagrams")
    levels = {number: level for level, number in enumerate(used)}
    families = Families(range(len(used)))
    literals = dict(zip(used, families.having, strict=True))
    literals |= {-number: ~family for number, family in literals.items()}

    def obeying(models: Family, some: Collection[Sequence[int]]) -> Family:
        for clause in sorted(some, key=lambda clause: sorted(levels[abs(x)] for x in clause), reverse=True):
            models &= reduce(or_, (literals[literal] for literal in clause), families.none)
            families.pause()
        return models

    models = obeying(families.all, clauses)
    if cases:
        models = reduce(or_, (obeying(models, case) for case in cases))
    return families.count(models) << len(statements) - len(used)
