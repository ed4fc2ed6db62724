"""Whether evidence settles that premises can all hold, or that some conflict and the rest can hold."""

from collections.abc import Sequence

from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.errors import Rejected
from reasoner.graphs.evidence import Countermodel, SatisfyingModel
from reasoner.kernel.axiomatic import check_part, mismatch, require_same_graph
from reasoner.kernel.certificate import Conflicts, Consistent
from reasoner.logic.claims import Claim
from reasoner.logic.evidence import Computation, Evidence


def check_consistent(answer: Consistent) -> bool:
    """False if some part has no evidence to check. All others are checked even so."""
    question, evidence, conflicts = answer.question, answer.evidence, answer.conflicts
    if question.within is not None:
        question.require_axioms_of(question.within)
    elif answer.graph is not None:
        raise Rejected("a graph is shown only within a class")
    if answer.verdict == "yes" and (conflicts, answer.drop, answer.rest) == (None, None, None):
        return _check_holding(answer, question.premises, evidence)
    if answer.verdict != "no" or not isinstance(evidence, Conflicts):
        raise mismatch(answer.verdict, evidence)
    premises, dropped = set(question.premises), set(answer.drop or ())
    if (
        not conflicts
        or len(conflicts) != len(evidence.refutations)
        or not premises >= dropped.union(*conflicts)
    ):
        raise Rejected("each conflict has its own refutation, and it and the claims to drop are premises")
    for conflict, refutation in zip(conflicts, evidence.refutations, strict=True):
        if not isinstance(refutation, Computation):
            check_part(question, question.within, conflict, "yes", refutation)
    is_checked = not any(isinstance(refutation, Computation) for refutation in evidence.refutations)
    if (answer.drop, answer.rest, answer.graph) == (None, None, None):
        return is_checked
    if answer.drop is None or answer.rest is None:
        raise Rejected("the claims to drop come with a model of the rest")
    return (
        _check_holding(answer, [claim for claim in question.premises if claim not in dropped], answer.rest)
        and is_checked
    )


def _check_holding(answer: Consistent, premises: Sequence[Claim], evidence: Evidence) -> bool:
    if isinstance(evidence, Computation):
        return False
    if not isinstance(evidence, SatisfyingModel | Distribution | Covariance):
        raise mismatch("yes", evidence)
    shown = Countermodel(evidence.model) if isinstance(evidence, SatisfyingModel) else evidence
    require_same_graph(answer.graph, shown)
    check_part(answer.question, answer.question.within, premises, "no", shown)
    return True
