"""What an answer has to show. Text, pages and LaTeX all render the same report."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import Verdict
from reasoner.kernel.question import Question
from reasoner.logic.statement import Statement


class Line(NamedTuple):
    """A step of a proof, or else the remark `reason` on how it goes on."""

    depth: int
    number: int | None
    statement: Statement | None
    rule: str
    reason: str
    cites: tuple[int, ...] = ()


class Part(NamedTuple):
    """A few lines of text. Below them may come a proof or a table, and remarks on that."""

    text: Sequence[str] = ()
    proof: Sequence[Line] = ()
    #: A table, with its header first.
    cells: Sequence[Sequence[str]] = ()
    remarks: Sequence[str] = ()
    heading: str = ""
    #: In an appendix: the parts that stand under this heading.
    inner: Sequence["Part"] = ()


class Picture(NamedTuple):
    """A graph, with a statement's sets in colour. A walk shows that it is not separated."""

    graph: Graph
    statement: Statement | None = None
    walk: Walk | None = None
    is_separated: bool = False


class Dot(NamedTuple):
    """One test in a plot."""

    statement: Statement
    effect: float | None
    #: Adjusted for the number of tests.
    p: float
    is_rejected: bool


class Plot(NamedTuple):
    """Tests, the worst first, against the level `alpha`."""

    dots: Sequence[Dot]
    alpha: float


class AxiomSet(NamedTuple):
    """A set of axioms in a lattice, and the number of the part of the appendix that settles it."""

    label: str
    #: Whether it suffices: yes, no or unknown.
    verdict: str
    is_boundary: bool
    part: int


class Report(NamedTuple):
    """The iterables are worked out as they are read, and can be read once."""

    verdict: Verdict
    question: Question
    headline: str
    #: The graph, the premises and the assumptions under which the headline holds.
    setting: Iterable[str]
    parts: Iterable[Part]
    #: Parts that are too long for a terminal.
    appendix: Iterable[Part]
    picture: Picture | None
    notes: Sequence[str]
    #: The statements of an answer that is a list of them.
    statements: Sequence[Statement] | None = None
    #: The lines of an answer that is a graph, in dagitty's language.
    graph_text: Sequence[str] = ()
    #: The rows of an answer that is a list, with their header first; and whether a limit cut it short.
    rows: Iterable[Sequence[str | float | None]] = ()
    is_cut: bool = False
    #: What else to say once the rows are saved.
    about_rows: str = ""
    #: Each lattice has a title, and its sets of axioms by size, the largest first.
    lattices: Iterable[tuple[str, list[list[AxiomSet]]]] = ()
    #: If there is one, a saved picture shows it in place of the graph.
    plot: Plot | None = None

    def all_parts(self) -> list[Part]:
        """The parts, and then any list of statements or graph."""
        listed = [*map(str, self.statements or ()), *self.graph_text]
        return [*self.parts, *([Part(listed)] if listed else ())]
