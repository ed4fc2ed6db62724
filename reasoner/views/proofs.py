"""Proofs as a reader takes them: numbered lines, with symmetry folded away and cases indented."""

from collections.abc import Container, Iterable, Sequence
from typing import TypeAlias

from reasoner.kernel.premise_questions import Premises
from reasoner.logic.axioms import S1_TO_S6
from reasoner.logic.claims import Claim, Option, claim_of
from reasoner.logic.evidence import (
    ASSUMPTION,
    CASE,
    COPY_LEMMA,
    GOAL,
    LOG_LINEAR,
    PREMISE,
    SHANNON,
    Cases,
    Copy,
    Proof,
    Step,
)
from reasoner.logic.rules import Rule
from reasoner.logic.statement import Statement
from reasoner.views import markup
from reasoner.views.distributions import copy_lines, identity, log_linear_lines
from reasoner.views.phrases import spell_rule
from reasoner.views.report import Line
from reasoner.views.steps import rules_used

#: A step's line, and its statement.
_Shown: TypeAlias = tuple[int, Statement]


class _Reader:
    def __init__(self, question: Premises, unlisted: Container[Claim]) -> None:
        self._question, self._unlisted = question, unlisted
        self._rules = {rule.name: rule for rule in question.rules.rules}
        self._premises = set(question.premises)
        self.lines: list[Line] = []
        self.has_folded = False
        self._count = 0

    def _reason(self, step: Step, cites: tuple[int, ...]) -> str:
        if step.rule == PREMISE:
            return PREMISE if step.statement in self._premises else f"{self._question.start} property"
        if step.rule in (ASSUMPTION, CASE):
            return "this case" if step.rule == CASE else "assumed, for a contradiction"
        if step.rule == SHANNON and step.inequality is not None:
            left, right = identity(step.inequality, step.statement)
            return (
                f"Shannon's inequalities with {_numbers(cites)}, since {markup.formula(f'{left} = {right}')}"
            )
        if step.rule == LOG_LINEAR:
            return f"the log-linear identities of {_numbers(cites)}, as above"
        label = self._rules[step.rule].label
        return f"{label} of {_numbers(cites)}" if cites else label

    def read(self, node: Proof | Cases, outer: list[_Shown], case: tuple[int, ...]) -> None:
        """`outer` has the line and the statement of each step in the enclosing branches."""
        shown, depth = list(outer), len(case)
        for step in node.steps:
            cites = tuple(shown[source][0] for source in step.sources)
            is_last = isinstance(node, Proof) and step is node.steps[-1]
            if step.rule == "S1" and not (is_last and self.lines[-1].rule == PREMISE):
                self.has_folded = True
                if is_last and self.lines[-1].number == cites[0]:
                    self.lines[-1] = self.lines[-1]._replace(statement=step.statement)
                shown.append((cites[0], step.statement))
                continue
            shown.append(
                (self._step(step, [shown[source] for source in step.sources], depth), step.statement)
            )
        if isinstance(node, Cases):
            cites = tuple(shown[source][0] for source in node.sources)
            takes = tuple(shown[source][1] for source in node.sources)
            gives = tuple(branch.steps[0].statement for branch in node.cases)
            remark, axiom = self._remark(node.rule, cites, takes, gives), self._rules.get(node.rule)
            self.lines.append(Line(depth, None, None, node.rule, remark, cites, axiom, takes, gives))
            for number, branch in enumerate(node.cases, start=1):
                first, inner = len(self.lines), (*case, number)
                self.read(branch, shown, inner)
                self.lines[first] = self.lines[first]._replace(case=".".join(map(str, inner)))

    def _add(self, statement: Statement, rule: str, reason: str, cites: tuple[int, ...], depth: int) -> int:
        self._count += 1
        self.lines.append(Line(depth, self._count, statement, rule, reason, cites))
        return self._count

    def _say(self, remarks: Iterable[str], rule: str, depth: int) -> None:
        self.lines += [Line(depth, None, None, rule, remark) for remark in remarks]

    def _step(self, step: Step, cited: Sequence[_Shown], depth: int) -> int:
        """Write a step, after any argument that it needs, and return its line."""
        cites = tuple(line for line, _ in cited)
        if step.rule == COPY_LEMMA and step.copy is not None:
            last = self._about_copy(step.copy, cited, depth)
            is_same = step.copy.steps[-1].statement == step.statement
            why = "which has only the old variables" if is_same else "since the copied margin is the same"
            return self._add(
                step.statement, step.rule, f"the copy lemma, from {markup.step(last)}, {why}", (last,), depth
            )
        if step.rule == LOG_LINEAR and step.multipliers is not None:
            self._say(log_linear_lines(cited, step.multipliers, step.statement), step.rule, depth + 1)
        self._count += 1
        reason, axiom = self._reason(step, cites), self._rules.get(step.rule)
        takes, gives = tuple(statement for _, statement in cited), (step.statement,)
        self.lines.append(
            Line(depth, self._count, step.statement, step.rule, reason, cites, axiom, takes, gives)
        )
        return self._count

    def _about_copy(self, copy: Copy, cited: Sequence[_Shown], depth: int) -> int:
        """Write the steps in the larger distribution, and return the line of the last."""
        self._say(copy_lines(copy), COPY_LEMMA, depth + 1)
        line_of = {statement: line for line, statement in cited}
        copied = {copy.image(statement): line for line, statement in cited}
        shown: list[_Shown] = []
        for step in copy.steps:
            statement = step.statement
            if step.rule == "S1":
                self.has_folded, line = True, shown[step.sources[0]][0]
            elif step.rule != PREMISE:
                line = self._step(step, [shown[source] for source in step.sources], depth + 1)
            elif statement in line_of:
                line = line_of[statement]
            elif statement in copied:
                original = copied[statement]
                line = self._add(
                    statement,
                    COPY_LEMMA,
                    f"step {markup.step(original)}, said of the copy",
                    (original,),
                    depth + 1,
                )
            else:
                line = self._add(statement, COPY_LEMMA, "the way the copy is drawn", (), depth + 1)
            shown.append((line, statement))
        return shown[-1][0]

    def _remark(
        self, rule: str, cites: tuple[int, ...], used: Sequence[Statement], cases: Sequence[Statement]
    ) -> str:
        if rule == GOAL:
            return f"So the goal holds, by {_numbers(cites)}."
        if rule == PREMISE:
            claim = claim_of([*(Option(s, False) for s in used), *(Option(s, True) for s in cases)])
            if claim in self._unlisted:
                return f"But {_numbers(cites)} is not listed: {markup.statement(used[0])}."
            ground = f"the premise {markup.claim(claim)}"
        else:
            ground = self._rules[rule].label
        if not cases:
            return f"But {_numbers(cites)} contradicts {ground}."
        return f"By {ground}{f' and {_numbers(cites)}' if cites else ''}, one of these cases holds:"


def _numbers(cites: tuple[int, ...]) -> str:
    return " and ".join(map(markup.step, cites))


def outline(proof: Proof | Cases, question: Premises, unlisted: Container[Claim] = ()) -> list[Line]:
    """`unlisted` has the dependences that nobody wrote, which stand for what a whole model lacks."""
    reader = _Reader(question, unlisted)
    reader.read(proof, [], ())
    used, assumed = rules_used(proof).difference(S1_TO_S6), question.assumptions()
    # A user's own rules are shown as assumptions.
    stated = [rule for rule in question.rules.rules if rule.name in used and str(rule) not in assumed]
    remarks = [(rule.name, _stated(rule)) for rule in stated]
    remarks += [("S1", "Symmetry (S1) is used without mention.")] * reader.has_folded
    return [*reader.lines, *(Line(0, None, None, name, remark) for name, remark in remarks)]


def _stated(rule: Rule) -> str:
    letters = "for any disjoint sets"
    if not rule.is_over_sets:
        has_sets = any(clause.capitals for clause in rule.clauses)
        letters = f"with single variables for small letters{' and sets for capitals' * has_sets}"
    return f"The rule {rule.label}, {letters}: {spell_rule(rule)}"
