"""Excel workbooks, turned into delimited text so that every reader of tables takes them."""

import csv
import io
import re
import textwrap
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook

from reasoner.errors import InputError

#: Of the rectangle from A1 to a sheet's last row and column, all of which the library holds in memory.
MAX_CELLS = 20_000_000


def workbook_text(data: bytes, max_bytes: int) -> str:
    """The one sheet that has any cells, with tabs between them, and a line for each row."""
    try:
        _require_room(zipfile.ZipFile(io.BytesIO(data)), max_bytes)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            for name in book.sheet_names
        }
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        cause = textwrap.shorten(str(error), 150, placeholder=" …")  # It may quote much of the file.
        raise InputError(f"the workbook cannot be read: {cause}.") from None
    filled = [name for name, rows in sheets.items() if rows]
    if len(filled) > 1:
        raise InputError(f"the workbook has several sheets: {', '.join(filled[:8])}. Save one by itself.")
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows(map(_cell, row) for name in filled for row in sheets[name])
    return text.getvalue()


def _cell(value: object) -> str:
    """Excel keeps whole numbers as floats, and the node 1 is not called 1.0."""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _require_all_values(sheet: bytes) -> None:
    """These cells show a value in Excel, but have none in the file, and would be read as empty."""
    if formula := re.search(
        rb'<c r="(\w+)"(?![^>]*t="str")[^>]*+><f\b[^>]*+>[^<]*+(?:</f>)?(?:<v ?/>|<v></v>)?</c>', sheet
    ):
        cause = "has a formula but no saved value. Open the workbook in a spreadsheet, and save it again"
        raise InputError(f"the cell {formula[1].decode()} {cause}.")
    if merged := re.search(rb'<mergeCell ref="([A-Z]+(\d+):[A-Z]+(?!\2")\d+)"', sheet):
        raise InputError(f"the cells {merged[1].decode()} are merged. Give each row its own value.")


def _require_room(archive: zipfile.ZipFile, max_bytes: int) -> None:
    if "xl/workbook.xml" not in archive.namelist():
        raise InputError("this is a zip archive, but no .xlsx workbook. Unpack it, or save it as .xlsx.")
    if sum(member.file_size for member in archive.infolist()) > max_bytes:
        raise InputError(f"it passes the limit of {max_bytes // 10**6} MB.")
    for member in archive.namelist():
        content = archive.read(member)
        _require_all_values(content)
        cells = re.findall(rb'\sr="([A-Z]{1,3})(\d{1,7})"', content)
        columns = {letters for letters, _ in cells}
        width = max((sum(26**i * (c - 64) for i, c in enumerate(name[::-1])) for name in columns), default=0)
        if width * max((int(row) for _, row in cells), default=0) > MAX_CELLS:
            raise InputError(f"a sheet passes the limit of {MAX_CELLS:,} cells, the empty ones included.")
