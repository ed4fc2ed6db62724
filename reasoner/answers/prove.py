"""The answer of `prove`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.kernel.certificate import Prove
from reasoner.views.evidence import conflict_part, edge_parts, goal_parts, truth_parts
from reasoner.views.illustrations import evidence_picture, goal_picture, side_by_side
from reasoner.views.phrases import spell_goal
from reasoner.views.report import Part, Picture
from reasoner.views.saving import DOCUMENT_SUFFIXES, GRAPH_SUFFIXES


class ProveAnswer(Prove, Answer, frozen=True, kw_only=True):
    """Whether a goal or a rule follows by the axioms. After a no, `truth` may say if it is false too."""

    suffixes = (*DOCUMENT_SUFFIXES, ".smt2", ".lean", *GRAPH_SUFFIXES)

    def _headline(self) -> str:
        asked = self.question
        if self.conflict is not None:
            return f"The premises contradict each other under {asked.rules}, so every goal follows."
        return self._sentence(spell_goal(asked), "follows", "does not follow", f"under {asked.rules}")

    def _asking(self) -> str:
        return f"Does {spell_goal(self.question)} follow under {self.question.rules}?"

    def _headline_has_question(self) -> bool:
        return super()._headline_has_question() and self.conflict is None

    def _parts(self) -> Iterator[Part]:
        yield conflict_part(self.conflict)
        yield from goal_parts(self.evidence, self.question, self.truth)

    def _appendix(self) -> Iterator[Part]:
        yield from edge_parts(self.evidence, self.question)
        yield from truth_parts(self.truth, self.question, self.question.goal)

    def _picture(self) -> Picture | None:
        return goal_picture(self.question, follows=self.verdict == "yes")

    def _pictures(self) -> list[Picture]:
        return side_by_side(
            self._picture(), evidence_picture(self.evidence, self.question, self.question.goal)
        )
