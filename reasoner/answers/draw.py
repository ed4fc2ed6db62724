"""The answer of `draw`."""

from reasoner.answers.answer import Answer
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.kernel.graph_questions import SeparationQuestion
from reasoner.views import markup
from reasoner.views.phrases import about_any_nodes
from reasoner.views.report import Picture


class DrawAnswer(Answer, frozen=True, kw_only=True):
    """A picture of a graph, which `save` writes."""

    question: SeparationQuestion
    #: An active walk, if there is a statement and the graph does not separate it.
    walk: Walk | None = None

    def _rendered(self, suffix: str) -> str | bytes:
        if suffix == ".tex":
            from reasoner.views.latex.tikz import to_tikz

            return to_tikz(self._picture())
        return super()._rendered(".dagitty" if suffix == ".txt" else suffix)

    def _repr_html_(self) -> str:
        from reasoner.views.page.notebook import with_picture

        return with_picture(self.report)

    def _headline(self) -> str:
        active = (
            f", with an active walk for {markup.statement(self.question.statements[0])}" if self.walk else ""
        )
        return f"A picture of the graph{active}."

    def _picture(self) -> Picture:
        graph, statement = self.question.graph, next(iter(self.question.statements), None)
        is_separated = self.verdict == "yes" and self.walk is None and has_criterion(graph)
        return Picture(graph, statement, self.walk, is_separated)

    def _effect_of_marks(self, graph: Graph) -> str:
        return about_any_nodes(graph)
