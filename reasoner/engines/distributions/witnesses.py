"""The distributions on four variables that tools/find_witnesses.py found, one of each type."""

import json
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import combinations, permutations
from typing import TypeVar

from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.table import Table
from reasoner.engines.distributions.operations import placed_table
from reasoner.limits import checkpoint
from reasoner.logic.claims import Disjunction
from reasoner.logic.encodings import read_encoding
from reasoner.logic.triples import Triple, chain, elementary_statements, mask_of, members, unordered

W = TypeVar("W", Table, Gaussian)

#: The witnesses are tried in every place on up to this many variables.
_PLACED_UP_TO = 16
_BIT = {triple: 1 << place for place, triple in enumerate(elementary_statements(4))}


def _tables(key: str) -> list[Table]:
    kept = json.loads(read_encoding("witnesses.json"))[key]
    return [Table(list(weights), list(weights.values())) for weights in kept]


@cache
def tables() -> list[Table]:
    """Up to renaming, each discrete model is the intersection of some of theirs."""
    return _tables("tables")


@cache
def positive_tables() -> list[Table]:
    """The same for the models of strictly positive distributions."""
    return _tables("positive")


@cache
def gaussians() -> list[Gaussian]:
    """Up to renaming, each Gaussian model is one of theirs."""
    kept = json.loads(read_encoding("witnesses.json"))["matrices"]
    return [Gaussian([list(map(Fraction, row.split())) for row in matrix]) for matrix in kept]


@cache
def gaussian_models() -> dict[int, tuple[Gaussian, tuple[int, ...]]]:
    return _models(gaussians())


@cache
def positive_models() -> dict[int, tuple[Table, tuple[int, ...]]]:
    return _models(sorted(positive_tables(), key=lambda table: (len(table), table.total)))


def _models(witnesses: Sequence[W]) -> dict[int, tuple[W, tuple[int, ...]]]:
    """For each model, as a bit for each elementary statement, a witness and the order of its variables."""
    moves, found = [], {}
    for order in permutations(range(4)):
        renamed = ([mask_of(order[v] for v in members(mask)) for mask in t] for t in _BIT)
        moves.append((order, [_BIT[unordered((a, b, c))] for a, b, c in renamed]))
    for witness in witnesses:
        own = sum(bit for triple, bit in _BIT.items() if witness.holds(triple))
        for order, moved in moves:
            found[mask_of(place for place, there in enumerate(moved) if own & there)] = witness, order
    return found


def _parts(chosen: Sequence[int], triple: Triple) -> int:
    """The bits of what a statement says of the chosen variables."""
    a, b, c = (mask_of(k for k, v in enumerate(chosen) if mask >> v & 1) for mask in triple)
    return sum(_BIT[unordered(part)] for part in chain((a, b, c)))


def placed(
    models: dict[int, tuple[W, tuple[int, ...]]], size: int, claims: Sequence[Disjunction]
) -> Iterator[tuple[W, list[int | None]]]:
    """Witnesses that meet the claims on four of the variables, if the others are independent of all.

    With each comes, for each variable, the one of its four that it is, if any.
    """
    # Most choices fail a dependence at once, so those come first.
    claims = sorted(claims, key=lambda claim: len(claim.alternatives))
    for chosen in combinations(range(size), min(size, 4)) if size <= _PLACED_UP_TO else ():
        checkpoint()
        parts = partial(_parts, chosen)
        left = list(models)
        for claim in claims:
            premises, alternatives = (list(map(parts, side)) for side in claim)
            left = [m for m in left if any(p & ~m for p in premises) or any(not a & ~m for a in alternatives)]
            if not left:
                break
        for model in left[:1]:
            witness, order = models[model]
            yield witness, [order[chosen.index(v)] if v in chosen else None for v in range(size)]


def placements(size: int) -> Iterator[list[int | None]]:
    """For each of `size` variables, the one of a witness's four that it is, if any."""
    if size <= 4:
        return map(list, permutations(range(4), size))
    return (
        [chosen.index(v) if v in chosen else None for v in range(size)]
        for chosen in permutations(range(size), 4)
    )


def renamed(witnesses: Sequence[Table], size: int) -> Iterator[Table]:
    return (placed_table(table, columns) for table in witnesses for columns in placements(size))
