"""Is a goal true of every distribution or graph of a class that has the premises?"""

from functools import partial

from reasoner.answers.implies import ImpliesAnswer
from reasoner.distributions.classes import is_kind, papers_of
from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.kernel.certificate import Verdict
from reasoner.kernel.premise_questions import Implication
from reasoner.logic.evidence import rules_used
from reasoner.questions.common import answered
from reasoner.questions.entailment import likely_slips
from reasoner.questions.in_distributions import settled
from reasoner.questions.judges.choice import conflict, is_a_log, judge_of, judged


def implies(question: Implication) -> ImpliesAnswer:
    form = partial(ImpliesAnswer, question=question)

    def work() -> ImpliesAnswer:
        basic, within = question.asking(question.premises, question.goal), question.within
        # Whether a distribution has the premises may be as hard as the question, so only axioms are asked.
        if contradiction := conflict(basic, within if is_kind(within) else None, "auto"):
            judge, found = contradiction
            return form(verdict="yes", evidence=judge.refutation(found), conflict=judge.premises(found))
        if is_kind(within) or is_a_log(question):
            follows, evidence = judged(judge_of(basic, question.goal, within))
            verdict: Verdict = "yes" if follows else "no"
        else:
            verdict, evidence = settled(question, quickly=False)
        shown = evidence.model if isinstance(evidence, Countermodel) else None
        papers = papers_of(rules_used(evidence))
        notes = tuple(f"This proof rests on rules that are proved in {paper}." for paper in papers)
        return form(
            verdict=verdict,
            graph=shown.graph if isinstance(shown, Separations) else None,
            evidence=evidence,
            notes=likely_slips(question) if verdict == "no" else notes,
        )

    return answered(form, work)
