"""The commands that relate a graph to a distribution or to data."""

from pathlib import Path

import reasoner as r
from reasoner.api.arguments import ListedProperty
from reasoner.api.distributions import RepresentingClass
from reasoner.api.fit import TestName
from reasoner.cli import inputs
from reasoner.cli.command import Command
from reasoner.cli.options import ALPHA, GRAPH, LIMIT, ORDER, Option, choice, nodes

ROWS = [
    Command(
        r.fit,
        r.FitAnswer,
        "Do these data reject the graph? Is this distribution Markov to it?",
        "'a -> c <- b' --data study.csv",
        [
            *GRAPH,
            Option(
                "--data",
                "CSV or xlsx: a column for each node, a row for each observation",
                type=Path,
                metavar="FILE",
            ),
            choice(
                "--property", "the implications to test, by default minimal", ListedProperty, metavar="PROP"
            ),
            ORDER,
            ALPHA.but("the most chance of rejecting a true graph (default: 0.05)"),
            choice("--test", "by default, the one that suits the columns", TestName),
            nodes("--numeric", "read these columns as amounts"),
            nodes("--categorical", "read these columns as categories"),
            Option(
                "--count", "the column that says how often each row was observed, or none", metavar="COLUMN"
            ),
            LIMIT.but("test at most N implications (default: 100000)"),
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
]
