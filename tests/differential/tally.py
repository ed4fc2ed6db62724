"""A tally is a Counter of (row, column). Its line in the output lets several runs be added up."""

import json
from collections import Counter

OUTCOMES = ("yes", "no", "unknown", "refused", "failed")
_START = "tally: "


def line(tally):
    return _START + json.dumps([[*key, round(number, 3)] for key, number in sorted(tally.items())])


def read(output):
    """The last tally in a run's output, which for a run that was cut short is that of its last report."""
    last = [text for text in output.splitlines() if text.startswith(_START)][-1]
    return Counter({(row, column): number for row, column, number in json.loads(last.removeprefix(_START))})


def table(tally):
    """`verified` counts the certificates that `verify` accepted, and `bare` those with nothing to check."""
    columns, names = (*OUTCOMES, "verified", "bare"), sorted({row for row, _ in tally})
    lines = [f"{'':22}" + "".join(f"{head:>10}" for head in ("cases", *columns, "CPU s", "ms a case"))]
    for name, rows in [*((name, [name]) for name in names), ("all", names)]:
        sums = {column: sum(tally[row, column] for row in rows) for column in (*columns, "seconds")}
        cases, seconds = sum(sums[outcome] for outcome in OUTCOMES), sums.pop("seconds")
        counts = "".join(f"{number:10,}" for number in (cases, *sums.values()))
        lines.append(f"{name:22}{counts}{seconds:10.1f}{1000 * seconds / max(cases, 1):10.2f}")
    return "\n".join(lines)
