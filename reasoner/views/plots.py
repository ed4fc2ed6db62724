"""A plot of tests: a line for each, with its effect and its adjusted p-value. Graphviz draws it."""

import math
import re
from collections.abc import Iterator

from markupsafe import Markup

from reasoner.formats.graphs.dot import label
from reasoner.views.markup import with_perp
from reasoner.views.report import Plot

MOST_DOTS = 30
_MOST_CHARACTERS = 60
#: In points.
_LINE, _PANEL, _GAP = 18, 180, 70
#: The same in a narrow plot, where each name stands above its line.
_NARROW = 30, 115, 30
_MOST_IF_NARROW = 40  # characters
_REJECTED, _KEPT, _RULE = "#c2185b", "#555555", "#dddddd"


def plot_html(plot: Plot) -> Markup:
    """For a page: a wide plot and a narrow one, of which its styles show the one that suits."""
    wide, narrow = (draw_plot(plot, "svg", is_narrow).decode() for is_narrow in (False, True))
    inlined = [re.sub(r'(?<=<g) id="\w+"', "", svg[svg.index("<svg") :]) for svg in (wide, narrow)]
    return Markup('<div class="wide-plot">{}</div><div class="narrow-plot">{}</div>').format(
        *map(Markup, inlined)  # Graphviz has escaped them.
    )


def draw_plot(plot: Plot, format: str, is_narrow: bool = False) -> bytes:
    """As svg, png or pdf."""
    import pygraphviz

    nodes = "\n".join(f"p{i} [id=plot{i}, {look}]" for i, look in enumerate(_shapes(plot, is_narrow)))
    drawing = pygraphviz.AGraph(
        string=f"graph {{ graph [id=plot, pad=0.15{', dpi=144' if format == 'png' else ''}]\n"
        'node [fontname=Helvetica, fontsize=11, shape=plaintext, label="", margin=0, height=0, width=0]\n'
        f"{nodes} }}"
    )
    drawing.layout(prog="nop")
    drawn: bytes = drawing.draw(format=format)
    # The titles would be tooltips such as p0.
    return re.sub(rb"<title>\w+</title>\n", b"", drawn) if format == "svg" else drawn


def _shapes(plot: Plot, is_narrow: bool) -> Iterator[str]:
    dots = plot.dots[:MOST_DOTS]
    if not dots:
        yield _text(0, 0, "No test could be made.")
        return
    line, panel, gap = _NARROW if is_narrow else (_LINE, _PANEL, _GAP)
    top, bottom, start = line - 9, -line * (len(dots) - 1) - _LINE, panel + gap
    effects = [dot.effect or 0 for dot in dots]
    high = math.ceil(max(*map(abs, effects), 0.1) * 10) / 10
    low = -high if min(effects) < 0 else 0
    decades = 4 * math.ceil(min(1 - math.log10(max(min(plot.alpha, dots[0].p), 1e-300)), 16) / 4)

    def at_effect(effect: float) -> float:
        return panel * (effect - low) / (high - low)

    def at_p(p: float) -> float:
        return start + panel * -math.log10(max(p, 10**-decades)) / decades

    ticks = [(at_effect(effect), f"{effect:g}") for effect in (low, (low + high) / 2, high)]
    powers = range(0, decades + 1, decades // (2 if is_narrow else 4))
    ticks += [(at_p(10**-k), f"{'≤' * (k == 16)}{10**-k:g}") for k in powers]
    for x, text in ticks:
        yield from [_bar(x, bottom, x, top, _RULE), _text(x, bottom - 10, text)]
    yield _bar(at_p(plot.alpha), bottom, at_p(plot.alpha), top, _REJECTED)
    yield from [_text(panel / 2, top + 15, "effect"), _text(start + panel / 2, top + 15, "adjusted p-value")]
    shown = f"The worst {len(dots)} of {len(plot.dots):,} tests." * (len(dots) < len(plot.dots))
    legend = f"A filled dot is rejected at level {plot.alpha:g}."
    for i, text in enumerate(filter(None, [shown, legend] if is_narrow else [f"{shown} {legend}".strip()])):
        yield _text(start - gap / 2 if is_narrow else start / 2, bottom - 32 - 14 * i, text)
    most = _MOST_IF_NARROW if is_narrow else _MOST_CHARACTERS
    for i, dot in enumerate(dots):
        y, name = -line * i, with_perp(str(dot.statement))
        name = name if len(name) <= most else name[: most - 1] + "…"
        yield from (_bar(left, y, left + panel, y, "#f0f0f0") for left in (0, start))
        yield _name_above(y, name, start + panel) if is_narrow else _name(y, name)
        for x in [at_p(dot.p), *([] if dot.effect is None else [at_effect(dot.effect)])]:
            colour, fill = (_REJECTED, _REJECTED) if dot.is_rejected else (_KEPT, "white")
            yield f'{_at(x, y)}, shape=point, width=0.1, height=0.1, color="{colour}", fillcolor="{fill}"'


def _at(x: float, y: float) -> str:
    return f'pos="{x:.1f},{y:.1f}"'


def _text(x: float, y: float, text: str) -> str:
    return f"{_at(x, y)}, label={label(text)}"


def _name(y: float, text: str) -> str:
    """Flush right, in a box that is wide enough. Graphviz aligns a line that ends in \\r."""
    width = 8 * len(text) + 4 * sum(c in "MWmw@%" or not c.isascii() for c in text)
    return f'{_at(-12 - width / 2, y)}, width={width / 72:.3f}, label={label(text)[:-1]}\\r"'


def _name_above(y: float, text: str, width: float) -> str:
    """Flush left, over the plot's whole width."""
    return f'{_at(width / 2, y + 12)}, width={width / 72:.3f}, class=above, label={label(text)[:-1]}\\l"'


def _bar(left: float, bottom: float, right: float, top: float, colour: str) -> str:
    size = f"width={(right - left + 0.75) / 72:.3f}, height={(top - bottom + 0.75) / 72:.3f}"
    look = f'shape=box, fixedsize=true, style=filled, penwidth=0, color="{colour}"'
    return f"{_at((left + right) / 2, (bottom + top) / 2)}, {size}, {look}"
