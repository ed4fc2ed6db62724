"""The proofs of one page: their rows, and what its script needs to explore them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from reasoner.logic.names import natural
from reasoner.logic.rules import Clause, Rule
from reasoner.logic.statement import Statement
from reasoner.views import markup
from reasoner.views.page.glossary import MEANINGS
from reasoner.views.page.substitution import substitution
from reasoner.views.page.text import Writer, foldable
from reasoner.views.report import Line, count_names

#: In a proof with more names than this, a row shows only the ends of a large set.
_NAMES = 200_000


class Row(NamedTuple):
    line: Line
    #: Empty for a remark that cites nothing and applies no rule, and so cannot be chosen.
    address: str
    statement: Markup
    reason: Markup
    #: The text of a rule that splits into cases.
    rule: Markup


class ShownProof(NamedTuple):
    number: int
    rows: list[Row]
    steps: int
    #: The row that all others lead to, if there is one.
    goal: Row | None
    is_abridged: bool


class Proofs:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._clauses: dict[Clause, int] = {}
        #: Those that the proofs apply.
        self.rules: dict[str, Rule] = {}
        self._data: list[dict[str, object]] = []

    def add(self, lines: Sequence[Line]) -> ShownProof:
        index = len(self._data)
        prefix = f"proof-{index + 1}-" * bool(index)
        # The line that splits by a rule has its text, so the closing remark that states it is left out.
        splitting = {line.rule for line in lines if line.axiom and not line.number}
        lines = [line for line in lines if line.number or line.axiom or line.rule not in splitting]
        is_abridged = count_names(lines) > _NAMES
        rows = [self._row(line, place, prefix, is_abridged) for place, line in enumerate(lines, start=1)]
        steps = [row for row in rows if row.line.number]
        # Whether each step rests on its sources alone, with no case or argument around it.
        is_plain = not any(line.depth or (line.cites and not line.number) for line in lines)
        cited = {number for line in lines for number in line.cites}
        ends = [row for row in steps if row.line.number not in cited]
        goal = ends[0] if is_plain and len(ends) == 1 else None
        self._data.append(
            {
                "steps": [self._step(row) for row in rows if row.address],
                "goal": goal and goal.line.number,
                "isPlain": is_plain,
                "usesSymmetry": any(line.rule == "S1" for line in lines),
            }
        )
        return ShownProof(index, rows, len(steps), goal, is_abridged)

    def _row(self, line: Line, place: int, prefix: str, is_abridged: bool) -> Row:
        write = self._writer
        if line.statement is not None:
            statement = write.statement(line.statement, partial(foldable, keeps_middle=not is_abridged))
            reason = write.sentence(line.reason, proof=prefix, links=False)
            return Row(line, f"{prefix}step-{line.number}", statement, reason, Markup())
        address = f"{prefix}line-{place}" * bool(line.cites or line.axiom)
        rule = write.sentence(markup.rule(line.axiom)) if line.axiom else Markup()
        return Row(line, address, Markup(), write.sentence(line.reason, proof=prefix), rule)

    def _step(self, row: Row) -> dict[str, object]:
        line, numbers = row.line, self._writer.numbers
        step: dict[str, object] = {"id": row.address, "number": line.number, "cites": line.cites}
        if line.statement is not None:
            step["sets"] = numbers(line.statement)
        if line.axiom is not None and (found := substitution(line.axiom, line.takes, line.gives)):
            self.rules[line.axiom.name] = line.axiom
            step["use"] = {
                "clause": self._clauses.setdefault(found.clause, len(self._clauses)),
                "letters": list(map(self._writer.number, found.sets.values())),
                "takes": list(map(numbers, line.takes)),
                "gives": list(map(numbers, line.gives)),
            }
        return step

    def data(self) -> dict[str, object]:
        def schema(statements: Sequence[Statement]) -> list[list[list[str]]]:
            return [[sorted(letters, key=natural) for letters in each.sets] for each in statements]

        clauses = [
            {
                "label": self.rules[clause.name].label,
                "meaning": MEANINGS.get(clause.name, ""),
                "letters": clause.letters,
                "takes": schema(clause.premises),
                "gives": schema(clause.alternatives),
            }
            for clause in self._clauses
        ]
        return {"proofs": self._data, "clauses": clauses}
