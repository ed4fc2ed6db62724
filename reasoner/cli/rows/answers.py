"""The command about saved answers."""

from pathlib import Path

import reasoner as r
from reasoner.cli.command import Command
from reasoner.cli.options import Option

JOB = "Check a saved answer"
ROWS = [
    Command(
        r.verify,
        r.VerifyAnswer,
        "Does the evidence in a saved answer establish its verdict?",
        "answer.json",
        [Option("files", "an answer saved by --json or -o FILE.json", nargs="+", type=Path, metavar="FILE")],
    ),
]
