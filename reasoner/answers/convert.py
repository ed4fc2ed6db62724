"""The question and the answer of `convert`."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from reasoner.answers.answer import Answer
from reasoner.graphs.edges import MarkedEdge
from reasoner.graphs.graph import Graph
from reasoner.kernel.question import Question
from reasoner.views.markup import hint
from reasoner.views.phrases import about_observed_nodes, counted
from reasoner.views.questions import graph_part
from reasoner.views.report import Part, Picture, Report

Target: TypeAlias = Literal["cpdag", "mag", "pag", "admg", "moral", "dag"]


class TargetRow(NamedTuple):
    #: What the headline calls the result.
    title: str
    #: How to read its edges.
    key: str


TARGETS: dict[Target, TargetRow] = {
    "cpdag": TargetRow("The CPDAG", "A line is an arrow that equivalent DAGs have in both directions."),
    "mag": TargetRow(
        "A MAG", "An end is a tail iff it is an ancestor of the other end, or of a selected node."
    ),
    "pag": TargetRow("The PAG", f"A circle{hint(', written @,')} is an end at which equivalent MAGs differ."),
    "admg": TargetRow(
        "The latent projection", "Each edge stands for a path through latent nodes, with no collider."
    ),
    "moral": TargetRow("The moral graph", "A line joins two nodes iff all the others do not separate them."),
    "dag": TargetRow(
        "One DAG that has the same independences",
        "Others may have other arrows, so these need not be causal.",
    ),
}


class ConvertQuestion(Question, frozen=True, kw_only=True):
    """Which graph of this type stands for the observed nodes?"""

    graph: Graph
    to: Target


class ConvertAnswer(Answer, frozen=True, kw_only=True):
    """The new graph, which `save` writes and every command takes."""

    question: ConvertQuestion
    nodes: tuple[str, ...] | None = None
    edges: tuple[MarkedEdge, ...] | None = None
    #: The same, with its kind, marks and positions.
    graph: Graph | None = None

    def _rendered(self, suffix: str) -> str | bytes:
        self._require_verdict()  # A file must never hold the old graph in place of the new one.
        return super()._rendered(suffix)

    def report(self) -> Report:
        from reasoner.formats.graphs import dagitty

        report = super().report()
        if self.graph is None:
            return report
        text = dagitty.write(self.graph).split("\n")
        return report._replace(graph_text=text, in_place_of_text=graph_part(self.graph, "The new graph"))

    def _headline(self) -> str:
        size = f"{counted(len(self.nodes or ()), 'node')} and {counted(len(self.edges or ()), 'edge')}"
        return f"{TARGETS[self.question.to].title}, with {size}."

    def _asking(self) -> str:
        title = TARGETS[self.question.to].title
        return f"What is {title[0].lower()}{title[1:]}?"

    def _parts(self) -> Iterator[Part]:
        yield Part([TARGETS[self.question.to].key])

    def _picture(self) -> Picture | None:
        return None if self.graph is None else Picture(self.graph, title=TARGETS[self.question.to].title)

    def _pictures(self) -> Iterator[Picture]:
        yield Picture(self.question.graph, title="The given graph")
        yield from filter(None, [self._picture()])

    def _effect_of_marks(self, graph: Graph) -> str:
        if self.question.to == "admg":
            return "The latent nodes are left out. Any selected nodes stay, with their mark."
        return about_observed_nodes(graph)
