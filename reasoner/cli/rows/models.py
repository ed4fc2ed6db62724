"""The commands about all that some statements give, or rule out."""

from argparse import Namespace

import reasoner as r
from reasoner.api.consistency import CONFLICTS_LIMIT
from reasoner.api.model import DEFAULT_LIMIT
from reasoner.cli import inputs
from reasoner.cli.command import Command
from reasoner.cli.inputs import Keywords
from reasoner.cli.options import (
    AXIOMS,
    ENGINE,
    LIMIT,
    PREMISES,
    WITHIN,
    Option,
    switch,
)

_DERIVE_LINES = 200

_CONFLICTS_SHOWN = 5


def _listed(model: r.Model, args: Namespace) -> r.Answer:
    default = DEFAULT_LIMIT if args.json or args.output else _DERIVE_LINES
    limit = default if args.limit is None else args.limit
    return model.answer(limit, about=args.about or (), size=args.size, strongest=args.strongest)


def _results(args: Namespace) -> Keywords:
    is_short = args.limit is None and not args.json and not args.output
    return inputs.premises(args) | {"limit": _CONFLICTS_SHOWN if is_short else args.limit}


ROWS = [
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
]
