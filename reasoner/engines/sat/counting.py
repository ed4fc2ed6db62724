"""Counting the independence models that obey some axioms.

Each statement is a proposition, and each instance of an axiom is a clause (see grounding.py). The models
are then exactly the solutions of the clauses, and a model counter can find their number without listing
them. Under S1–S4 only elementary statements need propositions, since they fix the rest. The counter is
Ganak if it is installed, and otherwise a decision diagram (see diagrams/counting.py).

Example. On a, b, c there are six elementary statements, and so 64 sets of them. S1–S4 rule out, for one,
the set of just `a _||_ b` and `a _||_ c | b`, since those imply `a _||_ c`. That leaves 22 semi-graphoids:
1, 6, 9, 2 and 3 with none to four statements, and 1 with all six.

Source: the encoding is elementary. Ganak is from Sharma, Roy, Soos and Meel 2019, "GANAK: a scalable
probabilistic exact model counter".
"""

import json
import os
import subprocess
import sys
from collections.abc import Sequence

import numpy as np

from reasoner.engines.closure import Problem
from reasoner.engines.sat import ganak
from reasoner.engines.sat.grounding import Integers
from reasoner.engines.sat.theory import Theory
from reasoner.errors import Undecided
from reasoner.limits import checkpoint, out_of_time, seconds_left
from reasoner.logic.axioms import Axioms


def has_ganak() -> bool:
    """Whether Ganak is installed. It has wheels for only some systems and releases of Python."""
    try:
        import pyganak  # noqa: F401
    except ImportError:
        return False
    return True


def count_models(size: int, axioms: Axioms) -> tuple[int, str]:
    """The number, and the engine that found it."""
    clauses: set[tuple[int, ...]] = set()

    def add(rows: Integers | Sequence[Sequence[int]]) -> None:
        clauses.update(map(tuple, np.sort(rows, axis=1).tolist()))

    theory = Theory(Problem(size, axioms, []), add, elementary=axioms.is_elementary)
    theory.add_rules()
    checkpoint("counting models")
    if clauses and has_ganak():
        return _count_by_ganak(theory.propositions, sorted(clauses)), "ganak"
    from reasoner.engines.diagrams.counting import count_by_diagram

    return count_by_diagram(theory.atoms.triples(np.arange(theory.propositions)), clauses), "diagram"


def _count_by_ganak(propositions: int, clauses: Sequence[Sequence[int]]) -> int:
    formula = json.dumps({"size": propositions, "clauses": clauses})
    # Ganak cannot be interrupted, so it runs in a process of its own, which is ended at the deadline.
    seconds = min(seconds_left(), 10**6)
    command = [sys.executable, "-P", ganak.__file__, str(os.getpid())]
    try:
        done = subprocess.run(
            command, input=formula, capture_output=True, text=True, timeout=seconds, check=False
        )
    except subprocess.TimeoutExpired:
        raise out_of_time() from None
    if done.returncode:
        raise Undecided(
            f"the model counter gave up, with status {done.returncode}, perhaps for lack of memory"
        )
    return int(done.stdout.split()[-1], 16)
