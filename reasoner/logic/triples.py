"""Statements as bit masks, the form in which all computing is done."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, compress
from typing import TypeAlias

from reasoner.errors import InputError, suggestion
from reasoner.logic.names import pieces, spell
from reasoner.logic.statement import Statement

#: The sets A, B and C of `A _||_ B | C`. Bit i stands for variable i of a Universe.
Triple: TypeAlias = tuple[int, int, int]


_DIGITS = bytes.maketrans(b"\0\1", b"01")
#: A set with more names than this is large. Two sets are near if they differ in no more than that many.
_LARGE, _NEAR = 32, 4


class Universe:
    """The variables of a problem, numbered from 0."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self.index = {name: i for i, name in enumerate(self.names)}
        # Neighbouring steps of a proof, and the results in a log, share most of their sets.
        self._set_of = lru_cache(maxsize=256)(self._decoded)
        self._mask_of = lru_cache(maxsize=4096)(self._encoded)
        # Their large sets differ in few names, so each is quickest made from one of the last few.
        self._recent: tuple[tuple[int, frozenset[str]], ...] = ()
        self.everything = (1 << len(self.names)) - 1

    def __len__(self) -> int:
        return len(self.names)

    def numbers(self, names: Iterable[str]) -> list[int]:
        """The variables' numbers, in increasing order."""
        try:
            return sorted([self.index[name] for name in names])
        except KeyError:
            name = min(name for name in names if name not in self.index)
            parts = ", ".join(pieces(name)) if set(pieces(name)) <= self.index.keys() else ""
            hint = f" It is one name: for the set, write {parts}." if parts else suggestion(name, self.names)
            raise InputError(f"There is no variable {spell(name)}.{hint}") from None

    def mask(self, names: Iterable[str]) -> int:
        if isinstance(names, frozenset) and len(names) > _LARGE:
            mask = int(bytes(map(names.__contains__, self.names)).translate(_DIGITS)[::-1], 2)
            if mask.bit_count() == len(names):
                return mask
        return mask_of(self.numbers(names))

    def named(self, mask: int) -> list[str]:
        if mask.bit_count() > _NEAR:
            return list(compress(self.names, _bits(mask)))
        names, mask = [], mask & self.everything
        while mask:
            names.append(self.names[first(mask)])
            mask &= mask - 1
        return names

    def _decoded(self, mask: int) -> frozenset[str]:
        if mask.bit_count() <= _LARGE:
            return frozenset(self.named(mask))
        for old_mask, old in self._recent:
            if (mask ^ old_mask).bit_count() <= _NEAR:
                return self._remember(mask, frozenset(self.named(mask ^ old_mask)) ^ old)
        return self._remember(mask, frozenset(self.named(mask)))

    def _encoded(self, names: frozenset[str]) -> int:
        if len(names) <= _LARGE:
            return self.mask(names)
        for old_mask, old in self._recent:
            if abs(len(names) - len(old)) <= 1 and len(changed := old ^ names) <= _NEAR:
                self._remember(mask := old_mask ^ self.mask(changed), names)
                return mask
        self._remember(mask := self.mask(names), names)
        return mask

    def _remember(self, mask: int, names: frozenset[str]) -> frozenset[str]:
        self._recent = (mask, names), *self._recent[:2]
        return names

    def encode(self, statement: Statement) -> Triple:
        return self._mask_of(statement.a), self._mask_of(statement.b), self._mask_of(statement.given)

    def decode(self, triple: Triple) -> Statement:
        return Statement(*map(self._set_of, triple))


def mask_of(numbers: Iterable[int]) -> int:
    mask = 0
    for i in numbers:
        mask |= 1 << i
    return mask


def _bits(mask: int) -> bytes:
    """A byte for each bit, the lowest first."""
    return bin(mask)[:1:-1].encode().replace(b"0", b"\0")


def members(mask: int) -> list[int]:
    """The numbers of the set bits, in increasing order."""
    if mask & (mask - 1) == 0:
        return [mask.bit_length() - 1] if mask else []
    return list(compress(range(mask.bit_length()), _bits(mask)))


def first(mask: int) -> int:
    """The number of the lowest set bit."""
    return (mask & -mask).bit_length() - 1


def singletons(mask: int) -> list[int]:
    return [1 << i for i in members(mask)]


def subsets(mask: int) -> Iterator[int]:
    """Every subset, the empty one first."""
    subset = 0
    yield subset
    while subset := (subset - mask) & mask:
        yield subset


def support(triple: Triple) -> int:
    return triple[0] | triple[1] | triple[2]


def mirror(triple: Triple) -> Triple:
    return triple[1], triple[0], triple[2]


def unordered(triple: Triple) -> Triple:
    """The one orientation in which a statement is kept where symmetry is assumed."""
    return triple if triple[0] < triple[1] else mirror(triple)


def by_size(triple: Triple) -> tuple[int, int, list[list[int]]]:
    """A sort key that puts statements on fewer variables first."""
    return support(triple).bit_count(), triple[2].bit_count(), [members(mask) for mask in triple]


def is_elementary(triple: Triple) -> bool:
    return triple[0].bit_count() == triple[1].bit_count() == 1


def covers(strong: Triple, weak: Triple) -> bool:
    """Whether `weak` is `strong` with variables of its sides dropped, or moved behind the bar."""
    (a, b, c), (x, y, z) = strong, weak
    return not (x & ~a or y & ~b or c & ~z or z & ~(a | b | c))


def elementary_parts(triple: Triple) -> Iterator[Triple]:
    """The elementary statements that `triple` covers. Under S1–S4 it holds iff they all do (Matúš)."""
    a, b, c = triple
    for i in singletons(a):
        for j in singletons(b):
            for more in subsets((a | b) & ~(i | j)):
                yield unordered((i, j, c | more))


def chain(triple: Triple) -> Iterator[Triple]:
    """The |A|·|B| elementary parts from which contraction alone rebuilds `triple`: the chain rule."""
    a, b, c = triple
    for i in singletons(a):
        for j in singletons(b):
            yield i, j, c | a & (i - 1) | b & (j - 1)


def elementary_statements(size: int) -> Iterator[Triple]:
    """All of them on `size` variables, unordered, with the smallest conditioning sets first."""
    for count in range(size - 1):
        for given in map(mask_of, combinations(range(size), count)):
            yield from ((i, j, given) for i, j in combinations(singletons((1 << size) - 1 ^ given), 2))
