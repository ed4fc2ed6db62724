"""What is said of an answer that has no proof from the axioms."""

from reasoner.errors import InputError, one_line
from reasoner.graphs.evidence import Invariant
from reasoner.kernel.certificate import Certificate, Check, Implies, Separated, pieces_of
from reasoner.logic.evidence import Evidence

_INSTEAD = {
    "algebra": "a proof by algebra",
    "blocked": "a blocked path",
    "branching": "a search through the graphs",
    "computation": "only a computation",
    "counterexample": "a graph as a counterexample",
    "countermodel": "a countermodel",
    "covariance": "a covariance matrix",
    "cut": "a cut in the graph",
    "distribution": "a distribution",
    "inequality": "a proof by Shannon's inequalities",
    "invariant": "an invariant of all graphs",
    "limit": "no verdict",
    "model": "a model of the premises",
    "theorem": "a theorem in place of steps",
    "walk": "an active walk",
}


def refusal(answer: Certificate, headline: str, found: Evidence | str) -> InputError:
    """It has the verdict too, since nothing else is printed."""
    if isinstance(found, Evidence):
        kind = pieces_of(found)[0].kind
        found = _INSTEAD.get(kind, f"evidence of the kind {kind}")
    advice = (
        "Save it as .json, which 'reasoner verify' checks."
        if answer.checked
        else "Save it as .html or .json."
    )
    if answer.verdict == "yes" and isinstance(answer, Check | Separated):
        advice += " For a proof of one statement, use 'reasoner prove' with --graph and --from."
    if isinstance(answer.evidence, Invariant) and isinstance(answer, Implies):
        advice += " For a proof of a rule from the axioms, use 'reasoner prove --rule'."
    cause = f"A .lean file holds a proof from the axioms, and this answer has {found}."
    return InputError(f"{cause} {advice}\n{one_line(headline)}")
