"""The instances of a rule whose premises a model has.

The kernel finds them in its own way, so that one which an engine overlooked is caught here.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from reasoner.limits import checkpoint
from reasoner.logic.rules import Clause, is_single
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, singletons, subsets

Values: TypeAlias = dict[str, int]


def conclusions(clause: Clause, members: set[Triple], variables: int) -> Iterator[list[Triple]]:
    """The alternatives of each instance whose premises are all `members`."""
    found: Iterable[Values] = [{}]
    known: set[str] = set()
    for premise in clause.premises:
        found = _matching(premise, members, found, frozenset(known))
        known |= premise.variables
    fresh = [letter for letter in clause.letters if letter not in known]
    for values in found:
        for more in _shares([*fresh, "Unused"], variables ^ sum(values.values())) if fresh else [{}]:
            every = (values | more).__getitem__
            triples = [
                (sum(map(every, s.a)), sum(map(every, s.b)), sum(map(every, s.given)))
                for s in clause.alternatives
            ]
            if all(a and b for a, b, _ in triples):
                yield triples


def _matching(
    premise: Statement, members: set[Triple], found: Iterable[Values], known: frozenset[str]
) -> Iterator[Values]:
    """Extend the values so that the premise is a member. Members are looked up by the sets that are known."""
    whole = [place for place, letters in enumerate(premise.sets) if letters <= known]
    others = [
        (place, part & known, sorted(part - known))
        for place, part in enumerate(premise.sets)
        if place not in whole
    ]
    index = defaultdict(list)
    for member in sorted(members):
        index[tuple(member[place] for place in whole)].append(member)
    for values in found:
        checkpoint()
        value, used = values.__getitem__, sum(values.values())
        for member in index.get(tuple(sum(map(value, premise.sets[place])) for place in whole), ()):
            if all(member[place] & used == sum(map(value, old)) for place, old, _ in others):
                extended: Iterable[Values] = [values]
                for place, _, new in others:
                    extended = _extended(extended, new, member[place] & ~used)
                yield from extended


def _extended(found: Iterable[Values], letters: Sequence[str], mask: int) -> Iterator[Values]:
    """One at a time, since a large set has more shares than memory holds."""
    return (values | share for values in found for share in _shares(letters, mask))


def _shares(letters: Sequence[str], mask: int) -> Iterator[Values]:
    """Each way to share out all of `mask` among the letters."""
    # Small letters take their one variable first, so that a last capital takes the rest with no search.
    first, *others = sorted(letters, key=is_single, reverse=True)
    for value in singletons(mask) if is_single(first) else subsets(mask) if others else [mask]:
        if others:
            checkpoint()
            yield from ({first: value} | rest for rest in _shares(others, mask ^ value))
        elif value == mask:
            yield {first: value}
