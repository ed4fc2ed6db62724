"""The question and the answer of `derive`."""

from collections.abc import Iterator

from reasoner.answers.answer import Answer
from reasoner.answers.lists import LIST_SUFFIXES, with_statements
from reasoner.graphs.edges import spell_edge
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.kernel.certificate import Number
from reasoner.kernel.premise_questions import Premises
from reasoner.logic.names import spell_all
from reasoner.logic.statement import Statement
from reasoner.views.phrases import counted, unit
from reasoner.views.report import Part, Report


class DeriveQuestion(Premises, frozen=True, kw_only=True):
    """What follows? List those with all of `sides` on their sides, `size` given, or only the strongest."""

    sides: tuple[str, ...] = ()
    size: int | None = None
    strongest: bool = False


class DeriveAnswer(Answer, frozen=True, kw_only=True):
    """How many statements follow, and a list of the smallest, over which it iterates."""

    question: DeriveQuestion
    count: Number | None = None
    statements: tuple[Statement, ...] | None = None
    complete: bool | None = None
    #: A graph whose model is exactly the closure, and the kinds among which one was looked for.
    graph: Graph | None = None
    searched: tuple[Kind, ...] = ()

    suffixes = LIST_SUFFIXES

    def __iter__(self) -> Iterator[Statement]:
        """Raises Undecided if the verdict is unknown."""
        self._require_verdict()
        return iter(self.statements or ())

    def __len__(self) -> int:
        self._require_verdict()
        return len(self.statements or ())

    def report(self) -> Report:
        return with_statements(super().report(), self.statements or (), self.complete)

    def _headline(self) -> str:
        asked = self.question
        return f"Under {asked.rules}, the premises give {counted(self.count or 0, unit(asked))}."

    def _parts(self) -> Iterator[Part]:
        yield Part(list(self._lines()))

    def _lines(self) -> Iterator[str]:
        question = self.question
        if question.strongest:
            yield "Listed: those that no other gives by decomposition and weak union."
        if question.sides:
            yield f"Listed: those with {spell_all(question.sides)} on their sides."
        if question.size is not None:
            yield f"Listed: those with {counted(question.size, 'variable')} given."
        if not self.complete:
            yield f"Only the {len(self.statements or ()):,} smallest are listed (--limit)."
        if self.graph is not None:
            edges = "; ".join(map(spell_edge, self.graph.edges)) or "with no edges"
            yield f"This is exactly the model of the {KINDS[self.graph.kind].title} {edges}"
        elif self.searched:
            dags = ", and of no DAG" if "dag" in self.searched else ""
            yield f"This is the model of no undirected graph{dags}."
