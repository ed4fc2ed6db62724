"""The parser of the command line."""

import argparse
from collections.abc import Callable
from functools import partial
from typing import NoReturn

from reasoner.cli.commands import COMMANDS, JOBS
from reasoner.cli.options import JSON, TIMEOUT, Option
from reasoner.cli.streams import write_output
from reasoner.errors import InputError, one_line, suggestion


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{one_line(message)}. See '{self.prog} --help'.")

    def print_help(self, file: object = None) -> None:
        write_output(self.format_help().rstrip())  # argparse itself ignores a failure to write


def _command_parser(
    name: str, make: Callable[..., argparse.ArgumentParser] = _Parser, completes: object = None
) -> argparse.ArgumentParser:
    """`completes` is what the shell offers for an argument that has no words of its own."""
    command = COMMANDS[name]
    parser = make(
        prog=f"reasoner {name}",
        description=command.question,
        epilog=f"example:\n  reasoner {name} {command.example}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    output = Option("-o --output", f"save the answer as {' '.join(command.suffixes())}", metavar="FILE")
    defaults = command.defaults()
    for option in [*command.options, TIMEOUT, JSON, output]:
        action = option.add_to(parser, defaults.get(option.keyword))
        if completes and option.words:
            action.choices = option.words
        elif completes and action.nargs != 0:
            vars(action)["complete"] = completes
    return parser


def _completion(shells: list[str]) -> str:
    import shtab

    if len(shells) != 1 or shells[0] not in shtab.SUPPORTED_SHELLS:
        raise InputError(f"--completion takes one of {', '.join(shtab.SUPPORTED_SHELLS)}.")
    top = argparse.ArgumentParser(prog="reasoner")
    subparsers = top.add_subparsers()
    for name, command in COMMANDS.items():
        _command_parser(name, partial(subparsers.add_parser, name, help=command.question), shtab.FILE)
    return str(shtab.complete(top, shells[0]))


def _overview() -> str:
    lines = ["usage: reasoner COMMAND …", "", "Reason about conditional independence."]
    for job, commands in JOBS.items():
        lines += ["", f"{job}:", *(f"  {command.name:<13}{command.question}" for command in commands)]
    return "\n".join(
        [
            *lines,
            "",
            "'a, b _||_ c | d' says that a and b are independent of c, given d.",
            "'reasoner COMMAND --help' has the options and an example.",
            'For shell completion: eval "$(reasoner --completion bash)", or zsh.',
            "Exit status: 0 yes or done, 1 no, 2 bad input, 3 unknown, 4 internal fault, 130 interrupted.",
        ]
    )


def parse(arguments: list[str]) -> argparse.Namespace:
    name = arguments[0] if arguments else "--help"
    if name in COMMANDS:
        return _command_parser(name).parse_intermixed_args(arguments[1:])
    if name in ("-h", "--help"):
        write_output(_overview())
        raise SystemExit(0 if arguments else 2)
    if name == "--completion":
        write_output(_completion(arguments[1:]))
        raise SystemExit(0)
    if name == "--version":
        from importlib.metadata import version

        write_output(f"reasoner {version('markov-reasoner')}")
        raise SystemExit(0)
    raise InputError(f"There is no command {name!r}.{suggestion(name, COMMANDS)} See 'reasoner --help'.")
