"""The answer of `implies`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.distributions.classes import is_kind, member_of
from reasoner.graphs.evidence import Counterexample, Invariant, Walk
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import Implies, Instances
from reasoner.logic.statement import Statement
from reasoner.views.all_graphs import (
    connection_lines,
    counterexample_picture,
    graph_lines,
    instance_lines,
    invariant_part,
    reading_line,
)
from reasoner.views.evidence import conflict_part, goal_parts
from reasoner.views.illustrations import evidence_picture, side_by_side
from reasoner.views.phrases import member_on, published_rules, spell_goal, what_a_kind_assumes
from reasoner.views.report import Part, Picture
from reasoner.views.saving import DOCUMENT_SUFFIXES, GRAPH_SUFFIXES
from reasoner.views.steps import rules_used


class ImpliesAnswer(Implies, Answer, frozen=True, kw_only=True):
    """Whether a goal is true of every distribution or graph of a class that has the premises.

    Or whether a rule holds throughout a class. After a no, the evidence has the sets for its letters.
    """

    #: For a rule: whether `graph` is known to have the fewest nodes of all counterexamples.
    smallest: bool | None = None
    #: For a rule: an active walk in `graph` for each conclusion that it lacks.
    walks: tuple[Walk, ...] = ()

    suffixes = (*DOCUMENT_SUFFIXES, ".lean", *GRAPH_SUFFIXES)

    def caveats(self) -> list[str]:
        return published_rules(rules_used(self.evidence))

    def _headline(self) -> str:
        if self.question.rule is not None:
            each = member_of(self.question.within)
            return self._sentence(spell_goal(self.question), "holds in every", "fails in some", each)
        member = member_on(self.question.within, len(self.question.universe))
        if self.conflict is not None:
            none = member if is_kind(self.question.within) else "distribution"
            return f"The premises contradict each other, so no {none} has them, and every goal follows."
        members = f"{member} that has the premises"
        return self._sentence(spell_goal(self.question), "is true of every", "is false for some", members)

    def _asking(self) -> str:
        asked = self.question
        if asked.rule is not None:
            return f"Does {spell_goal(asked)} hold in every {member_of(asked.within)}?"
        member = member_on(asked.within, len(asked.universe))
        return f"Is {spell_goal(asked)} true of every {member} that has the premises?"

    def _headline_has_question(self) -> bool:
        return super()._headline_has_question() and self.conflict is None

    def _definitions(self) -> Iterator[str]:
        yield from super()._definitions()
        if self.question.rule is None:
            yield from what_a_kind_assumes(self.question.within)
        else:
            yield from map(reading_line, self.question.readings())

    def _parts(self) -> Iterator[Part]:
        asked, evidence = self.question, self.evidence
        if isinstance(evidence, Invariant):
            yield invariant_part(evidence, asked.clauses)
        elif isinstance(evidence, Instances) and asked.rule is not None and is_kind(asked.within):
            yield Part(
                [f"Each such graph is known to obey {asked.by_axioms.rules}, and those give the rule."]
            )
            yield from goal_parts(evidence, asked.by_axioms)
        elif isinstance(evidence, Counterexample) and self.graph is not None:
            broken = asked.clauses[evidence.conclusion]
            yield Part(
                [
                    *graph_lines(self.graph, self.smallest),
                    *instance_lines(broken, evidence),
                    *connection_lines(broken, self.graph, evidence, self.walks),
                ],
                title="Counterexample",
            )
        else:
            yield conflict_part(self.conflict)
            yield from goal_parts(evidence, asked)

    def _picture(self) -> Picture | None:
        if isinstance(shown := self.evidence, Counterexample) and self.graph is not None:
            return counterexample_picture(
                self.question.clauses[shown.conclusion], self.graph, shown, self.walks
            )
        if self.graph is None:
            return self._in_graph(self.question.graph)
        return self._in_graph(self.graph, "The counterexample")

    def _in_graph(self, graph: Graph | None, title: str = "The graph") -> Picture | None:
        goal = self.question.goal
        return (
            None
            if graph is None
            else Picture(graph, goal if isinstance(goal, Statement) else None, title=title)
        )

    def _pictures(self) -> list[Picture]:
        found = evidence_picture(self.evidence, self.question, self.question.goal)
        return side_by_side(self._in_graph(self.question.graph), found)
