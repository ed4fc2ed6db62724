"""What is said of a theorem that is proved in Lean. It comes from the table, never from a certificate."""

from collections.abc import Iterator

from reasoner.graphs.basis import Basis
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.theorems import CONVERSE, proved_theorems
from reasoner.kernel.certificate import Lattice, pieces_of
from reasoner.kernel.premise_questions import CheckQuestion, SufficiencyQuestion
from reasoner.kernel.question import Question
from reasoner.logic.axioms import spell_axioms
from reasoner.logic.evidence import Evidence, Theorem

_FOLDER = "proofs/lean/Markov/"


def theorem_lines(evidence: Evidence, question: Question, subject: str = "This") -> Iterator[str]:
    """Each theorem on which the evidence rests, and what the kernel has checked of it."""
    if not (names := set(_names_in(evidence))):
        return
    target = question.to if isinstance(question, CheckQuestion | SufficiencyQuestion) else None
    kinds = [graph.kind for graph in question.graphs()]
    forward, converse = [], []
    for theorem in proved_theorems():
        row = KINDS[theorem.kind]
        graphs = f"{row.title}{' without ribbons' * row.may_have_ribbons} ({theorem.kind})"
        if theorem.name in names:
            claim = (
                f"the {theorem.property} property gives every separation under {spell_axioms(theorem.axioms)}"
            )
            forward.append((theorem.name, "Theorems", f"in every {graphs}, {claim}"))
        if theorem.kind in kinds and theorem.property == target:
            maximal = "maximal " * (target == "pairwise" and not row.is_always_maximal)
            claim = f"each statement of the {target} property is a separation"
            converse.append((CONVERSE + theorem.name, "Converses", f"in every {maximal}{graphs}, {claim}"))
    if isinstance(evidence, Lattice):
        listed = ", ".join(name for name, _, _ in [*forward, *converse])
        yield f"Theorems that are proved in Lean ({_FOLDER}) stand in for some proofs: {listed}."
        return
    for number, (name, file, claim) in enumerate([*forward, *converse]):
        start = "It also rests" if number else f"{subject} rests"
        yield f"{start} on the theorem {name}, which is proved in Lean ({_FOLDER}{file}.lean): {claim}."
    conditions = "its conditions" if len(forward) + len(converse) == 1 else "their conditions"
    is_read_anew = isinstance(evidence, Basis) and evidence.reading not in kinds
    graph = "that reading of the graph" if is_read_anew else "this graph"
    goal = ", and that the graph separates what is concluded" * (target is None)
    yield f"The kernel has checked {conditions} on {graph} and these axioms{goal}."


def _names_in(evidence: Evidence) -> Iterator[str]:
    if isinstance(evidence, Lattice):
        yield from (name for trial in evidence.trials for name in _names_in(trial.evidence))
    for piece in pieces_of(evidence):
        theorem = piece.theorem if isinstance(piece, Basis) else piece
        if isinstance(theorem, Theorem) and theorem.lean is not None:
            yield theorem.lean
