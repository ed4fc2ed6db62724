"""The answer of `rules`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.kernel.certificate import Rules, Trial, Trials
from reasoner.logic.axioms import spell_axioms
from reasoner.logic.evidence import Computation, Limit, Theorem
from reasoner.views.evidence import goal_parts
from reasoner.views.phrases import counted
from reasoner.views.report import Part
from reasoner.views.saving import DOCUMENT_SUFFIXES


class RulesAnswer(Rules, Answer, frozen=True, kw_only=True):
    """The rules that the others give, in `redundant`; and in `drop`, some that can all be left out."""

    suffixes = DOCUMENT_SUFFIXES

    @property
    def _trials(self) -> dict[str, Trial]:
        trials = self.evidence.trials if isinstance(self.evidence, Trials) else {}
        return {name: trials[name] for name in self.question.asked if name in trials}

    def _headline(self) -> str:
        asked, number = self.question, len(self.redundant or ())
        besides = [name for name in asked.axioms if name not in asked.asked]
        verb = (
            ("is" if number <= 1 else "are") + " known to follow"
            if self.undecided
            else "follow" + "s" * (number <= 1)
        )
        rest = f", with {spell_axioms(besides)}" if besides else ""
        return f"Of {counted(len(asked.asked), 'rule')}, {number or 'none'} {verb} from the others{rest}."

    def _parts(self) -> Iterator[Part]:
        width = max(map(len, self._trials))
        yield Part([f"  {name:<{width}}   {_finding(trial)}" for name, trial in self._trials.items()])
        lines = []
        if self.drop and len(self.drop) < len(self.redundant or ()):
            lines.append(
                f"Some give each other. These can all be left out: {', '.join(reversed(self.drop))}."
            )
        if not any(isinstance(t.evidence, Computation | Theorem | Limit) for t in self._trials.values()):
            lines.append("Each that follows has a proof, and each other a countermodel (--json).")
        yield Part(lines)

    def _appendix(self) -> Iterator[Part]:
        for name, trial in self._trials.items():
            asked = self.question.whether(name, trial.axioms)
            yield Part(heading=f"{name} {_finding(trial)}", inner=tuple(goal_parts(trial.evidence, asked)))


def _finding(trial: Trial) -> str:
    if isinstance(trial.evidence, Limit):
        return f"is undecided: {trial.evidence.reason}"
    return f"follows from {spell_axioms(trial.axioms)}" if trial.verdict == "yes" else "does not follow"
