"""Z3 as a solver of clauses over numbered propositions, which are loaded in bulk as DIMACS text."""

import re
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import z3

from reasoner.engines.sat.grounding import Integers
from reasoner.errors import Undecided
from reasoner.limits import checkpoint, out_of_time, seconds_left

_ROWS_AT_ONCE = 50_000
_NO_TIMEOUT = 2**32 - 1  # Z3 takes milliseconds as an unsigned 32-bit number
_TRUE = re.compile(r"k!(\d+) \(\) Bool\s+true")


@contextmanager
def _memory() -> Iterator[None]:
    try:
        yield
    except z3.Z3Exception as error:
        if "memory" in str(error) or "bad_alloc" in str(error):
            raise MemoryError from None
        raise


def new_context() -> z3.Context:
    """The default one is not safe in threads, and remembers earlier questions."""
    context = z3.Context()
    # Python may free a term in any thread, even while another thread solves in the term's context.
    z3.Z3_enable_concurrent_dec_ref(context.ref())
    return context


def new_solver(logic: str) -> z3.Solver:
    context = new_context()
    # z3.SolverFor would make the logic's name in the default context.
    return z3.Solver(z3.Z3_mk_solver_for_logic(context.ref(), z3.to_symbol(logic, context)), context)


def run(solver: z3.Solver | z3.Optimize, *assumptions: z3.BoolRef) -> bool:
    """Whether there is a model, within the time that is left."""
    checkpoint("Z3 is solving")
    solver.set("timeout", int(min(max(seconds_left() * 1000, 1), _NO_TIMEOUT)))
    # Ctrl-C is meant for the main thread, which would never hear one that Z3 caught in another.
    solver.set("ctrl_c", threading.current_thread() is threading.main_thread())
    with _memory():
        result = solver.check(*assumptions)
    if result == z3.unknown:
        reason = solver.reason_unknown()
        if "interrupted" in reason:  # Z3 catches Ctrl-C itself
            raise KeyboardInterrupt
        raise (
            out_of_time()
            if "timeout" in reason or "canceled" in reason
            else Undecided(f"Z3 gave up: {reason}")
        )
    return bool(result == z3.sat)


class Solver:
    """As in DIMACS, propositions count from 1, and a negative literal denies its proposition."""

    def __init__(self) -> None:
        self._z3 = new_solver("QF_FD")
        # Trying false first makes a model of Horn clauses small, and often the least one.
        self._z3.set("phase", "always_false")
        # The clauses that Z3 has yet to read: their text, their number, and their largest proposition.
        self._texts: list[str] = []
        self._waiting = self._largest = 0

    def add(self, clauses: Integers | Sequence[Sequence[int]]) -> None:
        """Assert clauses of equal length."""
        for start in range(0, len(clauses), _ROWS_AT_ONCE):
            checkpoint()
            rows = np.asarray(clauses[start : start + _ROWS_AT_ONCE], dtype=np.int64)
            text = ("%d " * rows.shape[1] + "0\n") * len(rows) % tuple(rows.ravel().tolist())
            self._queue(text, len(rows), int(np.abs(rows).max(initial=1)))

    def add_clauses(self, clauses: Sequence[Sequence[int]]) -> None:
        """Assert clauses of any lengths."""
        if clauses:
            largest = max((max(map(abs, clause)) for clause in clauses if clause), default=1)
            text = "".join(f"{' '.join(map(str, clause))} 0\n" for clause in clauses)
            self._queue(text, len(clauses), largest)

    def _queue(self, text: str, count: int, largest: int) -> None:
        """Each text costs Z3 time for all propositions up to its largest, so short ones are read together."""
        self._texts.append(text)
        self._waiting, self._largest = self._waiting + count, max(self._largest, largest)
        if self._waiting >= max(_ROWS_AT_ONCE, self._largest):
            self._load()

    def _load(self) -> None:
        if self._texts:
            with _memory():
                self._z3.from_string(f"p cnf {self._largest} {self._waiting}\n{''.join(self._texts)}")
            self._texts, self._waiting, self._largest = [], 0, 0

    def satisfiable(self, assumptions: Iterable[int] = ()) -> bool:
        self._load()
        return run(self._z3, *map(self._literal, assumptions))

    def core(self) -> set[int]:
        """Propositions, assumed true, that with those assumed false were enough to leave no model."""
        texts = (literal.sexpr() for literal in self._z3.unsat_core())
        return {int(text.removeprefix("k!")) for text in texts if text.startswith("k!")}

    def true_propositions(self) -> Integers:
        """Those of the last model. Reading its text is far quicker than asking for each one."""
        return np.array(_TRUE.findall(self._z3.model().sexpr()), dtype=np.int64)

    def _literal(self, literal: int) -> z3.BoolRef:
        # DIMACS names a proposition by an integer. The string of its digits would name another.
        proposition = z3.Bool(abs(literal), self._z3.ctx)
        return proposition if literal > 0 else z3.Not(proposition)
