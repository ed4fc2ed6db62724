"""Running independent jobs on the local cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from reasoner.errors import InputError, Undecided
from reasoner.limits import checkpoint

T = TypeVar("T")

_CONNECT_SECONDS = 10
_MOST_PER_CORE = 4


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def results(
    jobs: Mapping[int, Callable[[], T]], workers: int, scheduler: str | None
) -> Iterator[tuple[int, T]]:
    """Each job's number and result, once, as they come."""
    if scheduler is None and min(workers, len(jobs)) <= 1:
        yield from ((number, job()) for number, job in jobs.items())
        return
    waiting = iter(jobs.items())
    running: dict[Future[T], int] = {}
    with (
        _local(min(workers, len(jobs), _MOST_PER_CORE * cores()))
        if scheduler is None
        else _cluster(scheduler) as (executor, room)
    ):
        try:
            while True:
                # Only a few are handed out ahead, so that results never pile up.
                running |= {
                    executor.submit(job): number
                    for number, job in islice(waiting, max(room() - len(running), 0))
                }
                if not running:
                    return
                checkpoint()
                for future in wait(running, timeout=0.2, return_when=FIRST_COMPLETED).done:
                    yield running.pop(future), future.result()
        except BrokenExecutor:
            raise Undecided("a worker ended, perhaps for lack of memory") from None


def _follow(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _local(workers: int) -> Iterator[tuple[Executor, Callable[[], int]]]:
    # Forking spares a user's script the guard `if __name__ == "__main__"`.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    executor = ProcessPoolExecutor(workers, context, _follow, (os.getpid(),))
    try:
        yield executor, lambda: 2 * workers
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """Dask gives the job of a lost worker to another."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError('--scheduler needs Dask. Install the extra: pip install ".[cluster]".') from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"There is no Dask scheduler at {address}: {error}.") from None
    with client:
        try:
            yield client.get_executor(pure=False), lambda: 4 + 2 * sum(client.nthreads().values())
        except (KilledWorker, OSError, CancelledError) as error:
            raise Undecided(f"the cluster failed: {str(error) or 'its scheduler is gone'}") from None
