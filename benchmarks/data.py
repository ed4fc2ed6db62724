"""The speed of `fit --data`, beside causal-learn's tests, on data simulated from the alarm network.

Run `python -m benchmarks.data`. The network is read from $REASONER_DATA/graphs/bif. Times are CPU seconds on
one thread. causal-learn has no list of implications, so it is given ours for free.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy loads

import numpy as np
import pandas as pd
from causallearn.utils.cit import CIT

import reasoner as r
from benchmarks import timing
from benchmarks.timing import Row, duration
from reasoner.engines.observations.family import outcomes
from reasoner.formats.observations.reading import read_observations
from tests.simulations import categories_from, network, numbers_from

TARGET = 3
TESTS = {"chi-square": ("chisq", categories_from), "fisher-z": ("fisherz", numbers_from)}

_PEER = """
import json, sys, pandas
from causallearn.utils.cit import CIT
test = CIT(pandas.read_csv(sys.argv[1]).to_numpy(), sys.argv[2])
print(min(test(*query) for query in json.load(open(sys.argv[3]))))
"""
# Linux counts a process's own size into its child's peak, so a small process stands between.
_MEASURED = """
import os, subprocess, sys
_, status, used = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(os.waitstatus_to_exitcode(status), used.ru_utime + used.ru_stime, used.ru_maxrss // 1024)
"""


def least_seconds(*works: Callable[[], object], runs: int) -> list[float]:
    """They take turns, so a busy spell slows all alike."""

    def seconds(work: Callable[[], object]) -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    return np.min([[seconds(work) for work in works] for _ in range(runs)], axis=0).tolist()


def process(*arguments: object) -> tuple[float, int]:
    """The seconds and the peak megabytes of a Python process, which must end with a yes or a no."""
    command = [sys.executable, "-c", _MEASURED, sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    status, seconds, megabytes = done.stdout.split()
    if status not in ("0", "1") or "Traceback" in done.stderr:
        raise RuntimeError(f"Exit status {status}: {done.stderr}")
    return float(seconds), int(megabytes)


def peer_tests(table: np.ndarray, method: str, queries: list) -> list[float]:
    test = CIT(table, method)
    return [test(*query) for query in queries]


def compared(job: str, ours: float, theirs: float, *, has_target: bool) -> Row:
    measured = f"{duration(ours)} against {duration(theirs)}: {theirs / ours:.1f}×"
    return Row(job, f"{TARGET}×" * has_target, measured, theirs >= TARGET * ours if has_target else None)


def side_by_side(path: Path, name: str, size: int, folder: Path) -> Iterator[Row]:
    method, simulate = TESTS[name]
    frame = pd.DataFrame(simulate(network(path), np.random.default_rng(15), size))
    graph, at = r.read_graph(path), frame.columns.get_loc
    statements = list(r.markov(graph))
    queries = [(at(min(s.a)), at(min(s.b)), sorted(map(at, s.given))) for s in statements]
    sample = read_observations(frame, graph.plain, {}, None, None).sample
    peer = partial(peer_tests, frame.to_numpy(), method, queries)
    pairs = zip(outcomes(sample, statements), peer(), strict=True)
    if (gap := max(abs(ours.p - theirs) for ours, theirs in pairs if ours.test == name)) > 1e-8:
        raise RuntimeError(f"The p-values of {name} differ from causal-learn's by {gap}.")
    tests, whole, theirs = least_seconds(
        lambda: outcomes(sample, statements), lambda: r.fit(graph, data=frame), peer, runs=3
    )
    job, count = f"{name}, {size:,} rows", len(statements)
    yield compared(f"{job}: each of {count:,} tests", tests / count, theirs / count, has_target=True)
    yield compared(f"{job}: `r.fit`, which also lists them", whole, theirs, has_target=False)
    frame.to_csv(data := folder / "alarm.csv", index=False, float_format="%.6f")
    (listed := folder / "queries.json").write_text(json.dumps(queries))
    ours, _ = process("-m", "reasoner", "fit", path, "--data", data)
    theirs, _ = process("-c", _PEER, data, method, listed)
    yield compared(f"{job}: the command, from a CSV file", ours, theirs, has_target=False)


def large(kind: str, folder: Path) -> Row:
    """A star of 40 nodes. To save time, the file repeats 25,000 rows."""
    rng, names = np.random.default_rng(15), [f"x{i}" for i in range(40)]
    words = np.array(["strongly disagree", "disagree", "neutral", "agree", "strongly agree"])
    values = rng.normal(size=(25_000, 40)) if kind == "floats" else rng.choice(words, (25_000, 40))
    block = pd.DataFrame(values).to_csv(index=False, header=False)
    with (data := folder / "large.csv").open("w") as file:
        file.writelines([",".join(names) + "\n", *[block] * 40])
    graph = "; ".join(f"x0 -> {name}" for name in names[1:])
    seconds, megabytes = process("-m", "reasoner", "fit", graph, "--data", data)
    job = f"1,000,000 rows of 40 columns of {kind} ({data.stat().st_size // 10**6} MB), 741 tests"
    return Row(job, "2 GB", f"{megabytes:,} MB, {duration(seconds)}", megabytes < 2000)


def rows(path: Path) -> Iterator[Row]:
    timing.compile_product()
    with tempfile.TemporaryDirectory() as folder:
        for name in TESTS:
            for size in 10_000, 100_000:
                yield from side_by_side(path, name, size, Path(folder))
        yield from (large(kind, Path(folder)) for kind in ("floats", "words"))


if __name__ == "__main__":
    if outside := os.environ.get("REASONER_DATA"):
        timing.print_table(rows(Path(outside, "graphs", "bif", "alarm.bif")))
