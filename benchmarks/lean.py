"""How long Lean takes to check a saved proof. There is no peer here.

Run `python -m benchmarks.lean`, with `lean` on the path. The target is a minute for 1,000 steps.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import reasoner as r
from benchmarks.pages import EXAMPLES, chain
from benchmarks.timing import duration

#: The nodes, the one that is given, the edges and the property. Each proof has about 1,000 steps.
CHAINS = [(46, 23, "--", "pairwise"), (502, 2, "--", "pairwise"), (254, 2, "->", "local")]


def answers() -> Iterator[tuple[str, r.Answer]]:
    goal = "MINVOLSET _||_ BP | VENTLUNG, INTUBATION, KINKEDTUBE"
    yield "`prove` on ALARM", r.prove(goal, graph=EXAMPLES / "alarm.txt", from_="local")
    yield "`check`, an undirected chain of 8", r.check(chain(8, "--"), "pairwise", axioms="graphoid")
    for size, cut, edge_type, start in CHAINS:
        goal, graph = f"x1 _||_ x{size} | x{cut}", chain(size, edge_type)
        answer = r.prove(goal, graph=graph, from_=start, axioms="graphoid")
        yield f"`prove` from {start}, {size} nodes in a chain of `{edge_type}`", answer


def seconds_and_gigabytes(path: Path) -> tuple[float, float]:
    start = time.perf_counter()
    process = subprocess.Popen(["lean", path], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError("Lean refuses the proof")
    return time.perf_counter() - start, usage.ru_maxrss / 1e6


def main() -> None:
    print("| proof | steps | saved in | Lean takes | memory |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "proof.lean"
        for title, answer in answers():
            start = time.perf_counter()
            answer.save(path)
            saved = time.perf_counter() - start
            steps = path.read_text(encoding="utf-8").count("\ntheorem step")
            seconds, memory = seconds_and_gigabytes(path)
            times = f"{duration(saved)} | {duration(seconds)}"
            print(f"| {title} | {steps:,} | {times} | {memory:.1f} GB |", flush=True)


if __name__ == "__main__":
    main()
