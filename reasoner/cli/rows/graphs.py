"""The commands about a graph alone."""

from argparse import Namespace
from pathlib import Path

import reasoner as r
from reasoner.answers.convert import Target
from reasoner.api.arguments import ListedProperty
from reasoner.cli import inputs
from reasoner.cli.command import Command
from reasoner.cli.inputs import Keywords
from reasoner.cli.options import (
    ALPHA,
    AXIOMS,
    GRAPH,
    HOW_TO_READ,
    LIMIT,
    ORDER,
    SEARCH_FOR_SETS,
    STATEMENT,
    Option,
    choice,
    switch,
)
from reasoner.errors import InputError


def _graph_to_draw(args: Namespace) -> Keywords:
    if args.output is None:
        raise InputError("Name the picture's file with -o: FILE.svg, FILE.png, FILE.pdf or FILE.tex.")
    return inputs.any_graph(args) | {"output": None}  # It is saved as any answer is.


JOB = "Ask about a graph"
ROWS = [
    Command(
        r.separated,
        r.SeparatedAnswer,
        "Does the graph imply this independence?",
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
        r.separators,
        r.SeparatorsAnswer,
        "Which sets separate A from B, or from all the rest?",
        "'a -> b -> c -> d' a d --all",
        [
            *GRAPH,
            Option("a", "a node, or several, as a,b", metavar="A"),
            Option("b", "likewise; with none, the answer is the Markov blanket of A", nargs="?", metavar="B"),
            *SEARCH_FOR_SETS,
        ],
        inputs.graph_and_nodes,
    ),
    Command(
        r.markov,
        r.MarkovAnswer,
        "Which independences does the graph imply?",
        "'a -> b -> c -> d' --property local",
        [*GRAPH, choice("--property", "what to list", ListedProperty, metavar="PROP"), LIMIT, ORDER],
        inputs.graph,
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
        "Do two graphs, or two kinds of graph, imply the same independences?",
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
            switch("--all", "list the testable statements that just one of the graphs has"),
            LIMIT,
        ],
        inputs.graphs_or_kinds,
    ),
    Command(
        r.convert,
        r.ConvertAnswer,
        "What is the CPDAG, MAG, PAG or moral graph of the observed nodes?",
        "'a -> b <- u -> c' --latent u --to pag -o pag.dagitty",
        [
            *GRAPH,
            choice(
                "--to", "the type, where admg is the latent projection", Target, required=True, metavar="TYPE"
            ),
        ],
        inputs.graph,
    ),
    Command(
        r.draw,
        r.DrawAnswer,
        "Save a picture of a graph.",
        "'a -> c <- b' 'a _||_ b | c' -o collider.svg",
        [*GRAPH, STATEMENT.but("its sets and an active walk get colour")],
        _graph_to_draw,
    ),
]
