"""Which models are meant, as clauses with one proposition for each statement and no other.

The models are then exactly the solutions of the clauses. Under S1–S4 only elementary statements need
propositions, since they fix the rest. As in DIMACS, the literal i + 1 says that statement i holds, and its
negative that it does not.

Example. On a, b, c there are six elementary statements, and so 64 sets of them. S1–S4 rule out, for one,
the set of just `a _||_ b` and `a _||_ c | b`, since those imply `a _||_ c`. That leaves 22 semi-graphoids.
The premise `not a _||_ b, c` is one more clause: that `a _||_ b` or `a _||_ c | b` fails.

Source: elementary.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from operator import neg
from typing import NamedTuple, TypeAlias

import numpy as np

from reasoner.engines.closure import Problem
from reasoner.engines.sat.grounding import Atoms, Integers
from reasoner.engines.sat.theory import Theory
from reasoner.errors import Undecided
from reasoner.limits import checkpoint
from reasoner.logic.claims import Disjunction, independence
from reasoner.logic.triples import Triple, chain

#: Each clause has distinct literals, in increasing order.
Clauses: TypeAlias = frozenset[tuple[int, ...]]

MAX_CLAUSES_A_PREMISE = 100_000


class Constraints(NamedTuple):
    atoms: Atoms
    #: The instances of the axioms. They treat all variables alike.
    rules: Clauses
    premises: Clauses


def constraints_of(problem: Problem) -> Constraints:
    rules: set[tuple[int, ...]] = set()

    def add(rows: Integers | Sequence[Sequence[int]]) -> None:
        rules.update(tidy(np.asarray(rows).tolist()))

    theory = Theory(problem, add, elementary=problem.axioms.is_elementary)
    theory.add_rules()
    held = problem.every_premise(elementary=theory.atoms.elementary)
    claims = [*map(independence, held), *problem.disjunctions]
    premises = tidy(clause for claim in claims for clause in _clauses_of(claim, theory.atoms))
    return Constraints(theory.atoms, frozenset(rules), premises)


def _clauses_of(claim: Disjunction, atoms: Atoms) -> Iterator[list[int]]:
    def parts(triple: Triple) -> list[int]:
        literals: list[int] = (atoms.numbers(chain(triple) if atoms.elementary else [triple]) + 1).tolist()
        return literals

    denied = [-part for triple in claim.premises for part in parts(triple)]
    alternatives = list(map(parts, claim.alternatives))
    if math.prod(map(len, alternatives)) > MAX_CLAUSES_A_PREMISE:
        raise Undecided(f"a premise with `or` passes the limit of {MAX_CLAUSES_A_PREMISE:,} clauses")
    return ([*denied, *chosen] for chosen in product(*alternatives))


def tidy(clauses: Iterable[Iterable[int]]) -> Clauses:
    """The clauses, without those that always hold."""
    kept = set()
    for literals in map(set, clauses):
        checkpoint()
        if literals.isdisjoint(map(neg, literals)):
            kept.add(tuple(sorted(literals)))
    return frozenset(kept)


def substituted(clauses: Clauses, numbers: Integers) -> Clauses:
    """The clauses with statement `numbers[i]` in the place of each statement i."""
    positive = (numbers + 1).tolist()
    literals = [0, *positive, *(-literal for literal in reversed(positive))]
    return tidy(map(literals.__getitem__, clause) for clause in clauses)


def statements_of(atoms: Atoms) -> list[Triple]:
    return atoms.triples(np.arange(len(atoms)))
