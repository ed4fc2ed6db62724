"""The answer of `fit`."""

from collections.abc import Iterator

from msgspec import field

from reasoner.answers import data_tests
from reasoner.answers.answer import Answer
from reasoner.answers.data_tests import DataColumn, DataTest
from reasoner.answers.lists import LIST_SUFFIXES
from reasoner.distributions.evidence import Covariance, Distribution, Failure
from reasoner.distributions.sizes import Gap
from reasoner.errors import InputError, Undecided
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import Fit
from reasoner.logic.evidence import Violation
from reasoner.logic.statement import Statement
from reasoner.views import markup
from reasoner.views.distributions import failure_line
from reasoner.views.phrases import about_observed_nodes, order_line, violation_line
from reasoner.views.questions import titled_distribution
from reasoner.views.report import Listed, Part, Picture, Report

_WORDS = {True: "yes", False: "no", None: "unknown"}


class FitAnswer(Fit, Answer, frozen=True, kw_only=True):
    """Whether a distribution is globally Markov to the graph, and how it stands to the other properties.

    Or, for observations, whether they reject one of its implications: see `tests`.
    """

    faithful: bool | None
    properties: dict[str, Gap | None] = field(default_factory=dict)
    #: A statement that holds, though the graph does not separate it.
    unfaithful: Statement | None = None
    axioms: dict[str, Violation | None] = field(default_factory=dict)
    factorizes: bool | None = None
    #: For observations: each implication, the worst first; and whether the list of them is whole.
    tests: list[DataTest] | None = None
    complete: bool | None = None
    columns: list[DataColumn] | None = None
    observations: int | None = None

    suffixes = LIST_SUFFIXES

    def report(self) -> Report:
        """The other findings are shown even if the verdict is unknown."""
        report = super().report()._replace(parts=self._parts())
        if (alpha := self.question.alpha) is None:
            return report
        tests = self.tests or []
        return report._replace(
            parts=data_tests.parts(tests, self.columns or [], self.observations or 0),
            rows=data_tests.log_rows(tests),
            about_rows=data_tests.about_the_log(tests),
            is_cut=not self.complete,
            plot=data_tests.plot(tests, alpha),
        )

    def _rendered(self, suffix: str) -> str | bytes:
        if suffix == ".csv" and self.tests is None:
            raise InputError("A .csv file holds the results of tests, which need observations (--data).")
        if suffix == ".csv" and all(test.result == "untested" for test in self.tests or ()):
            raise Undecided(f"{self.report().headline} No log is saved, since no test was made.")
        return super()._rendered(suffix)

    def caveats(self) -> list[str]:
        return ["Its other findings, and what rounding may explain, are not re-checked."]

    def _headline(self) -> str:
        if self.question.alpha is not None:
            return data_tests.headline(self.tests or [], self.question.alpha)
        within = f", to within {self.question.tolerance:g}" if self.question.tolerance else ""
        return self._sentence("the distribution", "is", "is not", f"globally Markov to the graph{within}")

    def _parts(self) -> Iterator[Part]:
        if not self.properties or (data := self.question.distribution) is None:
            return
        findings = dict(self._findings())
        lines: list[str | Listed] = [Listed(findings.items(), len(findings))]
        if (gap := self.properties.get("global")) is not None and gap.sure:
            lines += filter(None, [failure_line(data, gap.statement)])
        measure = (
            "a partial correlation" if isinstance(data, Covariance) else "the largest gap in a probability"
        )
        tolerance = f" Up to {self.question.tolerance:g} counts as none." if self.question.tolerance else ""
        yield Part([*lines, f"The size of a violation is {measure}.{tolerance}"])

    def _findings(self) -> Iterator[tuple[str, str]]:
        for name, gap in self.properties.items():
            yield f"{name} property", _fault(gap) if gap else "holds"
        unfaithful = self.unfaithful and markup.statement(self.unfaithful)
        extra = f": it has {unfaithful}, which the graph does not separate" if unfaithful else ""
        yield "faithful", _WORDS[self.faithful] + extra
        for name, violation in self.axioms.items():
            yield name, violation_line(violation).removeprefix(f"{name} ") if violation else "holds"
        if self.question.graph.kind == "ug" and isinstance(self.question.distribution, Distribution):
            yield "factorizes", _WORDS[self.factorizes]

    def _asking(self) -> str:
        if self.question.alpha is not None:
            return f"Do the data reject the graph, at level {self.question.alpha:g}?"
        return "Is the distribution globally Markov to the graph?"

    def _asked(self) -> Iterator[Part]:
        yield from super()._asked()
        if self.question.distribution is not None:
            yield titled_distribution(self.question.distribution)

    def _picture(self) -> Picture:
        failing = self.evidence.statement if isinstance(self.evidence, Failure) else None
        if self.tests and self.tests[0].result == "rejected":
            failing = self.tests[0].statement
        return Picture(self.question.graph, failing, is_separated=not self.question.graph.selected)

    def _effect_of_marks(self, graph: Graph) -> str:
        return about_observed_nodes(graph)

    def _definitions(self) -> Iterator[str]:
        if (name := self.question.property) is not None:
            each = "each minimal separator of each non-adjacent pair"
            yield f"Implications: {each if name == 'minimal' else f'the {name} property'}."
            yield from order_line(self.question.order)


def _fault(gap: Gap) -> str:
    return (
        f"{'fails' if gap.sure else 'in doubt'}: {markup.statement(gap.statement)} is off by {gap.size:.3g}"
    )
