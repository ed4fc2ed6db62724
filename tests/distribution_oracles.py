"""Independence in a table and in a Gaussian, by the definitions and in exact arithmetic."""

from collections import Counter
from fractions import Fraction
from itertools import product


def table_has(variables, rows, weights, statement):
    a, b, c = ([variables.index(name) for name in side] for side in statement)

    def margin(*sides):
        sums = Counter()
        for row, weight in zip(rows, weights, strict=True):
            sums[tuple(tuple(row[v] for v in side) for side in sides)] += weight
        return sums

    abc, ac, bc, given = margin(a, b, c), margin(a, c), margin(b, c), margin(c)
    return all(
        abc[x, y, z] * given[z,] == ac[x, z] * bc[y, z] for (x, z), (y, w) in product(ac, bc) if z == w
    )


def gaussian_has(variables, matrix, statement):
    """Each given variable is regressed out in turn."""
    a, b, given = ([variables.index(name) for name in side] for side in statement)
    kept = a + b + given
    left = {(i, j): Fraction(matrix[i][j]) for i in kept for j in kept}
    for k in given:
        left = {
            (i, j): x - left[i, k] * left[k, j] / left[k, k] for (i, j), x in left.items() if k not in (i, j)
        }
    return not any(left[i, j] for i in a for j in b)


def has(evidence, statement):
    if evidence.kind == "covariance":
        return gaussian_has(evidence.variables, evidence.matrix, statement)
    return table_has(evidence.variables, evidence.rows, evidence.weights, statement)


def is_function(table, value, arguments):
    rows = [dict(zip(table.variables, row, strict=True)) for row in table.rows]
    return len({tuple(map(row.get, arguments)) for row in rows}) == len(
        {tuple(map(row.get, [value, *arguments])) for row in rows}
    )
