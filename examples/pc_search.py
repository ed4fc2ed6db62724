"""The skeleton search of PC, with `Knowledge` between it and its tests.

Run `python -m examples.pc_search [GRAPH [ERROR_RATE]]`. The tests are simulated: each gives the graph's own
answer, except that it errs at the given rate.
"""

import random
import sys
from dataclasses import dataclass
from itertools import combinations, permutations
from pathlib import Path

import reasoner as r

MOST_GIVEN = 4


@dataclass
class Tally:
    asked: int = 0
    saved: int = 0
    errors: int = 0
    caught: int = 0
    spread: int = 0
    wrong_edges: int = 0


def search(path: Path, error_rate: float) -> Tally:
    graph, chance, tally = r.read_graph(path), random.Random(0), Tally()
    known = r.Knowledge(axioms="graphoid")
    results: dict[tuple[frozenset[str], tuple[str, ...]], bool] = {}

    def are_independent(x: str, y: str, given: tuple[str, ...]) -> bool:
        key = frozenset([x, y]), given
        if key not in results:  # PC asks many questions twice, and any cache would save those.
            statement = r.Statement(frozenset([x]), frozenset([y]), frozenset(given))
            truth, errs = graph.separated(x, y, list(given)), chance.random() < error_rate
            settled = known.status(statement)
            if settled is None:
                result = truth != errs  # A test of your data would go here.
                known.add(statement if result else f"not {statement}")
            results[key] = result if settled is None else settled
            tally.asked += 1
            tally.saved += settled is not None
            tally.errors += errs
            tally.caught += errs and settled == truth
            tally.spread += settled is not None and settled != truth
        return results[key]

    neighbours = {x: set(graph.nodes) - {x} for x in graph.nodes}
    for size in range(MOST_GIVEN + 1):
        before = {x: sorted(others) for x, others in neighbours.items()}
        for x, y in permutations(graph.nodes, 2):
            sets = combinations([z for z in before[x] if z != y], size)
            if y in neighbours[x] and any(are_independent(x, y, given) for given in sets):
                neighbours[x].remove(y)
                neighbours[y].remove(x)
    found = {frozenset([x, y]) for x, others in neighbours.items() for y in others}
    tally.wrong_edges = len(found ^ {frozenset([u, v]) for u, _, v in graph.edges})
    return tally


def main(graph: str = str(Path(__file__).with_name("alarm.txt")), error_rate: str = "0.01") -> None:
    tally = search(Path(graph), float(error_rate))
    print(f"Of {tally.asked:,} distinct tests, {tally.saved:,} were settled already, and so were not run.")
    print(f"Of {tally.errors:,} tests that would have erred, {tally.caught:,} were caught in that way.")
    print(f"But {tally.spread:,} were settled wrongly, by earlier errors.")
    print(f"The skeleton differs from the graph's in {tally.wrong_edges:,} edges.")


if __name__ == "__main__":
    main(*sys.argv[1:])
