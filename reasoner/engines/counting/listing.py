"""Listing the models one after another, in memory that does not grow with their number.

The search decides each statement in turn, first that it fails and then that it holds. After each choice, a
clause with just one open literal makes that literal true. So the rules close the model as it grows, and
few choices lead nowhere.

Read a model as a binary number, with a bit for each statement. Up to symmetry, a class is listed by its
least member that has the premises. A branch is left as soon as some image of it is sure to be smaller,
whatever the open statements turn out to be, and sure to have the premises. Most models are never reached.

Example. On a, b, c the lowest bits are `a _||_ b`, `a _||_ c` and `b _||_ c`. Once all higher ones have
failed and `b _||_ c` holds, the branch where `a _||_ c` fails is left: swapping a and b makes it smaller.

Source: unit propagation is from Davis, Logemann and Loveland 1962. Keeping to least members is orderly
generation (Read 1978).
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from reasoner.engines.counting.constraints import Clauses, Constraints, statements_of, substituted
from reasoner.engines.sat.grounding import Integers
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, by_size, mask_of, members


class Search:
    """A set of literals is a bit mask: bit i says that statement i holds, and bit size + i that it fails."""

    def __init__(self, size: int, clauses: Clauses) -> None:
        self.size, self._clauses = size, clauses
        #: For each literal, the clauses that have its opposite.
        self._weakened: list[list[int]] = [[] for _ in range(2 * size)]
        for clause in clauses:
            checkpoint()
            mask = self.mask(clause)
            for literal in clause:
                self._weakened[self._bit(-literal)].append(mask)

    def _bit(self, literal: int) -> int:
        return literal - 1 if literal > 0 else self.size - literal - 1

    def mask(self, literals: Iterable[int]) -> int:
        return mask_of(map(self._bit, literals))

    def entails(self, clause: Sequence[int]) -> bool:
        """Whether propagation alone shows it. If not, the clause may follow all the same."""
        return self.propagated(0, self.mask(-literal for literal in clause)) is None

    def start(self) -> int | None:
        units = self.mask(clause[0] for clause in self._clauses if len(clause) == 1)
        return None if () in self._clauses else self.propagated(0, units)

    def propagated(self, true: int, new: int) -> int | None:
        """The true literals with the new ones and all that those force, or None if they break a clause."""
        size, weakened = self.size, self._weakened
        true |= new
        possible = ~(true >> size | true << size)
        while new:
            bit = new.bit_length() - 1
            new ^= 1 << bit
            for clause in weakened[bit]:
                if not clause & true:
                    left = clause & possible
                    if not left:
                        return None
                    if not left & (left - 1):
                        true, new = true | left, new | left
                        possible &= ~(left >> size | left << size)
        return None if true & true >> size else true


class _Images:
    """All images of a branch in one long integer, so that one subtraction compares it with them all.

    Each image has a field, with a bit for each statement that it may yet have, and a guard bit above those.
    """

    def __init__(self, search: Search, symmetries: Integers, premises: Clauses) -> None:
        self._size = size = search.size
        starts = range(0, (size + 1) * len(symmetries), size + 1)
        self._ones = mask_of(starts)
        self._guards = self._ones << size
        self.whole = self._guards - self._ones
        self._places = [mask_of(column.tolist()) for column in np.argsort(symmetries).T + starts]
        cases: dict[Clauses, int] = defaultdict(int)
        for start, symmetry in zip(starts, symmetries, strict=True):
            cases[substituted(premises, symmetry) - premises] |= 1 << start + size
        #: The guards of some images, and what the model must obey besides for those to have the premises.
        self._cases = [(guards, list(map(search.mask, clauses))) for clauses, guards in cases.items()]

    def without(self, images: int, literals: int) -> int:
        """The images, less the statements that these literals deny."""
        for statement in members(literals >> self._size):
            images ^= self._places[statement]
        return images

    def has_smaller(self, images: int, true: int) -> bool:
        least = true & ((1 << self._size) - 1)
        smaller = self._guards & ~((images | self._guards) - least * self._ones)
        return bool(smaller) and any(
            all(map(true.__and__, clauses)) and smaller & guards for guards, clauses in self._cases
        )


def models(constraints: Constraints, symmetries: Integers | None = None) -> Iterator[list[Triple]]:
    """Each model, or one from each class. Every symmetry must keep the constraints' rules."""
    atoms, rules, premises = constraints
    size, statements = len(atoms), sorted(statements_of(atoms), key=by_size)
    numbers = atoms.numbers(statements)
    rank = np.argsort(numbers)
    search = Search(size, substituted(rules | premises, rank))
    moved = np.arange(size)[None] if symmetries is None else rank[symmetries[:, numbers]]
    images = _Images(search, moved, substituted(premises, rank))
    return ([statements[i] for i in members(model)] for model in _solutions(search, images))


def _solutions(search: Search, images: _Images) -> Iterator[int]:
    size, everything = search.size, (1 << search.size) - 1
    stack = [] if (start := search.start()) is None else [(start, images.without(images.whole, start))]
    while stack:
        checkpoint()
        true, possible = stack.pop()
        if images.has_smaller(possible, true):
            continue
        if not (undecided := everything & ~(true | true >> size)):
            yield true & everything
            continue
        highest = 1 << undecided.bit_length() - 1
        for choice in highest, highest << size:
            if (grown := search.propagated(true, choice)) is not None:
                stack.append((grown, images.without(possible, grown ^ true)))
