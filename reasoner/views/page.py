"""A report as one web page that needs nothing else. Jinja escapes all that users wrote."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from reasoner.kernel.premise_questions import Premises
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Universe
from reasoner.views.pictures import draw
from reasoner.views.plots import draw_plot
from reasoner.views.report import Picture, Report
from reasoner.views.text import plain

_DRAWN_UP_TO = 150  # nodes
_FOLD = 40  # lines
_ROWS = 5_000


def _inline(svg: bytes) -> Markup:
    return Markup(svg[svg.index(b"<svg") :].decode())  # Graphviz has escaped it.


def to_html(report: Report) -> str:
    shown, question = report.picture, report.question
    figure, universe = None, question.universe if isinstance(question, Premises) else Universe(())
    if shown is not None and len(shown.graph.nodes) <= _DRAWN_UP_TO:
        figure = _inline(draw(shown if shown.walk else Picture(shown.graph), "svg"))
        universe = shown.graph.universe

    def lit(statement: Statement | None) -> str:
        """The numbers of the nodes in each set."""
        sets = statement.sets if statement and len(universe) <= _DRAWN_UP_TO else ()
        return "|".join(
            " ".join(str(universe.index[v]) for v in sorted(part) if v in universe.index) for part in sets
        )

    folder = files("reasoner.views") / "page_files"
    template, style, script = (
        (folder / f"page.{end}").read_text(encoding="utf-8") for end in ("html", "css", "js")
    )
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["pretty"] = lambda text: plain(str(text)).replace(" _||_ ", " ⊥ ")
    return environment.from_string(template).render(
        report=report,
        parts=report.all_parts(),
        appendix=list(report.appendix),
        lattices=list(report.lattices),
        figure=figure,
        plot=_inline(draw_plot(report.plot, "svg")) if report.plot and report.plot.dots else None,
        variables=universe.names if len(universe) <= _DRAWN_UP_TO else (),
        rules={rule.name: str(rule).removeprefix("rule ") for rule in question.rules.rules}
        if isinstance(question, Premises)
        else {},
        lit=lit,
        first_lit=lit(shown.statement if shown else None),
        fold=_FOLD,
        most_rows=_ROWS,
        style=Markup(style),
        script=Markup(script),
    )
