"""Refuting a `check` on a few nodes, in a graph that is too large for the engines to close.

Pick three to five nodes, treat all the others as constants, and close what is left of the premises. Under
axioms among S1–S6, that small closure extends to a model of all the premises. So a statement of the target
that it lacks does not follow. If no such nodes turn up, nothing is shown.

Example. Does the pairwise property of a -- b -- c -- d give the global one under S1–S4? With b constant,
what is left of the premises is `a _||_ c | d` and `a _||_ d | c`, and they give nothing more. The graph
separates `a _||_ c | b`, which would take `a _||_ c`. So the answer is no.

Source: particular to this project.
"""

import random
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from reasoner.engines.closure import Problem
from reasoner.engines.countermodels import listing
from reasoner.engines.focus import View
from reasoner.engines.graphs.model import Property, all_triples, is_short
from reasoner.engines.graphs.separation import separates_all
from reasoner.graphs.evidence import Countermodel
from reasoner.graphs.structure import anteriors
from reasoner.limits import checkpoint
from reasoner.logic.axioms import Axioms
from reasoner.logic.triples import (
    Triple,
    Universe,
    by_size,
    chain,
    elementary_statements,
    mask_of,
    members,
    singletons,
    unordered,
)

_TRIES, _TRIES_NEAR_A_HINT = 400, 40


class Failure(NamedTuple):
    missing: Triple
    countermodel: Countermodel

    def evidence(self) -> Countermodel:
        return self.countermodel


class _Case(NamedTuple):
    """What is left on a few nodes, which are numbered from 0."""

    view: View
    premises: frozenset[Triple]
    #: For each statement that the target requires there, a statement of the target that comes to it.
    required: dict[Triple, Triple]


class SmallFailures:
    """The search for one source and one target. It keeps its cases, to try them under other axioms."""

    def __init__(self, source: Property, target: Property) -> None:
        self._source, self._target, self._graph = source, target, source.graph
        self._case = cache(self._case_on)

    @cached_property
    def _applies(self) -> bool:
        source, target = self._source, self._target
        is_target_known = target.is_separation if target.name == "global" else is_short(target)
        return source.name != "global" and is_target_known and is_short(source)

    def anywhere(self, axioms: Axioms) -> Failure | None:
        return self._among(islice(self._picks([]), _TRIES), axioms)

    def near(self, hint: Sequence[int], axioms: Axioms) -> Failure | None:
        """With a node from each of these sets."""
        return self._among(islice(self._picks(hint), _TRIES_NEAR_A_HINT), axioms)

    def _among(self, picks: Iterable[int], axioms: Axioms) -> Failure | None:
        if not axioms.is_among_s1_to_s6 or not self._applies:
            return None
        tried = set()
        for nodes in sorted(picks, key=int.bit_count):
            checkpoint("looking for a failure on a few nodes")
            case = self._case(nodes)
            if (shape := (case.premises, *case.required)) not in tried:
                tried.add(shape)
                if found := self._failure(case, axioms):
                    return found
        return None

    def _failure(self, case: _Case, axioms: Axioms) -> Failure | None:
        from reasoner.engines.sat.derivations import Derivations
        from reasoner.engines.sat.grounding import ground_on

        elementary = axioms.is_semigraphoid
        ground = ground_on(len(case.view.blocks), axioms.clauses(elementary=elementary), elementary)
        closure = set(Derivations(ground, sorted(case.premises)).derived())
        for small, missing in case.required.items():
            if not closure.issuperset(map(unordered, chain(small)) if elementary else [small]):
                names = Universe(self._graph.universe.named(sum(case.view.blocks)))
                return Failure(missing, listing(names, sorted(closure, key=by_size), elementary))
        return None

    def _case_on(self, nodes: int) -> _Case:
        view = View(Problem(len(self._graph.nodes), Axioms(()), []), singletons(nodes))
        if self._target.name == "global":
            required = self._separations(view)
        else:
            required = {view.down(triple): triple for triple in self._target.touching(nodes)}
        return _Case(view, frozenset(map(view.down, self._source.touching(nodes))), required)

    def _separations(self, view: View) -> dict[Triple, Triple]:
        """Of the other nodes, none are given; or the ancestors, or the anteriors, or all."""
        graph, size, inside = self._graph, len(view.blocks), sum(view.blocks)
        above = graph.reach(members(inside), ["<-"]), anteriors(graph, members(inside))
        pairs = list(elementary_statements(size))
        found: dict[Triple, Triple] = {}
        for outside in dict.fromkeys(
            m & ~inside for m in (0, *map(mask_of, above), graph.universe.everything)
        ):
            holding = separates_all(graph, [(a, b, given | outside) for a, b, given in map(view.up, pairs)])
            for small in _whole(
                size, frozenset(pair for pair, holds in zip(pairs, holding, strict=True) if holds)
            ):
                if small not in found:
                    a, b, given = view.up(small)
                    found[small] = a, b, given | outside
        return found

    def _picks(self, hint: Sequence[int]) -> Iterator[int]:
        """Sets of three to five nodes, mostly next to each other. The seed is fixed, so answers repeat."""
        graph, chance, size = self._graph, random.Random(0), len(self._graph.nodes)
        hinted = sorted((members(mask) for mask in hint if mask), key=len)
        while True:
            nodes: set[int] = set() if hinted else {chance.randrange(size)}
            for choices in hinted:
                around = {
                    far
                    for node in nodes
                    for near in graph.adjacent(node)
                    for far in (near, *graph.adjacent(near))
                }
                close = sorted(around.intersection(choices))
                nodes.add(chance.choice(close if close and chance.random() < 0.7 else choices))
            wanted = min(chance.randint(3, 5), size)
            while len(nodes) < wanted:
                near = sorted(graph.adjacent(chance.choice(sorted(nodes))) - nodes)
                nodes.add(chance.choice(near) if near and chance.random() < 0.7 else chance.randrange(size))
            yield mask_of(nodes)


@cache
def _parts(size: int) -> list[tuple[Triple, frozenset[Triple]]]:
    return [
        (triple, frozenset(map(unordered, chain(triple))))
        for triple in sorted(all_triples(size), key=by_size)
    ]


def _whole(size: int, model: frozenset[Triple]) -> list[Triple]:
    """The ordered triples of the semi-graphoid that has these elementary statements, the smallest first."""
    return [triple for triple, parts in _parts(size) if parts <= model]
