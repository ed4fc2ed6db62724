"""The distributions on four variables that tools/find_witnesses.py found, one of each type."""

import json
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import permutations

from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.table import Table
from reasoner.logic.encodings import read_encoding
from reasoner.logic.triples import elementary_statements, mask_of, members, unordered


@cache
def tables() -> list[Table]:
    """Up to renaming, each discrete model is the intersection of some of theirs."""
    kept = json.loads(read_encoding("witnesses.json"))["tables"]
    return [Table(list(weights), list(weights.values())) for weights in kept]


@cache
def gaussians() -> list[Gaussian]:
    """Up to renaming, each Gaussian model is one of theirs."""
    kept = json.loads(read_encoding("witnesses.json"))["matrices"]
    return [Gaussian([list(map(Fraction, row.split())) for row in matrix]) for matrix in kept]


@cache
def gaussian_models() -> dict[int, tuple[Gaussian, tuple[int, ...]]]:
    """For each model, as a bit for each elementary statement, a witness and the order of its variables."""
    statements, found = list(elementary_statements(4)), {}
    for order in permutations(range(4)):
        renamed = [tuple(mask_of(order[v] for v in members(mask)) for mask in t) for t in statements]
        moved = [statements.index(unordered((a, b, c))) for a, b, c in renamed]
        for gaussian, holds in _gaussian_statements():
            found[mask_of(place for place, there in enumerate(moved) if holds[there])] = gaussian, order
    return found


@cache
def _gaussian_statements() -> list[tuple[Gaussian, list[bool]]]:
    return [(gaussian, list(map(gaussian.holds, elementary_statements(4)))) for gaussian in gaussians()]


def placements(size: int) -> Iterator[list[int | None]]:
    """For each of `size` variables, the one of a witness's four that it is, if any."""
    if size <= 4:
        return map(list, permutations(range(4), size))
    return (
        [chosen.index(v) if v in chosen else None for v in range(size)]
        for chosen in permutations(range(size), 4)
    )
