"""The answer of `check`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.graphs.basis import Basis
from reasoner.kernel.certificate import Check
from reasoner.logic.evidence import Proof
from reasoner.views import markup
from reasoner.views.evidence import basis_proof, edge_parts, evidence_part, truth_parts
from reasoner.views.illustrations import evidence_picture, missing_picture, side_by_side
from reasoner.views.phrases import counted, steps_in_all, unit
from reasoner.views.report import Part, Picture
from reasoner.views.saving import DOCUMENT_SUFFIXES, GRAPH_SUFFIXES


class CheckAnswer(Check, Answer, frozen=True, kw_only=True):
    """Whether one Markov property of a graph gives another. After a no, `missing` does not follow."""

    #: Sets of further axioms, each enough to close the gap. Empty if all of S1–S6 are not.
    closing: tuple[tuple[str, ...], ...] | None = None

    suffixes = (*DOCUMENT_SUFFIXES, ".smt2", ".lean", *GRAPH_SUFFIXES)

    def caveats(self) -> list[str]:
        if self.verdict == "no":
            return ["Its counts and its advice are not re-checked."]
        has_bare_counts = self.required is not None and not isinstance(self.evidence, Proof)
        return ["Its counts are not re-checked."] if has_bare_counts else []

    def _headline(self) -> str:
        asked = self.question
        target = f"the {asked.to} one under {asked.rules}"
        return self._sentence(f"the {asked.start} property", "gives", "does not give", target)

    def _asking(self) -> str:
        asked = self.question
        return f"Does the {asked.start} property give the {asked.to} one under {asked.rules}?"

    def _parts(self) -> Iterator[Part]:
        asked, evidence, lines = self.question, self.evidence, []
        if self.required is not None:
            lines.append(f"Derived {self.derived:,} of {counted(self.required, unit(asked))}.")
        if self.missing is not None:
            yield Part([*lines, f"Missing: {markup.statement(self.missing)}", self._advice()])
            yield evidence_part(evidence, asked, self.missing, self.truth)
        elif isinstance(evidence, Proof):
            steps = steps_in_all(len(evidence.steps))
            yield Part([*lines, f"The kernel has checked a proof of each{steps}."])
        else:
            if lines and self.checked:
                lines.append("These counts are computed. The yes does not depend on them.")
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
        elif isinstance(self.evidence, Basis) and self.evidence.steps:
            title = f"Proof of the {self.evidence.name} property"
            yield basis_proof(self.evidence, self.question)._replace(title=title)
        yield from edge_parts(self.evidence, self.question)
        yield from truth_parts(self.truth, self.question, self.missing or ())

    def _picture(self) -> Picture:
        return missing_picture(self.question.graph, self.missing)

    def _pictures(self) -> list[Picture]:
        return side_by_side(
            self._picture(), evidence_picture(self.evidence, self.question, self.missing or ())
        )
