"""Tables of test results: a row for each test, with x, y, the given set, and a p-value or a verdict."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from reasoner.errors import InputError
from reasoner.formats.files import located
from reasoner.formats.log_columns import EXPECTED, Columns, aligned, columns_of, is_header
from reasoner.formats.name_sets import SetReader
from reasoner.formats.numerals import is_number, refuse_thousands
from reasoner.formats.results import is_above, truth, weight
from reasoner.formats.sheets import SEPARATORS, Row, Sheet, read_sheet, split_rows
from reasoner.formats.statements import is_statement
from reasoner.formats.titles import skipped
from reasoner.logic.claims import Claim, signed
from reasoner.logic.statement import Statement
from reasoner.syntax.statements import is_claim

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

#: How many lines may stand above a header, comments apart.
_MOST_TITLES = 30


class Log(NamedTuple):
    claims: list[Claim]
    #: The line or row of each.
    numbers: Sequence[int]
    weights: list[float] | None
    columns: Columns
    notes: list[str]


def log_sheet(text: str) -> Sheet | None:
    """The rows of the text, if a header of a table of tests comes before any statement."""
    for found in islice(re.finditer(r"(?m)^(?![ \t]*#(?![,;\t])).*\w.*", text), _MOST_TITLES + 1):
        line = found[0][:10_000]
        if is_statement(line):
            return None
        # The header shows the separator. The rows may have more of another, inside their sets.
        for separator in () if is_claim(line) else SEPARATORS:
            if any(is_header(row.cells, separator) for row in split_rows(line, separator)):
                return read_sheet(text.replace("< ", "<") if separator == " " else text, separator)
    return None


def has_p_values(text: str) -> bool:
    """Whether the text is a table of tests whose verdicts depend on alpha."""
    sheet = log_sheet(text)
    return sheet is not None and columns_of(sheet.rows[_header_of(sheet)].cells).p is not None


def read_log(sheet: Sheet, alpha: float, nodes: Iterable[str]) -> Log:
    """A row is an independence iff its p is above `alpha`. `nodes` are names that are known to exist."""
    if sheet.has_header:  # A data frame has no lines, and its header is no row.
        sheet = sheet._replace(rows=[Row(line - 1, cells, width) for line, cells, width in sheet.rows])
        if not sheet.rows:
            raise InputError(f"there are no columns. {EXPECTED}.")
        return _Reader(sheet, 0, columns_of(sheet.rows[0].cells), "row").read(alpha, nodes)
    start = _header_of(sheet)
    return _Reader(sheet, start, columns_of(sheet.rows[start].cells), "line").read(alpha, nodes)


def _header_of(sheet: Sheet) -> int:
    """Its place among the rows of a file. Raises InputError, with its line, if it is of no use."""
    for start, row in enumerate(sheet.rows):
        if is_header(row.cells, sheet.separator) and (
            row.cells[0] == "#" or not row.cells[0].startswith("#")
        ):
            with located(f"line {row.line}"):
                if columns_of(row.cells).has_results and row is sheet.rows[-1]:
                    raise InputError("this seems to head a table, but no row follows.")
            return start
    raise InputError("a quote above the header is never closed.")


class _Reader:
    """Works by columns, and reads each distinct cell once, since a log repeats few names many times."""

    def __init__(self, sheet: Sheet, start: int, columns: Columns, unit: str) -> None:
        self._columns, self._unit, self._header = columns, unit, sheet.rows[start].cells
        self._titles = [row for row in sheet.rows[:start] if not row.cells[0].startswith("#")]
        rows = aligned(sheet, start, columns, unit)
        self._numbers = [row.line for row in rows]
        self._cells = [[row.cells[i] for row in rows] for i in range(len(self._header))]
        self._is_text = bool(sheet.separator)

    def read(self, alpha: float, nodes: Iterable[str]) -> Log:
        columns, cells = self._columns, self._cells
        sets = SetReader(
            {*cells[columns.x], *cells[columns.y]}, {cell for i in columns.given for cell in cells[i]}, nodes
        )
        if self._is_text:
            self._refuse_strays(sets.known)
        side = partial(sets.side, is_list=not columns.has_results)
        x, y = self._each(cells[columns.x], side), self._each(cells[columns.y], side)
        holds = self._verdicts(alpha)
        claims: list[Claim] = []
        given = self._given(sets)
        try:
            for a, b, c, is_independent in zip(x, y, given, holds, strict=True):
                claims.append(signed(Statement(a, b, c), is_independent))
        except InputError as error:
            at = len(claims)
            raise self._error(at, "x and y are the same." if x[at] == y[at] else f"{error}.") from None
        notes = [*self._title_notes(sets.known), self._summary(holds, alpha), *self._column_notes()]
        return Log(claims, self._numbers, self._weights(), columns, notes)

    def _error(self, index: int, cause: object) -> InputError:
        return InputError(f"{self._unit} {self._numbers[index]}: {cause}")

    def _each(self, cells: Sequence[K], read: Callable[[K], V]) -> list[V]:
        values = {}
        for cell in dict.fromkeys(cells):
            try:
                values[cell] = read(cell)
            except InputError as error:
                raise self._error(cells.index(cell), error) from None
        return [values[cell] for cell in cells]

    def _given(self, sets: SetReader) -> list[frozenset[str]]:
        parts = [self._each(self._cells[i], sets.given) for i in self._columns.given]
        if len(parts) == 1:
            return parts[0]
        return [frozenset[str]().union(*(part[i] for part in parts)) for i in range(len(self._numbers))]

    def _verdicts(self, alpha: float) -> list[bool]:
        p, independent = self._columns.p, self._columns.independent
        stated = None if independent is None else self._each(self._cells[independent], truth)
        if p is None:
            return stated or [True] * len(self._numbers)
        found = self._each(self._cells[p], lambda cell: is_above(cell, alpha))
        if independent is not None and stated is not None and stated != found:
            at = next(i for i, holds in enumerate(found) if holds != stated[i])
            raise self._error(
                at,
                f"p is {self._cells[p][at]}, which is {'' if found[at] else 'not '}above alpha {alpha}, but "
                f"{self._header[independent]} is {self._cells[independent][at]}. "
                "Give the alpha of the tests (--alpha), or remove one of the two columns.",
            )
        return found

    def _weights(self) -> list[float] | None:
        if self._columns.weight is None:
            return None
        cells = self._cells[self._columns.weight]
        if self._is_text:
            numbers = cells if self._columns.p is None else [*cells, *self._cells[self._columns.p]]
            marks = ",." if "," in "".join(numbers) else ""  # Beside decimal commas, a point is in doubt too.
            refuse_thousands(list(zip(self._numbers, cells, strict=True)), marks)
        return self._each(cells, weight)

    def _refuse_strays(self, known: set[str]) -> None:
        """Cells that show that a row was not split as it was meant."""
        first = next(i for i, heading in enumerate(self._header) if heading)
        for i, (heading, cells) in enumerate(zip(self._header, self._cells, strict=True)):
            if "\n" in "".join(cells):
                at = next(at for at, cell in enumerate(cells) if "\n" in cell)
                raise self._error(at, "a cell that ends here has several lines. A quote may never be closed.")
            if i > first and not heading and any(cells):
                at = next(at for at, cell in enumerate(cells) if cell)
                raise self._error(at, f"{cells[at][:40]!r} is in a column that has no heading.")
            if i - 1 in self._columns.given and i in self._columns.unused:
                for at, cell in enumerate(cells):
                    if cell in known and self._cells[i - 1][at] and not is_number(cell):
                        cause = f"{cell} is under {heading!r}, but may belong to the given set"
                        raise self._error(at, f"{cause}. Put quotes around the set, or remove that column.")

    def _title_notes(self, known: set[str]) -> list[str]:
        columns = self._columns
        for row in self._titles:
            cells = row.padded(len(self._header))
            has_p = columns.p is not None and is_number(cells[columns.p]) and row.width == len(self._header)
            if has_p or is_claim(row.text) or known.issuperset([cells[columns.x], cells[columns.y]]):
                cause = "this stands above the header, but looks like a result. Start a title with #"
                raise InputError(f"line {row.line}: {cause}.")
        return skipped([(row.line, row.text) for row in self._titles])

    def _summary(self, holds: list[bool], alpha: float) -> str:
        read = "1 row is read" if len(holds) == 1 else f"{len(holds):,} rows are read"
        if not self._columns.has_results:
            return f"{read} as independent, since there is no column p or independent."
        level = "" if self._columns.p is None else f" at alpha {alpha}"
        return f"{read}{level}: {sum(holds):,} independent, {len(holds) - sum(holds):,} dependent."

    def _column_notes(self) -> list[str]:
        notes = [] if self._columns.given else ["There is no column given, so each given set is empty."]
        if unused := [repr(self._header[i]) for i in self._columns.unused]:
            listed = ", ".join(unused[:12]) + ", …" * (len(unused) > 12)
            notes.append(
                f"The columns {listed} are not used." if unused[1:] else f"The column {listed} is not used."
            )
        return notes
