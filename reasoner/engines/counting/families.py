"""The models that a question is about, and which method counts and lists them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, tee
from typing import Protocol

from reasoner.distributions.classes import Within, axioms_within, is_kind
from reasoner.engines.closure import problem_of
from reasoner.engines.counting import burnside, listing
from reasoner.engines.counting.constraints import Constraints, constraints_of
from reasoner.engines.counting.orbits import Orbits
from reasoner.engines.counting.symmetry import symmetries
from reasoner.errors import Undecided
from reasoner.kernel.premise_questions import Premises
from reasoner.limits import share_of_time
from reasoner.logic.triples import Triple

#: Up to so many classes are quicker to list than to count.
_FEW_CLASSES = 3_000
_SHARE_FOR_LISTING = 0.3


class Family(Protocol):
    def count(self) -> tuple[int, str]:
        """The number of models or classes, and the engine that found it."""

    def models(self) -> Iterator[list[Triple]]:
        """Each model, or a member of each class that is in the family and has the premises."""


class Unsettled(Exception):
    """Some models may or may not be in the family. The arguments are the least and the greatest count."""


class _ByRules:
    def __init__(self, constraints: Constraints, up_to: str | None) -> None:
        self._constraints, self._is_labelled, self._with_duality = constraints, not up_to, up_to == "duality"

    def count(self) -> tuple[int, str]:
        if self._is_labelled:
            return burnside.count_labelled(self._constraints)
        if self._constraints.premises or self._with_duality:
            # Premises, and rules that duals break, narrow a search. The counter must allow for each image.
            with suppress(Undecided), share_of_time(_SHARE_FOR_LISTING):
                if (found := sum(1 for _ in islice(self.models(), _FEW_CLASSES))) < _FEW_CLASSES:
                    return found, "search"
        return burnside.count_classes(self._constraints, with_duality=self._with_duality)

    def models(self) -> Iterator[list[Triple]]:
        if self._is_labelled:
            return listing.models(self._constraints)
        table = symmetries(self._constraints.atoms, with_duality=self._with_duality)
        return listing.models(
            burnside.self_dual(self._constraints) if self._with_duality else self._constraints, table
        )


class _ByMembers:
    def __init__(self, constraints: Constraints, up_to: str | None, members: Iterable[list[Triple]]) -> None:
        self._orbits = Orbits(constraints, labelled=not up_to, with_duality=up_to == "duality")
        # A list that is cut short is counted afterwards, without finding its members again.
        self._to_list, self._to_count = tee(members)

    def count(self) -> tuple[int, str]:
        return self._orbits.count(self._to_count), "search"

    def models(self) -> Iterator[list[Triple]]:
        return self._orbits.models(self._to_list)


def family_of(question: Premises, within: Within | None, up_to: str | None) -> Family:
    """A class of distributions is for at most four variables, where the published rules of `discrete`
    and `gaussian` are complete. Raises Unsettled if tables and rules leave a gap for `positive`.
    """
    problem = problem_of(question)
    if within is None:
        return _ByRules(constraints_of(problem), up_to)
    if is_kind(within):
        from reasoner.engines.counting.graph_models import graph_models

        constraints = constraints_of(problem)
        return _ByMembers(constraints, up_to, graph_models(within, constraints))
    constraints = constraints_of(replace(problem, axioms=axioms_within(within)))
    if within != "positive":
        return _ByRules(constraints, up_to)
    from reasoner.engines.counting.positive_models import positive_candidates

    shown, doubtful = positive_candidates(constraints)
    least, most = (_ByMembers(constraints, up_to, some).count()[0] for some in (shown, shown + doubtful))
    if least != most:
        raise Unsettled(least, most)
    return _ByMembers(constraints, up_to, shown)
