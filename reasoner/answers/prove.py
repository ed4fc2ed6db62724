"""The answer of `prove`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.graphs.criterion import is_built_in
from reasoner.kernel.certificate import Prove
from reasoner.logic.statement import Statement
from reasoner.views.evidence import conflict_part, goal_parts
from reasoner.views.phrases import spell_goal
from reasoner.views.report import Part, Picture
from reasoner.views.saving import DOCUMENT_SUFFIXES, GRAPH_SUFFIXES


class ProveAnswer(Prove, Answer, frozen=True, kw_only=True):
    """Whether a goal or a rule follows by the axioms. After a no, `truth` may say if it is false too."""

    suffixes = (*DOCUMENT_SUFFIXES, ".smt2", *GRAPH_SUFFIXES)

    def _headline(self) -> str:
        asked = self.question
        if self.conflict is not None:
            return f"The premises contradict each other under {asked.rules}, so every goal follows."
        return self._sentence(spell_goal(asked), "follows", "does not follow", f"under {asked.rules}")

    def _parts(self) -> Iterator[Part]:
        yield conflict_part(self.conflict)
        yield from goal_parts(self.evidence, self.question, self.truth)

    def _picture(self) -> Picture | None:
        asked = self.question
        if asked.graph is None or not isinstance(asked.goal, Statement):
            return super()._picture()
        # What S1–S6 give from a graph's own statements is one of its separations.
        is_own = not asked.premises and asked.rules.is_among_s1_to_s6 and is_built_in(asked.graph)
        return Picture(asked.graph, asked.goal, is_separated=is_own and self.verdict == "yes")
