"""Testing a list of statements, with a bound on the chance of rejecting any true one.

Each pair of columns gets the test that suits its kinds, on the rows that have all of its values. A statement
about sets, such as a _||_ b, c, gives a _||_ b and a _||_ c. If all are categorical, a is also tested against
the combinations of b and c, which finds a = b xor c. Its p is the least of theirs, times their number.

Holm's method then multiplies the least of m p-values by m, the next by m - 1, and so on, and keeps them in
order: 0.01, 0.03, 0.04 become 0.03, 0.06, 0.06. It holds however the tests depend on each other.

Holm (1979), A simple sequentially rejective multiple test procedure.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import TypeAlias

import numpy as np

from reasoner.engines.observations import chi_square, fisher_z, regression, second_opinions
from reasoner.engines.observations.own_test import name_of, own_test
from reasoner.engines.observations.sample import Column, Outcome, Pair, Sample
from reasoner.errors import Undecided
from reasoner.limits import checkpoint
from reasoner.logic.names import spell
from reasoner.logic.statement import Statement

Test: TypeAlias = Callable[[Sample, Sequence[Pair]], Iterable[tuple[Pair, Outcome]]]
#: The name of a test, a user's function, or None for the test that suits the columns.
Choice: TypeAlias = str | Callable[..., object] | None

TESTS: dict[str, Test] = {
    fisher_z.NAME: fisher_z.fisher_z,
    chi_square.NAME: chi_square.chi_square,
    regression.NAME: regression.regression,
}
_BY_DEFAULT = TESTS | {fisher_z.NAME: second_opinions.guarded_z}
BY_PAIRS = " by pairs"
_LATE = Outcome("none", 0, doubt="time ran out (--timeout raises the limit)")


def outcomes(sample: Sample, statements: Sequence[Statement], choice: Choice = None) -> list[Outcome]:
    """One for each statement. If time runs out, those that are left say so, and keep what was found."""
    ordered = cache(lambda names: tuple(sorted(names)))
    parts: list[list[Pair]] = []
    found: dict[Pair, Outcome] = {}
    with suppress(Undecided):
        for statement in statements:
            checkpoint()
            given = ordered(statement.given)
            parts.append([(x, y, given) for x in ordered(statement.a) for y in ordered(statement.b)])
        for pair, outcome in _tested(sample, dict.fromkeys(pair for some in parts for pair in some), choice):
            found[pair] = outcome
    results = [_LATE] * len(statements)
    for i, pairs in enumerate(parts):
        if len(pairs) == 1:
            results[i] = found.get(pairs[0], _LATE)
        elif not found.keys().isdisjoint(pairs):
            own = [found.get(pair, _LATE) for pair in pairs]
            try:
                results[i] = _combined(own, _jointly(sample, statements[i], choice))
            except Undecided:
                results[i] = _combined([*own, _LATE], None)
    return results


def _tested(sample: Sample, pairs: Iterable[Pair], choice: Choice) -> Iterator[tuple[Pair, Outcome]]:
    """Pairs that take the same test on the same rows go to it together."""
    numeric = {name for name, column in sample.columns.items() if column.levels is None}
    gappy = frozenset(name for name, column in sample.columns.items() if column.present is not None)
    forced = name_of(choice) if callable(choice) else choice
    groups = defaultdict(list)
    for pair in pairs:
        names = pair[0], pair[1], *pair[2]
        suited = (
            fisher_z.NAME
            if numeric.issuperset(names)
            else chi_square.NAME
            if numeric.isdisjoint(names)
            else regression.NAME
        )
        groups[forced or suited, gappy and gappy.intersection(names)].append(pair)
    for number, ((name, _), group) in enumerate(groups.items(), start=1):
        checkpoint(f"testing, in batch {number:,} of {len(groups):,}")
        used = {column for x, y, given in group for column in (x, y, *given)}
        test = partial(own_test, choice) if callable(choice) else (TESTS if choice else _BY_DEFAULT)[name]
        yield from _guarded(name, test, sample.complete(sorted(used)), group)


def _guarded(name: str, test: Test, sample: Sample, pairs: list[Pair]) -> Iterator[tuple[Pair, Outcome]]:
    """No test gets a side that is constant. A given column that is constant shows only one of its strata."""
    constants = sample.constants
    if not constants:
        yield from test(sample, pairs)
        return

    def doubt(names: Sequence[str]) -> str | None:
        if not sample.size:
            return "no row has all of its values"
        return next((f"{spell(column)} is constant" for column in names if column in constants), None)

    yield from ((pair, Outcome(name, sample.size, doubt=why)) for pair in pairs if (why := doubt(pair[:2])))
    if testable := [pair for pair in pairs if not doubt(pair[:2])]:
        for pair, outcome in test(sample, testable):
            yield pair, outcome._replace(doubt=doubt(pair[2]) or outcome.doubt)


def _jointly(sample: Sample, statement: Statement, choice: Choice) -> Outcome | None:
    """The chi-square test of each side's combinations of values, if the data allow it."""
    names = sorted(statement.variables)
    if choice not in (None, chi_square.NAME) or not all(sample.columns[name].levels for name in names):
        return None
    checkpoint()
    sample, columns = sample.complete(names), {}
    for role, part in zip("abc", statement.sets, strict=True):
        codes, count = sample.strata(sorted(part))
        if not count or count * chi_square.LEAST_ROWS > sample.size:
            return None
        columns[role] = Column(codes, ("",) * count)
    [(_, outcome)] = chi_square.chi_square(Sample(columns, sample.counts), [("a", "b", ("c",))])
    return None if outcome.doubt else outcome


def _combined(pairs: list[Outcome], joint: Outcome | None) -> Outcome:
    """Bonferroni's bound, with the other figures of the worst part. Tests that had no time count too."""
    made = [part for part in [*pairs, *filter(None, [joint])] if part.p is not None]
    doubt = next((part.doubt for part in pairs if part.doubt), None)
    worst = min(made, key=log_p, default=pairs[0])
    p = None if worst.p is None else min(worst.p * (len(made) + pairs.count(_LATE)), 1.0)
    return worst._replace(test=worst.test + BY_PAIRS * (joint is None), p=p, doubt=doubt)


def log_p(outcome: Outcome) -> float:
    """For sorting. Where p is too small for a float, the first term of the chi-square tail stands in."""
    if outcome.p != 0:
        return math.inf if outcome.p is None else math.log(outcome.p)
    size = abs(outcome.statistic or 0)
    half, shape = (size * size / 2, 0.5) if outcome.df is None else (size / 2, outcome.df / 2)
    tail = (shape - 1) * math.log(max(half, 1)) - half - math.lgamma(shape)
    return math.log(math.ulp(0)) + min(tail, -1)


def holm(ascending: Sequence[float]) -> list[float]:
    """
    >>> holm([0.01, 0.03, 0.04])
    [0.03, 0.06, 0.06]
    """
    adjusted: list[float] = np.minimum(
        np.maximum.accumulate(np.arange(len(ascending), 0, -1) * ascending), 1.0
    ).tolist()
    return adjusted
