"""The commands that ask whether one thing follows."""

import reasoner as r
from reasoner.cli import inputs
from reasoner.cli.command import Command
from reasoner.cli.options import (
    AXIOMS,
    ENGINE,
    FROM,
    GOAL,
    GRAPH,
    ORDER,
    PREMISES,
    RULE,
    TO,
    WITHIN,
    Option,
    switch,
)

JOB = "Ask whether one thing follows from another"
ROWS = [
    Command(
        r.prove,
        r.ProveAnswer,
        "Does this statement follow from those by the axioms?",
        "'a _||_ c' -p 'a _||_ b' -p 'a _||_ c | b'",
        [
            GOAL.but(nargs="?"),
            RULE,
            *PREMISES,
            AXIOMS,
            ENGINE,
        ],
        inputs.premises,
    ),
    Command(
        r.implies,
        r.ImpliesAnswer,
        "Does it follow in every distribution, or in every graph of a kind?",
        "'a _||_ b, c' -p 'a _||_ b' -p 'a _||_ c'",
        [GOAL.but(nargs="?"), RULE, WITHIN.but(f"{WITHIN.help}; for a rule, also dual-amp"), *PREMISES],
        inputs.premises_or_rule,
    ),
    Command(
        r.check,
        r.CheckAnswer,
        "Does one Markov property of a graph give another?",
        "'1 -- 2 -- 3 -- 4' --from pairwise --axioms +S5",
        [
            *GRAPH,
            FROM.but(required=True),
            TO,
            ORDER,
            AXIOMS,
            ENGINE,
            switch("--counts", "count the statements that follow, even where that is slow"),
        ],
        inputs.graph,
    ),
    Command(
        r.sufficiency,
        r.SufficiencyAnswer,
        "Which of the axioms does a result need?",
        "'1 -- 2 -- 3 -- 4' --from local",
        [
            Option("subject", "a graph, or else a goal that has premises", nargs="?", metavar="GRAPH|GOAL"),
            RULE,
            TO,
            *PREMISES,
            AXIOMS,
            ENGINE,
        ],
        inputs.graph_or_goal,
    ),
    Command(
        r.rules,
        r.RulesAnswer,
        "Which rules of a file follow from the others?",
        "my.rules",
        [
            Option("among", "a .rules file, or a list as for --axioms", metavar="RULES"),
            AXIOMS.but(f"what else the proofs may use: {AXIOMS.help}"),
        ],
    ),
]
