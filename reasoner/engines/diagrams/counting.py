"""The number of models of some clauses, from one decision diagram that holds them all.

The count is exact, but the diagram outgrows memory where Ganak still succeeds, as for the gaussoids on
five variables. So this serves where Ganak cannot be installed.
"""

from collections.abc import Collection, Sequence
from functools import reduce
from operator import or_

from reasoner.engines.diagrams.families import Families, within_room
from reasoner.engines.diagrams.ordering import MAX_VARIABLES
from reasoner.errors import Undecided
from reasoner.logic.triples import Triple, support, unordered


@within_room()
def count_by_diagram(statements: Sequence[Triple], clauses: Collection[Sequence[int]]) -> int:
    """The literal i + 1 says that statement i holds, and its negative that it does not."""
    # A clause is about a few variables. The diagram stays smaller if their statements lie close together.
    used = sorted(
        {abs(literal) for clause in clauses for literal in clause},
        key=lambda number: (support(triple := statements[number - 1]), triple[2], unordered(triple)),
    )
    if len(used) > MAX_VARIABLES:
        raise Undecided(f"{len(used):,} statements pass the limit of {MAX_VARIABLES} for a count by diagrams")
    levels = {number: level for level, number in enumerate(used)}
    families = Families(range(len(used)))
    literals = dict(zip(used, families.having, strict=True))
    literals |= {-number: ~family for number, family in literals.items()}
    models = families.all
    for clause in sorted(clauses, key=lambda clause: sorted(levels[abs(x)] for x in clause), reverse=True):
        models &= reduce(or_, (literals[literal] for literal in clause))
        families.pause()
    return families.count(models) << len(statements) - len(used)
