"""The formats in which an answer or its graph can be saved. Each writer is imported on use."""

from collections.abc import Sequence
from pathlib import Path

from reasoner.errors import InputError
from reasoner.formats.files import PathLike, located
from reasoner.kernel.certificate import Certificate
from reasoner.views.report import Report
from reasoner.views.text import to_text

_PICTURES = ".svg", ".png", ".pdf"
DOCUMENT_SUFFIXES = ".json", ".txt", ".html", ".tex"
GRAPH_SUFFIXES = *_PICTURES, ".dot", ".gv", ".dagitty"


def suffix_of(path: PathLike, allowed: Sequence[str]) -> str:
    """Raises InputError for a file name that cannot be saved to, which is best found before any work."""
    with located(path):
        if Path(path).suffix.lower() not in allowed:
            raise InputError(f"the suffix picks the format, and must be one of {', '.join(allowed)}.")
        if not Path(path).parent.is_dir():
            raise InputError("its folder does not exist.")
    return Path(path).suffix.lower()


def rendered(answer: Certificate, report: Report, suffix: str) -> str | bytes:
    if suffix == ".txt":
        return to_text(report) + "\n"
    if suffix == ".html":
        from reasoner.views.page.document import to_html

        return to_html(report) + "\n"
    if suffix == ".tex":
        from reasoner.views.latex.document import to_latex

        return to_latex(report)
    if suffix == ".csv":
        from reasoner.views.spreadsheet import to_csv

        return to_csv(report)
    if suffix == ".smt2":
        from reasoner.formats.smtlib import to_smtlib

        return to_smtlib(report.question) + "\n"
    if suffix == ".lean":
        from reasoner.views.lean.document import to_lean

        return to_lean(answer, report)
    if report.plot is not None and suffix in _PICTURES:
        from reasoner.views.plots import draw_plot

        return draw_plot(report.plot, suffix[1:])
    if report.picture is None:
        raise InputError(f"A {suffix} file holds a graph, and this question has none.")
    from reasoner.formats.graphs import dagitty, dot
    from reasoner.views.pictures import draw

    if suffix in _PICTURES:
        return draw(report.picture, suffix[1:])
    return (dot.write if suffix in (".dot", ".gv") else dagitty.write)(report.picture.graph) + "\n"
