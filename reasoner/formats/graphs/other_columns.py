"""The columns of a list of edges beside its two ends. Each gives a type, is harmless, or is reported."""

import re

from reasoner.errors import InputError
from reasoner.formats.graphs.attributes import is_decoration, lowered, placed, truth
from reasoner.formats.graphs.draft import Draft
from reasoner.formats.graphs.edge_layout import WEIGHT, Layout
from reasoner.formats.graphs.edge_types import (
    MARKS,
    edge_type,
    looks_like_a_type,
    may_hold_a_type,
    names_a_type,
)
from reasoner.formats.graphs.links import ONE_WAY, Link
from reasoner.formats.numerals import is_number, number
from reasoner.formats.sheets import MISSING, Row


def own_marks(draft: Draft, layout: Layout, rows: list[Row]) -> list[Link | None]:
    """The type that each of these rows gives its edge, if it gives one."""
    telling = {}
    for column in (i for i in range(len(rows[0].cells)) if i not in layout.ends[:2]):
        heading = layout.header[column] if layout.header else ""
        lines: dict[str, int] = {}  # For each value, the first line that has it.
        for row in rows:
            lines.setdefault(row.cells[column], row.line)
        if any(map(looks_like_a_type, lines)):
            _require_types(lines, is_turned=layout.ends.first > layout.ends.second)
            telling[column] = heading if may_hold_a_type(heading) else f"column {column + 1}"
        elif may_hold_a_type(heading) and not WEIGHT.fullmatch(heading):
            telling[column] = heading
        elif heading and _stem(heading) in (_stem(layout.header[i]) for i in layout.ends[:2]):
            raise InputError(f"the column {heading} may hold further edges. Give each edge a row of its own.")
        elif heading.lower() == "style":
            draft.ignored[heading] = None
        elif is_decoration(heading) and not WEIGHT.fullmatch(heading):
            continue
        elif not _holds_row_numbers(layout, column, lines):
            _refuse_absent_edges(heading, lines)
            _refuse_third_nodes(draft, layout, rows, column, lines)
            if may_hold_a_type(heading):
                telling[column] = heading
            elif heading and not WEIGHT.fullmatch(heading):
                draft.ignored[heading] = None
    marks: list[Link | None] = [None] * len(rows)
    for place, row in enumerate(rows if telling else ()):
        try:
            marks[place] = edge_type(draft, {key: row.cells[i] for i, key in telling.items()}, None)
        except InputError as error:
            raise placed(f"line {row.line}", error) from None
    return marks


def _stem(heading: str) -> str:
    """What from, from2 and from.1 share."""
    return re.sub(r"[\d._ ]+\Z", "", heading.lower())


def _holds_row_numbers(layout: Layout, column: int, lines: dict[str, int]) -> bool:
    heading = layout.header[column] if layout.header else ""
    is_in_front = column < min(layout.ends[:2])
    return is_in_front and not WEIGHT.fullmatch(heading) and (not heading or all(map(str.isdigit, lines)))


def _require_types(lines: dict[str, int], *, is_turned: bool) -> None:
    """In a column that has types of edges, each row needs one."""
    for value, line in lines.items():
        if not looks_like_a_type(value) and not names_a_type(value):
            raise InputError(f"line {line}: {value[:40]!r} is no type of edge. Write ->, -- or <->.")
        if is_turned and MARKS.get(lowered(value)) in ONE_WAY:
            cause = f"{value} may point along the row, or away from the column of causes, which comes second"
            raise InputError(f"line {line}: {cause}. Swap the two columns.")


def _refuse_absent_edges(heading: str, lines: dict[str, int]) -> None:
    """Some lists have a row for every pair, and a column that says which are edges."""
    is_weight = not heading or WEIGHT.fullmatch(heading)
    are_flags = all(value in MISSING or truth(value) is not None for value in lines)
    for value, line in lines.items():
        if is_weight and is_number(value) and not number(value, line):
            raise InputError(f"line {line}: a weight of 0 may mean no edge. Remove such rows, or the column.")
        if are_flags and truth(value) is False:
            cause = f"{value}, under {heading or 'no heading'}, may mean no edge"
            raise InputError(f"line {line}: {cause}. Remove such rows, or the column.")


def _refuse_third_nodes(
    draft: Draft, layout: Layout, rows: list[Row], column: int, lines: dict[str, int]
) -> None:
    nodes = {value for value in lines if value in draft.nodes and not is_number(value)}
    for row in rows if nodes else ():
        value = row.cells[column]
        if value in nodes and all(value != row.cells[i] for i in layout.ends[:2]):
            cause = f"{value!r} is a third node in this row"
            raise InputError(f"line {row.line}: {cause}. Give each edge a row of its own.")
