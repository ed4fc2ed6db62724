"""The sentences and statements of one page, as HTML in which all that users wrote is escaped."""

import re
from collections.abc import Callable
from itertools import count

from markupsafe import Markup, escape

from reasoner.errors import one_line
from reasoner.logic.axioms import S1_TO_S6, built_in
from reasoner.logic.names import natural, spell, spell_all
from reasoner.logic.statement import Statement
from reasoner.views.markup import Span, parse, with_perp
from reasoner.views.page.glossary import MEANINGS, TERMS

_SIGNS = {"<->": "↔", "->": "→", "<-": "←", "--": "—", "=>": "⇒", "_||_": "⊥"}
#: An edge with a circle keeps its notation.
_SIGN = re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, _SIGNS))})(?!\S)")
_AXIOMS = re.compile(r"(?<![\w.-])S([1-6])(?:–S([1-6]))?(?![\w-])")
#: A statement that began a line without its "not" would seem to hold, so the word goes inside it.
_DENIED = re.compile(r'\bnot ((?:<a class="item"[^>]*>)?<span class="statement">)')
_TERM = re.compile(rf"(?<![\w-])(?:{'|'.join(TERMS)})(?=s?\b)", re.IGNORECASE)
#: A set is large if it has more names than this, and more characters.
_FEW_NAMES, _FEW_CHARACTERS = 4, 30


def whole(variables: frozenset[str]) -> str:
    return escape(spell_all(variables))


def foldable(variables: frozenset[str], *, keeps_middle: bool = True) -> str:
    """The style sheet can put the number of a large set's middle names in their place."""
    if len(variables) <= _FEW_NAMES or sum(map(len, variables)) + len(variables) <= _FEW_CHARACTERS:
        return whole(variables)
    first, last = min(variables, key=natural), max(variables, key=natural)
    middle = f"<span>{whole(variables - {first, last})}</span>" if keeps_middle else ""
    folded = f'<span class="middle" data-count="{len(variables) - 2:,}">{middle}</span>'
    return f"{escape(spell(first))}, {folded}, {escape(spell(last))}"


class Writer:
    """Writes the text, and remembers what the page's script and its glossary need for it."""

    def __init__(self) -> None:
        self.axioms: set[str] = set()
        self.terms: set[str] = set()
        self.has_statements = self.has_items = False
        self._sets: dict[frozenset[str], int] = {}
        self._items = count(1)

    def number(self, variables: frozenset[str]) -> int:
        """Its place in the table of sets."""
        return self._sets.setdefault(variables, len(self._sets))

    def numbers(self, statement: Statement) -> list[int]:
        return list(map(self.number, statement.sets))

    def table(self) -> dict[str, list[str]]:
        """Each set as a hexadecimal number, with bit i for name i."""
        names = sorted(set[str]().union(*self._sets), key=natural)
        bits = {name: 1 << i for i, name in enumerate(names)}
        sets = [f"{sum(map(bits.__getitem__, each)):x}" for each in self._sets]
        return {"names": names, "spellings": list(map(spell, names)), "sets": sets}

    def statement(self, statement: Statement, spelling: Callable[[frozenset[str]], str] = whole) -> Markup:
        self.has_statements = True
        a, b, given = map(spelling, statement.sets)
        rest = f"\u00a0<b>|</b> {given}" if given else ""
        return Markup(f'<span class="statement">{a}\u00a0<b>⊥</b> {b}{rest}</span>')

    def item(self, html: Markup, sets: Statement) -> Markup:
        """A link that colours the sets in the graph."""
        self.has_items = True
        address, numbers = f"item-{next(self._items)}", " ".join(map(str, self.numbers(sets)))
        return Markup(f'<a class="item" id="{address}" href="#{address}" data-sets="{numbers}">{html}</a>')

    def sentence(
        self, text: str, *, nodes: frozenset[str] = frozenset(), proof: str | None = None, links: bool = True
    ) -> Markup:
        """Links are: a statement on `nodes`, a step of the proof with the prefix `proof`, and an axiom."""

        def written(pieces: list[str | Span], *, is_formula: bool = False) -> str:
            return "".join(
                span(piece)
                if isinstance(piece, Span)
                else _signs(piece)
                if is_formula
                else self._prose(piece, links)
                for piece in pieces
            )

        def span(piece: Span) -> str:
            if piece.role == "statement":
                statement = piece.as_statement()
                html = self.statement(statement)
                return self.item(html, statement) if statement.variables <= nodes else html
            if piece.role == "formula":
                return f'<span class="formula">{written(piece.inside, is_formula=True)}</span>'
            text = escape(one_line(piece.text if piece.role == "name" else with_perp(piece.text)))
            return (
                f'<a href="#{proof}step-{text}">{text}</a>'
                if piece.role == "step" and proof is not None
                else text
            )

        return Markup(_DENIED.sub(r"\1not ", written(parse(text))))

    def _prose(self, text: str, links: bool) -> str:
        self.terms.update(map(str.lower, _TERM.findall(text)))

        def explained(found: re.Match[str]) -> str:
            named = S1_TO_S6[int(found[1]) - 1 : int(found[2] or found[1])] or (f"S{found[1]}",)
            self.axioms.update(named)
            if not links:
                return found[0]
            tip = "\n".join(f"{built_in()[name].label}: {MEANINGS[name]}" for name in named)
            return f'<a class="axiom" href="#rule-{named[0]}" title="{escape(tip)}">{found[0]}</a>'

        return _AXIOMS.sub(explained, str(escape(with_perp(one_line(text)))))


def _signs(text: str) -> str:
    return escape(_SIGN.sub(lambda sign: _SIGNS[sign[0]], one_line(text)))
