"""The commands about all small models or graphs, and about saved answers."""

from pathlib import Path

import reasoner as r
from reasoner.answers.census import Ask
from reasoner.answers.count import UpTo
from reasoner.api.counting import MODELS_LIMIT
from reasoner.cli import inputs
from reasoner.cli.command import Command
from reasoner.cli.options import AXIOMS, FROM, LIMIT, PREMISES, TO, WITHIN, Option, choice, switch
from reasoner.graphs.kinds import Kind

ROWS = [
    Command(
        r.count,
        r.CountAnswer,
        "How many models are there, and which?",
        "4 --axioms gaussoid --up-to renaming --list",
        [
            Option("variables", "the number of variables, with those of the premises", type=int, metavar="N"),
            *PREMISES,
            AXIOMS.but(f"{AXIOMS.help} (default: semigraphoid)"),
            WITHIN,
            choice(
                "--up-to", "count classes of models (duality includes renaming)", UpTo, metavar="SYMMETRY"
            ),
            switch("--list", "list the models too, one a line"),
            LIMIT.but(f"list at most N models (default: all, or {MODELS_LIMIT:,} in JSON or a file)"),
        ],
        inputs.premises,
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
