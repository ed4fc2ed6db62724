"""The speed of `count`, up to symmetry and as a list. Run `python -m benchmarks.counting`."""

import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks.timing import Row, compile_product, duration, print_table

COUNT = [sys.executable, "-m", "reasoner", "count"]
GAUSSOIDS = "5 --axioms gaussoid"
#: The published numbers of gaussoids on five variables.
PUBLISHED = {"": 60_212_776, "--up-to renaming": 508_817, "--up-to duality": 254_826}


def cpu_seconds(arguments: str, count: int) -> float:
    """Of the whole command, with the counter's process. Raises RuntimeError if it has another count."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    text = subprocess.run([*COUNT, *arguments.split()], check=True, capture_output=True, text=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if f": {count:,}.\n" not in text:
        raise RuntimeError(f"count {arguments} does not give {count:,}.")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def seconds_to_list(lines: int) -> float:
    """From the start until the command has ended, when its reader stops after so many lines."""
    start = time.perf_counter()
    with subprocess.Popen([*COUNT, *GAUSSOIDS.split(), "--list"], stdout=subprocess.PIPE) as command:
        for _ in range(lines):
            next(command.stdout)
        command.stdout.close()
    return time.perf_counter() - start


def rows() -> Iterator[Row]:
    rounds = [[cpu_seconds(f"{GAUSSOIDS} {up_to}", n) for up_to, n in PUBLISHED.items()] for _ in range(3)]
    labelled, renaming, duality = map(statistics.median, zip(*rounds, strict=True))
    yield Row("the 60,212,776 gaussoids on 5 variables", "", duration(labelled), None)
    for job, seconds in ("up to renaming", renaming), ("up to duality", duality):
        measure = f"{duration(seconds)}, {seconds / labelled:.2f}×"
        yield Row(job, "at most 2× as long", measure, seconds <= 2 * labelled)
    for lines in 10, 100_000:
        yield Row(f"listing the first {lines:,} of them", "", duration(seconds_to_list(lines)), None)
    seconds = cpu_seconds(f"{GAUSSOIDS} --up-to duality --list", PUBLISHED["--up-to duality"])
    yield Row("listing all 254,826 up to duality", "", duration(seconds), None)
    seconds = cpu_seconds("6 --within dag", 1_067_825)
    yield Row("the 1,067,825 models of DAGs on 6 nodes", "", duration(seconds), None)


if __name__ == "__main__":
    compile_product()
    print_table(rows())
