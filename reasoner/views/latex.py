"""A report as LaTeX. The file compiles as it is, and its body needs no package, so it can be pasted."""

import re
import unicodedata
from collections.abc import Iterator

from reasoner.logic.names import natural
from reasoner.logic.statement import Statement
from reasoner.views.report import Part, Report

_ROWS, _ROWS_A_BLOCK = 400, 40
_ESCAPES = {
    **{c: f"\\{c}" for c in "#$%&_{}"},
    **{c: f"{{{c}}}" for c in "[]*-`'!?"},  # so that none starts an option or a ligature
    **{c: rf"\texttt{{\char{ord(c)}}}" for c in '\\^~"'},
    **{c: f"\\ensuremath{{{c}}}" for c in "<>|"},
    "–": "--",
    "…": r"\dots{}",
    "⊥": r"\ensuremath{\indep}",
}
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        "`'^~=u.\"rHvc",
        strict=True,
    )
)
_GREEK = dict(
    zip(
        "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ",
        re.findall(
            r"\w+",
            "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
            "upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega",
        ),
        strict=True,
    )
)


def _character(c: str) -> str:
    """What plain pdfLaTeX has no glyph for is given by its code."""
    base, *accents = list(unicodedata.normalize("NFD", c))
    if c in _ESCAPES or " " <= c <= "~":
        return _ESCAPES.get(c, c)
    if c in _GREEK:
        return f"\\ensuremath{{\\{_GREEK[c]}}}"
    if base.isascii() and base.isalpha() and len(accents) == 1 and accents[0] in _ACCENTS:
        return f"\\{_ACCENTS[accents[0]]}{{{base}}}"
    return c if c in "ßøØæÆœŒłŁ" else f"{{[}}U+{ord(c):04X}{{]}}"


def _text(text: str) -> str:
    return "".join(map(_character, text.strip().replace(" _||_ ", " ⊥ ")))


def _name(name: str) -> str:
    simple = re.fullmatch(r"([A-Za-z])_?([0-9]+)?", name)
    if simple and not name.endswith("_"):
        return simple[1] + (f"_{{{simple[2]}}}" if simple[2] else "")
    return name if name.isascii() and name.isdigit() else f"\\textit{{{''.join(map(_character, name))}}}"


def _statement(statement: Statement) -> str:
    # TeX reads no line longer than its buffer, so each name has its own.
    a, b, given = (",\\allowbreak\n".join(map(_name, sorted(part, key=natural))) for part in statement.sets)
    formula = f"${a} \\indep {b}" + (f" \\mid {given}$" if given else "$")
    return formula.replace("\n", " ") if len(formula) < 1000 else formula


def _paragraph(text: str) -> str:
    return re.sub(r"(.{1000}\S*) ", "\\1\n", _text(text)) + r"\par"


def _part(part: Part) -> Iterator[str]:
    if part.heading:
        yield rf"\medskip\textbf{{{_text(part.heading)}}}\par"
    yield from map(_paragraph, filter(None, part.text))
    if part.proof:
        yield r"\begin{list}{}{\itemsep=0pt \parsep=0pt \leftmargin=3em \labelwidth=2.5em}"
        for line in part.proof:
            indent = r"\quad " * min(line.depth, 8)
            if line.statement is None:
                yield rf"\item {indent}{_text(line.reason)}"
            else:
                formula = _statement(line.statement)
                yield rf"\item[{line.number}.] {indent}{formula} \hfill {_text(line.reason)}"
        yield r"\end{list}"
    header, *rows = [" & ".join(map(_text, row)) + r" \\" for row in part.cells[: _ROWS + 1]] or [""]
    for start in range(0, len(rows), _ROWS_A_BLOCK):
        yield rf"\begin{{center}}\begin{{tabular}}{{{'r' * len(part.cells[0])}}}"
        yield from [header + r" \hline", *rows[start : start + _ROWS_A_BLOCK], r"\end{tabular}\end{center}"]
    if len(part.cells) > _ROWS + 1:
        yield rf"The first {_ROWS} rows are shown.\par"
    yield from map(_paragraph, part.remarks)
    for inner in part.inner:
        yield from _part(inner)


def to_latex(report: Report) -> str:
    return "\n".join(
        [
            r"\documentclass{article}",
            r"\begin{document}",
            "% To paste this into a paper, copy from here to \\endgroup.",
            r"\begingroup\parindent=0pt \sloppy",
            r"\providecommand{\indep}{\mathrel{\perp\mkern-10mu\perp}}",
            *map(_paragraph, [report.headline, *report.setting]),
            *(line for part in [*report.all_parts(), *report.appendix] for line in _part(part)),
            *(_paragraph(f"Note: {note}") for note in report.notes),
            r"\endgroup",
            r"\end{document}",
        ]
    )
