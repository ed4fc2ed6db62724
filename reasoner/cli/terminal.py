"""Running a command at a terminal: a line of progress, and a Ctrl-C that works at once."""

import shutil
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from reasoner.cli.streams import write_error, write_output
from reasoner.limits import progress

_QUIET_SECONDS = 1.0
_GRACE_SECONDS = 2.0
_TICK = 0.1
_ERASE = "\r\x1b[K"

T = TypeVar("T")


class Overdue(Exception):
    """A library is still busy well past the time limit. The argument is the answer to give."""


class _StatusLine:
    """The last line of the terminal, which must be erased before anything else is printed."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self._drawn = False

    def draw(self, text: str) -> None:
        write_error(_ERASE + text[: shutil.get_terminal_size().columns - 1], end="")
        self._drawn = True

    def erase(self) -> None:
        if self._drawn:
            self.draw("")
            self._drawn = False


_status = _StatusLine()


def show(value: object, *, flush: bool = False) -> None:
    with _status.lock:
        _status.erase()
        write_output(value, flush=flush)


def supervised(work: Callable[[], T]) -> T:
    """Do the work in another thread, since the thread that hears Ctrl-C must not be inside a solver."""
    outcome: Future[T] = Future()
    workers_progress: Future[dict[str, Any]] = Future()

    def run() -> None:
        progress.is_watched = True
        workers_progress.set_result(vars(progress))  # This thread's attributes, for the other to read.
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    worker = threading.Thread(target=run, daemon=True)
    start = time.monotonic()
    worker.start()
    reported = workers_progress.result()
    try:
        while worker.is_alive():
            worker.join(_TICK)
            if (overdue := reported["overdue"]) and time.monotonic() > overdue[0] + _GRACE_SECONDS:
                raise Overdue(overdue[1])
            elapsed = time.monotonic() - start
            if elapsed > _QUIET_SECONDS and sys.stderr is not None and sys.stderr.isatty():
                with _status.lock:
                    _status.draw(f"{elapsed:.0f} s: {reported['stage']}")
    finally:
        _status.erase()
    return outcome.result()
