"""Which sets play the letters of a rule, in a step that applies it."""

from collections.abc import Sequence
from typing import NamedTuple

from reasoner.logic.names import natural
from reasoner.logic.rules import Clause, Rule, is_single
from reasoner.logic.statement import Statement


class Substitution(NamedTuple):
    clause: Clause
    sets: dict[str, frozenset[str]]


def substitution(rule: Rule, takes: Sequence[Statement], gives: Sequence[Statement]) -> Substitution | None:
    """The first clause that fits. None if the step is no instance, which the kernel would have rejected."""
    actual = [each for statement in (*takes, *gives) for each in statement.sets]
    for clause in rule.clauses:
        written = [each for statement in clause.statements for each in statement.sets]
        if len(written) == len(actual):
            sets = _values(clause, list(zip(written, actual, strict=True)))
            if all(
                frozenset[str]().union(*map(sets.__getitem__, x)) == y
                for x, y in zip(written, actual, strict=True)
            ):
                return Substitution(clause, sets)
    return None


def _values(clause: Clause, places: list[tuple[frozenset[str], frozenset[str]]]) -> dict[str, frozenset[str]]:
    """A letter stands for the variables that occur just where it does.

    Of letters that always occur together, the small ones take one variable each, and a capital the rest.
    """
    sets: dict[str, frozenset[str]] = {}
    for letter in sorted(clause.letters, key=lambda letter: not is_single(letter)):
        value = frozenset.intersection(*sorted((y for x, y in places if letter in x), key=len))
        for other in [*(y for x, y in places if letter not in x), *sets.values()]:
            value -= other
        sets[letter] = frozenset(sorted(value, key=natural)[:1]) if is_single(letter) else value
    return {letter: sets[letter] for letter in clause.letters}
