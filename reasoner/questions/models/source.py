"""What all sources of a model share. Each does its work on first use, and keeps it."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from reasoner.answers.answer import Answer
from reasoner.engines.closure import Members
from reasoner.engines.operations import Listed, Minor, difference
from reasoner.errors import Undecided
from reasoner.logic.triples import Triple, Universe, elementary_statements


class Bounds(NamedTuple):
    """The statements that hold, and those together with the undecided ones. Mostly they are one object."""

    sure: Members
    possible: Members

    def undecided(self) -> Iterator[Triple]:
        return iter(()) if self.possible is self.sure else difference(self.possible, self.sure)

    def undecided_count(self) -> int:
        return 0 if self.possible is self.sure else self.possible.count() - self.sure.count()

    def status(self, triple: Triple) -> bool | None:
        return True if self.sure.holds(triple) else None if self.possible.holds(triple) else False

    def each(self, operation: Callable[[Members], Members]) -> "Bounds":
        sure = operation(self.sure)
        return Bounds(sure, sure if self.possible is self.sure else operation(self.possible))


class Source(ABC):
    def __init__(self, universe: Universe, engine: str, parts: Sequence["Source"] = ()) -> None:
        self.universe, self.parts = universe, parts
        self._engine = engine
        self.lock = threading.RLock()
        # In Python 3.11 a cached_property has one lock for all instances, so other models would wait.
        self._bounds: Bounds | None = None

    @property
    def engine(self) -> str:
        return self.parts[0].engine if self.parts else self._engine

    def everything_used(self) -> Iterator["Source"]:
        """This source, and those that it is made from."""
        yield self
        for part in self.parts:
            yield from part.everything_used()

    def bounds(self) -> Bounds:
        if self._bounds is None:
            self._bounds = self._find_bounds()
        return self._bounds

    @abstractmethod
    def _find_bounds(self) -> Bounds: ...

    @abstractmethod
    def status(self, triple: Triple) -> bool | None:
        """Whether the statement holds, or None if that is undecided. This need not find the bounds."""

    @abstractmethod
    def explain(self, triple: Triple) -> Answer:
        """Raises InputError where no one answer can show why the statement holds or fails."""

    def minor(self, steps: Sequence[Minor]) -> Bounds:
        """The bounds after each of these in turn. A source may find them without its own."""
        found = self.bounds()
        for step in steps:
            found = found.each(step.of)
        return found

    def doubts(self) -> list[str]:
        """Why statements may be undecided, and what to do about it. Empty if none can be."""
        return list(dict.fromkeys(doubt for part in self.parts for doubt in part.doubts()))

    def notes(self) -> list[str]:
        """On the work that was done."""
        return [note for part in self.parts for note in part.notes()]

    def undecided(self, what: str) -> Undecided:
        return Undecided(" ".join([f"{what} undecided.", *self.doubts()]).removesuffix("."))


class OneByOne(Source):
    """Each statement is settled apart. So a small marginal of a large one takes little work."""

    #: The most variables on which every elementary statement is tried.
    most_variables: int

    @abstractmethod
    def _settle(self, triples: Sequence[Triple]) -> list[bool | None]: ...

    def _find_bounds(self) -> Bounds:
        return self._tried(())

    def minor(self, steps: Sequence[Minor]) -> Bounds:
        return self._tried(steps) if self._bounds is None else super().minor(steps)

    def _tried(self, steps: Sequence[Minor]) -> Bounds:
        size = len(steps[-1].kept) if steps else len(self.universe)
        if size > self.most_variables:
            raise Undecided(
                f"each statement is tried, so {size:,} variables pass the limit of {self.most_variables} "
                "(--marginal keeps fewer)"
            )
        triples = asked = list(elementary_statements(size))
        for step in reversed(steps):
            asked = list(map(step.original, asked))
        found = dict(zip(triples, self._settle(asked), strict=True))
        sure = Listed(size, (triple for triple in triples if found[triple]), elementary=True)
        if None not in found.values():
            return Bounds(sure, sure)
        return Bounds(sure, Listed(size, (t for t in triples if found[t] is not False), elementary=True))
