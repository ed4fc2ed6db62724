"""The header of a table whose columns are a graph's nodes."""

import re
from collections.abc import Sequence

from reasoner.errors import InputError, suggestion
from reasoner.formats.numerals import is_number
from reasoner.formats.sheets import Row, Sheet, is_comment
from reasoner.formats.titles import skipped
from reasoner.logic.names import spell

#: What the row that holds the sum of others may be called.
TOTAL = re.compile(r"(?:grand ?|sub-?)?totals?|all|sum|\(all\)|margins?", re.IGNORECASE)


def node_columns(header: list[str], variables: Sequence[str], place: str) -> list[int]:
    """The column of each variable. Letter case counts only where two names differ in nothing else."""
    found = []
    for name in variables:
        exact = [i for i, cell in enumerate(header) if cell == name]
        alike = [
            i for i, cell in enumerate(header) if cell.casefold() == name.casefold() and cell not in variables
        ]
        if len(exact or alike) != 1:
            hint = "" if exact or alike else suggestion(name, header)
            cause = "more than one column" if exact or alike else "no column"
            raise InputError(f"{place}: there is {cause} for the node {spell(name)}.{hint}")
        found += exact or alike
    return found


def header_and_body(sheet: Sheet, variables: Sequence[str]) -> tuple[Row, list[Row], list[str]]:
    """The header is the row that names most variables. The note names the titles above it."""
    rows, names = sheet.rows, {name.casefold() for name in variables}
    if not rows:
        raise InputError("there is no table in this file.")
    candidates = [i for i, row in enumerate(rows[:50]) if not is_comment(row, 0)] or [0]
    start = max(candidates, key=lambda i: (len(names & {c.casefold() for c in rows[i].cells}), -i))
    header, titles = rows[start], [row for row in rows[:start] if not row.cells[0].startswith("#")]
    for row in titles:
        if len(row.cells) >= len(header.cells) > 1 and is_number(row.cells[-1]) and sheet.separator != " ":
            raise InputError(f"line {row.line}: this row stands above the header, but looks like data.")
    body = [row for row in rows[start + 1 :] if not is_comment(row, len(header.cells))]
    return header, body, skipped([(row.line, row.text) for row in titles])


def refuse_selected(header: list[str], place: str, varying: Sequence[str]) -> None:
    """Summing a selected node out would give the distribution before selection, and not the one after it."""
    for name in varying:
        if name in header:
            cause = f"{spell(name)} is marked selected, but varies in these data"
            raise InputError(f"{place}: {cause}. Give only the selected part, or remove the mark.")
