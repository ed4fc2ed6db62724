"""The commands about all small models or graphs, and about saved answers."""

from pathlib import Path

import reasoner as r
from reasoner.answers.census import Ask
from reasoner.cli.command import Command
from reasoner.cli.options import AXIOMS, FROM, TO, Option, choice, switch
from reasoner.graphs.kinds import Kind

ROWS = [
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
        r.verify,
        r.VerifyAnswer,
        "Re-check saved answers.",
        "answer.json",
        [Option("files", "an answer saved by --json or -o FILE.json", nargs="+", type=Path, metavar="FILE")],
    ),
]
