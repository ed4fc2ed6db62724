"""The closure of some premises under S1–S4, with or without S5 and S6, computed on decision diagrams.

Under S1–S4, a model is fixed by its elementary statements `i _||_ j | K`, where i and j are single
variables. A pair has exponentially many sets K, so they are not listed. Instead each pair has one decision
diagram (see families.py), which holds every K for which the statement has been derived.

On elementary statements, contraction, intersection and composition have the same shape. Each takes one
statement about the pair (i, j) and one about (i, k), and concludes `i _||_ j, k | L`:

    S4   i _||_ j | L      and   i _||_ k | j, L
    S5   i _||_ j | k, L   and   i _||_ k | j, L
    S6   i _||_ j | L      and   i _||_ k | L

They differ only in whether the first premise is given k, and whether the second is given j. So `_apply`
intersects the diagrams of the two pairs, keeps the combinations of j and k that some rule asks for, and
then forgets j and k. What is left is every L at which any rule applies. Both pairs gain those sets, with
and without the third variable. This is repeated for all i, j, k until no diagram grows.

Example, under S1–S4. Let the pair (a, b) have the sets {} and {d}, and (a, c) the sets {b} and {b, d}. For
i, j, k = a, b, c, contraction applies at L = {} and at L = {d}, and one operation finds both. Then (a, b)
gains {c} and {c, d}, and (a, c) gains {} and {d}. Nothing more follows.

Every order of applications ends in the same closure, but a bad one makes large diagrams on the way. So
`_grow` first adds the variables one at a time, parents before children, in the DAG that the premises
suggest. If that gives exactly the DAG's separations, and they include every premise, the work is done,
since separations are closed under S1–S6. Otherwise `_sweep` applies the rules everywhere.

Source: the reduction to elementary statements is from Matúš 1992, "Ascending and descending conditional
independence relations". Running the rules on diagrams is particular to this project.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from oxidd.util import BooleanOperator

from reasoner.engines.closure import Problem
from reasoner.engines.diagrams.families import Families, Family
from reasoner.engines.graphs.separation import connected
from reasoner.engines.suggested_graph import CausalStep, causal_list, dag_of, most_used_first
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, members

Pair: TypeAlias = tuple[int, int]


class Form(NamedTuple):
    """The shape of a rule: whether its premise on (i, j) is given k, and its premise on (i, k) given j."""

    rule: str
    given_k: bool
    given_j: bool


class Application(NamedTuple):
    i: int
    j: int
    k: int


#: Why a diagram grew: by one of these applications, by a premise, or by the graph's separations.
Cause: TypeAlias = list[Application] | Triple | None


class Version(NamedTuple):
    """A pair's sets at some time: those that are in both `family` and `scope`."""

    time: int
    family: Family
    scope: Family
    cause: Cause


def separation_families(families: Families, graph: Graph) -> Iterator[tuple[Pair, Family]]:
    """For each pair, all the sets that separate it, from one search for each node."""
    size = len(graph.nodes)
    for i in range(size - 1):
        checkpoint(f"separations of node {i + 1} of {size}")
        given, free = list(families.having), list(families.lacking)
        given[i], free[i] = families.none, families.all
        active = connected(graph, {i: families.all}, given, free, families.none, families.pause)
        for j in range(i + 1, size):
            yield (i, j), ~families.not_given(active[j], j)


def premise_families(families: Families, triple: Triple) -> Iterator[tuple[Pair, Family]]:
    """The elementary parts of a statement."""
    a, b, given = triple
    family = families.between(given, a | b | given)
    return (((min(i, j), max(i, j)), family) for i in members(a) for j in members(b))


class Fixpoint:
    """`derived[i][j]` holds the sets K for which `i _||_ j | K` is derived. They grow as `stages` runs.

    A pair's diagram never asks about i or j themselves.
    """

    def __init__(self, problem: Problem, families: Families, *, record: bool = False) -> None:
        self._problem, self._families, size = problem, families, problem.size
        clauses = problem.axioms.clauses(elementary=True)
        premises = {clause.name: clause.premises for clause in clauses}
        self.forms = [
            Form(rule, one.given >= two.b, two.given >= one.b) for rule, (one, two) in premises.items()
        ]
        self.derived = [[families.none] * size for _ in range(size)]
        self.history: dict[Pair, list[Version]] | None = {} if record else None
        self._time = 0
        self._changed = [[-1] * size for _ in range(size)]
        self._patterns: dict[Pair, tuple[Family, Family]] = {}

    def stages(self) -> Iterator[None]:
        """Work towards the closure, pausing wherever a caller may already have what it needs."""
        links: list[CausalStep] = []
        if self._problem.graph is not None:
            for pair, family in separation_families(self._families, self._problem.graph):
                self._add(*pair, family, None)
        elif any(form.given_k != form.given_j for form in self.forms):
            self._grow(links := causal_list(self._problem))
        yield
        grown = self._time
        for premise in self._problem.premises:
            self._assume(premise)
        yield
        if not (links and self._time == grown and self._is_sparse_model(links)):
            yield from self._sweep()

    def _is_sparse_model(self, links: list[CausalStep]) -> bool:
        """Whether the causal list's DAG is sparse, and exactly its separations have been derived.

        Separations are closed under S1–S6, so then nothing more can follow. On a sparse DAG, this test is
        much quicker than a sweep that finds nothing new.
        """
        if 10 * sum(link.parents.bit_count() for link in links) > len(links) ** 2:
            return False
        dag = dag_of(links, tuple(map(str, range(len(links)))))
        return all(self.derived[i][j] == sets for (i, j), sets in separation_families(self._families, dag))

    def _grow(self, links: list[CausalStep]) -> None:
        """Add one variable v at a time, along a causal list, using contraction alone.

        Each contraction joins a statement about earlier variables with one that has v on a side. For a
        DAG's local statements, this reaches the whole closure, and each diagram on the way is that of an
        ancestral subgraph. A diagram does not ask about the variables still to come: they count as absent
        from its sets, which `scope` records.
        """
        families, derived, size = self._families, self.derived, self._problem.size
        earlier = 0
        pairs: list[Pair] = []
        for count, (v, parents, premise) in enumerate(links, start=1):
            checkpoint(f"adding variable {count} of {size}")
            others = members(earlier & ~parents) if premise else []
            earlier |= 1 << v
            scope = families.between(0, earlier)
            for i in others:
                self._set(i, v, families.between(parents, -1), premise, scope)
                for p in members(parents):
                    joint = derived[i][p] & families.given(derived[i][v], p)
                    self._set(i, v, derived[i][v] | joint, [Application(i, p, v)], scope)
                    families.pause()
            for i, j in pairs:
                either = families.given(derived[i][v], j) | families.given(derived[j][v], i)
                grown = derived[i][j] & (either | families.lacking[v])
                self._set(i, j, grown, [Application(i, j, v), Application(j, i, v)], scope)
                families.pause()
            pairs += [(i, v) for i in others]

    def _sweep(self) -> Iterator[None]:
        """Apply the rules to every (i; j, k), in a round for each k, until nothing changes.

        A triple is skipped if neither of its two pairs has grown since it was last tried.
        """
        variables = most_used_first(self._problem)
        began = [0 for _ in variables]
        while min(began, default=self._time + 1) <= self._time:
            for count, k in enumerate(variables, start=1):
                checkpoint(f"applying the axioms at variable {count} of {len(variables)}")
                start = self._time + 1
                # (i; j, k) and (i; k, j) are the same step, so j's round may have tried it last.
                since = [max(time, began[k]) for time in began]
                for i in variables:
                    changed = self._changed[i]
                    if changed[k] >= 0:
                        for j in variables:
                            if j != k and changed[j] >= 0 and max(changed[j], changed[k]) >= since[j]:
                                self._apply(i, j, k)
                began[k] = start
                if self._time >= start:
                    yield

    def _assume(self, premise: Triple) -> None:
        checkpoint()
        for pair, family in premise_families(self._families, premise):
            self._add(*pair, family, premise)

    def _apply(self, i: int, j: int, k: int) -> None:
        """Add to the pairs (i, j) and (i, k) each L at which a rule gives `i _||_ j, k | L`."""
        pattern, both = self._patterns.get((j, k)) or self._pattern(j, k)
        row = self.derived[i]
        joint = (row[j] & pattern).apply_exists(BooleanOperator.AND, row[k], both)
        if joint.satisfiable():
            self._add(i, j, joint, [Application(i, j, k)])
            self._add(i, k, joint, [Application(i, j, k)])
        self._families.pause()

    def _pattern(self, j: int, k: int) -> tuple[Family, Family]:
        """Which of j and k the rules need given in their premises; and the two as a set, to forget them."""
        families = self._families
        literal = families.lacking, families.having
        pattern = families.none
        for _, given_k, given_j in self.forms:
            pattern |= literal[given_k][k] & literal[given_j][j] | literal[given_k][j] & literal[given_j][k]
        self._patterns[j, k] = found = pattern, families.having[j] & families.having[k]
        return found

    def _add(self, i: int, j: int, family: Family, cause: Cause) -> None:
        if (grown := self.derived[i][j] | family) != self.derived[i][j]:
            self._set(i, j, grown, cause, self._families.all)

    def _set(self, i: int, j: int, family: Family, cause: Cause, scope: Family) -> None:
        self._time += 1
        self.derived[i][j] = self.derived[j][i] = family
        self._changed[i][j] = self._changed[j][i] = self._time
        if self.history is not None:
            version = Version(self._time, family, scope, cause)
            self.history.setdefault((min(i, j), max(i, j)), []).append(version)
