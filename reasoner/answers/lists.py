"""What the answers that are lists share."""

from collections.abc import Iterable, Iterator, Sequence

from reasoner.logic.names import spell_all
from reasoner.logic.statement import Statement
from reasoner.views.phrases import braced
from reasoner.views.report import Report
from reasoner.views.saving import DOCUMENT_SUFFIXES, GRAPH_SUFFIXES

MORE = "There are more (--limit)."
HEADER = "x", "y", "given"
LIST_SUFFIXES = (*DOCUMENT_SUFFIXES, ".csv", *GRAPH_SUFFIXES)


def set_lines(sets: Iterable[Sequence[str]], complete: bool | None) -> list[str]:
    lines = [f"  {braced(names)}{'' if names else '  (the empty set)'}" for names in sets]
    return lines if complete else [*lines, MORE]


def with_statements(report: Report, statements: Sequence[Statement], complete: bool | None) -> Report:
    """The report, as that of a list of statements."""

    def rows() -> Iterator[Sequence[str]]:
        yield HEADER
        yield from (list(map(spell_all, statement.sets)) for statement in statements)

    return report._replace(statements=statements, rows=rows(), is_cut=not complete)
