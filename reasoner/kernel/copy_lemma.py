"""The copy lemma: any distribution is a margin of one in which some variables are drawn a second time.

Let Y and B be disjoint sets of the variables N. Draw Y' from the conditional distribution of Y given B, with
no regard to the rest: q(n, y') = p(n) p(y' | b). Then q has the margin p on N, the same margin on B, Y' as
on B, Y, and `Y' _||_ N - B | B`. If p is strictly positive, or a regular Gaussian, then so is q.
"""

from collections.abc import Sequence

from reasoner.distributions.classes import is_kind
from reasoner.errors import Rejected
from reasoner.kernel.premise_questions import Implication, Premises, Subimplication
from reasoner.logic.axioms import S1_TO_S6
from reasoner.logic.evidence import PREMISE, SHANNON, Copy
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Universe


def with_copies(question: Premises, copy: Copy, known: Sequence[Statement]) -> Premises:
    """The question whose premises are what is known of q, if the statements `known` hold in p."""
    if not isinstance(question, Implication) or is_kind(question.within):
        raise Rejected("the copy lemma holds for distributions, and does not follow from axioms")
    old, copied, new = question.universe.names, [y for y, _ in copy.names], [y for _, y in copy.names]
    if not copy.over <= set(old) or not set() < set(copied) <= set(old) - copy.over:
        raise Rejected("a copy is of some of the question's variables, given others")
    if len(set(copied)) < len(copied) or len({*old, *new}) < len(old) + len(new):
        raise Rejected("each variable that is copied needs one new name")
    # These hold whatever sets the variables stand for, as they do in a question about a rule.
    if not {step.rule for step in copy.steps} <= {PREMISE, SHANNON, *S1_TO_S6}:
        raise Rejected("the steps about a copy take only S1–S6 and Shannon's inequalities")
    # By decomposition, the copies are independent of any part of N - B too.
    drawn = [
        stated
        for stated in (step.statement for step in copy.steps)
        if stated.a == set(new) and stated.b <= set(old) and stated.given == copy.over
    ]
    return Subimplication(
        axioms=question.axioms,
        within=question.within,
        premises=(*drawn, *known, *map(copy.image, known)),
        variables=Universe([*old, *new]),
    )
