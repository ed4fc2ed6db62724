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


def _kept(cell: str | float | None) -> str | float | None:
    """Each text is a set of names, so braces can go around one without changing what it says."""
    is_at_risk = isinstance(cell, str) and cell[:1] != "{" and _NOT_KEPT_AS_TEXT.match(cell)
    return f"{{{cell}}}" if is_at_risk else cell


def to_csv(report: Report) -> str:
    """Raises Undecided for an unknown list. The results of tests each stand alone, so some will do."""
    if report.verdict == "unknown" and report.plot is None:
        raise Undecided(f"{report.headline} No list is saved, since it would pass for a whole one.")
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_kept, row) for row in report.rows)
    # Excel reads a file as UTF-8 only after a byte-order mark.
    return text.getvalue() if text.getvalue().isascii() else "\ufeff" + text.getvalue()
