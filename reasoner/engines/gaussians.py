"""Whether every regular Gaussian that has some premises has a goal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, product
from math import prod

from reasoner.distributions.evidence import Algebra
from reasoner.distributions.gaussian import Gaussian
from reasoner.engines import witnesses
from reasoner.engines.cases import settle
from reasoner.engines.closure import Problem
from reasoner.engines.countermodels import graph_countermodel
from reasoner.engines.faithful import random_gaussians
from reasoner.errors import Undecided
from reasoner.graphs.evidence import Separations
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint, share_of_time
from reasoner.logic.claims import Disjunction
from reasoner.logic.evidence import Cases, Computation, Proof
from reasoner.logic.triples import Triple, Universe, mask_of, members
from reasoner.logic.within import axioms_within

#: The witnesses are tried in every place on up to this many variables.
_PLACED_UP_TO = 5
_RULES_UP_TO = 8


def find(
    problem: Problem, goal: Disjunction, universe: Universe, own: Graph | None, *, quickly: bool = False
) -> Gaussian | Proof | Cases | Algebra | Computation:
    """A counterexample, or else a proof. The problem's axioms are those of gaussoids."""
    claims = [Disjunction((), (triple,)) for triple in (*problem.premises, *goal.premises)]
    claims = [*(Disjunction((triple,), ()) for triple in goal.alternatives), *claims, *problem.disjunctions]

    def first(candidates: Iterator[Gaussian]) -> Gaussian | None:
        return next((g for g in candidates if all(claim.is_met(g.holds) for claim in claims)), None)

    if found := first(_simple(problem, goal, universe, own)):
        return found
    for axioms in [problem.axioms, axioms_within("gaussian")][: 1 + (problem.size <= _RULES_UP_TO)]:
        with suppress(Undecided), share_of_time(0.3):
            follows, evidence = settle(replace(problem, axioms=axioms), goal, universe, "auto")
            if follows:
                return evidence if isinstance(evidence, Proof | Cases) else Computation("z3")
    if problem.size <= _PLACED_UP_TO and (found := first(_placed(problem.size, claims))):
        return found
    if quickly:
        raise Undecided("a quick search does not settle it")

    from reasoner.distributions.minors import Minors
    from reasoner.engines.elimination import solutions
    from reasoner.engines.reals import real_model

    minors = Minors(problem.size)
    choices = (claim.alternatives for claim in claims if claim.alternatives and not claim.premises)
    zeros = [
        [minor for triple in chosen for minor in minors.of(triple)] for chosen in islice(product(*choices), 8)
    ]
    for tries in 4, 60:
        with suppress(Undecided), share_of_time(0.4):
            if found := first(
                chain.from_iterable(solutions(minors, each, problem.size, tries) for each in zeros)
            ):
                return found
        with suppress(Undecided), share_of_time(0.4):
            if tries == 4 and (algebra := _by_algebra(problem, goal, universe)):
                return algebra
    return real_model(minors, problem.size, claims) or Computation("z3")


def _by_algebra(problem: Problem, goal: Disjunction, universe: Universe) -> Algebra | None:
    """One of several statements holds iff each product of a minor of each vanishes."""
    from reasoner.distributions.minors import Minors
    from reasoner.engines.elimination import Prover

    minors, premises = Minors(problem.size), [*problem.premises, *goal.premises]
    denied = [*goal.alternatives, *(t for c in problem.disjunctions if (t := c.denied) is not None)]
    prover = Prover(minors, [minor for premise in premises for minor in minors.of(premise)])
    proved = [
        prover.prove(prod(chosen, start=minors.ring.one)) for chosen in product(*map(minors.of, denied))
    ]
    if None in proved:
        return None
    return Algebra(
        tuple(map(universe.decode, premises)), prover.lemmas([n for n in proved if n is not None], universe)
    )


def _simple(problem: Problem, goal: Disjunction, universe: Universe, own: Graph | None) -> Iterator[Gaussian]:
    """One correlated pair; then a graph that has the premises, cut down to what joins the goal's sides."""
    for triple in goal.alternatives[:1]:
        for i, j in product(members(triple[0]), members(triple[1])):
            checkpoint()
            if not any(a >> i & b >> j & 1 or a >> j & b >> i & 1 for a, b, _ in problem.premises):
                yield Gaussian([[2, 1], [1, 2]]).placed({i: 0, j: 1}.get(v) for v in range(problem.size))
        found = graph_countermodel(problem, triple, universe, own)
        if found is not None and isinstance(found.model, Separations):
            yield from islice(random_gaussians(found.model.graph, around=triple), 3)


def _placed(size: int, claims: Sequence[Disjunction]) -> Iterator[Gaussian]:
    for columns in witnesses.placements(size):
        checkpoint()

        def down(triple: Triple, columns: list[int | None] = columns) -> Triple:
            a, b, c = (mask_of(k for v in members(mask) if (k := columns[v]) is not None) for mask in triple)
            return a, b, c

        small = [Disjunction(*(tuple(map(down, side)) for side in claim)) for claim in claims]
        for gaussian in witnesses.gaussians():
            if all(claim.is_met(gaussian.holds) for claim in small):
                yield gaussian.placed(columns)
