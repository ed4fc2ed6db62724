"""Run as a process of its own: reads formulas as JSON, and prints the number of solutions of each.

Its one argument is the id of the process that waits for the count.
"""

import json
import os
import sys
import threading
import time


def _end_with(parent: int) -> None:
    """Ganak lets other threads run while it counts, so this one notices if nobody waits any more."""
    while os.getppid() == parent:
        time.sleep(0.1)
    os._exit(1)


if __name__ == "__main__":
    import pyganak

    if sys.platform != "win32":  # There, the parent's id does not change when it ends.
        threading.Thread(target=_end_with, args=[int(sys.argv[1])], daemon=True).start()
    counts = []
    for formula in json.load(sys.stdin):
        counter = pyganak.Counter()
        counter.new_vars(formula["size"])
        counter.add_clauses(formula["clauses"])
        counts.append(counter.count())
    print(*map(hex, counts))  # Python limits the length of decimals only.
