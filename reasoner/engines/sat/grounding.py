"""Turning rules into propositional clauses, by writing out every instance of them.

On a fixed set of variables there are finitely many statements. Each gets a number, and becomes a
proposition that is true if the statement holds. An instance of a rule puts disjoint sets of variables in
place of the rule's letters, a single variable for each small letter. It is stored as a row of numbers:
those of its premises, and then those of the alternatives that it concludes.

In a rule with four letters, each of n variables goes to one letter or to none, so there are up to 5^n
instances. They are therefore built as whole NumPy arrays, not one at a time.

Example. On a, b, c there are six elementary statements, of which `a _||_ b` is number 0, `a _||_ c` is 1
and `a _||_ c | b` is 4. By contraction and decomposition, 0 and 4 give 1, which is the row [0, 4, 1]. That
clause has six rows, one for each order of the three variables.

Source: elementary. Logicians call it grounding.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from reasoner.errors import Undecided
from reasoner.limits import checkpoint
from reasoner.logic.rules import Clause, is_single
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, unordered
from reasoner.syntax.statements import parse_statement

Integers: TypeAlias = NDArray[np.int64]

MAX_INSTANCES = 6_000_000


class Atoms:
    """The statements on `size` variables, numbered from 0: unordered elementary ones, or ordered triples."""

    def __init__(self, size: int, *, elementary: bool) -> None:
        self.size, self.elementary = size, elementary
        self._shape = Clause(
            "statement", (parse_statement("a _||_ b | L" if elementary else "A _||_ B | C"),), ()
        )
        require_room(size, [self._shape])
        self._keys = np.unique(self._instance_keys(self._shape))

    def __len__(self) -> int:
        return len(self._keys)

    def numbers(self, triples: Iterable[Triple]) -> Integers:
        n = self.size
        keys = [
            a | b << n | c << 2 * n for a, b, c in (map(unordered, triples) if self.elementary else triples)
        ]
        return np.searchsorted(self._keys, keys)

    def triples(self, numbers: Integers | list[int]) -> list[Triple]:
        n, full = self.size, (1 << self.size) - 1
        return [(key & full, key >> n & full, key >> 2 * n) for key in self._keys[numbers].tolist()]

    def instances(self, clause: Clause) -> Integers:
        """A row for each instance: the numbers of its premises, and then of its alternatives."""
        return np.searchsorted(self._keys, self._instance_keys(clause))

    def _instance_keys(self, clause: Clause) -> Integers:
        values = _assignments(self.size, clause.letters)

        def masks(statement: Statement) -> list[Integers]:
            parts = statement.a, statement.b, statement.given
            return [values[[clause.letters.index(letter) for letter in part]].sum(axis=0) for part in parts]

        columns, has_sides = [], np.ones(values.shape[1], dtype=bool)
        for a, b, c in map(masks, clause.statements):
            has_sides &= (a != 0) & (b != 0)
            if self.elementary:
                a, b = np.minimum(a, b), np.maximum(a, b)
            columns.append(a | b << self.size | c << 2 * self.size)
        return np.stack(columns, axis=1)[has_sides]


def _assignments(size: int, letters: list[str]) -> Integers:
    """A column for each way to give the letters disjoint sets, with one variable to each small letter."""
    singles = [row for row, letter in enumerate(letters) if is_single(letter)]
    values = np.zeros((len(letters), 1), dtype=np.int64)
    for variable in range(size):
        checkpoint()
        options = [values]
        for row in range(len(letters)):
            option = values[:, values[row] == 0] if row in singles else values.copy()
            option[row] |= 1 << variable
            options.append(option)
        values = np.concatenate(options, axis=1)
    return values[:, (values[singles] != 0).all(axis=0)]


def require_room(size: int, clauses: Iterable[Clause]) -> None:
    instances = 0
    for clause in clauses:
        singles = sum(map(is_single, clause.letters))
        # Assignments that leave some small letters out are built too, before they are dropped.
        for used in range(min(singles, size) + 1):
            others = (len(clause.letters) - singles + 1) ** (size - used)
            instances += math.comb(singles, used) * math.perm(size, used) * others
    if instances > MAX_INSTANCES:
        raise Undecided(
            f"on {size} variables, writing out these axioms passes the limit of {MAX_INSTANCES:,} instances"
        )


@lru_cache(maxsize=8)
def atoms_on(size: int, elementary: bool) -> Atoms:
    return Atoms(size, elementary=elementary)


class Ground:
    """Every instance of some clauses."""

    def __init__(self, size: int, clauses: tuple[Clause, ...], *, elementary: bool) -> None:
        require_room(size, clauses)
        self.atoms = atoms_on(size, elementary)
        self.tables = [(clause, self.atoms.instances(clause)) for clause in clauses]


@lru_cache(maxsize=4)
def ground_on(size: int, clauses: tuple[Clause, ...], elementary: bool) -> Ground:
    return Ground(size, clauses, elementary=elementary)
