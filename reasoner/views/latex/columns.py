"""Lists, proofs and tables in columns that fit the page, with no package.

A list's rows are paragraphs of boxes, so it breaks across pages, and its cells wrap in a narrow column.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest

from reasoner.views import markup
from reasoner.views.latex.sentences import Sentences
from reasoner.views.latex.widths import width
from reasoner.views.report import Line, Listed

MAX_LISTED, MAX_ROWS = 2_000, 400

# All widths are in em. A line of a paper in two columns has 22, and one of `article` has 34.
_NARROW_LINE = 22
#: A column up to this width never wraps. No column is made wider than `_WIDE` for its longest cell.
_SLIM, _WIDE = 7, 24
#: A box cannot break across pages, so a row with a longer cell is set as a paragraph.
_BOXED = 70
_GAP, _INDENT, _DEEPEST = 1.2, 1, 6
#: Of one block of a table, which in a narrow line is set in small type.
_BLOCK_WIDTH, _BLOCK_LINES, _WIDEST_CELL = 33, 36, 9


def _row_macro(widths: Sequence[float], is_numbered: bool) -> Iterator[str]:
    r"""Defines \row, with an argument for each column. The wide ones share what the slim ones leave."""
    fixed = _INDENT + _GAP * (len(widths) - 1) + sum(w for w in widths if w <= _SLIM)
    shared = sum(w for w in widths if w > _SLIM)
    yield rf"\def\row{''.join(f'#{i}' for i in range(1, len(widths) + 1))}{{\noindent\kern{_INDENT}em"
    if shared:
        yield rf"  \dimen8=\dimexpr\linewidth-{fixed + 0.01:.2f}em\relax"
        yield rf"  \ifdim\dimen8>{shared:.1f}em \dimen8={shared:.1f}em \fi"
    for i, w in enumerate(widths, start=1):
        size = f"{w:.1f}em" if w <= _SLIM else rf"{w / shared - 0.0005:.3f}\dimen8"
        side = "left" if is_numbered and i == 1 else "right"
        end = r"\par}" if i == len(widths) else rf"\kern{_GAP}em"
        yield rf"  \parbox[t]{{{size}}}{{\ragged{side}\strut#{i}\strut}}{end}"


def _widths(rows: Sequence[Sequence[str]]) -> list[float]:
    columns = (map(width, column) for column in zip_longest(*rows, fillvalue=""))
    return [round(min(max(column) + 0.2, _WIDE), 1) for column in columns]


def _is_boxed(row: Sequence[str]) -> bool:
    return all(width(cell) <= _BOXED for cell in row)


def _row(cells: Sequence[str]) -> str:
    return r"\row" + "".join(f"{{{cell}}}" for cell in cells)


def set_off(text: str, depth: int = 0) -> str:
    """An indented paragraph, whose further lines hang."""
    return rf"\setoff{{{_INDENT * (1 + min(depth, _DEEPEST))}em}}{{{text}}}"


SET_OFF = r"\def\setoff#1#2{\noindent\kern#1\hangindent=\dimexpr#1+1.5em\relax#2\par}"


def list_lines(listed: Listed, sentences: Sentences) -> Iterator[str]:
    rows = [list(map(sentences.cell, row)) for row in islice(listed.rows, MAX_LISTED)]
    widths = _widths(rows)
    has_columns = 1 < len(widths) <= 9
    yield from _row_macro(widths, is_numbered=False) if has_columns else ()
    for row in rows:
        cells = [*row, *[""] * (len(widths) - len(row))]
        yield _row(cells) if has_columns and _is_boxed(row) else set_off(r"\quad ".join(cells))
    if listed.length > len(rows):
        yield set_off(rf"\dots\ and {listed.length - len(rows):,} more, which are left out here.")


def proof_lines(proof: Sequence[Line], sentences: Sentences) -> Iterator[str]:
    marked = ([f"{x.number}.", markup.statement(x.statement), x.reason] if x.statement else [] for x in proof)
    rows = [list(map(sentences.text, row)) for row in marked]
    if steps := list(filter(None, rows)):
        number, statement, reason = _widths(steps)
        statement += _INDENT * min(max(line.depth for line in proof), _DEEPEST)
        yield from _row_macro([number, statement, reason], is_numbered=True)
    for line, row in zip(proof, rows, strict=True):
        if line.case:
            yield set_off(rf"\textit{{Case {line.case}.}}", line.depth - 1) + r"\nopagebreak"
        if not row:
            yield set_off(sentences.text(line.reason), line.depth)
            continue
        label, shown, why = row
        if _is_boxed(row):
            indent = rf"\leftskip={_INDENT * min(line.depth, _DEEPEST)}em " * bool(line.depth)
            yield _row([label, indent + shown, why])
        else:
            yield set_off(rf"\makebox[{number}em][r]{{{label}}}\kern{_GAP}em {shown}\quad {why}")


def _blocks(sizes: Sequence[float], room: float) -> Iterator[range]:
    """The fewest runs of neighbours that each fit the room."""
    start, used = 0, 0.0
    for end, size in enumerate(sizes):
        if end > start and used + size > room:
            yield range(start, end)
            start, used = end, 0
        used += size
    yield range(start, len(sizes))


def table_lines(cells: Sequence[Sequence[str]], sentences: Sentences) -> Iterator[str]:
    """A table that is too wide or too long is cut into blocks, which each repeat its labels."""
    shown = [list(map(sentences.cell, row)) for row in cells[: MAX_ROWS + 1]]
    has_labels = not shown[0][0]
    if not has_labels and sum(min(w, _WIDEST_CELL) + _GAP for w in _widths(shown)) > _BLOCK_WIDTH:
        shown, has_labels = [[str(i or "row"), *row] for i, row in enumerate(shown)], True
    widths = _widths(shown)
    sizes = [min(w, _WIDEST_CELL) + _GAP for w in widths]
    header, *rows = shown
    heights = [1 + max(map(width, row)) // _WIDEST_CELL for row in shown]
    for across in _blocks(sizes[has_labels:], _BLOCK_WIDTH - sizes[0] * has_labels):
        kept = [0] * has_labels + [i + has_labels for i in across]
        kinds = ["r" if widths[i] <= _WIDEST_CELL else f"p{{{_WIDEST_CELL}em}}" for i in kept]
        total = sum(sizes[i] for i in kept)
        for down in _blocks(heights[1:], _BLOCK_LINES - heights[0]):
            yield r"\begin{center}"
            if total > _NARROW_LINE:
                yield rf"\ifdim\linewidth<{total:.0f}em \scriptsize \tabcolsep=1.5pt \fi"
            yield rf"\begin{{tabular}}{{{kinds[0]}{'|' * has_labels}{''.join(kinds[1:])}}}"
            yield _table_row([header[i] for i in kept], kinds) + r" \hline"
            yield from (_table_row([rows[j][i] for i in kept], kinds) for j in down)
            yield r"\end{tabular}\end{center}"
    if len(cells) > len(shown):
        yield rf"Of the {len(cells) - 1:,} rows, only the first {MAX_ROWS} are shown.\par"


def _table_row(cells: Sequence[str], kinds: Sequence[str]) -> str:
    spelt = (cell if kind == "r" else rf"\raggedleft {cell}" for cell, kind in zip(cells, kinds, strict=True))
    row = " & ".join(spelt)
    # A bracket or a star would be read as an option of the line break before it.
    return "{}" * row.startswith(("[", "*")) + row + (r" \\" if kinds[-1] == "r" else r" \tabularnewline")
