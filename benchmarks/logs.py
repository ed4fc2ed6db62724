"""The speed of `consistent` and of `Knowledge` on the logs of discovery runs, as whole processes.

Run `python -m benchmarks.logs`. The logs are read from $REASONER_DATA/logs. P is as in
`benchmarks.reasoning`.
"""

import gzip
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import timing
from benchmarks.reasoning import pgmpy_closure
from benchmarks.timing import Row, duration, measure

S5, GAUSSOID, DAG = "--axioms graphoid", "--axioms gaussoid", "--within dag"

#: A log, the options, and the target in P.
JOBS = [
    *(
        (log, axioms, target)
        for log, target in [("alarm-exact", 1), ("hepar2-exact", 3), ("alarm-noisy", 3), ("hepar2-noisy", 10)]
        for axioms in ("", S5)
    ),
    *(
        (f"{name}-{noise}", axioms, 10)
        for name in ("child", "alarm")
        for noise in ("exact", "noisy")
        for axioms in ("--axioms compositional-graphoid", GAUSSOID)
    ),
    ("alarm-exact", DAG, 2),
    ("hepar2-exact", DAG, 30),
    ("alarm-noisy", DAG, None),
    ("sachs-noisy", GAUSSOID, None),
    ("alarm-exact", f"{S5} --redundant", None),
]

_KNOWLEDGE = """
import gzip, sys, reasoner
known = reasoner.Knowledge(axioms="graphoid")
for line in gzip.open(sys.argv[1], "rt"):
    known.add(line.strip())
print(len(known))
"""


def run(*arguments: object) -> tuple[float, int, str]:
    """The median seconds of three runs, a bound on the megabytes, and the output.

    Linux counts this process's own size into a child's peak, so a small job may need less.
    """
    times, peak = [], 0
    for _ in range(3):
        with tempfile.TemporaryFile() as output:
            start = time.perf_counter()
            process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=output)
            peak = max(peak, os.wait4(process.pid, 0)[2].ru_maxrss // 1024)
            times.append(time.perf_counter() - start)
            output.seek(0)
            text = output.read().decode()
    return statistics.median(times), peak, text


def consistent(log: Path, options: str, target: int | None, p: float) -> Row:
    seconds, peak, text = run(
        "-m", "reasoner", "consistent", "--premise-file", log, "--json", *options.split()
    )
    answer = json.loads(text)
    found = answer["verdict"]
    if "drop" in answer:
        found += f", {len(answer['conflicts'])} conflicts, drop {len(answer['drop'])}"
        found += ", optimal" * answer["optimal"]
    met = None if target is None else answer["checked"] and seconds <= target * p and peak < 500
    measured = f"{duration(seconds)} = {seconds / p:.1f} P, {peak} MB; {found}"
    return Row(f"{log.name.split('.')[0]} {options}", f"{target} P" if target else "", measured, met)


def rows(folder: Path) -> Iterator[Row]:
    timing.compile_product()
    p = measure(pgmpy_closure, runs=5).seconds
    yield Row("pgmpy's `closure()`, directed chain of 6", "", f"{duration(p)} = P", None)
    for log, options, target in JOBS:
        yield consistent(folder / f"{log}.txt.gz", options, target, p)
    seconds, _, count = run("-c", _KNOWLEDGE, folder / "alarm-exact.txt.gz")
    yield Row(
        f"`Knowledge`, {int(count):,} results",
        "1 P",
        f"{duration(seconds)} = {seconds / p:.1f} P",
        seconds <= p,
    )
    text = gzip.decompress((folder / "hepar2-noisy.txt.gz").read_bytes()).decode()
    with tempfile.TemporaryDirectory() as scratch:
        for copies in 2, 8:  # Each copy has variables of its own.
            renamed = (re.sub(r"\b(?!not\b)([A-Za-z]\w*)", rf"\1_{copy}", text) for copy in range(copies))
            (path := Path(scratch, f"hepar2-noisy, {copies} copies.txt")).write_text("".join(renamed))
            yield consistent(path, S5, None, p)


if __name__ == "__main__":
    if data := os.environ.get("REASONER_DATA"):
        timing.print_table(rows(Path(data, "logs")))
