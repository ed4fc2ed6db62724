r"""Names as the mathematics that was typed.

A letter or a number, with any accents, scripts, primes and arguments, is mathematics, and digits right after
a letter are its subscript. A word takes scripts too, but an underscore with no braces makes it text. Any
other name is text, in italics.

>>> spelling = Names([]).spelling
>>> print(*map(spelling, ["Y^{a=1}", "X̄_t", "β1", "age_{t-1}", "blood_pressure"]))
Y^{a=1} \bar{X}_{t} \beta_{1} \mathit{age}_{t-1} \textit{blood\_pressure}

The mathematics is built anew from what is understood, so nothing that was typed reaches TeX as a command.
"""

import re
import unicodedata
from collections.abc import Iterable

from reasoner.logic.names import KEYWORDS
from reasoner.syntax.notation import ACCENTS
from reasoner.views.latex.characters import GREEK, SYMBOLS, breakable, escaped, literal

_LONGEST, _DEEPEST = 120, 4

_ACCENTS = {
    "\u0300": "grave",
    "\u0301": "acute",
    "\u0302": "hat",
    "\u0303": "tilde",
    "\u0304": "bar",
    "\u0305": "bar",
    "\u0306": "breve",
    "\u0307": "dot",
    "\u0308": "ddot",
    "\u030a": "mathring",
    "\u030c": "check",
    "\u0332": "underline",
    "\u20d7": "vec",
}
#: The commands that the parser leaves in a name, as in `Y^{\star}`. Each glyph has one spelling.
_COMMANDS = {
    **{command: command for command in [*GREEK.values(), *SYMBOLS.values(), r"\varphi", r"\bullet", r"\top"]},
    r"\le": r"\leq",
    r"\ge": r"\geq",
    r"\ne": r"\neq",
    r"\to": r"\rightarrow",
    r"\dots": r"\ldots",
    r"\prime": r"\prime",
}
_SIGNS = {**{c: c for c in ",;:=+-<>|/.*"}, **SYMBOLS}
_CLOSERS = {"(": ")", "[": "]"}

_LOWERED, _RAISED = "₀-₎ₐ-ₜᵢ-ᵪⱼ", "⁰ⁱ⁴-ⁿ¹²³ʰʲʳʷʸˡˢˣᴬ-ᵡᶜᶠᶻ"
_SMALL = re.compile(f"([{_LOWERED}]+)|[{_RAISED}]+")
_MARKS = "\u0300-\u036f\u20d7"
_RUN = re.compile(rf"(?:[^\W_][{_MARKS}]*)+")
_LETTER = re.compile(rf"(?P<letter>[^\W\d_])(?P<marks>[{_MARKS}]{{0,2}})(?P<digits>[0-9]*)")
_COMMAND = re.compile(r"\\[A-Za-z]+")
_PRIMES = re.compile("['′]+")
#: A statement's parser resolves these, but a graph's names keep them, as in `Y^{\bar a}`.
_ACCENTED = re.compile(rf"\\({'|'.join(ACCENTS)})(?![A-Za-z]) ?(\{{)?(\\[A-Za-z]+|[^\W\d_])(?(2)\}})")
_STYLED = re.compile(r"(?<=[{(,])\\(?:text|mathrm|mathit)\{([A-Za-z]+)\}")
_GREEK_LETTERS = {command: letter for letter, command in GREEK.items()}
#: With no quotes, a name with one of these would pass for several names, for none, or for a part of a claim.
_MISLEADING = re.compile(rf"[,;|⊥→←↔]|->|<-|\A\s|\s\Z|\A\Z|(?<!\S)(?:{'|'.join(sorted(KEYWORDS))})(?!\S)")
#: What changes a spelling's look too little to tell two names apart.
_UNSEEN = re.compile(r"\\(?:math(?:it|rm)|text(?:it|normal)|ensuremath|allowbreak| )|[{}\s]")


class _NoMathematics(Exception):
    pass


def _in_braces(small: re.Match[str]) -> str:
    return f"{'_' if small[1] else '^'}{{{unicodedata.normalize('NFKC', small[0])}}}"


def _with_mark(accented: re.Match[str]) -> str:
    return _GREEK_LETTERS.get(accented[3], accented[3]) + ACCENTS[accented[1]]


def _letter(match: re.Match[str] | None) -> str | None:
    if match is None or not set(match["marks"]) <= _ACCENTS.keys():
        return None
    letter = match["letter"]
    if not letter.isascii() and letter not in GREEK:
        return None
    is_dotless = letter in "ij" and match["marks"].strip("\u0332")
    spelt = rf"\{letter}math" if is_dotless else GREEK.get(letter, letter)
    for mark in match["marks"]:
        spelt = rf"\{_ACCENTS[mark]}{{{spelt}}}"
    return spelt


class _Reader:
    """Reads a name from the left. Each method returns the LaTeX for what it has read."""

    def __init__(self, name: str) -> None:
        name = _STYLED.sub(r"\1", _ACCENTED.sub(_with_mark, name))
        self._rest = unicodedata.normalize("NFD", _SMALL.sub(_in_braces, name)).replace("=\u0338", "≠")

    def name(self) -> str:
        spelt = self._term(0)
        while self._rest[:1] in _CLOSERS:
            spelt += self._term(0)
        if self._rest or not spelt or spelt[0] in _CLOSERS:
            raise _NoMathematics
        return spelt

    def _take(self, pattern: re.Pattern[str]) -> str:
        found = match[0] if (match := pattern.match(self._rest)) else ""
        self._skip(found)
        return found

    def _skip(self, start: str) -> bool:
        is_there, self._rest = self._rest.startswith(start), self._rest.removeprefix(start)
        return is_there

    def _term(self, depth: int) -> str:
        """A letter, a number, a word or a bracket, with its scripts."""
        if (opener := self._rest[:1]) in _CLOSERS:
            self._skip(opener)
            return self._scripted(opener + self._group(_CLOSERS[opener], depth) + _CLOSERS[opener], depth)
        if command := self._take(_COMMAND):
            if command not in (_COMMANDS if depth else GREEK.values()):
                raise _NoMathematics
            return self._scripted(_COMMANDS[command], depth)
        run = self._take(_RUN)
        match = _LETTER.fullmatch(run)
        if match and (letter := _letter(match)) and not (match["digits"] and self._rest.startswith("_")):
            return self._scripted(letter, depth, match["digits"])
        if self._rest.startswith("_") and not self._rest.startswith("_{"):
            raise _NoMathematics
        return self._scripted(self._word(run, depth), depth)

    @staticmethod
    def _word(run: str, depth: int) -> str:
        if not run:
            raise _NoMathematics
        if run.isascii():
            return run if run.isdigit() or (depth and len(run) <= 2) else rf"\mathit{{{run}}}"
        return _in_italics(unicodedata.normalize("NFC", run))

    def _scripted(self, base: str, depth: int, lower: str = "") -> str:
        """The subscript always comes first, so that scripts which look alike are spelt alike."""
        upper = primes = ""
        while True:
            if not lower and self._skip("_"):
                lower = self._script(depth)
            elif not upper and self._skip("^"):
                upper = self._script(depth)
            elif not upper and self._skip("*"):
                upper = "*"
            elif not primes and (primes := "'" * len(self._take(_PRIMES))):
                if upper:  # Such as the copy of Y^a.
                    return f"{{{self._joined(base, lower, '', upper)}}}{primes}"
            else:
                return self._joined(base, lower, primes, upper)

    @staticmethod
    def _joined(base: str, lower: str, primes: str, upper: str) -> str:
        return base + f"_{{{lower}}}" * bool(lower) + primes + f"^{{{upper}}}" * bool(upper)

    def _script(self, depth: int) -> str:
        if self._skip("{"):
            if not (inside := self._group("}", depth)):
                raise _NoMathematics
            return inside
        if self._skip("*"):
            return "*"
        run = self._take(_RUN)
        if len(unicodedata.normalize("NFC", run)) > 3 and not run.isdigit():  # Such as p_value.
            raise _NoMathematics
        match = _LETTER.fullmatch(run)
        return (_letter(match) if match and not match["digits"] else None) or self._word(run, depth + 1)

    def _group(self, closer: str, depth: int) -> str:
        if depth == _DEEPEST:
            raise _NoMathematics
        spelt, is_after_term = "", False
        while not self._skip(closer):
            is_spaced = self._skip(" ")
            if (first := self._rest[:1]) in _SIGNS:
                self._skip(first)
                piece, is_term = _SIGNS[first], False
            elif first in (" ", closer):
                continue
            else:
                piece, is_term = self._term(depth + 1), first != "\\"
            if is_spaced and is_after_term and is_term:
                spelt += "\\ "
            elif re.search(r"\\[A-Za-z]+\Z", spelt) and piece[0].isalpha():
                spelt += " "
            spelt, is_after_term = spelt + piece, is_term
        return spelt


def _in_italics(text: str) -> str:
    return rf"\textit{{{escaped(text)}}}"


def _as_typed(name: str) -> str:
    try:
        if len(name) <= _LONGEST and not (name.isalpha() and name.isascii() and len(name) > 1):
            return _Reader(name).name()
    except _NoMathematics:
        pass
    text = breakable(name, _in_italics)
    return rf"\mbox{{``}}{text}\mbox{{''}}" if _MISLEADING.search(name) else text


def _look(spelling: str) -> str:
    """The same for all spellings that a reader could mistake for each other."""
    look = _UNSEEN.sub("", spelling).replace(r"\ast", "*").replace(r"\prime", "'")
    return re.sub(r"\^(?=')", "", look)


class Names:
    r"""The spellings in one file, for math mode. Of names that would look alike, all but one are literal.

    >>> print(*map(Names(["A1", "A_1"]).spelling, ["A_1", "A1"]))
    A_{1} \texttt{A1}
    """

    def __init__(self, known: Iterable[str]) -> None:
        """The `known` names have the first choice, so that all files on one question agree."""
        self.known = frozenset(known)
        self._spellings: dict[str, str] = {}
        self._looks: set[str] = set()
        for name in sorted(
            self.known, key=lambda name: (not name.isascii(), "_" not in name, len(name), name)
        ):
            self.spelling(name)

    def spelling(self, name: str) -> str:
        if name not in self._spellings:
            look = _look(typed := _as_typed(name))
            self._spellings[name] = breakable(name, literal) if look in self._looks else typed
            self._looks.add(look)
        return self._spellings[name]
