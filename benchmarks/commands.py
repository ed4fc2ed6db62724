"""Each command as a whole process, on inputs that nothing was tuned to. There is no peer here.

Run `python -m benchmarks.commands`. The networks are read from $REASONER_DATA/graphs/bif.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import networkx as nx

import reasoner as r
from benchmarks.separation import random_graph
from benchmarks.timing import compile_product, duration

VERDICTS = {0: "yes", 1: "no", 2: "**refused**", 3: "**unknown**"}
Job = tuple[str, list[object]]


def reading(folder: Path) -> Iterator[Job]:
    graph = random_graph(100_000)
    network, arrows = graph.to_networkx(), [(u, v) for u, _, v in graph.edges]
    texts = {
        "dagitty": str(graph),
        "DOT": graph.to_dot(),
        "an edge list": "from,to\n" + "\n".join(map(",".join, arrows)),
        "GraphML": "\n".join(nx.generate_graphml(network)),
        "GML": "\n".join(nx.generate_gml(network)),
    }
    for name, text in texts.items():
        (folder / name).write_text(text)
        yield (
            f"`separated`, 100,000 nodes in {name}",
            ["separated", folder / name, "{} _||_ {}".format(*arrows[0])],
        )


def structure(folder: Path) -> Iterator[Job]:
    for size in 1000, 100_000:
        path = folder / f"dag{size}"
        path.write_text(str(graph := random_graph(size)))
        (folder / f"copy{size}").write_text(str(graph).replace("{\n", "{\n" + ";".join(sorted(graph.nodes))))
        yield (
            f"`equivalent`, two DAGs of {size:,}",
            ["equivalent", path, folder / f"copy{size}", "--kind", "dag,admg" if size < 5000 else "dag"],
        )
        yield (
            f"`separators --smallest`, a DAG of {size:,}",
            ["separators", path, f"n{size - 1}", f"n{size - 2}", "--smallest"],
        )
        yield f"`inspect`, a DAG of {size:,}", ["inspect", path]
    (folder / "admg").write_text(str(random_graph(1000, other="<->")))
    yield "`inspect`, an ADMG of 1,000", ["inspect", folder / "admg"]
    yield "`draw`, the same", ["draw", folder / "admg", "-o", folder / "admg.svg"]


def reasoning(folder: Path) -> Iterator[Job]:
    for kind, other in ("dag", "->"), ("lwf", "--"), ("amp", "--"), ("mvr", "--"):
        sparse = random_graph(30, other=other)
        path = folder / f"{kind}30"
        path.write_text("; ".join([*sparse.nodes, *map(" ".join, random.Random(0).sample(sparse.edges, 36))]))
        for axioms in "semigraphoid", "compositional-graphoid":
            job = f"`check --from pairwise --axioms {axioms}`, {kind} of 30"
            yield job, ["check", path, "--kind", kind, "--from", "pairwise", "--axioms", axioms]
    (folder / "wide").write_text(str(random_graph(60)))
    yield (
        "`check --from local`, a DAG of 60 too wide to compute",
        ["check", folder / "wide", "--from", "local"],
    )
    for name in "ug", "dag", "chain":
        yield (
            f"`sufficiency`, the whole table for the lecture's {name}",
            ["sufficiency", f"examples/lecture-{name}.txt"],
        )
    path100 = " -- ".join(f"v{i}" for i in range(100))
    yield (
        "`prove` from pairwise, a path of 100",
        ["prove", "v0 _||_ v99 | v50", "--graph", path100, "--from", "pairwise", "--axioms", "+S5"],
    )
    chance = random.Random(0)
    for size in 12, 20:
        sets = ([f"x{v}" for v in chance.sample(range(size), chance.randint(4, 7))] for _ in range(10 * size))
        (folder / f"dense{size}").write_text(
            "\n".join(f"{a} _||_ {b}, {c} | {' '.join(rest)}" for a, b, c, *rest in sets)
        )
        yield (
            f"`derive`, {10 * size} random premises on {size} variables",
            ["derive", "--premise-file", folder / f"dense{size}"],
        )
        yield "`prove`, the same", ["prove", "x0 _||_ x1 | x2", "--premise-file", folder / f"dense{size}"]
        yield "`implies`, the same", ["implies", "x0 _||_ x1 | x2", "--premise-file", folder / f"dense{size}"]
    yield "`count 4`", ["count", 4]
    yield "`count 5 --axioms gaussoid`", ["count", 5, "--axioms", "gaussoid"]


def distributions(folder: Path) -> Iterator[Job]:
    graph = random_graph(10)
    for within in "gaussian", "discrete":
        yield f"`represent --within {within}`, a DAG of 10", ["represent", graph, "--within", within]
    table = r.represent(graph, "discrete").evidence
    rows = [(*table.variables, "p"), *((*row, w) for row, w in zip(table.rows, table.weights, strict=True))]
    (folder / "table").write_text("\n".join(",".join(map(str, row)) for row in rows))
    yield "`fit`, that table of 1,024 rows", ["fit", graph, "--table", folder / "table"]


def networks(folder: Path) -> Iterator[Job]:
    if not (data := os.environ.get("REASONER_DATA")):
        return
    munin, hepar2, win95pts = (
        Path(data, "graphs", "bif", f"{name}.bif.gz") for name in ("munin", "hepar2", "win95pts")
    )
    graph = r.read_graph(munin)
    yield "`markov`, the minimal list of hepar2", ["markov", hepar2]
    yield "`derive --from local`, win95pts", ["derive", "--graph", win95pts, "--from", "local"]
    for start in "local", "pairwise":
        yield f"`check --from {start}`, munin", ["check", munin, "--from", start]
    # Every childless node is given, so that the proof passes through all 1,041 nodes.
    sinks = [name for name in graph.nodes if len(graph.descendants(name)) == 1]
    root = next(name for name in graph.nodes if len(graph.ancestors(name)) == 1)
    blanket = r.separators(graph, root, sinks[-1], include=sinks[:-1]).separators[0]
    few = r.separators(graph, root, sinks[-1]).separators[0]
    for title, given in ("a separation", few), ("the longest kind of proof", blanket):
        goal = r.Statement(frozenset([root]), frozenset(sinks[-1:]), frozenset(given))
        yield (
            f"`prove` on munin, {title}",
            ["prove", goal, "--graph", munin, "--from", "local", "-o", folder / "p.json"],
        )
    yield "`verify`, that proof", ["verify", folder / "p.json"]


def main() -> None:
    compile_product()
    print("| job | answer | time |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for topic in reading, structure, reasoning, distributions, networks:
            for job, arguments in topic(Path(folder)):
                start = time.perf_counter()
                command = [sys.executable, "-m", "reasoner", *map(str, arguments), "--timeout", "20"]
                status = subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode
                print(f"| {job} | {VERDICTS[status]} | {duration(time.perf_counter() - start)} |", flush=True)


if __name__ == "__main__":
    main()
