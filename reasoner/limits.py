"""The limits of time and memory that bound every search, and the note of what it is doing."""

import math
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from reasoner.errors import InputError, Undecided

DEFAULT_TIMEOUT = 60.0


@dataclass
class Progress(threading.local):
    """What the running search last reported. Each thread has its own, since each may run a search."""

    stage: str = "working"
    #: The search's deadline, and the answer to give if a library keeps it from noticing that.
    overdue: tuple[float, object] | None = None
    #: Set by the command line, whose only other thread does nothing but watch this one.
    is_watched: bool = False


progress = Progress()

# The deadline on the monotonic clock, and the number of seconds that set it.
_limit: ContextVar[tuple[float, float]] = ContextVar("limit", default=(math.inf, math.inf))


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    """Bound the searches inside to `seconds`, or to an enclosing limit that ends sooner."""
    seconds = math.inf if seconds is None else seconds
    if not seconds > 0:
        raise InputError(f"The timeout must be a positive number of seconds, not {seconds}.")
    token = _limit.set(min(_limit.get(), (time.monotonic() + seconds, seconds)))
    try:
        yield
    finally:
        _limit.reset(token)


@contextmanager
def share_of_time(share: float) -> Iterator[None]:
    """Bound the searches inside to a part of the time that is left, to keep the rest for another method."""
    token = _limit.set((time.monotonic() + seconds_left() * share, _limit.get()[1]))
    try:
        yield
    finally:
        _limit.reset(token)


def seconds_left() -> float:
    return _limit.get()[0] - time.monotonic()


def out_of_time() -> Undecided:
    return Undecided(f"the time limit of {_limit.get()[1]:g} s was reached (--timeout raises it)")


def checkpoint(stage: str | None = None) -> None:
    """Give up if time has run out. Long loops call this, and may say how far they are."""
    if stage is not None:
        progress.stage = stage
    if seconds_left() < 0:
        raise out_of_time()


def memory_cap() -> int | None:
    """The bytes of address space that the process may have, if they are limited."""
    if sys.platform == "win32":
        return None
    import resource

    limits = (resource.getrlimit(kind)[0] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA))
    return min((limit for limit in limits if limit != resource.RLIM_INFINITY), default=None)
