"""Which of some rules do the others give?"""

from collections.abc import Sequence
from functools import partial

from reasoner.answers.rules import RulesAnswer
from reasoner.errors import Undecided
from reasoner.kernel.certificate import Instances, Trial, Trials
from reasoner.kernel.premise_questions import RulesQuestion
from reasoner.limits import checkpoint, share_of_time
from reasoner.logic.evidence import Limit
from reasoner.questions.common import answered
from reasoner.questions.prove import in_parts
from reasoner.views.steps import rules_used

#: Of the time that is left, so that one hard rule leaves time for the others.
_SHARE_FOR_A_RULE = 0.5


def rules(question: RulesQuestion) -> RulesAnswer:
    def work() -> RulesAnswer:
        trials, drop = {}, list[str]()
        # Of two rules that give each other, the later one is dropped.
        for name in reversed(question.asked):
            others = [other for other in question.axioms if other != name]
            trials[name] = trial = _trial(question, name, others)
            if trial.verdict == "yes" and not set(drop).isdisjoint(trial.axioms):
                trial = _trial(question, name, [other for other in others if other not in drop])
            if trial.verdict == "yes":
                trials[name] = trial
                drop.append(name)
        trials = {name: trials[name] for name in question.asked}
        return RulesAnswer(
            question=question,
            verdict="yes",
            evidence=Trials(trials),
            redundant=tuple(name for name, trial in trials.items() if trial.verdict == "yes"),
            undecided=tuple(name for name, trial in trials.items() if trial.verdict == "unknown"),
            drop=tuple(drop),
        )

    return answered(partial(RulesAnswer, question=question), work)


def _trial(question: RulesQuestion, name: str, axioms: Sequence[str]) -> Trial:
    """On a yes, its axioms are those that the proofs use."""
    try:
        with share_of_time(_SHARE_FOR_A_RULE):
            follows, evidence = in_parts(question.whether(name, axioms), "auto")
    except Undecided as reason:
        checkpoint()
        return Trial(axioms=tuple(axioms), verdict="unknown", evidence=Limit(str(reason)))
    if follows and isinstance(evidence, Instances):
        used = rules_used(evidence)
        axioms = [each for each in axioms if each in used]
    return Trial(axioms=tuple(axioms), verdict="yes" if follows else "no", evidence=evidence)
