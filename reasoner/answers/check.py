"""The answer of `check`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.graphs.criterion import is_built_in
from reasoner.kernel.certificate import Check
from reasoner.logic.evidence import Proof
from reasoner.views.evidence import evidence_part
from reasoner.views.phrases import counted, unit
from reasoner.views.report import Part, Picture
from reasoner.views.saving import DOCUMENT_SUFFIXES, GRAPH_SUFFIXES


class CheckAnswer(Check, Answer, frozen=True, kw_only=True):
    """Whether one Markov property of a graph gives another. After a no, `missing` does not follow."""

    #: Sets of further axioms, each enough to close the gap. Empty if all of S1–S6 are not.
    closing: tuple[tuple[str, ...], ...] | None = None

    suffixes = (*DOCUMENT_SUFFIXES, ".smt2", *GRAPH_SUFFIXES)

    def caveats(self) -> list[str]:
        return ["Its counts and its advice are not re-checked."] if self.verdict == "no" else []

    def _headline(self) -> str:
        asked = self.question
        target = f"the {asked.to} one under {asked.rules}"
        return self._sentence(f"the {asked.start} property", "gives", "does not give", target)

    def _parts(self) -> Iterator[Part]:
        asked, evidence, lines = self.question, self.evidence, []
        if self.required is not None:
            lines.append(f"Derived {self.derived:,} of {counted(self.required, unit(asked))}.")
        if self.missing is not None:
            yield Part([*lines, f"Missing: {self.missing}", self._advice()])
            yield evidence_part(evidence, asked, self.missing, self.truth)
        elif isinstance(evidence, Proof):
            steps = counted(len(evidence.steps), "step")
            yield Part([*lines, f"The kernel has checked a proof of each, {steps} in all (--json)."])
        else:
            yield Part([*lines, *evidence_part(evidence, asked, ()).text])

    def _advice(self) -> str:
        if self.closing is None:
            return "Which further axioms would close the gap is out of reach."
        if not self.closing:
            return "Even all of S1–S6 do not close the gap."
        return f"Adding {' or '.join(' with '.join(names) for names in self.closing)} closes the gap."

    def _appendix(self) -> Iterator[Part]:
        if isinstance(self.evidence, Proof):
            yield evidence_part(self.evidence, self.question, ())

    def _picture(self) -> Picture:
        graph = self.question.graph
        return Picture(graph, self.missing, is_separated=is_built_in(graph))
