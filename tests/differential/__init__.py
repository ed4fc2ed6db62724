"""A seeded hunt for wrong verdicts: each question against a naive oracle, and all evidence through `verify`.

`rows.py` has the table of questions. A row's `draw_…` makes a `Case` from a source of chance, and its other
function asks the product, asserts what the oracle says, and returns the verdict. `hunt.py` runs and shrinks
cases, and `python -m tests.differential --help` says how to start it.
"""
