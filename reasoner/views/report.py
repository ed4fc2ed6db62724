"""What an answer has to show. Text, pages and LaTeX all render the same report.

Its sentences, headings and cells have the marks of `markup.py`. Its notes and its `rows` are plain.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import Verdict
from reasoner.kernel.question import Question
from reasoner.logic.rules import Rule
from reasoner.logic.statement import Statement
from reasoner.views import markup

_Item = TypeVar("_Item")


class Line(NamedTuple):
    """A step of a proof, or else the remark `reason` on how it goes on."""

    depth: int
    number: int | None
    statement: Statement | None
    rule: str
    reason: str
    cites: tuple[int, ...] = ()
    #: If a rule is applied: that rule, and what it takes and gives, before symmetry is folded away.
    axiom: Rule | None = None
    takes: tuple[Statement, ...] = ()
    gives: tuple[Statement, ...] = ()
    #: On the first line of a case: its label, such as 2.1.
    case: str = ""


def count_names(proof: Sequence[Line]) -> int:
    return sum(len(each) for line in proof if line.statement for each in line.statement.sets)


class Picture(NamedTuple):
    """A graph, with a statement's sets in colour. A walk shows that it is not separated."""

    graph: Graph
    statement: Statement | None = None
    walk: Walk | None = None
    is_separated: bool = False
    #: For a page: what the graph is, in plain text, and what its key calls the three sets and the walk.
    title: str = "The graph"
    roles: tuple[str, str, str] = ("left side", "right side", "given")
    walk_role: str = "active path"
    #: Whether it is known not to be separated, even if there is no walk to show.
    is_connected: bool = False

    @property
    def has_caption(self) -> bool:
        """Whether it is known what the graph says of the statement."""
        return self.statement is not None and (
            self.walk is not None or self.is_separated or self.is_connected
        )


class Listed(NamedTuple):
    """A list, whose rows may have several columns. A terminal shows its start, and a page all of it."""

    #: They are worked out as they are read.
    rows: Iterable[Sequence[str]]
    length: int
    #: How many a terminal shows, if not all.
    shown: int | None = None
    #: For each row, the sets that a page colours when it is chosen. Otherwise those of its first statement.
    sets: Iterable[Statement] = ()
    #: What a terminal shows in place of `rows` in aligned columns: a line for each row. A long list can
    #: leave out the marks here, which saves making and dropping them.
    lines: Iterable[str] | None = None

    @staticmethod
    def of(items: Sequence[_Item], spelling: Callable[[_Item], str], shown: int | None = None) -> "Listed":
        """A list with one column."""
        return Listed(((spelling(item),) for item in items), len(items), shown)


class Part(NamedTuple):
    """A few lines of text. Below them may come a proof or a table, and remarks on that."""

    #: A line that starts with a space is set off from the others.
    text: Sequence[str | Listed] = ()
    proof: Sequence[Line] = ()
    #: A table, with its header first.
    cells: Sequence[Sequence[str]] = ()
    remarks: Sequence[str] = ()
    heading: str = ""
    #: In an appendix: the parts that stand under this heading.
    inner: Sequence["Part"] = ()
    #: What a page shows while this part is being read, if not the report's pictures.
    picture: Picture | None = None
    #: A heading for a page and for LaTeX, where the terminal has none.
    title: str = ""
    #: Whether it only lists what a picture shows.
    is_drawn: bool = False
    #: How many rows of the table a terminal shows. If it is set, a remark must mention the others.
    shown: int | None = None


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
    #: The answer in one sentence.
    finding: str
    #: The graph, the premises and the assumptions under which the headline holds.
    setting: Iterable[str]
    parts: Iterable[Part]
    #: Parts that are too long for a terminal.
    appendix: Iterable[Part]
    picture: Picture | None
    notes: Sequence[str]
    #: The rest of the question, such as its premises, which the user of a terminal has just typed.
    asked: Iterable[Part] = ()
    #: The pictures of a page, if there are others than `picture`.
    pictures: Iterable[Picture] = ()
    #: Whether the kernel checked all the evidence, and what it leaves unchecked even so.
    is_checked: bool = False
    caveats: Callable[[], Sequence[str]] = tuple
    #: The statements of an answer that is a list of them.
    statements: Sequence[Statement] | None = None
    #: The lines of an answer that is a graph, in dagitty's language.
    graph_text: Sequence[str] = ()
    #: What a page and LaTeX show in place of those lines.
    in_place_of_text: Part | None = None
    #: The rows of an answer that is a list, with their header first; and whether a limit cut it short.
    rows: Iterable[Sequence[str | float | None]] = ()
    is_cut: bool = False
    #: What else to say once the rows are saved.
    about_rows: str = ""
    #: Each lattice has a title, and its sets of axioms by size, the largest first.
    lattices: Iterable[tuple[str, list[list[AxiomSet]]]] = ()
    #: If there is one, a saved picture shows it in place of the graph.
    plot: Plot | None = None

    @property
    def headline(self) -> str:
        return markup.unmarked(self.finding)

    def all_parts(self) -> list[Part]:
        """The parts for a page or LaTeX. A list of statements, or a new graph, comes before all others."""
        listed = [Part([Listed.of(self.statements, markup.statement)])] if self.statements else []
        return [*listed, *filter(None, [self.in_place_of_text]), *self.parts]
