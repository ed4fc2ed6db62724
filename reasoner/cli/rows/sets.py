"""The commands that look for sets of nodes."""

import reasoner as r
from reasoner.cli import inputs
from reasoner.cli.command import Command
from reasoner.cli.options import GRAPH, LIMIT, Option, nodes, switch

_SEARCH = [
    switch("--smallest", "one with fewest nodes"),
    switch("--all", "every minimal one"),
    nodes("--include", "those that must be used"),
    nodes("--among", "those that may be (default: all)"),
    LIMIT,
]

ROWS = [
    Command(
        r.separators,
        r.SeparatorsAnswer,
        "Which sets separate A from B, or from all the rest?",
        "'a -> b -> c -> d' a d --all",
        [
            *GRAPH,
            Option("a", "a node, or several, as a,b", metavar="A"),
            Option("b", "likewise; with none, the answer is the Markov blanket of A", nargs="?", metavar="B"),
            *_SEARCH,
        ],
        inputs.graph_and_nodes,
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
            *_SEARCH,
        ],
        inputs.graph_and_nodes,
    ),
]
