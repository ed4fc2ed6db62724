"""A reasoning engine for conditional independence, whose answers a small kernel checks.

>>> import reasoner as r
>>> r.check(r.Graph.parse("a -> b -> c -> d"), "local")
<Answer yes, with proof>
"""

from reasoner import evidence
from reasoner.answers.adjust import AdjustAnswer
from reasoner.answers.answer import Answer
from reasoner.answers.census import CensusAnswer
from reasoner.answers.check import CheckAnswer
from reasoner.answers.consistent import ConsistentAnswer
from reasoner.answers.convert import ConvertAnswer
from reasoner.answers.count import CountAnswer
from reasoner.answers.derive import DeriveAnswer
from reasoner.answers.draw import DrawAnswer
from reasoner.answers.equivalent import EquivalentAnswer
from reasoner.answers.fit import FitAnswer
from reasoner.answers.implies import ImpliesAnswer
from reasoner.answers.inspect import InspectAnswer
from reasoner.answers.markov import MarkovAnswer
from reasoner.answers.prove import ProveAnswer
from reasoner.answers.represent import RepresentAnswer
from reasoner.answers.rules import RulesAnswer
from reasoner.answers.separated import SeparatedAnswer
from reasoner.answers.separators import SeparatorsAnswer
from reasoner.answers.sufficiency import SufficiencyAnswer
from reasoner.answers.verify import VerifyAnswer
from reasoner.api.census import census
from reasoner.api.consistency import consistent
from reasoner.api.counting import count
from reasoner.api.derivation import derive
from reasoner.api.distributions import implies, represent
from reasoner.api.fit import fit
from reasoner.api.graph import Graph, read_graph
from reasoner.api.knowledge import Knowledge
from reasoner.api.model import Model
from reasoner.api.reasoning import check, prove, rules, sufficiency
from reasoner.api.sets import adjust, separators
from reasoner.api.structure import convert, draw, equivalent, inspect, markov, separated
from reasoner.api.verification import verify
from reasoner.errors import InputError, Undecided
from reasoner.logic.statement import Statement
from reasoner.syntax.statements import parse_statement

__all__ = [
    "AdjustAnswer",
    "Answer",
    "CensusAnswer",
    "CheckAnswer",
    "ConsistentAnswer",
    "ConvertAnswer",
    "CountAnswer",
    "DeriveAnswer",
    "DrawAnswer",
    "EquivalentAnswer",
    "FitAnswer",
    "Graph",
    "ImpliesAnswer",
    "InputError",
    "InspectAnswer",
    "Knowledge",
    "MarkovAnswer",
    "Model",
    "ProveAnswer",
    "RepresentAnswer",
    "RulesAnswer",
    "SeparatedAnswer",
    "SeparatorsAnswer",
    "Statement",
    "SufficiencyAnswer",
    "Undecided",
    "VerifyAnswer",
    "adjust",
    "census",
    "check",
    "consistent",
    "convert",
    "count",
    "derive",
    "draw",
    "equivalent",
    "evidence",
    "fit",
    "implies",
    "inspect",
    "markov",
    "parse_statement",
    "prove",
    "read_graph",
    "represent",
    "rules",
    "separated",
    "separators",
    "sufficiency",
    "verify",
]
