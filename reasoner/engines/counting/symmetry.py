"""Renamings and duality, as permutations of the numbered statements.

A renaming of the variables moves each statement to another. So does duality, which gives a statement all
the variables that it did not mention, in place of those that it was given. The two commute, so on n
variables there are n! symmetries, or twice as many with duality. A symmetry is kept as an array, and the
image of a model has statement i iff the model has statement `symmetry[i]`.

Example. On a, b, c, swapping a and c exchanges `a _||_ b` with `b _||_ c`, and keeps `a _||_ c`. Duality
exchanges `a _||_ b` with `a _||_ b | c`.

Source: duality is from Matúš 1992. Two renamings are conjugate iff their cycles have the same lengths.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np

from reasoner.engines.counting.constraints import statements_of
from reasoner.engines.sat.grounding import Atoms, Integers
from reasoner.limits import checkpoint
from reasoner.logic.triples import support


def renaming(atoms: Atoms, order: Sequence[int]) -> Integers:
    checkpoint()
    renamed = [0]
    for variable in order:
        renamed += [mask | 1 << variable for mask in renamed]
    return atoms.numbers((renamed[a], renamed[b], renamed[c]) for a, b, c in statements_of(atoms))


def duality(atoms: Atoms) -> Integers:
    everything = (1 << atoms.size) - 1
    return atoms.numbers((a, b, everything ^ support((a, b, c))) for a, b, c in statements_of(atoms))


def symmetries(atoms: Atoms, *, with_duality: bool) -> Integers:
    """A row for each. The renamings come first, and the identity first of those."""
    table = np.arange(len(atoms))[None]
    for last in range(1, atoms.size):
        swaps = ([{v: last, last: v}.get(u, u) for u in range(atoms.size)] for v in range(last))
        table = np.concatenate([table, *(table[:, renaming(atoms, swap)] for swap in swaps)])
    return np.concatenate([table, table[:, duality(atoms)]]) if with_duality else table


def conjugacy_classes(atoms: Atoms, *, with_duality: bool) -> Iterator[tuple[Integers, int]]:
    """A symmetry from each class, with the size of the class."""
    for lengths in _partitions(atoms.size, atoms.size):
        cycles = pairwise(accumulate(lengths, initial=0))
        member = renaming(atoms, [v for start, end in cycles for v in (*range(start + 1, end), start)])
        commuting = math.prod(
            length**times * math.factorial(times) for length, times in Counter(lengths).items()
        )
        size = math.factorial(atoms.size) // commuting
        yield member, size
        if with_duality:
            yield member[duality(atoms)], size


def _partitions(total: int, largest: int) -> Iterator[tuple[int, ...]]:
    if total == 0:
        yield ()
    for part in range(1, min(total, largest) + 1):
        yield from ((part, *rest) for rest in _partitions(total - part, part))


def cycles_of(symmetry: Integers) -> tuple[Integers, Integers]:
    """The least statement of each cycle, and for each statement the number of its cycle."""
    least = np.arange(len(symmetry))
    while not np.array_equal(least, lower := np.minimum(least, least[symmetry])):
        least = lower
    return np.unique(least, return_inverse=True)
