"""The options that commands share, each declared once. Their defaults are those of the Python functions."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

from reasoner.distributions.classes import ASKED_WITHIN
from reasoner.engines.choice import Engine
from reasoner.formats.graphs.draft import Coding
from reasoner.formats.graphs.table import FormatName
from reasoner.graphs.definitions import PropertyName
from reasoner.graphs.kinds import KindName
from reasoner.syntax.axioms import FAMILIES


class Option:
    """Flags or a positional name, with argparse's settings. Its `dest` is the function's keyword."""

    def __init__(self, flags: str, help: str, *, words: Iterable[str] = (), **settings: Any) -> None:
        self.flags, self.help, self.settings = flags.split(), help, settings
        #: What the shell offers for it, in place of files.
        self.words = list(words)
        self.keyword: str = settings.get("dest") or self.flags[-1].lstrip("-").replace("-", "_")

    def but(self, help: str | None = None, **settings: Any) -> "Option":
        return Option(" ".join(self.flags), help or self.help, words=self.words, **self.settings | settings)

    def add_to(self, parser: argparse.ArgumentParser, default: object) -> argparse.Action:
        is_shown = type(default) in (str, int, float) and "default" not in self.help
        help = f"{self.help} (default: {default})" if is_shown else self.help
        return parser.add_argument(*self.flags, help=help, **self.settings)


def choice(flags: str, help: str, literal: object, **settings: Any) -> Option:
    """An option with a Literal's values. The function checks it, since it also takes other spellings."""
    return Option(flags, f"{help}: {', '.join(get_args(literal))}", words=get_args(literal), **settings)


def switch(flags: str, help: str) -> Option:
    return Option(flags, help, action="store_true")


def nodes(flags: str, help: str) -> Option:
    return Option(flags, help, action="append", metavar="NODES")


def names(flags: str, help: str) -> Option:
    return Option(flags, help, action="append", metavar="NAMES")


_GRAPH = "a file, - for standard input, or the text itself, such as 'a -> b <- c'"

HOW_TO_READ = [
    choice("--kind", "how the graph separates, by default the first that fits", KindName),
    choice("--format", "by default the one that the text shows", FormatName),
    choice("--coding", "what a matrix or an edge list means (0/1 is from row to column)", Coding),
    nodes("--latent", "mark these too as unobserved"),
    nodes("--selected", "mark these too as always given"),
    nodes("--deterministic", "mark these too as functions of their parents"),
    Option("--criterion", "a separation table of your own", metavar="FILE.walk"),
]
GRAPH = [Option("graph", _GRAPH, metavar="GRAPH"), *HOW_TO_READ]
GOAL = Option("goal", "such as 'a, b _||_ c | d'; may have 'not', and 'or' or 'and'", metavar="GOAL")
RULE = Option(
    "--rule", "in place of a goal and premises: 'A _||_ B | C and … => …' for all sets, or a name such as S5"
)
STATEMENT = Option("statement", "such as 'a, b _||_ c | d'", nargs="?", metavar="STATEMENT")
FROM = choice("--from", "the property that gives the premises", PropertyName, dest="from_", metavar="PROP")
TO = Option("--to", "the property that is to follow", words=FROM.words, metavar="PROP")
ORDER = Option("--order", "the topological order for ordered-local, as a,b,c", metavar="NODES")
AXIOMS = Option(
    "--axioms",
    f"a comma list of S1…S6, their names, {', '.join(FAMILIES)}, or .rules files; "
    "a leading + adds to semigraphoid",
    words=FAMILIES,
)
#: For a function whose default is None, since `within` may take the place of axioms.
AXIOMS_OR_NONE = AXIOMS.but(f"{AXIOMS.help} (default: semigraphoid)")
ENGINE = choice("--engine", "what searches", Engine)
LIMIT = Option("--limit", "list at most N", type=int, metavar="N")
SEARCH_FOR_SETS = [
    switch("--smallest", "one with fewest nodes"),
    switch("--all", "every minimal one"),
    nodes("--include", "those that must be used"),
    nodes("--among", "those that may be (default: all)"),
    LIMIT,
]
ALPHA = Option("--alpha", "in a table of tests, p above this is an independence (default: 0.05)", type=float)
WITHIN = Option(
    "--within",
    f"the distributions, or the kind of graph: {', '.join(ASKED_WITHIN)}",
    words=ASKED_WITHIN,
    metavar="CLASS",
)
PREMISES = [
    Option("-p --premise", "repeatable", action="append", metavar="STATEMENT"),
    Option(
        "--premise-file",
        "a statement a line, or a table of tests",
        action="append",
        type=Path,
        metavar="FILE",
    ),
    ALPHA,
    Option("--graph", _GRAPH, metavar="GRAPH"),
    FROM,
    ORDER,
    *HOW_TO_READ,
]
TABLE = Option(
    "--table", "CSV: a column for each node, and one of probabilities or counts", type=Path, metavar="FILE"
)
COVARIANCE = Option("--covariance", "CSV: a header of nodes, and a row for each", type=Path, metavar="FILE")
TOLERANCE = Option(
    "--tolerance",
    "a violation up to this counts as none (default: unknown if rounding may explain it)",
    type=float,
    metavar="SIZE",
)
TIMEOUT = Option("--timeout", "after these seconds, the answer is unknown", type=float, metavar="SECONDS")
JSON = switch("--json", "print the certificate")
