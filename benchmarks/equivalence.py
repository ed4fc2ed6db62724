"""The speed of `equivalent` on two large graphs, as a whole process.

Run `python -m benchmarks.equivalence`. P is as in `benchmarks.reasoning`. No pair is one graph twice. Each is
made so that its verdict is known, and the command must give that verdict.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks import timing
from benchmarks.reasoning import pgmpy_closure
from benchmarks.timing import Row, duration, measure

Edge = tuple[int, str, int]


class Pair(NamedTuple):
    title: str
    kinds: str
    first: str
    second: str
    verdict: str = "yes"


def text_of(edges: Iterable[Edge], latent: Iterable[int] = ()) -> str:
    lines = [f"n{u} {mark} n{v}" for u, mark, v in edges] + [f"n{node} [latent]" for node in latent]
    random.Random(len(lines)).shuffle(lines)
    return "\n".join(lines)


def random_admg(size: int, each: int, arcs: float, window: int) -> list[Edge]:
    """`each` edges to each node, from the `window` nodes before it. The share `arcs` of them are arcs."""
    chance = random.Random(size)
    return [
        (u, "<->" if chance.random() < arcs else "->", v)
        for v in range(1, size)
        for u in chance.sample(range(max(v - window, 0), v), min(v, each))
    ]


def as_dag(edges: list[Edge], size: int) -> str:
    """The same model, with a latent parent for each arc."""
    arcs = list(enumerate((each for each in edges if each[1] == "<->"), start=2 * size))
    forks = [(parent, "->", end) for parent, (u, _, v) in arcs for end in (u, v)]
    return text_of([each for each in edges if each[1] == "->"] + forks, (parent for parent, _ in arcs))


def mixed_pairs(size: int) -> Iterator[Pair]:
    """No ADMG here is ancestral or maximal. A tenth of the nodes have one edge, an arrow or an arc."""
    inner = size - size // 10
    cores = {"ADMG": random_admg(inner, 2, 0.5, size), "deep ADMG": random_admg(inner, 2, 0.2, 10)}
    if size <= 1000:  # Ten times as large, their MAGs pass the limit on edges.
        cores["dense ADMG"] = random_admg(inner, 4, 0.5, size)
        cores["chain of bows"] = [(v - 1, mark, v) for v in range(1, inner) for mark in ("->", "<->")]
    for name, core in cores.items():
        ends = list(enumerate(random.Random(0).sample(range(inner), size - inner), start=inner))
        edges, other = (core + [(leaf, mark, v) for leaf, v in ends] for mark in ("->", "<->"))
        first, title = text_of(edges), f"{name} of {size:,}"
        yield Pair(title, "admg,admg", first, text_of(other))
        yield Pair(f"{title}, a latent parent for each arc", "admg,dag", first, as_dag(other, size))
        turned = text_of([*other[:-1], (ends[-1][1], "->", ends[-1][0])])
        yield Pair(f"{title}, one arrow turned", "admg,admg", first, turned, "no")
        latent = random.Random(1).sample(range(inner), size // 20)
        yield Pair(f"{title}, 5 % latent", "admg,admg", text_of(edges, latent), text_of(other, latent))


def plain_pairs(size: int) -> Iterator[Pair]:
    chance = random.Random(size)
    chain = [(v - 1, v) for v in range(1, size)]
    tree = [(chance.randrange(v), v) for v in range(1, size)]
    star = [(0, v) for v in range(1, size)]
    ladder = chain + [(v - 2, v) for v in range(2, size)]  # with a diagonal in each square

    def drawn(pairs: Iterable[tuple[int, int]], mark: str) -> str:
        return text_of((u, mark, v) for u, v in pairs)

    for name, pairs in ("chain", chain), ("tree", tree), ("star", star), ("ladder", ladder):
        yield Pair(f"{name} of {size:,}", "dag,ug", drawn(pairs, "->"), drawn(pairs, "--"))
    arrows, lines, title = drawn(chain, "->"), drawn(chain, "--"), f"chain of {size:,}"
    yield Pair(title, "dag,bidirected", arrows, drawn(chain, "<->"), "no")
    yield Pair(title, "pdag,dag", lines, arrows)
    flagged = text_of((u, "->" if v % 3 == 0 else "--", v) for u, v in chain)
    yield Pair(title, "dag,lwf", arrows, flagged)
    yield Pair(title, "lwf,lwf", lines, flagged)
    yield Pair(title, "lwf,amp", flagged, flagged, "no")
    section = text_of([(0, "->", 1), *((u, "--", v) for u, v in chain[1:-1]), (size - 1, "->", size - 2)])
    yield Pair(f"{title}, one long complex", "lwf,lwf", section, lines, "no")
    # Each second node is a collider, though one of its two edges is a line.
    zigzag = [(u, v) if v % 2 else (v, u) for u, v in chain]
    triplexes = text_of((u, "--" if u < v < size - 1 else "->", v) for u, v in zigzag)
    yield Pair(f"zigzag of {size:,}", "amp,amp", drawn(zigzag, "->"), triplexes)
    arcs = [(u, "<->", v) for u, v in chain[: size // 2]]
    yield Pair(f"{title}, each second node latent", "dag,bidirected", as_dag(arcs, size), text_of(arcs))


def timed(pair: Pair, folder: Path) -> float:
    files = [folder / "first.txt", folder / "second.txt"]
    for file, text in zip(files, (pair.first, pair.second), strict=True):
        file.write_text(text)
    command = [sys.executable, "-m", "reasoner", "equivalent", *files, "--kind", pair.kinds, "--json"]
    start = time.perf_counter()
    printed = subprocess.run(command, capture_output=True, check=False).stdout
    seconds = time.perf_counter() - start
    if (verdict := json.loads(printed)["verdict"]) != pair.verdict:
        raise RuntimeError(f"{pair.title} as {pair.kinds}: the verdict is {verdict}.")
    return seconds


def rows() -> Iterator[Row]:
    timing.compile_product()
    p = measure(pgmpy_closure, runs=3).seconds
    yield Row("pgmpy's `closure()`, directed chain of 6", "", f"{duration(p)} = P", None)
    with tempfile.TemporaryDirectory() as folder:
        for scale in 1, 10:
            for pair in (*mixed_pairs(1000 * scale), *plain_pairs(20_000 * scale)):
                seconds = timed(pair, Path(folder))
                job, measured = f"{pair.title}, as {pair.kinds}: {pair.verdict}", f"{seconds / p:.2g} P"
                yield Row(
                    job, f"{2 * scale} P", f"{duration(seconds)} = {measured}", seconds <= 2 * scale * p
                )


if __name__ == "__main__":
    timing.print_table(rows())
