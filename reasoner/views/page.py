"""An answer as one web page that needs nothing else. Jinja escapes all that users wrote."""

from importlib.resources import files
from itertools import combinations
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from reasoner.kernel.certificate import AnyCertificate, Lattice, Sufficiency
from reasoner.kernel.premise_questions import Premises
from reasoner.logic.axioms import spell_axioms
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Universe
from reasoner.views.parts import parts, scene
from reasoner.views.pictures import picture
from reasoner.views.summary import headline
from reasoner.views.text import plain, setting_lines

_DRAWN_UP_TO = 150  # nodes
_LATTICE_UP_TO = 8  # rules
_FOLD = 40  # lines
_ROWS = 5_000


class _Choice(NamedTuple):
    """A set of axioms, and the number of the trial that settles it."""

    label: str
    suffices: bool
    is_boundary: bool
    trial: int


def _lattices(answer: AnyCertificate) -> dict[str, list[list[_Choice]]]:
    """For each property to start from, the sets of axioms by size, the largest first."""
    if not isinstance(answer, Sufficiency) or not isinstance(answer.evidence, Lattice):
        return {}
    varied = [name for name in answer.question.axioms if name not in answer.kept]
    trials = list(enumerate(answer.evidence.trials, start=1))

    def choice(start: str | None, names: tuple[str, ...]) -> _Choice:
        chosen = {*answer.kept, *names}
        options = [(n, t.verdict == "yes", set(t.axioms)) for n, t in trials if t.start == start]
        number, suffices, axioms = next(o for o in options if (o[2] <= chosen if o[1] else chosen <= o[2]))
        label = " ".join([spell_axioms(answer.kept)] * bool(answer.kept) + list(names)) or "none"
        return _Choice(label, suffices, axioms == chosen, number)

    starts = dict.fromkeys(trial.start for _, trial in trials if len(varied) <= _LATTICE_UP_TO)
    sizes = range(len(varied), -1, -1)
    return {
        start or "": [[choice(start, c) for c in combinations(varied, k)] for k in sizes] for start in starts
    }


def to_html(answer: AnyCertificate) -> str:
    shown, question = scene(answer), answer.question
    figure, universe = None, question.universe if isinstance(question, Premises) else Universe(())
    if shown is not None and len(shown.graph.nodes) <= _DRAWN_UP_TO:
        drawn = picture(shown.graph, "svg", shown.statement if shown.walk else None, shown.walk).decode()
        figure, universe = (
            Markup(drawn[drawn.index("<svg") :]),
            shown.graph.universe,
        )  # Graphviz has escaped it.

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
        verdict=answer.verdict,
        headline=headline(answer),
        setting=list(setting_lines(answer)),
        notes=answer.notes,
        parts=list(parts(answer)),
        lattices=_lattices(answer),
        figure=figure,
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
