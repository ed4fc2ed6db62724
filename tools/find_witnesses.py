"""Find the distributions on four variables that encodings/witnesses.json keeps.

Run `python -m tools.find_witnesses`. The models to realize come from the rules in encodings/, and
from no outside list. For tables they are those that are no intersection of larger ones. Gaussian models
are not closed under intersection, so each of them needs a matrix. One of each type is enough.
"""

import json
import math
import random
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations, islice, permutations, product
from pathlib import Path

import numpy as np

from reasoner.distributions.classes import axioms_within
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.minors import Minors
from reasoner.distributions.sizes import partial_covariance
from reasoner.distributions.table import Table
from reasoner.engines.distributions.operations import inverse
from reasoner.engines.distributions.reals import real_model
from reasoner.engines.sat.grounding import Ground
from reasoner.logic.claims import Disjunction
from reasoner.logic.triples import mask_of, members
from tools.positive_tables import one_by_one, tilted

ATOMS = Ground(4, (), elementary=True).atoms
STATEMENTS = ATOMS.triples(np.arange(len(ATOMS)))
RENAMINGS = [
    ATOMS.numbers(tuple(mask_of(order[v] for v in members(mask)) for mask in t) for t in STATEMENTS).tolist()
    for order in permutations(range(4))
]


def models(within: str) -> np.ndarray:
    """Each set of statements that is closed under the rules, as 24 bits."""
    found = np.arange(1 << len(STATEMENTS), dtype=np.int32)
    for clause, rows in Ground(4, axioms_within(within).clauses(elementary=True), elementary=True).tables:
        for row in rows.tolist():
            premises, alternatives = (
                mask_of(row[: len(clause.premises)]),
                mask_of(row[len(clause.premises) :]),
            )
            found = found[(found & premises != premises) | (found & alternatives != 0)]
    return found


@cache
def type_of(model: int) -> int:
    return min(mask_of(renaming[i] for i in members(model)) for renaming in RENAMINGS)


def irreducible(closed: np.ndarray) -> list[int]:
    larger = ((m, closed[(closed & m == m) & (closed != m)]) for m in closed.tolist())
    return [m for m, above in larger if len(above) and np.bitwise_and.reduce(above) != m]


def linear_tables(chance: random.Random) -> Iterator[Table]:
    """Each variable is up to two sums of a few uniform digits."""
    for base, digits in [(2, 1), (2, 2), (2, 3), (3, 2), (3, 3)]:
        points = list(product(range(base), repeat=digits))
        for _ in range(3000):
            sums = [chance.choices(points, k=chance.choice([1, 1, 2])) for _ in range(4)]
            rows = [[tuple(np.dot(its, point) % base) for its in sums] for point in points]
            yield Table(rows, [1] * len(rows))


def sparse_tables(wanted: set[int]) -> Iterator[Table]:
    """Small whole weights on a few cells. NumPy sifts them, and only the promising ones become tables."""
    chance = np.random.default_rng(0)
    while True:
        for shape, cells, heaviest in product(
            [(2, 2, 2, 2), (2, 2, 2, 3), (2, 2, 3, 3)], range(3, 11), (1, 2, 3, 5)
        ):
            count, size = 20_000, math.prod(shape)
            weights = np.zeros((count, size), dtype=np.int64)
            places = chance.integers(size, size=(count, cells))
            np.put_along_axis(weights, places, chance.integers(1, heaviest + 1, size=places.shape), axis=1)
            weights = weights.reshape(count, *shape)
            sums = [weights.sum(axis=tuple(v + 1 for v in members(15 ^ m)), keepdims=True) for m in range(16)]
            found = sum(
                (sums[a | b | c] * sums[c] == sums[a | c] * sums[b | c]).all(axis=(1, 2, 3, 4)) << bit
                for bit, (a, b, c) in enumerate(STATEMENTS)
            )
            for model, first in zip(*np.unique(found, return_index=True), strict=True):
                if type_of(int(model)) in wanted:
                    yield Table(list(np.ndindex(shape)), weights[first].ravel().tolist())


def matrices(chance: random.Random) -> Iterator[Gaussian]:
    """Start from small entries, and solve a few statements in turn for the entry in which they are linear."""
    while True:
        matrix = [[Fraction(int(i == j)) for j in range(4)] for i in range(4)]
        for i, j in combinations(range(4), 2):
            matrix[i][j] = matrix[j][i] = Fraction(chance.randint(-3, 3), chance.choice([2, 3, 4, 5, 7]))
        for a, b, given in chance.sample(STATEMENTS, chance.randint(0, 5)):
            i, j = members(a | b)
            if Gaussian(matrix).first_singular() is None:
                matrix[i][j] = matrix[j][i] = matrix[i][j] - partial_covariance(Gaussian(matrix), i, j, given)
        if (gaussian := Gaussian(matrix)).first_singular() is None:
            yield gaussian
            # The inverse has the dual model, in which each statement is given the other variables.
            yield Gaussian(inverse(matrix))


def solved_matrices(wanted: set[int]) -> Iterator[Gaussian]:
    """For the rare types, ask Z3."""
    for model in sorted(wanted):
        claims = [
            Disjunction((), (t,)) if model >> i & 1 else Disjunction((t,), ())
            for i, t in enumerate(STATEMENTS)
        ]
        yield from filter(None, [real_model(Minors(4), 4, claims)])


def model_of(candidate: Table | Gaussian) -> int:
    return mask_of(i for i, triple in enumerate(STATEMENTS) if candidate.holds(triple))


def positive_tables(wanted: set[int], chance: random.Random) -> Iterator[Table]:
    """Both searches take turns. Of the tables that one turn builds for a type, the smallest comes first."""
    rounds = tilted(STATEMENTS)
    while True:
        for model in sorted(wanted):
            built = islice(one_by_one([STATEMENTS[i] for i in members(model)], chance), 1000)
            yield from sorted((t for t in built if model_of(t) == model), key=lambda t: len(t) ** 3 * t.total)
        yield from (table for model, table in islice(rounds, 200_000) if type_of(model) in wanted)


def realize(wanted: set[int], candidates: Iterator[Table | Gaussian]) -> Iterator[Table | Gaussian]:
    for candidate in candidates:
        found = type_of(model_of(candidate))
        if found in wanted:
            wanted.remove(found)
            print(f"{len(wanted)} types to go", flush=True)
            yield candidate
        if not wanted:
            return


def written(table: Table) -> dict[str, int]:
    return {"".join(map(str, row)): weight for row, weight in sorted(table.rows())}


def main() -> None:
    chance = random.Random(0)
    wanted = set(map(type_of, irreducible(models("discrete"))))
    tables = [*realize(wanted, linear_tables(chance)), *realize(wanted, sparse_tables(wanted))]
    wanted = set(map(type_of, models("gaussian").tolist()))
    gaussians = [
        *realize(wanted, islice(matrices(chance), 20_000)),
        *realize(wanted, solved_matrices(wanted)),
    ]
    if wanted:
        raise RuntimeError(f"No matrix was found for {len(wanted)} types.")
    wanted = set(map(type_of, irreducible(models("positive"))))
    positive = list(realize(wanted, positive_tables(wanted, random.Random(0))))
    parts = {
        "tables": list(map(written, tables)),
        "positive": list(map(written, positive)),
        "matrices": [[" ".join(map(str, row)) for row in gaussian.matrix] for gaussian in gaussians],
    }
    blocks = (f'"{key}": [\n' + ",\n".join(map(json.dumps, items)) + "\n]" for key, items in parts.items())
    (Path(__file__).parents[1] / "encodings" / "witnesses.json").write_text("{" + ",\n".join(blocks) + "}\n")


if __name__ == "__main__":
    main()
