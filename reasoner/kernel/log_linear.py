"""The log-linear method, for strictly positive distributions.

There `A _||_ B | C` says that log p(A, C) + log p(B, C) - log p(A, B, C) - log p(C) = 0 at every point, and
any combination of such identities holds at every point too. Suppose that one differs from the goal's only in
margins that miss A or miss B. Fix the variables outside the goal at any values, which positivity allows.
Then log p(A, B, C) is a function of A, C plus a function of B, C. So p factorizes, and the goal holds.
"""

from collections.abc import Sequence
from fractions import Fraction

from reasoner.distributions.imsets import uncancelled
from reasoner.errors import Rejected
from reasoner.kernel.premise_questions import Implication, Premises
from reasoner.logic.triples import Triple


def check_log_linear(
    question: Premises, known: Sequence[Triple], multipliers: Sequence[Fraction], goal: Triple
) -> None:
    # A regular Gaussian's density is strictly positive too.
    if not isinstance(question, Implication) or question.within not in ("positive", "gaussian"):
        raise Rejected("a log-linear identity needs a strictly positive distribution")
    if len(multipliers) != len(known):
        raise Rejected("a log-linear identity needs a multiplier for each step that it cites")
    left = uncancelled([(goal, -1), *zip(known, multipliers, strict=True)])
    if any(margin & goal[0] and margin & goal[1] for margin in left):
        raise Rejected("a log-linear identity leaves a margin that joins the two sides")
