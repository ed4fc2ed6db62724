"""The answer of `separated`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import Separated
from reasoner.views.evidence import evidence_part
from reasoner.views.phrases import about_any_nodes, counted
from reasoner.views.report import Part, Picture
from reasoner.views.walks import walk_lines


class SeparatedAnswer(Separated, Answer, frozen=True, kw_only=True):
    """Whether the graph separates a statement. For a list of queries, `results` says so of each."""

    def _headline(self) -> str:
        if self.results is not None:
            return f"The graph separates {sum(self.results):,} of {counted(len(self.results), 'statement')}."
        return self._sentence("the graph", "separates", "does not separate", str(self.question.statements[0]))

    def _parts(self) -> Iterator[Part]:
        asked = self.question
        if self.results is not None:
            pairs = zip(asked.statements, self.results, strict=True)
            yield Part([f"{'yes' if result else 'no':3}  {statement}" for statement, result in pairs])
        elif isinstance(self.evidence, Walk):
            yield Part(list(walk_lines(self.evidence, asked.graph, asked.statements[0])))
        else:
            yield evidence_part(self.evidence, asked.entailment, asked.statements[0])

    def _picture(self) -> Picture:
        asked, walk = self.question, self.evidence if isinstance(self.evidence, Walk) else None
        if self.results is not None or len(asked.statements) != 1:
            return Picture(asked.graph)
        return Picture(asked.graph, asked.statements[0], walk, is_separated=self.verdict == "yes")

    def _effect_of_marks(self, graph: Graph) -> str:
        return about_any_nodes(graph)
