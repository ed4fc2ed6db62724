"""Names that may be sets in the field's compact notation, where `bc` stands for b, c and `23` for 2, 3.

Read as one name, such a run gives a verdict on another question than was meant. So it is refused, unless
it is in quotes, or the statements show that it is a name.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from reasoner.errors import InputError
from reasoner.logic.claims import Claim, options_of
from reasoner.logic.names import natural, pieces, spell
from reasoner.syntax.names import QUOTED, are_close, unquote


def refuse_runs(premises: Iterable[Claim], goal: Claim, typed: Sequence[str]) -> None:
    """`typed` has the texts from which the claims were read. A name that is in none of them was not typed."""
    given = {option.statement.variables for claim in premises for option in options_of(claim)}
    statements = given | {option.statement.variables for option in options_of(goal)}
    names = set[str]().union(*statements)
    if not any(len(pieces(name)) > 1 for name in names):
        return
    text = "\n".join(typed)
    quoted = set(map(unquote, re.findall(QUOTED, text)))
    runs = _Runs(statements, names - quoted, unmentioned=names.difference(*given) if given else set())
    for name in sorted(runs.candidates, key=natural):
        if runs.is_run(name) and name in text:
            parts = pieces(name)
            raise InputError(
                f"{name} may be one name, or the variables {' and '.join(map(spell, parts))}. "
                f'Write {", ".join(parts)} for the set, or "{name}" in quotes for a variable of its own.'
            )


class _Runs:
    def __init__(self, statements: set[frozenset[str]], names: set[str], unmentioned: set[str]) -> None:
        """`unmentioned` are the goal's variables that no premise has."""
        self._names, self._unmentioned = names, unmentioned
        self._uses = Counter(piece for name in names for piece in pieces(name))
        self._spellings = Counter(frozenset(pieces(name)) for name in names)
        #: The names that can be split, with no variable then twice in one statement.
        self.candidates = {name for name in names if len(pieces(name)) > 1}
        for variables in (each for each in statements if not each.isdisjoint(self.candidates)):
            uses = Counter(piece for name in variables for piece in pieces(name) or [name])
            self.candidates -= {name for name in variables if any(uses[piece] > 1 for piece in pieces(name))}
        # One number that cannot be split shows that the variables are numbered past 9.
        numbers = {name for name in names if name.isdigit() and len(name) > 1}
        if not numbers <= self.candidates or any(name[-1] == "0" for name in numbers):
            self.candidates -= numbers
        # A run stands among letters and other runs. Among words, it is one more word.
        self._among_letters = {
            name
            for variables in statements
            if not variables.isdisjoint(self.candidates)
            for name in variables
            if all(_is_short(other) or self._looks_like_a_run(other) for other in variables - {name})
        }

    def is_run(self, name: str) -> bool:
        parts = pieces(name)
        if self._names.issuperset(parts) and not name.isdigit():
            return True
        if name not in self._among_letters:
            return False
        is_reordered = self._spellings[frozenset(parts)] > 1
        hides_the_goal = not self._unmentioned.isdisjoint(parts)
        is_entangled = any(self._uses[piece] > 1 for piece in parts) or are_close(self._uses, 0)
        return is_reordered or hides_the_goal or (is_entangled and self._looks_like_a_run(name))

    def _looks_like_a_run(self, name: str) -> bool:
        """The letters of `bcd` and `YW` are close in the alphabet, and those of `sex` are not."""
        parts = pieces(name)
        if name not in self.candidates or name[0].isdigit():
            return name in self.candidates and name.isdigit()
        return are_close(parts, 2) or 2 * len(self._names.intersection(parts)) >= len(parts)


def _is_short(name: str) -> bool:
    """A letter or a digit, perhaps with an index or an argument, as in X_1 or Y(0)."""
    return not re.match(r"[^\W\d_]{2}|\d{2}", name)
