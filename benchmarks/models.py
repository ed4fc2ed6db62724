"""The strongest statements of random premises, operations on a large model, and matroids as whole models.

Run `python -m benchmarks.models [FIRST_SEED]`. P is as in `benchmarks.reasoning`.
"""

import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.reasoning import pgmpy_closure
from benchmarks.timing import (
    Row,
    compile_product,
    duration,
    import_product,
    measure,
    print_table,
    whole_processes,
)

SEEDS = 5
#: For each sort of premise, the most variables on a side, and the most that are given.
SHAPES = {
    "elementary": (1, 13),
    "sides of up to 3": (3, 9),
    "sides of up to 4": (4, 4),
    "sides of up to 6": (6, 3),
}
_FANO = ["abc", "ade", "afg", "bdf", "beg", "cdg", "cef"]
#: The elements, the rank, and the sets of that size that are no basis.
MATROIDS = {
    "U(2,4)": ("abcd", 2, []),
    "U(3,5)": ("abcde", 3, []),
    "Fano": ("abcdefg", 3, _FANO),
    "non-Fano": ("abcdefg", 3, _FANO[:-1]),
    "Vámos": ("abcdefgh", 4, ["abcd", "abef", "cdef", "abgh", "cdgh"]),
}


def random_premises(shape: str, seed: int, size: int = 15) -> Iterator[str]:
    chance, (side, given) = random.Random(seed), SHAPES[shape]
    for _ in range(30):
        names = chance.sample([f"x{i}" for i in range(size)], size)
        sizes = chance.randint(1, side), chance.randint(1, side), chance.randint(0, given)
        a, b, c = (", ".join(names.pop() for _ in range(count)) for count in sizes)
        yield f"{a} _||_ {b} | {c}".removesuffix(" | ")


def strongest(shape: str, first_seed: int, target: float) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        commands = []
        for seed in range(first_seed, first_seed + SEEDS):
            (file := Path(folder, f"{seed}.txt")).write_text("\n".join(random_premises(shape, seed)))
            options = ["--premise-file", str(file), "--axioms", "graphoid", "--strongest", "--json"]
            commands.append([sys.executable, "-m", "reasoner", "derive", *options])
        slowest = max(whole_processes(*commands, runs=1))
    job = f"`derive --strongest`, 30 premises on 15 variables, {shape}: slowest of {SEEDS}"
    return Row(job, f"5 P, {duration(target)}", duration(slowest), slowest <= target)


def operations() -> Callable[[], str]:
    r = import_product()
    alarm = r.read_graph(Path(__file__).parents[1] / "examples" / "alarm.txt")

    def work() -> str:
        model = r.derive(graph=alarm, from_="local")
        return f"{(model & model.dual()).count():,} statements"

    return work


def matroid(name: str) -> Callable[[], str]:
    r = import_product()
    from reasoner.logic.triples import Universe, elementary_statements

    elements, full, others = MATROIDS[name]
    universe = Universe(elements)
    dependent = set(map(universe.mask, others))

    def rank(mask: int) -> int:
        return min(mask.bit_count(), full) - (mask in dependent)

    model = [
        universe.decode((i, j, k))
        for i, j, k in elementary_statements(len(elements))
        if rank(i | k) + rank(j | k) == rank(i | j | k) + rank(k)
    ]
    return lambda: r.consistent(model, whole=True, within="discrete").verdict


def timed(job: str, case: Callable[..., Callable[[], str]], *arguments: str) -> Row:
    found = measure(case, *arguments, runs=1)
    return Row(job, "", f"{found.result}; {duration(found.seconds)}", None)


def rows(first_seed: int) -> Iterator[Row]:
    compile_product()
    p = measure(pgmpy_closure, runs=3).seconds
    yield Row("pgmpy's `closure()`, directed chain of 6", "", f"{duration(p)} = P", None)
    yield from (strongest(shape, first_seed, 5 * p) for shape in SHAPES)
    yield timed("ALARM's closure, intersected with its dual", operations)
    yield from (timed(f"Has a table exactly the model of {name}?", matroid, name) for name in MATROIDS)


if __name__ == "__main__":
    print_table(rows(int(sys.argv[1]) if sys.argv[1:] else 1000))
