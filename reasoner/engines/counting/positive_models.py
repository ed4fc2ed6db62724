"""Which models on a few variables are those of strictly positive distributions, as far as can be shown.

No list of rules is known to give exactly these on four variables. So each model that obeys the known rules
is a candidate, and is put to the methods of `implies`. It is shown to be positive if, for each statement
that it lacks, some positive table has the model and lacks that statement: those tables side by side have
exactly the model. It is ruled out if such a statement is shown to follow. Otherwise it stays open.

Example. Take the model of just `a _||_ b` and `a _||_ c`. One table that favours even parity has both and
lacks the three statements with a variable given. Another, in which b and c tend to agree, lacks the last.

Source: that models of distributions are closed under intersection is from Studený 2005.
"""

from contextlib import suppress
from typing import NamedTuple

from reasoner.distributions.classes import basic_axioms
from reasoner.engines.closure import Problem
from reasoner.engines.counting.constraints import Constraints, statements_of
from reasoner.engines.counting.listing import models
from reasoner.engines.counting.symmetry import symmetries
from reasoner.engines.distributions import discrete
from reasoner.errors import Undecided
from reasoner.limits import checkpoint, share_of_time
from reasoner.logic.triples import Triple

#: The rest is for counting the models that are settled.
_SHARE_FOR_TABLES = 0.8


class PositiveModels(NamedTuple):
    """One from each class under renaming that has a member with the premises."""

    shown: list[list[Triple]]
    open: list[list[Triple]]


def positive_models(constraints: Constraints) -> PositiveModels:
    """The constraints' rules must hold for positive distributions. Out of time, more models stay open."""
    tables, found = _Tables(constraints), PositiveModels([], [])
    # The tables of large models serve the smaller ones too.
    candidates = sorted(models(constraints, tables.renamings), key=len, reverse=True)
    doubtful = []
    with share_of_time(_SHARE_FOR_TABLES):
        for model in candidates:
            try:
                if tables.represent(model):
                    found.shown.append(model)
            except Undecided:
                doubtful.append(model)
    for model in doubtful:
        (found.open if tables.unrefuted(model) else found.shown).append(model)
    return found


class _Tables:
    """The models of the positive tables found so far, and their renamings."""

    def __init__(self, constraints: Constraints) -> None:
        self._size, self._statements = constraints.atoms.size, statements_of(constraints.atoms)
        self.renamings = symmetries(constraints.atoms, with_duality=False)
        self._models: set[frozenset[Triple]] = set()

    def unrefuted(self, model: list[Triple]) -> set[Triple]:
        """The further statements of all the tables that have the model."""
        wanted = frozenset(model)
        return set(self._statements).intersection(*filter(wanted.issubset, self._models)) - wanted

    def represent(self, model: list[Triple]) -> bool:
        """Whether a positive distribution has exactly this model. Raises Undecided if that stays open."""
        problem, tried = Problem(self._size, basic_axioms("positive"), model), set[Triple]()
        while waiting := self.unrefuted(model) - tried:
            checkpoint("searching for positive tables")
            tried.add(goal := min(waiting))
            with suppress(Undecided):
                if (table := discrete.find(problem, goal, "positive", quickly=True).table) is None:
                    return False
                holds = list(map(table.holds, self._statements))
                self._models.update(
                    frozenset(t for t, i in zip(self._statements, renaming, strict=True) if holds[i])
                    for renaming in self.renamings.tolist()
                )
        if self.unrefuted(model):
            raise Undecided("no rule excludes the model, and no table has it")
        return True
