"""The question and the answer of `markov`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.answers.lists import LIST_SUFFIXES, with_statements
from reasoner.graphs.graph import Graph
from reasoner.kernel.question import Question
from reasoner.logic.statement import Statement
from reasoner.views import stored
from reasoner.views.phrases import AT_LIMIT, about_observed_nodes, counted, order_line
from reasoner.views.report import Report


class MarkovQuestion(Question, frozen=True, kw_only=True):
    """Which statements does this property read off the graph?"""

    graph: Graph
    property: str
    order: tuple[str, ...] = ()


class MarkovAnswer(Answer, frozen=True, kw_only=True):
    """The statements of a Markov property, over which it iterates. They are all there if it is `complete`."""

    question: MarkovQuestion
    definition: str
    statements: list[Statement]
    complete: bool

    suffixes = LIST_SUFFIXES

    def __iter__(self) -> Iterator[Statement]:
        """Raises Undecided if the verdict is unknown."""
        self._require_verdict()
        return iter(self.statements)

    def __len__(self) -> int:
        self._require_verdict()
        return len(self.statements)

    def report(self) -> Report:
        return with_statements(super().report(), self.statements, self.complete)

    def _asking(self) -> str:
        return f"Which statements has the {self.question.property} property?"

    def _headline(self) -> str:
        size = counted(len(self.statements), "statement")
        size = size if self.complete else f"more than the {size} listed{AT_LIMIT}"
        return f"The {self.question.property} property has {size}."

    def _effect_of_marks(self, graph: Graph) -> str | None:
        is_minimal = self.question.property == "minimal"
        return about_observed_nodes(graph) if is_minimal else super()._effect_of_marks(graph)

    def _definitions(self) -> Iterator[str]:
        yield from [f"Definition: {stored.definition(self.definition)}.", *order_line(self.question.order)]
