"""The commands about all that some statements give, or rule out."""

import os
from argparse import Namespace
from pathlib import Path

import reasoner as r
from reasoner.api.consistency import CONFLICTS_LIMIT
from reasoner.api.graph import as_graph
from reasoner.api.model import DEFAULT_LIMIT
from reasoner.cli import inputs
from reasoner.cli.command import Command
from reasoner.cli.inputs import Keywords
from reasoner.cli.options import (
    AXIOMS,
    ENGINE,
    HOW_TO_READ,
    LIMIT,
    PREMISES,
    WITHIN,
    Option,
    switch,
)
from reasoner.formats.files import located, read_text
from reasoner.formats.statements import statement_lines
from reasoner.limits import DEFAULT_TIMEOUT
from reasoner.syntax.statements import is_claim

_DERIVE_LINES = 200

_CONFLICTS_SHOWN = 5

_AXIOMS = AXIOMS.but(f"{AXIOMS.help} (default: semigraphoid)")
_OTHER = "a graph, or a file of statements"


def _sources(args: Namespace) -> Keywords:
    """With no --graph, the options on how to read one are for the graphs of --intersect and --compare."""
    others = [*(args.intersect or ()), *filter(None, [args.compare])]
    has_graph = any(_statements_in(other) is None for other in others)
    return inputs.premises(args, but=[option.keyword for option in HOW_TO_READ if has_graph])


def _statements_in(argument: str) -> str | Path | None:
    """The argument as premises, or None if it stands for a graph."""
    from reasoner.formats.logs import log_sheet

    if is_claim(argument):
        return argument
    # Path.is_file would raise for the text of a graph that is too long for a file's name.
    if not os.path.isfile(argument):  # noqa: PTH113
        return None
    lines = statement_lines(text := read_text(argument)).statements
    with located(argument):
        is_list = not lines or is_claim(lines[0][1]) or log_sheet(text) is not None
    return Path(argument) if is_list else None


def _other(model: r.Model, argument: str, args: Namespace) -> r.Model | r.Graph:
    """Statements are closed as the premises are, on the model's variables."""
    if (premises := _statements_in(argument)) is None:
        return inputs.the_graph(args, argument) if args.graph is None else as_graph(argument)
    timeout = DEFAULT_TIMEOUT if args.timeout is None else args.timeout
    return r.derive(
        [premises], axioms=args.axioms, within=args.within, variables=model.variables, timeout=timeout
    )


def _listed(model: r.Model, args: Namespace) -> r.Answer:
    if args.conditional is not None:
        with located("--conditional"):
            model = model.conditional(args.conditional)
    if args.marginal is not None:
        with located("--marginal" + " (which comes after --conditional)" * (args.conditional is not None)):
            model = model.marginal(args.marginal)
    model = model.dual() if args.dual else model
    for argument in args.intersect or ():
        with located("--intersect"):
            model = model.intersection(_other(model, argument, args))
    with located("--compare"):
        other = None if args.compare is None else _other(model, args.compare, args)
    default = DEFAULT_LIMIT if args.json or args.output else _DERIVE_LINES
    limit = default if args.limit is None else args.limit
    return model.answer(
        limit, about=args.about or (), size=args.size, strongest=args.strongest, compare=other
    )


def _results(args: Namespace) -> Keywords:
    is_short = args.limit is None and not args.json and not args.output
    return inputs.premises(args) | {"limit": _CONFLICTS_SHOWN if is_short else args.limit}


ROWS = [
    Command(
        r.derive,
        r.DeriveAnswer,
        "What follows from the premises? Which statements has a distribution?",
        "-p 'a _||_ b, c | d'",
        [
            *PREMISES,
            _AXIOMS,
            WITHIN.but(f"in place of axioms, {WITHIN.help}"),
            ENGINE,
            Option(
                "--table", "in place of premises, a CSV of probabilities or counts", type=Path, metavar="FILE"
            ),
            Option("--covariance", "in place of premises, a CSV of a matrix", type=Path, metavar="FILE"),
            Option(
                "--tolerance",
                "a violation up to this counts as none (default: undecided if rounding may explain it)",
                type=float,
                metavar="SIZE",
            ),
            Option(
                "--variables", "those that no premise mentions; or the only columns to read", metavar="NAMES"
            ),
            Option("--conditional", "first, take these as always given", metavar="NAMES"),
            Option("--marginal", "second, keep only these variables", metavar="NAMES"),
            switch("--dual", "third, take the dual"),
            Option(
                "--intersect", f"fourth, keep what this has too: {_OTHER}", action="append", metavar="OTHER"
            ),
            Option("--compare", f"last, ask whether the result equals this: {_OTHER}", metavar="OTHER"),
            Option("--about", "list those about this variable, or this pair", metavar="NAMES"),
            Option("--size", "list those with K variables given", type=int, metavar="K"),
            switch("--strongest", "list those that no other gives by S2 and S3"),
            LIMIT.but(f"list at most N (default: {_DERIVE_LINES}, or {DEFAULT_LIMIT:,} in JSON or a file)"),
        ],
        _sources,
        _listed,
    ),
    Command(
        r.consistent,
        r.ConsistentAnswer,
        "Can these results all hold, and which are wrong?",
        "--premise-file tests.csv --within dag",
        [
            *PREMISES,
            _AXIOMS,
            WITHIN,
            switch(
                "--whole", "take the premises as a whole model: is it closed, or is something faithful to it?"
            ),
            Option("--variables", "with --whole, those that no premise mentions", metavar="NAMES"),
            ENGINE,
            LIMIT.but(
                f"list at most N conflicts (default: {_CONFLICTS_SHOWN}, or {CONFLICTS_LIMIT} in JSON)"
            ),
            switch("--optimal", "search on for the cheapest results to drop, until --timeout"),
            switch("--redundant", "list the results that the earlier ones already settle"),
        ],
        _results,
    ),
]
