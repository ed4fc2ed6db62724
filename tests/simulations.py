"""Simulated data for the tests of `fit --data`, and for benchmarks/levels.py.

Each setting draws x, y and the given columns. With `effect` 0, x and y are independent given the others.
"""

import gzip
import re
from functools import partial
from graphlib import TopologicalSorter
from itertools import product

import numpy as np

from reasoner.engines.observations.family import outcomes
from reasoner.engines.observations.sample import Column, Sample
from reasoner.logic.statement import Statement


def sample_of(columns):
    """Floats are numeric, and the others are codes."""
    return Sample(
        {
            name: Column(values)
            if values.dtype.kind == "f"
            else Column(values.astype(np.uint16), tuple(map(str, range(int(values.max()) + 1))))
            for name, values in columns.items()
        }
    )


def _variable(rng, kind, signal):
    """Numeric (n), or one of three categories (c) by a multinomial logit."""
    if kind == "n":
        return signal + rng.normal(size=len(signal))
    return (np.outer(signal, [-1, 0, 1]) + rng.gumbel(size=(len(signal), 3))).argmax(axis=1)


def common_causes(kinds, rng, rows, effect):
    """`kinds` has a letter for x, one for y, and one for each of their common causes."""
    causes = [_variable(rng, kind, np.zeros(rows)) for kind in kinds[2:]]
    signal = sum((cause - cause.mean() for cause in causes), np.zeros(rows))
    x = _variable(rng, kinds[0], signal)
    return x, _variable(rng, kinds[1], signal + effect * (x - x.mean())), *causes


def chain(kinds, rng, rows, effect):
    x = _variable(rng, kinds[0], np.zeros(rows))
    z = _variable(rng, kinds[2], 1.5 * (x - x.mean()))
    return x, _variable(rng, kinds[1], z - z.mean() + effect * (x - x.mean())), z


def strata(size, levels, skew, rng, rows, effect):
    """Strata of about `size` rows, with margins of their own. With the chance `effect`, y copies x."""
    z = rng.integers(rows // size, size=rows)

    def drawn():
        margins = rng.dirichlet(5 * skew ** np.arange(levels) + 0.1, rows // size).cumsum(axis=1)
        return (rng.random(rows)[:, None] > margins[z, :-1]).sum(axis=1)

    x = drawn()
    return x, np.where(rng.random(rows) < effect, x, drawn()), z


def rare(rng, rows, effect):
    x, y = rng.random((2, rows)) < 0.02
    return x, np.where(rng.random(rows) < effect, x, y)


def rare_with_a_number(rng, rows, effect):
    z = rng.normal(size=rows)
    x, y = rng.logistic(size=(2, rows)) + z > 3
    return x, np.where(rng.random(rows) < 2 * effect, x, y), z


def skewed_number(rng, rows, effect):
    x = rng.random(rows) < 0.1
    return x, rng.lognormal(size=rows) + 5 * effect * x


def unequal_variances(kind, rng, rows, effect):
    """Where x varies most, so does y."""
    z = _variable(rng, kind, np.zeros(rows))
    x = rng.logistic(size=rows) + 2 * (z - z.max() * (kind == "c")) > 0
    spread = np.exp(-abs(z)) if kind == "n" else 3.0**z / 9
    return x, z + spread * rng.normal(size=rows) + effect * x, z


def threshold(rng, rows, effect):
    """Both sides jump at the age of 65."""
    age = rng.uniform(18, 90, rows)
    x = rng.random(rows) < 0.2 + 0.6 * (age > 65)
    return x, 4 * (age > 65) + effect * x + rng.normal(size=rows), age


def slopes_by_stratum(rng, rows, effect):
    group, z = rng.integers(4, size=rows), rng.normal(size=rows)
    x = (group - 1.5) * z + rng.normal(size=rows)
    return x, (group - 1.5) * z + effect * x + rng.normal(size=rows), group, z


def numbers_in_small_strata(rng, rows, effect):
    z = rng.integers(rows // 4, size=rows)
    x = np.sin(z) + rng.normal(size=rows)
    return x, 2 * np.sin(z) + effect * x + rng.normal(size=rows), z


def _spelt(kinds):
    return f"{kinds[0]} and {kinds[1]}" + f" given {', '.join(kinds[2:])}" * (len(kinds) > 2)


_SIDES = ["".join(sides) for sides in product("nc", repeat=2)]
SETTINGS = {
    **{
        f"{_spelt(sides + given)}, common causes": partial(common_causes, sides + given)
        for sides in _SIDES
        for given in ("", "n", "c", "nn", "nc")
    },
    **{f"{_spelt(sides + z)}, a chain": partial(chain, sides + z) for sides in _SIDES for z in "nc"},
    "2×2 in strata of 4": partial(strata, 4, 2, 1),
    "2×2 in strata of 10": partial(strata, 10, 2, 1),
    "4×4 in strata of 40": partial(strata, 40, 4, 1),
    "skewed 3×3 in strata of 100": partial(strata, 100, 3, 0.2),
    "two rare values": rare,
    "two rare values given n": rare_with_a_number,
    "a rare value and a skewed number": skewed_number,
    "variances that change with n": partial(unequal_variances, "n"),
    "variances that change with c": partial(unequal_variances, "c"),
    "a jump at a threshold of n": threshold,
    "slopes that change with c": slopes_by_stratum,
    "n and n in strata of 4": numbers_in_small_strata,
}


def p_values(setting, rows, effect, runs):
    """Where a test cannot be made, p is 1."""
    rng, found = np.random.default_rng(15), []
    for _ in range(runs):
        x, y, *given = SETTINGS[setting](rng, rows, effect)
        others = {f"z{i}": values for i, values in enumerate(given)}
        statement = Statement(frozenset("x"), frozenset("y"), frozenset(others))
        [outcome] = outcomes(sample_of({"x": x, "y": y, **others}), [statement])
        found.append(1 if outcome.p is None else outcome.p)
    return np.array(found)


def network(path):
    """From a BIF file of bnlearn's repository: each node's parents and table of chances, parents first."""
    text = (gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()).decode()
    values = {
        name: listed.strip().split(", ")
        for name, listed in re.findall(r"variable (\S+) \{[^{]*\{(.*?)\}", text)
    }
    nodes = {}
    for heading, body in re.findall(r"probability \( (.*?) \) \{(.*?)\}", text, re.DOTALL):
        name, *parents = re.split(r" \| |, ", heading)
        table = np.zeros([len(values[node]) for node in (*parents, name)])
        for given, chances in re.findall(r"(?:table|\((.*)\)) (.*);", body):
            at = tuple(
                values[node].index(value) for node, value in zip(parents, given.split(", "), strict=False)
            )
            table[at] = [float(chance) for chance in chances.split(",")]
        nodes[name] = parents, table
    order = TopologicalSorter({name: parents for name, (parents, _) in nodes.items()}).static_order()
    return {name: nodes[name] for name in order}


def categories_from(nodes, rng, rows):
    columns = {}
    for name, (parents, table) in nodes.items():
        bounds = table.cumsum(axis=-1)[tuple(columns[parent] for parent in parents)]
        columns[name] = (rng.random(rows)[:, None] > bounds[..., :-1]).sum(axis=1)
    return columns


def numbers_from(nodes, rng, rows, kinds="n"):
    """On the same graph, linear Gaussian; or with the letters of `kinds` in turn, a mixture."""
    columns = {}
    for i, (name, (parents, _)) in enumerate(nodes.items()):
        signal = sum((0.6 * (columns[parent] - columns[parent].mean()) for parent in parents), np.zeros(rows))
        columns[name] = _variable(rng, kinds[i % len(kinds)], signal)
    return columns
