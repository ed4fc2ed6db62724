"""Lists, proofs and tables in columns that fit the page, with no package.

A list's rows are paragraphs of boxes, so it breaks across pages, and its cells wrap in a narrow column.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from reasoner.views import markup
from reasoner.views.blocks import blocks
from reasoner.views.latex.sentences import Sentences
from reasoner.views.latex.widths import least_width, width
from reasoner.views.report import Line, Listed

MAX_LISTED, MAX_ROWS = 2_000, 400

# All widths are in em. A line of a paper in two columns has 22, and one of `article` has 34.
#: A column up to this width never wraps. No column is made wider than `_WIDE` for its longest cell.
_SLIM, _WIDE = 7, 24
#: A box cannot break across pages, so a row with a longer cell is set as a paragraph.
_BOXED = 70
#: Edges, or more than a few other entries, that are this narrow stand side by side.
_FEW, _TILED = 4, 15
_GAP, _INDENT, _DEEPEST = 1.2, 1, 6
#: Of one block of a table, which fits a narrow line in small type.
_BLOCK_WIDTH, _BLOCK_LINES, _WIDEST_CELL = 33, 36, 14
#: A table up to this width is cut only if TeX finds that the line does not hold it.
_WHOLE_WIDTH = 70


class _Column(NamedTuple):
    """The width that it needs, and the width at which no cell wraps."""

    least: float
    most: float


def _columns(rows: Sequence[Sequence[str]]) -> Iterator[_Column]:
    for cells in zip_longest(*rows, fillvalue=""):
        boxed = [cell for cell in cells if _is_boxed([cell])]
        most = min(max(map(width, boxed), default=_WIDE), _WIDE) + 0.2
        least = max([min(most, _SLIM), *map(least_width, boxed)])
        yield _Column(round(least, 1), round(max(least, most), 1))


def _row_macro(columns: Sequence[_Column], is_numbered: bool) -> Iterator[str]:
    r"""Defines \row, with an argument for each column. The columns that would wrap share the spare room."""
    arguments = [f"#{i}" for i in range(1, len(columns) + 1)]
    needed = _INDENT + _GAP * (len(columns) - 1) + sum(column.least for column in columns) + 0.1
    wanted = sum(most - least for least, most in columns)
    yield rf"\def\row{''.join(arguments)}{{\dimen8=\dimexpr\linewidth-{needed:.1f}em\relax"
    yield from [rf"  \ifdim\dimen8>{wanted:.1f}em \dimen8={wanted:.1f}em \fi"] * bool(wanted)
    run_in = set_off(r"\quad ".join(arguments))
    yield rf"  \ifdim\dimen8<0pt {{{run_in}}}\else \noindent\kern{_INDENT}em"
    for argument, (least, most) in zip(arguments, columns, strict=True):
        size = rf"\dimexpr{least}em+{(most - least) / wanted:.4f}\dimen8" if most > least else f"{least}em"
        side = "left" if is_numbered and argument == "#1" else "right"
        end = r"\par\fi}" if argument == arguments[-1] else rf"\kern{_GAP}em"
        yield rf"  \parbox[t]{{{size}}}{{\ragged{side}\strut{argument}\strut}}{end}"


def _is_boxed(row: Sequence[str]) -> bool:
    return all(width(cell) <= _BOXED for cell in row)


def _row(cells: Sequence[str]) -> str:
    return r"\row" + "".join(f"{{{cell}}}" for cell in cells)


def set_off(text: str, indent: float = _INDENT) -> str:
    """An indented paragraph, whose further lines hang."""
    return rf"\setoff{{{indent:.3g}em}}{{{text}}}"


SET_OFF = r"\def\setoff#1#2{\noindent\kern#1\hangindent=\dimexpr#1+1em\relax#2\par}"


def list_lines(listed: Listed, sentences: Sentences, are_edges: bool) -> Iterator[str]:
    rows = [list(map(sentences.cell, row)) for row in islice(listed.rows, MAX_LISTED)]
    columns = list(_columns(rows))
    if (
        len(columns) == 1
        and (are_edges or len(rows) > _FEW)
        and max(width(cell) for (cell,) in rows) <= _TILED
    ):
        yield rf"\def\tile#1{{\makebox[{columns[0].most + _GAP:.1f}em][l]{{#1}}\hskip0pt\ignorespaces}}"
        yield from [rf"{{\leftskip={_INDENT}em", *(rf"\tile{{{cell}}}" for (cell,) in rows), r"\par}"]
    else:
        has_columns = 1 < len(columns) <= 9
        yield from _row_macro(columns, is_numbered=False) if has_columns else ()
        for row in rows:
            cells = [*row, *[""] * (len(columns) - len(row))]
            yield _row(cells) if has_columns and _is_boxed(row) else set_off(r"\quad ".join(cells))
    if listed.length > len(rows):
        yield set_off(rf"\dots\ and {listed.length - len(rows):,} more, which are left out here.")


def proof_lines(proof: Sequence[Line], sentences: Sentences) -> Iterator[str]:
    marked = ([f"{x.number}.", markup.statement(x.statement), x.reason] if x.statement else [] for x in proof)
    rows = [list(map(sentences.text, row)) for row in marked]
    margin = 0.0
    if steps := list(filter(None, rows)):
        number, statement, reason = _columns(steps)
        deepest = _indent(max(line.depth for line in proof))
        statement = _Column(round(statement.least + deepest, 1), statement.most + deepest)
        margin = _INDENT + number.most + _GAP
        yield from _row_macro([number, statement, reason], is_numbered=True)
    for line, row in zip(proof, rows, strict=True):
        if line.case:
            yield (
                set_off(rf"\textit{{Case {line.case}.}}", margin + _indent(line.depth - 1)) + r"\nopagebreak"
            )
        if row:
            yield from _step(row, margin, _indent(line.depth))
        else:
            yield set_off(
                sentences.text(line.reason), margin + _indent(line.depth) if line.depth else _INDENT
            )


def _indent(depth: int) -> int:
    return _INDENT * min(depth, _DEEPEST)


def _step(row: Sequence[str], margin: float, indent: int) -> Iterator[str]:
    """A statement or a reason that is too long for its column gets whole lines."""
    number, statement, reason = row
    beside = reason if _is_boxed([reason]) else ""
    if _is_boxed([statement]):
        yield _row([number, rf"\hspace*{{{indent}em}}" * bool(indent) + statement, beside])
    else:
        yield set_off(rf"\llap{{{number}\kern{_GAP + indent}em}}{statement}", margin + indent)
        yield from [r"\nopagebreak" + _row(["", "", beside])] * bool(beside)
    if not beside:
        yield r"\nopagebreak" + set_off(reason, margin + indent + _INDENT)


def _widths(rows: Sequence[Sequence[str]]) -> list[float]:
    return [max(map(width, column)) for column in zip(*rows, strict=True)]


def _kind(column: Sequence[str], widest: float) -> str:
    """Numbers stand to the right, and all else to the left."""
    if widest > _WIDEST_CELL:
        return f"p{{{_WIDEST_CELL}em}}"
    return "l" if any(re.search(r"\\indep|[A-Za-z]{2}\Z", cell) for cell in column) else "r"


#: \fit sets a table in the largest type that the line holds, and \place puts it on the page.
_FIT = [
    r"\def\fitas#1#2{\ifdim\wd2>\linewidth \setbox2\hbox{#1#2}\fi}",
    r"\def\fit#1{\setbox2\hbox{#1}\fitas{\footnotesize\tabcolsep=4pt}{#1}%",
    r"  \fitas{\scriptsize\tabcolsep=3pt}{#1}\fitas{\scriptsize\tabcolsep=1.5pt}{#1}}",
    r"\def\place{\medskip{\centering\leavevmode\box2\par}\medskip}\def\arraystretch{1.15}",
]


def table_lines(cells: Sequence[Sequence[str]], sentences: Sentences) -> Iterator[str]:
    """A table that is too wide or too long is cut into blocks, which each repeat its labels."""
    shown = [list(map(sentences.cell, row)) for row in cells[: MAX_ROWS + 1]]
    is_matrix = not shown[0][0]
    if not is_matrix:  # Only the blocks of a cut table show these labels.
        shown = [[str(i or "row"), *row] for i, row in enumerate(shown)]
    header, *rows = shown
    widths = _widths(shown)
    kinds = [_kind([row[i] for row in rows], widest) for i, widest in enumerate(widths)]
    sizes = [min(w, _WIDEST_CELL) + _GAP for w in widths]
    widest = (max(map(width, row)) for row in shown)
    heights = [1 if w <= _WIDEST_CELL else 1 + w // (0.6 * _WIDEST_CELL) for w in widest]
    whole = range(0 if is_matrix else 1, len(header))
    cut = [[0, *(i + 1 for i in across)] for across in blocks(sizes[1:], _BLOCK_WIDTH - sizes[0])]
    total = sum(sizes[i] for i in whole)
    yield from [*_FIT, r"\nopagebreak"]
    for down in blocks(heights[1:], _BLOCK_LINES - heights[0]):
        block = [header, *(rows[j] for j in down)]
        pieces = (line for kept in cut for line in [*_tabular(block, kinds, kept), r"\place"])
        if total <= _BLOCK_WIDTH:
            yield from [*_tabular(block, kinds, whole), r"\place"]
        elif total <= _WHOLE_WIDTH:
            yield from _tabular(block, kinds, whole)
            yield from [r"\ifdim\wd2>\linewidth % The same table, cut up.", *pieces, r"\else\place\fi"]
        else:
            yield from pieces
    if len(cells) > len(shown):
        yield rf"Of the {len(cells) - 1:,} rows, only the first {MAX_ROWS} are shown.\par"


def _tabular(block: Sequence[Sequence[str]], kinds: Sequence[str], kept: Sequence[int]) -> Iterator[str]:
    """Of the columns that are kept. Column 0 has the labels."""
    kinds = [kinds[i] for i in kept]
    header, *rows = (_table_row([row[i] for i in kept], kinds) for row in block)
    yield rf"\fit{{\begin{{tabular}}{{{kinds[0]}{'|' * (kept[0] == 0)}{''.join(kinds[1:])}}}"
    # The strut keeps an exponent clear of the line above it.
    yield from [header + r" \hline \rule{0pt}{2.7ex}%", *rows, r"\end{tabular}}"]


def _table_row(cells: Sequence[str], kinds: Sequence[str]) -> str:
    spelt = (
        cell if kind in "lr" else rf"\raggedright {cell}" for cell, kind in zip(cells, kinds, strict=True)
    )
    row = " & ".join(spelt)
    # A bracket or a star would be read as an option of the line break before it.
    return "{}" * row.startswith(("[", "*")) + row + (r" \\" if kinds[-1] in "lr" else r" \tabularnewline")
