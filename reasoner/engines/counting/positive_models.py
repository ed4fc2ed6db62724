"""Which models on up to four variables are shown to be those of strictly positive distributions.

Each model that obeys the known rules is a candidate. It is shown to be positive if, for each statement that
it lacks, some stored positive table has the model and lacks that statement: those tables side by side have
exactly the model. Any other candidate stays open, so no count takes it on trust that the rules are complete.

Example. Take the model of just `a _||_ b` and `a _||_ c`. One table that favours even parity has both and
lacks the three statements with a variable given. Another, in which b and c tend to agree, lacks the last.

Source: that models of distributions are closed under intersection is from Studený 2005.
"""

from typing import NamedTuple

from reasoner.engines.counting.constraints import Constraints, statements_of
from reasoner.engines.counting.listing import models
from reasoner.engines.counting.symmetry import symmetries
from reasoner.engines.distributions import witnesses
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, elementary_statements, members


class Candidates(NamedTuple):
    """One from each class under renaming that has a member with the premises."""

    shown: list[list[Triple]]
    open: list[list[Triple]]


def positive_candidates(constraints: Constraints) -> Candidates:
    """The constraints' rules must hold for positive distributions."""
    on_four, everything = list(elementary_statements(4)), set(statements_of(constraints.atoms))
    stored = [{on_four[i] for i in members(model)} for model in witnesses.positive_models()]
    found = Candidates([], [])
    for model in models(constraints, symmetries(constraints.atoms, with_duality=False)):
        checkpoint()
        # On fewer than four variables, the tables' margins serve.
        shared = everything.intersection(*(table for table in stored if table.issuperset(model)))
        (found.shown if shared == set(model) else found.open).append(model)
    return found
