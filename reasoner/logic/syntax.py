"""The parser of statements: `a, b _||_ c | d, e`, perhaps with `not` and `or`."""

import re
import unicodedata
from typing import NamedTuple

from reasoner.errors import InputError, error_at
from reasoner.logic.claims import Claim, Option, claim_of
from reasoner.logic.names import BARE, KEYWORDS, QUOTED, unquote
from reasoner.logic.notation import DEPENDENT, INDEPENDENT, normalized
from reasoner.logic.statement import Statement

_TOKEN = re.compile(
    rf"""\s*+(?:
        (?P<mark> not(?=\() | => )
      | (?P<name> {QUOTED} | {BARE}(?:-{BARE})*+ )
      | (?P<end> \#.* | [;,\s]*+\Z )
      | (?P<other> \\[A-Za-z]+ | \S )
    )""",
    re.VERBOSE,
)
_SYMBOLS = {"¬": "not", "∨": "or", "∧": "and", "⇒": "=>"}
_CLOSERS = {"(": ")", "{": "}", "[": "]"}


class _Token(NamedTuple):
    kind: str  # "name" or "end"; a keyword or a mark is its own kind
    text: str
    offset: int


class Parser:
    """Reads the statements on one line. The grammar of rules is built on it too.

    Brackets may go around a set or a whole statement, and mean nothing as long as they match.
    """

    def __init__(self, text: str, *, line: int = 1, start: int = 0) -> None:
        self._text = unicodedata.normalize("NFC", text)
        self._line = line
        self._open: list[_Token] = []
        self._matches = _TOKEN.finditer(normalized(self._text), start)
        self._advance()

    def _advance(self) -> None:
        match = next(self._matches)
        group = str(match.lastgroup)
        text = match[group]
        kind = group if group in ("name", "end") else _SYMBOLS.get(text, text)
        self.token = _Token(text.lower() if text.lower() in KEYWORDS else kind, text, match.start(group))

    def error(self, cause: str, offset: int | None = None) -> InputError:
        place = self.token.offset if offset is None else offset
        return error_at(self._text, place, cause, first_line=self._line)

    def _unexpected(self, wanted: str) -> InputError:
        if self.token.kind == '"':
            return self.error("this quote is never closed")
        found = "the end" if self.token.kind == "end" else repr(self.token.text[:40])
        return self.error(f"expected {wanted}, but found {found}")

    def accept(self, kind: str) -> bool:
        if self.token.kind != kind:
            return False
        self._advance()
        return True

    def expect(self, kind: str, wanted: str) -> None:
        if not self.accept(kind):
            raise self._unexpected(wanted)

    def finish(self) -> None:
        if self._open and self.token.kind == "end":
            raise self._unexpected(repr(_CLOSERS[self._open[-1].kind]))
        if self.token.kind != "end":
            raise self._unexpected("the end")

    def _brackets(self) -> None:
        while True:
            if self.token.kind in _CLOSERS:
                self._open.append(self.token)
            elif self._open and self.token.kind == _CLOSERS[self._open[-1].kind]:
                self._open.pop()
            else:
                return
            self._advance()

    def claim(self) -> Claim:
        options: list[Option] = []
        while not options or self.accept("or"):
            self._brackets()
            is_denied, depth = self.accept("not"), len(self._open)
            statement, holds = self._signed()
            if is_denied and len(self._open) > depth and self.token.kind == "or":
                raise self.error("'not' applies to one statement. To deny several, give each as a premise")
            options.append(Option(statement, holds != is_denied))
        return claim_of(options)

    def statement(self) -> Statement:
        start = self.token.offset
        statement, holds = self._signed()
        if not holds:
            raise self.error("expected a statement of independence, but this is a dependence", start)
        return statement

    def _signed(self) -> tuple[Statement, bool]:
        start = self.token.offset
        a = frozenset(self.names())
        holds = not self.accept(DEPENDENT)
        if holds:
            self.expect(INDEPENDENT, "'_||_', as in a _||_ b | c")
        b = frozenset(self.names())
        given = frozenset(self.names(may_be_empty=True) if self.accept("|") else ())
        try:
            return Statement(a, b, given), holds
        except InputError as error:
            raise self.error(str(error), start) from None

    def names(self, *, may_be_empty: bool = False) -> tuple[str, ...]:
        """Names between commas or spaces."""
        names = []
        self._brackets()
        if may_be_empty and self.accept("∅"):
            self._brackets()
        elif self.token.kind == "name" or not may_be_empty:
            names.append(self._name())
            while self.accept(",") or self.token.kind == "name":
                names.append(self._name())
        return tuple(names)

    def _name(self) -> str:
        self._brackets()
        token = self.token
        self.expect("name", "a variable")
        self._brackets()
        # A full stop at the end of the line ends a sentence.
        is_stop = self.token.kind == "end" and token.text.count(".") == 1
        name = unquote(token.text.removesuffix(".") if is_stop else token.text)
        if not name or not name.isprintable():
            raise self.error("a name may not be empty or hold control characters", token.offset)
        return name


def parse_statement(text: str, *, line: int = 1) -> Statement:
    """Read one statement.

    >>> parse_statement("b a _||_ Y(a,m) | {c, d}"), parse_statement("I(a; b | c) = 0")
    (<a, b _||_ Y(a,m) | c, d>, <a _||_ b | c>)
    """
    parser = Parser(text, line=line)
    statement = parser.statement()
    parser.finish()
    return statement


def parse_claim(text: str, *, line: int = 1) -> Claim:
    """Read a statement, a dependence (`not a _||_ b`), or several of them joined by `or`."""
    parser = Parser(text, line=line)
    claim = parser.claim()
    parser.finish()
    return claim


def parse_names(text: str) -> tuple[str, ...]:
    parser = Parser(text)
    names = parser.names(may_be_empty=True)
    parser.finish()
    return names


def content_lines(text: str) -> list[tuple[int, str]]:
    """The lines that are neither blank nor comments, with their numbers."""
    lines = enumerate(text.splitlines(), start=1)
    return [(number, line) for number, line in lines if line.strip(" \t\xa0,;") and line.lstrip()[:1] != "#"]


def is_claim(text: str) -> bool:
    """Whether the text has a sign of independence, and so is meant as a statement."""
    return any(match["other"] in (INDEPENDENT, DEPENDENT) for match in _TOKEN.finditer(normalized(text)))
