"""Run as a process of its own: reads clauses as JSON, and prints the number of their models, or times out."""

import json
import sys

if __name__ == "__main__":
    import pyganak

    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CPU, (int(sys.argv[1]),) * 2)
    formula = json.load(sys.stdin)
    counter = pyganak.Counter()
    counter.new_vars(formula["size"])
    counter.add_clauses(formula["clauses"])
    print(hex(counter.count()))  # Python limits the length of decimals only.
