"""The answer of `sufficiency`."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from reasoner.answers.answer import Answer
from reasoner.graphs.basis import Basis, leaves_nothing_unchecked
from reasoner.kernel.certificate import Lattice, Sufficiency, Trial
from reasoner.kernel.premise_questions import Entailment
from reasoner.logic.axioms import spell_axioms
from reasoner.logic.claims import Claim
from reasoner.logic.evidence import Evidence, has_nothing_to_check
from reasoner.views import markup
from reasoner.views.evidence import trial_part
from reasoner.views.illustrations import goal_picture, missing_picture
from reasoner.views.phrases import IN_JSON, UNCHECKED, counted, spell_goal
from reasoner.views.report import AxiomSet, Listed, Part, Picture, Report
from reasoner.views.saving import DOCUMENT_SUFFIXES, GRAPH_SUFFIXES
from reasoner.views.theorems import theorem_lines

_LATTICE_UP_TO = 8  # rules
_FINDINGS = {"yes": "Enough", "no": "Not enough", "unknown": "Open"}


class SufficiencyAnswer(Sufficiency, Answer, frozen=True, kw_only=True):
    """The least sets of axioms: in `minimal`, or for each property to start from, in `table`."""

    minimal_premises: tuple[tuple[Claim, ...], ...] | None = None
    #: With `minimal`: the sets of axioms that are shown neither to suffice nor to fail.
    open: tuple[tuple[str, ...], ...] | None = None

    suffixes = (*DOCUMENT_SUFFIXES, ".lean", *GRAPH_SUFFIXES)

    def report(self) -> Report:
        return super().report()._replace(lattices=self._lattices())

    def caveats(self) -> list[str]:
        kept = [f"{spell_axioms(self.kept)} were not varied."] if self.kept else []
        return [*kept, "Its sets of premises are not re-checked."] if self.minimal_premises else kept

    @property
    def _trials(self) -> Sequence[Trial]:
        return self.evidence.trials if isinstance(self.evidence, Lattice) else ()

    def _aim(self) -> str:
        asked = self.question
        start = f"from the {asked.start} one" if asked.start else "from each one listed"
        return spell_goal(asked) if asked.has_goal else f"the {asked.to} property {start}"

    def _asking(self) -> str:
        return f"Which least sets of axioms, among {self.question.rules}, give {self._aim()}?"

    def _headline(self) -> str:
        asked, aim = self.question, self._aim()
        if self.verdict == "no":
            return f"No: even {asked.rules} together do not give {aim}."
        known = " are known to" * any(trial.verdict == "unknown" for trial in self._trials)
        return f"The least sets of axioms, among {asked.rules}, that{known} give {aim}."

    def _parts(self) -> Iterator[Part]:
        yield Part(list(self._sets_of_axioms()), title="The least sets" * (self.verdict == "yes"))
        if self.minimal_premises:
            sets = Listed.of(
                self.minimal_premises, lambda each: ";  ".join(map(markup.claim, each)) or "none needed"
            )
            yield Part(["Least sets of premises, under all these axioms:", sets])
        settled = [trial.evidence for trial in self._trials if trial.verdict != "unknown"]
        theorems = list(theorem_lines(self.evidence, self.question))
        if unchecked := sum(map(self._is_unchecked, settled)):
            verb = "rests" if unchecked == 1 else "rest"
            yield Part([f"Of {counted(len(settled), 'trial')}, {unchecked} {verb} on {UNCHECKED}."])
        elif self.verdict == "no":
            yield Part([f"A countermodel shows it{IN_JSON}."])
        elif len(settled) == len(self._trials):
            shown = "a proof or a theorem" if theorems else "a proof"
            failing = "Each greatest set that does not suffice has a countermodel"
            yield Part([f"Each least set has {shown}. {failing}{IN_JSON}."])
        yield Part(theorems)

    def _is_unchecked(self, evidence: Evidence) -> bool:
        if isinstance(evidence, Basis) and (graph := self.question.graph) is not None:
            return not leaves_nothing_unchecked(graph, evidence.reading, evidence.theorem)
        return has_nothing_to_check(evidence)

    def _sets_of_axioms(self) -> Iterator[str | Listed]:
        if self.table is not None:
            rows = []
            for start, sets in self.table.items():
                lines = list(self._open_lines(start))
                rows.append((f"from {start}", _either(sets) if sets or not lines else "none is known"))
                rows += [("", line) for line in lines]
            yield Listed(rows, len(rows))
            return
        if self.minimal:
            yield Listed.of(self.minimal, lambda names: _either([names]))
        for trial in self._trials:
            if trial.verdict == "no":
                lacking = f", which miss {markup.statement(trial.missing)}" if trial.missing else ""
                yield f"Not enough: {spell_axioms(trial.axioms)}{lacking}"
        yield from self._open_lines(self.question.start)

    def _open_lines(self, start: str | None) -> Iterator[str]:
        trials = [trial for trial in self._trials if trial.start == start]
        greatest = [trial.axioms for trial in trials if trial.verdict == "unknown"]
        yield from (f"Open: {spell_axioms(axioms)}" for axioms in greatest)
        if others := len(open_sets(trials)) - len(greatest):
            yield f"Open too: {counted(others, 'smaller set')}"

    def _appendix(self) -> Iterator[Part]:
        for trial in self._trials:
            start = f" from {trial.start}" if self.table else ""
            heading = f"{_FINDINGS[trial.verdict]}{start}: {spell_axioms(trial.axioms)}"
            asked = self.question.under(trial.axioms, trial.start)
            goal = asked.goal if isinstance(asked, Entailment) else trial.missing or ()
            part = trial_part(trial.evidence, asked, goal, heading)
            missing = [f"Missing: {markup.statement(trial.missing)}"] if trial.missing else []
            picture = self._with_marks(part.picture or self._in_graph(trial))
            yield part._replace(text=[*missing, *part.text], picture=picture)

    def _in_graph(self, trial: Trial) -> Picture | None:
        asked = self.question
        if asked.graph is None or asked.has_goal:
            return goal_picture(asked, follows=self.verdict == "yes")
        return missing_picture(asked.graph, trial.missing)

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
        return AxiomSet(label, trial.verdict, chosen == set(trial.axioms), number)


def open_sets(trials: Sequence[Trial]) -> tuple[tuple[str, ...], ...]:
    """Those within a trial that stays open, and within none that fails. The trials have one start."""
    greatest = [trial.axioms for trial in trials if trial.verdict == "unknown"]
    within = (part for each in greatest for size in range(len(each) + 1) for part in combinations(each, size))
    failing = [set(trial.axioms) for trial in trials if trial.verdict == "no"]
    return tuple(
        sorted(
            {part for part in within if not any(each.issuperset(part) for each in failing)},
            key=lambda part: (len(part), part),
        )
    )


def _either(sets: Sequence[Sequence[str]]) -> str:
    return "  or  ".join(" ".join(names) or "none needed" for names in sets) or "no set suffices"
