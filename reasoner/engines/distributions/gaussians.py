"""Whether every regular Gaussian that has some premises has a goal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import chain, islice, product, starmap
from math import prod
from operator import and_

from reasoner.distributions.classes import axioms_within
from reasoner.distributions.evidence import Algebra
from reasoner.distributions.gaussian import Gaussian
from reasoner.engines.cases import settle
from reasoner.engines.closure import Problem
from reasoner.engines.countermodels import graph_countermodel
from reasoner.engines.distributions import witnesses
from reasoner.engines.distributions.faithful import random_gaussians
from reasoner.engines.distributions.operations import placed_gaussian
from reasoner.errors import Undecided
from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint, share_of_time
from reasoner.logic.claims import Disjunction, dependence, independence
from reasoner.logic.evidence import Cases, Computation, Listing, Proof
from reasoner.logic.triples import Triple, Universe, members

_RULES_UP_TO = 8
_QUICK_RULES_UP_TO = 6
_COPIES_UP_TO = 7

#: Of the time that is left: for each set of rules, each round of solving, algebra, and copies.
_SHARE_FOR_RULES, _SHARE_FOR_SOLVING, _SHARE_FOR_ALGEBRA = 0.3, 0.4, 0.4
_SHARE_FOR_COPIES = 0.2


def find(
    problem: Problem, goal: Disjunction, universe: Universe, own: Graph | None, *, quickly: bool = False
) -> Gaussian | Proof | Cases | Algebra | Computation:
    """A counterexample, or else a proof. The problem's axioms are those of gaussoids.

    `quickly` keeps to a small, fixed amount of work.
    """
    held = map(independence, (*problem.premises, *goal.premises))
    claims = [*map(dependence, goal.alternatives), *held, *problem.disjunctions]

    def first(candidates: Iterator[Gaussian]) -> Gaussian | None:
        return next((g for g in candidates if all(claim.is_met(g.holds) for claim in claims)), None)

    if found := first(chain(_simple(problem, goal, universe, own), _placed(problem.size, claims))):
        return found
    hint: list[Triple] = []
    rules = [problem.axioms, axioms_within("gaussian")][: 1 + (problem.size <= _RULES_UP_TO)]
    for axioms in [] if quickly and problem.size > _QUICK_RULES_UP_TO else rules:
        with suppress(Undecided), share_of_time(_SHARE_FOR_RULES):
            follows, evidence = settle(replace(problem, axioms=axioms), goal, universe, "auto")
            if follows:
                return evidence if isinstance(evidence, Proof | Cases) else Computation("z3")
            if isinstance(evidence, Countermodel) and isinstance(evidence.model, Listing):
                hint = list(map(universe.encode, evidence.model.statements))
    if quickly:
        raise Undecided("a quick search does not settle it")

    from reasoner.distributions.minors import Minors
    from reasoner.engines.distributions.elimination import solutions
    from reasoner.engines.distributions.reals import real_model

    if is_algebra_first := bool(_always_given(problem, goal)):
        # Algebra leaves those variables out, so here it is far quicker than solving.
        with suppress(Undecided), share_of_time(_SHARE_FOR_ALGEBRA):
            if algebra := _by_algebra(problem, goal, universe):
                return algebra
    minors = Minors(problem.size)
    choices = (claim.alternatives for claim in claims if claim.alternatives and not claim.premises)
    # A gaussoid without the goal has settled the cases, and its short statements are easy to solve first.
    short = [triple for triple in hint if triple[2].bit_count() < 2]
    families = [
        [*chosen, *more]
        for chosen in islice(product(*choices), 8)
        for more in ([short, []] if short else [[]])
    ]
    zeros = [[minor for triple in family for minor in minors.of(triple)] for family in families]
    for tries in 4, 60:
        with suppress(Undecided), share_of_time(_SHARE_FOR_SOLVING):
            if found := first(
                chain.from_iterable(solutions(minors, each, problem.size, tries) for each in zeros)
            ):
                return found
        with suppress(Undecided), share_of_time(_SHARE_FOR_ALGEBRA):
            if tries == 4 and not is_algebra_first and (algebra := _by_algebra(problem, goal, universe)):
                return algebra
    with suppress(Undecided), share_of_time(_SHARE_FOR_COPIES):
        if proof := by_densities(problem, goal, universe):
            return proof
    return real_model(minors, problem.size, claims) or Computation("z3")


def by_densities(problem: Problem, goal: Disjunction, universe: Universe) -> Proof | None:
    """Shannon's inequalities, the log-linear method and the copy lemma hold for Gaussian vectors too."""
    from reasoner.engines.distributions import copies, log_linear, saturation, shannon

    horn = replace(problem, axioms=problem.axioms.where(lambda rule: rule.is_horn), disjunctions=())
    methods: list[saturation.Method] = [shannon.consequences, log_linear.consequences, copies.every]
    for triple in goal.alternatives if problem.size <= _COPIES_UP_TO else ():
        if builder := saturation.prove(horn, triple, horn.axioms, methods):
            return builder.proof([triple], universe)
    return None


def _by_algebra(problem: Problem, goal: Disjunction, universe: Universe) -> Algebra | None:
    """One of several statements holds iff each product of a minor of each vanishes."""
    from reasoner.distributions.minors import Minors, Poly
    from reasoner.engines.distributions.elimination import Prover

    minors, premises = Minors(problem.size), [*problem.premises, *goal.premises]
    denied = [*goal.alternatives, *(t for c in problem.disjunctions if (t := c.denied) is not None)]
    given = _always_given(problem, goal)

    def minors_of(triple: Triple) -> list[Poly]:
        return minors.of((triple[0], triple[1], triple[2] ^ given))

    prover = Prover(minors, [minor for premise in premises for minor in minors_of(premise)])
    proved = [
        prover.prove(prod(chosen, start=minors.ring.one)) for chosen in product(*map(minors_of, denied))
    ]
    if None in proved:
        return None
    lemmas = prover.lemmas([n for n in proved if n is not None], universe)
    return Algebra(tuple(map(universe.decode, premises)), lemmas, frozenset(universe.named(given)))


def _always_given(problem: Problem, goal: Disjunction) -> int:
    claimed = (triple for claim in (goal, *problem.disjunctions) for triple in claim.triples)
    return reduce(and_, (given for _, _, given in (*problem.premises, *claimed)), (1 << problem.size) - 1)


def _simple(problem: Problem, goal: Disjunction, universe: Universe, own: Graph | None) -> Iterator[Gaussian]:
    """One correlated pair; then a graph that has the premises, cut down to what joins the goal's sides."""
    for triple in goal.alternatives[:1]:
        for i, j in product(members(triple[0]), members(triple[1])):
            checkpoint()
            if not any(a >> i & b >> j & 1 or a >> j & b >> i & 1 for a, b, _ in problem.premises):
                yield placed_gaussian(
                    Gaussian([[2, 1], [1, 2]]), ({i: 0, j: 1}.get(v) for v in range(problem.size))
                )
        found = graph_countermodel(problem, triple, universe, own)
        if found is not None and isinstance(found.model, Separations):
            yield from islice(random_gaussians(found.model.graph, around=triple), 3)


def _placed(size: int, claims: Sequence[Disjunction]) -> Iterator[Gaussian]:
    """Each Gaussian model on four of the variables that meets the claims, with the others independent."""
    yield from starmap(placed_gaussian, witnesses.placed(witnesses.gaussian_models(), size, claims))
