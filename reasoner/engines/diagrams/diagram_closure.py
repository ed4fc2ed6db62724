"""The engine for many variables. It takes S1–S4, with or without S5 and S6, and works on decision diagrams.

fixpoint.py derives, for each pair of variables, the conditioning sets that make the pair independent. This
module answers questions from those diagrams, and runs the fixpoint only until it has the answer. A
statement about sets holds iff the elementary statements of its `chain` do. A Markov property follows iff,
for each pair, the sets that it requires are among those derived.

A diagram does not say why a set is in it. To write a proof, the fixpoint is run again, and every version of
each diagram is kept with the step that made it. The first version that has a statement tells which step
derived it. That step's premises are in older versions, so tracing them back comes to an end.

Example. From `a _||_ b` and `a _||_ c | b`, the goal `a _||_ c` holds once the pair (a, c) has the empty
set. The step on (a; b, c) put it there, and of that step's rules, contraction has both its premises in
older versions. So the proof is contraction to `a _||_ b, c`, and then decomposition.

Source: particular to this project.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from reasoner.engines.closure import EVERYTHING, Closure, Problem, Selection, Tally
from reasoner.engines.diagrams.families import Families, Family, within_room
from reasoner.engines.diagrams.fixpoint import (
    Application,
    Fixpoint,
    Pair,
    Version,
    premise_families,
    separation_families,
)
from reasoner.engines.diagrams.ordering import diagram_order, graph_order, require_few
from reasoner.engines.diagrams.pairs import PairDiagrams, pair_of
from reasoner.engines.graphs.model import Property
from reasoner.engines.proofs.builder import ProofBuilder
from reasoner.engines.suggested_graph import links
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, chain, mirror


def _families_of(families: Families, listed: Property) -> dict[Pair, Family]:
    """For each pair, the sets given in the property's elementary statements."""
    if listed.is_separation:
        return dict(separation_families(families, listed.graph))
    by_pair: dict[Pair, Family] = {}
    for statement in listed.statements():
        for pair, family in premise_families(families, statement):
            by_pair[pair] = by_pair.get(pair, family) | family
            families.pause()
    return by_pair


@within_room()
def count_of(listed: Property) -> int:
    """The number of the property's elementary statements. It takes no closure."""
    families = Families(graph_order(listed.graph))
    return PairDiagrams(families, _families_of(families, listed)).count()


class DiagramClosure(Closure):
    engine = "diagram"

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        require_few(problem.size)
        self.families = Families(diagram_order(links(problem)))
        self._restart(record=False)

    def _restart(self, *, record: bool) -> None:
        self._fixpoint = Fixpoint(self.problem, self.families, record=record)
        self._stages = self._fixpoint.stages()

    def _work_until(self, done: Callable[[], bool]) -> bool:
        """Whether `done` comes true on the way to the closure."""
        try:
            return done() or any(done() for _ in self._stages)
        except BaseException:
            # A generator that has raised looks finished, so unfinished work would be taken for the closure.
            self._restart(record=False)
            raise

    def _family(self, pair: Pair) -> Family:
        return self._fixpoint.derived[pair[0]][pair[1]]

    def _has(self, triple: Triple) -> bool:
        return all(self.families.contains(self._family(pair_of(part)), part[2]) for part in chain(triple))

    @within_room()
    def holds(self, triple: Triple) -> bool:
        return self._work_until(lambda: self._has(triple))

    def _everything(self) -> dict[Pair, Family]:
        self._work_until(lambda: False)
        return {pair: self._family(pair) for pair in combinations(range(self.problem.size), 2)}

    @within_room()
    def diagrams(self) -> PairDiagrams:
        return PairDiagrams(self.families, self._everything())

    def count(self) -> int:
        return self.diagrams().count()

    def statements(self, selection: Selection = EVERYTHING) -> Iterator[Triple]:
        yield from self.diagrams().statements(selection)

    def sets_given(self, a: int, b: int, into: Families, given: Sequence[Family]) -> Family:
        """The cases in which `a _||_ b` holds, where `given` says in which cases each variable is given."""
        by_pair, family = self._everything(), into.all
        for part in chain((a, b, 0)):
            cases = [into.all if part[2] >> v & 1 else found for v, found in enumerate(given)]
            family &= self.families.translated(by_pair[pair_of(part)], into, cases)
        return family

    @within_room()
    def tally(self, target: Property) -> Tally:
        required = _families_of(self.families, target)
        pending = list(required)

        def all_derived() -> bool:
            while pending and (self._family(pending[-1]) | required[pending[-1]]) == self._family(
                pending[-1]
            ):
                pending.pop()
            return not pending

        self._work_until(all_derived)
        gaps = {pair: self._family(pair).imp_strict(required[pair]) for pair in sorted(pending)}
        total, missing = PairDiagrams(self.families, required).count(), PairDiagrams(self.families, gaps)
        return Tally(total - missing.count(), total, next(missing.statements(), None))

    @within_room()
    def explain(self, triples: Sequence[Triple], builder: ProofBuilder) -> None:
        """Run again while keeping each version of each diagram, and read the proofs back from those."""
        self._restart(record=True)
        for triple in triples:
            self.holds(triple)
            stack = list(chain(triple))[::-1]
            while stack:
                checkpoint("reading a proof back")
                waiting = self._write(stack[-1], builder)
                if waiting is None:
                    stack.pop()
                else:
                    stack.append(waiting)
            builder.assemble(triple)

    def _first_version(self, triple: Triple) -> Version | None:
        contains, given = self.families.contains, triple[2]
        versions = (self._fixpoint.history or {}).get(pair_of(triple), [])
        place = bisect_left(
            versions, True, key=lambda v: contains(v.scope, given) and contains(v.family, given)
        )
        return versions[place] if place < len(versions) else None

    def _write(self, triple: Triple, builder: ProofBuilder) -> Triple | None:
        """Prove an elementary statement, or return an older one that must be proved first."""
        if triple in builder or mirror(triple) in builder:
            return None
        match self._first_version(triple):
            case Version(time=time, cause=list(applications)):
                options = (option for each in applications for option in self._instances(each, triple[2]))
                rule, sources = next(o for o in options if all(self._age(source) < time for source in o[1]))
                for source in sources:
                    if source not in builder and mirror(source) not in builder:
                        return source
                builder.exchange(rule, sources, triple)
            case Version(cause=tuple(premise)):
                builder.weaken(builder.premise(premise), triple)
            case _:
                builder.premise(triple)  # one of the graph's separations
        return None

    def _age(self, triple: Triple) -> float:
        version = self._first_version(triple)
        return math.inf if version is None else version.time

    def _instances(self, application: Application, given: int) -> Iterator[tuple[str, list[Triple]]]:
        """Each rule with its two premises, by which the application may have added the set `given`."""
        i, one, other = (1 << variable for variable in application)
        rest = given & ~(one | other)
        for rule, given_k, given_j in self._fixpoint.forms:
            for j, k in (one, other), (other, one):
                yield rule, [(i, j, rest | k * given_k), (i, k, rest | j * given_j)]
