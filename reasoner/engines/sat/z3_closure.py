"""The general engine, which takes any rules, on a few variables.

Each statement is a proposition for the solver Z3, each instance of an axiom is a clause, and each premise
is a fact. A solution is then an independence model that obeys the axioms and has the premises. A statement
follows iff every such model has it, that is, iff Z3 finds no solution once the statement is denied. Where the
instances are many, Z3 gets only those that its models break (see models.py).

To decide many statements together, Z3 is asked for a model that lacks at least one of them. All that this
model lacks are struck off, and the question is asked again about the rest. When there is no such model, the
remaining statements all follow. Written proofs come from derivations.py, not from Z3.

Example, under S1–S4, with the premises `a _||_ b` and `a _||_ c | b`. One clause says that these two imply
`a _||_ c`, so denying that leaves no solution, and it follows. Denying `b _||_ c` does leave a solution:
the premises with `a _||_ c` and `a _||_ b | c`. So it does not follow.

Source: elementary. It is proof by refutation, with a satisfiability solver.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from reasoner.engines.closure import EVERYTHING, Closure, Problem, Selection, Tally
from reasoner.engines.graphs.model import Property
from reasoner.engines.proofs.builder import ProofBuilder
from reasoner.engines.sat.derivations import Derivations, as_instance
from reasoner.engines.sat.grounding import Integers
from reasoner.engines.sat.models import Models
from reasoner.logic.claims import Disjunction
from reasoner.logic.triples import Triple, by_size, is_elementary, unordered


class Z3Closure(Closure):
    engine = "z3"

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._models = Models(problem)
        self._solver, self._theory = self._models.solver, self._models.theory
        self._atoms = self._theory.atoms
        self._found: list[Triple] | None = None

    def _derived(self, wanted: Integers) -> Integers:
        """The wanted statements that follow. Each model that Z3 finds strikes off those that it lacks."""
        gap, asking = self._theory.add_gaps(wanted), int(self._theory.fresh(1)[0])
        remaining = np.ones(len(wanted), dtype=bool)
        self._solver.add([[-asking, *gap.tolist()]])
        while self._models.exists(asking):
            remaining &= np.isin(wanted, self._models.last())
            self._solver.add([[-asking, *gap[remaining].tolist()]])
        return wanted[remaining]

    def _members(self) -> list[Triple]:
        if self._found is None:
            self._found = self._find_members()
        return self._found

    def _find_members(self) -> list[Triple]:
        # A statement that follows is in every model, so only those of one model need to be tested.
        candidates = self._models.last() if self._models.exists() else None
        found = self._atoms.triples(
            np.arange(len(self._atoms)) if candidates is None else self._derived(candidates)
        )
        if self.problem.axioms.is_semigraphoid:
            found = [triple for triple in found if is_elementary(triple) and triple == unordered(triple)]
        return sorted(found, key=by_size)

    def holds(self, triple: Triple) -> bool:
        return not self._models.exists(-self._theory.proposition(triple))

    def count(self) -> int:
        return len(self._members())

    def statements(self, selection: Selection = EVERYTHING) -> Iterator[Triple]:
        return filter(selection.admits, self._members())

    def tally(self, target: Property) -> Tally:
        required = np.unique(
            self._atoms.numbers(target.parts(elementary=self.problem.axioms.is_semigraphoid))
        )
        derived = self._derived(required)
        missing = min(self._atoms.triples(np.setdiff1d(required, derived)), key=by_size, default=None)
        return Tally(len(derived), len(required), missing)

    def explain(self, triples: Sequence[Triple], builder: ProofBuilder) -> None:
        premises = self.problem.every_premise(elementary=self._atoms.elementary)
        Derivations(self._theory.ground, premises).explain(triples, builder)


def model_or_core(problem: Problem) -> tuple[list[Triple] | None, list[tuple[str, Disjunction]]]:
    """A model of the problem; or else a minimal set of instances of rules with `or` that rules out all."""
    models = Models(problem, names_cases=True)
    atoms = models.theory.atoms
    if models.exists():
        return sorted(atoms.triples(models.last()), key=by_size), []
    core = models.solver.core()
    for switch in list(core):
        if switch in core and not models.exists_with_only(core - {switch}):
            core = models.solver.core()
    instances = map(models.cases.__getitem__, sorted(core))
    return None, [(clause.name, as_instance(clause, atoms.triples(row))) for clause, row in instances]
