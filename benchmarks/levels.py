"""Do the tests of `fit --data` hold their level, and have they power? By seeded simulation.

Run `python -m benchmarks.levels`, with a factor for more runs if you like. The networks are read from
$REASONER_DATA/graphs/bif. A level is met unless the rejections are too many for chance, at 1 in 1,000.
"""

import os
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy loads

import numpy as np
from scipy.special import bdtrc

import reasoner as r
from benchmarks import timing
from benchmarks.timing import Row
from reasoner.engines.observations.family import outcomes
from reasoner.questions.fit_data import judged
from tests.simulations import SETTINGS, categories_from, network, numbers_from, p_values, sample_of

ALPHA = 0.05
DATA = {"categorical": categories_from, "Gaussian": numbers_from, "mixed": partial(numbers_from, kinds="nc")}
#: A network, the kind of data, the rows and the runs.
FAMILIES = [
    ("alarm", "categorical", 500, 150),
    ("alarm", "categorical", 3_000, 150),
    ("alarm", "categorical", 10_000, 100),
    ("alarm", "Gaussian", 200, 300),
    ("asia", "categorical", 1_000, 1000),
    ("child", "categorical", 1_000, 200),
    ("sachs", "categorical", 500, 500),
    ("asia", "mixed", 500, 200),
    ("sachs", "mixed", 2_000, 100),
]


def holds(rejections: int, runs: int, level: float) -> bool:
    return bool(bdtrc(rejections - 1, runs, level) > 0.001)


def one_test(setting: str, runs: int) -> Row:
    null, power = p_values(setting, 500, 0, runs), np.mean(p_values(setting, 500, 0.4, runs // 10) <= ALPHA)
    levels = {level: int(np.sum(null <= level)) for level in (ALPHA, ALPHA / 10)}
    measured = f"{' and '.join(f'{count / runs:.3f}' for count in levels.values())}; power {power:.2f}"
    is_met = all(holds(count, runs, level) for level, count in levels.items()) and power > 0.4
    return Row(f"{setting}, {runs:,} runs", "0.05 and 0.005", measured, is_met)


def family(name: str, nodes: dict, kind: str, size: int, runs: int) -> Row:
    graph = "; ".join([*nodes, *(f"{u} -> {v}" for v, (parents, _) in nodes.items() for u in parents)])
    statements, rng = list(r.markov(graph)), np.random.default_rng(15)
    rejections = 0
    for _ in range(runs):
        found = outcomes(sample_of(DATA[kind](nodes, rng, size)), statements)
        rejections += judged(list(zip(statements, found, strict=True)), ALPHA)[0].result == "rejected"
    job = f"any of {len(statements):,} tests on {name}, {size:,} {kind} rows, {runs:,} runs"
    return Row(job, str(ALPHA), f"{rejections / runs:.3f}", holds(rejections, runs, ALPHA))


def rows(factor: int) -> Iterator[Row]:
    yield from (one_test(setting, 600 * factor) for setting in SETTINGS)
    coins = {f"x{i}": ([], np.array([0.95, 0.05])) for i in range(30)}
    yield family("30 rare values", coins, "categorical", 3_000, 400 * factor)
    items = {f"x{i}": ([], np.full(5, 0.2)) for i in range(10)}
    yield family("10 five-point items", items, "categorical", 150, 1000 * factor)
    yield family("10 columns", items, "Gaussian", 10, 1000 * factor)
    if outside := os.environ.get("REASONER_DATA"):
        for name, kind, size, runs in FAMILIES:
            yield family(
                name, network(Path(outside, "graphs", "bif", f"{name}.bif")), kind, size, runs * factor
            )


if __name__ == "__main__":
    timing.print_table(rows(int(sys.argv[1]) if sys.argv[1:] else 1))
