"""Reading names, and telling where one may be a slip for another, or for several."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

QUOTED = r'"(?:[^"\\\n]|\\.)*+"'


def unquote(token: str) -> str:
    r"""The name that a BARE or QUOTED token spells. Only `\"` and `\\` are escapes."""
    return re.sub(r'\\(["\\])', r"\1", token[1:-1]) if token.startswith('"') else token


def lookalikes(names: Iterable[str]) -> list[list[str]]:
    """The groups of names that differ only in spelling.

    >>> lookalikes(["X_1", "X_{1}", "x_1", "x_2"])
    [['X_1', 'X_{1}', 'x_1']]
    """
    groups = defaultdict(list)
    for name in sorted(names):
        groups[re.sub(r"[\s_{}]|\.\Z", "", unicodedata.normalize("NFKC", name)).casefold()].append(name)
    return [group for group in groups.values() if len(group) > 1]


def are_close(parts: Iterable[str], gaps: int) -> bool:
    """Whether the letters follow each other in the alphabet, with at most so many left out."""
    letters = {ord(part[0]) for part in parts}
    return max(letters, default=0) - min(letters, default=0) < len(letters) + gaps


def is_short(name: str) -> bool:
    """A letter or a digit, perhaps with an index or an argument, as in X_1 or Y(0)."""
    return not re.match(r"[^\W\d_]{2}|\d{2}", name)
