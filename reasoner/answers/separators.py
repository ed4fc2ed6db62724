"""The question and the answer of `separators`."""

from collections.abc import Iterator, Sequence

from reasoner.answers.answer import Answer
from reasoner.answers.lists import HEADER, LIST_SUFFIXES, set_lines
from reasoner.graphs.graph import Graph
from reasoner.kernel.adjustment import Which
from reasoner.kernel.question import Question
from reasoner.logic.names import spell_all
from reasoner.logic.statement import Statement
from reasoner.views import markup
from reasoner.views.phrases import about_observed_nodes, counted
from reasoner.views.questions import restriction_parts
from reasoner.views.report import Part, Picture, Report


class SeparatorsQuestion(Question, frozen=True, kw_only=True):
    """Which sets separate `a` from `b`, with all of `include` and otherwise only nodes of `among`?"""

    graph: Graph
    a: frozenset[str]
    #: With none, the question is for the Markov blanket, which separates `a` from all other observed nodes.
    b: frozenset[str] | None = None
    include: frozenset[str] = frozenset()
    among: frozenset[str] | None = None
    which: Which


class SeparatorsAnswer(Answer, frozen=True, kw_only=True):
    """Sets of names that separate, over which it iterates. The empty set is one like any other."""

    question: SeparatorsQuestion
    separators: tuple[tuple[str, ...], ...] | None = None
    complete: bool | None = None

    suffixes = LIST_SUFFIXES

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        """Raises Undecided if the verdict is unknown."""
        self._require_verdict()
        return iter(self.separators or ())

    def __len__(self) -> int:
        self._require_verdict()
        return len(self.separators or ())

    def report(self) -> Report:
        return super().report()._replace(rows=self._rows(), is_cut=not self.complete)

    def _rows(self) -> Iterator[Sequence[str]]:
        yield HEADER
        for names in self:
            yield spell_all(self.question.a), spell_all(self._other_side(names)), spell_all(names)

    def _other_side(self, separator: Sequence[str]) -> frozenset[str]:
        asked = self.question
        return asked.b or frozenset(asked.graph.observed).difference(asked.a, separator)

    def _asking(self) -> str:
        others = markup.names(self.question.b or ()) or "all other nodes"
        return f"Which sets separate {markup.names(self.question.a)} from {others}?"

    def _asked(self) -> Iterator[Part]:
        yield from super()._asked()
        yield from restriction_parts(self.question.include, self.question.among)

    def _headline(self) -> str:
        asked = self.question
        if asked.b is None:
            return f"The Markov blanket of {markup.names(asked.a)}."
        between = f"{markup.names(asked.a)} from {markup.names(asked.b)}"
        if self.verdict == "no":
            is_restricted = (
                asked.include or asked.among is not None or asked.graph.observed != asked.graph.nodes
            )
            return f"No: no set{' of those allowed' if is_restricted else ''} separates {between}."
        if asked.which == "all":
            return f"{counted(len(self), 'minimal separator')} of {between}."
        return f"A {asked.which} separator of {between}."

    def _parts(self) -> Iterator[Part]:
        yield Part(set_lines(self.separators or (), self.complete, self._statements()))

    def _statements(self) -> Iterator[Statement]:
        """One for each separator. A blanket, which is the only one, may leave no other side."""
        for names in self.separators or ():
            if others := self._other_side(names):
                yield Statement(self.question.a, others, frozenset(names))

    def _picture(self) -> Picture:
        is_blanket = self.question.b is None
        roles = (
            ("asked about", "all others", "blanket")
            if is_blanket
            else ("one side", "other side", "separator")
        )
        return Picture(self.question.graph, next(self._statements(), None), roles=roles)

    def _effect_of_marks(self, graph: Graph) -> str:
        return about_observed_nodes(graph)
