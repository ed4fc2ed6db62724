"""Whether a listed model obeys some rules."""

from collections.abc import Callable, Iterable

import numpy as np

from reasoner.engines.sat.derivations import as_instance
from reasoner.engines.sat.grounding import broken, ground_on
from reasoner.logic.evidence import Violation
from reasoner.logic.rules import Clause
from reasoner.logic.triples import Triple, Universe, by_size


def violation(
    universe: Universe, members: Callable[[], Iterable[Triple]], clauses: tuple[Clause, ...], elementary: bool
) -> Violation | None:
    """A small instance of a clause whose premises the model has, and whose conclusion it lacks."""
    ground = ground_on(len(universe), clauses, elementary)
    holds = np.zeros(len(ground.atoms), dtype=bool)
    holds[ground.atoms.numbers(members())] = True
    for clause, rows in ground.tables:
        count = len(clause.premises)
        if len(lacking := broken(clause, rows, holds)):
            instance = min(map(ground.atoms.triples, lacking[:1000]), key=lambda row: by_size(row[-1]))
            statements = tuple(map(universe.decode, as_instance(clause, instance).triples))
            return Violation(clause.name, statements[:count], statements[count:])
    return None
