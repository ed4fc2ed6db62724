"""The speed of `derive`, `check` and `prove`, beside pgmpy and a textbook encoding for Z3.

Run `python -m benchmarks.reasoning`. All networks but ALARM are read from $REASONER_DATA/graphs/bif.
Peers and the product are imported inside the cases, so that no process carries the other's memory.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import timing
from benchmarks.timing import Row, duration, measure

ALARM = Path(__file__).parents[1] / "examples" / "alarm.txt"
NETWORKS = ["water", "hailfinder", "hepar2", "win95pts", "pathfinder"]
GIGABYTE = 10**9
COMMAND = str(Path(sys.executable).with_name("reasoner"))

NodeSets = tuple[list[str], list[str], list[str]]

# Ends of the chain, given its middle: no premise gives that by decomposition and weak union alone.
CHAIN_GOAL: NodeSets = ["x1"], ["x8"], ["x4"]


def chain(size: int) -> list[str]:
    return [f"x{i + 1}" for i in range(size)]


def local_statements(size: int) -> list[NodeSets]:
    nodes = chain(size)
    return [([nodes[i]], nodes[: i - 1], [nodes[i - 1]]) for i in range(2, size)]


def text(statement: NodeSets) -> str:
    return "{} _||_ {} | {}".format(*map(", ".join, statement))


def pgmpy_closure() -> Callable[[], int]:
    from pgmpy.independencies import Independencies

    premises = Independencies(*local_statements(6))
    return lambda: len(premises.closure().get_assertions())


def derive() -> Callable[[], int]:
    r = timing.import_product()
    premises = list(map(text, local_statements(6)))
    # A model does its work on first use, so the count is part of the job.
    return lambda: r.derive(premises).count()


def check(path: Path) -> Callable[[], str]:
    r = timing.import_product()
    graph = r.read_graph(path)
    return lambda: r.check(graph, "local", engine="diagram").verdict


def prove_by_textbook() -> Callable[[], bool]:
    from benchmarks.textbook import follows

    goal, *premises = (tuple(map(frozenset, sets)) for sets in [CHAIN_GOAL, *local_statements(8)])
    return lambda: follows(chain(8), premises, goal)


def prove() -> Callable[[], str]:
    r = timing.import_product()
    premises = list(map(text, local_statements(8)))
    return lambda: r.prove(text(CHAIN_GOAL), premises, engine="z3").verdict


def _against(job: str, target: str, found: timing.Measure, expected: object, figures: str, met: bool) -> Row:
    """A row whose target counts as met only if the answer is right."""
    if found.result != expected:
        return Row(job, target, f"answered {found.result}, not {expected}", False)
    return Row(job, target, f"{duration(found.seconds)} {figures}", met)


def closure_rows(p: float) -> Iterator[Row]:
    yield Row("pgmpy's `closure()`, directed chain of 6", "", f"{duration(p)} = P", None)

    found = measure(derive, runs=7)
    ratio = p / found.seconds
    yield _against("`derive`, the same chain", "P/300", found, 111, f"= P/{ratio:.0f}", ratio >= 300)

    yield _network_row("alarm", ALARM, p, allowed=1)
    data = os.environ.get("REASONER_DATA")
    for name in NETWORKS:
        yield _network_row(
            name, Path(data, "graphs", "bif", f"{name}.bif.gz") if data else None, p, allowed=10
        )


def _network_row(name: str, path: Path | None, p: float, allowed: int) -> Row:
    job, target = f"`check --from local --engine diagram`, {name}", f"{allowed} P, 2 GB"
    if path is None:
        return Row(job, target, "not measured: REASONER_DATA is not set", None)
    found = measure(check, path, runs=3)
    figures = f"= {found.seconds / p:.2f} P, {found.peak_bytes / GIGABYTE:.2f} GB"
    met = found.seconds <= allowed * p and found.peak_bytes <= 2 * GIGABYTE
    return _against(job, target, found, "yes", figures, met)


def z3_rows() -> Iterator[Row]:
    baseline = measure(prove_by_textbook, runs=1)
    if not baseline.result:
        raise RuntimeError("The textbook encoding does not prove the goal.")
    yield Row("textbook Z3 encoding, directed chain of 8", "", f"{duration(baseline.seconds)} = T", None)

    found = measure(prove, runs=7)
    ratio = baseline.seconds / found.seconds
    yield _against(
        "`prove --engine z3`, the same goal", "T/100", found, "yes", f"= T/{ratio:.0f}", ratio >= 100
    )


def long_chain_rows(p: float) -> Iterator[Row]:
    """Each goal has all 13 variables, so that none can be left out."""
    nodes = chain(13)
    ends, halves = (nodes[:1], nodes[-1:], nodes[1:-1]), (nodes[:6], nodes[7:], nodes[6:7])
    with tempfile.TemporaryDirectory() as scratch:
        for job, goal, mark, start, axioms in [
            ("ends of a directed", ends, "->", "local", "semigraphoid"),
            ("halves of a directed", halves, "->", "local", "semigraphoid"),
            ("halves of an undirected", halves, "--", "pairwise", "+S5"),
        ]:
            (path := Path(scratch, "chain.txt")).write_text(f" {mark} ".join(nodes))
            options = ["--graph", str(path), "--from", start, "--axioms", axioms, "--engine", "z3"]
            [seconds] = timing.whole_processes([COMMAND, "prove", text(goal), *options], runs=3)
            yield Row(
                f"`prove --engine z3`, the {job} chain of 13, as a whole process",
                "10 P",
                f"{duration(seconds)} = {seconds / p:.1f} P",
                seconds <= 10 * p,
            )


def start_up_rows() -> Iterator[Row]:
    imports, ours = timing.whole_processes(
        [sys.executable, "-c", "import z3, sympy"],
        [COMMAND, "prove", "a _||_ c", "-p", "a _||_ b", "-p", "a _||_ c | b"],
        runs=11,
    )
    yield Row('`python -c "import z3, sympy"`', "", f"{duration(imports)} = I", None)
    yield Row(
        "a small `prove`, as a whole process",
        "I",
        f"{duration(ours)} = {ours / imports:.2f} I",
        ours <= imports,
    )


def rows() -> Iterator[Row]:
    p = measure(pgmpy_closure, runs=3).seconds
    yield from closure_rows(p)
    yield from z3_rows()
    yield from long_chain_rows(p)
    yield from start_up_rows()


if __name__ == "__main__":
    timing.compile_product()
    timing.print_table(rows())
