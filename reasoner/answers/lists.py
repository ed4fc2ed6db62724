"""What the answers that are lists share."""

from collections.abc import Iterable, Iterator, Sequence

from reasoner.logic.names import spell_all
from reasoner.logic.statement import Statement
from reasoner.views.phrases import AT_LIMIT, braced
from reasoner.views.report import Listed, Report
from reasoner.views.saving import DOCUMENT_SUFFIXES, GRAPH_SUFFIXES

MORE = f"There are more{AT_LIMIT}."
_EMPTY = "  (the empty set)"
HEADER = "x", "y", "given"
LIST_SUFFIXES = (*DOCUMENT_SUFFIXES, ".csv", *GRAPH_SUFFIXES)


def set_lines(
    sets: Sequence[Sequence[str]], complete: bool | None, coloured: Iterable[Statement]
) -> list[str | Listed]:
    """`coloured` has, for each set, what a page colours when it is chosen."""
    rows = ((braced(names) + _EMPTY * (not names),) for names in sets)
    # The list may be long, and a terminal has no use for marks.
    lines = (f"  {{{spell_all(names)}}}{_EMPTY * (not names)}" for names in sets)
    return [*[Listed(rows, len(sets), sets=coloured, lines=lines)] * bool(sets), *[MORE] * (not complete)]


def with_statements(report: Report, statements: Sequence[Statement], complete: bool | None) -> Report:
    """The report, as that of a list of statements."""

    def rows() -> Iterator[Sequence[str]]:
        yield HEADER
        yield from (list(map(spell_all, statement.sets)) for statement in statements)

    return report._replace(statements=statements, rows=rows(), is_cut=not complete)
