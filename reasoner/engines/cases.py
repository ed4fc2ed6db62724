"""Proof by cases, for premises, goals and rules that have `or`, or that assert a dependence.

Without `or`, the premises have one least model, their closure, and a goal follows iff it is in there. Every
other claim can be read as "if all these statements hold, then so does one of those". A dependence is such a
claim with no alternative to offer, and so is the denial of the goal.

So deny the goal, and look for a claim whose conditions are in the closure while none of its alternatives
is. If there is no such claim, the closure is a countermodel. Otherwise add each alternative to the premises
in turn, as a case, and search again. A claim with no alternatives is a contradiction, which ends its case.
The goal follows if every case ends so. Rules with `or` have too many instances to try, so Z3 first picks
out those that are needed.

Example, under S1–S4, with the premise `a _||_ b, c or b _||_ a, c`. The closure is empty and has neither
alternative, so there are two cases. Both give `a _||_ b`, so that follows. The second does not give
`a _||_ c`, and its closure is a countermodel to that goal.

Source: elementary. It rests on the fact that Horn clauses, those without `or`, have a least model.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from reasoner.engines.closure import Problem
from reasoner.engines.countermodels import listed_countermodel, listing
from reasoner.engines.focus import decide
from reasoner.engines.proofs import shortening
from reasoner.engines.proofs.builder import NoProof, ProofBuilder
from reasoner.errors import Undecided
from reasoner.graphs.evidence import Countermodel
from reasoner.logic.claims import Disjunction, dependence
from reasoner.logic.evidence import ASSUMPTION, CASE, GOAL, PREMISE, Cases, Proof, Step
from reasoner.logic.triples import Triple, Universe

MAX_DEPTH = 100

#: A disjunction, and where it comes from: a premise, the goal, or a rule.
_Named: TypeAlias = tuple[str, Disjunction]


class _Closed(NamedTuple):
    """The premises of `split` are proved, and each of its alternatives is closed in turn."""

    builder: ProofBuilder
    rule: str
    split: Disjunction
    branches: list["_Closed"]

    def uses(self) -> set[Triple]:
        below = (
            branch.uses() - {case}
            for case, branch in zip(self.split.alternatives, self.branches, strict=True)
        )
        return set(self.builder.premises(self.split.premises)).union(*below)


class _Verdict(Protocol):
    @property
    def follows(self) -> bool: ...


D = TypeVar("D", bound=_Verdict)


class Open(NamedTuple, Generic[D]):
    """A case with no contradiction. Any model of it that lacks the `failing` statements meets every claim."""

    problem: Problem
    failing: dict[Triple, D]


def settle(
    problem: Problem, goal: Disjunction, universe: Universe, engine: str
) -> tuple[bool, Proof | Cases | Countermodel | None]:
    """Whether the goal follows by the axioms, and the evidence if it is small enough to keep."""
    horn = replace(problem, axioms=problem.axioms.where(lambda rule: rule.is_horn))
    search = Search(lambda branch, triple: decide(branch, triple, engine), shortening.prove)
    found = search.run(horn, goal, universe)
    if isinstance(found, Open):
        if problem.axioms.is_among_s1_to_s6:
            return False, listed_countermodel(found.problem, found.failing, universe)
        from reasoner.engines.sat.z3_closure import model_or_core

        model, core = model_or_core(denying(problem, goal))
        if model is not None:
            return False, listing(universe, model, problem.axioms.is_elementary)
        found = search.run(horn, goal, universe, core)
    return True, None if isinstance(found, Open) else found


def denying(problem: Problem, goal: Disjunction) -> Problem:
    denials = map(dependence, goal.alternatives)
    return replace(
        problem, premises=[*problem.premises, *goal.premises], disjunctions=[*denials, *problem.disjunctions]
    )


class Search(Generic[D]):
    """The search through cases. It works for any `decide` under which plain premises have a least model."""

    def __init__(
        self, decide: Callable[[Problem, Triple], D], prove: Callable[[Problem, Triple, D], ProofBuilder]
    ) -> None:
        self._decide, self._prove = decide, prove
        self._is_incomplete = False  # whether some proof was too long to keep

    def run(
        self, problem: Problem, goal: Disjunction, universe: Universe, instances: Sequence[_Named] = ()
    ) -> Proof | Cases | Open[D] | None:
        """None if the goal follows, but its proof is too long to keep."""
        denied = denying(problem, goal)
        sources = [GOAL] * len(goal.alternatives) + [PREMISE] * len(problem.disjunctions)
        tree = self._refute(denied, [*zip(sources, denied.disjunctions, strict=True), *instances], 0)
        if isinstance(tree, Open) or self._is_incomplete:
            return tree if isinstance(tree, Open) else None
        assumed = [
            triple for triple in goal.premises if triple in tree.uses() and triple not in problem.premises
        ]
        try:
            if tree.rule == GOAL and len(goal.triples) == 1:
                return tree.builder.proof(goal.alternatives, universe)
            return _written(tree, universe, {}, [(triple, ASSUMPTION) for triple in assumed])
        except NoProof:
            return None

    def _refute(self, problem: Problem, named: Sequence[_Named], depth: int) -> _Closed | Open[D]:
        if depth > MAX_DEPTH:
            raise Undecided(f"the cases pass their limit of {MAX_DEPTH} levels")
        decided = cache(lambda triple: self._decide(problem, triple))
        failing: dict[Triple, D] = {}
        for rule, split in sorted(named, key=lambda each: len(each[1].alternatives)):
            if (lacking := next((t for t in split.premises if not decided(t).follows), None)) is not None:
                failing[lacking] = decided(lacking)
            elif not any(t in problem.premises or decided(t).follows for t in split.alternatives):
                # Each decision holds a closure, and its threads, so only those for the proof are kept.
                needed, branches = {premise: decided(premise) for premise in split.premises}, []
                decided.cache_clear()
                failing.clear()
                for case in split.alternatives:
                    branch = self._refute(
                        replace(problem, premises=[*problem.premises, case]), named, depth + 1
                    )
                    if isinstance(branch, Open) or not (self._is_incomplete or case in branch.uses()):
                        return branch
                    branches.append(branch)
                builder = ProofBuilder()
                try:
                    for premise in split.premises:
                        builder.take(self._prove(problem, premise, needed[premise]), premise)
                except NoProof:
                    self._is_incomplete = True
                return _Closed(builder, rule, split, branches)
        return Open(problem, failing)


def _written(
    tree: _Closed, universe: Universe, outer: dict[Triple, int], opening: list[tuple[Triple, str]]
) -> Cases:
    """`outer` numbers the steps of the enclosing branches."""
    number, steps = dict(outer), []
    for triple, rule in opening:
        number[triple] = len(number)
        steps.append(Step(universe.decode(triple), rule, ()))
    steps += tree.builder.steps(tree.split.premises, universe, number)
    cases = zip(tree.split.alternatives, tree.branches, strict=True)
    return Cases(
        tuple(steps),
        tree.rule,
        tuple(number[triple] for triple in tree.split.premises),
        tuple(_written(branch, universe, number, [(case, CASE)]) for case, branch in cases),
    )
