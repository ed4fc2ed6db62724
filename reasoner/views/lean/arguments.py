"""The theorems of a Lean file, as data: what each claims, and the proofs that it rests on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from reasoner.graphs.basis import Basis
from reasoner.kernel.premise_questions import Premises
from reasoner.logic.axioms import Axioms
from reasoner.logic.evidence import (
    PREMISE,
    Cases,
    PackedStep,
    Proof,
    Step,
)
from reasoner.logic.rules import Clause
from reasoner.logic.triples import Triple
from reasoner.views.steps import all_steps, triple_of

#: A claim on bit masks: each of its alternatives, and whether it says that this statement holds.
Formula: TypeAlias = tuple[tuple[Triple, bool], ...]
Derivation: TypeAlias = Proof | Cases | Basis
CONTRADICTION: Formula = ()


class NoProof(Exception):
    """An answer has no proof that can be saved. The argument is its evidence, or words for that."""


def plain(triple: Triple) -> Formula:
    return ((triple, True),)


class Argument(NamedTuple):
    """That the goals follow from the premises, and from the statements of the question's graph."""

    question: Premises
    premises: Sequence[Formula]
    goals: Sequence[Formula]
    #: Each with the goals that it proves; or else one that proves a contradiction.
    proofs: Sequence[tuple[Derivation, Sequence[Formula]]]

    def steps(self) -> Iterator[Step | PackedStep]:
        return (step for evidence, _ in self.proofs for step in all_steps(evidence))

    def from_graph(self) -> list[Formula]:
        """The statements of the graph's property that are used. A basis has no steps for its own of those."""
        steps = [(plain(triple_of(step, self.question.universe)), step.rule) for step in self.steps()]
        used = [statement for statement, rule in steps if rule == PREMISE]
        proved, listed = dict(steps), set(self.premises)
        for evidence, goals in self.proofs:
            used += [goal for goal in goals if isinstance(evidence, Basis) and goal not in proved]
        return [statement for statement in dict.fromkeys(used) if statement not in listed]


class AboutVariables(NamedTuple):
    axioms: Axioms
    argument: Argument
    remarks: Sequence[str] = ()


class AboutAllSets(NamedTuple):
    """That a rule follows. Each of its clauses has an argument for each choice of the sets that are empty."""

    axioms: Axioms
    clauses: Sequence[tuple[Clause, dict[frozenset[str], Argument]]]
    remarks: Sequence[str] = ()


Theorem: TypeAlias = AboutVariables | AboutAllSets
