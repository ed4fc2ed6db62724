"""The answer of `fit`."""

from collections.abc import Iterator

from msgspec import field

from reasoner.answers.answer import Answer
from reasoner.distributions.evidence import Covariance, Distribution, Failure
from reasoner.distributions.sizes import Gap
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import Fit
from reasoner.logic.evidence import Violation
from reasoner.logic.statement import Statement
from reasoner.views.distributions import distribution_part, failure_line
from reasoner.views.phrases import about_observed_nodes, violation_line
from reasoner.views.report import Part, Picture, Report

_WORDS = {True: "yes", False: "no", None: "unknown"}


class FitAnswer(Fit, Answer, frozen=True, kw_only=True):
    """Whether a distribution is globally Markov to the graph, and how it stands to the other properties."""

    faithful: bool | None
    properties: dict[str, Gap | None] = field(default_factory=dict)
    #: A statement that holds, though the graph does not separate it.
    unfaithful: Statement | None = None
    axioms: dict[str, Violation | None] = field(default_factory=dict)
    factorizes: bool | None = None

    def report(self) -> Report:
        """The other findings are shown even if the verdict is unknown."""
        return super().report()._replace(parts=self._parts(), appendix=self._appendix())

    def caveats(self) -> list[str]:
        return ["Its other findings, and what rounding may explain, are not re-checked."]

    def _headline(self) -> str:
        within = f", to within {self.question.tolerance:g}" if self.question.tolerance else ""
        return self._sentence("the distribution", "is", "is not", f"globally Markov to the graph{within}")

    def _parts(self) -> Iterator[Part]:
        if not self.properties:
            return
        data, findings = self.question.distribution, dict(self._findings())
        lines = [f"  {label:<{max(map(len, findings))}}   {text}" for label, text in findings.items()]
        if (gap := self.properties.get("global")) is not None and gap.sure:
            lines += filter(None, [failure_line(data, gap.statement)])
        measure = (
            "a partial correlation" if isinstance(data, Covariance) else "the largest gap in a probability"
        )
        tolerance = f" Up to {self.question.tolerance:g} counts as none." if self.question.tolerance else ""
        yield Part([*lines, f"The size of a violation is {measure}.{tolerance}"])

    def _findings(self) -> Iterator[tuple[str, str]]:
        for name, gap in self.properties.items():
            fault = gap and f"{'fails' if gap.sure else 'in doubt'}: {gap.statement} is off by {gap.size:.3g}"
            yield f"{name} property", fault or "holds"
        extra = f": it has {self.unfaithful}, which the graph does not separate" if self.unfaithful else ""
        yield "faithful", _WORDS[self.faithful] + extra
        for name, violation in self.axioms.items():
            yield name, violation_line(violation).removeprefix(f"{name} ") if violation else "holds"
        if self.question.graph.kind == "ug" and isinstance(self.question.distribution, Distribution):
            yield "factorizes", _WORDS[self.factorizes]

    def _appendix(self) -> Iterator[Part]:
        if self.properties:
            yield distribution_part(self.question.distribution)

    def _picture(self) -> Picture:
        failing = self.evidence.statement if isinstance(self.evidence, Failure) else None
        return Picture(self.question.graph, failing, is_separated=not self.question.graph.selected)

    def _effect_of_marks(self, graph: Graph) -> str:
        return about_observed_nodes(graph)
