"""Comments in a list of edges. They start with #, but so may a name or a part of one."""

import re

from reasoner.errors import InputError
from reasoner.formats.sheets import Row, Sheet
from reasoner.formats.titles import skipped

#: A # before a digit is part of a name, as in "Item #1".
_COMMENT = re.compile(r"(?:^|(?<!\s)\s++)\#(?!\s?\d)")


def without_comments(sheet: Sheet) -> tuple[list[Row], list[str]]:
    """The rows, and a note on the comments that could have been content. The other rows tell which."""
    if not sheet.separator or not any("#" in "".join(row.cells) for row in sheet.rows):
        return sheet.rows, []
    plain = [row.cells for row in sheet.rows if not _COMMENT.match(row.cells[0])]
    names = {cell for cells in plain for cell in cells[:-1]}
    names.update(cells[-1] for cells in plain if not re.search(r"(?:^|\s)\#(?:\s|$)|\s\#", cells[-1]))
    rows: list[Row] = []
    doubtful = []
    for row in sheet.rows:
        first, last = row.cells[0], row.cells[-1]
        is_heading = first == "#" and len(row.cells) > 2 and not rows and sheet.separator != " "
        if _COMMENT.match(first) and not is_heading and (first == "#" or first not in names):
            doubtful += [(row.line, row.text)] if re.match(r"\#\w", first) and len(row.cells) > 1 else []
        elif sheet.separator == " ":
            starts = (i for i, cell in enumerate(row.cells) if cell == "#" or (i > 1 and cell[:1] == "#"))
            rows.append(row._replace(cells=row.cells[: next(starts, None)]))
        elif last not in names and (comment := _COMMENT.search(last)):
            before = last[: comment.start()]
            if before not in names and len(row.cells) <= 2:
                raise InputError(
                    f"line {row.line}: {last!r} may be a name, or hold a comment. Put a comment on a line "
                    "of its own, and leave the # out of a name."
                )
            doubtful.append((row.line, last[comment.start() :]))
            rows.append(row._replace(cells=[*row.cells[:-1], *filter(None, [before])]))
        else:
            rows.append(row)
    return rows, skipped(doubtful, "from the # on, as a comment")
