"""The answer of `equivalent`."""

from collections.abc import Iterable, Iterator

from reasoner.answers.answer import Answer
from reasoner.answers.lists import MORE
from reasoner.graphs.evidence import Counterexample, Difference, Invariant, Walk
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import Equivalent
from reasoner.kernel.graph_questions import with_selected
from reasoner.logic.statement import Statement
from reasoner.views import markup
from reasoner.views.all_graphs import (
    connection_lines,
    counterexample_picture,
    graph_lines,
    invariant_part,
    reading_line,
    spell_reading,
)
from reasoner.views.phrases import about_observed_nodes, counted
from reasoner.views.questions import graph_part
from reasoner.views.report import Listed, Part, Picture
from reasoner.views.walks import active_role, walk_lines

_TITLES = "The first graph", "The second graph"


class EquivalentAnswer(Equivalent, Answer, frozen=True, kw_only=True):
    """Whether two graphs separate alike. After a no, just one of them separates `missing`.

    Or whether two kinds read all graphs alike. After a no, just one of them separates `missing` in `graph`.
    """

    #: For two kinds: whether `graph` is known to have the fewest nodes of all on which they differ.
    smallest: bool | None = None
    #: For two kinds: the active walk, by the one that does not separate.
    walks: tuple[Walk, ...] = ()
    #: If asked for: the statements of each graph's minimal list that the other does not separate.
    only_first: tuple[Statement, ...] | None = None
    only_second: tuple[Statement, ...] | None = None
    #: Whether no limit cut those lists short.
    complete: bool | None = None

    def caveats(self) -> list[str]:
        return (
            ["Its lists of other statements are not re-checked."]
            if self.only_first or self.only_second
            else []
        )

    def _hides_nodes(self) -> bool:
        """Then a model may have constraints that are no independences, such as Verma's."""
        return any(
            g.latent or g.selected or g.is_mag or g.shown_kind == "pag" or "<->" in g.edge_types
            for g in self.question.graphs()
        )

    def _headline(self) -> str:
        if self.question.kinds is None:
            what = "independences among their observed nodes" if self._hides_nodes() else "model"
            return self._sentence("the graphs", "have", "do not have", f"the same {what}")
        readings = " and ".join(map(spell_reading, self.question.readings()))
        return self._sentence(readings, "agree on every", "differ on some", "graph that fits both")

    def _asking(self) -> str:
        if self.question.kinds is None:
            return "Do the two graphs have the same separations?"
        readings = " and ".join(map(spell_reading, self.question.readings()))
        return f"Do {readings} agree on every graph that fits both?"

    def _asked(self) -> Iterator[Part]:
        yield from map(graph_part, self.question.graphs(), _TITLES)

    def _graph_labels(self) -> Iterable[str]:
        return "First graph", "Second graph"

    def _definitions(self) -> Iterator[str]:
        if self.question.kinds is not None:
            yield from dict.fromkeys(map(reading_line, self.question.readings()))

    def _parts(self) -> Iterator[Part]:
        evidence, missing = self.evidence, self.missing and markup.statement(self.missing)
        if isinstance(evidence, Invariant):
            yield invariant_part(evidence, self.question.clauses)
        elif isinstance(evidence, Counterexample) and self.graph is not None:
            broken = self.question.clauses[evidence.conclusion]
            having, lacking = map(spell_reading, (broken.having, broken.giving))
            yield Part(
                [
                    *graph_lines(self.graph, self.smallest),
                    f"As {having} it separates {missing}, and as {lacking} it does not.",
                    *connection_lines(broken, self.graph, evidence, self.walks),
                ],
                title="Counterexample",
            )
        elif self.missing is not None and (picture := self._picture()):
            having, lacking = ("second", "first") if self.separating else ("first", "second")
            lines = [f"The {having} graph separates {missing}, and the {lacking} does not."]
            graph, walk = picture.graph, picture.walk
            yield Part(
                [*lines, *walk_lines(walk, graph, with_selected(graph, self.missing))] if walk else lines
            )
            yield from self._lists()
        elif self.verdict == "yes" and self._hides_nodes():
            yield Part(["They may still differ in other constraints, and in their causal effects."])

    def _lists(self) -> Iterator[Part]:
        for which, listed in ("first", self.only_first), ("second", self.only_second):
            if listed is not None:
                heading = f"Only in the {which} graph's list: {counted(len(listed), 'statement')}."
                yield Part([heading, Listed.of(listed, markup.statement)])
        if self.complete is False:
            yield Part([MORE])

    def _picture(self) -> Picture | None:
        shown = self.evidence
        if isinstance(shown, Counterexample) and self.graph is not None:
            return counterexample_picture(
                self.question.clauses[shown.conclusion], self.graph, shown, self.walks
            )
        if isinstance(shown, Difference) and self.separating is not None:
            return Picture(self.question.graphs()[1 - self.separating], self.missing, shown.walk)
        return super()._picture()

    def _pictures(self) -> Iterator[Picture]:
        shown = self.evidence
        if isinstance(shown, Counterexample) and self.graph is not None and self.missing is not None:
            broken = self.question.clauses[shown.conclusion]
            walk = next(iter(self.walks), None)
            for reading, holds in (broken.having, True), (broken.giving, False):
                graph = reading.of(self.graph.nodes, self.graph.edges)
                title = f"The counterexample read as {spell_reading(reading)}"
                yield _compared(graph, title, self.missing, walk, holds=holds)
        walk = shown.walk if isinstance(shown, Difference) else None
        for number, (graph, title) in enumerate(zip(self.question.graphs(), _TITLES, strict=False)):
            if self.missing is None or self.separating is None:
                yield Picture(graph, title=title)
            else:
                yield _compared(
                    graph, title, with_selected(graph, self.missing), walk, holds=number == self.separating
                )

    def _effect_of_marks(self, graph: Graph) -> str:
        return about_observed_nodes(graph)


def _compared(graph: Graph, title: str, statement: Statement, walk: Walk | None, *, holds: bool) -> Picture:
    """One of two graphs that differ on the statement. The walk is in the one that does not separate it."""
    return Picture(
        graph,
        statement,
        None if holds else walk,
        holds,
        title,
        walk_role=active_role(graph),
        is_connected=not holds,
    )
