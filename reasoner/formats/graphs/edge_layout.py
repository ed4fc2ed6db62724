"""Which row of a list of edges is its header, and which two columns hold the ends. Neither is guessed at."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from reasoner.errors import InputError
from reasoner.formats.graphs.edge_types import MARKS, looks_like_a_type, may_hold_a_type, names_an_end
from reasoner.formats.numerals import is_number
from reasoner.formats.sheets import MISSING, Row, Sheet
from reasoner.formats.titles import is_sentence, is_title, skipped

#: The header is among this many first rows.
HEADER_WITHIN = 10
WEIGHT = re.compile(r"(?i)weights?|score|strength|value|edge|present|coef\w*|beta|estimate")

_NODE = r"(?:name|node|vertex|var|variable|id)"
_TAILS = re.compile(
    rf"(?i)(?:from|source|src|cause|parents?|tail|start|exposure)(?:[ _.]?{_NODE})?|{_NODE}[ _.]from"
)
_HEADS = re.compile(
    rf"(?i)(?:to|target|dst|effect|child|children|head|end|outcome)(?:[ _.]?{_NODE})?|{_NODE}[ _.]to"
)
_EITHER = re.compile(rf"(?i)(?!id$){_NODE}[ _.]?[12ab]?|V[12]|[uvw01]")
_ROW_NUMBER = re.compile(r"(?i)|id|index|no\.?|nr|row|\#|Unnamed: 0|\.\.\.1")
#: The headings that programs make up, and that nodes may have as names too.
_DEFAULT_HEADER = re.compile(r"(?i)(?:0,1(?:,2)?|[vx]1,[vx]2(?:,[vx]3)?|u,v|v,w|x,y|i,j)")


class Ends(NamedTuple):
    """The columns of an edge's two ends, and whether their headings give it a direction."""

    first: int
    second: int
    is_directed: bool


class Layout(NamedTuple):
    #: Empty if there is none.
    header: list[str]
    #: Each with a cell for every column.
    rows: list[Row]
    ends: Ends
    notes: list[str]


def ends_named(header: Sequence[str]) -> Ends | None:
    """The ends, if these headings name them."""
    tails, heads, either = (
        [i for i, cell in enumerate(header) if words.fullmatch(cell)] for words in (_TAILS, _HEADS, _EITHER)
    )
    # `id` numbers the rows, unless nothing else can be the second end, as in id,parent_id.
    others = heads or either or [i for i, cell in enumerate(header) if cell.lower() == "id"]
    if tails and others:
        return Ends(tails[0], others[0], True)
    if heads and either and re.match(r"(?i)child|to\b", header[heads[0]]):
        return Ends(either[0], heads[0], True)
    if any(map(names_an_end, header)):  # endpoint1 belongs to node1, wherever their columns stand.
        either = sorted(either[:2], key=lambda i: header[i][-1].lower() in "2b")
    return Ends(either[0], either[1], False) if len(either) > 1 else None


def is_clear_header(cells: Sequence[str]) -> bool:
    """Whether the row names the ends in words. Headings such as u,v or 0,1 may be nodes as well."""
    ends = ends_named(cells)
    if ends is None or any(cell in MARKS for cell in cells):
        return False
    return ends.is_directed or len(cells[ends.first]) > 2


def find_layout(sheet: Sheet) -> Layout:
    start, has_header = (0, sheet.has_header) if sheet.has_header is not None else _find_start(sheet)
    notes = skipped([(row.line, row.text) for row in sheet.rows[:start]])
    rows = sheet.rows[start + has_header :]
    header = sheet.rows[start].cells if has_header else []
    if (
        header
        and header[0]
        and rows
        and all(row.width == len(header) + 1 and row.cells[0].isdigit() for row in rows)
    ):
        header = ["", *header]  # R writes no heading above its row names.
    if sheet.has_header is None and not header and rows:
        notes.append(f"The list has no header, so line {rows[0].line} is an edge too.")
    rows = _evened(header, rows)
    return Layout(header, rows, ends_named(header) or _ends_by_content(header, rows), notes)


def _find_start(sheet: Sheet) -> tuple[int, bool]:
    """The first row below the titles, and whether it is a header."""
    rows = sheet.rows
    for place, row in enumerate(rows[:HEADER_WITHIN]):
        if is_clear_header(row.cells):
            names = _cells(rows[place + 1 :])
            if not all(_is_title_above_header(title, row, names) for title in rows[:place]):
                break
            _refuse_header_of_nodes(row, names)
            return place, True
    start = next((i for i, row in enumerate(rows) if not _is_title(row, sheet, _cells(rows[i + 1 :]))), 0)
    return start, _is_header(rows[start], rows[start + 1 :]) if rows else False


def _cells(rows: list[Row]) -> set[str]:
    return {cell for row in rows for cell in row.cells}


def _is_title_above_header(row: Row, header: Row, names: set[str]) -> bool:
    """A row of plain names, as many as the header has, may be an edge. Then so may the header."""
    could_be_edge = row.filled == header.filled and not re.search(r"[\s:]", "".join(row.cells))
    return row.filled == 1 or (not could_be_edge and (names.isdisjoint(row.cells) or is_sentence(row.text)))


def _header_or_edge(row: Row) -> InputError:
    return InputError(
        f"line {row.line}: this row may be a header or an edge. If it is a header, call the columns from and "
        "to, and have it only once. If it is an edge, put the header from,to above the list."
    )


def _refuse_header_of_nodes(row: Row, names: set[str]) -> None:
    """Nodes too may be called cause and effect, or node1 and node2."""
    first, second, is_directed = ends_named(row.cells) or Ends(0, 1, False)
    words = {row.cells[first], row.cells[second]}
    if second < first and row.cells[second].lower() == "head":
        cause = "an arrow's head is its end, but a triple's head is its start"
        raise InputError(f"line {row.line}: {cause}. Call the columns from and to.")
    if row.cells[first].lower() in ("from", "source"):
        is_doubtful = words <= names  # One node that is called target leaves this header what it is.
    else:
        is_doubtful = not words.isdisjoint(names) or (not is_directed and _is_akin(list(words), names))
    if is_doubtful:
        raise _header_or_edge(row)


def _is_title(row: Row, sheet: Sheet, names: set[str]) -> bool:
    """Above a list with no clear header, only a sentence is a title. A few words may be a lone node."""
    if row.filled > 1 and sheet.separator != " ":
        return False
    if is_sentence(row.text) and is_title(row.text, names):
        return True
    if row.filled == 1 and row.text not in names and names:
        cause = "this may be a title, or a node without edges"
        raise InputError(f"line {row.line}: {cause}. Start a title with #, or put the node lower down.")
    return False


def _is_akin(cells: list[str], names: set[str]) -> bool:
    """Whether each cell is of a family that the names have: G1 beside G2, or a letter beside letters."""

    def family(name: str) -> str:
        return "a letter" if len(name) == 1 and name.isalpha() else name.rstrip("0123456789")

    return set(map(family, cells)) <= set(map(family, names))


def _is_header(row: Row, body: list[Row]) -> bool:
    """Whether a first row that does not name the ends in words is a header all the same."""
    top, is_default = row.cells, bool(_DEFAULT_HEADER.fullmatch(",".join(row.cells)))
    if not body or len(top) == 1:
        return False
    if not top[0]:
        return True
    # Above a column of types or of weights, a header has a word, and an edge has a type or a weight.
    for i, cell in enumerate(top):
        below = {other.cells[i] for other in body if i < len(other.cells)}.difference(MISSING)
        is_like = looks_like_a_type if all(map(looks_like_a_type, below)) else is_number if i > 1 else None
        if (
            below
            and is_like
            and all(map(is_like, below))
            and cell not in MISSING
            and not (is_default and is_like(cell))
        ):
            return not is_like(cell)
    names = _cells([other._replace(cells=other.cells[:2]) for other in body] if len(top) > 2 else body)
    if not names.isdisjoint(top[:2]):
        return False
    # A made-up heading above names of another family is a header, and other names of their family an edge.
    if is_default == _is_akin(top[:2], names):
        raise _header_or_edge(row)
    return is_default


def _evened(header: list[str], rows: list[Row]) -> list[Row]:
    """Without a header, longer and shorter rows are nodes with their neighbours, which are not read."""
    width = max(len(header) or next((len(row.cells) for row in rows if len(row.cells) > 1), 2), 2)
    evened = list(rows)
    for place, row in enumerate(rows):
        if len(row.cells) != width:
            if len(row.cells) > width or (not header and len(row.cells) > 1 and row.width < width):
                cause = f"this row has {len(row.cells)} cells, and the first has {width}"
                raise InputError(f"line {row.line}: {cause}.")
            evened[place] = row._replace(cells=row.padded(width))
    firsts = {row.cells[0] for row in rows} if width > 2 and not header else set()
    if rows and len(firsts) == len(rows) and firsts.issuperset(_cells(rows)):
        raise InputError(
            f"line {rows[0].line}: the rows may be edges with weights, or nodes with their neighbours, "
            "which are not read. For edges, put the header from,to,weight above them."
        )
    return evened


def _ends_by_content(header: list[str], rows: list[Row]) -> Ends:
    """The two columns that are left beside those of types, of row numbers and of weights."""
    if not rows or (len(rows[0].cells) == 2 and all(header)):
        return Ends(0, 1, False)
    columns = list(zip(*(row.cells for row in rows), strict=True))
    values = [set(column).difference(MISSING) for column in columns]
    left = [i for i, its in enumerate(values) if not any(map(looks_like_a_type, its))]
    if header:
        named = (_ROW_NUMBER.fullmatch, WEIGHT.fullmatch, may_hold_a_type)
        left = [i for i in left if not any(is_named(header[i]) for is_named in named)]
    words = [i for i in left if not all(map(is_number, values[i]))]
    is_counted = len(left) > 2 and columns[left[0]] in (
        tuple(str(start + i) for i in range(len(rows))) for start in (0, 1)
    )
    if (
        len(left) > 1
        and len(rows) > 1
        and values[left[-2]] | values[left[-1]] <= {"0", "1"}
        and len(words) < 2
    ):
        cause = (
            "this looks like a matrix, but is not square, or its rows and its columns have different names"
        )
        raise InputError(f"line {rows[0].line}: {cause}.")
    if len(words) == 2 and (words == left[:2] or is_counted):
        return Ends(words[0], words[1], False)
    # Three columns of numbers may be an edge and its weight, or a row's number and an edge.
    if len(left) >= 2 and set(words) <= set(left[:2]) and not (is_counted and header):
        return Ends(left[0], left[1], False)
    raise InputError(
        f"line {rows[0].line}: it is not clear which two columns hold an edge's ends. "
        "Give the list a header that calls them from and to."
    )
