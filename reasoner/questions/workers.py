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
from functools import partial
from itertools import islice
from typing import TypeVar

from reasoner.errors import InputError, Undecided
from reasoner.limits import checkpoint, progress

T = TypeVar("T")

_CONNECT_SECONDS = 10
_MOST_PER_CORE = 4
_MOST_ON_WINDOWS = 60  # It cannot wait for more processes at once.


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def results(
    jobs: Mapping[int, Callable[[], T]], workers: int, scheduler: str | None
) -> Iterator[tuple[int, T]]:
    """Each job's number and result, once, as they come."""
    # A daemon, such as a worker of multiprocessing.Pool, may not start processes.
    if scheduler is None and (min(workers, len(jobs)) <= 1 or multiprocessing.current_process().daemon):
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
        if sys.platform == "win32" and (process := multiprocessing.parent_process()):
            process.join()  # There, the parent's id does not change when it ends.
        else:
            while os.getppid() == parent:
                time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _can_fork() -> bool:
    """A forked worker would wait for ever on a lock that another thread held at that moment."""
    return sys.platform == "linux" and (progress.is_watched or threading.active_count() == 1)


@contextmanager
def _local(workers: int) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """Forked workers start soonest. Unlike multiprocessing's spawn, loky does not run the script again."""
    if _can_fork():
        executor = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _follow, (os.getpid(),))
        stop = partial(executor.shutdown, wait=False, cancel_futures=True)
    else:
        import loky

        workers = min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers
        executor = loky.ProcessPoolExecutor(workers, initializer=_follow, initargs=(os.getpid(),))
        stop = partial(executor.shutdown, kill_workers=True)
    try:
        yield executor, lambda: 2 * workers
    finally:
        stop()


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
