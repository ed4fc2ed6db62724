"""The answer of `equivalent`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.graphs.evidence import Difference
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import Equivalent
from reasoner.kernel.graph_questions import with_selected
from reasoner.views.phrases import about_observed_nodes
from reasoner.views.report import Part, Picture
from reasoner.views.walks import walk_lines


class EquivalentAnswer(Equivalent, Answer, frozen=True, kw_only=True):
    """Whether two graphs have the same model. After a no, just one of them separates `missing`."""

    def _headline(self) -> str:
        return self._sentence("the graphs", "have", "do not have", "the same model")

    def _parts(self) -> Iterator[Part]:
        if self.missing is not None:
            having, lacking = ("second", "first") if self.separating else ("first", "second")
            lines = [f"The {having} graph separates {self.missing}, and the {lacking} does not."]
            graph, _, walk, _ = self._picture()
            yield Part(
                [*lines, *walk_lines(walk, graph, with_selected(graph, self.missing))] if walk else lines
            )

    def _picture(self) -> Picture:
        if isinstance(self.evidence, Difference) and self.separating is not None:
            return Picture(self.question.graphs()[1 - self.separating], self.missing, self.evidence.walk)
        return Picture(self.question.first)

    def _effect_of_marks(self, graph: Graph) -> str:
        return about_observed_nodes(graph)
