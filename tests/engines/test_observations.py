"""The statistical tests agree with their definitions, hold their level and have power.

benchmarks/levels.py has the longer simulation.
"""

from itertools import product

import numpy as np
import pytest
from scipy import stats

import reasoner as r
from reasoner.engines.observations import chi_square
from reasoner.engines.observations.family import outcomes
from reasoner.engines.observations.sample import Sample
from tests.simulations import SETTINGS, categories_from, network, p_values, sample_of


def outcome(statement, columns, counts=None):
    sample = Sample(sample_of(columns).columns, counts)
    return outcomes(sample, [r.parse_statement(statement)])[0]


def residuals(values, *terms):
    design = np.column_stack([np.ones(len(values)), *terms])
    return values - design @ np.linalg.lstsq(design, values)[0]


def tables(x, y, z):
    return [stats.contingency.crosstab(x[z == value], y[z == value]).count for value in np.unique(z)]


def test_fishers_z_is_that_of_the_residuals():
    x, y, u, v = SETTINGS["n and n given n, n, common causes"](np.random.default_rng(1), 100, 0.3)
    found = outcome("x _||_ y | u, v", {"x": 1e200 * x, "y": 1e6 + y, "u": u, "v": v})
    correlation = stats.pearsonr(residuals(x, u, v), residuals(y, u, v)).statistic
    z = np.arctanh(correlation) * np.sqrt(100 - 2 - 3)
    assert (found.effect, found.statistic, found.p) == pytest.approx(
        (correlation, z, 2 * stats.norm.sf(abs(z)))
    )


def test_in_a_small_sample_a_small_p_is_students():
    x = np.arange(12.0)
    found = outcome("x _||_ y", {"x": x, "y": x + 3 * (x % 2)})
    assert (found.test, found.df) == ("student-t", 10)
    assert found.p == pytest.approx(stats.pearsonr(x, x + 3 * (x % 2)).pvalue)


def test_chi_square_counts_only_the_cells_that_occur():
    x, y, z = np.random.default_rng(1).integers(3, size=(3, 900))
    x[z == 0] %= 2
    y[z == 1] = 0
    each = [stats.chi2_contingency(table, correction=False) for table in tables(x, y, z)]
    statistic = sum(result.statistic for result in each)
    found = outcome("x _||_ y | z", {"x": x, "y": y, "z": z})
    assert (found.test, found.df) == ("chi-square", 2 + 0 + 4)
    assert (found.statistic, found.p) == pytest.approx((statistic, stats.chi2.sf(statistic, 6)))
    plain = outcome("x _||_ y", {"x": x, "y": y})
    assert plain.effect == pytest.approx(
        stats.contingency.association(stats.contingency.crosstab(x, y).count)
    )


def g_of(table):
    return stats.chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic


def mean_g(table):
    """Over each table of two rows with these margins."""
    rows, columns = table.sum(axis=1), table.sum(axis=0)
    firsts = [first for first in product(*(range(c + 1) for c in columns)) if sum(first) == rows[0]]
    chances = stats.multivariate_hypergeom.pmf(firsts, columns, rows[0])
    return chances @ [g_of([first, columns - first]) for first in firsts]


@pytest.mark.parametrize(
    "table",
    [[[1, 0], [0, 1]], [[2, 1, 0], [1, 3, 2]], [[1, 2], [3, 90]], [[6, 5], [5, 6]], [[7, 30], [25, 99]]],
)
def test_the_mean_of_g(table):
    table = np.array(table)
    margins = (table.sum(axis=axis)[:, None].astype(float) for axis in (1, 0))
    assert chi_square.mean_g(*margins)[0] == pytest.approx(mean_g(table), rel=0.01)


def test_sparse_tables_get_the_scaled_likelihood_ratio():
    x, y, z = SETTINGS["2×2 in strata of 10"](np.random.default_rng(1), 100, 0.3)
    telling = [table for table in tables(x, y, z) if min(table.shape) > 1]
    found, scale = outcome("x _||_ y | z", {"x": x, "y": y, "z": z}), np.mean(list(map(mean_g, telling)))
    assert (found.test, found.df) == ("g-square", len(telling)) and scale > 1.1
    assert found.statistic == pytest.approx(sum(map(g_of, telling)) / scale, rel=0.001)


def test_one_row_in_a_rare_cell_is_no_strong_evidence():
    x, y = np.arange(2000) < 10, (np.arange(2000) - 9) % 2000 < 10
    [table] = tables(x, y, 0 * x)
    assert stats.chi2_contingency(table, correction=False).pvalue < 1e-4
    assert 0.5 < outcome("x _||_ y", {"x": x, "y": y}).p / stats.fisher_exact(table).pvalue < 2


def test_a_skewed_table_keeps_pearsons_statistic_except_in_the_tail():
    def tested(both):
        columns = {"x": np.array([0, 0, 1, 1]), "y": np.array([0, 1, 0, 1])}
        table = np.array([[2700 + both, 150 - both], [150 - both, both]])
        return outcome("x _||_ y", columns, table.ravel().astype(float)), stats.fisher_exact(table).pvalue

    assert tested(11)[0].test == "chi-square"
    found, exact = tested(19)
    assert found.test == "g-square" and 0.5 < found.p / exact < 2


def of_table(table):
    x, y = np.indices(np.shape(table)).reshape(2, -1)
    counts = np.ravel(table).astype(float)
    return outcome("x _||_ y", {"x": x[counts > 0], "y": y[counts > 0]}, counts[counts > 0])


def test_an_empty_cell_is_not_overrated():
    table = [[0, 14], [16, 20]]
    pearson = stats.chi2_contingency(table, correction=False).pvalue
    assert g_of(table) > 12 and of_table(table).p == pytest.approx(pearson)


def test_what_is_too_thin():
    assert of_table([[0, 3], [10, 487]]).doubt is None  # Both are rare, so it would show if they met.
    assert of_table([[1, 2], [250, 247]]).doubt == chi_square.THIN
    assert of_table(np.full((5, 5), 2)).doubt is None
    assert of_table(np.ones((5, 5))).doubt == chi_square.THIN


@pytest.mark.parametrize("kind", [int, float])
def test_most_rows_must_not_be_alone_in_their_strata(kind):
    x, y = np.random.default_rng(1).integers(2, size=(2, 300)).astype(kind)
    for alone, doubt in (100, None), (200, chi_square.THIN):
        assert (
            outcome("x _||_ y | z", {"x": x, "y": y, "z": np.minimum(np.arange(300), alone)}).doubt == doubt
        )


def test_a_small_group_far_from_the_rest_does_not_pass():
    x, (noise, z) = np.arange(1000) < 8, np.random.default_rng(1).normal(size=(2, 1000))
    columns = {"x": x, "y": noise + 10 * x, "z": z}
    found, expected = outcome("x _||_ y", columns), stats.kruskal(columns["y"][x], columns["y"][~x])
    assert found.test == "rank-sum" and (found.statistic, found.p) == pytest.approx(tuple(expected))
    assert "few rows" in outcome("x _||_ y | z", columns).doubt
    outlier = outcome("x _||_ y | z", columns | {"y": noise + 100 * (np.arange(1000) == 0)})
    assert outlier.p > 0.05 and outlier.doubt is None


def test_regression_is_the_lesser_of_two_score_statistics():
    x, y = SETTINGS["n and c, common causes"](np.random.default_rng(1), 80, 0.4)
    groups = np.column_stack([y == 1, y == 2]).astype(float)
    explained = 1 - residuals(x, groups).var() / x.var()
    products = residuals(x)[:, None] * residuals(groups)
    total = products.sum(axis=0)
    robust = total @ np.linalg.solve(products.T @ products, total) * 79 / 80
    found = outcome("x _||_ y", {"x": x, "y": y})
    assert (found.test, found.df) == ("regression", 2)
    assert (found.effect**2, found.statistic) == pytest.approx((explained, min(79 * explained, robust)))


@pytest.mark.parametrize("kinds", ["n and n given n, n", "c and c given c", "n and c given n, c"])
def test_counts_are_repeated_rows(kinds):
    rng = np.random.default_rng(1)
    columns = dict(zip("xyuv", SETTINGS[f"{kinds}, common causes"](rng, 200, 0.1), strict=False))
    counts, statement = rng.integers(1, 5, size=200), f"x _||_ y | {', '.join(list(columns)[2:])}"
    repeated = outcome(statement, {name: np.repeat(values, counts) for name, values in columns.items()})
    assert outcome(statement, columns, counts.astype(float))[1:6] == pytest.approx(repeated[1:6], abs=0.01)


def test_a_batch_is_its_tests_one_by_one(monkeypatch):
    rng = np.random.default_rng(1)
    columns = {name: rng.integers(size, size=300) for name, size in zip("abcd", (2, 3, 3, 300), strict=True)}
    columns |= {name: rng.normal(size=300) for name in "efg"}
    statements = [s for s in r.markov("a; b; c; d; e; f; g", "global") if len(s.given) < 2]
    monkeypatch.setattr(chi_square, "_CELLS_AT_ONCE", 100)
    sample = sample_of(columns)
    for statement, found in zip(statements, outcomes(sample, statements), strict=True):
        assert found == pytest.approx(outcomes(sample, [statement])[0])


QUICK = [
    "n and n given n, common causes",
    "n and n given c, a chain",
    "n and c given n, a chain",
    "c and n given c, common causes",
    "c and c given n, n, common causes",
    "2×2 in strata of 4",
    "4×4 in strata of 40",
    "skewed 3×3 in strata of 100",
    "two rare values",
    "variances that change with c",
    "slopes that change with c",
    "a jump at a threshold of n",
]


@pytest.mark.parametrize("setting", QUICK)
def test_level_and_power(setting):
    assert np.sum(p_values(setting, 400, 0, 150) <= 0.05) <= stats.binom.isf(0.005, 150, 0.05)
    assert np.mean(p_values(setting, 400, 0.6, 15) <= 0.05) >= 0.7


def test_a_true_network_is_seldom_rejected(data):
    path, rng = data / "graphs" / "bif" / "alarm.bif", np.random.default_rng(15)
    nodes, statements = network(path), list(r.markov(path))
    samples = (sample_of(categories_from(nodes, rng, 1000)) for _ in range(12))
    least = [min(found.p for found in outcomes(s, statements) if found.p is not None) for s in samples]
    assert sum(p * len(statements) <= 0.05 for p in least) <= 2


def test_a_statement_on_sets_keeps_the_tests_that_were_made_in_time():
    left = [0.01, 0.5, 0.02]

    def until_late(x, y, given):
        if not left:
            raise r.Undecided("time ran out")
        return left.pop(0)

    sample = sample_of(dict(zip("abcde", np.random.default_rng(0).normal(size=(5, 50)), strict=True)))
    statements = list(map(r.parse_statement, ["a _||_ b, c", "b _||_ c, d, e", "c _||_ d, e"]))
    whole, cut, none = outcomes(sample, statements, until_late)
    assert (whole.p, whole.doubt) == (pytest.approx(2 * 0.01), None)
    assert cut.p == pytest.approx(3 * 0.02) and "time ran out" in cut.doubt
    assert none.p is None and "time ran out" in none.doubt
