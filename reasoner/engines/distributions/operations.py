"""Making tables and Gaussians from others, testing them, and writing them as evidence."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.table import Table
from reasoner.logic.triples import Triple, Universe


def refutes(table: Table, premises: Sequence[Triple], goal: Triple) -> bool:
    return not table.holds(goal) and all(map(table.holds, premises))


def paired(first: Table, second: Table) -> Table:
    """Each variable as a pair, drawn from the two tables independently. It has what both have."""
    pairs = [(list(zip(x, y, strict=True)), v * w) for x, v in first.rows() for y, w in second.rows()]
    return Table([row for row, _ in pairs], [weight for _, weight in pairs])


def placed_table(table: Table, columns: Iterable[int | None]) -> Table:
    """A table whose variables are these of the given one, or constant."""
    chosen = list(columns)
    rows, weights = zip(*table.rows(), strict=True)
    return Table([[0 if v is None else row[v] for v in chosen] for row in rows], weights)


def placed_gaussian(gaussian: Gaussian, columns: Iterable[int | None]) -> Gaussian:
    """A Gaussian whose variables are these of the given one, or independent of all others."""
    chosen, matrix = list(enumerate(columns)), gaussian.matrix
    return Gaussian(
        [[int(i == j) if u is None or v is None else matrix[u][v] for j, v in chosen] for i, u in chosen]
    )


def inverse(matrix: Sequence[Sequence[Fraction | int]]) -> list[list[Fraction]]:
    """By sweeping each variable in turn. No leading minor may vanish."""
    rows = [[Fraction(entry) for entry in row] for row in matrix]
    for k in range(len(rows)):
        pivot, rows[k][k] = rows[k][k], Fraction(1)
        rows[k] = [entry / pivot for entry in rows[k]]
        for i, row in enumerate(rows):
            if i != k and (factor := row[k]):
                row[k] = Fraction(0)
                rows[i] = [entry - factor * other for entry, other in zip(row, rows[k], strict=True)]
    return rows


def as_evidence(model: Table | Gaussian, universe: Universe) -> Distribution | Covariance:
    if isinstance(model, Gaussian):
        return Covariance(universe.names, tuple(map(tuple, model.matrix)))
    return table_evidence(model, universe)


def table_evidence(table: Table, universe: Universe) -> Distribution:
    rows, weights = zip(*sorted(table.rows()), strict=True)
    return Distribution(universe.names, rows, tuple(Fraction(weight, table.total) for weight in weights))
