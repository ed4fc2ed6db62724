"""Observations as columns of numbers, and what a test makes of them."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
#: Two columns, and those that are given.
Pair: TypeAlias = tuple[str, str, tuple[str, ...]]


#: A second opinion below this p confirms the first, which then stands.
CONFIRMED = 1e-9


class Column(NamedTuple):
    #: Floats; or for a categorical column, positions in `levels`.
    values: Array
    levels: tuple[str, ...] | None = None
    #: If any value is missing: whether each row has one.
    present: Array | None = None


class Outcome(NamedTuple):
    """The result of one test. It has no p if the test could not be made."""

    test: str
    rows: int
    effect: float | None = None
    statistic: float | None = None
    df: int | None = None
    p: float | None = None
    #: Why a large p, or the lack of one, does not count for the statement.
    doubt: str | None = None

    def checked_by(self, other: "Outcome") -> "Outcome":
        """A small p gives way to a second opinion that is milder."""
        return other if other.p is None or other.p > max(self.p or 0, CONFIRMED) else self


class Sample:
    def __init__(self, columns: dict[str, Column], counts: Array | None = None) -> None:
        """`counts` says how often each row was observed, by positive floats. By default, once."""
        self.columns, self.counts = columns, counts
        self.length = len(next(iter(columns.values())).values)
        self.size = self.length if counts is None else int(counts.sum())

    @cached_property
    def constants(self) -> frozenset[str]:
        """The columns that have just one value. The sample must have no missing value."""
        return frozenset(name for name, its in self.columns.items() if (its.values == its.values[:1]).all())

    def complete(self, names: Iterable[str]) -> "Sample":
        """These columns, on the rows that have a value in each."""
        columns = {name: self.columns[name] for name in names}
        masks = [column.present for column in columns.values() if column.present is not None]
        if not masks:
            return Sample(columns, self.counts)
        rows = np.flatnonzero(np.logical_and.reduce(masks))
        kept = {name: Column(column.values[rows], column.levels) for name, column in columns.items()}
        return Sample(kept, None if self.counts is None else self.counts[rows])

    def strata(self, names: Iterable[str]) -> tuple[Array, int]:
        """The number of each row's combination of these categorical columns, and how many occur."""
        codes, size = np.zeros(self.length, np.intp), 1
        for name in names:
            values, levels, _ = self.columns[name]
            if size > self.length:
                codes, size = renumbered(codes, size)
            codes *= len(levels or ())
            codes += values
            size *= len(levels or ())
        return renumbered(codes, size)


def renumbered(codes: Array, size: int) -> tuple[Array, int]:
    """Codes below `size`, in the same order but with no number unused; and how many there are."""
    if size > 4 * len(codes):
        found, places = np.unique(codes, return_inverse=True)
        return places, len(found)
    occurs = np.zeros(size, bool)
    occurs[codes] = True
    return (codes, size) if occurs.all() else ((np.cumsum(occurs) - 1)[codes], int(occurs.sum()))


def ranked(values: Array, counts: Array | None) -> tuple[Array, Array]:
    """For each row, the middle rank of the observations that have its value, and how many those are."""
    places = np.unique(values, return_inverse=True)[1]
    totals = np.bincount(places, counts)
    return (np.cumsum(totals) - totals / 2)[places], totals[places]


def standardized(values: Array) -> Array:
    """With mean 0 and no value beyond ±2, so that no square overflows and no offset swamps the rest."""
    scaled: Array = values / (max(values.max(), -values.min()) or 1)
    scaled -= scaled.mean()
    return scaled
