"""Writing to standard output and standard error, either of which may be closed or full."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from reasoner.errors import InputError


class ReaderGone(Exception):
    """The program that reads the output has stopped, as `head` does once it has its lines."""


def prepare_streams() -> None:
    # A new file or pipe takes the lowest free number. If that were 1 or 2, libraries would print into it.
    while (number := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(number, True)
    os.close(number)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def write_output(text: object, *, flush: bool = True) -> None:
    """Print a line. If it is lost, that is an error, just as for the file of `-o`."""
    if sys.stdout is None:
        raise InputError("Standard output cannot be written: it is closed.")
    try:
        print(text, flush=flush)
    except BrokenPipeError:
        raise ReaderGone from None
    except OSError as error:
        raise InputError(f"Standard output cannot be written: {error.strerror}.") from None


def write_error(text: str, end: str = "\n") -> None:
    """Print to standard error if that can be done. There is nowhere to report that it cannot."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(text, end=end, file=sys.stderr, flush=True)


@contextmanager
def without_warnings() -> Iterator[None]:
    """Drop what native libraries write to standard error, such as Graphviz's remarks on the system's fonts.

    This holds for the whole process, so only the command may do it, and never the API.
    """
    kept = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
