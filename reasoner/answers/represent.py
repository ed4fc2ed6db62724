"""The answer of `represent`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.distributions.classes import CLASSES
from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.kernel.certificate import Represent
from reasoner.logic.evidence import Violation
from reasoner.views.phrases import published_rules, violation_line
from reasoner.views.questions import titled_distribution
from reasoner.views.report import Part


class RepresentAnswer(Represent, Answer, frozen=True, kw_only=True):
    """A distribution that is faithful to the graph, or a `violation` of a rule that shows there is none."""

    #: The faithful distribution, where the kernel cannot check it and so it is not the evidence.
    distribution: Distribution | Covariance | None = None

    def caveats(self) -> list[str]:
        return published_rules([self.evidence.rule] if isinstance(self.evidence, Violation) else [])

    def _asking(self) -> str:
        return f"Is some {CLASSES[self.question.within].noun} faithful to the graph?"

    def _headline(self) -> str:
        which = "Yes: this" if self.verdict == "yes" else "No: no"
        return f"{which} {CLASSES[self.question.within].noun} is faithful to the graph."

    def _parts(self) -> Iterator[Part]:
        if violation := self.violation:
            yield Part(
                [f"Each of them obeys {violation.rule}. In the graph's model,", violation_line(violation)]
            )
        elif isinstance(found := self.distribution or self.evidence, Distribution | Covariance):
            yield titled_distribution(found)
