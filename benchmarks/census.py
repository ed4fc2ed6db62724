"""The speed of the census, with all four columns. Run `python -m benchmarks.census`."""

import resource
import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks.timing import Row, compile_product, duration, print_table


def seconds(nodes: int, workers: int) -> float:
    start = time.perf_counter()
    options = ["--from", "pairwise", "--compare", "--workers", str(workers)]
    subprocess.run(
        [sys.executable, "-m", "reasoner", "census", "dag", str(nodes), *options],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    return time.perf_counter() - start


def rows() -> Iterator[Row]:
    one, two = (min(seconds(6, workers) for _ in range(3)) for workers in (1, 2))
    yield Row("the 5,984 DAGs on 6 nodes", "30 s", duration(two), two <= 30)
    yield Row("two workers against one, on those", "1.7×", f"{one / two:.2f}×", one >= 1.7 * two)
    took = seconds(7, 2)
    # Linux gives the peak of the largest process, in kilobytes, and there are four.
    gigabytes = 4 * resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 10**6
    measure = f"{duration(took)}, at most {gigabytes:.2f} GB"
    yield Row("the 243,668 DAGs on 7 nodes", "20 min, 2 GB", measure, took <= 1200 and gigabytes <= 2)


if __name__ == "__main__":
    compile_product()
    print_table(rows())
