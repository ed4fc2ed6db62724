"""The table of commands. Each is a Python function, whose keywords its options fill."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from inspect import signature
from pathlib import Path
from typing import Any, NamedTuple

import reasoner as r
from reasoner.answers.census import Ask
from reasoner.api.arguments import ListedProperty
from reasoner.api.consistency import CONFLICTS_LIMIT
from reasoner.api.distributions import RepresentingClass
from reasoner.api.model import DEFAULT_LIMIT
from reasoner.cli import inputs
from reasoner.cli.inputs import Keywords
from reasoner.cli.options import (
    ALPHA,
    AXIOMS,
    ENGINE,
    FROM,
    GOAL,
    GRAPH,
    HOW_TO_READ,
    LIMIT,
    ORDER,
    PREMISES,
    RULE,
    STATEMENT,
    TO,
    WITHIN,
    Option,
    choice,
    nodes,
    switch,
)
from reasoner.cli.terminal import show
from reasoner.errors import InputError
from reasoner.graphs.kinds import Kind

_DERIVE_LINES = 200
_CONFLICTS_SHOWN = 5


class Command(NamedTuple):
    function: Callable[..., Any]
    answer: type[r.Answer]
    question: str
    example: str
    options: Sequence[Option]
    #: The keywords that take more than an option's value as it stands.
    read: Callable[[Namespace], Keywords] = lambda _: {}
    #: The answer, from what the function returns.
    finish: Callable[[Any, Namespace], r.Answer] = lambda answer, _: answer

    def defaults(self) -> dict[str, object]:
        return {name: parameter.default for name, parameter in signature(self.function).parameters.items()}

    def run(self, args: Namespace) -> r.Answer:
        given = vars(args) | self.read(args)
        given |= {"csv": args.output if self.saves_itself(args) else None}
        given |= {"on_statement": show if self.streams(args) else None}
        keywords = {name: given[name] for name in self.defaults() if given.get(name) is not None}
        return self.finish(self.function(*vars(args).get("files", ()), **keywords), args)

    def suffixes(self) -> list[str]:
        return [*self.answer.suffixes, *[".csv"] * ("csv" in self.defaults())]

    def saves_itself(self, args: Namespace) -> bool:
        """A function that takes `csv` writes that file itself, since the rows are no part of its answer."""
        return "csv" in self.defaults() and str(args.output).lower().endswith(".csv")

    def streams(self, args: Namespace) -> bool:
        """Whether it prints its statements as it finds them."""
        return "on_statement" in self.defaults() and not args.json and not args.output


def _listed(model: r.Model, args: Namespace) -> r.Answer:
    default = DEFAULT_LIMIT if args.json or args.output else _DERIVE_LINES
    limit = default if args.limit is None else args.limit
    return model.answer(limit, about=args.about or (), size=args.size, strongest=args.strongest)


def _results(args: Namespace) -> Keywords:
    is_short = args.limit is None and not args.json and not args.output
    return inputs.premises(args) | {"limit": _CONFLICTS_SHOWN if is_short else args.limit}


def _graph_to_draw(args: Namespace) -> Keywords:
    if args.output is None:
        raise InputError("Name the picture's file with -o: FILE.svg, FILE.png or FILE.pdf.")
    return inputs.any_graph(args) | {"output": None}  # It is saved as any answer is.


_ROWS = [
    Command(
        r.check,
        r.CheckAnswer,
        "Does one Markov property give another?",
        "'1 -- 2 -- 3 -- 4' --from pairwise --axioms +S5",
        [*GRAPH, FROM.but(required=True), TO, ORDER, AXIOMS, ENGINE],
        inputs.graph,
    ),
    Command(
        r.sufficiency,
        r.SufficiencyAnswer,
        "Which least sets of axioms make it so?",
        "'1 -- 2 -- 3 -- 4' --from local",
        [
            Option("subject", "a graph, or else a goal that has premises", metavar="GRAPH|GOAL"),
            TO,
            *PREMISES,
            AXIOMS,
            ENGINE,
        ],
        inputs.graph_or_goal,
    ),
    Command(
        r.prove,
        r.ProveAnswer,
        "Does the goal follow by the axioms?",
        "'a _||_ c' -p 'a _||_ b' -p 'a _||_ c | b'",
        [
            GOAL.but(nargs="?"),
            RULE,
            *PREMISES,
            AXIOMS,
            ENGINE,
        ],
        inputs.premises,
    ),
    Command(
        r.derive,
        r.DeriveAnswer,
        "What follows from the premises?",
        "-p 'a _||_ b, c | d'",
        [
            *PREMISES,
            AXIOMS,
            ENGINE,
            Option("--about", "list those about this variable, or this pair", metavar="NAMES"),
            Option("--size", "list those with K variables given", type=int, metavar="K"),
            switch("--strongest", "list those that no other gives by S2 and S3"),
            LIMIT.but(f"list at most N (default: {_DERIVE_LINES}, or {DEFAULT_LIMIT:,} in JSON or a file)"),
        ],
        inputs.premises,
        _listed,
    ),
    Command(
        r.consistent,
        r.ConsistentAnswer,
        "Can these results all hold, and which are wrong?",
        "--premise-file tests.csv --within dag",
        [
            *PREMISES,
            AXIOMS.but(f"{AXIOMS.help} (default: semigraphoid)"),
            WITHIN,
            ENGINE,
            LIMIT.but(
                f"list at most N conflicts (default: {_CONFLICTS_SHOWN}, or {CONFLICTS_LIMIT} in JSON)"
            ),
            switch("--optimal", "search on for the cheapest results to drop, until --timeout"),
            switch("--redundant", "list the results that the earlier ones already settle"),
        ],
        _results,
    ),
    Command(
        r.separated,
        r.SeparatedAnswer,
        "Does the graph separate?",
        "'a -> c <- b' 'a _||_ b | c'",
        [
            *GRAPH,
            STATEMENT,
            Option("--path", "ask only whether this one is blocked: a,c,b or 'a -> c <- b'", metavar="NODES"),
            Option("--queries", "a statement a line, or a table of tests", type=Path, metavar="FILE"),
            ALPHA,
        ],
        inputs.graph,
    ),
    Command(
        r.markov,
        r.MarkovAnswer,
        "List a Markov property of a graph.",
        "'a -> b -> c -> d' --property local",
        [*GRAPH, choice("--property", "what to list", ListedProperty, metavar="PROP"), LIMIT, ORDER],
        inputs.graph,
    ),
    Command(
        r.separators,
        r.SeparatorsAnswer,
        "Which sets separate A from B?",
        "'a -> b -> c -> d' a d --all",
        [
            *GRAPH,
            Option("a", "a node, or several, as a,b", metavar="A"),
            Option("b", "likewise", metavar="B"),
            switch("--smallest", "one with fewest nodes"),
            switch("--all", "every minimal one"),
            nodes("--include", "those that must be used"),
            nodes("--among", "those that may be (default: all)"),
            LIMIT,
        ],
        inputs.graph_and_nodes,
    ),
    Command(
        r.inspect,
        r.InspectAnswer,
        "What kind of graph is this, and how does it factorize?",
        "'a -> c -- d <- b'",
        [*GRAPH, AXIOMS.but("also say whether the graph's model obeys these")],
        inputs.any_graph,
    ),
    Command(
        r.equivalent,
        r.EquivalentAnswer,
        "Do two graphs, or two kinds of graph, have the same model?",
        "'a -> b -> c' 'a -- b -- c'",
        [
            GRAPH[0].but(nargs="?"),
            *HOW_TO_READ,
            Option(
                "second",
                "--kind lwf,amp gives each graph its own kind; with no graphs, it compares the kinds",
                nargs="?",
                metavar="GRAPH",
            ),
        ],
        inputs.graphs_or_kinds,
    ),
    Command(
        r.implies,
        r.ImpliesAnswer,
        "Is it true of every distribution, or of every graph of a kind?",
        "'a _||_ b, c' -p 'a _||_ b' -p 'a _||_ c'",
        [GOAL.but(nargs="?"), RULE, WITHIN, *PREMISES],
        inputs.premises_or_rule,
    ),
    Command(
        r.fit,
        r.FitAnswer,
        "Is this distribution Markov, and faithful?",
        "'a -> c <- b' --table joint.csv",
        [
            *GRAPH,
            Option(
                "--table",
                "CSV: a column for each node, and one of probabilities or counts",
                type=Path,
                metavar="FILE",
            ),
            Option("--covariance", "CSV: a header of nodes, and a row for each", type=Path, metavar="FILE"),
            Option(
                "--tolerance",
                "a violation up to this counts as none (default: unknown if rounding may explain it)",
                type=float,
                metavar="SIZE",
            ),
        ],
        inputs.graph,
    ),
    Command(
        r.represent,
        r.RepresentAnswer,
        "Build a faithful distribution.",
        "'a -> c <- b; c -- d'",
        [*GRAPH, choice("--within", "the distributions", RepresentingClass, metavar="CLASS")],
        inputs.graph,
    ),
    Command(
        r.count,
        r.CountAnswer,
        "How many models obey the axioms?",
        "4 --axioms gaussoid",
        [Option("variables", "the number of variables", type=int, metavar="N"), AXIOMS],
    ),
    Command(
        r.census,
        r.CensusAnswer,
        "Ask of every small graph of a kind.",
        "dag 5 --from pairwise --compare -o rows.csv",
        [
            choice("kind", "the kind of graph", Kind, metavar="KIND"),
            Option("nodes", "the number of nodes", type=int, metavar="N"),
            FROM,
            TO,
            choice("--ask", "another question, in place of --from", Ask),
            AXIOMS,
            switch("--compare", "also with S5, with S6, and with both"),
            Option("--resume", "keep finished parts here; -o FILE.csv does so by itself", metavar="FILE"),
            Option("--workers", "default: all local cores", type=int, metavar="N"),
            Option("--scheduler", "run on this Dask cluster", metavar="ADDRESS"),
        ],
    ),
    Command(
        r.draw,
        r.DrawAnswer,
        "Draw a graph.",
        "'a -> c <- b' 'a _||_ b | c' -o collider.svg",
        [*GRAPH, STATEMENT.but("its sets and an active walk get colour")],
        _graph_to_draw,
    ),
    Command(
        r.verify,
        r.VerifyAnswer,
        "Re-check saved answers.",
        "answer.json",
        [Option("files", "an answer saved by --json or -o FILE.json", nargs="+", type=Path, metavar="FILE")],
    ),
]
COMMANDS = {command.function.__name__: command for command in _ROWS}
