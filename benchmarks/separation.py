"""The speed of separation queries, with the graph already built, beside four other tools.

Run `python -m benchmarks.separation`. The real networks are read from $REASONER_DATA/graphs/bif.
A query has two random nodes, and none to five random given ones. Every peer's answers must equal ours.

A graph prepares for single queries by itself, once its searches have cost as much as that does. The times
are those from then on, and the time of preparing stands beside that of reading the graph.
"""

import gc
import os
import random
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import starmap
from pathlib import Path

import reasoner as r
from benchmarks.timing import Row, duration, print_table
from reasoner.engines.graphs.orders import sweep
from reasoner.engines.graphs.separation import searcher

Query = tuple[str, str, list[str]]
Ask = Callable[[str, str, list[str]], bool]

BATCH = 10_000
#: A tool that answers one query at a time gets this many seconds for as many queries as it can do.
BUDGET = 2.0
NETWORKS = (
    *("cancer", "survey", "asia", "sachs", "child", "insurance", "water", "alarm", "hailfinder", "hepar2"),
    *("win95pts", "pathfinder", "munin1", "andes", "pigs", "link", "munin"),
)
#: The graphs on which the slower peers run too.
WITH_ALL_PEERS = "alarm", "munin", "DAG of 1,000", "DAG of 100,000", "deep DAG of 100,000"

_COLLIDERS = """EDGES --> <--, <->
SETS X, Z
START <-- AT X
OUTPUT ...

-->, <-> | <--, <-> | current in Z
...      | ...      | current not in Z
"""
_SECTIONS = """EDGES --> <--, ---
SETS X, Z
COLORS open, head, hit
START <-- [open] AT X
OUTPUT ... [open, head]

... [open]       | ---, <-- [open] | current not in Z
... [open, head] | -->      [head] | current not in Z
... [head]       | ---      [head] | current not in Z
... [head]       | ---      [hit]  | current in Z
... [head]       | <--      [open] | current in Z
... [hit]        | ---      [hit]  | true
... [hit]        | <--      [open] | true
"""


def random_graph(size: int, *, deep: bool = False, other: str = "->") -> r.Graph:
    """Two edges a node. A fifth of them are of the type `other`, with lines inside blocks of five nodes."""
    chance = random.Random(size)
    if deep:
        pairs = [(u, v) for v in range(2, size) for u in chance.sample(range(max(v - 10, 0), v), 2)]
    else:
        pairs = [tuple(sorted(chance.sample(range(size), 2))) for _ in range(2 * size)]
    lines = []
    for u, v in pairs:
        if other == "--" and (chance.random() < 0.2 or u // 5 == v // 5):
            u, v = (u // 5 * 5 + place for place in chance.sample(range(5), 2))
            lines.append(f"n{u} -- n{v}")
        else:
            lines.append(f"n{u} {'<->' if other == '<->' and chance.random() < 0.2 else '->'} n{v}")
    names = [f"n{node}" for node in chance.sample(range(size), size)]
    return r.Graph.parse(";".join(names + lines))


def queries_on(graph: r.Graph) -> list[Query]:
    chance = random.Random(0)
    drawn = (chance.sample(graph.nodes, chance.randint(2, min(7, len(graph.nodes)))) for _ in range(BATCH))
    return [(a, b, given) for a, b, *given in drawn]


def ciflypy(graph: r.Graph) -> Ask:
    import ciflypy as cf

    index = graph.plain.universe.index
    table = cf.Ruletable(_SECTIONS if graph.kind == "lwf" else _COLLIDERS, table_as_string=True)
    marks = {"->": "-->", **({"--": "---"} if graph.kind == "lwf" else {"<->": "<->"})}
    edges = {marks[mark]: [(index[u], index[v]) for u, m, v in graph.edges if m == mark] for mark in marks}
    built = cf.Graph(edges, table)
    return lambda a, b, given: (
        index[b] not in cf.reach(built, {"X": [index[a]], "Z": [index[v] for v in given]}, table)
    )


def pyagrum(graph: r.Graph) -> Ask:
    import pyagrum as gum

    index, built = graph.plain.universe.index, gum.DAG()
    built.addNodes(len(graph.nodes))
    # Its check for cycles is quick only if each arrow leads to a node that has no children yet.
    place = {graph.nodes[node]: rank for rank, node in enumerate(sweep(graph.plain))}
    for u, _, v in sorted(graph.edges, key=lambda edge: place[edge[2]]):
        built.addArc(index[u], index[v])
    return lambda a, b, given: built.dSeparation({index[a]}, {index[b]}, {index[v] for v in given})


def networkx(graph: r.Graph) -> Ask:
    import networkx as nx

    built = nx.DiGraph([(u, v) for u, _, v in graph.edges])
    built.add_nodes_from(graph.nodes)
    return lambda a, b, given: nx.is_d_separator(built, {a}, {b}, set(given))


def pgmpy(graph: r.Graph) -> Ask:
    from pgmpy.base import DAG

    built = DAG([(u, v) for u, _, v in graph.edges])
    built.add_nodes_from(graph.nodes)
    return lambda a, b, given: not built.is_dconnected(a, b, observed=given)


def _stop(*_: object) -> None:
    raise TimeoutError


def per_query(ask: Ask, queries: Sequence[Query], expected: Sequence[bool]) -> tuple[float, int]:
    """The mean time and the number done. If none is done in time, the time is a lower bound."""
    gc.collect()
    signal.signal(signal.SIGALRM, _stop)
    signal.setitimer(signal.ITIMER_REAL, BUDGET)
    answers, start = [], time.perf_counter()
    try:
        for query in queries:
            answers.append(ask(*query))
        signal.setitimer(signal.ITIMER_REAL, 0)
    except TimeoutError:
        pass
    seconds = time.perf_counter() - start
    if answers != list(expected[: len(answers)]):
        raise RuntimeError("The answers differ.")
    return seconds / max(len(answers), 1), len(answers)


def quickest(work: Callable[[], object]) -> float:
    """The least time of up to five runs, as many as start within a second."""
    times: list[float] = []
    gc.collect()  # or this tool would pay for the garbage of the last
    while len(times) < 5 and sum(times) < 1:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def beside_ciflypy(graph: r.Graph, queries: Sequence[Query], expected: Sequence[bool]) -> list[float]:
    """The mean times of `separated` and of ciflypy, on the same queries."""
    asks = graph.separated, ciflypy(graph)
    done = queries[: max(min(per_query(ask, queries, expected)[1] for ask in asks), 1)]
    return [quickest(lambda ask=ask: list(starmap(ask, done))) / len(done) for ask in asks]


def rows(name: str, graph: r.Graph) -> Iterator[Row]:
    queries, text = queries_on(graph), str(graph)
    reading = quickest(lambda: r.Graph.parse(text, graph.kind).separated(*queries[0]))
    graph.separated(*queries[0])
    preparing = quickest(searcher(graph.plain).prepare)
    expected: list[bool] = []

    def answer_all() -> None:
        expected[:] = graph.separated_many(queries)

    batch = quickest(answer_all) / BATCH
    ours, theirs = beside_ciflypy(graph, queries, expected)
    measure = f"{duration(batch)}; {theirs / batch:.1f}× ciflypy"
    yield Row(f"`separated_many`, {name}", "4× ciflypy", measure, theirs >= 4 * batch)
    measure = f"{duration(ours)}; {theirs / ours:.2f}× ciflypy"
    measure += f"; {duration(preparing)} to prepare, {duration(reading)} to read"
    yield Row(f"`separated`, {name}", "1× ciflypy", measure, theirs >= ours)
    if name in WITH_ALL_PEERS:
        times = {
            peer.__name__: per_query(peer(graph), queries, expected) for peer in (pgmpy, networkx, pyagrum)
        }
        ratios = (
            f"{'' if done else 'over '}{seconds / ours:.3g}× {peer}"
            for peer, (seconds, done) in times.items()
        )
        met = min(times["pgmpy"][0], times["networkx"][0]) >= 2 * ours
        yield Row(f"`separated`, {name}", "2× pgmpy, networkx", ", ".join(ratios), met)


def graphs() -> Iterator[tuple[str, r.Graph]]:
    if data := os.environ.get("REASONER_DATA"):
        for name in NETWORKS:
            [path] = Path(data, "graphs", "bif").glob(f"{name}.bif*")
            yield name, r.read_graph(path)
    for kind, other in ("DAG", "->"), ("ADMG", "<->"), ("LWF graph", "--"):
        yield f"{kind} of 1,000", random_graph(1000, other=other)
        yield f"{kind} of 100,000", random_graph(100_000, other=other)
        yield f"deep {kind} of 100,000", random_graph(100_000, deep=True, other=other)


if __name__ == "__main__":
    print_table(row for name, graph in graphs() for row in rows(name, graph))
