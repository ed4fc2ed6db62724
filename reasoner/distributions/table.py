"""A discrete distribution, in whole numbers, and the statements that it has."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from typing import Self

from reasoner.distributions.evidence import Distribution
from reasoner.errors import InputError
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, Universe, members

_KEPT_CELLS = 3_000_000


class Table:
    """Each variable's values are numbered from 0. A row is kept as one integer, with a field for each."""

    def __init__(self, rows: Sequence[Sequence[Hashable]], weights: Sequence[int]) -> None:
        self.labels = [list(dict.fromkeys(column)) for column in zip(*rows, strict=True)]
        self._width = max((len(labels) - 1).bit_length() for labels in [*self.labels, [0, 1]])
        numbers = [{label: i for i, label in enumerate(labels)} for labels in self.labels]
        cells: dict[int, int] = defaultdict(int)
        for row, weight in zip(rows, weights, strict=True):
            if weight:
                cells[sum(numbers[v][label] << v * self._width for v, label in enumerate(row))] += weight
        self.total = sum(cells.values())
        self.everything = (1 << len(self.labels)) - 1
        self._cells = dict(cells)
        self._marginals: dict[int, dict[int, int]] = {}
        self._kept = 0
        #: Of the margins computed so far, those whose rows differ in weight.
        self._uneven: set[int] = set()

    @classmethod
    def of_fractions(cls, rows: Sequence[Sequence[Hashable]], weights: Sequence[Fraction]) -> Self:
        scale = math.lcm(*(weight.denominator for weight in weights))
        return cls(rows, [int(weight * scale) for weight in weights])

    @classmethod
    def of(cls, evidence: Distribution, universe: Universe) -> Self:
        """Raises InputError unless the evidence is a distribution of exactly these variables."""
        variables, rows, weights = evidence.variables, evidence.rows, evidence.weights
        if sorted(variables) != sorted(universe.names):
            raise InputError("The table's variables are not those of the question.")
        if len(rows) != len(weights) or any(len(row) != len(variables) for row in rows):
            raise InputError(
                "The table needs a weight for each row, and in each row a value for each variable."
            )
        if sum(weights) != 1 or min(weights) < 0:
            raise InputError("The table's weights must sum to one, and none may be negative.")
        columns = sorted(range(len(variables)), key=lambda column: universe.index[variables[column]])
        return cls.of_fractions([[row[column] for column in columns] for row in rows], weights)

    def __len__(self) -> int:
        return len(self._cells)

    def rows(self) -> Iterator[tuple[tuple[int, ...], int]]:
        return ((tuple(self.values(key, self.everything).values()), w) for key, w in self._cells.items())

    def values(self, key: int, variables: int) -> dict[int, int]:
        return {v: key >> v * self._width & (1 << self._width) - 1 for v in members(variables)}

    @property
    def is_positive(self) -> bool:
        return len(self._cells) == math.prod(map(len, self.labels))

    def fields(self, variables: int) -> int:
        return sum((1 << self._width) - 1 << v * self._width for v in members(variables))

    def marginal(self, variables: int) -> dict[int, int]:
        if variables not in self._marginals:
            checkpoint()
            if self._kept > _KEPT_CELLS:
                self._marginals, self._kept = {}, 0
            fields, sums = self.fields(variables), defaultdict[int, int](int)
            # Summing out one more variable is far less work than starting from the whole table.
            larger = variables | (variables + 1) & self.everything
            for key, weight in self._marginals.get(larger, self._cells).items():
                sums[key & fields] += weight
            self._marginals[variables] = dict(sums)
            self._kept += len(sums)
            if len(set(sums.values())) > 1:
                self._uneven.add(variables)
        return self._marginals[variables]

    def holds(self, triple: Triple) -> bool:
        """Equality on the rows that occur is enough: both sides sum to one, which leaves none for others."""
        a, b, c = triple
        joint, left, right, given = map(self.marginal, (a | b | c, a | c, b | c, c))
        if self._uneven.isdisjoint((a | b | c, a | c, b | c, c)):
            # Each weight is the total over the number of rows, so all rows have the same equation.
            return len(joint) * len(given) == len(left) * len(right)
        x, y, z = map(self.fields, (a | c, b | c, c))
        return all(weight * given[key & z] == left[key & x] * right[key & y] for key, weight in joint.items())

    def cells(self, triple: Triple) -> Iterator[tuple[int, int, int, int, int]]:
        """Each possible key of A, B and C together, with the weights of abc, ac, bc and c there."""
        a, b, c = triple
        joint, left, right, given = map(self.marginal, (a | b | c, a | c, b | c, c))
        z, partners = self.fields(c), defaultdict(list)
        for key in right:
            partners[key & z].append(key)
        for key, weight in left.items():
            checkpoint()
            for other in partners[key & z]:
                yield key | other, joint.get(key | other, 0), weight, right[other], given[key & z]

    def is_within(self, triple: Triple, tolerance: Fraction) -> bool:
        """Whether each probability is this near to what independence would make it, with no rounding."""
        most, scale = tolerance.numerator * self.total, tolerance.denominator
        return all(abs(abc * c - ac * bc) * scale <= most * c for _, abc, ac, bc, c in self.cells(triple))
