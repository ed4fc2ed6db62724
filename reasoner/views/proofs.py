"""Proofs as a reader takes them: numbered lines, with symmetry folded away and cases indented."""

from reasoner.kernel.premise_questions import Premises
from reasoner.logic.claims import Option, claim_of, spell_claim
from reasoner.logic.evidence import ASSUMPTION, CASE, GOAL, PREMISE, Cases, Proof, Step
from reasoner.logic.statement import Statement
from reasoner.views.distributions import identity
from reasoner.views.report import Line


class _Reader:
    def __init__(self, question: Premises) -> None:
        self._question = question
        self._labels = {rule.name: rule.label for rule in question.rules.rules}
        self._premises = set(question.premises)
        self.lines: list[Line] = []
        self.has_folded = False
        self._count = 0

    def _reason(self, step: Step, cites: tuple[int, ...]) -> str:
        if step.rule == PREMISE:
            return PREMISE if step.statement in self._premises else f"{self._question.start} property"
        if step.rule in (ASSUMPTION, CASE):
            return "this case" if step.rule == CASE else "assumed, for a contradiction"
        if step.inequality is not None:
            left, right = identity(step.inequality, step.statement)
            return f"Shannon's inequalities with {_numbers(cites)}, since {left} = {right}"
        return f"{self._labels[step.rule]} of {_numbers(cites)}" if cites else self._labels[step.rule]

    def read(self, node: Proof | Cases, outer: list[tuple[int, Statement]], depth: int) -> None:
        """`outer` has the line and the statement of each step in the enclosing branches."""
        shown = list(outer)
        for step in node.steps:
            cites = tuple(shown[source][0] for source in step.sources)
            is_last = isinstance(node, Proof) and step is node.steps[-1]
            if step.rule == "S1" and not (is_last and self.lines[-1].rule == PREMISE):
                self.has_folded = True
                if is_last and self.lines[-1].number == cites[0]:
                    self.lines[-1] = self.lines[-1]._replace(statement=step.statement)
                shown.append((cites[0], step.statement))
                continue
            self._count += 1
            self.lines.append(
                Line(depth, self._count, step.statement, step.rule, self._reason(step, cites), cites)
            )
            shown.append((self._count, step.statement))
        if isinstance(node, Cases):
            cites = tuple(shown[source][0] for source in node.sources)
            remark = self._remark(node, cites, [shown[source][1] for source in node.sources])
            self.lines.append(Line(depth, None, None, node.rule, remark, cites))
            for branch in node.cases:
                self.read(branch, shown, depth + 1)

    def _remark(self, node: Cases, cites: tuple[int, ...], used: list[Statement]) -> str:
        cases = [branch.steps[0].statement for branch in node.cases]
        if node.rule == GOAL:
            return f"So the goal holds, by {_numbers(cites)}."
        if node.rule == PREMISE:
            claim = claim_of([*(Option(s, False) for s in used), *(Option(s, True) for s in cases)])
            ground = f"the premise {spell_claim(claim)}"
        else:
            ground = self._labels[node.rule]
        if not cases:
            return f"But {_numbers(cites)} contradicts {ground}."
        return f"By {ground}{f' and {_numbers(cites)}' if cites else ''}, one of these cases holds:"


def _numbers(cites: tuple[int, ...]) -> str:
    return " and ".join(map(str, cites))


def outline(proof: Proof | Cases, question: Premises) -> list[Line]:
    reader = _Reader(question)
    reader.read(proof, [], 0)
    remark = Line(0, None, None, "S1", "Symmetry (S1) is used without mention.")
    return [*reader.lines, remark] if reader.has_folded else reader.lines
