"""Rules and arguments in turn, each on all that the others have given, until the goal is there.

The rules close the premises, and so list every elementary statement that is known. A method, such as the
log-linear one, then offers new statements with their arguments, and the rules go on from those. Only the
steps that the goal rests on end up in the proof.

Example. A premise `a _||_ b, c` lies in no margin without c, so a copy of a given b cannot use it. The rules
first give `a _||_ b`, which does carry over.

Source: elementary.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from reasoner.engines.closure import Problem
from reasoner.engines.focus import View, ranked_blocks, whole
from reasoner.engines.proofs.builder import Argument, ProofBuilder
from reasoner.engines.sat.derivations import Derivations
from reasoner.engines.sat.grounding import ground_on
from reasoner.logic.axioms import Axioms
from reasoner.logic.triples import Triple, chain, unordered

#: Takes a problem whose premises are the elementary statements known so far, and the goal.
Method: TypeAlias = Callable[[Problem, Triple], Iterable[tuple[Triple, Argument]]]

#: Of more variables, only so many are looked at: those nearest to the goal.
MAX_VARIABLES = 9


def prove(problem: Problem, goal: Triple, rules: Axioms, methods: Sequence[Method]) -> ProofBuilder | None:
    """A later method is asked only when the earlier ones have nothing new."""
    is_small = problem.size <= MAX_VARIABLES
    view = whole(problem) if is_small else View(problem, ranked_blocks(problem, goal)[:MAX_VARIABLES])
    if view.up(view.down(goal)) != goal:
        return None
    if (inner := _saturated(view.lower(), view.down(goal), rules, methods)) is None:
        return None
    view.lift(inner, goal, builder := ProofBuilder())
    return builder


def _saturated(
    problem: Problem, goal: Triple, rules: Axioms, methods: Sequence[Method]
) -> ProofBuilder | None:
    ground = ground_on(problem.size, rules.clauses(elementary=True), True)
    builder, given = ProofBuilder(), list(problem.premises)
    while True:
        derivations = Derivations(ground, given)
        closed = replace(problem, premises=derivations.derived())
        if set(map(unordered, chain(goal))) <= set(closed.premises):
            derivations.explain([goal], builder)
            return builder
        found = next(filter(None, (list(method(closed, goal)) for method in methods)), None)
        if found is None:
            return None
        derivations.explain([source for _, argument in found for source in argument.sources], builder)
        given += [builder.argue(triple, argument) for triple, argument in found]
