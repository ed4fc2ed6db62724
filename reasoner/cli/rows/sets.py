"""The commands that look for sets of nodes."""

import reasoner as r
from reasoner.cli import inputs
from reasoner.cli.command import Command
from reasoner.cli.options import (
    GRAPH,
    LIMIT,
    Option,
    nodes,
    switch,
)

ROWS = [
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
]
