"""The question and the answer of `census`."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct, field

from reasoner.answers.answer import Answer
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.kernel.certificate import Number
from reasoner.kernel.question import Axiomatic
from reasoner.logic.axioms import Axioms
from reasoner.views import stored
from reasoner.views.phrases import counted
from reasoner.views.report import Listed, Part
from reasoner.views.saving import DOCUMENT_SUFFIXES

Ask: TypeAlias = Literal[
    "check", "closed", "compositional", "maximal", "edge-maximal", "models", "representable", "gaussian"
]

#: These are about each model's closure under the axioms.
ABOUT_CLOSURES: tuple[Ask, ...] = "compositional", "gaussian"
#: These have a column for each set of axioms.
WITH_AXIOMS: tuple[Ask, ...] = "check", "closed", *ABOUT_CLOSURES

_GRAPHS_THAT: dict[Ask, str] = {
    "closed": "whose model is closed under the axioms",
    "compositional": "whose model, once closed under the axioms, is a compositional graphoid",
    "maximal": "that are maximal",
    "edge-maximal": "whose model changes with any edge between non-adjacent nodes that the kind allows",
    "representable": "to which some distribution is faithful",
    "gaussian": "whose model, once closed under the axioms, is that of a regular Gaussian",
}
#: For each heading of `edge-maximal`, the graphs that fail there.
_NOT_EDGE_MAXIMAL = {
    "edge-maximal": "that are not edge-maximal",
    "of those, maximal": "that are edge-maximal, yet have a pair with neither an edge nor a separator",
}


class CensusQuestion(Axiomatic, frozen=True, kw_only=True):
    """What is the answer to `ask` for each graph of this kind and size?"""

    kind: Kind
    nodes: int
    ask: Ask
    start: str | None = field(default=None, name="from")
    to: str = "global"
    compare: bool = False

    def criteria(self) -> str | None:
        return KINDS[self.kind].criterion

    @cached_property
    def columns(self) -> list[Axioms]:
        """With `compare`, the axioms as they are, and then with S5, with S6, and with both."""
        further = [(), ("S5",), ("S6",), ("S5", "S6")] if self.compare else [()]
        return list(dict.fromkeys(Axioms.named([*self.axioms, *more], self.rules.own) for more in further))

    @cached_property
    def headings(self) -> list[str]:
        if self.ask in WITH_AXIOMS:
            return list(map(str, self.columns))
        if self.ask == "edge-maximal":
            return list(_NOT_EDGE_MAXIMAL)
        return [] if self.ask == "models" else [self.ask]


class Column(Struct, frozen=True):
    """The numbers of graphs with each answer, and the smallest that fail and that are undecided."""

    heading: str
    holds: Number
    fails: Number
    unknown: Number
    undefined: Number
    failing: tuple[str, ...]
    undecided: tuple[str, ...]


class CensusAnswer(Answer, frozen=True, kw_only=True):
    """How many graphs there are, and for how many of them the answer is yes."""

    question: CensusQuestion
    graphs: Number | None = None
    labelled: Number | None = None
    holds: Number | None = None
    columns: tuple[Column, ...] = ()
    #: The distinct models of the labelled graphs, and their number up to renaming.
    models: Number | None = None
    types: Number | None = None

    suffixes = DOCUMENT_SUFFIXES

    def _asking(self) -> str:
        asked = self.question
        return (
            f"A census of the graphs of the kind {asked.kind} on {counted(asked.nodes, 'node')}: {asked.ask}."
        )

    def _headline(self) -> str:
        asked = self.question
        which = f"{'' if KINDS[asked.kind].is_acyclic else 'simple '}graphs of the kind {asked.kind}"
        numbers = f"{self.graphs:,} up to isomorphism, and {self.labelled:,} labelled"
        return f"On {counted(asked.nodes, 'node')}, the {which} number {numbers}."

    def _definitions(self) -> Iterator[str]:
        yield f"Each is read by {self.criterion}."

    def _parts(self) -> Iterator[Part]:
        if self.models is not None:
            yield Part(
                [f"They have {counted(self.models, 'distinct model')}, or {self.types:,} up to renaming."]
            )
            return
        yield Part(list(self._counts()))
        for column in self.columns:
            under = f" under {column.heading}" if self.question.ask in WITH_AXIOMS else ""
            for label, graphs in (
                (_NOT_EDGE_MAXIMAL.get(column.heading, f"that fail{under}"), column.failing),
                (f"that are undecided{under}", column.undecided),
            ):
                if graphs:
                    yield Part([f"The smallest {label}:", Listed.of(graphs, stored.graph)])

    def _counts(self) -> Iterator[str | Listed]:
        question = self.question
        gives = f"for which the {question.start} property gives the {question.to} one"
        yield f"Graphs {_GRAPHS_THAT.get(question.ask, gives)}:"
        rows = []
        for column in self.columns:
            unknown = f", and {column.unknown:,} undecided" if column.unknown else ""
            asked = column.holds + column.fails + column.unknown
            rows.append((column.heading, f"{column.holds:,} of {asked:,}{unknown}"))
        yield Listed(rows, len(rows))
        if undefined := self.columns[0].undefined:
            yield f"For {undefined:,} more, pairwise is not defined: they have a ribbon, or are not maximal."
