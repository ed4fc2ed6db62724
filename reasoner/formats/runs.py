"""Names that may be sets in the field's compact notation, where `bc` stands for b, c and `23` for 2, 3.

Read as one name, such a run gives a verdict on another question than was meant. So it is refused, unless
it is in quotes, or the statements show that it is a name.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from reasoner.errors import InputError
from reasoner.logic.claims import Claim, statements_of, variables_of
from reasoner.logic.names import natural, pieces, spell
from reasoner.syntax.names import QUOTED, are_close, is_short, unquote


def refuse_runs(
    premises: Iterable[Claim], mentioned: set[str], goals: Sequence[Claim], typed: Sequence[str]
) -> None:
    """`mentioned` are the premises' variables, and `typed` the texts from which the claims were read.

    A name that is in none of those was not typed.
    """
    names = mentioned | variables_of(goals)
    if not any(len(pieces(name)) > 1 for name in names):
        return
    text = "\n".join(typed)
    quoted = set(map(unquote, re.findall(QUOTED, text)))
    unmentioned = names - mentioned if mentioned else set()

    def first_run(statements: Iterable[frozenset[str]]) -> str | None:
        runs = _Runs(set(statements), names - quoted, unmentioned)
        return min((n for n in runs.candidates if runs.is_run(n) and n in text), key=natural, default=None)

    # Other names in a statement can only clear a name. So if none is a run by itself, a long log is not read.
    if first_run(frozenset([name]) for name in names) is None:
        return
    if name := first_run(statement.variables for statement in statements_of([*premises, *goals])):
        parts = pieces(name)
        raise InputError(
            f"{name} may be one name, or the variables {' and '.join(map(spell, parts))}. "
            f'Write {", ".join(parts)} for the set, or "{name}" in quotes for a variable of its own.'
        )


class _Runs:
    def __init__(self, statements: set[frozenset[str]], names: set[str], unmentioned: set[str]) -> None:
        """`unmentioned` are the goal's variables that no premise has."""
        self._names, self._unmentioned = names, unmentioned
        split = {name: pieces(name) for name in names.union(*statements)}
        self._uses = Counter(piece for name in names for piece in split[name])
        self._spellings = Counter(frozenset(split[name]) for name in names)
        #: The names that can be split, with no variable then twice in one statement.
        self.candidates = {name for name in names if len(split[name]) > 1}
        for variables in (each for each in statements if not each.isdisjoint(self.candidates)):
            used = [piece for name in variables for piece in split[name] or [name]]
            if len(set(used)) < len(used):
                uses = Counter(used)
                self.candidates -= {name for name in variables if any(uses[p] > 1 for p in split[name])}
        # One number that cannot be split shows that the variables are numbered past 9.
        numbers = {name for name in names if name.isdigit() and len(name) > 1}
        if not numbers <= self.candidates or any(name[-1] == "0" for name in numbers):
            self.candidates -= numbers
        # A run stands among letters and other runs. Among words, it is one more word.
        words = {name for name in split if not is_short(name) and not self._looks_like_a_run(name)}
        self._among_letters = set[str]()
        for variables in statements:
            if len(its_words := variables & words) < 2:
                self._among_letters |= its_words or variables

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
