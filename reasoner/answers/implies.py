"""The answer of `implies`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.distributions.classes import is_kind
from reasoner.kernel.certificate import Implies
from reasoner.logic.claims import spell_claim
from reasoner.logic.evidence import rules_used
from reasoner.logic.statement import Statement
from reasoner.views.evidence import conflict_part, evidence_part
from reasoner.views.phrases import member_on, published_rules, what_a_kind_assumes
from reasoner.views.report import Part, Picture


class ImpliesAnswer(Implies, Answer, frozen=True, kw_only=True):
    """Whether a goal is true of every distribution or graph of a class that has the premises."""

    def caveats(self) -> list[str]:
        return published_rules(rules_used(self.evidence))

    def _headline(self) -> str:
        member = member_on(self.question.within, len(self.question.universe))
        if self.conflict is not None:
            none = member if is_kind(self.question.within) else "distribution"
            return f"The premises contradict each other, so no {none} has them, and every goal follows."
        members = f"{member} that has the premises"
        return self._sentence(
            spell_claim(self.question.goal), "is true of every", "is false for some", members
        )

    def _definitions(self) -> Iterator[str]:
        yield from super()._definitions()
        yield from what_a_kind_assumes(self.question.within)

    def _parts(self) -> Iterator[Part]:
        yield conflict_part(self.conflict)
        yield evidence_part(self.evidence, self.question, self.question.goal)

    def _picture(self) -> Picture | None:
        graph, goal = self.graph or self.question.graph, self.question.goal
        return None if graph is None else Picture(graph, goal if isinstance(goal, Statement) else None)
