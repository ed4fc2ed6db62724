"""Counting and listing a family that is given by one model from each class under renaming.

A model is a row of truth values, and one look-up in the table of symmetries gives all its images. Those
that have the premises are the members. The least image names the class.

Example. The DAG a -> b -> c has the model `a _||_ c | b`. Its six renamings give three distinct rows, so
it stands for three labelled models. The collider's model `a _||_ c` is its dual, and with duality both
have the same least image.

Source: elementary.
"""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from reasoner.engines.counting.constraints import Constraints, statements_of
from reasoner.engines.counting.symmetry import symmetries
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, by_size, members


class Orbits:
    def __init__(self, constraints: Constraints, *, labelled: bool, with_duality: bool) -> None:
        atoms, _, premises = constraints
        self._atoms, self._labelled = atoms, labelled
        self._statements = sorted(statements_of(atoms), key=by_size)
        self._order = atoms.numbers(self._statements)
        self._symmetries = symmetries(atoms, with_duality=with_duality)
        self._premises = [
            (np.abs(literals) - 1, literals > 0) for literals in (np.array(c, int) for c in premises)
        ]

    def count(self, family: Iterable[list[Triple]]) -> int:
        return sum(map(len, self._members(family)))

    def models(self, family: Iterable[list[Triple]]) -> Iterator[list[Triple]]:
        for some in self._members(family):
            yield from ([self._statements[i] for i in members(model)] for model in sorted(some))

    def _members(self, family: Iterable[list[Triple]]) -> Iterator[set[int]]:
        seen = set()
        for model in family:
            checkpoint()
            row = np.zeros(len(self._atoms), dtype=np.bool_)
            row[self._atoms.numbers(model)] = True
            images = row[self._symmetries]
            # A dual need not be in the family, so only the renamings are members.
            chosen = images[: math.factorial(self._atoms.size)]
            for statements, values in self._premises:
                chosen = chosen[(chosen[:, statements] == values).any(axis=1)]
            if self._labelled:
                yield self._numbers(chosen)
            elif len(chosen) and (name := min(self._numbers(images))) not in seen:
                seen.add(name)
                yield {min(self._numbers(chosen))}

    def _numbers(self, rows: NDArray[np.bool_]) -> set[int]:
        packed = np.packbits(rows[:, self._order], axis=1, bitorder="little")
        return {int.from_bytes(row.tobytes(), "little") for row in packed}
