"""The parser of statements: `a, b _||_ c | d, e`."""

import re
import unicodedata
from typing import NamedTuple

from reasoner.errors import InputError, error_at
from reasoner.logic.claims import Claim, Option, claim_of
from reasoner.logic.names import BARE, KEYWORDS, QUOTED, unquote
from reasoner.logic.statement import Statement

_TOKEN = re.compile(
    rf"""\s*(?:
        (?P<independent> _\|\|?_ | ⊥⊥? | ⟂⟂? | ⫫ )
      | (?P<name> {QUOTED} | {BARE}(?:-{BARE})*+ )
      | (?P<end> \#.* | \Z )
      | (?P<mark> => | \S )
    )""",
    re.VERBOSE,
)


class _Token(NamedTuple):
    kind: str  # "independent", "name" or "end"; a keyword or a mark is its own kind
    text: str
    offset: int


class Parser:
    """Reads the statements on one line. The grammar of rules is built on it too."""

    def __init__(self, text: str, *, line: int = 1, start: int = 0) -> None:
        self._text = unicodedata.normalize("NFC", text)
        self._line = line
        self._matches = _TOKEN.finditer(self._text, start)
        self._advance()

    def _advance(self) -> None:
        match = next(self._matches)
        group = str(match.lastgroup)
        text = match[group]
        kind = text if group == "mark" or text in KEYWORDS else group
        self.token = _Token(kind, text, match.start(group))

    def error(self, cause: str, offset: int | None = None) -> InputError:
        place = self.token.offset if offset is None else offset
        return error_at(self._text, place, cause, first_line=self._line)

    def _unexpected(self, wanted: str) -> InputError:
        if self.token.kind == '"':
            return self.error("this quote is never closed")
        found = "the end" if self.token.kind == "end" else repr(self.token.text)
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
        if self.token.kind != "end":
            raise self._unexpected("the end")

    def claim(self) -> Claim:
        options: list[Option] = []
        while not options or self.accept("or"):
            holds = not self.accept("not")
            options.append(Option(self.statement(), holds))
        return claim_of(options)

    def statement(self) -> Statement:
        start = self.token.offset
        a = frozenset(self.names())
        self.expect("independent", "'_||_', as in a _||_ b | c")
        b = frozenset(self.names())
        given = frozenset(self.names(may_be_empty=True) if self.accept("|") else ())
        try:
            return Statement(a, b, given)
        except InputError as error:
            raise self.error(str(error), start) from None

    def names(self, *, may_be_empty: bool = False) -> tuple[str, ...]:
        """Names between commas or spaces, perhaps in braces."""
        braced = self.accept("{")
        names = []
        if self.token.kind == "name" or not may_be_empty:
            names.append(self._name())
            while self.accept(",") or self.token.kind == "name":
                names.append(self._name())
        if braced:
            self.expect("}", "'}'")
        return tuple(names)

    def _name(self) -> str:
        token = self.token
        self.expect("name", "a variable")
        name = unquote(token.text)
        if not name or not name.isprintable():
            raise self.error("a name may not be empty or hold control characters", token.offset)
        return name


def parse_statement(text: str, *, line: int = 1) -> Statement:
    """Read one statement.

    >>> parse_statement("b a _||_ Y(a,m) | {c, d}")
    <a, b _||_ Y(a,m) | c, d>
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
    return [(number, line) for number, line in lines if line.strip() and not line.lstrip().startswith("#")]


def is_claim(text: str) -> bool:
    """Whether the text has a sign of independence, and so is meant as a statement."""
    return any(match.lastgroup == "independent" for match in _TOKEN.finditer(text))
