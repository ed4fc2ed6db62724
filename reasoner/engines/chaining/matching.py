"""Finding the instances of rules that a new statement completes, without writing out any others.

The new statement is tried as each premise of each rule, which gives values to that premise's letters. The
other premises are then looked up one at a time, in an index on those of their three sets that are known.

Example. Contraction has the premises `a _||_ b | L` and `a _||_ c | b, L`. The new statement `x _||_ y | z`
as the first gives a = x, b = y and L = {z}. That fixes the left side and the given set of the second, so one
look-up lists each c for which `x _||_ c | y, z` is there.

Source: this is the semi-naive evaluation of Datalog, with sets for values.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from reasoner.errors import Undecided
from reasoner.logic.axioms import S1_TO_S6, Axioms
from reasoner.logic.claims import Disjunction
from reasoner.logic.rules import Clause, is_single
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, singletons, subsets

#: The values of a rule's letters, in the order in which they were found. The first is the empty set.
_Values: TypeAlias = tuple[int, ...]
_Union: TypeAlias = Callable[[_Values], int]


MAX_SHARES = 100_000


class TooDense(Undecided):
    """Too much follows for it to be listed. Another engine may still decide."""


class _Pattern(NamedTuple):
    """A premise, at the point where it is matched."""

    #: For each of its three sets, the union of the letters that have values.
    known: tuple[_Union, _Union, _Union]
    #: For each set that has other letters: its place, and whether each of those is a single variable.
    open: tuple[tuple[int, tuple[bool, ...]], ...]
    #: Whether each set has no other letters, so that an index can use it.
    shape: tuple[bool, ...]


class _Plan(NamedTuple):
    """How to match a rule, starting from one of its premises."""

    rule: str
    #: The premises, in the order in which they are matched.
    patterns: tuple[_Pattern, ...]
    #: Whether each letter that only the conclusions have is a single variable.
    fresh: tuple[bool, ...]
    #: The variables that the small letters take. In the elementary forms of S1–S6, those may be sets.
    small: _Union
    premises: tuple[tuple[_Union, ...], ...]
    conclusions: tuple[tuple[tuple[_Union, ...], ...], ...]


def _union(places: Sequence[int]) -> _Union:
    if len(places) < 2:
        return itemgetter(places[0] if places else 0)
    values_at = itemgetter(*places)
    return lambda values: sum(values_at(values))


def _plan(clauses: Sequence[Clause], start: int) -> _Plan:
    """The clauses have the same premises, and the same letters."""
    premises, letters = list(clauses[0].premises), [""]

    def unions(statement: Statement) -> tuple[_Union, _Union, _Union]:
        a, b, c = (
            _union([letters.index(x) for x in sorted(part) if x in letters]) for part in statement.sets
        )
        return a, b, c

    def bind(names: Iterable[str]) -> tuple[bool, ...]:
        new = sorted(set(names).difference(letters), key=lambda x: (not is_single(x), x))
        letters.extend(new)
        return tuple(map(is_single, new))

    def pattern(statement: Statement) -> _Pattern:
        known, new = unions(statement), list(map(bind, statement.sets))
        return _Pattern(
            known, tuple((i, its) for i, its in enumerate(new) if its), tuple(not its for its in new)
        )

    patterns = [pattern(premises.pop(start))] if premises else []
    while premises:
        best = max(premises, key=lambda premise: sum(part <= set(letters) for part in premise.sets))
        premises.remove(best)
        patterns.append(pattern(best))
    fresh = bind(clauses[0].letters)
    conclusions = tuple(tuple(map(unions, clause.alternatives)) for clause in clauses)
    return _Plan(
        clauses[0].name,
        tuple(patterns),
        fresh,
        _union([i for i, x in enumerate(letters) if x and is_single(x) and clauses[0].name not in S1_TO_S6]),
        tuple(map(unions, clauses[0].premises)),
        conclusions,
    )


@lru_cache(maxsize=16)
def _plans(axioms: Axioms) -> list[_Plan]:
    alike = defaultdict(list)
    for clause in axioms.clauses(elementary=axioms.is_elementary):
        alike[clause.name, clause.premises, tuple(clause.letters)].append(clause)
    return [
        _plan(clauses, start) for clauses in alike.values() for start in range(len(clauses[0].premises) or 1)
    ]


def has_fresh_letters(axioms: Axioms) -> bool:
    """Whether some conclusion is about variables that the premises of its rule need not mention."""
    return any(plan.fresh for plan in _plans(axioms))


@lru_cache(maxsize=1 << 14)
def _shares(mask: int, singles: tuple[bool, ...]) -> list[_Values]:
    """Each way to share out all of `mask` among some letters, of which the single variables come first."""
    if len(singles) == 1:
        return [(mask,)] if not singles[0] or mask.bit_count() == 1 else []
    size, small = mask.bit_count(), singles.count(True)
    if math.perm(size, small) * singles.count(False) ** max(size - small, 0) > MAX_SHARES:
        raise TooDense("a statement has too many parts")
    choices = singletons(mask) if singles[0] else subsets(mask)
    return [(value, *rest) for value in choices for rest in _shares(mask ^ value, singles[1:])]


class Matcher:
    """Ordered statements, and the indexes that the rules need. No small letter takes one of `set_letters`."""

    def __init__(self, axioms: Axioms, everything: int, set_letters: int) -> None:
        self.everything, self._set_letters = everything, set_letters
        self._plans = [
            (plan, plan.patterns[0], plan.patterns[1:]) for plan in _plans(axioms) if plan.patterns
        ]
        self._without_premise = [plan for plan in _plans(axioms) if not plan.patterns]
        self._members: dict[Triple, None] = {}
        shapes = {pattern.shape for _, _, others in self._plans for pattern in others if pattern.open}
        self._indexes: dict[tuple[bool, ...], dict[tuple[int, ...], list[Triple]]] = {
            shape: {} for shape in shapes
        }

    def __len__(self) -> int:
        return len(self._members)

    def outright(self) -> Iterator[tuple[str, Disjunction]]:
        """Each instance of the rules that have no premise."""
        for plan in self._without_premise:
            yield from self._instances(plan, (0,))

    def add(self, triple: Triple) -> Iterator[tuple[str, Disjunction]]:
        """Add a statement, and give each instance that it completes, with the name of its rule."""
        self._members[triple] = None
        for shape, index in self._indexes.items():
            index.setdefault(tuple(compress(triple, shape)), []).append(triple)
        for plan, first, others in self._plans:
            if first.shape[2] and triple[2]:  # The premise has nothing given.
                continue
            found = _extended((0,), first, (0, 0, 0), triple)
            for pattern in others:
                found = [longer for values in found for longer in self._matches(values, pattern)]
            for values in found:
                yield from self._instances(plan, values)

    def _matches(self, values: _Values, pattern: _Pattern) -> list[_Values]:
        a, b, c = pattern.known
        known = a(values), b(values), c(values)
        if not pattern.open:
            return [values] if known in self._members else []
        shape = pattern.shape
        candidates = self._indexes[shape].get(tuple(compress(known, shape)), ())
        return [longer for triple in candidates for longer in _extended(values, pattern, known, triple)]

    def _instances(self, plan: _Plan, values: _Values) -> Iterator[tuple[str, Disjunction]]:
        premises = tuple([(a(values), b(values), c(values)) for a, b, c in plan.premises])
        # A last, nameless set takes the variables that the fresh letters leave.
        for more in _shares(self.everything ^ sum(values), (*plan.fresh, False)) if plan.fresh else [()]:
            every = values + more
            if self._set_letters and plan.small(every) & self._set_letters:
                continue
            for conclusion in plan.conclusions:
                alternatives = tuple([(a(every), b(every), c(every)) for a, b, c in conclusion])
                if all(a and b for a, b, _ in alternatives):
                    yield plan.rule, Disjunction(premises, alternatives)

    def forget(self, keep: int) -> None:
        """Take out all but the first so many statements."""
        while len(self._members) > keep:
            triple, _ = self._members.popitem()
            for shape, index in self._indexes.items():
                index[tuple(compress(triple, shape))].pop()


def _extended(values: _Values, pattern: _Pattern, known: Triple, triple: Triple) -> list[_Values]:
    """Each way to give the pattern's other letters values that make it this statement."""
    found, used = [values], sum(values)
    for place, singles in pattern.open:
        if triple[place] & used != known[place]:
            return []
        shares = _shares(triple[place] ^ known[place], singles)
        found = [each + more for each in found for more in shares]
    return found
