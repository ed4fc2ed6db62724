"""The checker of a basis: each statement of that property is a premise, or is proved by a step."""

from reasoner.errors import Rejected
from reasoner.graphs.basis import Basis, read_as
from reasoner.graphs.validity import require_fit
from reasoner.kernel.premise_questions import CheckQuestion
from reasoner.kernel.proof import check_steps
from reasoner.kernel.separation import PlainProperty


def check_basis(question: CheckQuestion, basis: Basis) -> bool:
    """True if the basis is the target. Otherwise a theorem has to do the rest, and that is not checked."""
    stated = PlainProperty(read_as(question.graph, basis.reading), basis.name, basis.order)
    require_fit(stated.graph)
    if question.premises or question.source is None or basis.name == "global":
        raise Rejected("a basis is a property that can be listed, and follows from one other property alone")
    if basis.theorem is None and stated != question.target:
        raise Rejected("a basis that is not the target needs a theorem")
    proved = check_steps(question, basis.steps)
    if lacking := question.source.non_members(stated.statements()).difference(proved):
        raise Rejected(f"no step proves {question.universe.decode(min(lacking))}")
    return basis.theorem is None
