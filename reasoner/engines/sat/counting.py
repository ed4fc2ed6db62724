"""Counting the solutions of clauses, without listing them.

The counter is Ganak if it is installed, and otherwise a decision diagram (see diagrams/counting.py).
Ganak takes only clauses, so a choice between cases gets new propositions: one for each clause of a case,
and one for each case. The old propositions fix the new, so the count stays the same.

Example. The cases are "1 and 2" and "3". The clauses then say that 4 holds iff 1 and 2 do, that 5 holds
iff 3 does, and that 4 or 5 holds. They have five solutions.

Source: the new propositions are those of Tseitin 1968. Ganak is from Sharma, Roy, Soos and Meel 2019,
"GANAK: a scalable probabilistic exact model counter".
"""

import json
import os
import subprocess
import sys
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from reasoner.engines.sat import ganak
from reasoner.errors import Undecided
from reasoner.limits import checkpoint, out_of_time, seconds_left
from reasoner.logic.triples import Triple


class Formula(NamedTuple):
    """The literal i + 1 says that statement i holds, and its negative that it does not."""

    statements: Sequence[Triple]
    clauses: Collection[tuple[int, ...]]
    #: If there are any, all the clauses of one of these must hold too.
    cases: Sequence[Collection[tuple[int, ...]]] = ()


def has_ganak() -> bool:
    """Whether Ganak is installed. It has wheels for only some systems and releases of Python."""
    try:
        import pyganak  # noqa: F401
    except ImportError:
        return False
    return True


def count_solutions(formulas: Sequence[Formula]) -> tuple[list[int], str]:
    """The number for each formula, and the engine that found them."""
    checkpoint("counting models")
    if any(formula.clauses or formula.cases for formula in formulas) and has_ganak():
        return _count_by_ganak(formulas), "ganak"
    from reasoner.engines.diagrams.counting import count_by_diagram

    return [count_by_diagram(*formula) for formula in formulas], "diagram"


def _as_clauses(formula: Formula) -> dict[str, object]:
    size, clauses = len(formula.statements), sorted(formula.clauses)

    @cache
    def any_of(literals: tuple[int, ...]) -> int:
        nonlocal size
        if len(literals) == 1:
            return literals[0]
        size += 1
        clauses.extend([(-size, *literals), *((size, -literal) for literal in literals)])
        return size

    if formula.cases:
        broken = [any_of(tuple(-any_of(clause) for clause in sorted(case))) for case in formula.cases]
        clauses.append(tuple(-literal for literal in broken))
    return {"size": size, "clauses": clauses}


def _count_by_ganak(formulas: Sequence[Formula]) -> list[int]:
    text = json.dumps(list(map(_as_clauses, formulas)))
    # Ganak cannot be interrupted, so it runs in a process of its own, which is ended at the deadline.
    seconds = min(seconds_left(), 10**6)
    command = [sys.executable, "-P", ganak.__file__, str(os.getpid())]
    try:
        done = subprocess.run(
            command, input=text, capture_output=True, text=True, timeout=seconds, check=False
        )
    except subprocess.TimeoutExpired:
        raise out_of_time() from None
    if done.returncode:
        raise Undecided(
            f"the model counter gave up, with status {done.returncode}, perhaps for lack of memory"
        )
    return [int(word, 16) for word in done.stdout.split()[-len(formulas) :]]
