r"""Marks in the sentences of a report, which say what is a name, a statement or a formula.

A terminal drops the marks, a page keeps a statement on one line, and LaTeX sets it as mathematics.
The marks are Unicode's noncharacters, which no name can hold. So an f-string builds a marked sentence:

>>> sentence = f"The collider {name('a')} is a node{hint(' (--json)')}."
>>> print(unmarked(sentence))
The collider a is a node (--json).
>>> parse(sentence)
['The collider ', Span(role='name', inside=['a']), ' is a node', '.']
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, get_args

from reasoner.errors import one_line
from reasoner.logic.claims import Claim, options_of
from reasoner.logic.names import natural, spell
from reasoner.logic.rules import Rule
from reasoner.logic.statement import Statement
from reasoner.syntax.names import unquote

Role: TypeAlias = Literal["name", "statement", "formula", "words", "step", "hint"]

_CLOSE = "\ufdd0"
_OPEN: dict[Role, str] = {role: chr(0xFDD1 + i) for i, role in enumerate(get_args(Role))}
_ROLES = {sign: role for role, sign in _OPEN.items()}
_SIGN = re.compile(f"([{_CLOSE}{''.join(_ROLES)}])")


class Span(NamedTuple):
    """A marked stretch of a sentence."""

    role: Role
    inside: list["str | Span"]

    @property
    def text(self) -> str:
        return "".join(piece if isinstance(piece, str) else piece.text for piece in self.inside)

    def as_name(self) -> str:
        """The name that this span holds, without the quotes that its spelling may have."""
        return unquote(self.text)

    def as_statement(self) -> Statement:
        sets: list[set[str]] = [set()]
        for piece in self.inside:
            if isinstance(piece, Span):
                sets[-1].add(piece.as_name())
            elif "|" in piece:
                sets.append(set())
        return Statement(*map(frozenset, [*sets, set()][:3]))


def _marked(role: Role, text: object) -> str:
    return f"{_OPEN[role]}{text}{_CLOSE}"


def name(variable: str) -> str:
    """A variable, a node, or a letter of a rule."""
    return _marked("name", spell(variable))


def spelt(token: str) -> str:
    """A name that is spelt already."""
    return _marked("name", token)


def names(variables: Iterable[str]) -> str:
    return _set(frozenset(variables))


@lru_cache(maxsize=64)  # The next statement of a list has mostly the same sets.
def _set(variables: frozenset[str]) -> str:
    return ", ".join(map(name, sorted(variables, key=natural)))


def bar(given: frozenset[str]) -> str:
    """The end of a statement, or of a formula such as I(a; b | c)."""
    return f" | {names(given)}" if given else ""


def statement(shown: Statement) -> str:
    return _marked("statement", f"{names(shown.a)} _||_ {names(shown.b)}{bar(shown.given)}")


def claim(shown: Claim) -> str:
    options = ("not " * (not option.holds) + statement(option.statement) for option in options_of(shown))
    return " or ".join(options) or "a contradiction"


def rule(shown: Rule) -> str:
    """Its premises and its conclusions."""
    premises = "  and  ".join(map(statement, shown.clauses[0].premises))
    conclusions = ("  or  ".join(map(statement, clause.alternatives)) for clause in shown.clauses)
    return f"{premises}  {formula('=>')}  {'  and  '.join(conclusions)}".lstrip()


def formula(text: str) -> str:
    """Mathematics in the terminal's notation, such as an equation, a set in braces, an edge or a walk.

    All that users wrote in it must be marked, as a name or as words.
    """
    return _marked("formula", text)


def words(text: object) -> str:
    """Text that is no mathematics, such as a variable's value inside a formula."""
    return _marked("words", one_line(str(text)))


def step(number: int) -> str:
    """The number of a step of the proof in which it stands."""
    return _marked("step", number)


def hint(text: str) -> str:
    """Advice on commands and options, which is for the terminal alone."""
    return _marked("hint", text)


def with_perp(text: str) -> str:
    """With the sign ⊥ in each statement, for a page or a picture."""
    return text.replace(" _||_ ", " ⊥ ")


def unmarked(text: str) -> str:
    return text if text.isascii() else _SIGN.sub("", text)


def parse(text: str) -> list[str | Span]:
    """The pieces of a sentence, without its hints."""
    nested: list[list[str | Span]] = [[]]
    for piece in filter(None, _SIGN.split(text)):
        if piece in _ROLES:
            span = Span(_ROLES[piece], [])
            nested[-1] += [span] * (span.role != "hint")
            nested.append(span.inside)
        elif piece != _CLOSE:
            nested[-1].append(piece)
        elif len(nested) > 1:
            nested.pop()
    return nested[0]
