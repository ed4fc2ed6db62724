"""The parser of statements, `a, b _||_ c | d, e`, with any `not`, `or` or `and`; and of `H(b | a) = 0`."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeAlias, TypeVar

from reasoner.errors import InputError, error_at, is_printable
from reasoner.logic.claims import Claim, Option, claim_of
from reasoner.logic.functions import Function
from reasoner.logic.names import BARE, INDEX, KEYWORDS, RESULT, bare_name, pieces
from reasoner.logic.statement import Statement
from reasoner.syntax.names import QUOTED, are_close, unquote
from reasoner.syntax.notation import DEPENDENT, ENTROPY, FILLER, INDEPENDENT, normalized
from reasoner.syntax.plain import plain_claim

Names: TypeAlias = tuple[str, ...]
C = TypeVar("C", bound=Claim)
P = TypeVar("P", bound=Claim | Function)

#: The statements of a chain grow with the square of its length.
MAX_CHAIN = 2_000

#: A command of LaTeX may be a whole superscript or subscript, as in Y^\star and X_\ell.
_NAME = bare_name(rf"{INDEX}|(?:\^|(?<=_))\\[A-Za-z]++")
_TOKEN = re.compile(
    rf"""\s*+(?:
        (?P<mark> (?i:not)(?=\() | => )
      | (?P<link> -o- | --?> | --? | [→⟶−–—] )
      | (?P<end> \#.* | [;,.\s]*+\Z )
      | (?P<name> {QUOTED} | {_NAME}(?:-{BARE})*+ )
      | (?P<other> \\[A-Za-z]+ | \S )
    )""",
    re.VERBOSE,
)
_SYMBOLS = {"¬": "not", "∨": "or", "∧": "and", "⇒": "=>", "given": "|"}
# A PDF's "not" pastes as a 6, and a subscript on the sign as a letter.
_PASTED = re.compile(
    r"[6dmGP](?:(?<=[^\W_]\s6)(?=[⊥⟂⫫])|(?:(?<=\s[⊥⟂⫫][dmGP])|(?<=\s_\|\|_[dmGP]))(?=\s+\w))"
)
#: After a space, these are a bar in words or a remark, and hardly one more variable of the set.
_PROSE = frozenset(
    ["if", "is", "are", "on", "when", "mid", "conditional", "conditioned", "holds", "true", "false"]
)
_ONLY_A_PREMISE = (
    "a function, H(b | a) = 0, can only be a premise of a question, with no 'not' or 'or'. "
    "Here, write a statement that it gives, such as b _||_ c | a"
)
_CLOSERS = {"(": ")", "{": "}", "[": "]", "⟨": "⟩"}


class _Token(NamedTuple):
    kind: str  # "name", "link" (of a Markov chain) or "end"; a keyword or a mark is its own kind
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
        self._normal = normalized(self._text)
        self._matches = _TOKEN.finditer(self._normal, start)
        if (pasted := _PASTED.search(self._text)) and '"' not in self._text:
            cause = "this may be a pasted part of the sign. Put spaces around the sign, or write not"
            raise self.error(cause, pasted.end() - 1)
        self._advance()

    def _advance(self) -> None:
        match = next(self._matches)
        group = str(match.lastgroup)
        text = match[group]
        if FILLER in text and text[0] != '"':
            text = unicodedata.normalize("NFC", text.replace(FILLER, ""))
        word = text.lower()
        kind = (
            group if group in ("name", "link", "end") and word not in KEYWORDS else _SYMBOLS.get(word, word)
        )
        self.token = _Token(kind, text, match.start(group))

    def _go_to(self, offset: int) -> None:
        self._matches = _TOKEN.finditer(self._normal, offset)
        self._advance()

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

    def _opening(self) -> None:
        while self.token.kind in _CLOSERS:
            self._open.append(self.token)
            self._advance()

    def _closing(self) -> bool:
        """Whether any bracket closed. A subscript on one, as in Pearl's (a _||_ b)_G, is dropped."""
        depth = len(self._open)
        while self._open and self.token.kind == _CLOSERS[self._open[-1].kind]:
            self._open.pop()
            end = self.token.offset + 1
            self._advance()
            if self.token.text.startswith("_") and self.token.offset == end:
                self._advance()
        return len(self._open) < depth

    def claims(self) -> list[Claim]:
        """One claim; or several statements, if the line is a Markov chain of more than three sets."""
        options: list[Option] = []
        while not options or self.accept("or"):
            self._opening()
            is_denied, depth = self.accept("not"), len(self._open)
            start = self.token.offset
            statements, holds = self._signed()
            if len(statements) > 1 and not (options or is_denied or self.token.kind == "or"):
                return list(statements)
            if is_denied and len(self._open) > depth and self.token.kind == "or":
                raise self.error("'not' applies to one statement. To deny several, give each as a premise")
            options.append(Option(self.only(statements, start), holds != is_denied))
        return [claim_of(options)]

    def conjunction(self, read: Callable[[], Sequence[P]]) -> list[P]:
        """What `and` or `;` joins. `read` takes one part."""
        parts = list(read())
        while self.token.kind in ("and", ";"):
            place, last = self.token.offset, parts[-1]
            if self._open and isinstance(last, tuple) and not last[-1].holds:
                cause = "'not' applies to one statement. Write 'not X or not Y' to deny both together"
                raise self.error(cause, place)
            self._advance()
            parts += read()
            if any(isinstance(part, tuple) and len(part) > 1 for part in parts):
                raise self.error(
                    "'and' and 'or' do not mix. Give each part that 'and' joins by itself", place
                )
        return parts

    def functions(self) -> list[Function]:
        """For `H(b, d | a) = 0`, that b and d are each a function of a. For any other text, none."""
        self._opening()
        start = self.token.offset
        if not (entropy := ENTROPY.match(self._normal, start)):
            return []
        if not entropy["zero"]:
            raise self.error("an entropy can only be said to be zero, as in H(b | a) = 0", start)
        first, last = entropy.span("square" if entropy["round"] is None else "round")
        outer, self._open = self._open, []
        self._go_to(first)
        values, of = self.names(), self.names(may_be_empty=True) if self.accept("|") else ()
        if self._open or self.token.offset != last:
            raise self._unexpected("variables and at most one bar, as in H(b | a, c) = 0")
        self._open = outer
        self._go_to(entropy.end())
        self._closing()
        if self.token.kind == "or":
            raise self.error(_ONLY_A_PREMISE, start)
        try:
            return [Function(value, frozenset(of)) for value in dict.fromkeys(values)]
        except InputError as error:
            raise self.error(str(error), start) from None

    def only(self, claims: Sequence[C], start: int) -> C:
        if len(claims) > 1:
            listed = "; ".join(map(str, claims[:3])) + "; …" * (len(claims) > 3)
            raise self.error(
                f"this chain is several statements, and only one may stand here: {listed}", start
            )
        return claims[0]

    def statement(self) -> Statement:
        start = self.token.offset
        statements, holds = self._signed()
        if not holds:
            raise self.error("expected a statement of independence, but this is a dependence", start)
        return self.only(statements, start)

    def _signed(self) -> tuple[list[Statement], bool]:
        """The statements in one of the notations, and whether they are said to hold."""
        self._opening()
        start, holds = self.token.offset, True
        if ENTROPY.match(self._normal, start):
            raise self.error(_ONLY_A_PREMISE)
        first = self.names()
        if self.token.kind == "end" and re.fullmatch(r"H\(.*\)", first[-1]):
            raise self._unexpected("'= 0', as in the premise H(b | a) = 0")
        if self.token.kind == "link":
            triples = self._markov_chain(first)
        elif self.token.kind == "|" and self._open:
            triples = [self._elementary(first)]
        else:
            holds = not self.accept(DEPENDENT)
            if holds:
                self.expect(INDEPENDENT, "'_||_', as in a _||_ b | c")
            triples = [(first, self.names(), self.names(may_be_empty=True) if self.accept("|") else ())]
            if (
                not triples[0][2]
                and {"l", "I"} & set(triples[0][1][1:-1])
                and re.search(r"\w [lI] \w", self._text)
            ):
                raise self.error(
                    "l or I may stand for the bar here. Write |, or commas between the names", start
                )
        try:
            return [Statement(frozenset(a), frozenset(b), frozenset(c)) for a, b, c in triples], holds
        except InputError as error:
            raise self.error(str(error), start) from None

    def _markov_chain(self, first: Names) -> list[tuple[Names, Names, Names]]:
        """`A -> B -> C -> D`: given each set, the next is independent of all the earlier ones."""
        chain = [first]
        while self.accept("link"):
            chain.append(self.names())
            if len(chain) > MAX_CHAIN:
                raise self.error(f"the chain passes the limit of {MAX_CHAIN:,} sets. Give it as a graph")
        if len(chain) < 3:
            raise self._unexpected("a third set of a Markov chain, as in A -> B -> C")
        pasts = accumulate(chain[:-2])
        return list(zip(pasts, chain[2:], chain[1:-1], strict=True))

    def _elementary(self, sides: Names) -> tuple[Names, Names, Names]:
        """`(12|34)` is 1 _||_ 2 | 3, 4, and `(ij|K)` is i _||_ j | K. In `(10,11|12)`, names are whole."""
        is_compact = len(sides) == 1
        pair = pieces(sides[0]) if is_compact else sides
        if len(pair) != 2:
            raise self._unexpected("'_||_', or just two variables before the bar, as in (12|3)")
        self._advance()
        given = self.names(may_be_empty=True)
        if is_compact:
            if words := [
                name for name in given if len(pieces(name)) > 2 and not are_close(pieces(name.lower()), 2)
            ]:
                raise self.error(f"{words[0]} may be one name, or several. Write the statement with _||_", 0)
            given = tuple(piece for name in given for piece in pieces(name) or [name])
        return (pair[0],), (pair[1],), given

    def names(self, *, may_be_empty: bool = False) -> Names:
        """Names between commas or spaces."""
        self._opening()
        if may_be_empty and (self.accept("∅") or self.token.kind != "name"):
            self._closing()
            return ()
        names = [self._name()]
        while (is_spaced := not self._closing() and self.token.kind == "name") or self.accept(","):
            self._opening()
            if (is_spaced and self.token.text.lower() in _PROSE) or RESULT.fullmatch(self.token.text):
                cause = (
                    "this may be a remark or a test's result. Write | for the bar, and not for a dependence"
                )
                raise self.error(f"{cause}; or put a variable of this name in quotes")
            names.append(self._name())
        return tuple(names)

    def _name(self) -> str:
        token = self.token
        self.expect("name", "a variable")
        # A full stop at the end of the line ends a sentence.
        is_stop = self.token.kind == "end" and token.text.count(".") == 1
        name = unquote(token.text.removesuffix(".") if is_stop else token.text)
        if not token.text.strip("."):
            raise self.error("dots stand for no variables here: list each one", token.offset)
        if not name or not is_printable(name):
            raise self.error("a name may not be empty or hold control characters", token.offset)
        return name


def parse_statement(text: str, *, line: int = 1) -> Statement:
    """Read one statement.

    Args:
        text: Such as "a, b _||_ c | d", or the same in LaTeX or another known notation.
        line: The number by which a message calls its line.

    Raises:
        InputError: The text is not one plain statement. The message has the column.

    >>> parse_statement("b a _||_ Y(a,m) | {c, d}"), parse_statement("I(a; b | c) = 0")
    (<a, b _||_ Y(a,m) | c, d>, <a _||_ b | c>)
    """
    parser = Parser(text, line=line)
    statement = parser.statement()
    parser.finish()
    return statement


def parse_claim(text: str, *, line: int = 1) -> Claim:
    """Read a statement, a dependence (`not a _||_ b`), or several of them joined by `or`."""
    if (plain := plain_claim(text)) is not None:
        return plain
    parser = Parser(text, line=line)
    claim = parser.only(parser.claims(), 0)
    parser.finish()
    return claim


def parse_claims(text: str, *, line: int = 1) -> list[Claim]:
    """Read a claim, several joined by `and`, or a Markov chain of any length.

    >>> parse_claims("A -> B -> C -> D"), parse_claims("(12|34)")
    ([<A _||_ C | B>, <A, B _||_ D | C>], [<1 _||_ 2 | 3, 4>])
    """
    if (plain := plain_claim(text)) is not None:
        return [plain]
    parser = Parser(text, line=line)
    claims = parser.conjunction(parser.claims)
    parser.finish()
    return claims


def parse_premises(text: str, *, line: int = 1) -> Sequence[Claim | Function]:
    """As `parse_claims`, or the functions of an entropy that is zero.

    >>> print(*parse_premises("H(b, e(X) | X) = 0"), sep="; ")
    H(b | X) = 0; H(e(X) | X) = 0
    """
    if (plain := plain_claim(text)) is not None:
        return [plain]
    parser = Parser(text, line=line)
    premises: list[Claim | Function] = parser.conjunction(lambda: parser.functions() or parser.claims())
    parser.finish()
    return premises


def parse_names(text: str) -> Names:
    parser = Parser(text)
    names = parser.names(may_be_empty=True)
    parser.finish()
    return names


def is_claim(text: str) -> bool:
    """Whether a sign of independence, an entropy or the form (12|3) shows that a claim is meant."""
    normal = normalized(text)
    if ENTROPY.match(normal.lstrip()):
        return True
    signs = {match["other"] for match in _TOKEN.finditer(normal)}
    return not signs.isdisjoint([INDEPENDENT, DEPENDENT]) or {"(", "|"} <= signs
