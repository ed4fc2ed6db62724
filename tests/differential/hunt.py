"""Drawing, running and shrinking cases."""

import random
import time
import traceback
from collections import Counter
from itertools import accumulate
from pathlib import Path

from tests.differential import tally
from tests.differential.cases import CERTIFICATES
from tests.differential.rows import ROWS

_REPORT_EVERY = 20_000
_SECONDS_TO_SHRINK = 20
_NAMES, _WEIGHTS = list(ROWS), list(accumulate(row.weight for row in ROWS.values()))


def draw(seed, name=None):
    """A row and a case. A seed gives a row the same case, whether the row was drawn or named."""
    name = name or random.Random(seed).choices(_NAMES, cum_weights=_WEIGHTS)[0]
    return name, ROWS[name].draw(random.Random(f"{name} {seed}"))


def run(name, case):
    return ROWS[name].ask(case)


def fault(name, case):
    """None, or the type of the error and the lines of the tester that led to it."""
    try:
        run(name, case)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        return type(error), [f.lineno for f in frames if Path(f.filename).parent == Path(__file__).parent]
    return None


def _without_each(items):
    return (items[:place] + items[place + 1 :] for place in range(len(items)))


def _smaller(case):
    yield from (case._replace(premises=fewer) for fewer in _without_each(case.premises))
    for field in "graph", "other":
        if graph := getattr(case, field):
            yield from (case._replace(**{field: graph._replace(edges=e)}) for e in _without_each(graph.edges))
    graphs = {field: graph for field in ("graph", "other") if (graph := getattr(case, field))}
    used = {node for graph in graphs.values() for edge in graph.edges for node in edge}
    for node in sorted({node for graph in graphs.values() for node in graph.nodes} - used):
        rest = {f: g._replace(nodes=tuple(v for v in g.nodes if v != node)) for f, g in graphs.items()}
        yield case._replace(**rest)


def shrunk(name, case):
    """Drop premises, edges and nodes for as long as the case fails in the same way."""
    first, deadline = fault(name, case), time.process_time() + _SECONDS_TO_SHRINK
    while first and time.process_time() < deadline:
        smaller = next((other for other in _smaller(case) if fault(name, other) == first), None)
        if smaller is None:
            break
        case = smaller
    return case


def hunt(seeds, names=None):
    """The tally. A failure is printed, and the hunt goes on."""
    counts = Counter()
    for done, seed in enumerate(seeds, start=1):
        started = time.process_time()
        name, case = draw(seed, names and names[seed % len(names)])
        CERTIFICATES.clear()
        try:
            counts[name, run(name, case)] += 1
            counts.update({(name, column): number for column, number in CERTIFICATES.items()})
        except Exception:
            counts[name, "failed"] += 1
            print(f"FAILED {name}, seed {seed}: {traceback.format_exc(limit=-3)}", end="", flush=True)
            print(f"    {(name, shrunk(name, case))!r},", flush=True)
        counts[name, "seconds"] += time.process_time() - started
        if done % _REPORT_EVERY == 0:
            print(f"{done:,} cases, up to seed {seed}", tally.line(counts), sep="\n", flush=True)
    return counts
