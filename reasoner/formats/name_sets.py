"""A cell that holds a set of names, as people, Python and R write it: `a b`, `('a',)`, `c("a", "b")`."""

import re
from collections.abc import Iterable, Iterator

from reasoner.errors import InputError
from reasoner.formats.sheets import MISSING
from reasoner.logic.names import BARE, pieces
from reasoner.syntax.names import QUOTED, is_short, unquote

_EMPTY = re.compile(r"(?:character|integer|numeric|logical)\(0\)|[∅Ø–—]|(?i:none|empty)|''|\"\"")
_WRAPPED = re.compile(
    r"(?:frozenset|set|list|tuple|c|(?:np\.)?array)?\((.*?)(?:, *dtype=[^,]+)?\)|\{(.*)\}|\[(.*)\]"
)
_QUOTED = rf"{QUOTED}|'(?:[^'\\]|\\['\\])*+'"
#: A name that needs no guess: in quotes, or as NumPy prints a scalar.
_LITERAL = re.compile(rf"({_QUOTED})|(?:np|numpy)\.(?:u?int|float|str_)\d*\(({_QUOTED}|\d+(?:\.0)?)\)")
_SEPARATORS = ",;+|"
_GAP = re.compile(rf"\s*+[{_SEPARATORS}]\s*+|\s++|\Z")
_WORD = re.compile(rf"{BARE}(?:-{BARE})*+")
_WORDS = re.compile(rf"{_WORD.pattern}(?:\s++{_WORD.pattern})*+")
#: Some other container, such as Index(['a']), which would pass for a name like Y(a).
_OTHER_CALL = re.compile(r"[(\[][(\[{')]|\A(?:range\(|(?:Int\d*|Any|Symbol)\[)")
_WHOLE = re.compile(r"(\d+)\.0")
_DECIMAL = re.compile(r"\d*\.\d+(?:[eE]-?\d+)?|\d+[eE]-\d+")
_HOW = 'Put commas between the names, and double quotes around an unusual one, as in {a, "b c"}'


class SetReader:
    """Reads the cells of one table. Names may have spaces and signs, so it goes by those that are known."""

    def __init__(self, sides: Iterable[str], given: Iterable[str], nodes: Iterable[str]) -> None:
        """The cells of the columns x and y, those of the given sets, and the nodes of any graph."""
        self.known = set(nodes)
        self.known.update([name for cell in sides if (name := self._lone_name(cell))])
        self._longest = max(map(len, self.known), default=0)
        self._unusual = [name for name in self.known if not set(name).isdisjoint(_SEPARATORS)]
        self._seen = self.known.union(given)
        self._shared: dict[frozenset[str], frozenset[str]] = {}

    def _lone_name(self, cell: str) -> str | None:
        if cell in self.known or re.fullmatch(r"c\(\w+\)", cell):  # R would write a lone name without c()
            return cell
        inside = _unwrapped(cell)
        if inside in self.known:
            return inside
        if literal := _LITERAL.fullmatch(inside):
            return _literal_name(literal)
        if cell in MISSING or ((inside != cell or "," in cell) and not _WORD.fullmatch(inside)):
            return None
        return _without_decimals(inside)

    def side(self, cell: str, *, is_list: bool) -> frozenset[str]:
        """An x or a y: mostly one name. In a list of statements, a comma is enough to make it a set."""
        if name := self._lone_name(cell):
            return self._share([name])
        if cell in MISSING or not (names := self.given(cell)):
            hint = f" For a variable of that name, write {{{cell}}}." if cell.isalpha() else ""
            raise InputError(f"x or y is missing.{hint}")
        if not is_list and cell == _unwrapped(cell) and not names <= self._seen:
            raise _ambiguous(cell)
        return names

    def given(self, cell: str) -> frozenset[str]:
        if cell in MISSING or _EMPTY.fullmatch(cell):
            if cell in self.known:
                raise InputError(f"{cell} may be a variable, or the empty set. Write {{{cell}}} or {{}}.")
            return self._share([])
        text = cell if cell in self.known else _unwrapped(cell)
        if not text or (text not in self.known and text in ("''", '""', "∅")):
            return self._share([])
        readings = self._known_readings(text)
        if len(readings) > 1:
            raise _ambiguous(cell)
        return self._share(readings.pop() if readings else self._with_new_names(text, cell))

    def _share(self, names: Iterable[str]) -> frozenset[str]:
        found = frozenset(names)
        return self._shared.setdefault(found, found)

    def _known_readings(self, text: str) -> set[frozenset[str]]:
        """Up to two ways to split the text into names that are known or quoted."""
        readings: dict[int, set[frozenset[str]]] = {0: {frozenset()}}
        while readings and (start := min(readings)) < len(text):
            before = list(readings.pop(start))[:2]
            for name, end in self._names_at(text, start):
                readings.setdefault(end, set()).update([names | {name} for names in before])
        return readings.get(len(text), set())

    def _names_at(self, text: str, start: int) -> Iterator[tuple[str, int]]:
        """Each name that may start here, and where the next would start."""
        if literal := _LITERAL.match(text, start):
            if gap := _GAP.match(text, literal.end()):
                yield _literal_name(literal), gap.end()
            return
        for gap in _GAP.finditer(text, start + 1):
            if gap.start() - start > self._longest:
                return
            # The gap may start with a sign that ends the name, as in CD4+.
            for end in range(gap.start(), gap.end() + 1 if self._unusual else gap.start() + 1):
                after = _GAP.match(text, end) if text[start:end] in self.known else None
                if after and (after.end() < len(text) or after[0].strip() in ("", ",", ";")):
                    yield text[start:end], after.end()

    def _with_new_names(self, text: str, cell: str) -> list[str]:
        """Where some name is in no x or y, the separators alone must settle the reading."""
        items: list[re.Match[str]] = []
        separators, start = set(), 0
        while start < len(text):
            item = _LITERAL.match(text, start) or _WORDS.match(text, start)
            if item is None or (gap := _GAP.match(text, item.end())) is None:
                raise _unreadable(cell)
            items.append(item)
            separators.add(gap[0].strip())
            start = gap.end()
        bare = _LITERAL.sub("", text)
        if len(separators - {""}) > 1 or text[-1] in "+|" or any(name in bare for name in self._unusual):
            raise _ambiguous(cell)
        names = []
        for item in items:
            if item.re is _LITERAL:
                names.append(_literal_name(item))
            else:
                names += self._bare_names(item[0], cell, is_delimited=any(separators))
        return names

    def _bare_names(self, text: str, cell: str, *, is_delimited: bool) -> list[str]:
        if text in self.known:
            return [text]
        if _OTHER_CALL.search(text):
            raise _unreadable(cell)
        words = [_without_decimals(word) for word in text.split()]
        if len(words) > 1:
            is_set = all(word in self._seen or word.isdigit() or is_short(word) for word in words)
            if is_set == is_delimited or (
                is_set and any(" " in name and name in text for name in self.known)
            ):
                raise _ambiguous(cell)
            if not is_set:
                return [text]
        for word in (word for word in words if word not in self.known):
            if _DECIMAL.fullmatch(word) or (word in MISSING and not cell.startswith("{")):
                raise InputError(f"the given set has {word}, which is in no x or y, and hardly a variable.")
            if not word.isdigit() and len(pieces(word)) > 1 and self.known.issuperset(pieces(word)):
                raise _ambiguous(cell)
        return words


def _unreadable(cell: str) -> InputError:
    return InputError(f"{cell[:60]!r} cannot be read as a set of variables. {_HOW}.")


def _ambiguous(cell: str) -> InputError:
    return InputError(f"{cell[:60]!r} can be split into names in more than one way. {_HOW}.")


def _unwrapped(cell: str) -> str:
    """Without the brackets and calls around it, of which `frozenset({1})` has two."""
    text = re.sub(r"(?<=[( ,])(\d+)L(?=[,)])", r"\1", cell) if cell.startswith("c(") else cell
    for _ in range(3):
        found = _WRAPPED.fullmatch(text)
        inside = found[found.lastindex or 0].strip() if found else text
        if re.match(r"""[^"'([{]*+[)\]}]""", inside):  # the brackets of (a) b (c) are no pair
            break
        text = inside
    return text


def _literal_name(literal: re.Match[str]) -> str:
    token = literal[1] or literal[2]
    if token.startswith("'"):
        return re.sub(r"\\(.)", r"\1", token[1:-1])
    return unquote(token) if token.startswith('"') else _without_decimals(token)


def _without_decimals(name: str) -> str:
    """A column of numbers that has gaps is saved as floats, and the variable 1 is not called 1.0."""
    return whole[1] if (whole := _WHOLE.fullmatch(name)) else name
