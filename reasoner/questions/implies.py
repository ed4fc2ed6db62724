"""Is a goal, or a rule, true of every distribution or graph of a class?"""

from functools import partial

from reasoner.answers.implies import ImpliesAnswer
from reasoner.distributions.classes import is_kind
from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.kernel.certificate import AnyEvidence, pieces_of
from reasoner.kernel.premise_questions import Implication, Premises
from reasoner.questions.common import answered
from reasoner.questions.entailment import likely_slips
from reasoner.questions.in_distributions import settled
from reasoner.questions.judges.choice import conflict, is_a_log, judge_of, judged
from reasoner.questions.parts import by_parts
from reasoner.views.phrases import papers_of
from reasoner.views.steps import rules_used


def implies(question: Implication) -> ImpliesAnswer:
    """A rule within a kind of graph is for `rule_within`."""
    form = partial(ImpliesAnswer, question=question)

    def work() -> ImpliesAnswer:
        basic, within = question.asking(question.premises, question.goal), question.within
        # Whether a distribution has the premises may be as hard as the question, so only axioms are asked.
        if contradiction := conflict(basic, within if is_kind(within) else None, "auto"):
            judge, found = contradiction
            return form(verdict="yes", evidence=judge.refutation(found), conflict=judge.premises(found))
        follows, evidence = by_parts(question, _decided) if question.has_parts else _decided(question, basic)
        first = pieces_of(evidence)[0]
        shown = first.model if isinstance(first, Countermodel) else None
        papers = papers_of(rules_used(evidence))
        notes = tuple(f"This proof rests on rules that are proved in {paper}." for paper in papers)
        return form(
            verdict="yes" if follows else "no",
            graph=shown.graph if isinstance(shown, Separations) else None,
            evidence=evidence,
            notes=notes if follows else likely_slips(question),
        )

    return answered(form, work)


def _decided(question: Implication, basic: Premises | None = None) -> tuple[bool, AnyEvidence]:
    """`basic` is the question under the class's axioms, if that has already encoded the premises."""
    if is_kind(question.within) or is_a_log(question):
        basic = basic or question.asking(question.premises, question.goal)
        return judged(judge_of(basic, question.goal, question.within))
    verdict, evidence = settled(question, quickly=False)
    return verdict == "yes", evidence
