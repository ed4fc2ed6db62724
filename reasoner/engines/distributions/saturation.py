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
from functools import reduce
from operator import or_
from typing import TypeAlias

from reasoner.engines.closure import Problem
from reasoner.engines.focus import View, ranked_blocks, whole
from reasoner.engines.proofs.builder import Argument, ProofBuilder
from reasoner.engines.sat.derivations import Derivations
from reasoner.engines.sat.grounding import ground_on
from reasoner.limits import checkpoint
from reasoner.logic.axioms import Axioms
from reasoner.logic.triples import Triple, chain, support, unordered

#: Takes a problem whose premises are the elementary statements known so far, and the goal.
Method: TypeAlias = Callable[[Problem, Triple], Iterable[tuple[Triple, Argument]]]

#: Of more variables, only so many are looked at. They are picked among so many that are nearest to the goal.
MAX_VARIABLES, _CANDIDATES = 9, 30


def prove(
    problem: Problem, goal: Triple, rules: Axioms, methods: Sequence[Method], most: int = MAX_VARIABLES
) -> ProofBuilder | None:
    """A later method is asked only when the earlier ones have nothing new."""
    for view in _views(problem, goal, most):
        has_goal = view.up(view.down(goal)) == goal
        if has_goal and (inner := _saturated(view.lower(), view.down(goal), rules, methods)) is not None:
            view.lift(inner, goal, builder := ProofBuilder())
            return builder
    return None


def _views(problem: Problem, goal: Triple, most: int) -> list[View]:
    """On at most so many variables: those that the most premises tie to the goal, and then the nearest."""
    if problem.size <= most:
        return [whole(problem)]
    ranked = ranked_blocks(problem, goal)
    scopes, tied, before = list(map(support, problem.premises)), support(goal), 0
    while tied != before:
        checkpoint()
        tied, before = reduce(or_, (scope for scope in scopes if scope & tied), tied), tied
    core = [block for block in ranked if block & tied][:_CANDIDATES]
    while len(core) > most and (spare := [block for block in core if not block & support(goal)]):
        checkpoint()
        inside = View(problem, core).origins().values()
        core.remove(min(reversed(spare), key=lambda block: sum(bool(block & support(t)) for t in inside)))
    chosen = [core[:most], [block for block in ranked if block & tied][:most]]
    return [View(problem, blocks) for blocks in dict.fromkeys(tuple(sorted(each)) for each in chosen)]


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
