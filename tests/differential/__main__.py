"""Hunt wrong verdicts. A case that fails is shrunk, and printed as the arguments of `hunt.run`."""

import argparse
import sys
from pathlib import Path

from tests.differential import hunt, tally
from tests.differential.rows import ROWS

parser = argparse.ArgumentParser(prog="python -m tests.differential", description=__doc__)
parser.add_argument("count", type=int, nargs="?", default=0, help="how many cases")
parser.add_argument("first", type=int, nargs="?", default=0, help="the first seed")
parser.add_argument("--rows", nargs="+", choices=ROWS, metavar="ROW", help="take only these rows, in turn")
parser.add_argument("--add", nargs="+", type=Path, default=[], metavar="LOG", help="add up saved outputs")
options = parser.parse_args()

total = hunt.hunt(range(options.first, options.first + options.count), options.rows)
for log in options.add:
    total.update(tally.read(log.read_text(encoding="utf-8")))
print(tally.table(total), tally.line(total), sep="\n")
sys.exit(any(column == "failed" for _, column in total))
