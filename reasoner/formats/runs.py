"""Names that may be sets in the field's compact notation, where `bc` stands for b, c and `23` for 2, 3.

Read as one name, such a run gives a verdict on another question than was meant. So it is refused, unless
it is in quotes, or the statements show that it is a name.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from reasoner.errors import InputError
from reasoner.logic.claims import Claim, options_of
from reasoner.logic.names import QUOTED, natural, pieces, spell, unquote


def refuse_runs(claims: Iterable[Claim], typed: Sequence[str]) -> None:
    """`typed` has the texts from which claims were read. A name that is in none of them was not typed."""
    sets = {option.statement.variables for claim in claims for option in options_of(claim)}
    names = set[str]().union(*sets)
    runs = {name: parts for name in sorted(names, key=natural) if len(parts := pieces(name)) > 1}
    # Where splitting would put a variable twice into one statement, the run is a name.
    kept_whole = {name for each in sets if not each.isdisjoint(runs) for name in _overlapping(each, runs)}
    suspects = {name: parts for name, parts in runs.items() if name not in kept_whole}
    if not suspects:
        return
    text = "\n".join(typed)
    quoted = set(map(unquote, re.findall(QUOTED, text)))
    is_compact = _is_compact(names - quoted, suspects)
    uses = Counter(piece for name in names for piece in pieces(name))
    is_unbroken = _is_close(uses, gaps=0)
    for name, parts in suspects.items():
        is_made_of_names = names.issuperset(parts) and not name.isdigit()
        is_entangled = is_unbroken or any(uses[piece] > 1 for piece in parts)
        is_run = is_made_of_names or (is_compact and is_entangled and _looks_like_a_run(parts, names))
        if is_run and name not in quoted and name in text:
            raise InputError(
                f"{name} may be one name, or the variables {' and '.join(map(spell, parts))}. "
                f'Write {", ".join(parts)} for the set, or "{name}" in quotes for a variable of its own.'
            )


def _overlapping(variables: Collection[str], runs: dict[str, list[str]]) -> list[str]:
    uses = Counter(piece for name in variables for piece in runs.get(name, [name]))
    return [name for name in variables if name in runs and any(uses[piece] > 1 for piece in runs[name])]


def _is_compact(names: set[str], suspects: dict[str, list[str]]) -> bool:
    """Whether the question could be in the compact notation: it has no word, and no number such as 10."""
    return all(
        _looks_like_a_run(suspects[name], names) if name in suspects else _is_short(name) for name in names
    )


def _is_short(name: str) -> bool:
    """A letter or a digit, perhaps with an index or an argument, as in X_1 or Y(0)."""
    return not re.match(r"[^\W\d_]{2}|\d{2}", name)


def _looks_like_a_run(parts: list[str], names: set[str]) -> bool:
    """The letters of `bcd` and `YW` are close in the alphabet, and those of `sex` are not."""
    if parts[0].isdigit():
        return all(map(str.isdigit, parts)) and ("0" not in parts or "0" in names)
    return _is_close(parts, gaps=2) or 2 * len(names.intersection(parts)) >= len(parts)


def _is_close(parts: Iterable[str], gaps: int) -> bool:
    letters = {ord(part[0]) for part in parts}
    return max(letters) - min(letters) < len(letters) + gaps
