"""The `reasoner` command: its output and its exit status."""

import gc
import os
import sys
import traceback
from argparse import Namespace
from pathlib import Path
from typing import NoReturn

from reasoner.answers.answer import Answer
from reasoner.cli.arguments import parse
from reasoner.cli.commands import COMMANDS
from reasoner.cli.guard import FAULT, INTERRUPTED, UNKNOWN, guarded
from reasoner.cli.streams import ReaderGone, prepare_streams, without_warnings, write_error, write_output
from reasoner.cli.terminal import Overdue, supervised
from reasoner.errors import InputError, Rejected, Undecided, one_line
from reasoner.limits import memory_cap
from reasoner.views.saving import suffix_of
from reasoner.views.text import plain, to_text

_STATUS = {"yes": 0, "no": 1, "unknown": UNKNOWN}
_BAD_INPUT = 2


def run(arguments: list[str]) -> int:
    """Run one command, and return its exit status. No fault may look like a no."""
    status = 0
    try:
        args = parse(arguments)
        command = COMMANDS[arguments[0]]
        suffix = None if args.output is None else suffix_of(args.output, command.suffixes())
        _refuse_to_overwrite_input(args)
        try:
            answer: Answer = supervised(lambda: command.run(args))
        except Overdue as overdue:
            answer = overdue.args[0]
        status = _STATUS[answer.verdict]
        is_saved = suffix is not None and not command.saves_itself(args)
        if is_saved:
            with without_warnings():
                supervised(lambda: answer.save(args.output))
        if args.json:
            write_output(answer.to_json())
        elif is_saved:
            report = answer.report()
            cut = " The list is cut short (--limit)." * report.is_cut
            remark = cut + report.about_rows if suffix == ".csv" else ""
            write_output(f"{one_line(report.headline)}\nSaved in {one_line(args.output)}.{remark}")
        else:
            write_output(to_text(answer.report(), with_statements=not command.streams(args)))
    except ReaderGone:
        pass  # The reader has all that it wants.
    except InputError as error:
        return _complain(str(error), _BAD_INPUT)
    except Undecided as reason:
        return _complain(str(reason), UNKNOWN)
    except KeyboardInterrupt:
        return _complain("Interrupted.", INTERRUPTED)
    except MemoryError:
        return _complain("Unknown: memory ran out.", UNKNOWN)
    except Rejected as error:
        return _complain(f"Internal fault: the kernel rejected an engine's evidence: {error}.", FAULT)
    except SystemExit as done:  # after --help
        return int(done.code or 0)
    except BaseException as error:  # A panic in a native library is no Exception.
        if memory_cap() is not None:
            # Libraries that cannot be loaded, or cannot start a thread, each fail in their own way.
            return _complain(f"Unknown: memory seems to have run out ({type(error).__name__}).", UNKNOWN)
        return _complain(
            f"Internal fault. Please report it, with this trace:\n{traceback.format_exc()}", FAULT
        )
    return status


def _refuse_to_overwrite_input(args: Namespace) -> None:
    values = (value for key, value in vars(args).items() if key != "output")
    listed = (each for value in values for each in (value if isinstance(value, list) else [value]))
    if args.output and any(_is_same_file(each, args.output) for each in listed):
        raise InputError(f"{args.output}: this file is read too, so saving there would destroy it.")


def _is_same_file(value: object, path: str) -> bool:
    try:
        return isinstance(value, str | Path) and Path(value).samefile(path)
    except (OSError, ValueError):  # Most values name no file.
        return False


def _complain(message: str, status: int) -> int:
    write_error(f"reasoner: {plain(message)}")
    return status


def main() -> NoReturn:
    prepare_streams()
    # No search gains from more threads, and each one costs start-up time and address space.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)  # A large graph is millions of objects, and none of them is garbage.
    os._exit(guarded(lambda: run(sys.argv[1:])))
