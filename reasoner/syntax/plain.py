"""A quick reading of `not a _||_ b | c, d` with simple names, which is what programs write by the thousand.

It takes only lines that the parser reads in the same way, and leaves all others to it, errors included.
"""

import re
from functools import lru_cache

from reasoner.errors import InputError
from reasoner.logic.claims import Claim, signed
from reasoner.logic.names import KEYWORDS, RESULT
from reasoner.logic.statement import Statement

_NAME = re.compile(r"[A-Za-z0-9]\w*+(?:\.\w++)*+", re.ASCII)
_NO_NAMES = frozenset[str]()
#: The sets of longer lines seldom recur, and would make the caches large.
_LONGEST = 500


@lru_cache(maxsize=1 << 15)
def _shared(names: frozenset[str]) -> frozenset[str]:
    return names


@lru_cache(maxsize=1 << 12)
def _is_simple(name: str) -> bool:
    return bool(_NAME.fullmatch(name)) and name.lower() not in KEYWORDS and not RESULT.fullmatch(name)


@lru_cache(maxsize=1 << 15)
def _set(text: str) -> frozenset[str] | None:
    names = [name.strip(" ") for name in text.split(",")]
    may_hide_a_bar = "l" in names[1:-1] or "I" in names[1:-1]
    return _shared(frozenset(names)) if all(map(_is_simple, names)) and not may_hide_a_bar else None


def plain_claim(text: str) -> Claim | None:
    """
    >>> plain_claim("not a _||_ b | c, d"), plain_claim("a _||_ b | c d")
    (<not a _||_ b | c, d>, None)
    """
    left, sign, rest = text.partition(" _||_ ")
    if not sign or len(text) > _LONGEST:
        return None
    right, bar, last = rest.partition(" | ")
    first = left.removeprefix("not ")
    a, b, given = _set(first), _set(right), _set(last) if bar else _NO_NAMES
    if a is None or b is None or given is None:
        return None
    try:
        return signed(Statement(a, b, given), first == left)
    except InputError:
        return None
