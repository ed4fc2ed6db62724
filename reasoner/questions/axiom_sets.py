"""The search through sets of axioms that all forms of `sufficiency` share."""

from collections.abc import Iterator, Sequence

from reasoner.answers.sufficiency import SufficiencyAnswer, open_sets
from reasoner.engines.sat.minimal_sets import Switchboard, Test, boundary, joint_core
from reasoner.errors import Undecided
from reasoner.kernel.certificate import Lattice, Trial
from reasoner.kernel.premise_questions import SufficiencyQuestion
from reasoner.logic.axioms import SEMIGRAPHOID

#: On more variables than this, whole triples are too many to list.
WHOLE_UP_TO = 7


class Search:
    def __init__(self, question: SufficiencyQuestion, engine: str, *, keeps_s1_to_s4: bool) -> None:
        self.question, self.engine = question, engine
        self.notes: list[str] = []
        self.kept = SEMIGRAPHOID if keeps_s1_to_s4 or engine == "diagram" else ()
        if self.kept and not question.rules.is_semigraphoid:
            raise Undecided(f"on more than {WHOLE_UP_TO} variables, the axioms must have all of S1–S4")
        if self.kept:
            why = (
                "The diagram engine needs them" if engine == "diagram" else "Whole triples are too many here"
            )
            self.notes.append(f"S1–S4 are kept, and only the other axioms are varied. {why}.")

    def boundary(self, test: Test) -> Iterator[tuple[bool, tuple[str, ...]]]:
        """The sets of axioms on either side of the line, in a fixed order."""
        found = boundary(len(self.varied), test)
        for suffices, chosen in sorted(found, key=lambda each: (not each[0], len(each[1]), sorted(each[1]))):
            yield suffices, self.names(chosen)

    @property
    def varied(self) -> list[str]:
        return [name for name in self.question.rules.names if name not in self.kept]

    def names(self, chosen: frozenset[int]) -> tuple[str, ...]:
        return (*self.kept, *(self.varied[i] for i in sorted(chosen)))

    def by_cores(self, boards: Sequence[Switchboard], groups: Sequence[int] | None = None) -> Test:
        """Whether the axioms suffice on every board; by default, with all its groups of premises."""

        def test(chosen: frozenset[int]) -> frozenset[int] | None:
            core = joint_core(boards, self.names(chosen), groups)
            return None if core is None else frozenset(map(self.varied.index, core[0]))

        return test

    def summed_up(self, trials: Sequence[Trial], *, is_table: bool) -> SufficiencyAnswer:
        rows = {
            t.start or "": tuple(u.axioms for u in trials if (u.start, u.verdict) == (t.start, "yes"))
            for t in trials
        }
        minimal = None if is_table else rows[self.question.start or ""]
        if (
            not is_table
            and not minimal
            and all(t.verdict != "no" or {*t.axioms} != {*self.question.axioms} for t in trials)
        ):
            raise Undecided(f"under {self.question.rules}, no proof was built, and no countermodel was found")
        return SufficiencyAnswer(
            question=self.question,
            verdict="yes" if is_table or minimal else "no",
            evidence=Lattice(tuple(trials)),
            minimal=minimal,
            open=None if is_table else open_sets(trials),
            table=rows if is_table else None,
            kept=self.kept,
            notes=tuple(self.notes),
        )
