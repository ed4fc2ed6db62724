"""How variables are spelt, in statements and in graphs alike."""

import re
from collections.abc import Iterable
from functools import lru_cache

# An underscore that opens `_||_` or `_|_` is no part of the name before it.
_LETTER = r"(?:[^\W_]++|_(?!\|\|?_)|[.\u0300-\u036f\u20d7])"
_ROUND = r'\((?:[^()"\n]|\([^()"\n]*\))*+\)'
_SCRIPT = r'(?:\^|(?<=_))\{(?:[^{}"\n]|\{[^{}"\n]*\})*+\}'
INDEX = r'\[[^][";\n]++\]'


def bare_name(index: str) -> str:
    """The pattern of a name that needs no quotes, where `index` matches the square brackets it may have."""
    return rf"{_LETTER}(?:{_LETTER}|{_ROUND}|{_SCRIPT}|{index}|\^(?=[\w*])|['′*])*+"


#: A bracket that touches a name belongs to it: Y(0), Y^{a=1}, X_{1}, X[t-1].
BARE = bare_name(INDEX)

KEYWORDS = frozenset({"not", "or", "and", "given"})

_NEEDS_QUOTES = re.compile(r"[\\$#;|⊥⟂⫫∐⨿∦∣∪∅¬∨∧⇒⟹Ø\u034f]|\.\Z|\A(?i:not)\(|\A_\Z")
#: In a list of names, these need quotes, since they may be the result of a test that stands beside it.
RESULT = re.compile(r"TRUE|FALSE|True|False|0?\.\d+|\d(?:\.\d+)?[eE]-\d+")
_PIECE = re.compile(r"[^\W\d_](?:_?\d+|_\{\w+\})?(?:['′]+|\([^()]*\)|\^\{[^{}]*\})?|\d")
_bare = re.compile(BARE)


@lru_cache(maxsize=1 << 16)
def spell(name: str) -> str:
    """The token that reads back as `name`.

    >>> print(spell("Y(a,m)"), spell("crop yield"))
    Y(a,m) "crop yield"
    """
    # In brackets, a bare name may hold signs that the parser would rewrite. A last full stop would be lost.
    is_reserved = name.lower() in KEYWORDS or RESULT.fullmatch(name)
    if _bare.fullmatch(name) and not is_reserved and not _NEEDS_QUOTES.search(name):
        return name
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'


@lru_cache(maxsize=1 << 16)
def natural(name: str) -> str:
    """A sort key that puts x2 before x10."""
    return re.sub(r"[0-9]+", lambda number: f"\x01{len(number[0]):05}{number[0]}", name)


def spell_all(names: Iterable[str]) -> str:
    return _spell_set(frozenset(names))


@lru_cache(maxsize=64)  # The next step of a proof has mostly the same sets.
def _spell_set(names: frozenset[str]) -> str:
    return ", ".join(map(spell, sorted(names, key=natural)))


def pieces(name: str) -> list[str]:
    """The digits, or the letters with their indices, of a name that has no others and none twice.

    >>> pieces("X1W"), pieces("23"), pieces("rain_fall")
    (['X1', 'W'], ['2', '3'], [])
    """
    found = _PIECE.findall(name)
    return found if len(set(found)) == len(found) and "".join(found) == name else []
