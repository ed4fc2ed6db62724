"""The smallest sets of claims that give each statement, and so the smallest conflicts.

A *support* of a statement is a set of claims from which it follows. A clause passes on the union of one
support of each of its conditions, with itself if it is a claim. Supports are taken smallest first, and one
that holds an earlier support of the same statement is passed over. A support that reaches a dependence is a
conflict.

Example. With the claims (1) `a _||_ b`, (2) `a _||_ c | b` and (3) `not a _||_ c`, contraction gives
`a _||_ c` the support {1, 2}, and the dependence makes {1, 2, 3} a conflict.

Source: these are the labels of de Kleer 1986, "An assumption-based TMS". Only a few are kept for each
statement.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import TypeAlias

from reasoner.engines.chaining.forward import GroundClause
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple

Support: TypeAlias = frozenset[int]


class Supports:
    """For any part of the claims, by the clauses that all of them together have fired."""

    def __init__(self, fired: Iterable[GroundClause]) -> None:
        self._facts: dict[int, GroundClause] = {}
        self._outright: list[GroundClause] = []
        self._uses: dict[Triple, list[GroundClause]] = defaultdict(list)
        for clause in fired:
            if len(clause.alternatives) < 2:
                for atom in set(clause.premises):
                    self._uses[atom].append(clause)
                if not clause.premises and clause.claim is not None:
                    self._facts[clause.claim] = clause
                elif not clause.premises:
                    self._outright.append(clause)

    def of(self, kept: Collection[int], each: int) -> tuple[list[Triple], list[Support]]:
        """What the kept claims give without cases, and their conflicts. `each` is the supports to keep."""
        found: dict[Triple, list[Support]] = {}
        conflicts: list[Support] = []
        by_size: dict[int, list[tuple[GroundClause, Support]]] = defaultdict(list)
        by_size[0] = [(clause, frozenset()) for clause in self._outright]
        by_size[1] = [(self._facts[n], frozenset([n])) for n in sorted(self._facts.keys() & kept)]
        while by_size:
            checkpoint()
            size = min(by_size)
            for clause, support in by_size[size]:
                if not clause.alternatives:
                    conflicts.append(support)
                    continue
                earlier = found.setdefault(atom := clause.alternatives[0], [])
                if len(earlier) >= each or any(other <= support for other in earlier):
                    continue
                earlier.append(support)
                for onward in self._uses.get(atom, ()):
                    if onward.claim is None or onward.claim in kept:
                        for union in _unions(onward, atom, support, found, each):
                            by_size[len(union)].append((onward, union))
            del by_size[size]
        return list(found), list(dict.fromkeys(conflicts))


def _unions(
    clause: GroundClause, atom: Triple, support: Support, found: dict[Triple, list[Support]], each: int
) -> list[Support]:
    """The supports that the clause passes on, now that one of its conditions has a new one."""
    if clause.alternatives and len(found.get(clause.alternatives[0], ())) >= each:
        return []
    unions = [support if clause.claim is None else support | {clause.claim}]
    for other in clause.premises:
        if other != atom:
            unions = [union | more for union in unions for more in found.get(other, ())]
            unions = sorted(unions, key=len)[:each] if len(unions) > each else unions
    return unions
