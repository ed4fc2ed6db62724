"""The question and the answer of `derive`."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct

from reasoner.answers.answer import Answer
from reasoner.answers.lists import LIST_SUFFIXES, with_statements
from reasoner.distributions.classes import Within
from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.kernel.certificate import Number
from reasoner.kernel.premise_questions import Premises
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Universe
from reasoner.views import markup
from reasoner.views.illustrations import side_by_side
from reasoner.views.phrases import (
    AT_LIMIT,
    counted,
    describe_graph,
    member_noun,
    member_on,
    spell_graph,
    what_a_kind_assumes,
)
from reasoner.views.questions import graph_part, premise_parts, titled_distribution
from reasoner.views.report import Listed, Part, Picture, Report

_UNDECIDED_SHOWN = 20

Relation: TypeAlias = Literal["equal", "smaller", "larger", "incomparable"]


class Operation(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A marginal keeps its `variables`, and a conditional is given them. An intersection has an `other`."""

    name: Literal["dual", "marginal", "conditional", "intersection"]
    variables: tuple[str, ...] = ()
    other: "DeriveQuestion | None" = None

    def __str__(self) -> str:
        return markup.unmarked(self.phrase())

    def phrase(self) -> str:
        if self.other is not None:
            return f"the intersection with {self.other.phrase()}"
        if self.name == "dual":
            return "the dual"
        return f"the {self.name} on {markup.names(self.variables) or 'no variable'}"


class DeriveQuestion(Premises, frozen=True, kw_only=True):
    """What follows by the axioms, or `within` a class; or what does a `distribution` have?

    The `operations` then apply in turn. List the statements with all of `sides` on their sides, `size` given,
    or only the strongest.
    """

    #: All of them before the operations, where the premises or the graph do not name just these.
    variables: tuple[str, ...] = ()
    within: Within | None = None
    distribution: Distribution | Covariance | None = None
    #: For each weight or entry, how far rounding may have moved it.
    rounding: tuple[Fraction, ...] = ()
    tolerance: float | None = None
    operations: tuple[Operation, ...] = ()
    #: The model with which the result is compared.
    other: "DeriveQuestion | None" = None
    sides: tuple[str, ...] = ()
    size: int | None = None
    strongest: bool = False

    @cached_property
    def universe(self) -> Universe:
        return Universe(self.variables) if self.variables else super().universe

    @property
    def is_elementary(self) -> bool:
        """Whether the result is counted and listed in elementary statements."""
        others = (each.other for each in self.operations if each.other is not None)
        return self.rules.is_semigraphoid and all(other.is_elementary for other in others)

    def origin(self) -> str:
        """The model before the operations, as a phrase."""
        if self.distribution is not None:
            return (
                "the table's model" if isinstance(self.distribution, Distribution) else "the matrix's model"
            )
        if self.within is not None:
            return f"what is true of every {member_on(self.within, len(self.universe))} that has the premises"
        if self.graph is not None and self.start == "global" and not self.premises:
            return f"the model of the {describe_graph(self.graph)}"
        premises = "the premises" if self.graph else counted(len(self.premises), "premise")
        return f"the closure of {premises} under {self.rules}"

    def description(self) -> str:
        return markup.unmarked(self.phrase())

    def phrase(self) -> str:
        return self.origin() + (
            f" (then {', then '.join(map(Operation.phrase, self.operations))})" if self.operations else ""
        )


class Comparison(Struct, frozen=True):
    """How the model lies to another, with a statement that only it has, and one that only the other has."""

    relation: Relation
    only_here: Statement | None
    only_there: Statement | None


class DeriveAnswer(Answer, frozen=True, kw_only=True):
    """How many statements follow, and a list of the smallest, over which it iterates."""

    question: DeriveQuestion
    variables: tuple[str, ...] | None = None
    count: Number | None = None
    statements: tuple[Statement, ...] | None = None
    complete: bool | None = None
    #: Within a class or of a distribution: the statements that may hold too, and how many there are in all.
    undecided: tuple[Statement, ...] | None = None
    undecided_count: Number | None = None
    #: A graph whose model is exactly the closure, and the kinds among which one was looked for.
    graph: Graph | None = None
    searched: tuple[Kind, ...] = ()
    comparison: Comparison | None = None

    suffixes = LIST_SUFFIXES

    def __iter__(self) -> Iterator[Statement]:
        """Raises Undecided if the verdict is unknown."""
        self._require_verdict()
        return iter(self.statements or ())

    def __len__(self) -> int:
        self._require_verdict()
        return len(self.statements or ())

    def report(self) -> Report:
        report = with_statements(super().report(), self.statements or (), self.complete)
        return report._replace(
            about_rows=" The undecided statements are left out." * bool(self.undecided_count)
        )

    def _headline(self) -> str:
        asked = self.question
        count = counted(self.count or 0, member_noun(elementary=asked.is_elementary))
        rest = f", and {self.undecided_count:,} more may hold." if self.undecided_count else "."
        if asked.operations:
            return f"The result has {count}{rest}"
        if asked.distribution is not None:
            noun = "table" if isinstance(asked.distribution, Distribution) else "matrix"
            return f"The {noun} has {count}{rest}"
        if asked.within is not None:
            return f"Every {member_on(asked.within, len(asked.universe))} with the premises has {count}{rest}"
        return f"Under {asked.rules}, the premises give {count}{rest}"

    def _asking(self) -> str:
        return f"Which statements are in {self.question.phrase()}?"

    def _asked(self) -> Iterator[Part]:
        yield from _model_parts(self.question)

    def _pictures(self) -> list[Picture]:
        if self.graph is None:
            return []
        return side_by_side(self._picture(), Picture(self.graph, title="A graph that has exactly this model"))

    def _definitions(self) -> Iterator[str]:
        asked = self.question
        yield from super()._definitions()
        yield from what_a_kind_assumes(asked.within)
        if asked.operations:
            operations = ", then ".join(map(Operation.phrase, asked.operations))
            yield f"It starts from {asked.origin()}, and takes {operations}."
        if self.variables and (asked.operations or asked.variables):
            yield f"Variables: {markup.names(self.variables)}."

    def _parts(self) -> Iterator[Part]:
        yield Part(list(self._lines()))
        if self.undecided:
            yield Part(["Undecided:", Listed.of(self.undecided, markup.statement, _UNDECIDED_SHOWN)])
        if self.comparison is not None and self.question.other is not None:
            yield Part(
                list(_comparison_lines(self.comparison, self.question.other.phrase())), title="Comparison"
            )

    def _lines(self) -> Iterator[str]:
        question = self.question
        if question.strongest:
            yield "Listed: those that no other gives by decomposition and weak union."
        if question.sides:
            yield f"Listed: those with {markup.names(question.sides)} on their sides."
        if question.size is not None:
            yield f"Listed: those with {counted(question.size, 'variable')} given."
        if not self.complete:
            yield f"Only the {len(self.statements or ()):,} smallest are listed{AT_LIMIT}."
        if self.variables == ():
            yield "It has no variables."
        elif self.graph is not None:
            edges = spell_graph(self.graph) if self.graph.edges else "with no edges"
            yield f"This is exactly the model of the {KINDS[self.graph.kind].title} {edges}"
        elif self.searched:
            dags = ", and of no DAG" if "dag" in self.searched else ""
            yield f"This is the model of no undirected graph{dags}."


def _model_parts(question: DeriveQuestion) -> Iterator[Part]:
    """What a model is made from, and so on for the models that it meets."""
    yield from map(graph_part, question.graphs())
    yield from premise_parts(question)
    if question.distribution is not None:
        yield titled_distribution(question.distribution)
    met = [each.other for each in question.operations if each.other is not None]
    others = [(f"Intersection{f' {n}' * (len(met) > 1)}", other) for n, other in enumerate(met, start=1)]
    for role, other in [*others, *([("The other model", question.other)] if question.other else [])]:
        for part in _model_parts(other):
            yield part._replace(title=f"{role}: {part.title[0].lower()}{part.title[1:]}")


def _comparison_lines(comparison: Comparison, other: str) -> Iterator[str]:
    verbs: dict[Relation, str] = {
        "equal": "equals",
        "smaller": "lies strictly inside",
        "larger": "strictly contains",
        "incomparable": "neither contains nor lies inside",
    }
    yield f"This model {verbs[comparison.relation]} {other}."
    if comparison.only_here is not None:
        yield f"Only this one has {markup.statement(comparison.only_here)}."
    if comparison.only_there is not None:
        yield f"Only the other has {markup.statement(comparison.only_there)}."
