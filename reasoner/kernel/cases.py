"""The checker of proofs by contradiction and by cases. Each branch must reach the goal, or be impossible."""

from collections.abc import Sequence

from reasoner.errors import Rejected
from reasoner.kernel.premise_questions import Entailment
from reasoner.kernel.proof import check_steps, is_instance
from reasoner.logic.evidence import ASSUMPTION, CASE, GOAL, PREMISE, Cases
from reasoner.logic.triples import Triple


def check_cases(
    question: Entailment, node: Cases, earlier: Sequence[Triple] = (), case: Triple | None = None
) -> None:
    """To show `not X`, or that or something else, X may be assumed. A branch may use its own case."""
    supposed = {ASSUMPTION: question.wanted.premises, CASE: () if case is None else (case,)}
    proved = check_steps(question, node.steps, earlier, supposed)
    if not all(0 <= source < len(proved) for source in node.sources):
        raise Rejected("a branch ends on a step that it does not have")
    if not all(branch.steps for branch in node.cases):
        raise Rejected("a branch does not say which case it is")
    used = [proved[source] for source in node.sources]
    cases = [question.universe.encode(branch.steps[0].statement) for branch in node.cases]
    if node.rule == GOAL:
        is_sound = not set(used).isdisjoint(question.wanted.alternatives)
    elif node.rule == PREMISE:
        is_sound = (tuple(used), tuple(cases)) in question.disjunctions
    else:
        clauses = (c for c in question.rules.clauses(elementary=False) if c.name == node.rule)
        is_sound = any(is_instance(clause, used, cases, question.set_letters) for clause in clauses)
    if not is_sound:
        raise Rejected(f"after step {len(proved)}, the cases are not all that {node.rule!r} leaves open")
    for branch, its_case in zip(node.cases, cases, strict=True):
        check_cases(question, branch, proved, its_case)
