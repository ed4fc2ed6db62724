"""A delimited file of observations, read a block at a time. Only the columns that are needed are kept.

Arrow parses a block in which each line is a plain row. Any other block, such as one with a comment or a row
that is too short, is split as all other tables are. Both give each cell as text, so a file's size has no
bearing on how it is read.
"""

import codecs
import io
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import pyarrow as pa
from pyarrow import compute, csv

from reasoner.errors import InputError
from reasoner.formats.files import WORKBOOK, PathLike, decoded, opened, whole_text, without_binary
from reasoner.formats.headers import header_and_body
from reasoner.formats.observations.cells import Cells, Picker
from reasoner.formats.sheets import DECORATION, SAMPLE, SEPARATORS, Row, Sheet, is_comment, split_rows
from reasoner.formats.titles import skipped
from reasoner.limits import checkpoint

#: Of a file, once unpacked.
MAX_CHARACTERS = 2_000_000_000
BLOCK = 4_000_000  # characters
_MOST_LINES_IN_A_CELL = 1000
_MOST_TITLES = 50


def read_file(path: PathLike, nodes: Sequence[str], pick: Picker) -> Cells:
    with opened(path) as stream:
        start = stream.peek(4)
        if start.startswith(WORKBOOK):
            return read_text(whole_text(stream), nodes, pick)
        is_wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        # Latin-1 keeps each byte as it is, so the lines can be found before the encoding is known.
        lines = io.TextIOWrapper(stream, "utf-16" if is_wide else "latin-1")
        try:
            blocks = (
                without_binary(block) if is_wide or block.isascii() else decoded(block.encode("latin-1"))
                for block in _blocks(lines)
            )
            return _read(blocks, nodes, pick)
        finally:
            lines.detach()


def read_text(text: str, nodes: Sequence[str], pick: Picker) -> Cells:
    return _read(_blocks(io.StringIO(text, newline=None)), nodes, pick)


def _blocks(lines: io.TextIOBase) -> Iterator[str]:
    """Each ends with a line, and not inside quotes."""
    size = 0
    while block := lines.read(BLOCK):
        pieces = [block, lines.readline(BLOCK)]
        quotes = sum(piece.count('"') for piece in pieces if '"' in piece)
        while quotes % 2 and pieces[-1] and len(pieces) < _MOST_LINES_IN_A_CELL:
            pieces.append(lines.readline(BLOCK))
            quotes += pieces[-1].count('"')
        if max(map(len, pieces[1:])) == BLOCK:
            raise InputError(f"a line passes the limit of {BLOCK:,} characters.")
        if (size := size + sum(map(len, pieces))) > MAX_CHARACTERS:
            raise InputError(f"it passes the limit of {MAX_CHARACTERS // 10**6:,} MB.")
        yield "".join(pieces)


def _read(blocks: Iterator[str], nodes: Sequence[str], pick: Picker) -> Cells:
    lines = next(blocks, "").removeprefix("\ufeff").split("\n", SAMPLE)
    head = [DECORATION.sub("", line) for line in lines[:SAMPLE]]
    sheet = _best_sheet(unicodedata.normalize("NFC", "\n".join(head)), nodes)
    header, sample, notes = header_and_body(sheet, nodes)
    body = _Body(header, sample, sheet.separator, pick(header.cells, f"line {header.line}"))
    first = "\n".join(head[header.line :] + lines[SAMPLE:])
    for block in chain([first], blocks):
        checkpoint("reading the data")
        body.add(block)
    columns = {i: pa.chunked_array(chunks, pa.string()) for i, chunks in body.chunks.items()}
    body.chunks.clear()
    notes += skipped(body.comments, "as a comment") + skipped(body.repeats, "as a copy of the header")

    def glimpse(positions: list[int]) -> list[Any]:
        start = _Body(header, sample, sheet.separator, positions)
        start.add(first)
        return [pa.chunked_array(start.chunks[i], pa.string()) for i in positions]

    return Cells(header.cells, columns, body.place, notes, glimpse, sheet.separator)


def _best_sheet(text: str, nodes: Sequence[str]) -> Sheet:
    """Split by the separator under which one row names most nodes, and of those, most rows are as wide."""
    names = {name.casefold() for name in nodes}

    def merit(sheet: Sheet) -> tuple[int, bool, int]:
        rows = [row for row in sheet.rows[:_MOST_TITLES] if not is_comment(row, 0)]
        named = [len(names.intersection(map(str.casefold, row.cells))) for row in rows]
        width = rows[named.index(max(named))].width if rows else 0
        return max(named, default=0), width > 1, sum(row.width == width for row in rows)

    # The header is never a comment, and a comment may have a quote that is not closed.
    text = "\n".join("" if line.startswith("# ") else line for line in text.split("\n"))
    sheets, errors = [], []
    for separator in SEPARATORS:
        try:
            sheets.append(Sheet(split_rows(text, separator), separator=separator))
        except InputError as error:  # With the wrong separator, a long line is one cell.
            errors.append(error)
    if not sheets:
        raise errors[0]
    return max(sheets, key=merit)


class _Body:
    """The rows below the header."""

    def __init__(self, header: Row, sample: list[Row], separator: str, picked: list[int]) -> None:
        self._header, self._separator = header, separator
        # R writes no heading above its row names.
        self._shift = int(
            bool(sample and header.cells[0])
            and all(len(row.cells) == len(header.cells) + 1 for row in sample[:-1] or sample)
            and len({row.cells[0] for row in sample}) == len(sample)
        )
        self._width = len(header.cells) + self._shift
        self.chunks: dict[int, list[Any]] = {i: [] for i in picked}
        self.comments: list[tuple[int, str]] = []
        self.repeats: list[tuple[int, str]] = []
        self._lines_read = header.line
        #: For each block, the position of its first row, and the line of each row.
        self._starts = [0]
        self._lines: list[Sequence[int]] = []

    def place(self, row: int) -> str:
        block = bisect_right(self._starts, row) - 1
        return f"line {self._lines[block][row - self._starts[block]]}"

    def add(self, block: str) -> None:
        count = block.count("\n") + (not block.endswith("\n"))
        table = self._plain(block)
        lines: Sequence[int]
        if table is not None and len(table) == count:
            lines = range(self._lines_read + 1, self._lines_read + count + 1)
            for i, chunks in self.chunks.items():
                chunks += table[f"{i + self._shift}"].chunks
        else:
            rows = list(self._rows(block))
            lines = [row.line for row in rows]
            for i, chunks in self.chunks.items():
                chunks.append(pa.array([row.cells[i + self._shift] for row in rows], pa.string()))
        self._starts.append(self._starts[-1] + len(lines))
        self._lines.append(lines)
        self._lines_read += block.count("\n")

    def _plain(self, block: str) -> Any:
        """Arrow's table of the block, or None if it may hold more than rows."""
        gap, headings = self._separator, self._header.cells
        is_padded = gap == " " and ("  " in block or "\n " in block or " \n" in block or block[:1] == " ")
        has_comment = "#" in block and any(line.lstrip(' "')[:1] == "#" for line in block.split("\n"))
        if is_padded or has_comment or (" " in block and ' "' in block and gap != " ") or "\ufeff" in block:
            return None
        every, names = list(map(str, range(self._width))), [f"{i + self._shift}" for i in self.chunks]
        try:
            table = csv.read_csv(
                pa.py_buffer(block.encode()),
                csv.ReadOptions(use_threads=False, block_size=4 * len(block) + 1, column_names=every),
                csv.ParseOptions(delimiter=gap, newlines_in_values=True),
                csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), include_columns=names),
            )
        except pa.ArrowInvalid:
            return None
        # An empty row, or a copy of the header, shows in each column.
        suspects = (
            (table[name].combine_chunks(), ["", headings[i]])
            for i, name in zip(self.chunks, names, strict=True)
        )
        return None if _has_a_row_of(suspects) else table

    def _rows(self, block: str) -> Iterator[Row]:
        lines = DECORATION.sub("", block).replace("\ufeff", "").split("\n")
        for i, line in enumerate(lines):
            if line.startswith("# "):
                self.comments.append((self._lines_read + i + 1, line))
                lines[i] = ""
        for row in split_rows("\n".join(lines), self._separator, self._lines_read):
            if row.cells == self._header.cells:
                self.repeats.append((row.line, row.text))
            elif row.cells[0].startswith("#") and is_comment(
                row._replace(cells=row.padded(row.width)), self._width
            ):
                self.comments.append((row.line, row.text))
            elif len(row.cells) > self._width or row.width < self._width:
                size = row.width if row.width < self._width else len(row.cells)
                raise InputError(
                    f"line {row.line}: this row has {size - self._shift} {'cell' if size == 1 else 'cells'}, "
                    f"and the header has {len(self._header.cells)}. If it is no observation, remove it."
                )
            else:
                self._refuse_open_quotes(row)
                yield row._replace(cells=row.padded(self._width))

    def _refuse_open_quotes(self, row: Row) -> None:
        if "\n" in "".join(row.cells) and self._separator != " ":
            lines = (line for cell in row.cells for line in cell.split("\n")[1:])
            if any(line.count(self._separator) >= self._width - 1 for line in lines):
                cause = "a cell that ends here seems to hold other rows. A quote above may never be closed"
                raise InputError(f"line {row.line}: {cause}.")


def _has_a_row_of(columns: Iterator[tuple[Any, list[str]]]) -> bool:
    """Whether some row has, in each column, one of the texts that go with that column."""
    found = None
    for cells, texts in columns:
        if found is not None:
            cells = cells.take(found)
        places = compute.indices_nonzero(compute.is_in(compute.utf8_trim_whitespace(cells), pa.array(texts)))
        if not len(found := places if found is None else found.take(places)):
            return False
    return True
