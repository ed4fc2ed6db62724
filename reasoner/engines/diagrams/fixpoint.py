"""The elementary rules, applied to decision diagrams until nothing changes.

For each pair i, j, one diagram holds all sets K for which `i _||_ j | K` is derived. Each rule makes
`i _||_ j, k | L` true from one statement on (i, j) and one on (i, k), and rules differ only in whether
those are given k and j. So one product of two diagrams applies all the rules, for every L at once.

Any order of applications gives the same closure. A good one keeps the diagrams small on the way.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from oxidd.util import BooleanOperator

from reasoner.engines.closure import Problem
from reasoner.engines.diagrams.families import Families, Family
from reasoner.engines.graphs.separation import connected
from reasoner.engines.suggested_graph import Link, causal_list, dag_of, most_used_first
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, members

Pair: TypeAlias = tuple[int, int]


class Form(NamedTuple):
    """A rule on (i; j, k): whether its premise on (i, j) is given k, and that on (i, k) given j."""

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
    """`derived[i][j]` depends on neither i nor j. Each step of `stages` makes some of them grow."""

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
        links: list[Link] = []
        if self._problem.graph is not None:
            for pair, family in separation_families(self._families, self._problem.graph):
                self._add(*pair, family, None)
        elif any(form.given_k != form.given_j for form in self.forms):
            self._grow(links := causal_list(self._problem))
        yield
        grown = self._time
        for premise in self._problem.premises:
            self._assume(premise, premise)
        yield
        if not (links and self._time == grown and self._is_sparse_model(links)):
            yield from self._sweep()

    def _is_sparse_model(self, links: list[Link]) -> bool:
        """Whether just the separations of the list's DAG are derived. Those are closed under S1–S6.

        On a sparse DAG, this is much quicker than a sweep that finds nothing new.
        """
        if 10 * sum(link.parents.bit_count() for link in links) > len(links) ** 2:
            return False
        dag = dag_of(links, tuple(map(str, range(len(links)))))
        return all(self.derived[i][j] == sets for (i, j), sets in separation_families(self._families, dag))

    def _grow(self, links: list[Link]) -> None:
        """Add one variable v at a time, along a causal list, by the rule that reads one premise without v.

        For a DAG's local statements, this reaches the whole closure, and each diagram on the way is that
        of an ancestral subgraph. Until the end, a diagram leaves out the later variables, which no set has.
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
        """Apply the rules to every (i; j, k), a round for each k, unless its pairs have not grown."""
        variables = most_used_first(self._problem)
        began = [0 for _ in variables]
        while min(began, default=self._time + 1) <= self._time:
            for count, k in enumerate(variables, start=1):
                checkpoint(f"applying the axioms at variable {count} of {len(variables)}")
                start = self._time + 1
                # The round of j covers (i; j, k) as well as that of k does.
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

    def _assume(self, triple: Triple, premise: Triple) -> None:
        checkpoint()
        for pair, family in premise_families(self._families, triple):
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
        """The values of j and k at which some rule reads its premises, and those two variables."""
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
