"""The commands that bring a graph, data or test results to a study."""

from argparse import Namespace
from pathlib import Path

import reasoner as r
from reasoner.api.arguments import ListedProperty
from reasoner.api.consistency import CONFLICTS_LIMIT
from reasoner.api.fit import TestName
from reasoner.cli import inputs
from reasoner.cli.command import Command
from reasoner.cli.inputs import Keywords
from reasoner.cli.options import (
    ALPHA,
    AXIOMS_OR_NONE,
    COVARIANCE,
    ENGINE,
    GRAPH,
    LIMIT,
    ORDER,
    PREMISES,
    SEARCH_FOR_SETS,
    TABLE,
    TOLERANCE,
    WITHIN,
    Option,
    choice,
    names,
    nodes,
    switch,
)

_CONFLICTS_SHOWN = 5


def _results(args: Namespace) -> Keywords:
    is_short = args.limit is None and not args.json and not args.output
    limit = _CONFLICTS_SHOWN if is_short else args.limit
    variables = inputs.names_if_given(args.variables, "--variables")
    return inputs.premises(args) | {"limit": limit, "variables": variables}


JOB = "Test a graph or your results, and plan an analysis"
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
            TABLE,
            COVARIANCE,
            TOLERANCE,
        ],
        inputs.graph,
    ),
    Command(
        r.consistent,
        r.ConsistentAnswer,
        "Can these test results all hold? If not, which should be dropped?",
        "--premise-file tests.csv --within dag",
        [
            *PREMISES,
            AXIOMS_OR_NONE,
            WITHIN,
            switch(
                "--whole", "take the premises as a whole model: is it closed, or is something faithful to it?"
            ),
            names("--variables", "with --whole, those that no premise mentions"),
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
        r.adjust,
        r.AdjustAnswer,
        "Which sets adjust for the effect of an exposure on an outcome?",
        "'x <- z -> y; x -> m -> y' x y --all",
        [
            *GRAPH,
            Option(
                "exposure", "a node, or several, as a,b (default: as marked)", nargs="?", metavar="EXPOSURE"
            ),
            Option("outcome", "likewise", nargs="?", metavar="OUTCOME"),
            nodes("--set", "ask only whether this set is valid; '' is the empty set"),
            *SEARCH_FOR_SETS,
        ],
        inputs.graph_and_nodes,
    ),
]
