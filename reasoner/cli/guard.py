"""Running the command in a child process, since a native library that runs out of memory ends its process.

It may end it with any status, 1 included, and a crash must never look like a no.
"""

import os
import signal
import sys
from collections.abc import Callable

from reasoner.cli.streams import write_error
from reasoner.limits import memory_cap

UNKNOWN, FAULT, INTERRUPTED = 3, 4, 130


def guarded(run: Callable[[], int]) -> int:
    """The status that `run` returns, or the one that says why it did not return."""
    if sys.platform != "linux":
        return run()
    import ctypes

    try:
        reader, writer = os.pipe()
        child = os.fork()
    except OSError as error:
        write_error(f"reasoner: Unknown: the system refused a process for the work ({error.strerror}).")
        return UNKNOWN
    if not child:
        ctypes.CDLL(None).prctl(1, signal.SIGKILL)  # PR_SET_PDEATHSIG: end when the parent does
        try:
            os.write(writer, bytes([run()]))
        finally:
            os._exit(0)  # An ordinary exit would wait on a solver that is still busy, or flush a closed pipe.
    os.close(writer)
    interruptions: list[int] = []

    def interrupt(number: int, _: object) -> None:
        # The child gets a moment to tidy up, which it cannot use while a native call holds the interpreter.
        interruptions.append(number)
        os.kill(child, signal.SIGINT if number == signal.SIGINT else signal.SIGKILL)
        signal.setitimer(signal.ITIMER_REAL, 0.5)

    signal.signal(signal.SIGINT, interrupt)
    signal.signal(signal.SIGALRM, interrupt)
    os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
    signal.setitimer(signal.ITIMER_REAL, 0)
    ending = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    os.set_blocking(reader, False)  # The child's own workers may still hold the pipe.
    with os.fdopen(reader, "rb", buffering=0) as pipe:
        status = pipe.read(1)
    if status or interruptions:
        return INTERRUPTED if interruptions else status[0]
    if memory_cap() is not None or ending == -signal.SIGKILL:
        write_error("reasoner: Unknown: memory ran out, or the process was killed.")
        return UNKNOWN
    write_error(f"reasoner: Internal fault: the process ended without an answer ({ending}).")
    return FAULT
