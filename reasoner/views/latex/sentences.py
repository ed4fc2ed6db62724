r"""A report's marked sentences as LaTeX: names, statements and formulas are mathematics, the rest text.

>>> from reasoner.views.markup import formula, name
>>> print(Sentences([]).text(f"So {formula(name('a') + ' <-> ' + name('b_1'))} has 5% of it."))
So $a \leftrightarrow b_{1}$ has 5\% of it.
"""

import re
from collections.abc import Iterable

from reasoner.logic.names import BARE
from reasoner.syntax.names import QUOTED, unquote
from reasoner.views.latex.characters import GREEK, SYMBOLS, breakable, escaped, prose
from reasoner.views.latex.names import Names
from reasoner.views.markup import Span, parse

#: A paper's own \indep may take arguments, so it is set aside within the group.
INDEP = r"\def\indep{\mathrel{\perp\mkern-10mu\perp}}"

#: TeX holds a paragraph whole in its memory.
MAX_SENTENCE = 50_000
#: A formula with more characters may be broken between its terms.
_UNBROKEN = 30
_LONGEST_NUMBER = 24

_LINE = r"\relbar\joinrel\relbar"
_RELATIONS = {
    "_||_": r"\indep",
    "=>": r"\Rightarrow",
    "<=>": r"\Leftrightarrow",
    "->": r"\rightarrow",
    "<-": r"\leftarrow",
    "<->": r"\leftrightarrow",
    "--": _LINE,
    "@->": r"\mathrel\circ\joinrel\rightarrow",
    "<-@": r"\leftarrow\joinrel\mathrel\circ",
    "@-@": r"\mathrel\circ\joinrel\relbar\joinrel\mathrel\circ",
    "@--": rf"\mathrel\circ\joinrel{_LINE}",
    "--@": rf"{_LINE}\joinrel\mathrel\circ",
    "<=": r"\leq",
    ">=": r"\geq",
    "!=": r"\neq",
}
_SIGNS = {
    **{c: c for c in "=+-<>/:"},
    **{c: sign for c, sign in SYMBOLS.items() if c not in "∅∞…"},
    **_RELATIONS,
    "|": r"\mid",
    "*": r"\cdot",
}
_OPENERS, _CLOSERS = {"(": "(", "[": "[", "{": r"\{"}, {")": ")", "]": "]", "}": r"\}"}
_FUNCTIONS = {"log": r"\log", "psi": r"\psi", "cov": r"\mathrm{cov}"}
_TERMS = _OPENERS | _CLOSERS | _FUNCTIONS | GREEK | SYMBOLS
_RELATION = "|".join(map(re.escape, sorted(_RELATIONS, key=len, reverse=True)))
_NUMBER = r"[0-9]+/[0-9]+|(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]+)?(?:e[-+]?[0-9]+)?"
_POWER = r"[0-9](?:\.[0-9]+)?e[-+][0-9]{2,3}"
_TOKEN = re.compile(rf"{_RELATION}|{_NUMBER}|[A-Za-z]+|(?:[_^]|\*\*)[0-9]+|\s+|.", re.DOTALL)
_A_NUMBER = re.compile(rf"-?(?:{_NUMBER})")
#: What is surely mathematics, in a sentence with no marks such as a note.
_UNMARKED = re.compile(rf"(?<!\S)({_RELATION})(?= )(?<!--)|(?<![^ (=])({_POWER})\b|{QUOTED}|{BARE}")
#: A word, a number or an axiom may be meant as just that, though a variable has the same name.
_MAYBE_PROSE = re.compile(r"[A-Za-z]+|[0-9.]+|S[1-6]")


def _number(text: str, is_stacked: bool) -> str:
    if len(text) > _LONGEST_NUMBER:
        return "\\allowbreak ".join(re.findall(".{1,8}", text))
    if "/" in text:
        return r"\frac{{{}}}{{{}}}".format(*text.split("/")) if is_stacked else text
    digits, _, power = text.replace(",", "{,}").partition("e")
    return ("" if digits == "1" else rf"{digits} \times ") + f"10^{{{int(power)}}}" if power else digits


def _boxed(text: str) -> str:
    return rf"\mbox{{{escaped(text)}}}"


class Sentences:
    """Sets the sentences of one file, in which each name has one spelling."""

    def __init__(self, known: Iterable[str]) -> None:
        self.names = Names(known)

    def text(self, sentence: str) -> str:
        if len(sentence) <= MAX_SENTENCE:
            return self._pieces(parse(sentence)).strip().replace("not $", "not~$")
        start = sentence[:MAX_SENTENCE].rpartition(" ")[0]
        return rf"{self.text(start)} \dots\ (the rest of this line is too long for \TeX, and is left out)"

    def cell(self, sentence: str) -> str:
        """In a table, a number is mathematics too, and a fraction stays on its line."""
        pieces = parse(sentence)
        plain = Span("words", pieces).text
        if _A_NUMBER.fullmatch(plain) and all(isinstance(p, str) or p.role == "formula" for p in pieces):
            return f"${'-' * plain.startswith('-')}{_number(plain.lstrip('-'), is_stacked=False)}$"
        return self.text(sentence)

    def _pieces(self, pieces: Iterable[str | Span]) -> str:
        return "".join(
            self._plain(piece) if isinstance(piece, str) else self._span(piece) for piece in pieces
        )

    def _plain(self, text: str) -> str:
        spelt, start = [], 0
        for match in _UNMARKED.finditer(text):
            token = match[0].rstrip(".")
            if match[1] or match[2]:
                sign = _RELATIONS[token] if match[1] else _number(token, is_stacked=False)
            elif unquote(token) in self.names.known and not _MAYBE_PROSE.fullmatch(token):
                sign = self.names.spelling(unquote(token))
            else:
                continue
            spelt += [prose(text[start : match.start()]), f"${sign}$"]
            start = match.start() + len(token)
        return re.sub("  +", " ", "".join([*spelt, prose(text[start:])]))

    def _span(self, span: Span) -> str:
        if span.role in ("words", "step"):
            return prose(span.text)
        return f"${inside}$" if (inside := self._formula([span], len(span.text) > _UNBROKEN)) else ""

    def _tokens(self, pieces: Iterable[str | Span]) -> Iterable[str | Span]:
        for piece in pieces:
            if isinstance(piece, str):
                yield from _TOKEN.findall(piece)
            elif piece.role in ("formula", "statement"):
                yield from self._tokens(piece.inside)
            else:
                yield piece

    def _formula(self, pieces: Iterable[str | Span], may_break: bool) -> str:
        spelt: list[str] = []
        gap = r"\allowbreak " * may_break
        is_after_term = is_spaced = False
        depth = 0
        for token in self._tokens(pieces):
            depth += (token in ("(", "[")) - (token in (")", "]"))
            comma_gap = r"\penalty400 " if may_break and depth else gap or " "
            if isinstance(token, Span):
                piece = self._operand(token)
            elif token.isspace():
                is_spaced = True
                continue
            elif token in _SIGNS or token in ",;":
                spelt.append(
                    f" {_SIGNS[token]} {gap * (token in '*+-' and is_after_term)}"
                    if token in _SIGNS
                    else f"{token}{comma_gap}"
                )
                is_after_term = is_spaced = False
                continue
            else:
                piece = self._term(token)
            if is_after_term and is_spaced:  # A product, or a row of sets.
                spelt.append(rf"\,{gap}")
            elif is_after_term and piece[0].isalpha():
                spelt.append(" ")
            spelt.append(piece + " " * (piece == r"\log"))
            is_after_term, is_spaced = token not in (*_OPENERS, "log"), False
        return "".join(spelt).strip()

    def _operand(self, span: Span) -> str:
        if span.role == "name":
            return self.names.spelling(span.as_name())
        if span.text.isascii() and span.text.isdigit():
            return _number(span.text, is_stacked=False)
        return breakable(span.text, _boxed)

    @staticmethod
    def _term(token: str) -> str:
        if known := _TERMS.get(token):
            return known
        if token.isascii() and token[0].isdigit():
            return _number(token, is_stacked=True)
        if token[0] in "_^*" and token[-1].isdigit():
            return f"{{}}{'_' if token[0] == '_' else '^'}{{{token.lstrip('_^*')}}}"
        if token.isascii() and token.isalpha():
            return token if len(token) == 1 else rf"\mbox{{ {token} }}"
        return _boxed(token)
