"""A report as one web page that needs nothing else, for a reader who has neither the command nor the manual.

The templates in `files/` write all of its content, so it can be read and printed without its script.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat
from typing import NamedTuple

from markupsafe import Markup

from reasoner.kernel.question import Axiomatic
from reasoner.logic.axioms import S1_TO_S6, built_in
from reasoner.logic.rules import Rule
from reasoner.logic.statement import Statement
from reasoner.views import markup
from reasoner.views.blocks import blocks
from reasoner.views.page import figures
from reasoner.views.page.glossary import MEANINGS, TERMS
from reasoner.views.page.proofs import Proofs
from reasoner.views.page.templates import filled, inlined
from reasoner.views.page.text import Writer
from reasoner.views.phrases import counted
from reasoner.views.plots import plot_html
from reasoner.views.report import AxiomSet, Listed, Picture, Report

MOST_ROWS = 20_000
#: The characters that fit across a printed page.
_ACROSS = 96
_STYLES = "page.css", "proofs.css", "figures.css"
_SCRIPTS = "statements.js", "detail.js", "shape.js", "tree.js", "search.js", "proof.js", "page.js"
#: One trial settles many sets. By the verdict, and by whether the set is the one that was tried.
_WHY_SHOWN = {
    ("yes", True): "You chose {chosen}, a least set that is known to suffice.",
    ("no", True): "You chose {chosen}, a greatest set that is known to fail.",
    ("unknown", True): "You chose {chosen}, which is shown neither to suffice nor to fail.",
    ("yes", False): "You chose {chosen}. It contains the smaller set {tried}, which suffices already.",
    ("no", False): (
        "You chose {chosen}. It fails, since even the larger set {tried} does: "
        "a countermodel that obeys all of those axioms obeys yours too."
    ),
    ("unknown", False): "You chose {chosen}. It lies within the larger set {tried}, which is open.",
}


class Scene(NamedTuple):
    """The pictures that a stretch of the page is about."""

    pictures: list[int]
    nodes: frozenset[str]


class _Page:
    """What the templates call."""

    no_nodes: frozenset[str] = frozenset()

    def __init__(self, report: Report) -> None:
        self.report = report
        self.writer = Writer()
        self.proofs = Proofs(self.writer)
        self.figures = figures.Figures()
        self.has_pictures = False
        self.first_scene = self.scene(list(report.pictures) or list(filter(None, [report.picture])))
        self.figures.first_shown()

    def scene(self, pictures: Sequence[Picture]) -> Scene:
        self.has_pictures |= bool(pictures)
        nodes = frozenset(chain.from_iterable(picture.graph.nodes for picture in pictures))
        return Scene(list(map(self.figures.add, pictures)), nodes)

    def rows(self, listed: Listed, scene: Scene) -> Iterator[list[Markup]]:
        coloured: Iterator[Statement | None] = chain(listed.sets if scene.pictures else (), repeat(None))
        for row, sets in zip(islice(listed.rows, MOST_ROWS), coloured, strict=False):
            cells = [
                self.writer.sentence(cell, nodes=frozenset() if sets else scene.nodes, links=not sets)
                for cell in row
            ]
            yield [self.writer.item(cells[0], sets), *cells[1:]] if sets else cells

    def rules(self) -> list[Rule]:
        """Those that the page names or applies. A question within a class has many that it never uses."""
        asked, named = self.report.question, {}
        if isinstance(asked, Axiomatic) and getattr(asked, "within", None) is None:
            named = {rule.name: rule for rule in asked.rules.rules if rule.name not in S1_TO_S6}
        numbered = {name: built_in()[name] for name in S1_TO_S6 if name in self.writer.axioms}
        return list((numbered | self.proofs.rules | named).values())

    def terms(self) -> dict[str, str]:
        return {term: meaning for term, meaning in TERMS.items() if term.lower() in self.writer.terms}

    def script(self) -> Markup:
        return inlined("elements.js", *figures.SCRIPTS * self.has_pictures, *_SCRIPTS)

    def data(self) -> dict[str, object]:
        return {**self.proofs.data(), **self.writer.table()}


def _blocks(cells: Sequence[Sequence[str]]) -> list[list[int]]:
    columns = zip(*cells[: MOST_ROWS + 1], strict=True)
    widths = [max(len(markup.unmarked(cell)) for cell in column) + 2 for column in columns]
    return list(map(list, blocks(widths, _ACROSS)))


def _why_shown(choice: AxiomSet, levels: list[list[AxiomSet]]) -> str:
    [tried] = (each.label for each in chain(*levels) if each.is_boundary and each.part == choice.part)
    chosen, tried = ("the empty set" if label == "none" else label for label in (choice.label, tried))
    return _WHY_SHOWN[choice.verdict, choice.is_boundary].format(chosen=chosen, tried=tried)


def to_html(report: Report) -> str:
    page = _Page(report)
    html = filled(
        "page.html",
        page=page,
        report=report,
        write=page.writer.sentence,
        style=inlined(*_STYLES),
        plot=plot_html(report.plot) if report.plot and report.plot.dots else None,
        spell_rule=markup.rule,
        meanings=MEANINGS,
        counted=counted,
        blocks=_blocks,
        why_shown=_why_shown,
        most_rows=MOST_ROWS,
    )
    return str(html)
