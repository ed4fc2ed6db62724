"""Draw docs/growth.svg: time against the number of variables, beside the peers.

Run `python -m benchmarks.growth`. A tool's line ends with its first time above three seconds, or its limit.
"""

import time
from collections.abc import Callable
from pathlib import Path

import matplotlib.pyplot as plt
from pgmpy.independencies import Independencies

import reasoner as r
from benchmarks.distributions import ours, psitip, studeny
from benchmarks.reasoning import local_statements, text

PATIENCE = 3


def closure(engine: str) -> Callable[[int], object]:
    return lambda size: r.derive(list(map(text, local_statements(size))), engine=engine).count()


PANELS: dict[str, dict[str, tuple[Callable[[int], object], list[int]]]] = {
    "Closure of a Markov chain under S1–S4": {
        "reasoner, diagrams": (closure("diagram"), [4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 48, 64, 96, 128]),
        "reasoner, Z3": (closure("z3"), list(range(4, 12))),
        "pgmpy": (lambda size: Independencies(*local_statements(size)).closure(), [4, 5, 6, 7]),
    },
    "Studený's rule, by Shannon's inequalities": {
        "reasoner": (lambda size: ours(studeny(size)), [4, 5, 6, 7, 8, 10, 12, 16, 20, 24, 32]),
        "psitip": (lambda size: psitip(studeny(size)), list(range(4, 12))),
    },
}
COLOURS = {"reasoner, Z3": "#56b4e9", "pgmpy": "#d55e00", "psitip": "#d55e00"}


def times(work: Callable[[int], object], sizes: list[int]) -> dict[int, float]:
    work(sizes[0])  # loads its libraries
    found = {}
    for size in sizes:
        start = time.perf_counter()
        work(size)
        found[size] = time.perf_counter() - start
        if found[size] > PATIENCE:
            break
    return found


def main() -> None:
    plt.rcParams.update(
        {
            "svg.fonttype": "none",
            "svg.hashsalt": "growth",
            "axes.spines.top": False,
            "axes.spines.right": False,
        }
    )
    figure, panels = plt.subplots(1, len(PANELS), figsize=(9, 3.4), sharey=True, layout="constrained")
    for panel, (title, tools) in zip(panels, PANELS.items(), strict=True):
        for name, (work, sizes) in tools.items():
            found = times(work, sizes)
            print(title, name, {size: round(seconds, 4) for size, seconds in found.items()}, flush=True)
            panel.loglog(
                list(found),
                list(found.values()),
                "o-",
                label=name,
                markersize=3,
                color=COLOURS.get(name, "#0072b2"),
            )
        ticks = [size for size in (4, 8, 16, 32, 64, 128) if size <= panel.get_xlim()[1]]
        panel.set_xticks(ticks, list(map(str, ticks)))
        panel.set_xticks([], minor=True)
        panel.set(title=title, xlabel="variables")
        panel.legend(frameon=False, loc="lower right")
    panels[0].set_ylabel("seconds")
    figure.savefig(
        Path(__file__).parents[1] / "docs" / "growth.svg", metadata={"Date": None, "Creator": None}
    )


if __name__ == "__main__":
    main()
