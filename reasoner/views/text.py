"""A report as plain text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from reasoner.errors import one_line
from reasoner.views.markup import unmarked
from reasoner.views.report import Line, Listed, Report, count_names

_ALIGN_UP_TO = 56
_ROWS = 40
#: Of a proof with more names than this, only the ends are shown.
_NAMES = 1_000_000


def plain(text: str) -> str:
    """The lines with each control character spelt out, so that none can act on a terminal."""
    return "\n".join(map(one_line, text.split("\n")))


def to_text(report: Report, *, with_statements: bool = True) -> str:
    """Beside a list of statements or a graph, the other lines are comments, so that the text reads back."""
    lines: Iterable[str] = map(unmarked, _lines(report))
    if report.statements is not None or report.graph_text:
        listed = map(str, (report.statements or ()) if with_statements else ())
        lines = [*listed, *report.graph_text, *(f"# {line}" for line in lines if line)]
    return "\n".join(map(one_line, lines))


def _lines(report: Report) -> Iterator[str]:
    yield from [report.finding, *report.setting]
    for number, part in enumerate(report.parts):
        # A heading sets its part off well enough, so only the first needs a blank line too.
        yield from [""] * (number == 0 or not part.heading) + [part.heading] * bool(part.heading)
        for block in part.text:
            yield from [block] if isinstance(block, str) else _list_lines(block)
        yield from [*_proof_lines(part.proof), *_table_lines(part.cells, part.shown), *part.remarks]
    if report.notes:
        yield from ["", *(f"Note: {note}" for note in report.notes)]


def _list_lines(listed: Listed) -> Iterator[str]:
    if listed.lines is not None:
        yield from islice(listed.lines, listed.shown)
    else:
        rows = [list(map(unmarked, row)) for row in islice(listed.rows, listed.shown)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield from (("  " + "   ".join(map(str.ljust, row, widths))).rstrip() for row in rows)
    if listed.shown is not None and listed.length > listed.shown:
        yield f"  … and {listed.length - listed.shown:,} more (--json has them all)"


def _proof_lines(lines: Sequence[Line]) -> Iterator[str]:
    if count_names(lines) > _NAMES and len(lines) > _ROWS:
        gap = Line(0, None, None, "", f"… {len(lines) - _ROWS:,} more lines (--json has them all)")
        lines = [*lines[: _ROWS // 2], gap, *lines[-_ROWS // 2 :]]
    digits = len(str(max((line.number or 0 for line in lines), default=0)))
    texts = [
        "" if x.number is None else f"{'    ' * x.depth}{x.number:>{digits}}. {x.statement}" for x in lines
    ]
    width = max((len(text) for text in texts if len(text) <= _ALIGN_UP_TO), default=0)
    for line, text in zip(lines, texts, strict=True):
        yield f"  {text:<{width}}   {line.reason}" if text else f"  {'    ' * line.depth}{line.reason}"


def _table_lines(cells: Sequence[Sequence[str]], rows: int | None) -> Iterator[str]:
    shown = [list(map(unmarked, row)) for row in cells[: (rows or _ROWS) + 1]]
    widths = [max(map(len, column)) for column in zip(*shown, strict=True)]
    yield from ("  " + "  ".join(map(str.rjust, row, widths)) for row in shown)
    if rows is None and len(cells) > len(shown):
        yield f"  … and {len(cells) - len(shown):,} more rows (--json has them all)"
