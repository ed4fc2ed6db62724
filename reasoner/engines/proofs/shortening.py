"""Writing a short proof of a goal that an engine has found to follow.

An engine's own proof usually goes through elementary statements, one variable at a time, so it is longer
than a person's. If few variables are left once those that always occur together are merged, all proofs with
whole sets are compared, and the smallest is taken (see sat/derivations.py).

Otherwise the engine's proof is the starting point, and two things are tried. It is replayed with sets that
are as large as possible (see strengthening.py). And since it may use only some of the premises, on few
enough variables, the full comparison is tried again on just those. The shortest result is kept.

Example. From `a _||_ b, c` and `a _||_ d | b, c`, the diagram engine proves `a _||_ d` in six inferences,
by way of `a _||_ d | c`. With whole sets, two are enough: contraction gives `a _||_ b, c, d`, and
decomposition gives the goal.

Source: particular to this project.
"""

from reasoner.engines.closure import Problem
from reasoner.engines.focus import Decision, View, merged, whole
from reasoner.engines.proofs.builder import ProofBuilder
from reasoner.engines.proofs.strengthening import strengthened
from reasoner.logic.triples import Triple

#: On this many variables, all proofs in whole triples can be compared.
SHORTEST_UP_TO = 6


def prove(problem: Problem, goal: Triple, decision: Decision) -> ProofBuilder:
    if problem.graph is None and len((view := _merged_view(problem, goal)).blocks) <= SHORTEST_UP_TO:
        return _shortest(view, goal)
    view = decision.view
    if problem.graph is None and len(view.blocks) <= SHORTEST_UP_TO:
        builder = _shortest(view, goal)
    else:
        inner, builder = ProofBuilder(), ProofBuilder()
        decision.closure.explain([view.down(goal)], inner)
        view.lift(inner, goal, builder)
    return shortened(problem, goal, builder)


def shortened(problem: Problem, goal: Triple, builder: ProofBuilder) -> ProofBuilder:
    """The shortest of this proof, its replay with larger sets, and a new one from the premises it used."""
    if not problem.axioms.is_among_s1_to_s6:
        return builder
    options = [builder, strengthened(builder, goal)] if problem.axioms.is_semigraphoid else [builder]
    best = min(options, key=lambda option: len(option.needed([goal])))
    view = _merged_view(Problem(problem.size, problem.axioms, best.premises([goal])), goal)
    if len(view.blocks) <= SHORTEST_UP_TO + 1 and len(best.needed([goal])) > len(view.problem.premises) + 1:
        options.append(_shortest(view, goal))
    return min(options, key=lambda option: len(option.needed([goal])))


def _merged_view(problem: Problem, goal: Triple) -> View:
    return (
        View(problem, merged([goal, *problem.premises]))
        if problem.axioms.is_among_s1_to_s6
        else whole(problem)
    )


def _shortest(view: View, goal: Triple) -> ProofBuilder:
    from reasoner.engines.sat.derivations import Derivations
    from reasoner.engines.sat.grounding import ground_on

    small, inner, builder = view.lower(), ProofBuilder(), ProofBuilder()
    ground = ground_on(small.size, small.axioms.clauses(elementary=False), False)
    Derivations(ground, small.premises).explain([view.down(goal)], inner)
    view.lift(inner, goal, builder)
    return builder
