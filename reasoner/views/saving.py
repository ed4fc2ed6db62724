"""The formats in which an answer or a graph can be saved. Each writer is imported on use."""

from collections.abc import Sequence
from pathlib import Path

from reasoner.errors import InputError
from reasoner.formats.certificates import to_json
from reasoner.formats.files import PathLike, located
from reasoner.kernel.certificate import AnyCertificate, Draw
from reasoner.views.text import to_text

_PICTURES = ".svg", ".png", ".pdf"
ANSWER_SUFFIXES = ".json", ".txt", ".html", ".tex"
GRAPH_SUFFIXES = *_PICTURES, ".dot", ".gv", ".dagitty"


def suffix_of(path: PathLike, allowed: Sequence[str] = (*ANSWER_SUFFIXES, ".smt2", *GRAPH_SUFFIXES)) -> str:
    """Raises InputError for a file name that cannot be saved to, which is best found before any work."""
    with located(path):
        if Path(path).suffix.lower() not in allowed:
            raise InputError(f"the suffix picks the format, and must be one of {', '.join(allowed)}.")
        if not Path(path).parent.is_dir():
            raise InputError("its folder does not exist.")
    return Path(path).suffix.lower()


def rendered(answer: AnyCertificate, suffix: str) -> str | bytes:
    match suffix:
        case ".json":
            return to_json(answer) + "\n"
        case ".txt" if not isinstance(answer, Draw):
            return to_text(answer) + "\n"
        case ".html":
            from reasoner.views.page import to_html

            return to_html(answer) + "\n"
        case ".tex":
            from reasoner.views.latex import to_latex

            return to_latex(answer) + "\n"
        case ".smt2":
            from reasoner.formats.smtlib import to_smtlib

            return to_smtlib(answer) + "\n"
    return _of_graph(answer, suffix)


def _of_graph(answer: AnyCertificate, suffix: str) -> str | bytes:
    from reasoner.formats.graphs import dagitty, dot
    from reasoner.views.parts import scene
    from reasoner.views.pictures import picture

    shown = scene(answer)
    if shown is None:
        raise InputError(f"A {suffix} file holds a graph, and this question has none.")
    if suffix in _PICTURES:
        return picture(shown.graph, suffix[1:], shown.statement, shown.walk)
    return (dot.write if suffix in (".dot", ".gv") else dagitty.write)(shown.graph) + "\n"
