"""How far the decision diagrams get on larger networks, from the local property.

Run `python -m benchmarks.reach SECONDS NAME…`. The networks are read from $REASONER_DATA/graphs/bif.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from benchmarks.timing import Row, duration, measure, print_table


def closure(name: str, seconds: float) -> Callable[[], str]:
    import reasoner as r
    from reasoner.limits import progress

    graph = r.read_graph(Path(os.environ["REASONER_DATA"], "graphs", "bif", f"{name}.bif.gz"))

    def work() -> str:
        try:
            model = r.derive(graph=graph, from_="local", engine="diagram", timeout=seconds)
            return f"{model.count():,} statements"
        except r.Undecided as limit:
            return f"stopped at {progress.stage}: {limit}"

    return work


def row(name: str, seconds: float) -> Row:
    found = measure(closure, name, seconds, runs=1)
    return Row(
        f"the closure of {name}",
        "",
        f"{found.result}; {duration(found.seconds)}, {found.peak_bytes / 10**9:.1f} GB",
        None,
    )


if __name__ == "__main__":
    print_table(row(name, float(sys.argv[1])) for name in sys.argv[2:])
