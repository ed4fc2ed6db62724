"""The steps of a proof, whatever its form, and the rules that they cite."""

from collections.abc import Iterator

from reasoner.graphs.basis import Basis
from reasoner.kernel.certificate import pieces_of
from reasoner.logic.evidence import Cases, Evidence, PackedStep, Proof, Step
from reasoner.logic.triples import Triple, Universe


def all_steps(proof: Proof | Cases | Basis) -> Iterator[Step | PackedStep]:
    """Its own steps, and then those of each case."""
    yield from proof.steps
    for branch in proof.cases if isinstance(proof, Cases) else ():
        yield from all_steps(branch)


def triple_of(step: Step | PackedStep, universe: Universe) -> Triple:
    if isinstance(step, Step):
        return universe.encode(step.statement)
    return int(step.a, 16), int(step.b, 16), int(step.given, 16)


def rules_used(evidence: Evidence) -> set[str]:
    """The rules that a proof cites, in all its parts and cases. Other evidence cites none."""
    used: set[str] = set()
    for piece in pieces_of(evidence):
        if isinstance(piece, Proof | Cases):
            used.update(step.rule for step in piece.steps)
        if isinstance(piece, Cases):
            used.update([piece.rule], *map(rules_used, piece.cases))
    return used
