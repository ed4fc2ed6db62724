"""The answer of `sufficiency`."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from reasoner.answers.answer import Answer
from reasoner.kernel.certificate import Lattice, Sufficiency, Trial
from reasoner.logic.axioms import spell_axioms
from reasoner.logic.claims import Claim, spell_claim
from reasoner.logic.evidence import Computation, Theorem
from reasoner.views.evidence import evidence_part
from reasoner.views.phrases import counted
from reasoner.views.report import AxiomSet, Part, Report

_LATTICE_UP_TO = 8  # rules


class SufficiencyAnswer(Sufficiency, Answer, frozen=True, kw_only=True):
    """The least sets of axioms: in `minimal`, or for each property to start from, in `table`."""

    minimal_premises: tuple[tuple[Claim, ...], ...] | None = None

    def report(self) -> Report:
        return super().report()._replace(lattices=self._lattices())

    def caveats(self) -> list[str]:
        kept = [f"{spell_axioms(self.kept)} were not varied."] if self.kept else []
        return [*kept, "Its sets of premises are not re-checked."] if self.minimal_premises else kept

    @property
    def _trials(self) -> Sequence[Trial]:
        return self.evidence.trials if isinstance(self.evidence, Lattice) else ()

    def _headline(self) -> str:
        asked = self.question
        start = f"from the {asked.start} one" if asked.start else "from each one listed"
        aim = spell_claim(asked.goal) if asked.goal else f"the {asked.to} property {start}"
        if self.verdict == "no":
            return f"No: even {asked.rules} together do not give {aim}."
        return f"The least sets of axioms, among {asked.rules}, that give {aim}."

    def _parts(self) -> Iterator[Part]:
        yield Part(list(self._sets_of_axioms()))
        if self.minimal_premises:
            sets = (";  ".join(map(spell_claim, claims)) or "none needed" for claims in self.minimal_premises)
            yield Part(["Least sets of premises, under all these axioms:", *(f"  {each}" for each in sets)])
        if unchecked := sum(isinstance(trial.evidence, Computation | Theorem) for trial in self._trials):
            trials = counted(len(self._trials), "trial")
            yield Part([f"Of {trials}, {unchecked} rest on a computation or a theorem alone."])
        else:
            yield Part(["Each least set has a proof, and each greatest that fails a countermodel (--json)."])

    def _sets_of_axioms(self) -> Iterator[str]:
        if self.table is not None:
            width = max(map(len, self.table))
            yield from (f"  from {start:<{width}}   {_either(sets)}" for start, sets in self.table.items())
            return
        yield from (f"  {_either([names])}" for names in self.minimal or ())
        for trial in self._trials:
            if trial.verdict == "no":
                lacking = f", which miss {trial.missing}" if trial.missing else ""
                yield f"Not enough: {spell_axioms(trial.axioms)}{lacking}"

    def _appendix(self) -> Iterator[Part]:
        for trial in self._trials:
            start = f"From {trial.start}: " if self.table else ""
            heading = f"{start}{spell_axioms(trial.axioms)} {'suffice' if trial.verdict == 'yes' else 'fail'}"
            asked, goal = self.question.under(trial.axioms, trial.start), trial.missing or self.question.goal
            yield evidence_part(trial.evidence, asked, goal)._replace(heading=heading)

    def _lattices(self) -> Iterator[tuple[str, list[list[AxiomSet]]]]:
        varied = [name for name in self.question.axioms if name not in self.kept]
        for start in dict.fromkeys(trial.start for trial in self._trials if len(varied) <= _LATTICE_UP_TO):
            sizes = range(len(varied), -1, -1)
            levels = [[self._axiom_set(start, names) for names in combinations(varied, k)] for k in sizes]
            yield f"Sets of axioms{f', from {start}' if start else ''}", levels

    def _axiom_set(self, start: str | None, names: tuple[str, ...]) -> AxiomSet:
        chosen = {*self.kept, *names}
        number, trial = next(
            (number, trial)
            for number, trial in enumerate(self._trials, start=1)
            if trial.start == start
            and (chosen.issuperset if trial.verdict == "yes" else chosen.issubset)(trial.axioms)
        )
        label = " ".join([spell_axioms(self.kept), *names] if self.kept else names) or "none"
        return AxiomSet(label, trial.verdict == "yes", chosen == set(trial.axioms), number)


def _either(sets: Sequence[Sequence[str]]) -> str:
    return "  or  ".join(" ".join(names) or "none needed" for names in sets) or "no set suffices"
