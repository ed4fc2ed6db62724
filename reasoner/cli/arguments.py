"""The commands and their options."""

import argparse
import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, NoReturn

from reasoner.api.answer import Answer
from reasoner.api.structure import MARKOV_LIMIT, SEPARATORS_LIMIT
from reasoner.cli import commands
from reasoner.engines.choice import ENGINES
from reasoner.errors import InputError, suggestion
from reasoner.graphs.kinds import KINDS
from reasoner.limits import DEFAULT_TIMEOUT
from reasoner.logic.axioms import FAMILIES
from reasoner.logic.within import CLASSES
from reasoner.views.saving import SUFFIXES

_GRAPH = "a file, - for standard input, or the text itself, such as 'a -> b <- c'"
_PROPERTIES = (
    "pairwise, pairwise-nondescendant, local, ordered-local, connected-set, block-recursive or global"
)


#: What the shell offers for these options.
_WORDS: dict[str, list[str]] = {
    **{option: re.findall(r"[\w-]{3,}", _PROPERTIES) for option in ("start", "to", "property")},
    "kind": list(KINDS),
    "engine": list(ENGINES),
    "axioms": list(FAMILIES),
    "within": list(CLASSES),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See '{self.prog} --help'.")


def _graph_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--kind", help=f"how to read the graph: {', '.join(KINDS)} (default: the first that fits)"
    )
    parser.add_argument(
        "--coding",
        help="for a matrix: 0/1 (row to column), pcalg, ggm or causal-learn; "
        "for an edge list: directed or undirected",
    )
    parser.add_argument("--criterion", metavar="FILE.walk", help="a separation table of your own")


def _graph(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("graph", metavar="GRAPH", help=_GRAPH)
    _graph_options(parser)


def _order(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--order", metavar="NODES", help="the topological order for ordered-local, as a,b,c")


def _axiom_list(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--axioms",
        default="semigraphoid",
        help=f"a comma list of S1…S6, their names, {', '.join(FAMILIES)}, or .rules files; "
        "a leading + adds to semigraphoid (default: %(default)s)",
    )


def _axioms(parser: argparse.ArgumentParser) -> None:
    _axiom_list(parser)
    parser.add_argument("--engine", default="auto", help=f"{', '.join(ENGINES)} (default: auto)")
    _order(parser)


def _premises(parser: argparse.ArgumentParser) -> None:
    _sources(parser)
    _axioms(parser)


def _sources(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-p", "--premise", action="append", default=[], metavar="STATEMENT", help="repeatable"
    )
    parser.add_argument(
        "--premise-file", action="append", default=[], metavar="FILE", help="a statement a line"
    )
    parser.add_argument("--graph", metavar="GRAPH", help=_GRAPH)
    parser.add_argument("--from", dest="start", metavar="PROP", help=f"the graph's premises: {_PROPERTIES}")
    _graph_options(parser)


def _check(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument("--from", dest="start", required=True, metavar="PROP", help=_PROPERTIES)
    parser.add_argument("--to", default="global", metavar="PROP", help="default: global")
    _axioms(parser)


def _prove(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "goal", nargs="?", metavar="GOAL", help="such as 'a, b _||_ c | d'; may have not and or"
    )
    parser.add_argument(
        "--rule", help="in place of a goal and premises: 'A _||_ B | C and … => …', for all sets"
    )
    _premises(parser)


def _derive(parser: argparse.ArgumentParser) -> None:
    _premises(parser)
    parser.add_argument(
        "--about", default=(), metavar="NAMES", help="list those about this variable, or this pair"
    )
    parser.add_argument("--size", type=int, metavar="K", help="list those with K variables given")
    parser.add_argument(
        "--strongest", action="store_true", help="list those that no other gives by S2 and S3"
    )
    parser.add_argument(
        "--limit", type=int, metavar="N", help="list at most N (default: 200, or 10,000 in JSON)"
    )


def _sufficiency(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("subject", metavar="GRAPH|GOAL", help="a graph, or else a goal that has premises")
    parser.add_argument("--to", default="global", metavar="PROP", help="default: global")
    _premises(parser)
    parser.set_defaults(axioms="compositional-graphoid")


def _implies(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("goal", metavar="GOAL", help="such as 'a, b _||_ c | d'; may have not and or")
    parser.add_argument(
        "--within", default="discrete", metavar="CLASS", help="discrete (the default), positive or gaussian"
    )
    _sources(parser)
    _order(parser)
    parser.set_defaults(axioms=None, engine=None)


def _fit(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument(
        "--table", metavar="FILE", help="CSV: a column for each node, and one of probabilities or counts"
    )
    parser.add_argument("--covariance", metavar="FILE", help="CSV: a header of nodes, and a row for each")
    parser.add_argument(
        "--tolerance",
        type=float,
        metavar="SIZE",
        help="a violation up to this counts as none (default: one that rounding may explain gives unknown)",
    )


def _represent(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument(
        "--within", default="gaussian", metavar="CLASS", help="gaussian (the default) or discrete"
    )


def _count(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variables", type=int, metavar="N", help="the number of variables")
    _axiom_list(parser)


def _separated(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument("statement", nargs="?", metavar="STATEMENT", help="such as 'a, b _||_ c | d'")
    parser.add_argument("--queries", metavar="FILE", help="a statement a line")


def _markov(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument(
        "--property", default="minimal", metavar="PROP", help=f"minimal (the default), {_PROPERTIES}"
    )
    parser.add_argument(
        "--limit", type=int, default=MARKOV_LIMIT, metavar="N", help="list at most N (default: %(default)s)"
    )
    _order(parser)


def _separators(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument("a", metavar="A", help="a node, or several, as a,b")
    parser.add_argument("b", metavar="B")
    parser.add_argument("--smallest", action="store_true", help="one with fewest nodes")
    parser.add_argument("--all", action="store_true", help="every minimal one")
    parser.add_argument(
        "--include", action="append", default=[], metavar="NODES", help="those that must be used"
    )
    parser.add_argument("--among", action="append", metavar="NODES", help="those that may be (default: all)")
    parser.add_argument(
        "--limit", type=int, default=SEPARATORS_LIMIT, metavar="N", help="default: %(default)s"
    )


def _inspect(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument("--axioms", help="also say whether the graph's model obeys these")


def _equivalent(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument("second", metavar="GRAPH", help="--kind lwf,amp gives each graph its own kind")


def _census(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", metavar="KIND", help=", ".join(KINDS))
    parser.add_argument("nodes", type=int, metavar="N", help="the number of nodes")
    parser.add_argument("--from", dest="start", metavar="PROP", help=_PROPERTIES)
    parser.add_argument("--to", default="global", metavar="PROP", help="default: global")
    parser.add_argument(
        "--ask", default="check", help="in place of --from: closed, maximal, models or representable"
    )
    _axiom_list(parser)
    parser.add_argument("--compare", action="store_true", help="also with S5, with S6, and with both")
    parser.add_argument(
        "--resume", metavar="FILE", help="keep finished parts here; -o FILE.csv does so by itself"
    )
    parser.add_argument("--workers", type=int, metavar="N", help="default: all local cores")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")


def _draw(parser: argparse.ArgumentParser) -> None:
    _graph(parser)
    parser.add_argument(
        "statement", nargs="?", metavar="STATEMENT", help="its sets and an active walk get colour"
    )


def _verify(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="an answer saved by --json or -o FILE.json")


class _Command(NamedTuple):
    run: Callable[[argparse.Namespace], Answer]
    add_arguments: Callable[[argparse.ArgumentParser], None]
    question: str
    example: str


_COMMANDS = {
    "check": _Command(
        commands.check,
        _check,
        "Does one Markov property give another?",
        "'1 -- 2 -- 3 -- 4' --from pairwise --axioms +S5",
    ),
    "sufficiency": _Command(
        commands.sufficiency,
        _sufficiency,
        "Which least sets of axioms make it so?",
        "'1 -- 2 -- 3 -- 4' --from local",
    ),
    "prove": _Command(
        commands.prove,
        _prove,
        "Does the goal follow by the axioms?",
        "'a _||_ c' -p 'a _||_ b' -p 'a _||_ c | b'",
    ),
    "derive": _Command(commands.derive, _derive, "What follows from the premises?", "-p 'a _||_ b, c | d'"),
    "separated": _Command(
        commands.separated, _separated, "Does the graph separate?", "'a -> c <- b' 'a _||_ b | c'"
    ),
    "markov": _Command(
        commands.markov, _markov, "List a Markov property of a graph.", "'a -> b -> c -> d' --property local"
    ),
    "separators": _Command(
        commands.separators, _separators, "Which sets separate A from B?", "'a -> b -> c -> d' a d --all"
    ),
    "inspect": _Command(
        commands.inspect,
        _inspect,
        "What kind of graph is this, and how does it factorize?",
        "'a -> c -- d <- b'",
    ),
    "equivalent": _Command(
        commands.equivalent, _equivalent, "Do two graphs have the same model?", "'a -> b -> c' 'a -- b -- c'"
    ),
    "implies": _Command(
        commands.implies,
        _implies,
        "Is it true of every distribution?",
        "'a _||_ b, c' -p 'a _||_ b' -p 'a _||_ c'",
    ),
    "fit": _Command(
        commands.fit, _fit, "Is this distribution Markov, and faithful?", "'a -> c <- b' --table joint.csv"
    ),
    "represent": _Command(
        commands.represent, _represent, "Build a faithful distribution.", "'a -> c <- b; c -- d'"
    ),
    "count": _Command(commands.count, _count, "How many models obey the axioms?", "4 --axioms gaussoid"),
    "census": _Command(
        commands.census,
        _census,
        "Ask of every small graph of a kind.",
        "dag 5 --from pairwise --compare -o rows.csv",
    ),
    "draw": _Command(commands.draw, _draw, "Draw a graph.", "'a -> c <- b' 'a _||_ b | c' -o collider.svg"),
    "verify": _Command(commands.verify, _verify, "Re-check saved answers.", "answer.json"),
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
        "--timeout", type=float, default=timeout, metavar="SECONDS", help="default: %(default)s"
    )
    parser.add_argument("--json", action="store_true", help="print the certificate")
    parser.add_argument("-o", "--output", metavar="FILE", help=f"save the answer as {' '.join(SUFFIXES)}")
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
            if action.dest in _WORDS:
                action.choices = _WORDS[action.dest]
                del vars(action)["complete"]
    return str(shtab.complete(top, shells[0]))


def parse(arguments: list[str]) -> argparse.Namespace:
    name = arguments[0] if arguments else "--help"
    if name in _COMMANDS:
        return _command_parser(name).parse_intermixed_args(arguments[1:])
    if name in ("-h", "--help"):
        print("usage: reasoner COMMAND …\n\nReason about conditional independence.\n\ncommands:")
        print(*(f"  {name:<13}{command.question}" for name, command in _COMMANDS.items()), sep="\n")
        print("\n'reasoner COMMAND --help' has the options and an example.")
        print('For shell completion: eval "$(reasoner --completion bash)", or zsh.')
        print("Exit status: 0 yes or done, 1 no, 2 bad input, 3 unknown, 4 internal fault, 130 interrupted.")
        raise SystemExit(0 if arguments else 2)
    if name == "--completion":
        print(_completion(arguments[1:]))
        raise SystemExit(0)
    if name == "--version":
        from importlib.metadata import version

        print("reasoner", version("markov-reasoner"))
        raise SystemExit(0)
    raise InputError(f"There is no command {name!r}.{suggestion(name, _COMMANDS)} See 'reasoner --help'.")
