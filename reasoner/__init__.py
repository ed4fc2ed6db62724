"""A reasoning engine for conditional independence, whose answers a small kernel checks.

>>> import reasoner as r
>>> r.check(r.Graph.parse("a -> b -> c -> d"), "local")
<Answer yes, with proof>
"""

from reasoner.api.answer import Answer
from reasoner.api.census import census
from reasoner.api.distributions import fit, implies, represent
from reasoner.api.graph import Graph, read_graph
from reasoner.api.model import Model
from reasoner.api.reasoning import check, count, derive, prove, sufficiency
from reasoner.api.structure import draw, equivalent, inspect, markov, separated, separators
from reasoner.api.verification import verify
from reasoner.errors import InputError, Undecided
from reasoner.logic.statement import Statement
from reasoner.syntax.statements import parse_statement

__all__ = [
    "Answer",
    "Graph",
    "InputError",
    "Model",
    "Statement",
    "Undecided",
    "census",
    "check",
    "count",
    "derive",
    "draw",
    "equivalent",
    "fit",
    "implies",
    "inspect",
    "markov",
    "parse_statement",
    "prove",
    "read_graph",
    "represent",
    "separated",
    "separators",
    "sufficiency",
    "verify",
]
