"""The table of commands, and the parser of the command line."""

import argparse
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, NoReturn

from reasoner.api.answer import Answer
from reasoner.cli import commands, options
from reasoner.cli.streams import write_output
from reasoner.errors import InputError, one_line, suggestion
from reasoner.limits import DEFAULT_TIMEOUT


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{one_line(message)}. See '{self.prog} --help'.")

    def print_help(self, file: object = None) -> None:
        write_output(self.format_help().rstrip())  # argparse itself ignores a failure to write


class _Command(NamedTuple):
    run: Callable[[argparse.Namespace], Answer]
    add_arguments: Callable[[argparse.ArgumentParser], None]
    question: str
    example: str


_COMMANDS = {
    "check": _Command(
        commands.check,
        options.check,
        "Does one Markov property give another?",
        "'1 -- 2 -- 3 -- 4' --from pairwise --axioms +S5",
    ),
    "sufficiency": _Command(
        commands.sufficiency,
        options.sufficiency,
        "Which least sets of axioms make it so?",
        "'1 -- 2 -- 3 -- 4' --from local",
    ),
    "prove": _Command(
        commands.prove,
        options.prove,
        "Does the goal follow by the axioms?",
        "'a _||_ c' -p 'a _||_ b' -p 'a _||_ c | b'",
    ),
    "derive": _Command(
        commands.derive, options.derive, "What follows from the premises?", "-p 'a _||_ b, c | d'"
    ),
    "separated": _Command(
        commands.separated, options.separated, "Does the graph separate?", "'a -> c <- b' 'a _||_ b | c'"
    ),
    "markov": _Command(
        commands.markov,
        options.markov,
        "List a Markov property of a graph.",
        "'a -> b -> c -> d' --property local",
    ),
    "separators": _Command(
        commands.separators,
        options.separators,
        "Which sets separate A from B?",
        "'a -> b -> c -> d' a d --all",
    ),
    "inspect": _Command(
        commands.inspect,
        options.inspect,
        "What kind of graph is this, and how does it factorize?",
        "'a -> c -- d <- b'",
    ),
    "equivalent": _Command(
        commands.equivalent,
        options.equivalent,
        "Do two graphs have the same model?",
        "'a -> b -> c' 'a -- b -- c'",
    ),
    "implies": _Command(
        commands.implies,
        options.implies,
        "Is it true of every distribution?",
        "'a _||_ b, c' -p 'a _||_ b' -p 'a _||_ c'",
    ),
    "fit": _Command(
        commands.fit,
        options.fit,
        "Is this distribution Markov, and faithful?",
        "'a -> c <- b' --table joint.csv",
    ),
    "represent": _Command(
        commands.represent, options.represent, "Build a faithful distribution.", "'a -> c <- b; c -- d'"
    ),
    "count": _Command(
        commands.count, options.count, "How many models obey the axioms?", "4 --axioms gaussoid"
    ),
    "census": _Command(
        commands.census,
        options.census,
        "Ask of every small graph of a kind.",
        "dag 5 --from pairwise --compare -o rows.csv",
    ),
    "draw": _Command(
        commands.draw, options.draw, "Draw a graph.", "'a -> c <- b' 'a _||_ b | c' -o collider.svg"
    ),
    "verify": _Command(commands.verify, options.verify, "Re-check saved answers.", "answer.json"),
}


def _command_parser(
    name: str, make: Callable[..., argparse.ArgumentParser] = _Parser
) -> argparse.ArgumentParser:
    command = _COMMANDS[name]
    parser = make(
        prog=f"reasoner {name}",
        description=command.question,
        epilog=f"example:\n  reasoner {name} {command.example}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(run=command.run)
    command.add_arguments(parser)
    timeout = None if name == "census" else DEFAULT_TIMEOUT
    parser.add_argument(
        "--timeout", type=float, default=timeout, metavar="SECONDS", help=f"default: {timeout or 'none'}"
    )
    parser.add_argument("--json", action="store_true", help="print the certificate")
    parser.add_argument(
        "-o", "--output", metavar="FILE", help=f"save the answer as {' '.join(commands.suffixes(name))}"
    )
    return parser


def _completion(shells: list[str]) -> str:
    import shtab

    if len(shells) != 1 or shells[0] not in shtab.SUPPORTED_SHELLS:
        raise InputError(f"--completion takes one of {', '.join(shtab.SUPPORTED_SHELLS)}.")
    top = argparse.ArgumentParser(prog="reasoner")
    subparsers = top.add_subparsers()
    for name, command in _COMMANDS.items():
        for action in _command_parser(
            name, partial(subparsers.add_parser, name, help=command.question)
        )._actions:
            if action.nargs != 0:
                vars(action)["complete"] = shtab.FILE
            if action.dest in options.WORDS:
                action.choices = options.WORDS[action.dest]
                del vars(action)["complete"]
    return str(shtab.complete(top, shells[0]))


def _overview() -> str:
    return "\n".join(
        [
            "usage: reasoner COMMAND …\n\nReason about conditional independence.\n\ncommands:",
            *(f"  {name:<13}{command.question}" for name, command in _COMMANDS.items()),
            "\n'reasoner COMMAND --help' has the options and an example.",
            'For shell completion: eval "$(reasoner --completion bash)", or zsh.',
            "Exit status: 0 yes or done, 1 no, 2 bad input, 3 unknown, 4 internal fault, 130 interrupted.",
        ]
    )


def parse(arguments: list[str]) -> argparse.Namespace:
    name = arguments[0] if arguments else "--help"
    if name in _COMMANDS:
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
    raise InputError(f"There is no command {name!r}.{suggestion(name, _COMMANDS)} See 'reasoner --help'.")
