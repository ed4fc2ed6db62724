"""A report as LaTeX. The file compiles as it is, and its body needs no package, so it can be pasted."""

import re
from collections.abc import Iterable, Iterator

from reasoner.kernel.premise_questions import Premises
from reasoner.kernel.question import Question
from reasoner.views.latex.columns import SET_OFF, list_lines, proof_lines, set_off, table_lines
from reasoner.views.latex.sentences import INDEP, Sentences
from reasoner.views.latex.widths import width
from reasoner.views.report import Part, Report

#: The most that a part of a question about a graph may take, in em: about 15 full lines.
_ASKED = 500
_SHORT_LINE = re.compile(r"(.{1,1000}\S*)(?: |\Z)")


def framed(body: Iterable[str], preamble: Iterable[str] = ()) -> str:
    """A whole document. What the body defines or sets ends with it."""
    lines = [
        r"\documentclass{article}",
        *preamble,
        r"\begin{document}",
        r"% To paste this into a paper, copy from here to \endgroup.",
        r"\begingroup",
        INDEP,
        *body,
        r"\endgroup",
        r"\end{document}",
    ]
    # TeX reads no line that is longer than its buffer.
    return "".join("\n".join(_SHORT_LINE.findall(line)) + "\n" for line in lines)


def names_in(question: Question) -> Iterator[str]:
    yield from (node for graph in question.graphs() for node in graph.nodes)
    yield from question.universe.names if isinstance(question, Premises) else ()


def _paragraphs(lines: Iterable[str], sentences: Sentences) -> Iterator[str]:
    for line in lines:
        if text := sentences.text(line):
            yield set_off(text) if line.startswith(" ") else text + r"\par"


def _part(part: Part, sentences: Sentences, font: str = r"\bfseries\boldmath") -> Iterator[str]:
    lines: list[str] = []
    for block in part.text:
        if isinstance(block, str):
            lines += _paragraphs([block], sentences)
        else:
            lines += list_lines(block, sentences, are_edges=part.is_drawn)
    lines += [r"\smallskip"] * bool(lines and part.proof)
    lines += proof_lines(part.proof, sentences)
    lines += table_lines(part.cells, sentences) if part.cells else ()
    lines += _paragraphs(part.remarks, sentences)
    lines += (line for inner in part.inner for line in _part(inner, sentences, r"\itshape"))
    titles = filter(None, map(sentences.text, [part.title, part.heading]))
    lines[:0] = (rf"{{{font} {title}\par}}\nopagebreak" for title in titles)
    yield from ["", r"\medskip", *lines] if lines else ()


def _asked(report: Report, sentences: Sentences) -> Iterator[str]:
    """A paper shows a large graph as a picture, and does not list all that a property says of it."""
    has_graph = any(True for _ in report.question.graphs())
    for part in report.asked:
        lines = list(_part(part, sentences))
        if has_graph and sum(map(width, lines)) > _ASKED:
            lines = [r"\medskip " + sentences.text(part.title) + r": too long to show here.\par"]
        yield from lines


def to_latex(report: Report) -> str:
    sentences = Sentences(names_in(report.question))
    asked, answer = list(_asked(report, sentences)), report.all_parts()
    if asked and answer and not (answer[0].title or answer[0].heading):
        answer[0] = answer[0]._replace(title="Answer")  # Or it would seem to be more of the question.
    parts = [*answer, *report.appendix, Part([f"Note: {note}" for note in report.notes])]
    return framed(
        [
            r"\par\raggedright\parskip=0pt",
            SET_OFF,
            *_paragraphs([report.finding, *report.setting], sentences),
            *asked,
            *(line for part in parts for line in _part(part, sentences)),
        ]
    )
