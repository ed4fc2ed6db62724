"""Graphs in rows and columns: whether a text is a table, and whether that is a matrix or a list of edges."""

import re

from reasoner.errors import InputError
from reasoner.formats import sheets
from reasoner.formats.graphs.draft import MAX_EDGES, Draft, Options
from reasoner.formats.graphs.edge_layout import HEADER_WITHIN, is_clear_header
from reasoner.formats.graphs.edge_lists import read_edge_list
from reasoner.formats.graphs.edge_types import looks_like_a_type
from reasoner.formats.graphs.matrices import is_matrix_coding, read_matrix
from reasoner.formats.graphs.squares import Square, find_square, is_entry
from reasoner.formats.numerals import is_number
from reasoner.formats.sheets import Row, Sheet

#: R prints [,1] [,2] above a matrix that has no names, and [1,] before each row.
_R_MARGINS = re.compile(r"^[ \t]*+(?:(?:\[,\d+\][ \t]*+)++$|\[\d+,\])", re.MULTILINE)


def _sheet(text: str) -> Sheet:
    return sheets.read_sheet(_R_MARGINS.sub("", text) if ",]" in text else text)


def _is_comment(row: Row) -> bool:
    return row.cells[0][:2] == "# " or (row.cells[0] == "#" and not is_clear_header(row.cells))


def is_tabular(text: str, *, has_edge_marks: bool) -> bool:
    """Whether the text has a header of ends, a column of marks, or else rows that are alike and no marks."""
    sheet = _sheet(sheets.first_lines(text))
    rows = [row for row in sheet.rows if not _is_comment(row)]
    # The second half is below any title.
    wide = [row for row in rows[len(rows) // 2 :] if row.width > 1]
    # Between spaces or tabs, a mark in the middle is dagitty's, as in a -> b.
    start = -1 if sheet.separator in " \t" and not _is_numbered(wide) else 1
    if wide and all(row.filled > 2 and any(map(looks_like_a_type, row.cells[start:])) for row in wide):
        return True
    if has_edge_marks:
        return sheet.separator != " " and _has_clear_header(rows)
    is_prose = sheet.separator == " " and any(len(row.cells) > 3 and not _is_numeric(row) for row in wide)
    return _has_clear_header(rows) or (len(wide) > len(rows) // 4 and not is_prose)


def _is_numbered(rows: list[Row]) -> bool:
    return all(
        row.cells[0].isdigit() and row.filled > 3 and not looks_like_a_type(row.cells[1]) for row in rows
    )


def _has_clear_header(rows: list[Row]) -> bool:
    return any(is_clear_header(row.cells) for row in rows[:HEADER_WITHIN])


def _is_numeric(row: Row) -> bool:
    """Whether the row has more numbers than an edge with its weight."""
    return row.width > 3 and sum(map(is_entry, row.cells)) > max(2, len(row.cells) - 3)


def read(text: str, options: Options) -> Draft:
    _require_room(text)
    return read_sheet(_sheet(text), options)


def _require_room(text: str) -> None:
    """Counting the rows takes a small part of the time and the memory that splitting them would."""
    most = MAX_EDGES + HEADER_WITHIN
    if text.count("\n") > most and sum(1 for _ in re.finditer(r"(?m)^(?!# ).*?\w", text)) > most:
        raise InputError(f"the table passes the limit of {MAX_EDGES:,} rows.")


def read_sheet(sheet: Sheet, options: Options) -> Draft:
    rows = [row for row in sheet.rows if not _is_comment(row)]
    if not rows:
        raise InputError("there is no table in this file.")
    is_matrix = options.format == "matrix" or is_matrix_coding(options.coding)
    if options.format == "edge-list":
        return read_edge_list(sheet, options)
    # A comment just above a matrix may be its header, as from numpy.savetxt. Between spaces, it is prose.
    comments = [row for row in sheet.rows if row.line < rows[0].line and sheet.separator != " "]
    square = find_square(sheet._replace(rows=comments + rows))
    if square is not None and (is_matrix or not _may_be_list(square, rows, options)):
        return read_matrix(square, options)
    if is_matrix or (square is None and _is_numeric(rows[-1]) and not _has_clear_header(rows)):
        raise _why_no_matrix(rows)
    return read_edge_list(sheet, options)


def _why_no_matrix(rows: list[Row]) -> InputError:
    body = [row for row in rows if row.filled > 1 and any(map(is_number, row.cells))] or rows[1:] or rows
    for row in body:
        if odd := [cell for cell in row.cells[1:] if not is_entry(cell)]:
            return InputError(f"line {row.line}: the matrix has {odd[0][:40]!r}, which is no number.")
        if row.width != body[0].width:
            return InputError(
                f"line {row.line}: the matrix has {row.width} cells here, and {body[0].width} above."
            )
    return InputError(
        f"line {body[-1].line}: the matrix is not square, or its rows and its columns have different names."
    )


def _may_be_list(square: Square, rows: list[Row], options: Options) -> bool:
    """A list of two or three edges between numbers is square too."""
    size, has_header = len(square.rows), _has_clear_header(rows)
    if size > 3 or (square.has_labels and not all(map(is_number, square.names or ()))):
        return has_header and square.has_loops
    if size == 2:
        return has_header or square.has_loops or options.coding is not None
    # A list has no row such as 1,1,0, which is a loop with no weight.
    is_binary = all(cell in ("0", "1") for row in square.rows for cell in row.cells)
    return square.has_loops and not is_binary
