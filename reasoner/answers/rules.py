"""The answer of `rules`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.kernel.certificate import Rules, Trial, Trials
from reasoner.logic.axioms import spell_axioms
from reasoner.logic.evidence import Computation, Limit, Theorem
from reasoner.views import stored
from reasoner.views.evidence import trial_part
from reasoner.views.phrases import IN_JSON, counted, spell_rule
from reasoner.views.report import Listed, Part
from reasoner.views.saving import DOCUMENT_SUFFIXES


class RulesAnswer(Rules, Answer, frozen=True, kw_only=True):
    """The rules that the others give, in `redundant`; and in `drop`, some that can all be left out."""

    suffixes = (*DOCUMENT_SUFFIXES, ".lean")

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

    def _asking(self) -> str:
        return f"Which of {', '.join(self.question.asked)} follow from the rest of {self.question.rules}?"

    def _asked(self) -> Iterator[Part]:
        rules = [rule for rule in self.question.rules.rules if rule.name in self.question.asked]
        rows = ((rule.label, spell_rule(rule)) for rule in rules)
        yield Part([Listed(rows, len(rules))], title=counted(len(rules), "rule"))

    def _parts(self) -> Iterator[Part]:
        yield Part([Listed(((name, _finding(t)) for name, t in self._trials.items()), len(self._trials))])
        lines = []
        if self.drop and len(self.drop) < len(self.redundant or ()):
            lines.append(
                f"Some give each other. These can all be left out: {', '.join(reversed(self.drop))}."
            )
        if not any(isinstance(t.evidence, Computation | Theorem | Limit) for t in self._trials.values()):
            lines.append(f"Each that follows has a proof, and each other a countermodel{IN_JSON}.")
        yield Part(lines)

    def _appendix(self) -> Iterator[Part]:
        for name, trial in self._trials.items():
            asked = self.question.whether(name, trial.axioms)
            yield trial_part(trial.evidence, asked, (), f"{name} {_finding(trial)}")


def _finding(trial: Trial) -> str:
    if isinstance(trial.evidence, Limit):
        return f"is undecided: {stored.limit(trial.evidence.reason)}"
    return f"follows from {spell_axioms(trial.axioms)}" if trial.verdict == "yes" else "does not follow"
