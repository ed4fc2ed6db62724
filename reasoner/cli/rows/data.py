"""The commands that relate a graph to a distribution or to data."""

from pathlib import Path

import reasoner as r
from reasoner.api.distributions import RepresentingClass
from reasoner.cli import inputs
from reasoner.cli.command import Command
from reasoner.cli.options import (
    GRAPH,
    Option,
    choice,
)

ROWS = [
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
]
