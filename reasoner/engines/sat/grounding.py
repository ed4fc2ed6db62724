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
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from reasoner.errors import Undecided
from reasoner.limits import checkpoint
from reasoner.logic.rules import Clause, is_single
from reasoner.logic.triples import Triple, unordered
from reasoner.syntax.statements import parse_statement

Integers: TypeAlias = NDArray[np.signedinteger[Any]]

MAX_INSTANCES = 6_000_000


class Atoms:
    """The statements on `size` variables, numbered from 0: unordered elementary ones, or ordered triples."""

    def __init__(self, size: int, *, elementary: bool) -> None:
        self.size, self.elementary = size, elementary
        shape = Clause("statement", (parse_statement("a _||_ b | L" if elementary else "A _||_ B | C"),), ())
        require_room(size, [shape])
        # A statement's sets pick a slot each, and the sum of the three has its number.
        bits = np.arange(1 << size)[:, None] >> np.arange(size) & 1
        if elementary:
            index = bits @ np.arange(size)
            slots = index * size << size, index << size, np.arange(1 << size)
        else:
            digits = bits @ 4 ** np.arange(size)
            slots = digits, 2 * digits, 3 * digits
        self._slots = [each.astype(np.int32) for each in slots]
        [(a, b, c)] = _instance_sets(size, shape)
        first, second = (np.minimum(a, b), np.maximum(a, b)) if elementary else (a, b)
        keys = first | second.astype(np.int64) << size | c.astype(np.int64) << 2 * size
        self._keys, numbers = np.unique(keys, return_inverse=True)
        self._number = np.zeros(size * size << size if elementary else 4**size, dtype=np.int32)
        self._number[self._slot(a, b, c)] = numbers

    def _slot(self, a: Integers, b: Integers, c: Integers) -> Integers:
        slot: Integers = self._slots[0].take(a) + self._slots[1].take(b) + self._slots[2].take(c)
        return slot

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
        # Each column is kept in one piece, since the searches read whole columns.
        return np.stack(
            [self._number.take(self._slot(*sets)) for sets in _instance_sets(self.size, clause)]
        ).T


def _instance_sets(size: int, clause: Clause) -> Iterator[list[Integers]]:
    """For each statement of the clause, its three sets in each instance."""
    values = _assignments(size, clause.letters)

    def union(letters: frozenset[str]) -> Integers:
        rows = [clause.letters.index(letter) for letter in letters]
        masks: Integers = values[rows].sum(axis=0, dtype=values.dtype)
        return masks

    sides = {side for statement in clause.statements for side in (statement.a, statement.b)}
    if may_be_empty := [side for side in sides if not any(map(is_single, side))]:
        values = values.compress(np.all([union(side) != 0 for side in may_be_empty], axis=0), axis=1)
    for statement in clause.statements:
        checkpoint()
        yield list(map(union, statement.sets))


def _assignments(size: int, letters: list[str]) -> Integers:
    """A column for each way to give the letters disjoint sets, with one variable to each small letter."""
    singles = [row for row, letter in enumerate(letters) if is_single(letter)]
    values = np.zeros((len(letters), 1), dtype=np.int32)
    for variable in range(size):
        checkpoint()
        options = [values]
        for row in range(len(letters)):
            option = values.compress(values[row] == 0, axis=1) if row in singles else values.copy()
            option[row] |= 1 << variable
            options.append(option)
        values = np.concatenate(options, axis=1)
    return values.compress((values[singles] != 0).all(axis=0), axis=1)


def broken(clause: Clause, rows: Integers, holds: NDArray[np.bool_]) -> Integers:
    """The instances whose premises all hold, and none of whose alternatives does."""
    is_broken, lacks = np.ones(len(rows), dtype=bool), ~holds
    for place, column in enumerate(rows.T):
        is_broken &= (holds if place < len(clause.premises) else lacks).take(column)
    return rows[np.flatnonzero(is_broken)]


def require_room(size: int, clauses: Iterable[Clause], most: int = MAX_INSTANCES) -> None:
    instances = 0
    for clause in clauses:
        singles = sum(map(is_single, clause.letters))
        # Assignments that leave some small letters out are built too, before they are dropped.
        for used in range(min(singles, size) + 1):
            others = (len(clause.letters) - singles + 1) ** (size - used)
            instances += math.comb(singles, used) * math.perm(size, used) * others
    if instances > most:
        raise Undecided(
            f"on {size} variables, writing out these axioms passes the limit of {most:,} instances"
        )


@lru_cache(maxsize=8)
def atoms_on(size: int, elementary: bool) -> Atoms:
    return Atoms(size, elementary=elementary)


class Ground:
    """Every instance of some clauses."""

    def __init__(self, size: int, clauses: tuple[Clause, ...], *, elementary: bool) -> None:
        self.atoms = atoms_on(size, elementary)
        self.tables = [(clause, self.atoms.instances(clause)) for clause in clauses]


_kept_ground = lru_cache(maxsize=4)(Ground)


def ground_on(size: int, clauses: tuple[Clause, ...], elementary: bool, most: int = MAX_INSTANCES) -> Ground:
    """Callers with different limits share the same instances."""
    require_room(size, clauses, most)
    return _kept_ground(size, clauses, elementary=elementary)
