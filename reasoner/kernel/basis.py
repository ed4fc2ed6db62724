"""The checker of a basis: each statement of that property is a premise, or is proved by a step."""

from reasoner.errors import Rejected
from reasoner.graphs.basis import Basis, leaves_nothing_unchecked, read_as
from reasoner.graphs.validity import require_fit
from reasoner.kernel.premise_questions import CheckQuestion
from reasoner.kernel.proof import check_steps
from reasoner.kernel.separation import PlainProperty
from reasoner.kernel.theorems import check_target_by_theorem


def check_basis(question: CheckQuestion, basis: Basis) -> bool:
    """False if the rest takes a theorem that is only cited, or a reading not shown to separate alike."""
    stated = PlainProperty(read_as(question.graph, basis.reading), basis.name, basis.order)
    require_fit(stated.graph)
    source, theorem = question.source, basis.theorem
    if (
        question.premises
        or source is None
        or (basis.name == "global" and not stated == source == question.target)
    ):
        raise Rejected("a basis is a property that can be listed, and follows from one other property alone")
    if theorem is None and stated != question.target:
        raise Rejected("a basis that is not the target needs a theorem")
    if theorem is not None and theorem.lean is not None:
        check_target_by_theorem(question, stated, theorem.lean)
    proved = check_steps(question, basis.steps)
    if stated != source and (lacking := source.non_members(stated.statements()).difference(proved)):
        raise Rejected(f"no step proves {question.universe.decode(min(lacking))}")
    return leaves_nothing_unchecked(question.graph, basis.reading, theorem)
