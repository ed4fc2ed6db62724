"""The header of a table of test results, and which cells stand under which heading."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from reasoner.errors import InputError
from reasoner.formats.sheets import Row, Sheet, is_comment, make_row

EXPECTED = "A table of tests has the columns x, y, given, and p or independent"

#: Headings are compared in small letters, and without spaces or punctuation.
_SIDES = [
    ("x", "y"),
    *((f"{stem}{i}", f"{stem}{j}") for stem in ("var", "variable", "node") for i, j in ("12", "xy", "ab")),
    *[("a", "b"), ("i", "j"), ("u", "v"), ("x1", "x2"), ("v1", "v2"), ("from", "to"), ("source", "target")],
]
_GIVEN = re.compile(
    r"(?:s|z|c|given|sep(?:arat(?:ing|ion))?set|separator|controls?|covariates?|adjustmentset|adjustedfor"
    r"|cond(?:ition(?:ing|al|ed)?)?(?:s|set|on|vars?|variables?|nodes?)?|given(?:set|vars))(?P<number>\d*)"
)
_P = re.compile(r"p(?:val(?:ue)?s?)?")
_INDEPENDENT = re.compile(r"(?:is)?(?:indep(?:endent|endence)?|d?separated|dsep)")
_WEIGHT = re.compile(r"weights?")
_INDEX = re.compile(r"|index|idx|id|row|no|nr|unnamed0")
#: These hold no variables.
_STATISTIC = re.compile(r"n|df|dof|r|test|method|(?:test)?stat(?:istic)?|chi(?:2|sq)|g2|cor(?:r|relation)?")


class Columns(NamedTuple):
    """The position of each, counted from 0."""

    x: int
    y: int
    #: Several where they are numbered, as Z1, Z2, …
    given: list[int]
    p: int | None
    independent: int | None
    weight: int | None
    unused: list[int]

    @property
    def has_results(self) -> bool:
        return self.p is not None or self.independent is not None


def _keys(cells: Sequence[str]) -> list[str]:
    return [re.sub(r"[\W_]", "", cell.casefold()) for cell in cells]


def _sides(keys: list[str]) -> tuple[str, str] | None:
    return next((pair for pair in _SIDES if set(pair) <= set(keys)), None)


def is_header(cells: Sequence[str], separator: str) -> bool:
    keys = _keys(cells)
    sides = _sides(keys)
    if sides is None or (separator == " " and sides not in pairwise(keys)):  # "x and y given z" is a sentence
        return False
    return any(role.fullmatch(key) for key in keys for role in (_GIVEN, _P, _INDEPENDENT))


def columns_of(header: Sequence[str]) -> Columns:
    """Raises InputError unless the headings say what each row claims."""
    keys = _keys(header)
    if (sides := _sides(keys)) is None:
        raise InputError(f"there are no columns x and y. {EXPECTED}.")

    def matching(role: re.Pattern[str] | str) -> list[int]:
        return [i for i, key in enumerate(keys) if re.fullmatch(role, key)]

    def only(found: list[int]) -> int | None:
        if len(found) > 1:
            first, second = (header[i] for i in found[:2])
            raise InputError(f"the columns {first!r} and {second!r} mean the same. Rename or remove one.")
        return found[0] if found else None

    given = matching(_GIVEN)
    given = [i for i in given if keys[i] not in ("z", "c")] or given  # Beside another, z is Fisher's.
    only([i for i in given if not keys[i][-1].isdigit()])
    x, y, p, independent, weight = (only(matching(role)) for role in (*sides, _P, _INDEPENDENT, _WEIGHT))
    used = {x, y, p, independent, weight, *given}
    unused = [i for i, cell in enumerate(header) if cell and i not in used]
    columns = Columns(x or 0, y or 0, given, p, independent, weight, unused)
    unknown = [i for i in unused if not _INDEX.fullmatch(keys[i])]
    if not columns.has_results and (unknown or [*sides, *(keys[i] for i in given)] != ["x", "y", "given"]):
        hint = f"If {header[unknown[-1]]!r} is one, rename it" if unknown else EXPECTED
        raise InputError(
            f"there is no column p or independent. {hint}. A list of independences has just x, y and given."
        )
    if not given and (doubtful := [i for i in unknown if not _STATISTIC.fullmatch(keys[i])]):
        hint = f"If {header[doubtful[0]]!r} holds the given sets, rename it; if none does, add an empty one"
        raise InputError(f"there is no column given. {hint}.")
    return columns


def aligned(sheet: Sheet, start: int, columns: Columns, unit: str) -> list[Row]:
    """The rows below the header, which is row `start`, each with a cell for each heading."""
    header = sheet.rows[start]
    width = len(header.cells)
    rows = [row for row in sheet.rows[start + 1 :] if row.cells != header.cells]  # as where logs were joined
    if not sheet.separator:
        return [row._replace(cells=row.padded(width)) for row in rows]
    rows = [row for row in rows if row.cells[0][:1] != "#" or not is_comment(row, width)]
    if _has_row_names(header, rows):
        rows = [Row(line, cells[1:], count - 1) for line, cells, count in rows]
    for i, row in enumerate(rows):
        if row.width != header.width or len(row.cells) != width or row.cells[0][:1] == "#":
            try:
                rows[i] = _fitted(row, header, columns, sheet.separator)
            except InputError as error:
                raise InputError(f"{unit} {row.line}: {error}") from None
    return rows


def _has_row_names(header: Row, rows: list[Row]) -> bool:
    """R writes no heading above them. Where variables are numbers too, each set may have spilled instead."""
    return (
        all(row.width == header.width + 1 and row.cells[0].isdigit() for row in rows)
        and not any(cell.isdigit() for row in rows for cell in row.cells[1:2])
        and len({row.cells[0] for row in rows}) == len(rows)
    )


def _fitted(row: Row, header: Row, columns: Columns, separator: str) -> Row:
    width = len(header.cells)
    if row.cells[0].startswith("#") and 0 in (columns.x, columns.y, *columns.given):
        raise InputError(
            f'this may be a comment or a row. Put a space after #, or write {{"{row.cells[0]}"}}.'
        )
    if row.width > header.width or len(row.cells) > width:
        for column in sorted([columns.x, columns.y, *columns.given]):
            row = _rejoined(row, column, separator)
    # A shifted row shows only in its length, unless the last column has to be filled.
    ends_in_a_number = width - 1 in (columns.p, columns.independent, columns.weight)
    if len(row.cells) > width or (row.width > header.width and not ends_in_a_number):
        cause = f"this row has {row.width} cells, and the header has {width}"
        raise InputError(f"{cause}. Put quotes around a set or a number that has {separator!r} in it.")
    if not set(range(row.width, width)) <= set(columns.given):
        raise InputError(f"this row has only {row.width} of the header's {width} cells.")
    return row._replace(cells=row.padded(width))


def _rejoined(row: Row, column: int, separator: str) -> Row:
    """A set that was printed without quotes, as `[1, 2]`, has been split. Its brackets show how far."""
    depth = 0
    for end, cell in enumerate(row.cells[column:], start=column + 1):
        depth += sum(map(cell.count, "([{")) - sum(map(cell.count, ")]}"))
        if depth <= 0:
            cells = row.padded(row.width)
            return make_row(row.line, [*cells[:column], separator.join(cells[column:end]), *cells[end:]])
    return row
