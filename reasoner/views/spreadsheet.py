"""A list as CSV, in which a spreadsheet takes each name for text."""

import csv
import io
import re

from reasoner.errors import Undecided
from reasoner.views.report import Report

#: What a spreadsheet may run as a formula, or take for a number, a truth value, a gap or a date (SEPT2).
_NOT_KEPT_AS_TEXT = re.compile(
    r"[\W\d]|(?:true|false|na|nan|null|none|empty)\Z"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d",
    re.IGNORECASE,
)


def to_csv(report: Report) -> str:
    """Each cell is a set of names, so braces can go around one without changing what it says."""
    if report.verdict == "unknown":
        raise Undecided(f"{report.headline} No list is saved, since it would pass for a whole one.")
    text = io.StringIO()
    rows = ([f"{{{cell}}}" if _NOT_KEPT_AS_TEXT.match(cell) else cell for cell in row] for row in report.rows)
    csv.writer(text, lineterminator="\n").writerows(rows)
    # Excel reads a file as UTF-8 only after a byte-order mark.
    return text.getvalue() if text.getvalue().isascii() else "\ufeff" + text.getvalue()
