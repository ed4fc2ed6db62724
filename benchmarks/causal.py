"""The speed of `adjust` and `convert`, beside R's dagitty.

Run `python -m benchmarks.causal`. The networks are read from $REASONER_DATA/graphs/bif. P is as in
`benchmarks.reasoning`. Beside dagitty, each side is timed in a running process, on graphs that it has read.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import reasoner as r
from benchmarks import timing
from benchmarks.reasoning import pgmpy_closure
from benchmarks.separation import random_graph
from benchmarks.timing import Row, duration, measure

NO_R = (
    "Rscript is not on the PATH. To get it, with dagitty: "
    "micromamba create -n dagitty -c conda-forge r-dagitty; then activate that environment."
)
#: Of adjustment sets for one effect, on both sides.
LIMIT = 1000


class Job(NamedTuple):
    title: str
    #: `adjust`, or the type to convert to.
    name: str
    graphs: list[str]


def text_of(graph: r.Graph, **roles: list[str]) -> str:
    """In dagitty's language, with these nodes marked."""
    marks = [f"{node} [{role}]" for role, nodes in roles.items() for node in nodes]
    return "dag {\n" + "\n".join([*graph.nodes, *marks, *map(" ".join, graph.edges)]) + "\n}"


def study(graph: r.Graph, rank: int = 0) -> str:
    """The effect along an arrow. At rank 0, its tail is the node with most ancestors."""
    tails = sorted({u for u, _, _ in graph.edges}, key=lambda node: (-len(graph.ancestors(node)), node))
    outcome = max(sorted(graph.children(tails[rank])), key=lambda node: len(graph.ancestors(node)))
    return text_of(graph, exposure=[tails[rank]], outcome=[outcome])


def with_latent_nodes(graph: r.Graph) -> str:
    """One node in twenty."""
    return text_of(graph, latent=random.Random(0).sample(graph.nodes, len(graph.nodes) // 20))


def ladder(paths: int, length: int) -> str:
    """Back-door paths with no inner node in common, so that there are length ** paths minimal sets."""
    chains = (" -> ".join(f"z{i}_{j}" for j in range(length)) + f" -> x; z{i}_0 -> y" for i in range(paths))
    return text_of(r.Graph.parse("; ".join(["x -> y", *chains])), exposure=["x"], outcome=["y"])


def jobs(networks: dict[str, r.Graph]) -> Iterator[Job]:
    yield Job(
        "`adjust --all`, 40 DAGs of 8 to 17",
        "adjust",
        [study(random_graph(8 + i % 10), i // 10) for i in range(40)],
    )
    yield Job("`adjust --all`, 5 separate back-door paths", "adjust", [ladder(5, 3)])
    larger = {f"a DAG of {size:,}": random_graph(size) for size in (100, 1000)} | networks
    for name, graph in larger.items():
        yield Job(f"`adjust --all`, 3 effects in {name}", "adjust", [study(graph, k) for k in (5, 15, 25)])
    for name, graph in networks.items():
        yield Job(f"`convert --to cpdag`, {name}", "cpdag", [text_of(graph)])
        yield Job(f"`convert --to moral`, {name}", "moral", [text_of(graph)])
        yield Job(f"`convert --to mag`, {name}", "mag", [with_latent_nodes(graph)])


def ours(job: Job) -> Callable[[], int]:
    timing.import_product()
    graphs = list(map(r.Graph.parse, job.graphs))
    if job.name == "adjust":
        return lambda: sum(len(r.adjust(graph, all=True, limit=LIMIT)) for graph in graphs)
    return lambda: sum(len(r.convert(graph, to=job.name).edges) for graph in graphs)


def beside_dagitty(job: Job, folder: Path) -> Row:
    (folder / "job.json").write_text(json.dumps(job._asdict() | {"limit": LIMIT}))
    script = Path(__file__).with_name("dagitty.R")
    theirs = json.loads(subprocess.check_output(["Rscript", script, folder / "job.json"]))
    seconds, _, size = measure(ours, job, runs=3)
    found = f"{size:,} {'sets' if job.name == 'adjust' else 'edges'}"
    found += f", **but dagitty has {theirs['size']:,}**" * (size != theirs["size"])
    ratio = theirs["seconds"] / seconds
    measured = f"{duration(seconds)} against {duration(theirs['seconds'])}: {ratio:.1f} times; {found}"
    return Row(job.title, "twice dagitty", measured, ratio >= 2 and size == theirs["size"])


def whole_processes(munin: r.Graph | None, folder: Path) -> Iterator[Row]:
    p = measure(pgmpy_closure, runs=3).seconds
    yield Row("pgmpy's `closure()`, directed chain of 6", "", f"{duration(p)} = P", None)
    cases = [("a PAG of 100 nodes", 2, with_latent_nodes(random_graph(105)), "convert --to pag")]
    if munin is not None:
        cases += [
            ("one adjustment set, munin", 1, study(munin, 25), "adjust"),
            ("a CPDAG, munin", 1, text_of(munin), "convert --to cpdag"),
            ("a MAG, munin with 52 latent nodes", 1, with_latent_nodes(munin), "convert --to mag"),
        ]
    for title, target, text, command in cases:
        (folder / "graph.txt").write_text(text)
        arguments = [sys.executable, "-m", "reasoner", *command.split(), str(folder / "graph.txt")]
        [seconds] = timing.whole_processes(arguments, runs=3)
        measured = f"{duration(seconds)} = {seconds / p:.2f} P"
        yield Row(f"{title}, whole process", f"{target} P", measured, seconds <= target * p)


def rows() -> Iterator[Row]:
    timing.compile_product()
    data = os.environ.get("REASONER_DATA")
    files = ["alarm.bif", "andes.bif.gz", "munin.bif.gz"] if data else []
    networks = {name.split(".")[0]: r.read_graph(Path(data, "graphs", "bif", name)) for name in files}
    with tempfile.TemporaryDirectory() as folder:
        yield from whole_processes(networks.get("munin"), Path(folder))
        if shutil.which("Rscript") is None:
            yield Row("beside dagitty", "twice dagitty", NO_R, None)
            return
        for job in jobs(networks):
            yield beside_dagitty(job, Path(folder))


if __name__ == "__main__":
    timing.print_table(rows())
