"""A graph as the unknown: Z3 looks for edges under which the graph has each claim.

Z3 gets a proposition for each possible edge, and at first almost no clause. Its graph is tested against all
the claims at once, and each fault gives a clause. A broken independence has an active walk, so one of that
walk's edges must go. A broken dependence has a cut, the places that active walks reach, so some edge must
lead out of it. A cycle must lose an edge. This needs only the criterion's table, so it serves each kind that
has one.

Example, for a DAG with `a _||_ b` and `not a _||_ b | c`. If Z3 offers `a -> c -> b`, that walk is ruled
out. If it offers `a -> c` alone, walks given c reach only a and c, so an edge must join b to one of them. It
ends at `a -> c <- b`.

Source: the question is that of Hyttinen, Eberhardt and Järvisalo 2014, "Constraint-based causal discovery:
conflict resolution with answer set programming". Learning walks and cuts as clauses is particular to this
project.
"""

import math
from collections.abc import Collection, Container, Iterator, Sequence
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple, cast

from reasoner.engines.chaining.supports import Support
from reasoner.engines.consistency.edges import (
    Link,
    after_walks,
    between_sides,
    graph_on,
    link,
    possible_links,
)
from reasoner.engines.consistency.scoring import Scorer
from reasoner.engines.graphs.paths import active_path
from reasoner.engines.graphs.separation import search
from reasoner.engines.sat.solver import Solver
from reasoner.errors import Undecided
from reasoner.graphs.colliders import descents
from reasoner.graphs.criterion import criterion_of
from reasoner.graphs.edges import REVERSED, EdgeType
from reasoner.graphs.evidence import Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.structure import cycle
from reasoner.limits import checkpoint
from reasoner.logic.claims import Disjunction
from reasoner.logic.triples import Triple, mask_of, members

_FAULTS_A_ROUND = 25
_CYCLES_A_ROUND = 30
_REASONS_AN_EDGE = 4


class Lesson(NamedTuple):
    """A graph of the kind that has these claims lacks one of the edges `spare`, or has one of `wanted`."""

    claims: tuple[int, ...]
    spare: frozenset[Link]
    wanted: frozenset[Link] = frozenset()


class GraphSearch:
    """What it learns serves any part of the claims.

    With `for_all`, it is asked only about all of them, and leaves out the edges that they rule out.
    A proposition says that its edge is absent. So Z3 offers dense graphs, whose faults give short clauses.
    """

    def __init__(
        self,
        kind: Kind,
        names: tuple[str, ...],
        claims: Sequence[Disjunction],
        *,
        for_all: bool = False,
        by_single_claims: bool = False,
    ) -> None:
        self._kind, self._names, self._claims, self._for_all = kind, names, claims, for_all
        self.scorer, self._solver = Scorer(len(names), claims), Solver()
        reasons: dict[Link, list[tuple[int, ...]]] = {}
        for rule in [between_sides] if by_single_claims else [between_sides, after_walks]:
            for each, its_claims in rule(kind, claims):
                reasons.setdefault(each, []).append(its_claims)
        links = (each for each in possible_links(kind, len(names)) if not (for_all and each in reasons))
        self._number = {each: number for number, each in enumerate(links, start=1)}
        self.lessons: dict[Lesson, None] = {}
        self._loaded, self._switched = 0, dict[int, None]()
        for each in self._number:
            for its_claims in reasons.get(each, ())[:_REASONS_AN_EDGE]:
                self.lessons[Lesson(its_claims, frozenset([each]))] = None
            u, edge_type, v = each
            if edge_type == "->" and KINDS[kind].is_acyclic:
                for back in link(v, "->", u), link(v, KINDS[kind].component_edge or "->", u):
                    if back in self._number:
                        self.lessons[Lesson((), frozenset([each, back]))] = None

    def _switch(self, claim: int) -> int:
        return len(self._number) + 1 + claim

    def _load(self) -> None:
        number, clauses = self._number.__getitem__, []
        for claims, spare, wanted in islice(self.lessons, self._loaded, None):
            clauses.append(sorted([*map(number, spare), *(-number(each) for each in wanted)]))
            if not self._for_all:
                clauses[-1] += (-self._switch(claim) for claim in claims)
                self._switched.update(dict.fromkeys(claims))
        self._loaded = len(self.lessons)
        self._solver.add_clauses(clauses)

    def _core(self, kept: Container[int]) -> Support | None:
        """Some of the kept claims that the lessons so far show to conflict."""
        if self._solver.satisfiable(self._switch(claim) for claim in self._switched if claim in kept):
            return None
        return frozenset(switch - self._switch(0) for switch in self._solver.core())

    def solve(self, kept: Collection[int], rounds: float = math.inf) -> Graph | Support:
        """A graph that has the kept claims, or else some of them that no graph has."""
        asked = mask_of(kept) if len(kept) < len(self._claims) else -1
        while (rounds := rounds - 1) >= 0:
            checkpoint("looking for a graph")
            self._load()
            if (core := self._core(kept)) is not None:
                return frozenset(kept) if self._for_all else core
            absent = set(self._solver.true_propositions().tolist())
            links = [each for each, number in self._number.items() if number not in absent]
            graph = graph_on(self._kind, self._names, links)
            broken = members(self.scorer.broken(graph) & asked)
            if not self._learn_cycles(links) and not broken:
                return graph
            for number in broken[:: len(broken) // _FAULTS_A_ROUND + 1]:
                denied, held = self._claims[number]
                spare = frozenset(each for triple in held for each in self._walk(graph, triple))
                wanted = frozenset(each for triple in denied for each in self._cut(graph, triple))
                self.lessons[Lesson((number,), spare, wanted)] = None
        raise Undecided("the search for a graph passes its limit of rounds")

    def trimmed(self, core: Support) -> Support:
        """The conflict, without the claims that the lessons so far can spare."""
        for claim in sorted(core):
            if claim in core:
                core = self._core(core - {claim}) or core
        return core

    def _learn_cycles(self, links: list[Link]) -> bool:
        row, left = KINDS[self._kind], dict.fromkeys(links)
        for _ in range(_CYCLES_A_ROUND if row.is_acyclic else 0):
            graph = graph_on(self._kind, self._names, left)
            if (found := cycle(graph, row.component_edge)) is None:
                break
            on_cycle = _links_of(found, graph)
            self.lessons[Lesson((), frozenset(on_cycle))] = None
            del left[on_cycle[0]]
        return len(left) < len(links)

    def _walk(self, graph: Graph, triple: Triple) -> list[Link]:
        """Edges that connect the statement, whatever others there are."""
        query = members(triple[0]), members(triple[1]), members(triple[2])
        if KINDS[self._kind].may_have_ribbons:
            path = cast(Walk, active_path(graph, query))
            walks = path, *descents(graph, path, query[2])
            return [each for walk in walks for each in _links_of(walk, graph)]
        links, (node, _, edge_type, before) = [], search(graph, query)[1][-1]
        while edge_type and before:
            links.append(link(before[0], edge_type, node))
            node, _, edge_type, before = before
        return links

    @cached_property
    def _leaving(self) -> dict[tuple[int, EdgeType], list[tuple[int, Link]]]:
        """For a node and a type of edge, each node to which such an edge may lead."""
        leaving: dict[tuple[int, EdgeType], list[tuple[int, Link]]] = {}
        for each in self._number:
            u, edge_type, v = each
            leaving.setdefault((u, edge_type), []).append((v, each))
            leaving.setdefault((v, REVERSED[edge_type]), []).append((u, each))
        return leaving

    def _cut(self, graph: Graph, triple: Triple) -> Iterator[Link]:
        """Edges, of which the graph needs one more to connect the statement."""
        has_walk, positions = search(graph, (members(triple[0]), members(triple[1]), members(triple[2])))
        if has_walk:  # At a ribbon, with no path.
            yield from (each for each in self._number if each[2] not in graph.along[each[1]][each[0]])
            return
        criterion = criterion_of(graph)
        reached: dict[str, set[int]] = {state: set() for state in criterion.states}
        for node, place, _, _ in positions:
            reached[criterion.states[place]].add(node)
        for state, is_given, edge_type, into in criterion.turns:
            for node in reached[state]:
                if bool(triple[2] >> node & 1) == is_given:
                    yield from (
                        each
                        for other, each in self._leaving.get((node, edge_type), ())
                        if other not in reached[into]
                    )


def _links_of(walk: Walk, graph: Graph) -> list[Link]:
    index, steps = graph.universe.index, zip(pairwise(walk.nodes), walk.edges, strict=True)
    return [link(index[u], edge_type, index[v]) for (u, v), edge_type in steps]
