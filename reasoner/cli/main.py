"""The `reasoner` command: its output and its exit status."""

import io
import os
import sys
import traceback
from typing import NoReturn

from reasoner.cli.arguments import parse
from reasoner.cli.commands import saves_itself, streams
from reasoner.cli.terminal import supervised
from reasoner.errors import InputError, Rejected
from reasoner.views.saving import suffix_of
from reasoner.views.summary import headline
from reasoner.views.text import plain, to_text

_STATUS = {"yes": 0, "no": 1, "unknown": 3}
_BAD_INPUT, _FAULT, _INTERRUPTED = 2, 4, 130


def run(arguments: list[str]) -> int:
    """Run one command, and return its exit status. No fault may look like a no."""
    status = 0
    try:
        args = parse(arguments)
        is_saved = args.output is not None and not saves_itself(args)
        if is_saved:
            suffix_of(args.output)
        answer = supervised(lambda: args.run(args))
        status = _STATUS[answer.verdict]
        if is_saved:
            supervised(lambda: answer.save(args.output))
        if args.json:
            print(answer.to_json())
        elif is_saved:
            print(plain(f"{headline(answer.certificate)}\nSaved in {args.output}."))
        else:
            print(to_text(answer.certificate, with_statements=not streams(args)))
        sys.stdout.flush()
    except BrokenPipeError:
        pass  # The reader has all that it wants.
    except InputError as error:
        return _complain(str(error), _BAD_INPUT)
    except KeyboardInterrupt:
        return _complain("Interrupted.", _INTERRUPTED)
    except MemoryError:
        return _complain("Unknown: memory ran out.", _STATUS["unknown"])
    except Rejected as error:
        return _complain(f"Internal fault: the kernel rejected an engine's evidence: {error}.", _FAULT)
    except SystemExit:
        raise
    except BaseException:  # A panic in a native library is no Exception.
        return _complain(
            f"Internal fault. Please report it, with this trace:\n{traceback.format_exc()}", _FAULT
        )
    return status


def _complain(message: str, status: int) -> int:
    print(f"reasoner: {plain(message)}", file=sys.stderr, flush=True)
    return status


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # An ordinary exit would wait on a solver that is still busy, or flush a pipe that is closed.
    os._exit(run(sys.argv[1:]))
