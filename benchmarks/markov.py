"""Markov properties on large graphs: `check`, `prove`, `sufficiency` and AMP separators.

Run `python -m benchmarks.markov`, or name some of its TOPICS after that. The real networks are read from
$REASONER_DATA/graphs/bif. P is as in `benchmarks.reasoning`. Each question is timed through the API, and the
slowest of each row again as a whole process, which is the time that is held to the target.
"""

import os
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from graphlib import TopologicalSorter
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

import reasoner as r
from benchmarks import timing
from benchmarks.logs import run
from benchmarks.reasoning import pgmpy_closure
from benchmarks.timing import Row, duration, measure
from reasoner.graphs.definitions import DEFINITIONS
from reasoner.graphs.kinds import KINDS

AXIOMS = "semigraphoid", "+S5", "+S6", "+S5,S6"
NETWORKS = "alarm", "hailfinder", "hepar2", "win95pts", "pathfinder", "andes", "pigs", "link", "munin"

#: Two nodes, and whether their edge is of the second type in a drawing that has two.
Edges = Iterable[tuple[int, int, bool]]


def two_layers(size: int, parents: int) -> Edges:
    chance, half = random.Random(0), size // 2
    return ((u, v, False) for v in range(half, size) for u in chance.sample(range(half), parents))


SHAPES: dict[str, Callable[[int], Edges]] = {
    "chain": lambda size: ((u, v, u % 2 == 1) for u, v in pairwise(range(size))),
    "binary tree": lambda size: (((v - 1) // 2, v, v % 2 == 1) for v in range(1, size)),
    "naive Bayes": lambda size: ((0, v, v % 2 == 1) for v in range(1, size)),
    "hidden Markov model": lambda size: ((v - 2 + v % 2, v, v % 2 == 0) for v in range(1, size)),
    "two layers, 3 parents each": lambda size: two_layers(size, 3),
    "two layers, all joined": lambda size: two_layers(size, size // 2),
    "ladder": lambda size: [
        *((v - 2, v, False) for v in range(2, size)),
        *((v, v + 1, True) for v in range(0, size, 2)),
    ],
}


def drawings(edges: Edges, kind: str) -> set[str]:
    """With each type of edge that the kind has, and with arrows beside each other type."""
    types, listed = KINDS[kind].edge_types, list(edges)
    pairs = [(one, other) for one, other in product(types, types) if one in (other, "->")]
    return {"; ".join(f"x{u} {pair[second]} x{v}" for u, v, second in listed) for pair in pairs}


class Timed(NamedTuple):
    seconds: float
    verdict: str
    evidence: str
    graph: r.Graph
    arguments: list[str]


def checks(graph: r.Graph, timeout: int = 60) -> Iterator[Timed]:
    for (start, kind), axioms in product(DEFINITIONS, AXIOMS):
        if kind == graph.kind:
            with suppress(r.InputError):  # A graph with a ribbon has no pairwise property.
                began, answer = time.perf_counter(), r.check(graph, start, axioms=axioms, timeout=timeout)
                arguments = ["check", "GRAPH", "--timeout", str(timeout), "--from", start, "--axioms", axioms]
                yield Timed(
                    time.perf_counter() - began, answer.verdict, answer.evidence.kind, graph, arguments
                )


def proofs(graph: r.Graph, start: str, axioms: str) -> Iterator[Timed]:
    """Of a minimal separator between random pairs of nodes, three on each side where there is one."""
    chance, found = random.Random(start), 0
    while found < 5:
        nodes = chance.sample(graph.nodes, 2 + 4 * (found % 2))
        a, b = nodes[::2], nodes[1::2]
        for given in r.separators(graph, a, b).separators:
            found += 1
            goal = r.Statement(frozenset(a), frozenset(b), frozenset(given))
            began, answer = time.perf_counter(), r.prove(goal, graph=graph, from_=start, axioms=axioms)
            arguments = ["prove", str(goal), "--graph", "GRAPH", "--from", start, "--axioms", axioms]
            yield Timed(time.perf_counter() - began, answer.verdict, answer.evidence.kind, graph, arguments)


def random_graph(kind: str, size: int, reach: int) -> r.Graph:
    """Each node has one or two edges to the `reach` nodes before it. Runs of up to five make the blocks."""
    chance, types = random.Random(kind), KINDS[kind].edge_types
    block = [number for number in range(size) for _ in range(chance.choice([1, 1, 2, 3, 5]))]
    inside = types[-1]
    pairs = {
        (chance.randrange(max(v - reach, 0), v), v)
        for v in range(1, size)
        for _ in range(chance.randint(1, 2))
    }
    pairs |= {(u, v) for u, v in pairwise(range(size)) if block[u] == block[v]}
    edges = (f"x{u} {inside if block[u] == block[v] else types[0]} x{v}" for u, v in sorted(pairs))
    return r.Graph.parse("; ".join(edges), kind)


def whole_process(graph: r.Graph, arguments: list[str]) -> tuple[float, int, str]:
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "graph.txt")).write_text(str(graph))
        return run(
            "-m", "reasoner", *(path if word == "GRAPH" else word for word in arguments), "--kind", graph.kind
        )


def summary(job: str, results: Iterable[Timed], target: int | None, p: float) -> Row:
    listed = list(results)
    slowest = max(listed, key=lambda each: each.seconds)
    seconds, _, _ = whole_process(slowest.graph, slowest.arguments)
    unknown = sum(each.verdict == "unknown" for each in listed)
    kinds = ", ".join(
        f"{count} {kind}" for kind, count in sorted(Counter(x.evidence for x in listed).items())
    )
    measured = (
        f"{unknown} of {len(listed)} unknown ({kinds}); the slowest {duration(seconds)} = "
        f"{seconds / p:.1f} P, as {slowest.graph.kind}"
    )
    if target and (over := sum(each.seconds > target * p for each in listed)):
        measured += f"; {over} over the target"
    return Row(
        job, f"{target} P" if target else "", measured, target and not unknown and seconds <= target * p
    )


def networks() -> Iterator[tuple[str, r.Graph]]:
    if data := os.environ.get("REASONER_DATA"):
        for name in NETWORKS:
            yield name, r.read_graph(next(Path(data, "graphs", "bif").glob(f"{name}.bif*")))


def redrawn(network: r.Graph) -> Iterator[r.Graph]:
    """As it is, and with lines or arcs for its arrows."""
    for mark in "->", "--", "<->":
        yield r.Graph.parse(str(network).replace("dag", "", 1).replace("->", mark))


def check_rows(p: float) -> Iterator[Row]:
    for name, shape in SHAPES.items():
        graphs = (r.Graph.parse(text, kind) for kind in KINDS for text in sorted(drawings(shape(300), kind)))
        yield summary(f"`check`, {name}, 300 nodes", (x for graph in graphs for x in checks(graph)), 10, p)


def network_rows(p: float) -> Iterator[Row]:
    """A short time limit keeps the closures short that are tried first."""
    for name, network in networks():
        results = (x for graph in redrawn(network) for x in checks(graph, timeout=5))
        yield summary(f"`check --timeout 5`, {name}", results, None, p)


def prove_rows(p: float) -> Iterator[Row]:
    for name in dict.fromkeys(name for name, _ in DEFINITIONS):
        results = (
            timed
            for (start, kind), row in DEFINITIONS.items()
            if start == name and KINDS[kind].table
            for reach in (500, 20)
            for timed in proofs(random_graph(kind, 500, reach), start, "+" + ",".join(row.axioms or ["S1"]))
        )
        yield summary(f"`prove` from {name}, 500 nodes", results, 3, p)
    chain = r.Graph.parse(" -> ".join(f"x{v}" for v in range(20_000)))
    for start in "local", "pairwise":
        arguments = [
            "prove",
            "x0 _||_ x19999 | x10000",
            "--graph",
            "GRAPH",
            "--from",
            start,
            "--axioms",
            "+S5,S6",
        ]
        seconds, _, text = whole_process(chain, arguments)
        measured = f"{duration(seconds)} = {seconds / p:.1f} P"
        yield Row(f"`prove` from {start}, chain of 20,000", "a theorem", measured, "the theorem dag_" in text)


def sufficiency_rows(p: float) -> Iterator[Row]:
    for name, network in networks():
        for graph in redrawn(network):
            began, answer = time.perf_counter(), r.sufficiency(graph, "pairwise")
            seconds, sets = time.perf_counter() - began, " or ".join(map(" ".join, answer.minimal))
            measured = f"{sets}; {len(answer.open)} sets open; {duration(seconds)} = {seconds / p:.1f} P"
            yield Row(f"`sufficiency` from pairwise, {name} as {graph.kind}", "", measured, None)


def amp_rows(p: float) -> Iterator[Row]:
    """Of a network, each arrow between nodes of the same rank becomes a line, with three depths to a rank."""
    for name, network in networks():
        depth: dict[str, int] = {}
        for node in TopologicalSorter({node: network.parents(node) for node in network.nodes}).static_order():
            depth[node] = 1 + max(map(depth.get, network.parents(node)), default=0)
        pairs = [(u, v) for v in network.nodes for u in sorted(network.parents(v))]
        edges = (f"{u} {'--' if depth[u] // 3 == depth[v] // 3 else '->'} {v}" for u, v in pairs)
        graph, chance, results = r.Graph.parse("; ".join(edges), "amp"), random.Random(name), []
        for a, b in (chance.sample(graph.nodes, 2) for _ in range(12)):
            for options in [], ["--smallest"]:
                began, answer = time.perf_counter(), r.separators(graph, a, b, smallest=bool(options))
                arguments = ["separators", "GRAPH", a, b, *options]
                results.append(
                    Timed(time.perf_counter() - began, answer.verdict, answer.evidence.kind, graph, arguments)
                )
        yield summary(f"AMP `separators`, {name}", results, None, p)


TOPICS = {
    "check": check_rows,
    "networks": network_rows,
    "prove": prove_rows,
    "sufficiency": sufficiency_rows,
    "amp": amp_rows,
}


def rows(topics: Iterable[str]) -> Iterator[Row]:
    timing.compile_product()
    p = measure(pgmpy_closure, runs=5).seconds
    yield Row("pgmpy's `closure()`, directed chain of 6", "", f"{duration(p)} = P", None)
    for topic in topics:
        yield from TOPICS[topic](p)


if __name__ == "__main__":
    timing.print_table(rows(sys.argv[1:] or TOPICS))
