"""Duals, marginals, conditionals, intersections and differences, of models that are listed or symbolic.

The first three each make a model whose statements stand for statements of the old one. A `Minor` is that
correspondence. It needs no axiom: the dual of `A _||_ B | C` is given all the variables that are in none of
A, B and C. Under S1–S4 this agrees with taking the dual of each elementary statement. A model that is kept
as diagrams stays so (see diagrams/pairs.py), and any other is listed.

Example, on a, b, c, d. For the model's `a _||_ b | c`, the dual has `a _||_ b | d`, the marginal on a, b, c
has `a _||_ b | c`, and the conditional on c has `a _||_ b`.

Source: for minors, Matúš 1997, "Conditional independence structures examined via minors".
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from reasoner.engines.closure import EVERYTHING, Members, Selection
from reasoner.engines.graphs.model import Property, all_triples
from reasoner.engines.graphs.separation import separates_all
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint
from reasoner.logic.triples import (
    Triple,
    by_size,
    elementary_parts,
    mask_of,
    members,
    mirror,
    support,
    unordered,
)


class Listed(Members):
    """A statement on sets holds iff all its elementary parts do, even if the list breaks S1–S4."""

    def __init__(self, size: int, triples: Iterable[Triple], *, elementary: bool) -> None:
        self.size, self.elementary = size, elementary
        self._members = set(map(unordered, triples) if elementary else triples)
        self._listed = sorted(self._members, key=by_size)

    def holds(self, triple: Triple) -> bool:
        return all(map(self._members.__contains__, elementary_parts(triple) if self.elementary else [triple]))

    def count(self) -> int:
        return len(self._listed)

    def statements(self, selection: Selection = EVERYTHING) -> Iterator[Triple]:
        return filter(selection.admits, self._listed)

    def is_model_of(self, graph: Graph) -> bool:
        separations = Property(graph, "global").statements(elementary=self.elementary)
        return all(separates_all(graph, self._listed)) and all(map(self.holds, separations))


class Minor(NamedTuple):
    """The model on the variables `kept`, numbered anew in that order, given `given`; and perhaps its dual."""

    kept: tuple[int, ...]
    given: int = 0
    dual: bool = False

    def original(self, triple: Triple) -> Triple:
        """The statement of the old model for which one of the new model stands."""
        a, b, given = (mask_of(self.kept[v] for v in members(mask)) for mask in triple)
        return a, b, self.given | (mask_of(self.kept) ^ (a | b | given) if self.dual else given)

    def of(self, model: Members) -> Members:
        if (diagrams := model.diagrams()) is not None:
            return diagrams.minor(self.kept, self.given, dual=self.dual)
        return Listed(len(self.kept), self._images(model.statements()), elementary=model.elementary)

    def _images(self, triples: Iterable[Triple]) -> Iterator[Triple]:
        number, kept = {old: new for new, old in enumerate(self.kept)}, mask_of(self.kept)
        for triple in triples:
            checkpoint()
            if support(triple) & ~kept == self.given == triple[2] & ~kept:
                a, b, given = (mask_of(number[v] for v in members(mask & kept)) for mask in triple)
                yield a, b, (1 << len(number)) - 1 ^ (a | b | given) if self.dual else given


def intersection(first: Members, second: Members) -> Members:
    """If either is a list of whole triples, so is the result."""
    if (mine := first.diagrams()) is not None and (theirs := second.diagrams()) is not None:
        return mine.among(theirs, inside=True)
    first, second = sorted([first, second], key=lambda model: (model.elementary, model.count()))
    return Listed(first.size, _filtered(first.statements(), second, inside=True), elementary=first.elementary)


def difference(first: Members, second: Members) -> Iterator[Triple]:
    """Members of the first model that the second lacks. If there are any, then at least one is given."""
    if (mine := first.diagrams()) is not None and (theirs := second.diagrams()) is not None:
        return mine.among(theirs, inside=False).statements()
    triples = first.statements()
    if first.elementary and not second.elementary:
        on_sets = _filtered(all_triples(first.size), first, inside=True)
        triples = chain((each for triple in triples for each in (triple, mirror(triple))), on_sets)
    return _filtered(triples, second, inside=False)


def _filtered(triples: Iterable[Triple], model: Members, *, inside: bool) -> Iterator[Triple]:
    for triple in triples:
        checkpoint()
        if model.holds(triple) == inside:
            yield triple
