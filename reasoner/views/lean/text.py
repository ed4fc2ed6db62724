"""Names, comments and long lists in Lean. Nothing that users wrote can end a name or a comment."""

import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from reasoner.errors import one_line
from reasoner.logic.axioms import S1_TO_S6
from reasoner.views.markup import unmarked

#: Lean recurses along a chain of ∧ or ∪, so longer ones are put in brackets, this many at a time.
_CHAIN = 16
_WIDTH = 110

_Item = TypeVar("_Item")


@lru_cache(maxsize=1 << 16)
def identifier(name: str) -> str:
    r"""A different one for each name. It may be a keyword, since it stands only where Lean allows those.

    Within «», only » is special. Lean keeps some names with a first underscore for itself.

    >>> print(*map(identifier, ["x1", "end", "crop yield", "_hyg", "a»b"]))
    x1 end «crop yield» «"_hyg"» «"a\u00bbb"»
    """
    if re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name):
        return name
    if name.startswith(("_", '"')) or "»" in name:
        name = '"' + name.replace("\\", "\\\\").replace("»", "\\u00bb") + '"'
    return f"«{name}»"


def name_table(names: Iterable[str]) -> str:
    """The names as Lean has them, in one string: a list would be built anew for each step."""
    text = "»".join(identifier(name).removeprefix("«").removesuffix("»") for name in names)
    literal = text.replace("\\", "\\\\").replace('"', '\\"')
    return f'def names : List String := "{literal}".splitOn "»"'


def rule_identifier(name: str, conclusion: int | None = None) -> str:
    """Of a rule, or of one of its conclusions. A rule's name has no space and no »."""
    if name in S1_TO_S6:
        return name if conclusion is None else f"{name}_{conclusion}"
    return f"«rule {name}»" if conclusion is None else f"«rule {name} {conclusion}»"


def letter_identifier(letter: str) -> str:
    return letter + "'" * (letter in ("M", "V", *S1_TO_S6))


def comment(text: str) -> str:
    """Only a line break ends such a comment. The text may have the marks of `markup`."""
    plain = one_line(unmarked(text))
    lines = textwrap.wrap(plain, _WIDTH - len("-- "), break_long_words=False, break_on_hyphens=False)
    return "\n".join(f"-- {line}" for line in lines)


def in_groups(items: Sequence[_Item], size: int) -> list[Sequence[_Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def nested(items: Sequence[_Item], join: Callable[[Sequence[_Item]], _Item]) -> _Item:
    """Join the items a few at a time, and the results likewise, until one is left."""
    while len(items) > 1:
        items = [join(group) if len(group) > 1 else group[0] for group in in_groups(items, _CHAIN)]
    return items[0]


def chain(items: Sequence[str], sign: str) -> str:
    """The items with the sign between them, and no brackets around the whole."""
    joined = nested(items, lambda group: f"({sign.join(group)})")
    return joined[1:-1] if len(items) > 1 else joined


def paired(proofs: Sequence[str]) -> str:
    """A proof of a `chain` of ∧, from one of each item."""
    return nested(proofs or ["trivial"], lambda group: f"⟨{', '.join(group)}⟩")


def projections(count: int) -> list[str]:
    """For each item of a `chain` of ∧, what takes its proof out of a proof of the whole.

    >>> projections(3)
    ['.1', '.2.1', '.2.2']
    """

    def joined(group: Sequence[list[str]]) -> list[str]:
        return [
            ".2" * i + ".1" * (i < len(group) - 1) + path for i, paths in enumerate(group) for path in paths
        ]

    return nested([[""]] * count, joined)
